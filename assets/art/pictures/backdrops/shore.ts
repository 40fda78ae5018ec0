import { grid, type Canvas, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash, noise } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone, WHITE, type Ramp } from '../../../../src/renderer/paint/palette';
import { blankBackdrop, cloud, sky } from './distance';
import { grassTrim, ground, GROUND_SHADOW, mounds, strew } from './ground';
import { boulder, crags, leaves } from './scenery';

const HORIZON = 64;
const SEA = ['#3784c6', '#3b92d2', '#48a4dc', '#54bade', '#6cd2dc', '#98e6d8'];
const CLIFF: Ramp = ['#7c7c9c', '#8c88a4', '#a89cac', '#c8b8b4', '#e0d2c0', '#f0e6d0'];
const CLIFF_TOP: Ramp = ['#468e70', '#468e70', '#56a272', '#70b878', '#92cc86', '#b4dc90'];
const DUNE: Ramp = ['#8a6444', '#b88c5c', '#d8b478', '#ecd094', '#f6e2ac', '#fff6d8'];
const STARFISH = '....4.... ...443... 444454333 .3445432. ..34432.. .343.332. .32...22.';
const SHELL = '..555.. .54545. 5454543 4343432 .33332. ..222..';
const CRAB = '44.......44 4.4.k.k.4.4 .3..4.4..3. ..3444443.. .2.33333.2. 2.2.....2.2';

function sea(canvas: Canvas): void {
  canvas.shade((x, y) => {
    const toShore = 110 + Math.sin(x / 46 + 2) * 5 + Math.sin(x / 13) * 1.5 - y;
    if (y < HORIZON || toShore < -6 - noise(x / 20, 3) * 4) return undefined;
    if (toShore < 0) return RAMPS.sand[toShore > -2 ? 2 : 3];
    if (toShore < 1.5 + noise(x / 4, 1) * 3) return WHITE;
    if (Math.abs(toShore - 11 - Math.sin(x / 21) * 2.5) < noise(x / 16, 5) * 2 - 0.5) return RAMPS.water[5];
    const depth = (y - HORIZON) / 8 + (noise(x / 26, y / 1.6, 4) - 0.5) * 1.2;
    return noise(x / (3 + (y - HORIZON) / 5), y * 1.3, 9) > 0.88
      ? RAMPS.water[4 + (y & 1)]
      : tone(SEA, depth);
  });
}

function headland(canvas: Canvas): void {
  const brow = (x: number): number => 60 + Math.max(0, x - 60) ** 2 * 0.0012 + noise(x / 9, 2) * 3;
  crags(canvas, CLIFF, 9, (x, y) =>
    y > brow(x) && y < 90 - x * 0.05 && x < 132 + (y - 60) * 0.7 + noise(y / 3, 1) * 5
      ? 3.6 - (y - 62) / 20
      : undefined,
  );
  for (let x = 0; x < 158; x++)
    canvas.rect(x, Math.floor(89 - x * 0.05), 1, 1 + Math.round(noise(x / 3, 8)), WHITE);
  for (let x = 0; x < 132; x += 12) leaves(canvas, [x, brow(x), 10, 4 + hash(x, 1) * 3], CLIFF_TOP, 4);
}

function lighthouse(canvas: Canvas, x: number, foot: number): void {
  boulder(canvas, [x, foot + 4, 17, 7], CLIFF);
  for (let row = 0; row < 28; row++) {
    const half = 3 + Math.floor(row / 11);
    const [lit, shaded] = Math.floor(row / 6) % 2 ? ['#e8766c', '#b85868'] : [WHITE, '#c4d6ee'];
    canvas
      .rect(x - half, foot - 28 + row, half * 2, 1, shaded)
      .rect(x - half, foot - 28 + row, half + 1, 1, lit);
  }
  canvas.stamp(
    grid('....rr.... ...rrrr... ..rrrrrr.. ..kyyyyk.. ..kyyyyk.. kkkkkkkkkk', {
      r: '#b85868',
      k: '#56628c',
      y: RAMPS.gold[4],
    }),
    x - 5,
    foot - 34,
  );
}

