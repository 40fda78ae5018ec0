import { Canvas, grid, sheet } from '../../../src/renderer/paint/Canvas';
import { RAMPS, WHITE, type Colour } from '../../../src/renderer/paint/palette';
import { SKINS, type Colouring } from './colouring';
import { FACE } from './heads';
import type { Layer } from './Layer';
import { ARMS, LEGS } from './outfits';

const FRAME = { width: 16, height: 24 };
const OUTLINE = '#261830';
const ROSY = '#f5a08c';

function walkerColours({ skin, hair, coat, trim, legs, hat }: Colouring): Record<string, Colour> {
  const { wood, gold, red, snow, volt } = RAMPS;
  return {
    ...{ k: OUTLINE, s: skin[3], S: skin[2], p: skin === SKINS.fair ? ROSY : skin[2] },
    ...{ I: hair[4], H: hair[3], h: hair[2], d: hair[1] },
    ...{ D: coat[4], C: coat[3], c: coat[2], b: coat[1] },
    ...{ Y: trim[4], y: trim[3], o: trim[2] },
    ...{ T: hat[4], t: hat[3], u: hat[2], v: hat[1] },
    ...{ N: legs[3], n: legs[2], E: wood[3], e: wood[2] },
    ...{ A: wood[3], a: wood[1], G: gold[4], g: gold[3], f: gold[2], R: red[3], r: red[2] },
    ...{ w: snow[4], W: snow[2], q: volt[2], Q: WHITE, x: RAMPS.coal[3] },
  };
}

/** The sheet of a person: stand, step and other step across; down, left, right and up from the top. */
export function walker(colouring: Colouring, outfit: Layer, extras: readonly Layer[]): Canvas {
  const colours = walkerColours(colouring);
  const frames = (view: 'down' | 'left' | 'up'): Canvas[] =>
    ([0, 1, 2] as const).map((step) => {
      const frame = new Canvas(FRAME.width, FRAME.height);
      const draw = (layer: Layer, sink: number): void => {
        const rows = layer[view];
        if (rows) frame.stamp(grid(rows, colours), 1, layer.top + sink);
      };
      draw(LEGS[step], 0);
      // The body sinks by a pixel on each step, which gives the walk its bounce.
      for (const layer of [outfit, ARMS[step], FACE, ...extras]) draw(layer, step === 0 ? 0 : 1);
      return frame.outline(OUTLINE);
    });
  const left = frames('left');
  return sheet([...frames('down'), ...left, ...left.map((frame) => frame.mirrored()), ...frames('up')], 3);
}
