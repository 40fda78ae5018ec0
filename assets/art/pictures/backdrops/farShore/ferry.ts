// The ferry's deck, out of sight of land.
import { Canvas, grid, type Pictures } from '../../../../../src/renderer/paint/Canvas';
import { hash, noise } from '../../../../../src/renderer/paint/noise';
import { RAMPS, tone, WHITE } from '../../../../../src/renderer/paint/palette';
import { cylinder } from '../../farShore/masonry';
import { TAR } from '../../farShore/ramps';
import { mailbags } from '../../farShore/props';
import { cloud, sky } from '../distance';
import { bevel, floor, FLOOR_TOP } from '../rooms';
import { cask, daises, stand } from './parts';

const { gold, red, sand, slate, snow, water, wood } = RAMPS;
const HORIZON = 58;
const SEA = ['#5aa8dc', '#4498d4', '#3788c8', '#3078bc', '#2c6cb0'];
const RAIL_TOP = 78;

function sea(canvas: Canvas): void {
  canvas.shade((x, y) => {
    if (y < HORIZON) return undefined;
    const swell = noise(x / (3 + (y - HORIZON) / 4), y * 1.3, 9);
    if (swell > 0.88) return water[4 + (y & 1)];
    return tone(SEA, (y - HORIZON) / 9 + (noise(x / 26, y / 1.6, 4) - 0.5) * 1.2);
  });
}

function railing(canvas: Canvas): void {
  canvas.rect(0, 89, 480, 1, snow[4]).rect(0, 90, 480, 1, snow[1]);
  for (let x = 10; x < 480; x += 32) cylinder(canvas, [x, RAIL_TOP, 4, FLOOR_TOP - RAIL_TOP], snow);
  bevel(canvas, -2, RAIL_TOP - 3, 484, 6, wood);
  bevel(canvas, -2, FLOOR_TOP - 5, 484, 7, snow);
}

function lifebuoy(): Canvas {
  return new Canvas(28, 28)
    .ellipse(14, 14, 12.5, 12.5, (x, y) => {
      const [across, down] = [x - 13.5, y - 13.5];
      const far = Math.hypot(across, down);
      if (far < 6.5) return undefined;
      const paint = Math.abs(Math.abs(across) - Math.abs(down)) < far * 0.5 ? red : snow;
      return paint[(far - 9.5) * (across + down) > 14 ? 2 : paint === red ? 3 : 4];
    })
    .outline(red[0]);
}

function funnel(): Canvas {
  const picture = new Canvas(50, 112);
  cylinder(picture, [5, 14, 40, 92], gold);
  cylinder(picture, [3, 1, 44, 16], TAR);
  cylinder(picture, [5, 30, 40, 12], red);
  for (const y of [28, 42]) cylinder(picture, [4, y, 42, 2], snow);
  cylinder(picture, [1, 103, 48, 8], snow);
  return picture.outline(TAR[0]);
}

function bunting(canvas: Canvas): void {
  const height = (x: number): number =>
    Math.round(16 - x * 0.035 + Math.sin(((x - 50) / 430) * Math.PI) * 14);
  for (let x = 50; x < 480; x++) canvas.pixel(x, height(x), TAR[2]);
  for (let x = 62, rank = 0; x < 476; x += 18, rank++) {
    const cloth = [red, gold, snow, slate][rank % 4];
    canvas.stamp(
      grid('4444443 4333332 .43332. .43332. ..432.. ..432.. ...2...', {}, cloth),
      x,
      height(x + 3) + 1,
    );
  }
}

function ferry(): Canvas {
  const canvas = sky(['#4e9ee4', '#66b4ec', '#84c8f0', '#a6dcf4', '#ccecf2', '#f4f4dc'], 10);
  cloud(canvas, 250, 56, 0.9, ['#fffdf0', '#dceaf4']);
  cloud(canvas, 110, 54, 0.6, ['#fffdf0', '#dceaf4']);
  cloud(canvas, 400, 44, 0.5);
  sea(canvas);
  for (const [x, y] of [
    [212, 44],
    [228, 50],
  ] as const)
    canvas.stamp(grid('.ww...ww. w..w.w..w ....w....', { w: WHITE }), x, y);
  floor(canvas, 18, 80, true, ({ column, row, onJoint }) =>
    onJoint ? '#8c6848' : tone(['#d0ac78', '#d8b884', '#c8a470'], hash(column, row) * 3),
  );
  railing(canvas);
  canvas.stamp(lifebuoy(), 222, RAIL_TOP - 2);
  bunting(canvas);
  stand(canvas, funnel(), 30, 122);
  stand(canvas, mailbags(), 172, 114);
  stand(canvas, mailbags(), 188, 117);
  // Hatch covers, each rimmed with a rope.
  daises(canvas, wood, (out, turn, x, y) => {
    if (out > 0.86) return sand[(turn * 60 + out * 4) % 1 < 0.3 ? 2 : 4];
    if (out > 0.8) return wood[1];
    return (x + 200) % 8 < 3 && (y + 200) % 4 < 2 ? wood[2] : wood[4];
  });
  stand(canvas, cask(13), 464, 148);
  return stand(canvas, cask(16), 6, 216);
}

export const pictures: Pictures = { 'backdrops/ferry': ferry };
