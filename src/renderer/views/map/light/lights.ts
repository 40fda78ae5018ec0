// What shines after dark, told by the pictures that are in sight.
import type { Texture } from 'pixi.js';
import { pack } from '../../../paint/dye';
import { RAMPS } from '../../../paint/palette';
import { framesIn, type Sprites } from '../../../Sprites';
import type { PlotLookup } from '../land/Plot';
import type { Area } from '../land/Region';
import { burns } from '../picture/materials';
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
  { pictures: /^objects\/(campfire|brazier)$/, large: [[0, -6]] },
  { pictures: /^objects\/(floor-lamp|wall-lamp|wall-torch|candelabra|pit-prop)$/, small: [[0, -20]] },
  { pictures: /^objects\/glow-mushrooms$/, small: [[0, -8]] },
  { pictures: /^objects\/pad$/, small: [[0, -8]] },
  {
    pictures: /^objects\/house-(red|blue|green|straw|stone|chalet|shore|shore-pink)$/,
    windows: [[-24, -20], [24, -20], [0, -47]],
  },
  { pictures: /^objects\/(clinic|shop)$/, windows: [[-24, -20], [24, -20]], small: [[0, -41]] },
  { pictures: /^objects\/(gym-(leaf|sea|stone)|hall)$/, windows: [[-39, -24], [39, -24]], small: [[0, -52]] },
  { pictures: /^objects\/lighthouse$/, windows: [[0, -62], [0, -42]], large: [[0, -85]] },
  { pictures: /^objects\/windmill$/, windows: [[0, -38]] },
  { pictures: /^objects\/house-stilt(-green)?$/, windows: [[-23, -31], [22, -31], [0, -50]] },
  { pictures: /^objects\/house-timber(-red)?$/, windows: [[-25, -17], [25, -17], [-9, -43], [9, -43]] },
  { pictures: /^objects\/house-brick(-slate)?$/, windows: [[-24, -20], [24, -20], [-24, -51], [24, -51]] },
  { pictures: /^objects\/house-lavender(-blue)?$/, windows: [[-23, -19], [23, -19], [-23, -41], [23, -41], [0, -40]] },
  { pictures: /^objects\/gym-rain$/, windows: [[-37, -31], [37, -31], [0, -88]], small: [[0, -57]] },
  { pictures: /^objects\/gym-junk$/, windows: [[-38, -17], [38, -17], [-39, -47], [39, -47]], small: [[0, -61]] },
  { pictures: /^objects\/gym-rail$/, windows: [[-36, -24], [36, -24]], small: [[0, -50]] },
  { pictures: /^objects\/gym-dream$/, windows: [[-39, -24], [39, -24]], small: [[0, -44]] },
  { pictures: /^objects\/clock-tower$/, windows: [[-43, -24], [43, -24], [-12, -50], [12, -50], [0, -160]], large: [[0, -92]] },
  { pictures: /^objects\/street-clock$/, small: [[0, -31]] },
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

export function poolsOver(land: PlotLookup, { left, top, right, bottom }: Area): readonly Pool[] {
  const pools: Pool[] = [];
  for (let y = top; y <= bottom; y++)
    for (let x = left; x <= right; x++)
      if (burns(land(x, y)))
        pools.push({ picture: 'tiles/light-small', x: (x + 0.5) * CELL, y: (y + 0.5) * CELL });
  return pools;
}

export function poolsOf({ picture, x, y, isNamesake }: Stamp): readonly Pool[] {
  const source = sourceOf(picture);
  if (!source || isNamesake) return [];
  const { large = [], small = [], windows = [] } = source;
  const pools = (size: string, offsets: readonly Offset[]): Pool[] =>
    offsets.map(([across, down]) => ({ picture: `tiles/light-${size}`, x: x + across, y: y + down }));
  return [...pools('large', large), ...pools('small', [...small, ...windows])];
}

/** A copy of a building's stamp that lies just in front of it, for its lit panes. */
export function panesOf(stamp: Stamp): readonly Stamp[] {
  return sourceOf(stamp.picture)?.windows && !stamp.isNamesake
    ? [{ ...stamp, depth: (stamp.depth ?? stamp.y) + 0.1 }]
    : [];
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
