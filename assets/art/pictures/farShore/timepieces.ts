// The inside of the Great Clock, and what washes up in the Lost Hours.
import { Canvas, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { INK, RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import { arch } from './fittings';
import { beam, courses, cylinder, turned } from './masonry';
import { COPPER, IRON, OAK, PAPER } from './ramps';

const { gold, amber, wood, sand, water, stone } = RAMPS;

/** A spoked wheel. It calls `put` with a tone for each of its pixels. */
function wheel(radius: number, put: (across: number, down: number, light: number) => void): void {
  const teeth = Math.max(6, Math.round(radius / 1.6));
  const isMetal = (across: number, down: number): boolean => {
    const [far, turn] = [Math.hypot(across + 0.5, down + 0.5), Math.atan2(down + 0.5, across + 0.5)];
    if (far > radius - (Math.sin(turn * teeth) > 0 ? 0 : Math.min(4, radius / 3)) || far < 1.2) return false;
    return far > radius * 0.78 - 4 || far < radius * 0.25 || Math.abs(Math.sin(turn * 3)) * far < 6;
  };
  for (let down = -radius; down < radius; down++)
    for (let across = -radius; across < radius; across++)
      if (isMetal(across, down))
        put(across, down, !isMetal(across - 1, down - 1) ? 4 : isMetal(across + 1, down + 1) ? 3 : 2);
}

function cog(radius: number, ramp: Ramp): Canvas {
  const picture = new Canvas(radius * 2 + 2, radius * 2 + 2);
  wheel(radius, (across, down, light) =>
    picture.pixel(radius + 1 + across, radius + 1 + down, tone(ramp, light)),
  );
  return picture.outline(ramp[0]);
}

const DEPTHS = [
  [20, 30, 34, ['#1c1830', '#221e38', '#2a2642']],
  [96, 100, 38, ['#1c1830', '#221e38', '#2a2642']],
  [84, 36, 30, ['#2c2030', '#40302e', '#584234']],
  [30, 92, 24, ['#202838', '#283844', '#365058']],
  [124, 64, 17, ['#342028', '#4c2c2c', '#683c34']],
  [62, 120, 14, ['#2c2030', '#40302e', '#584234']],
] as const;

/** Wheels far below the floor, kept dim so that they never pass for a way. */
function works(): Canvas {
  const picture = new Canvas(128, 128).rect(0, 0, 128, 128, '#141024');
  for (const [x, y, radius, tones] of DEPTHS)
    wheel(radius, (across, down, light) =>
      picture.pixel((x + across) & 127, (y + down) & 127, tone(tones, light - 2)),
    );
  return picture;
}

/** The same, under the girder that carries a floor. */
function worksBrink(): Canvas {
  const picture = works();
  for (let y = 0; y < picture.height; y += 16) {
    beam(picture, [0, y, 128, 7], IRON, 2)
      .rect(0, y, 128, 1, amber[4])
      .rect(0, y + 7, 128, 3, '#0c0818', 0.6);
    for (let x = 3; x < 128; x += 8) picture.pixel(x, y + 3, IRON[4]).pixel(x, y + 4, IRON[0]);
  }
  return picture;
}

function scrap(): Canvas {
  const picture = new Canvas(16, 16).stamp(cog(4, IRON), 6, 0).stamp(cog(3, COPPER), 8, 8);
  return picture.stamp(cog(4, amber), 0, 5);
}

/** Hour marks and two hands, whose turns are in hours. */
function dial(picture: Canvas, x: number, y: number, radius: number, hands: readonly [number, number]): void {
  const ray = (hour: number, from: number, to: number, width: number): void => {
    const [across, down] = [Math.sin((hour * Math.PI) / 6), -Math.cos((hour * Math.PI) / 6)];
    for (let far = from * radius; far < to * radius; far += 0.5)
      picture.ellipse(x + across * far, y + down * far, width, width, IRON[0]);
  };
  for (let hour = 0; hour < 12; hour++) ray(hour, 0.76, 0.92, radius > 20 ? 1.3 : 0.6);
  ray(hands[0], 0, 0.48, radius > 20 ? 2 : 0.9);
  ray(hands[1], 0, 0.7, radius > 20 ? 1.3 : 0.7);
}

/** Seen from behind, so its hands are mirrored, with the sunset in its glass and a window at its foot. */
function greatDial(): Canvas {
  const picture = new Canvas(100, 98);
  const masonry = courses(12, 6);
  arch(picture, 50, 1, 48, 97, (x, y) => tone(stone, masonry(x, y) - Number(x > 88)));
  picture
    .ellipse(50, 47, 42, 42, INK)
    .ellipse(50, 47, 41, 41, (x, y) => amber[x + y < 85 ? 5 : x + y < 115 ? 4 : 2]);
  picture.ellipse(50, 47, 38, 38, amber[0]).ellipse(50, 47, 37, 37, (x, y) => {
    const [far, turn] = [Math.hypot(x - 49.5, y - 46.5), Math.atan2(y - 46.5, x - 49.5)];
    const isLead = Math.abs(far - 25) < 0.6 || (far < 25 && Math.abs(Math.sin(turn * 6)) * far < 2.4);
    return isLead
      ? gold[2]
      : tone(['#fffbd6', '#fff0b0', '#ffe08c', '#ffc880', '#f8ac84'], (y - 8 + (x & 1)) / 15);
  });
  dial(picture, 50, 47, 37, [5, 0.2]);
  picture.stamp(cog(6, amber), 43, 40);
  arch(picture, 50, 72, 10, 94, OAK[1]);
  arch(picture, 50, 74, 8, 92, (x, y) => (x === 50 || y === 83 ? OAK[3] : water[y < 83 ? 4 : 3]));
  return beam(picture, [2, 92, 96, 5], stone).outline(INK);
}

function bell(): Canvas {
  const picture = new Canvas(38, 48);
  for (const x of [1, 33]) beam(picture, [x, 5, 4, 42], OAK);
  picture.rect(17, 36, 4, 6, IRON[2]);
  turned(picture, 19, 9, 27, amber, (down) => Math.min(7.5, 4 + down * 24) + down ** 3 * 6);
  cylinder(picture, [6, 34, 26, 3], gold);
  cylinder(picture, [11, 17, 16, 1], COPPER);
  return beam(picture, [1, 3, 36, 6], OAK, 4)
    .rect(15, 3, 2, 7, IRON[3])
    .rect(21, 3, 2, 7, IRON[3])
    .outline(INK);
}

function winch(): Canvas {
  const picture = new Canvas(36, 34);
  for (const x of [3, 27]) beam(picture, [x, 10, 4, 19], IRON);
  for (let x = 7; x < 27; x++)
    for (let y = 0; y < 13; y++)
      picture.pixel(x, 9 + y, tone(sand, 4.4 - Math.abs(y - 4) / 3 - Number(x % 3 === 0)));
  beam(picture, [1, 27, 34, 6], OAK).outline(INK).stamp(cog(10, gold), 14, 5);
  return picture.rect(24, 14, 2, 5, INK);
}

function hourglass(): Canvas {
  const picture = new Canvas(22, 38).shade((x, y) => {
    const out = Math.abs(x - 10.5);
    if (y < 5 || y > 32 || out > Math.min(6, 0.8 + Math.abs(y - 18.5) * 0.75)) return undefined;
    const isSand = y > 26 + out * 0.5 || (y > 11 && y < 19) || (y > 18 && x === 10);
    return isSand ? gold[x < 11 ? 4 : 3] : x === 7 ? water[5] : '#b4e0f0';
  });
  for (const x of [2, 18]) beam(picture, [x, 4, 2, 30], wood);
  for (const y of [1, 33]) beam(picture, [1, y, 20, 4], wood);
  return picture.outline(INK);
}

/** A giant's, half sunk. */
function pocketWatch(): Canvas {
  const picture = new Canvas(38, 38).ellipse(29, 6, 5, 5, (x, y) =>
    Math.hypot(x - 28.5, y - 5.5) > 2.6 ? gold[3] : undefined,
  );
  picture
    .ellipse(26, 11, 3.5, 3.5, gold[2])
    .ellipse(18, 25, 16, 16, (x, y) => gold[x + y < 34 ? 4 : x < 27 ? 3 : 2]);
  picture.ellipse(18, 25, 13.5, 13.5, gold[1]).ellipse(18, 25, 12.5, 12.5, PAPER[4]);
  dial(picture, 18, 25, 12.5, [10.5, 2.5]);
  picture.outline(INK);
  return picture
    .ellipse(12, 38, 12, 6, sand[3])
    .ellipse(27, 38, 11, 4, sand[3])
    .ellipse(11, 38, 9, 4, sand[4]);
}

export const pictures: Pictures = {
  'tiles/works': works,
  'tiles/works-brink': worksBrink,
  'tiles/scrap': scrap,
  'objects/great-dial': greatDial,
  'objects/bell': bell,
  'objects/winch': winch,
  'objects/hourglass': hourglass,
  'objects/pocket-watch': pocketWatch,
};
