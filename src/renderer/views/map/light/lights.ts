// What shines after dark, told by the pictures that are in sight.
import type { Texture } from 'pixi.js';
import { toRgb } from '../../../paint/Canvas';
import { pack } from '../../../paint/dye';
import { RAMPS } from '../../../paint/palette';
import { framesIn, type Sprites } from '../../../Sprites';
import type { Plot, PlotLookup } from '../land/Plot';
import type { Area } from '../land/Region';
import { CELL, frameSize, type Stamp } from '../picture/Stamp';
import { versionOf } from '../textures';

const { water, fire, gold } = RAMPS;

/** From the middle of a picture's foot. */
type Offset = readonly [x: number, y: number];

interface Source {
  readonly pictures: RegExp;
  readonly large?: readonly Offset[];
  readonly small?: readonly Offset[];
  /** The middles of its windows. Each has a small pool of light too. */
  readonly windows?: readonly Offset[];
}

export interface Pool {
  readonly picture: string;
  readonly x: number;
  readonly y: number;
}

// prettier-ignore
const SOURCES: readonly Source[] = [
  { pictures: /^tiles\/lamp$/, large: [[0, -6]], small: [[0, -21]] },
  { pictures: /^tiles\/crystal$/, small: [[0, -7]] },
  { pictures: /^objects\/campfire$/, large: [[0, -6]] },
  { pictures: /^objects\/pad$/, small: [[0, -8]] },
  {
    pictures: /^objects\/house-(red|blue|green|straw|stone|chalet|shore|shore-pink)$/,
    windows: [[-24, -20], [24, -20], [0, -47]],
  },
  { pictures: /^objects\/(clinic|shop)$/, windows: [[-24, -20], [24, -20]], small: [[0, -41]] },
  { pictures: /^objects\/(gym-(leaf|sea|stone)|hall)$/, windows: [[-39, -24], [39, -24]], small: [[0, -52]] },
  { pictures: /^objects\/lighthouse$/, windows: [[0, -62], [0, -42]], large: [[0, -85]] },
  { pictures: /^objects\/windmill$/, windows: [[0, -38]] },
];
const HALF_PANE = 5;
/** The blues of glass, and what each becomes with a lamp behind it. */
const LIT_GLASS = new Map([
  [pack(water[1]), pack(fire[3])],
  [pack(water[2]), pack(fire[4])],
  [pack(water[3]), pack(gold[4])],
  [pack(water[4]), pack(gold[5])],
]);

/** Each of some hundreds of stamps is looked up at every step. */
const known = new Map<string, Source | undefined>();

function sourceOf(picture: string): Source | undefined {
  if (!known.has(picture))
    known.set(
      picture,
      SOURCES.find(({ pictures }) => pictures.test(picture)),
    );
  return known.get(picture);
}

/** Water or rubble in the colour of fire is lava or embers. */
function burns({ ground, groundDye }: Plot): boolean {
  if (!groundDye || (ground !== 'water' && ground !== 'rubble')) return false;
  const [red, green, blue] = toRgb(groundDye);
  return red > 190 && green < red * 0.62 && blue < 90;
}

export function poolsOver(land: PlotLookup, { left, top, right, bottom }: Area): readonly Pool[] {
  const pools: Pool[] = [];
  for (let y = top; y <= bottom; y++)
    for (let x = left; x <= right; x++)
      if (burns(land(x, y)))
        pools.push({ picture: 'tiles/light-small', x: (x + 0.5) * CELL, y: (y + 0.5) * CELL });
  return pools;
}

export function poolsOf({ picture, x, y }: Stamp): readonly Pool[] {
  const source = sourceOf(picture);
  if (!source) return [];
  const { large = [], small = [], windows = [] } = source;
  const pools = (size: string, offsets: readonly Offset[]): Pool[] =>
    offsets.map(([across, down]) => ({ picture: `tiles/light-${size}`, x: x + across, y: y + down }));
  return [...pools('large', large), ...pools('small', [...small, ...windows])];
}

/** A copy of a building's stamp that lies just in front of it, for its lit panes. */
export function panesOf(stamp: Stamp): readonly Stamp[] {
  return sourceOf(stamp.picture)?.windows ? [{ ...stamp, depth: (stamp.depth ?? stamp.y) + 0.1 }] : [];
}

/** Nothing but the glass of a building's windows, lit. */
export function litFrames(sprites: Sprites, { picture }: Stamp): readonly Texture[] {
  const whole = sprites.get(picture);
  const { width, height } = frameSize(picture, whole.width, whole.height);
  const windows = sourceOf(picture)?.windows ?? [];
  const isInPane = (x: number, y: number): boolean =>
    windows.some(
      ([across, down]) =>
        Math.abs((x % width) + 0.5 - width / 2 - across) < HALF_PANE &&
        Math.abs(y + 0.5 - height - down) < HALF_PANE,
    );
  const lit = versionOf(whole, 'lit', (pixels) =>
    pixels.repainted((tone, x, y) => (isInPane(x, y) ? LIT_GLASS.get(tone) : undefined)),
  );
  return framesIn(lit, width, height);
}
