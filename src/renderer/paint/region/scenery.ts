// What stands on each cover: trees, peaks, reeds, waves. They are sown by the pixel, so they keep their size on any grid.
import { Canvas, grid } from '../Canvas';
import { hash } from '../noise';
import { RAMPS, tone, type Ramp } from '../palette';
import type { LandCover } from './Chart';

const { leaf, pine, pink, autumn, grass, wood, snow, water, gold } = RAMPS;
const ROCK: Ramp = ['#35304c', '#54506c', '#706a84', '#968c98', '#b8aca8', '#dcd0bc'];
const OCHRE: Ramp = ['#5c2433', '#8a3c34', '#b4502f', '#d8703a', '#f0a058', '#fcd08c'];
const TRUNK = { b: wood[1] };

const CROWNS = [
  '..0000.. .045430. 04544330 04433320 03333220 .032210. ..0bb0.. ...bb...',
  '..000.. .05430. 0444330 0433220 .02210. ..0b0.. ...b...',
];
const PINES = [
  '...0... ..040.. ..0420. .04320. .04220. 0443220 0432210 .00b00. ...b...',
  '...0... ..040.. .04320. ..0420. .043210 0443210 .00b00.',
];
const PALM = '.44..33. 4.3443.2 ..4332.. .4.b..2. ...b.... ....b... ....b...';
const REEDS = ['b...b b.b.b 1.b.1 1.1.1 .111.', '.b. .b1 11. .1.'];
const TUFTS = ['5.4.5 .414.', '4.4 .1.'];
const WAVES = ['.44..44. 4..44..4', '.44. 4..4'];

/** A mountain lit from the left, with a ridge that wanders down from its summit. */
function peak(height: number, seed: number, snowLine: number): Canvas {
  const half = Math.round(height * 0.85);
  const jag = (y: number, salt: number): number => Math.round(hash(y >> 1, seed, salt) * 2 - 1);
  return new Canvas(2 * half + 3, height).shade((x, y) => {
    const reach = Math.round((half * (y + 0.5)) / height);
    const [left, right] = [
      half + 1 - reach + (y > 2 ? jag(y, 1) : 0),
      half + 1 + reach + (y > 2 ? jag(y, 2) : 0),
    ];
    const foot = height - 1 - Math.round(2 * (Math.abs(x - half - 1) / half) ** 2 + hash(x >> 1, seed, 5));
    if (x < left || x > right || y > foot) return undefined;
    const ridge = half + 1 + (y > 1 ? jag(y, 3) + Math.floor(y / 5) : 0);
    const ramp = y < height * snowLine + hash(x, seed, 4) * 2.5 - 1 ? snow : ROCK;
    if (x === left || x === right) return ROCK[x === left ? 1 : 0];
    const isGully = y > 3 && (x + y * (x < ridge ? 1 : -1) + 60 + seed) % 6 === 0;
    if (ramp === snow) return x <= ridge ? snow[5] : snow[2];
    return tone(ramp, (x <= ridge ? 4 : 2) - Number(isGully) + Number(x === ridge));
  });
}

function butte(height: number, seed: number): Canvas {
  const width = 7 + Math.floor(hash(seed, 1) * 8);
  return new Canvas(width + 4, height).shade((x, y) => {
    const inset = y === 0 ? 3 : y < height - 3 ? 2 : height - 1 - y;
    const [left, right] = [inset, width + 3 - inset];
    if (x < left || x > right) return undefined;
    if (y === 0 || x === left || x === right) return OCHRE[x > width / 2 + 2 ? 0 : 1];
    if (y < 3) return OCHRE[y === 1 ? 5 : 4];
    return tone(OCHRE, (x < width * 0.65 + hash(y, seed) * 2 ? 3 : 2) - Number(y % 3 === 0));
  });
}

function hill(width: number): Canvas {
  const height = Math.round(width * 0.42);
  return new Canvas(width, height).shade((x, y) => {
    const top = Math.round(height * (1 - Math.sin((Math.PI * (x + 0.5)) / width) ** 0.8));
    if (y < top) return undefined;
    if (y === top) return grass[x < width * 0.4 ? 2 : 1];
    return grass[x + (y - top) * 0.5 < width * 0.45 ? 5 : x - y < width * 0.45 ? 4 : 2];
  });
}

export interface Sowing {
  /** Pixels between two, across and down. */
  readonly step: readonly [number, number];
  /** The share of those spots that have one. */
  readonly share: number;
  /** From the largest down: the first that fits is taken. `luck` is from 0 to 1. */
  pictures(luck: number): readonly Canvas[];
}

function sown(
  step: Sowing['step'],
  share: number,
  drawings: readonly string[],
  ramps: readonly Ramp[],
): Sowing {
  const sets = ramps.map((ramp) => drawings.map((rows) => grid(rows, TRUNK, ramp)));
  const pictures = (luck: number): readonly Canvas[] =>
    sets[Math.floor(luck * 97) % sets.length]?.slice(Math.floor(luck * drawings.length)) ?? [];
  return { step, share, pictures };
}

function range(snowLine: number, tallest: number): Sowing {
  const pictures = (luck: number): readonly Canvas[] =>
    [tallest - luck * 7, 10, 7].map((height) => peak(Math.round(height), Math.floor(luck * 999), snowLine));
  return { step: [16, 9], share: 1, pictures };
}

export const SOWINGS: Readonly<Record<LandCover, Sowing | undefined>> = {
  ...{ crops: undefined, lavender: undefined },
  water: sown([26, 13], 0.55, WAVES, [water]),
  grass: sown([11, 8], 0.3, TUFTS, [grass]),
  sand: sown([9, 7], 0.3, ['2.. ..2'], [RAMPS.sand]),
  tallGrass: sown([5, 4], 0.9, TUFTS, [grass]),
  flowers: sown([4, 3], 0.7, ['.4. 454 .4.', '5'], [pink, gold, snow]),
  trees: sown([7, 5], 1, CROWNS, [leaf, leaf, RAMPS.moss]),
  blossom: sown([8, 6], 1, CROWNS, [pink]),
  autumn: sown([9, 7], 0.95, CROWNS, [autumn, autumn, RAMPS.roof, gold]),
  pines: sown([6, 5], 0.95, PINES, [pine]),
  palms: sown([8, 7], 1, [PALM], [leaf]),
  marsh: sown([8, 6], 0.55, REEDS, [leaf]),
  hills: { step: [13, 7], share: 1, pictures: (luck) => [hill(13 + Math.floor(luck * 6)), hill(10)] },
  mountains: range(0, 17),
  snow: range(0.5, 22),
  canyon: {
    step: [15, 10],
    share: 0.8,
    pictures: (luck) => [butte(8 + Math.floor(luck * 5), luck * 999), butte(7, 0)],
  },
};
