// What a pack's own terrains call for: things to cut, and ways over water.
import { Canvas, grid, sheet, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import { frames } from './corners';
import { foliage } from './foliage';

const { wood, pink, autumn, moss, pine, stone, cream, water } = RAMPS;

/** A thin stem, with the pale notch of an axe in it. */
function stem(): Canvas {
  const rows = '..321.. ..321.. ..321.. ..321.. ..551.. ...51.. ..321.. ..321.. .33211. 32.2.11';
  return new Canvas(22, 28).stamp(grid(rows, {}, wood), 7, 17).outline(wood[0]);
}

function sapling(ramp: Ramp, seed: number): Canvas {
  return stem().stamp(foliage(8, 7, ramp, seed, 4), 1, 0);
}

function youngPine(): Canvas {
  const needles = new Canvas(22, 28);
  for (const [top, height, half] of [
    [10, 10, 9],
    [5, 9, 7],
    [1, 7, 4.5],
  ] as const)
    needles.shade((x, y) => {
      const [across, down] = [(x - 10) / half, (y - top) / height];
      const hem = 1 - across * across * 0.2 - (x % 3 === 0 ? 0.14 : 0);
      if (down < 0 || down > hem || Math.abs(across) > down + 0.1) return undefined;
      return tone(
        pine,
        Math.max(1, Math.round(down > hem - 0.14 ? 2 - across : 2.6 + down * 2 - across * 1.5)),
      );
    });
  return stem().stamp(needles.outline(pine[0]), 0, 0);
}

function youngPalm(): Canvas {
  const fronds = grid(
    `......44...44...... .....4443.4433..... ..44...43433...44.. .44444..433..44433. 4433344443344433322
     43...3443333332..22 3...44332233332...2 ...4432.212.2332... ...432.......232... ...32.........22...
     ...3...........2...`,
    {},
    moss,
  );
  return stem().stamp(new Canvas(22, 28).stamp(fronds, 1, 9).outline(moss[0]), 0, 0);
}

/** Thorny canes spring out of it on every side, so that it is not taken for one more bush. */
function thicket(): Canvas {
  const canes = new Canvas(24, 23);
  const tips = [
    [2, 13],
    [3, 5],
    [9, 1],
    [16, 2],
    [21, 7],
    [22, 14],
  ] as const;
  for (const [x, y] of tips) {
    const side = Math.sign(x - 12);
    const [midX, midY] = [Math.round((x * 3 + 12) / 4), Math.round((y * 3 + 15) / 4)];
    canes.line(12, 17, midX, midY, wood[3]).line(midX, midY, x, y, wood[4]).pixel(x, y, wood[5]);
    canes.pixel(midX - side, midY - 1, wood[4]).pixel(midX - side, midY - 2, wood[5]);
  }
  const picture = canes.outline(wood[0]).stamp(foliage(7, 6, moss, 8, 4), 3, 6);
  for (const [x, y] of [
    [7, 12],
    [13, 10],
    [12, 16],
  ] as const)
    picture.stamp(grid('5..5 .44. .103', {}, wood), x, y);
  return picture;
}

function crackedWall(): Canvas {
  return grid(
    `..000000.000000.. .055555400555540. 05444444014444430 05444440144444430 04444444014444330 03333333301333320
     04443134401443420 04333133014333320 03332130143333220 01111111011101110 04143330144014320 03133301433301320
     03100013333220020 01014411111111110 00143331444333120 03333221333322120 02222221222221110 .000000000000000.`,
    {},
    stone,
  );
}

/** Four logs and two lashings, in a ring of foam. */
function raft(moment: number): Canvas {
  const logs = new Canvas(26, 18);
  [3, 2, 3, 2].forEach((left, rank) => {
    const y = 2 + rank * 3;
    logs
      .rect(left, y, 21, 3, wood[3])
      .rect(left, y, 21, 1, wood[4])
      .rect(left, y + 2, 21, 1, wood[rank === 3 ? 1 : 2]);
    logs.rect(left, y, 1, 2, wood[5]).rect(left + 20, y, 1, 3, wood[2]);
    for (const x of [6, 19])
      logs
        .pixel(x, y, cream[4])
        .pixel(x, y + 1, cream[3])
        .pixel(x, y + 2, cream[1]);
  });
  const foam = new Canvas(26, 18);
  for (let x = 1; x < 25; x++) if ((x + moment * 2) % 7 < 5) foam.pixel(x, 15, water[5], 0.9);
  for (let x = 3; x < 23; x++) if ((x - moment * 2 + 9) % 8 < 3) foam.pixel(x, 17, water[5], 0.6);
  for (const x of [0, 25]) foam.rect(x, 6 + ((moment + x) % 3), 1, 6, water[5], 0.8);
  return foam.stamp(logs.outline(wood[0]), 0, 0);
}

/** Rings round a wader's legs. They are white, so that they suit a water of any colour. */
function wading(moment: number): Canvas {
  const picture = new Canvas(20, 9);
  const ring = (radius: number, opacity: number, gaps: number): void => {
    const far = (x: number, y: number): number => Math.hypot(x - 9.5, (y - 4) * 2.3);
    picture.ellipse(
      10,
      4.5,
      10,
      4.5,
      (x, y) => (Math.abs(far(x, y) - radius) < 0.85 && (x + moment) % gaps > 0 ? '#ffffff' : undefined),
      opacity,
    );
  };
  ring(6.2, 0.9, 99);
  ring(8.2 + moment * 0.5, 0.6 - moment * 0.15, 4);
  return picture;
}

/** Bright veins and dark crusts, for a water that is dyed into something thicker. */
const SWIRLS = [
  '...444........ .44...44...... 4.......4444.. ............4. .............. ......222..... ....2211224... .....44444....',
  '........222... ......2211122. .....4222222.. ......44444... .............. .44........... 4..4544....... .......44.....',
  '.............. ..44.......... .4554......... ..44.....444.. .......44...4. ....444....... .............. ..........22..',
  '..2222........ .211122....... .4222224...... ..44444....... ...........4.. ..........454. .....44....4.. ...44..4......',
];

export const pictures: Pictures = {
  'tiles/sapling': () =>
    sheet([sapling(moss, 3), youngPine(), sapling(pink, 5), sapling(autumn, 8), youngPalm()]),
  'tiles/thicket': thicket,
  'tiles/cracked-wall': crackedWall,
  'tiles/swirl': () => sheet(SWIRLS.map((rows) => grid(rows, {}, water))),
  'tiles/raft': () => frames(3, raft),
  'tiles/wading': () => frames(3, wading),
};
