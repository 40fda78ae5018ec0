// The ferry as its passengers see it: a deck to walk on, and its funnel.
import { Canvas, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { INK, RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import { arch } from './fittings';
import { beam, cylinder, roundness, turned } from './masonry';
import { IRON, TAR } from './ramps';

const { red, snow, wood, gold, slate, water, sand } = RAMPS;

const [STERN, BOW, KEEL] = [36, 490, 136];
const FREEBOARD = 26;

/** Half the deck's width at that point of its length. */
function halfBeam(x: number): number {
  if (x <= STERN || x >= BOW) return 0;
  if (x < 96) return Math.round(66 * (1 - ((96 - x) / 60) ** 2.6) ** (1 / 2.6));
  return Math.round(66 * (1 - (Math.max(0, x - 330) / 160) ** 2));
}

function plank(x: number, y: number): string {
  const course = Math.floor(y / 6);
  const along = x + Math.floor(hash(course, 1) * 56);
  if (y % 6 === 5 || along % 56 === 0) return '#b88c58';
  return hash(Math.floor(along / 56), course) > 0.6 ? sand[3] : '#dab67a';
}

function hull(): Canvas {
  const isDeck = (x: number, y: number): boolean => Math.abs(y + 0.5 - KEEL) < halfBeam(x);
  const isInboard = (x: number, y: number): boolean =>
    isDeck(x - 4, y) && isDeck(x + 4, y) && isDeck(x, y - 3) && isDeck(x, y + 3);
  return new Canvas(496, 256).shade((x, y) => {
    const half = halfBeam(x);
    const [aft, below] = [KEEL - half - y, y - KEEL - half];
    if (half === 0 || aft > 8 || below >= FREEBOARD) return undefined;
    if (aft > 0) return aft > 5 ? wood[aft === 8 ? 4 : 3] : snow[x % 16 === 0 ? 1 : aft > 4 ? 2 : 3];
    if (isInboard(x, y)) return isInboard(x - 2, y - 3) ? plank(x, y) : sand[2];
    if (below < 0) return wood[below === -1 || aft === 0 ? 2 : 3];
    if (below < 7) return snow[below === 0 ? 2 : x % 16 === 0 ? 2 : 4];
    if (below < 9) return gold[below === 7 ? 3 : 2];
    return below > 20 ? red[below === 21 ? 3 : 2] : slate[below % 4 === 0 || x < 60 ? 1 : 2];
  });
}

function paddleBox(picture: Canvas, middle: number): void {
  const foot = 226;
  picture.rect(middle - 33, foot, 66, 9, TAR[1]);
  for (let x = middle - 31; x < middle + 31; x += 7) beam(picture, [x, foot, 4, 9], red);
  arch(picture, middle, foot - 38, 38, foot + 1, INK);
  arch(picture, middle, foot - 37, 37, foot, (x, y) => {
    const far = Math.hypot(x + 0.5 - middle, y - foot);
    if (far > 31) return red[far > 35 && x < middle ? 4 : far < 32.5 ? 2 : 3];
    if (far < 10) return gold[far > 8 ? 2 : x < middle ? 4 : 3];
    const isSlot = far > 13 && far < 28 && Math.sin(Math.atan2(foot - y, x + 0.5 - middle) * 17) > 0.35;
    return isSlot ? slate[1] : snow[x < middle ? 4 : 3];
  });
  beam(picture, [middle - 41, foot - 1, 82, 4], wood);
}

function deck(): Canvas {
  const picture = hull();
  for (let x = 72; x < 470; x += 32) {
    const y = KEEL + halfBeam(x) + 15;
    picture
      .ellipse(x, y, 4, 4, gold[3])
      .ellipse(x, y, 2.6, 2.6, water[3])
      .pixel(x - 1, y - 1, water[5]);
  }
  for (const x of [120, 152, 344]) {
    const y = KEEL + halfBeam(x) + 2;
    picture.ellipse(x, y, 7, 7, INK).ellipse(x, y, 6, 6, (left, top) => {
      const [across, down] = [left + 0.5 - x, top + 0.5 - y];
      if (Math.hypot(across, down) < 3) return slate[0];
      return Math.abs(across) < 2 || Math.abs(down) < 2 ? red[3] : snow[5];
    });
  }
  paddleBox(picture, 248);
  picture.outline(INK);
  const wake = new Canvas(picture.width, picture.height).shade((x, y) => {
    const below = y - KEEL - halfBeam(x) - FREEBOARD;
    const swell = 3 + Math.sin(x / 5) * 1.5 + (x < 290 ? (290 - x) / 36 : Math.max(0, x - 400) / 16);
    if (x >= BOW || y < 100 || below < (x > STERN ? 0 : -60) || below > swell + 3) return undefined;
    if (x > STERN && below < 3) return water[5];
    return hash((x + y * 3) >> 3, y >> 1, 7) > (x > STERN ? 0.4 : 1 - x / 60)
      ? water[y & 1 ? 4 : 5]
      : undefined;
  });
  for (let x = 208; x < 290; x += 7) picture.ellipse(x, 237 + (x % 3), 5, 3, water[5]);
  return wake.stamp(picture, 0, 0);
}

function funnel(): Canvas {
  const picture = new Canvas(34, 70);
  const band = (top: number, height: number, ramp: Ramp): void => {
    for (let x = 0; x < 22; x++) {
      const across = (x + 0.5) / 11 - 1;
      const sag = Math.round(Math.sqrt(1 - across ** 2) * 4);
      picture.rect(6 + x, top + sag, 1, height, tone(ramp, roundness(across)));
    }
  };
  picture.rect(1, 48, 32, 12, snow[4]).rect(1, 60, 32, 9, snow[2]);
  for (let x = 4; x < 30; x += 4) picture.rect(x, 62, 2, 5, IRON[2]);
  band(5, 48, gold);
  band(5, 9, TAR);
  band(19, 7, red);
  picture.ellipse(17, 6, 11, 4.5, TAR[4]).ellipse(17, 6, 9, 3, TAR[0]);
  cylinder(picture, [29, 30, 2, 24], IRON);
  return turned(picture, 30, 25, 6, gold, () => 2).outline(INK);
}

export const pictures: Pictures = { 'objects/deck': deck, 'objects/funnel': funnel };
