import { Canvas, grid, sheet, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import { frames } from './corners';
import { foliage } from './foliage';

const { leaf, wood, pink, snow, gold, red, autumn, blue, moss } = RAMPS;
const TRUNK = `..1112211.. ..1112211.. ..2221111.. ..3322211.. ..3432211.. ..3432121.. ..3332121..
  .234322211. 23323221221 22.1221..11`;
const TUFT = `.......5........ .......54....... ..5...2542...5.. ..55..2442..54.. ..2542244222442.
  ..2444243224432. ...24432324432.. ...13332233321.. ....122222221... .....1111111....`;

export function tree(ramp: Ramp, seed: number): Canvas {
  return new Canvas(48, 50)
    .stamp(grid(TRUNK, {}, wood), 18, 38)
    .rect(20, 30, 7, 8, wood[1])
    .outline(wood[0])
    .stamp(foliage(22, 17, ramp, seed, 8), 0, 0);
}

function pine(seed: number): Canvas {
  const picture = new Canvas(34, 52).rect(14, 42, 6, 8, wood[1]).rect(14, 46, 2, 4, wood[2]);
  const tiers = [
    [26, 19, 15],
    [17, 18, 13],
    [9, 16, 10],
    [1, 14, 6.5],
  ] as const;
  tiers.forEach(([top, height, half], tier) =>
    picture.shade((x, y) => {
      const across = (x + 0.5 - 17) / half;
      const down = (y - top) / height;
      const hem = 1 - across * across * 0.22 - Math.abs(((x + tier * 2 + seed) % 5) - 2) * 0.07;
      if (down < 0 || down > hem || Math.abs(across) > Math.min(1, down * 1.15 + 0.06)) return undefined;
      const needle = (x + seed + (y >> 2)) % 4 === 0 ? -0.6 : 0;
      const light = down > hem - 0.09 ? 1.4 - across : 1.3 + down * 2.4 - across * 1.5 + tier * 0.2 + needle;
      return tone(RAMPS.pine, Math.max(1, Math.round(light)));
    }),
  );
  return picture.outline(RAMPS.pine[0]);
}

function palm(): Canvas {
  const trunk = new Canvas(48, 54);
  for (let y = 16; y < 52; y++) {
    const x = 21 + Math.round(((52 - y) / 36) ** 2 * 4);
    const ringed = y % 4 === 0;
    trunk.rect(x, y, y > 47 ? 6 : 5, 1, wood[ringed ? 1 : 2]).rect(x, y, 3, 1, wood[ringed ? 2 : 4]);
  }
  trunk.ellipse(24, 21, 2.5, 2.5, wood[1]).ellipse(30, 21, 2.5, 2.5, wood[2]).outline(wood[0]);
  const fronds = [
    [-12, 16],
    [11, 17],
    [-22, 9],
    [19, 10],
    [-19, -5],
    [17, -5],
    [-7, -11],
    [7, -11],
  ] as const;
  for (const [reach, drop] of fronds) {
    const frond = new Canvas(48, 54);
    for (let along = 0; along <= 1; along += 0.03) {
      const x = 27 + reach * along;
      const y = 15 + drop * along - Math.sin(along * Math.PI) * 5;
      const width = 0.8 + Math.sin(along * Math.PI) * 2.2;
      frond.ellipse(x, y + 1, width, width + (Math.round(x) % 3 === 0 ? 1.2 : 0), moss[drop > 0 ? 2 : 3]);
      frond.ellipse(x - 0.4, y - 0.6, width * 0.7, width * 0.5, moss[drop > 0 ? 3 : 4]);
    }
    trunk.stamp(frond.outline(moss[drop > 0 ? 0 : 1]), 0, 0);
  }
  return trunk.outline(moss[0]);
}

function bush(seed: number, berries?: Ramp): Canvas {
  const picture = new Canvas(22, 19).stamp(foliage(9, 7, leaf, seed, 4), 0, 0);
  if (!berries) return picture;
  for (const [x, y] of [
    [5, 7],
    [11, 4],
    [14, 9],
    [8, 11],
  ] as const)
    picture.stamp(grid('54 43', {}, berries), x, y);
  return picture;
}

/** Bends a plant: the higher a row, the further it moves. */
function leaning(plant: Canvas, lean: number): Canvas {
  return new Canvas(plant.width, plant.height).shade((x, y) => {
    const from = x - Math.round(lean * (1 - y / plant.height));
    return plant.opacityAt(from, y) > 0 ? plant.colourAt(from, y) : undefined;
  });
}

function flower(ramp: Ramp): Canvas {
  const heart = gold[ramp === gold ? 1 : 3];
  const head = grid('..44... .4554.. 45yy43. .3443.. ..33...', { y: heart }, ramp);
  const stem = grid('.....3. .32323. ..222..', {}, leaf);
  return frames(4, (moment) =>
    new Canvas(8, 8)
      .stamp(stem, 0, 5)
      .stamp(head, moment === 1 || moment === 2 ? 1 : 0, moment === 2 ? 0 : 1),
  );
}

/** The blades that close over a walker's feet; the later frames part and spring back. */
function cover(moment: number): Canvas {
  const parting = [0, 3, -1, 1][moment] ?? 0;
  const tuft = grid(TUFT, {}, leaf);
  return new Canvas(24, 11).stamp(leaning(tuft, -parting), 0, 0).stamp(leaning(tuft, parting), 7, 1);
}

export const pictures: Pictures = {
  'tiles/tree': () => sheet([104, 152, 546].map((seed) => tree(leaf, seed))),
  'tiles/blossom': () => sheet([154, 488].map((seed) => tree(pink, seed))),
  'tiles/autumn': () => sheet([300, 104].map((seed) => tree(autumn, seed))),
  'tiles/pine': () => frames(3, pine),
  'tiles/palm': () => sheet([palm(), palm().mirrored()]),
  'tiles/bush': () => sheet([bush(3), bush(5), bush(3, pink), bush(5, snow), bush(8, red)]),
  'tiles/tall-grass': () => grid(TUFT, {}, leaf),
  'tiles/tall-grass-cover': () => frames(4, cover),
  'tiles/flower-pink': () => flower(pink),
  'tiles/flower-white': () => flower(snow),
  'tiles/flower-gold': () => flower(gold),
  'tiles/flower-blue': () => flower([blue[1], blue[2], blue[3], blue[4], blue[5], snow[4]]),
};
