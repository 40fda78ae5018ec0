import { Canvas, grid, type Pictures } from '../../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../../src/renderer/paint/noise';
import { INK, RAMPS, tone, type Ramp } from '../../../../../src/renderer/paint/palette';
import { arch } from '../../farShore/fittings';
import { beam, courses, cylinder, turned, wall } from '../../farShore/masonry';
import { BRICK, COPPER, LAVENDER, LIMESTONE, OAK, SAGE } from '../../farShore/ramps';
import { blankBackdrop, sky } from '../distance';
import { bevel, byDayAndNight, floor, nightSky } from '../rooms';
import { glow, sunbeam } from '../scenery';
import { blockwork, daises, stand } from './parts';

const { fire, gold, red, snow, wood, volt, pink, moss } = RAMPS;
const WALL: Ramp = ['#54404c', '#a08c8c', '#c8b4a4', '#e0ccb4', '#ecdcc4', '#f8f0dc'];

function flask(radius: number, brew: Ramp): Canvas {
  const [middle, height] = [radius + 1, radius * 3 + 2];
  const picture = new Canvas(middle * 2, height);
  const neck = Math.max(1, radius >> 2);
  picture.rect(middle - neck, 2, neck * 2, radius + 1, snow[3]).rect(middle - neck, 1, neck * 2, 2, wood[3]);
  picture.ellipse(middle, height - middle, radius, radius, (x, y) => {
    const [across, down] = [(x - middle) / radius, (y - height + middle) / radius];
    if (Math.hypot(across + 0.45, down + 0.4) < 0.2) return snow[5];
    return down < -0.3 ? snow[3] : brew[down < -0.15 ? 5 : across + down > 0.6 ? 2 : 3];
  });
  return picture.outline(INK);
}

function still(): Canvas {
  const picture = new Canvas(110, 100);
  for (let step = 0; step <= 160; step++) {
    const along = step / 80;
    const [x, y] =
      along < 1
        ? [34 + along * 58, 14 - Math.sin(along * Math.PI) * 9 + along * 12]
        : [92 + Math.sin((along - 1) * Math.PI * 8) * 8, 26 + (along - 1) * 36];
    picture.ellipse(x, y, 2.2, 2.2, COPPER[2]).rect(x - 1, y - 2, 2, 1, COPPER[4]);
  }
  turned(picture, 34, 12, 24, COPPER, (down) => 3 + 11 * Math.sin(down ** 1.5 * Math.PI * 0.85));
  turned(picture, 34, 35, 42, COPPER, (down) => 7 + 23 * Math.sin(down ** 0.7 * Math.PI * 0.72));
  for (const [y, half] of [
    [34, 10],
    [56, 31],
  ] as const)
    cylinder(picture, [34 - half, y, half * 2, 3], gold);
  picture.ellipse(34, 47, 6, 6, gold[1]).ellipse(34, 47, 5, 5, snow[4]).line(34, 47, 36, 44, red[2]);
  wall(picture, [4, 76, 60, 23], BRICK, courses(10, 5));
  beam(picture, [2, 74, 64, 4], LIMESTONE);
  arch(picture, 34, 82, 12, 99, INK);
  for (const [x, top] of [
    [28, 90],
    [34, 85],
    [40, 89],
  ] as const)
    turned(picture, x, top, 99 - top, fire, (down) => 0.5 + down * 4);
  return picture.outline(COPPER[0]).stamp(flask(10, LAVENDER), 81, 68).rect(91, 65, 2, 2, LAVENDER[3]);
}

function shelves(canvas: Canvas, left: number): void {
  bevel(canvas, left, 30, 66, 76, OAK);
  for (const y of [34, 57, 80]) {
    canvas.rect(left + 4, y, 58, 19, OAK[1]);
    for (let rank = 0; rank < 5; rank++) {
      const bottle = flask(
        hash(rank, y) > 0.5 ? 5 : 4,
        [LAVENDER, red, volt, gold, pink, moss][Math.floor(hash(rank + left, y) * 6)] ?? red,
      );
      canvas.stamp(bottle, left + 4 + rank * 11, y + 20 - bottle.height);
    }
    beam(canvas, [left + 3, y + 19, 60, 3], OAK, 4);
  }
}

function distillery(isNight: boolean): Canvas {
  const canvas = blockwork(blankBackdrop(), WALL, 22, 10, (_, y) => (y < 20 ? 2 : 2.9));
  const view = isNight ? nightSky() : sky(['#9498dc', '#9498dc', '#b4a8dc', '#dcb8d4', '#f8ccc0'], 13);
  for (const x of [128, 358]) {
    arch(canvas, x, 24, 28, 84, WALL[5]);
    arch(canvas, x, 27, 25, 82, OAK[2]);
    arch(canvas, x, 29, 23, 80, (across, y) => {
      if (across === x || y === 52) return OAK[3];
      return y > 63
        ? tone(LAVENDER, (isNight ? 0.3 : 2.5) + ((((across - x) / (y - 56)) * 0.9 + 40) % 1) * 2.4)
        : view.colourAt(across, y);
    });
  }
  floor(canvas, 24, 15, false, ({ column, row, onJoint }) =>
    onJoint ? '#a8624a' : tone(['#d08c60', '#c88058', '#d8986c'], hash(column, row) * 3),
  );
  for (const x of [4, 410]) shelves(canvas, x);
  bevel(canvas, -2, 0, 484, 8, OAK, 4);
  const bunch = '...s... ..sSs.. ..rrr.. ..sSs.. .sSsSs. .s4s4s. 4343432 3434232 3243232 .3.2.2.';
  for (let x = 8; x < 480; x += 19)
    canvas.stamp(grid(bunch, { s: SAGE[1], S: SAGE[3], r: wood[4] }, x % 4 === 1 ? red : LAVENDER), x, 8);
  stand(canvas, still(), 246, 114);
  glow(canvas, [225, 108, 34, 16], fire[3]);
  if (!isNight) sunbeam(canvas, 350, 30, -0.35, 150, gold[5]);
  daises(canvas, COPPER, (out, turn) =>
    out > 0.88
      ? LAVENDER[3]
      : out < 0.55 + Math.abs(Math.sin(turn * Math.PI * 8)) * 0.24
        ? WALL[out < 0.2 ? 3 : 5]
        : LAVENDER[5],
  );
  stand(canvas, flask(14, red), 462, 150);
  return stand(canvas, flask(14, LAVENDER), 10, 164);
}

export const pictures: Pictures = byDayAndNight('distillery', distillery);
