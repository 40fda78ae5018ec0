import { grid, type Canvas, type Pictures } from '../../../../../src/renderer/paint/Canvas';
import { hash, noise } from '../../../../../src/renderer/paint/noise';
import { RAMPS, type Ramp } from '../../../../../src/renderer/paint/palette';
import { timberHouse } from '../../farShore/marketTown';
import { OAK, WINE } from '../../farShore/ramps';
import { appleCrate } from '../../farShore/structures';
import { cloud, sky } from '../distance';
import { grassTrim, ground, mounds, strew, tufts } from '../ground';
import { hedgerow, leaves, sunbeam, trunk } from '../scenery';
import { distant, stand } from './parts';

const { autumn, cream, gold, red, sand, wood } = RAMPS;
const TURF: Ramp = ['#384030', '#5c7038', '#7c9444', '#9cb050', '#b8c460', '#dcdc84'];
const RUSSET: Ramp = ['#8c5c50', '#9c6450', '#b87c50', '#d49c58', '#e8bc6c', '#f4d88c'];
const OLIVE: Ramp = ['#5c7050', '#607850', '#789058', '#98a860', '#b8c070', '#d8d88c'];
const APPLE = '..0... .4430. 454332 443332 .3322. ..11..';

function appleTree(canvas: Canvas, x: number, radius: number, ramp: Ramp): void {
  const y = 93 - radius;
  canvas.rect(x - 2, y, 5, 107 - y, '#6c5044').rect(x - 2, y, 2, 107 - y, '#94745c');
  leaves(canvas, [x, y, radius * 1.2, radius], ramp, 6);
  for (let rank = 0; rank < 9; rank++) {
    const [turn, far] = [rank * 2.4 + x, Math.sqrt((rank + 0.5) / 9) * radius * 0.85];
    canvas.stamp(
      grid('43 32', {}, red),
      Math.round(x + Math.cos(turn) * far * 1.15),
      Math.round(y + Math.sin(turn) * far),
    );
  }
}

function orchard(): Canvas {
  const canvas = sky(['#78acd8', '#94c0dc', '#b4d4dc', '#d8e0d0', '#f4e4bc', '#fcdca4'], 13);
  cloud(canvas, 226, 24, 0.7, ['#fff8e8', '#f0d8c8']);
  cloud(canvas, 330, 36, 0.5, ['#fff8e8', '#f0d8c8']);
  canvas.shade((x, y) => (y > 56 + Math.sin(x / 53) * 7 ? '#c4c0ac' : undefined));
  canvas.shade((x, y) => {
    const down = y - 66 - Math.sin(x / 61 + 1) * 6;
    if (down < 0) return undefined;
    const field = Math.floor((x + down * 4) / 58) + Math.floor(down / 9) * 7;
    return down % 9 < 1 ? '#9ca478' : ['#c8c480', '#dcc484', '#b4bc7c'][field % 3];
  });
  for (const [x, top, roofing] of [
    [222, 44, WINE],
    [272, 48, RAMPS.slate],
    [246, 50, RAMPS.fur],
  ] as const)
    canvas.stamp(distant(timberHouse(OAK, cream, roofing, red), 3, '#e8d8b8', 0.4), x, top);
  hedgerow(canvas, 98, OLIVE);
  ground(canvas, 101, ['#8c9c58', '#d0d078', '#c0c868', '#acbc58', '#9cb050', '#8ca44c', '#7c9444']);
  [14, 62, 110, 156, 200, 316, 366, 414].forEach((x, rank) =>
    appleTree(canvas, x, 16 + hash(x, 1) * 4, rank % 3 === 1 ? OLIVE : RUSSET),
  );
  for (const y of [97, 102]) canvas.rect(216, y, 86, 2, wood[4]).rect(216, y + 2, 86, 1, wood[2]);
  for (let x = 218; x < 302; x += 16) canvas.rect(x, 93, 3, 15, wood[2]).rect(x, 93, 2, 15, wood[4]);
  tufts(canvas, 90, TURF);
  strew(240, 112, 3, (x, y, rank) => {
    if (noise(x / 44, y / 14, 6) > 0.52)
      canvas.stamp(
        grid(y < 145 ? '44. .32' : '.443. 44332 .221.', {}, [autumn, red, autumn, gold][rank % 4]),
        x,
        y,
      );
  });
  sunbeam(canvas, 150, 26, 0.6, 150, gold[5]);
  mounds(canvas, { top: TURF, side: wood, worn: sand, trim: grassTrim(TURF) });
  trunk(canvas, 468, 136, 7, 66);
  leaves(canvas, [470, 22, 56, 42], autumn, 10);
  for (const [x, y] of [
    [428, 36],
    [446, 52],
    [462, 34],
    [472, 56],
    [440, 18],
    [250, 150],
    [262, 156],
    [236, 192],
    [20, 150],
  ] as const)
    canvas.stamp(grid(APPLE, {}, red), x, y);
  stand(canvas, appleCrate(), 446, 146);
  stand(canvas, appleCrate(), 226, 122);
  return leaves(canvas, [0, 212, 26, 22], autumn, 7);
}

export const pictures: Pictures = { 'backdrops/orchard': orchard };
