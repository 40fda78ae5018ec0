// What stands in the valley's gyms, halls and caves. The adventure's terrains name them with `tiles`.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import { foliage } from './foliage';
import { ball, BRASS, column, IRON, raised, slab, sunk, VIOLET } from './joinery';
import { ICE } from './sculptures';

const { stone, leaf, moss, roof, red, wood, autumn, snow, slate, volt, pink, sand } = RAMPS;

function block(ramp: Ramp): Canvas {
  return slab(raised(new Canvas(18, 23), [1, 9, 16, 13], ramp), [1, 1, 16, 8], ramp);
}

function iceBlock(hasFish: boolean): Canvas {
  const fish = grid('..222..2 .2w22222 22222222 ..222..2', { w: snow[5] }, slate);
  const picture = block(ICE)
    .stamp(fish, 5, 14, hasFish ? 0.8 : 0)
    .line(3, 15, 6, 12, ICE[5])
    .line(4, 6, 8, 2, ICE[5]);
  for (const x of [2, 7, 13]) picture.rect(x, 9, 2, 2 + (x % 2), ICE[5]);
  return picture.line(8, 6, 10, 4, ICE[5]).outline(ICE[0]);
}

function stoneBlock(): Canvas {
  const picture = block(stone).line(12, 2, 10, 5, stone[3]).line(10, 5, 11, 7, stone[3]);
  // The grooves are where the wedges split it off.
  for (const x of [4, 8, 12]) picture.rect(x, 10, 1, 4, stone[1]).rect(x + 1, 10, 1, 4, stone[4]);
  return picture.line(4, 17, 7, 19, red[2]).line(7, 17, 4, 19, red[2]).outline(stone[0]);
}

function orangeTree(): Canvas {
  const picture = sunk(raised(new Canvas(26, 40), [6, 28, 14, 11], snow), [8, 31, 10, 6], snow);
  picture.rect(7, 26, 12, 2, wood[1]).rect(5, 25, 2, 3, snow[4]).rect(19, 25, 2, 3, snow[3]);
  column(picture, [12, 18, 3, 10], wood).outline(slate[0]);
  const crown = foliage(11, 10, leaf, 5, 4);
  picture.stamp(crown, (26 - crown.width) >> 1, 0);
  for (const [x, y] of [
    [7, 8],
    [14, 5],
    [17, 12],
    [10, 15],
  ] as const)
    picture.stamp(grid('.4. 453 .32', {}, autumn), x, y);
  return picture;
}

function seedlings(): Canvas {
  const picture = slab(new Canvas(18, 26), [1, 11, 16, 7], wood);
  picture.rect(2, 19, 2, 6, wood[2]).rect(14, 19, 2, 6, wood[1]).rect(4, 22, 10, 1, wood[2]).outline(wood[0]);
  for (const [x, y, bloom] of [
    [6, 0, pink[3]],
    [1, 5, moss[5]],
    [10, 5, autumn[4]],
  ] as const) {
    const pot = grid(
      '..b.. .bwb. g.b.g .ggg. ..g.. 44433 .332. .322.',
      { b: bloom, w: snow[5], g: moss[3] },
      roof,
    );
    picture.stamp(new Canvas(7, 10).stamp(pot, 1, 1).outline(leaf[0]), x, y + 2);
  }
  return picture;
}

function armour(): Canvas {
  const steel: Ramp = [IRON[0], IRON[2], IRON[3], IRON[4], IRON[5], snow[5]];
  const picture = slab(new Canvas(22, 37), [3, 31, 14, 4], wood).rect(18, 6, 1, 28, wood[3]);
  column(column(picture, [6, 23, 3, 10], steel), [11, 23, 3, 10], steel);
  column(column(picture, [3, 16, 2, 8], steel), [15, 16, 3, 6], steel);
  ball(ball(picture, 4.5, 15, 2.6, 2.2, steel), 15.5, 15, 2.6, 2.2, steel);
  ball(ball(picture, 10, 18.5, 4.8, 5.5, steel), 10, 9.5, 3.8, 4.4, steel);
  picture.rect(7, 9, 6, 1, IRON[0]).rect(9, 10, 1, 3, IRON[1]).rect(6, 22, 8, 2, BRASS[3]);
  picture
    .stamp(grid('.4433 43.22 3....', {}, red), 9, 2)
    .stamp(grid('.5. .4. 543 443 43. .3.', {}, steel), 17, 1);
  return picture.stamp(grid('43332 3y3y2 33y22 .322. ..2..', { y: BRASS[4] }, red), 2, 21).outline(IRON[0]);
}

function shard(height: number, half: number, lean: number, ramp: Ramp): Canvas {
  const picture = new Canvas(32, 44);
  for (let risen = 0; risen < height; risen++) {
    const reach = Math.min(half, (height - risen) * 0.7);
    const isTip = reach < half;
    for (let across = -Math.round(reach); across < reach; across++) {
      const facet = across < -reach / 3 ? 4 : across < reach / 3 ? 3 : 2;
      const shade = facet + Number(isTip) - Number(risen < 5);
      picture.pixel(16 + across + lean * (4 + risen), 41 - risen, tone(ramp, shade));
    }
  }
  return picture.outline(ramp[0]);
}

function greatCrystal(): Canvas {
  const picture = shard(39, 5, 0.04, volt)
    .stamp(shard(24, 4, -0.36, VIOLET), -2, 0)
    .stamp(shard(28, 4, 0.3, volt), 2, 0)
    .stamp(shard(12, 3, -0.2, volt), -2, 1)
    .stamp(shard(13, 3, 0.4, VIOLET), 2, 1);
  return picture.rect(14, 9, 1, 5, snow[5]).rect(12, 11, 5, 1, snow[5]);
}

function bulrushes(): Canvas {
  const picture = ball(new Canvas(22, 28), 11, 23, 8.5, 4, moss);
  [3, 18, 6, 15, 9, 12].forEach((x, rank) => {
    const [top, foot] = [2 + ((rank * 5) % 7) + Math.abs(x - 11), 11 + (x - 11) * 0.55];
    picture.line(foot, 24, x, top, tone(moss, 3 + (rank % 2))).line(foot + 1, 24, x + 1, top + 4, moss[2]);
    if (rank > 1)
      picture
        .rect(x, top + 1, 2, 5, wood[2])
        .rect(x, top + 1, 1, 4, wood[3])
        .pixel(x, top, sand[4]);
  });
  return picture.outline(moss[0]);
}

export const pictures: Pictures = {
  'tiles/ice-block': () => iceBlock(false),
  'tiles/frozen-fish': () => iceBlock(true),
  'tiles/stone-block': stoneBlock,
  'tiles/orange-tree': orangeTree,
  'tiles/seedlings': seedlings,
  'tiles/armour': armour,
  'tiles/great-crystal': greatCrystal,
  'tiles/bulrushes': bulrushes,
};
