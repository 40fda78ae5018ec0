import { Canvas, grid, sheet, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { CAVE_FLOOR, RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { borderSheet, DOWN, frames, LEFT, oneOf, RIGHT, UP } from './corners';
import { foliage } from './foliage';

const { wood, stone, coal, gold, volt, pink, roof, moss, cream, red, slate, leaf } = RAMPS;
const POST = `.0000. 055440 044430 033320 043320 043320 043320 043320 043320 043320 043220 032220 022210 .0000.`;
const ROCK = `.....000000..... ...0055544400... ..055544444330.. .05544444333320. .04444433433320. 0344443333232220
  0343333332222210 0333333222222110 0233232222121110 0222222211111110 .00111111111100. ...0000000000...`;
const CRYSTAL = `.......0........ ......050....... .....05430...... .....05430...0.. .....05420..050. ..0..05420.05430
  .050.04420.04420 0543004432044320 0543204320043210 .044204320432210 .04320432043210. ..043032203210..
  .ss0320210210ss. sSSs00000000sSts .sttsssssssstts.`;

function fence(sides: number): Canvas {
  const picture = new Canvas(16, 24);
  const rail = (x: number): void => {
    for (const y of [12, 17])
      picture
        .rect(x, y, 8, 4, wood[1])
        .rect(x, y + 1, 8, 1, wood[4])
        .rect(x, y + 2, 8, 1, wood[2]);
  };
  if (sides & LEFT) rail(0);
  if (sides & RIGHT) rail(8);
  if (sides & UP) picture.rect(6, 0, 4, 11, wood[1]).rect(7, 0, 1, 11, wood[4]).rect(8, 0, 1, 11, wood[3]);
  return picture.stamp(grid(POST, { 0: wood[1] }, wood), 5, 9);
}

/** A slab on a body, seen from above and in front, which runs on into its neighbours. */
function slab(
  sides: number,
  top: Ramp,
  drawFront: (picture: Canvas, left: number, width: number) => void,
): Canvas {
  const picture = new Canvas(16, 20);
  const left = sides & LEFT ? 0 : 1;
  const width = (sides & RIGHT ? 16 : 15) - left;
  const bottom = sides & DOWN ? 20 : 12;
  if (!(sides & DOWN)) drawFront(picture, left, width);
  picture.rect(left, sides & UP ? 0 : 1, width, bottom - (sides & UP ? 0 : 1), top[4]);
  if (!(sides & UP)) picture.rect(left, 1, width, 1, top[5]);
  if (!(sides & LEFT)) picture.rect(1, sides & UP ? 0 : 1, 1, bottom - 1, top[5]);
  if (!(sides & DOWN)) picture.rect(left, 11, width, 2, top[2]).rect(left, 10, width, 1, top[5]);
  return picture.rect(4, 5, 5, 1, top[3], 0.5).rect(8, 7, 4, 1, top[3], 0.5).outline(wood[0]);
}

function table(sides: number): Canvas {
  const cloth: Ramp = [wood[0], wood[1], wood[2], wood[4], '#f0d49c', cream[4]];
  return slab(sides, cloth, (picture, left, width) => {
    picture.rect(left, 13, width, 1, wood[1]);
    if (!(sides & LEFT)) picture.rect(2, 14, 2, 5, wood[2]);
    if (!(sides & RIGHT)) picture.rect(12, 14, 2, 5, wood[2]);
  });
}

function counter(sides: number): Canvas {
  return slab(sides, cream, (picture, left, width) => {
    picture.rect(left, 13, width, 6, roof[2]).rect(left, 13, width, 1, roof[1]).rect(3, 15, 10, 3, roof[3]);
  });
}

function shelf(variant: number): Canvas {
  const picture = new Canvas(16, 29, wood[0])
    .rect(1, 1, 14, 27, wood[3])
    .rect(1, 1, 14, 3, wood[4])
    .rect(1, 1, 14, 1, wood[5]);
  for (const y of [6, 13]) {
    picture.rect(2, y, 12, 6, wood[0]).rect(1, y + 6, 14, 1, wood[4]);
    if (variant > 2) {
      for (const x of [2, 6, 10])
        picture.stamp(
          grid(
            '.cc. .43. 4533 4332 3322',
            { c: wood[4] },
            oneOf<Ramp>([pink, volt, gold, moss], hash(x, y, variant)),
          ),
          x,
          y + 1,
        );
      continue;
    }
    for (let x = 2; x < 14; x += 2) {
      const cover = oneOf<Ramp>([red, slate, moss, gold, cream], hash(x, y, variant));
      const gap = Math.floor(hash(y, x, variant) * 3.4);
      if (gap < 3)
        picture
          .rect(x, y + gap, 2, 6 - gap, cover[2])
          .rect(x, y + gap, 1, 6 - gap, cover[3])
          .pixel(x, y + 3, cover[5]);
    }
  }
  return picture
    .rect(2, 21, 12, 6, wood[2])
    .rect(7, 21, 1, 6, wood[1])
    .pixel(5, 23, gold[4])
    .pixel(9, 23, gold[4]);
}

function pot(): Canvas {
  const crock = grid(
    '0000000000 0554444330 0222222110 .04433320. .04333220. .03332210. ..000000..',
    {},
    roof,
  );
  return new Canvas(16, 23)
    .rect(7, 10, 2, 7, wood[1])
    .stamp(crock, 3, 16)
    .stamp(foliage(6, 6, moss, 2, 3.4), 0, 0);
}

function rubble(): Canvas {
  return grid(
    '....000..... ...05540.... ..0544330.00 .00443320054 054033210432 043202110321 .000.000.00.',
    {},
    CAVE_FLOOR,
  );
}

function crystal(ramp: Ramp): Canvas {
  return grid(CRYSTAL, { s: CAVE_FLOOR[0], S: CAVE_FLOOR[4], t: CAVE_FLOOR[2] }, ramp);
}

export const pictures: Pictures = {
  'tiles/fence': () => frames(16, fence),
  'tiles/table': () => borderSheet(1, table),
  'tiles/counter': () => borderSheet(1, counter),
  'tiles/shelf': () => frames(5, shelf),
  'tiles/pot': pot,
  'tiles/trinkets': () =>
    sheet([
      grid(
        '.......... .......... .......... ....00.... ...0550... 0.045430.0 0044443300 .04433320. ..033220.. ...0000...',
        {},
        slate,
      ),
      grid(
        '..p..w.... .pPpwYw... ..pg.w.p.. ...g.gpPp. ....gg.p.. ...0000... ...0430... ..045320.. ..043320.. ...0000...',
        { p: pink[2], P: gold[4], w: cream[5], Y: gold[3], g: leaf[3] },
        volt,
      ),
      grid(
        '.......... .......... .......... .......... ..0000000. .04444330. .03333220. 0wwwwwww0. 0bbbbbbbb0 .00000000.',
        { w: cream[5], b: slate[3] },
        red,
      ),
      grid(
        '.......... .......... .......... ....g..... ..RRgYY... .RrRrYyGg. 0rrRryygg0 0555544430 .04433320. ..000000..',
        { R: red[3], r: red[2], Y: gold[3], y: gold[2], G: leaf[4], g: leaf[3] },
        wood,
      ),
      grid(
        '.......... .......... .......... .......... ..00000... ..0tttt00. ..05543.0. .10443300. .14000041. ..111111..',
        { t: wood[2] },
        RAMPS.snow,
      ),
    ]),
  'tiles/rock': () =>
    sheet([grid(ROCK, {}, stone), grid(ROCK, {}, stone).stamp(grid('.444.. 44333. .3.2..', {}, leaf), 4, 1)]),
  'tiles/crystal': () => sheet([crystal(volt), crystal(pink)]),
  'tiles/rubble': rubble,
  'tiles/rubble-cover': () =>
    frames(4, (moment) =>
      new Canvas(24, 11).stamp(rubble(), 1, moment === 1 ? 2 : 3).stamp(rubble(), 11, moment === 2 ? 3 : 4),
    ),
  'tiles/pebbles': () =>
    sheet([
      grid('.54..... 4332..4. .22...32', {}, stone),
      grid('..55.... .5445... .4343... ..33....', {}, pink),
      grid('...4.... .44344.. ..333... .3...3..', {}, RAMPS.fire),
      grid('.353.... 33235.3. ..c..323 ..c...c.', { c: cream[4] }, red),
    ]),
  'tiles/barrel': () =>
    grid(
      `...0000000... ..044444440.. .04322222340. .04222222240. .03444444420. 0sSSSssssttt0 0344323222210
       0344323222210 0344323222210 0344323222210 0sSSSssssttt0 .03332322210. ..000000000..`,
      { s: stone[2], S: stone[4], t: stone[1] },
      wood,
    ),
  'tiles/lamp': () =>
    grid(
      `....0.... ...020... ..03320.. .0333220. 000000000 .0yY0yo0. .0YY0yo0. .0yy0oo0. ..00000.. ...020...
       ${'...030... '.repeat(13)} ..03320.. ..03220.. .0000000.`,
      { y: gold[3], Y: gold[5], o: gold[2] },
      coal,
    ),
};
