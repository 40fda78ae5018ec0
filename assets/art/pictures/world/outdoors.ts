// Small things that stand outdoors.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { RAMPS, tone } from '../../../../src/renderer/paint/palette';
import { frames } from './corners';

const { wood, stone, red, cream, leaf, gold, fire, snow, slate, coal, amber } = RAMPS;

function crate(): Canvas {
  const picture = new Canvas(16, 19)
    .rect(1, 1, 14, 17, wood[3])
    .rect(1, 1, 14, 6, wood[4])
    .rect(1, 6, 14, 1, wood[5]);
  picture.rect(1, 3, 14, 1, wood[3]).rect(3, 9, 10, 7, wood[1]).rect(4, 10, 9, 6, wood[2]);
  picture.line(3, 15, 12, 9, wood[4]).line(4, 15, 12, 10, wood[3]);
  for (const x of [1, 14]) picture.pixel(x, 8, stone[4]).pixel(x, 16, stone[4]);
  return picture.outline(wood[0]);
}

function boulder(): Canvas {
  const picture = new Canvas(20, 19).ellipse(10, 10, 8.8, 8.4, (x, y) => {
    const far = Math.hypot(x - 7, y - 5.5);
    return tone(stone, far < 2.2 ? 5 : far < 6 ? 4 : far < 9 ? 3 : far < 11.5 ? 2 : 1);
  });
  picture.line(12, 3, 11, 7, stone[2]).line(11, 7, 14, 10, stone[1]).line(5, 11, 8, 13, stone[2]);
  return picture.outline(stone[0]);
}

function gate(): Canvas {
  const picture = new Canvas(18, 22);
  for (const y of [7, 14]) {
    for (let x = 1; x < 17; x++) {
      for (let row = 0; row < 4; row++)
        picture.pixel(x, y + row, ((x + row) % 8 < 4 ? red : snow)[row === 3 ? 2 : 3]);
    }
  }
  for (const x of [1, 14])
    picture.rect(x, 3, 3, 18, wood[2]).rect(x, 3, 1, 18, wood[4]).rect(x, 2, 3, 2, wood[5]);
  return picture.outline(wood[0]);
}

function hedge(): Canvas {
  const picture = new Canvas(18, 21)
    .rect(1, 2, 16, 18, leaf[2])
    .rect(2, 1, 14, 9, leaf[4])
    .rect(1, 2, 16, 7, leaf[4])
    .rect(1, 18, 16, 2, leaf[1]);
  for (const [x, y] of [
    [2, 2],
    [9, 3],
    [5, 6],
    [12, 6],
  ] as const)
    picture.stamp(grid('55. 5.3 .33', {}, leaf), x, y);
  for (const [x, y] of [
    [1, 10],
    [6, 10],
    [11, 10],
    [3, 14],
    [8, 14],
    [13, 14],
  ] as const)
    picture.stamp(grid('3333 1331 .11.', {}, leaf), x, y);
  return picture.outline(leaf[0]);
}

function bench(): Canvas {
  const picture = new Canvas(32, 21);
  for (const x of [3, 27]) picture.rect(x, 2, 2, 18, coal[3]);
  for (const y of [2, 6]) picture.rect(1, y, 30, 3, wood[3]).rect(1, y, 30, 1, wood[4]);
  picture
    .rect(1, 11, 30, 5, wood[4])
    .rect(1, 11, 30, 1, wood[2])
    .rect(1, 13, 30, 1, wood[5])
    .rect(1, 15, 30, 2, wood[2]);
  return picture.outline(wood[0]);
}

function cart(): Canvas {
  const picture = new Canvas(36, 29).ellipse(
    15,
    11,
    13,
    8,
    (x, y) => gold[(x * 3 + y * 5) % 11 === 0 ? 2 : x + y < 22 ? 4 : 3],
  );
  picture.rect(27, 17, 8, 2, wood[3]).rect(30, 19, 2, 8, wood[2]).rect(1, 12, 28, 10, wood[3]);
  for (const y of [12, 17]) picture.rect(1, y, 28, 1, wood[5]).rect(1, y + 4, 28, 1, wood[1]);
  for (const x of [2, 26]) picture.rect(x, 10, 2, 12, wood[2]);
  picture
    .ellipse(13.5, 21.5, 6.5, 6.5, wood[0])
    .ellipse(13.5, 21.5, 5.5, 5.5, wood[4])
    .ellipse(13.5, 21.5, 4, 4, wood[1]);
  return picture
    .rect(13, 17, 1, 9, wood[4])
    .rect(9, 21, 9, 1, wood[4])
    .rect(12, 20, 3, 3, stone[3])
    .outline(wood[0]);
}

const FLAMES = [
  '...2.... ...22... ..232.2. .223322. .234432. 22455422 .245542.',
  '....2... .2..22.. ..2232.. .233332. .234432. 22345422 .245542.',
  '........ ...2..2. ..222... .223322. 2234432. 22454322 .245542.',
  '..2..... ..22.... ..2322.. .233322. .2344322 .2455422 .245542.',
];

