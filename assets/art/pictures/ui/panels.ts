// Each panel is three cells by three, of which the middle ones stretch. A margin holds the ring and the shadow.
import { Canvas, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { INK, RAMPS, WHITE, type Colour } from '../../../../src/renderer/paint/palette';

const SIDE = 24;
const MARGIN = 2;
/** How far each of the first rows is set in, by radius. */
const CORNERS = { 2: [2, 1], 3: [3, 1, 1], 4: [4, 2, 1, 1] } as const;

/** The panel's shape, set in from its edge all round, and by more at the bottom. */
function plate(colour: Colour, radius: keyof typeof CORNERS, inset = 0, bottomInset = inset): Canvas {
  const canvas = new Canvas(SIDE, SIDE);
  const start = MARGIN + inset;
  const height = SIDE - MARGIN - bottomInset - start;
  for (let row = 0; row < height; row++) {
    const left = start + (CORNERS[radius][Math.min(row, height - 1 - row)] ?? 0);
    canvas.rect(left, start + row, SIDE - 2 * left, 1, colour);
  }
  return canvas;
}

function shadow(): Canvas {
  return new Canvas(SIDE, SIDE).stamp(plate(INK, 4), 1, 2, 0.3);
}

function raised(fill: Colour, rim: Colour, lip: Colour, edge = INK, under = shadow()): Canvas {
  return under
    .stamp(plate(edge, 4), 0, 0)
    .stamp(plate(lip, 3, 1), 0, 0)
    .stamp(plate(rim, 3, 1, 3), 0, 0)
    .stamp(plate(fill, 2, 2, 3), 0, 0);
}

function selected(): Canvas {
  const ring = plate(RAMPS.gold[3], 4, -2).stamp(plate(RAMPS.gold[5], 4, -1), 0, 0);
  return raised('#ffeca8', RAMPS.gold[5], RAMPS.gold[2], INK, ring);
}

function sunken(fill: Colour, shade: Colour): Canvas {
  return plate(shade, 2).stamp(plate(fill, 2, 0, 1), 0, 1);
}

export const pictures: Pictures = {
  'ui/panel-paper': () => raised(RAMPS.cream[4], WHITE, RAMPS.cream[2]),
  'ui/panel-selected': selected,
  'ui/panel-dim': () => raised('#e2dcdc', '#f2eeee', RAMPS.stone[3]),
  'ui/panel-dark': () => raised('#342b52', '#584a80', '#2b2145', RAMPS.coal[0]),
  'ui/panel-inset': () => sunken(RAMPS.cream[3], RAMPS.cream[2]),
  'ui/panel-well': () => sunken(INK, RAMPS.coal[0]),
};