function palm(canvas: Canvas): void {
  const tree = blankBackdrop();
  const crown = { x: 452, y: 38 };
  for (let y = crown.y; y < 140; y++) {
    const centre = crown.x + 20 * Math.sin(((y - crown.y) / 102) * 1.7);
    const half = 3.5 + (y - crown.y) / 45 + (y % 6 < 2 ? 0.8 : 0);
    for (let across = -half; across < half; across++) {
      tree.pixel(centre + across, y, tone(RAMPS.wood, 3.6 - (across / half) * 1.2 - (y % 6 === 2 ? 1.2 : 0)));
    }
  }
  for (const [reach, lift, shade] of [
    [-24, 52, 2],
    [20, 50, 2],
    [-34, 6, 2],
    [34, 4, 2],
    [-50, 34, 3],
    [46, 32, 3],
    [-44, 18, 3],
  ] as const) {
    for (let step = 0; step <= 60; step++) {
      const along = step / 60;
      const [x, y] = [crown.x + reach * along, crown.y - lift * along + 26 * along * along];
      const hang = Math.sin(along * 2.8 + 0.3) * (step % 5 < 3 ? 9 : 4);
      tree
        .line(x, y, x + Math.sign(reach) * hang * 0.3, y + hang, tone(RAMPS.leaf, shade))
        .rect(Math.round(x), Math.round(y) - 1, 1, 2, tone(RAMPS.leaf, shade + 1.9));
    }
  }
  for (const [x, y] of [
    [448, 44],
    [456, 45],
  ] as const)
    tree.ellipse(x, y, 4, 4, RAMPS.fur[1]).ellipse(x - 1, y - 1, 2.5, 2.5, RAMPS.fur[3]);
  canvas.ellipse(468, 140, 24, 4, GROUND_SHADOW, 0.2).stamp(tree.outline(RAMPS.leaf[0]), 0, 0);
}

function shore(): Canvas {
  const canvas = sky(['#4e9ee4', '#66b4ec', '#84c8f0', '#a6dcf4', '#ccecf2', '#f4f4dc'], 11);
  cloud(canvas, 270, 62, 1.1, ['#fffdf0', '#dceaf4']);
  cloud(canvas, 300, 20, 0.6);
  cloud(canvas, 186, 26, 0.45);
  ground(canvas, 90, [RAMPS.sand[4], '#faecc0', '#f6e4b0', '#f0d89e', '#ecd094', '#e4c486', '#dcba7c']);
  sea(canvas);
  headland(canvas);
  lighthouse(canvas, 232, 66);
  canvas.stamp(
    grid('....k.... ...wk.... ...wkw... ..wwkww.. .wwwkww.. wwwwkwww. ....k.... rrrrrrrrr .rrrrrrr.', {
      w: WHITE,
      k: '#56628c',
      r: '#b85868',
    }),
    280,
    63,
  );
  for (const [x, y] of [
    [258, 22],
    [270, 30],
    [206, 38],
  ] as const)
    canvas.stamp(grid('.ww...ww. w..w.w..w ....w....', { w: WHITE }), x, y);
  strew(110, 126, 2, (x, y) =>
    canvas.stamp(
      grid(y < 160 ? '.333. 3...3' : '..5555... .522225.. 22....222', {}, y < 160 ? RAMPS.sand : DUNE),
      x,
      y,
    ),
  );
  for (const rock of [
    [20, 118, 20, 17],
    [44, 122, 10, 7],
    [204, 100, 8, 6],
  ] as const)
    boulder(canvas, rock, RAMPS.stone);
  mounds(canvas, { top: DUNE, side: RAMPS.sand, worn: RAMPS.sand, trim: grassTrim(RAMPS.moss) });
  for (const [x, y] of [
    [248, 190],
    [28, 148],
  ] as const)
    canvas.stamp(grid(STARFISH, {}, RAMPS.red), x, y);
  for (const [x, y] of [
    [232, 142],
    [274, 200],
    [442, 146],
    [10, 168],
  ] as const)
    canvas.stamp(grid(SHELL, {}, RAMPS.pink), x, y);
  canvas.stamp(grid(CRAB, { k: RAMPS.coal[0] }, RAMPS.red), 262, 152);
  palm(canvas);
  boulder(canvas, [2, 216, 24, 24], RAMPS.stone);
  return canvas;
}

export const pictures: Pictures = { 'backdrops/shore': shore };