export function flame(moment: number): Canvas {
  return grid(FLAMES[moment] ?? '.', {}, fire);
}

function campfire(moment: number): Canvas {
  const picture = new Canvas(16, 17).ellipse(8, 12, 6, 3, coal[2]);
  for (const [x, y] of [
    [1, 10],
    [12, 10],
    [2, 13],
    [11, 13],
    [6, 14],
  ] as const)
    picture.stamp(grid('443 322', {}, stone), x, y);
  picture.rect(4, 11, 8, 2, wood[2]).rect(4, 11, 2, 2, wood[4]).outline(stone[0]);
  return picture.stamp(flame(moment), 4, 4).pixel(5 + ((moment * 3) % 6), 3 - moment, fire[4]);
}

function parasol(): Canvas {
  const picture = new Canvas(34, 36).rect(16, 1, 2, 34, cream[3]).rect(17, 14, 1, 21, cream[1]);
  picture.ellipse(17, 16, 16, 13, (x, y) => {
    const rib = ((x - 16.5) / Math.sqrt(y - 1.5)) * 0.6 + 10.5;
    if (y > (rib % 1 > 0.2 && rib % 1 < 0.8 ? 17 : 16)) return undefined;
    return (Math.floor(rib) % 2 === 0 ? red : snow)[y > 14 || x > 26 ? 2 : x + y < 22 ? 4 : 3];
  });
  return picture.outline(red[0]);
}

function stump(): Canvas {
  const picture = new Canvas(18, 15)
    .rect(3, 5, 12, 7, wood[2])
    .ellipse(9, 11, 8, 2.6, wood[2])
    .rect(4, 7, 2, 5, wood[3])
    .rect(12, 7, 3, 6, wood[1]);
  picture
    .rect(8, 9, 1, 4, wood[1])
    .ellipse(9, 5, 6.4, 3.8, wood[5])
    .ellipse(9, 5, 4.4, 2.4, wood[3])
    .ellipse(9, 5, 3, 1.4, wood[4]);
  return picture.outline(wood[0]);
}

export const pictures: Pictures = {
  'objects/crate': crate,
  'objects/boulder': boulder,
  'objects/gate': gate,
  'objects/hedge': hedge,
  'objects/bench': bench,
  'objects/cart': cart,
  'objects/stump': stump,
  'objects/parasol': parasol,
  'objects/campfire': () => frames(4, campfire),
  'objects/sign': () =>
    grid(
      `.00000000000000. 0555555555555440 0544444444444430 0541114111141430 0544444444444430 0541141111144430
       0444444444444430 0333333333333220 .00000011000000. ......0210...... ......0320...... ......0320......
       ......0320...... ......0000...... ................`,
      {},
      wood,
    ),
  'objects/mailbox': () =>
    grid(
      `..........rr.. ...000000.rRR. ..05544440rRR. .0544444430r.. .0400004330r.. .0433334320r.. .04wwww4320...
       .04wwcw3220... .0333333220... ..00000000.... .....aBba..... .....aBba..... .....aBba..... .....aBba.....
       .....aBba..... .....aaaa..... ..............`,
      { r: red[1], R: red[3], w: cream[5], c: red[3], a: wood[0], B: wood[3], b: wood[2] },
      slate,
    ),
  'objects/scarecrow': () =>
    grid(
      `.......kkkk....... ......kYYyyk...... ......kYyyyk...... ...kkkkrrrrkkkk... ..kYYYYYYyyyyyok.. ...kkkcccccckkk...
       .....kCkCCkck..... .....kCCCCCck..... .....kCkkkkck..... .kkkkkkrrrrkkkkkk. kYk44443rr33332kyk yYk43334333r322kYy
       kykkkk433332kkkkyk .k...k4y3332k...k. .....k433322k..... .....kYkyYkyk..... ......kkwWkk...... .......kwWk.......
       .......kwWk....... .......kwWk....... .......kwWk....... .......kkkk....... ..................`,
      {
        k: wood[0],
        Y: gold[4],
        y: gold[3],
        o: amber[3],
        r: red[2],
        C: cream[3],
        c: cream[2],
        w: wood[3],
        W: wood[2],
      },
      slate,
    ),
  'objects/statue': () =>
    grid(
      `..00......00.... .0550....0430... .054400004330... ..0554444330.... .055444444330... .054144441320... .044444443320...
       .044441443320... ..0344333220.00. ...00322100.0430 ...05443320.0420 ..0544443320320. ..054344232020.. ..04434323210...
       .00000000000000. 0555555554444430 0333333333332220 .01111111111110. .04444444333320. .044gGGGGgg3320. .044gggggggg320.
       .04444443333220. 0555555444443330 0333333322222210 .00000000000000.`,
      { g: gold[2], G: gold[4] },
      stone,
    ),
  'objects/parcel': () =>
    grid(
      `...rr..rr... ..rRRrrRRr.. .00rrRRrr00. 04444RR44440 04554RR44430 03333rr33320 0RRRRRRRRrr0 03443RR33320
       03333RR33220 02222rr22220 .0000000000. ............ ............`,
      { r: red[1], R: red[3] },
      cream,
    ),
};
