// The flat looks of doors and triggers.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { RAMPS, tone } from '../../../../src/renderer/paint/palette';
import { frames, tile } from './corners';

const { wood, stone, coal, red, gold, volt, cream } = RAMPS;

function mat(): Canvas {
  const picture = tile().rect(0, 3, 16, 11, red[1]).rect(1, 4, 14, 9, gold[3]).rect(2, 5, 12, 7, red[2]);
  for (let x = 0; x < 16; x += 2) picture.pixel(x, 2, cream[3]).pixel(x + 1, 14, cream[3]);
  return picture.stamp(grid('44..44 .4444. ..44..', {}, gold), 5, 7);
}

function stairsUp(): Canvas {
  const picture = new Canvas(18, 31).rect(1, 0, 16, 31, wood[0]).rect(2, 1, 14, 6, coal[0]);
  for (let step = 0; step < 6; step++) {
    const light = 2 + step * 0.65;
    picture
      .rect(3, 6 + step * 4, 12, 2, tone(wood, light))
      .rect(3, 8 + step * 4, 12, 2, tone(wood, light - 2));
  }
  for (const x of [0, 14]) {
    picture
      .rect(x, 2, 4, 29, wood[0])
      .rect(x + 1, 3, 2, 27, wood[2])
      .rect(x + 1, 3, 1, 18, wood[4])
      .rect(x + 1, 21, 2, 2, wood[5]);
  }
  return picture;
}

function stairsDown(): Canvas {
  const picture = tile(wood[0]).rect(1, 1, 14, 14, wood[5]).rect(2, 2, 12, 13, coal[0]);
  for (let step = 0; step < 4; step++) picture.rect(3, 4 + step * 3, 10, 2, tone(wood, 1 + step));
  return picture;
}

function caveMouth(): Canvas {
  const picture = new Canvas(24, 24).ellipse(12, 14, 11, 13, (x, y) => {
    const joint = Math.round(Math.atan2(y - 14, x - 11.5) * 9) % 5 === 0;
    return stone[joint ? 1 : x + y < 18 ? 4 : x > 17 ? 2 : 3];
  });
  picture.outline(stone[0]).ellipse(12, 15, 7.5, 10.5, coal[1]).rect(5, 16, 14, 8, coal[1]);
  return picture.ellipse(12, 15, 5.5, 8, coal[0]).rect(5, 22, 14, 2, coal[2]);
}

function ladder(): Canvas {
  const picture = new Canvas(16, 19).ellipse(8, 12, 8, 6.5, stone[1]).ellipse(8, 12.5, 6.8, 5.2, coal[0]);
  const rungs = new Canvas(16, 19);
  for (const y of [3, 7, 11]) rungs.rect(5, y, 6, 1, wood[y > 10 ? 2 : 4]);
  for (const x of [4, 11]) rungs.rect(x, 1, 1, 10, wood[4]).rect(x, 11, 1, 4, wood[2]);
  return picture.stamp(rungs.outline(wood[0]), 0, 0);
}

function pad(moment: number): Canvas {
  const picture = tile().ellipse(8, 9, 8, 7, stone[0]).ellipse(8, 8.5, 7, 5.8, stone[4]);
  return picture.ellipse(8, 8.5, 5.6, 4.4, (x, y) =>
    tone(volt, 1 + ((Math.round(Math.hypot(x - 7.5, (y - 8) * 1.25)) + moment) % 4)),
  );
}

/** The way out of a cave: light that falls in from below. */
function daylight(): Canvas {
  const picture = new Canvas(28, 34);
  for (const reach of [33, 25, 18]) picture.ellipse(14, 34, 4 + reach * 0.25, reach, gold[4], 0.3);
  return picture.ellipse(14, 34, 8, 12, gold[5]).ellipse(14, 34, 6, 7, cream[5]);
}

export const pictures: Pictures = {
  'objects/daylight': daylight,
  'objects/mat': mat,
  'objects/stairs-up': stairsUp,
  'objects/stairs-down': stairsDown,
  'objects/cave-mouth': caveMouth,
  'objects/ladder': ladder,
  'objects/pad': () => frames(4, pad),
  'objects/plate': () =>
    tile()
      .rect(1, 2, 14, 13, stone[0])
      .rect(2, 3, 12, 11, stone[2])
      .rect(2, 3, 12, 9, stone[5])
      .rect(3, 4, 11, 8, stone[4])
      .stamp(grid('..22.. .2332. 234432 .2332. ..22..', {}, gold), 5, 5),
};
