import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import { door } from './building';
import { frames } from './corners';

const { stone, water, wood, roof, red, snow, gold, cream, coal, slate, moss, fire } = RAMPS;
const JETS = [
  '..55.55.. .5445445. 54.454.45 4..454..4 5..454..5 ...454... 4..454..4 ...454... ..55555..',
  '...555... .4554554. 45.545.54 5..545..5 ...545... 4..545..4 5..545..5 ...545... .5555555.',
];

function fountain(moment: number): Canvas {
  const picture = new Canvas(48, 44)
    .ellipse(24, 32, 22, 10, (x) => stone[x % 7 === 0 ? 1 : x < 16 ? 3 : 2])
    .rect(2, 27, 44, 5, stone[2]);
  picture
    .ellipse(24, 27, 22, 11, (x, y) => stone[y > 30 && x < 28 ? 5 : 4])
    .ellipse(24, 27, 18, 8, stone[1])
    .ellipse(24, 28.5, 17.5, 6.5, water[3]);
  picture
    .ellipse(24, 29, 8 + moment * 2, 3 + moment * 0.7, water[4])
    .ellipse(24, 29, 6 + moment * 2, 2 + moment * 0.7, water[3]);
  picture
    .rect(21, 16, 6, 14, stone[2])
    .rect(21, 21, 3, 9, stone[4])
    .ellipse(24, 17, 9, 4.5, stone[1])
    .ellipse(24, 15, 9, 3.5, stone[5]);
  picture
    .ellipse(24, 15, 7, 2, water[3])
    .outline(stone[0])
    .stamp(grid(JETS[moment % 2] ?? '.', {}, water), 20, 7);
  for (const x of [15, 32]) {
    picture.rect(x, 17, 1, 11, water[4]).rect(x - 1, 28 - (moment % 2), 3, 1, water[5]);
    for (const y of [17, 22]) picture.rect(x, y + moment, 1, 2, water[5]);
  }
  return picture;
}

/** A round tower lit from the left, which widens towards its foot. `rampAt` gives the colours of each course. */
function tower(
  picture: Canvas,
  top: number,
  topHalf: number,
  footHalf: number,
  rampAt: (course: number) => Ramp,
): void {
  const foot = picture.height - 2;
  picture.shade((x, y) => {
    const half = topHalf + ((footHalf - topHalf) * (y - top)) / (foot - top);
    const across = (x + 0.5 - picture.width / 2) / half;
    const course = y + Math.round(across * across * 4);
    if (y < top || Math.abs(across) > 1 || course > foot) return undefined;
    const light = across < -0.85 ? 3 : across < -0.3 ? 4 : across < 0.5 ? 3 : 2;
    const ramp = rampAt(foot - course);
    const joint = ramp === stone && (course % 4 === 0 || (x + (course >> 2) * 4) % 8 === 0);
    return tone(ramp, light - Number(joint));
  });
}

function cone(picture: Canvas, top: number, height: number, half: number, ramp: Ramp): void {
  picture.shade((x, y) => {
    const across = (x + 0.5 - picture.width / 2) / (half * ((y - top + 1) / height) ** 0.7);
    const course = y - top + Math.round(across * across * 2);
    if (y < top || Math.abs(across) > 1 || course > height) return undefined;
    return tone(
      ramp,
      (across < -0.25 ? 4 : across < 0.45 ? 3 : 2) - Number(course % 4 === 3 || course === height),
    );
  });
}

function porthole(picture: Canvas, y: number): void {
  const x = picture.width / 2;
  picture
    .ellipse(x, y, 4, 4.5, wood[1])
    .ellipse(x, y, 3, 3.5, water[2])
    .rect(x - 2, y - 2, 2, 2, water[4]);
}

function lighthouse(): Canvas {
  const picture = new Canvas(52, 108);
  tower(picture, 32, 13, 23, (course) =>
    course < 10 ? stone : Math.floor((course - 10) / 15) % 2 ? red : snow,
  );
  picture.ellipse(26, 34, 18, 5, coal[2]).ellipse(26, 32, 18, 4.5, stone[4]);
  picture.rect(17, 15, 18, 17, gold[3]).rect(18, 15, 10, 15, gold[4]).ellipse(26, 23, 4, 5, gold[5]);
  for (const x of [16, 22, 29, 35]) picture.rect(x, 15, 1, 17, coal[2]);
  for (let x = 8; x < 44; x++) {
    const y = 27 + Math.round(Math.sqrt(1 - ((x - 25.5) / 18) ** 2) * 4);
    picture.rect(x, y, 1, x % 5 === 3 ? 6 : 1, coal[2]);
  }
  cone(picture, 4, 12, 13, red);
  picture.rect(25, 1, 2, 4, gold[3]);
  for (const y of [46, 66]) porthole(picture, y);
  door(picture, 26, 105);
  return picture.outline(wood[0]);
}

function sails(moment: number): Canvas {
  const picture = new Canvas(80, 96).shade((x, y) => {
    for (let arm = 0; arm < 4; arm++) {
      const angle = ((arm + moment / 8) * Math.PI) / 2 + 0.4;
      const along = (x - 39.5) * Math.cos(angle) + (y - 37.5) * Math.sin(angle);
      const across = (y - 37.5) * Math.cos(angle) - (x - 39.5) * Math.sin(angle);
      if (along < 0 || along > 35 || across < -1.1) continue;
      if (across < 1.1) return wood[across < 0 ? 3 : 2];
      if (along > 10 && across < 9) return along % 6 < 1.1 || across > 8 ? wood[4] : cream[4];
    }
    return undefined;
  });
  return picture.outline(wood[1]).ellipse(40, 38, 3.5, 3.5, wood[0]).ellipse(40, 38, 2.4, 2.4, gold[3]);
}

