import { grid, type Canvas, type Pictures } from '../../../../../src/renderer/paint/Canvas';
import { noise } from '../../../../../src/renderer/paint/noise';
import { RAMPS, tone, type Colour, type Ramp } from '../../../../../src/renderer/paint/palette';
import { arch } from '../../farShore/fittings';
import { OCHRE } from '../../farShore/ramps';
import { locomotive, wagon } from '../../farShore/vehicles';
import { cloud, sky } from '../distance';
import { grassTrim, ground, mounds, strew, tufts } from '../ground';
import { boulder, leaves } from '../scenery';
import { distant } from './parts';

const STRAW: Ramp = ['#54402c', '#84683c', '#a88c48', '#c8b058', '#e0cc78', '#f4e8a8'];
const FAR_CLIFF = ['#b8848c', '#c89090', '#d8a094', '#e4b49c', '#f0c8a8'];
const STRATA = [0, 0, 1, 1, 0, -1, 0, 1, 0, 0, -1, -1];

/** Banded rock below a skyline, cut by gullies whose left sides are in shade. */
function cliff(canvas: Canvas, tones: readonly Colour[], foot: number, skyline: (x: number) => number): void {
  canvas.shade((x, y) => {
    const top = skyline(x);
    if (y < top || y > foot) return undefined;
    if (y < top + 2) return tones.at(-1);
    const gully = noise(x / 7 + Math.sin(y / 11) * 0.3, y / 70, foot);
    const band = STRATA[Math.floor(y / 4 + noise(x / 40, 0, 2) * 2) % STRATA.length] ?? 0;
    return tone(tones, 2.4 + band - Number(gully > 0.6) - Number(gully > 0.78));
  });
}

/** Rises in steps towards each mesa's middle. */
function mesas(
  ...shapes: readonly (readonly [middle: number, half: number, top: number])[]
): (x: number) => number {
  return (x) =>
    Math.min(
      ...shapes.map(([middle, half, top]) => {
        const out = Math.max(0, Math.abs(x - middle) - half);
        return top + out * 2.2 + Math.sin(out / 1.7) * 3.4 + noise(x / 5, 0) * 2;
      }),
    );
}

function viaduct(canvas: Canvas): void {
  const behind = distant(canvas, 1, '#ffffff', 0);
  canvas.rect(150, 66, 290, 40, '#c07868').rect(150, 64, 290, 2, '#f0c8a8').rect(150, 66, 290, 1, '#98585c');
  for (let x = 166; x < 440; x += 26) {
    arch(canvas, x, 70, 11, 106, '#dc9c80');
    arch(canvas, x, 72, 9, 106, (across, down) =>
      across < x - 6 ? '#98585c' : behind.colourAt(across, down),
    );
  }
  for (const x of [204, 221]) canvas.stamp(distant(wagon(), 3, '#f0d0b8', 0.2), x, 50);
  canvas.stamp(distant(locomotive(), 3, '#f0d0b8', 0.15), 238, 48);
  for (let puff = 0; puff < 6; puff++) {
    const [x, y, radius] = [258 - puff * 8, 45 - Math.sqrt(puff) * 6, 2.5 + puff * 0.9];
    canvas
      .ellipse(x, y, radius * 1.2, radius, '#dce0ec')
      .ellipse(x - 1, y - 1, radius, radius * 0.8, '#ffffff');
  }
}

function ochre(): Canvas {
  const canvas = sky(['#3c84d4', '#509ce0', '#6cb4e8', '#94cce8', '#c4e0e0', '#f4e8c8'], 14);
  cloud(canvas, 290, 22, 0.6);
  cliff(canvas, FAR_CLIFF, 106, mesas([190, 14, 58], [300, 10, 44], [362, 26, 52], [250, 40, 84]));
  viaduct(canvas);
  cliff(canvas, OCHRE.slice(1), 108, mesas([30, 70, 22], [140, 24, 52], [480, 42, 26], [380, 60, 90]));
  for (const [x, y] of [
    [448, 20],
    [472, 17],
    [84, 15],
  ] as const) {
    canvas.rect(x, y, 2, 10, RAMPS.wood[1]);
    leaves(canvas, [x + 1, y - 2, 12, 6], RAMPS.pine, 4);
  }
  ground(canvas, 103, ['#b86440', '#f4c480', '#ecb470', '#e4a464', '#dc9458', '#d08450', '#c07448']);
  strew(80, 118, 4, (x, y) => canvas.stamp(grid(y < 150 ? '54 22' : '.554. 54433 .2222', {}, OCHRE), x, y));
  tufts(canvas, 36, STRAW, 116);
  mounds(canvas, { top: OCHRE, side: RAMPS.roof, worn: RAMPS.sand, trim: grassTrim(STRAW) });
  boulder(canvas, [244, 132, 10, 7], OCHRE);
  boulder(canvas, [466, 150, 22, 20], OCHRE);
  boulder(canvas, [8, 158, 22, 17], OCHRE);
  boulder(canvas, [262, 190, 13, 9], OCHRE);
  return canvas;
}

export const pictures: Pictures = { 'backdrops/ochre': ochre };