function windmill(moment: number): Canvas {
  const picture = new Canvas(80, 96);
  tower(picture, 40, 16, 23, (course) => (course < 13 ? stone : cream));
  cone(picture, 20, 25, 20, roof);
  porthole(picture, 58);
  door(picture, 40, 93);
  return picture.outline(wood[0]).stamp(sails(moment), 0, 0);
}

function well(): Canvas {
  const picture = new Canvas(34, 45).ellipse(17, 37, 13, 6.5, stone[2]).rect(4, 29, 26, 8, stone[2]);
  picture.shade((x, y) => {
    if (picture.opacityAt(x, y) === 0) return undefined;
    const course = y + Math.round(((x - 16.5) / 13) ** 2 * 4);
    return tone(stone, (x < 20 ? 3 : 2) - Number(course % 4 === 0 || (x + (course >> 2) * 3) % 6 === 0));
  });
  picture
    .ellipse(17, 29, 13, 6, stone[4])
    .ellipse(17, 29, 9.5, 3.8, stone[0])
    .ellipse(17, 31, 7, 1.8, water[2]);
  for (const x of [5, 27]) picture.rect(x, 12, 2, 19, wood[2]).rect(x, 15, 1, 16, wood[4]);
  picture
    .rect(7, 16, 20, 2, wood[3])
    .rect(14, 15, 6, 4, cream[2])
    .rect(17, 19, 1, 3, cream[3])
    .stamp(grid('14441 13321 .332.', {}, wood), 15, 22);
  for (let y = 1; y < 13; y++) {
    const inset = Math.round((12 - y) * 0.3);
    for (let x = 1 + inset; x < 33 - inset; x++) {
      picture.pixel(
        x,
        y,
        roof[y === 1 ? 5 : y % 4 === 0 ? 1 : (x + (y >> 2) * 3) % 6 === 0 ? 2 : y % 4 === 3 ? 4 : 3],
      );
    }
  }
  return picture.outline(wood[0]);
}

function boat(): Canvas {
  const picture = new Canvas(52, 54);
  const hull = (drop: number, inset: number, colour: string): void => {
    picture.shade((x, y) => {
      const along = (x - 20) / ((x > 20 ? 30 : 24) - inset * 1.6);
      return x > 1 + inset && Math.abs(y - 38 - drop) < (9 - inset) * (1 - along * along)
        ? colour
        : undefined;
    });
  };
  hull(6, 1, slate[2]);
  hull(4, 0.5, slate[3]);
  hull(2, 0, snow[3]);
  hull(0, 0, wood[5]);
  hull(0, 2, wood[1]);
  hull(1, 3, wood[3]);
  for (const x of [11, 32]) picture.rect(x, 33, 4, 11, wood[4]).rect(x + 4, 34, 1, 9, wood[2]);
  for (let y = 6; y < 30; y++) {
    const reach = Math.round(((y - 5) / 24) ** 0.75 * 19);
    const cloth = y > 19 && y < 24 ? red : cream;
    picture
      .rect(24 - reach, y, reach, 1, cloth[cloth === red ? 3 : 4])
      .rect(22, y, 2, 1, cloth[cloth === red ? 2 : 3]);
  }
  picture
    .rect(24, 1, 2, 39, wood[2])
    .rect(24, 1, 1, 39, wood[4])
    .rect(4, 30, 21, 1, wood[2])
    .stamp(grid('333... 333333 222...', {}, red), 26, 2);
  return picture.outline(wood[0]);
}

function stall(): Canvas {
  const picture = new Canvas(52, 47);
  for (const x of [3, 47]) picture.rect(x, 14, 2, 32, wood[2]).rect(x, 14, 1, 32, wood[4]);
  picture
    .rect(3, 27, 46, 19, wood[3])
    .rect(3, 27, 46, 9, wood[4])
    .rect(3, 36, 46, 1, wood[5])
    .rect(3, 37, 46, 1, wood[1]);
  for (let x = 8; x < 48; x += 6) picture.rect(x, 38, 1, 8, wood[2]);
  [red, moss, fire].forEach((produce, rank) => {
    const left = 6 + rank * 14;
    picture.rect(left, 27, 12, 8, wood[1]);
    for (const [x, y] of [
      [2, 25],
      [6, 25],
      [0, 28],
      [4, 28],
      [8, 28],
      [2, 30],
      [6, 30],
    ] as const) {
      picture.stamp(grid('.43. 4532 3332 .22.', {}, produce), left + x, y);
    }
  });
  for (let x = 1; x < 51; x++) {
    const stripe = Math.floor((x - 1) / 5.56) % 2 === 0 ? moss : cream;
    const top = 1 + Math.max(0, 3 - Math.min(x, 51 - x)) * 3;
    const scallop = (x - 1) % 5.56 < 1 || (x - 1) % 5.56 > 4.5 ? 3 : 4;
    picture
      .rect(x, top, 1, 14 - top, stripe[4])
      .rect(x, 14, 1, scallop, stripe[stripe === moss ? 2 : 3])
      .pixel(x, top, stripe[5]);
  }
  return picture.outline(wood[0]);
}

export const pictures: Pictures = {
  'objects/fountain': () => frames(4, fountain),
  'objects/lighthouse': lighthouse,
  'objects/windmill': () => frames(8, windmill),
  'objects/well': well,
  'objects/boat': boat,
  'objects/stall': stall,
};
