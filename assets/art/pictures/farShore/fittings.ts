// What is set into the Far Shore's walls, or hung on them.
import { Canvas, grid } from '../../../../src/renderer/paint/Canvas';
import { INK, RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { pane } from '../world/building';
import { beam, cylinder, fill, shadow, type Box } from './masonry';

const { water, gold, cream, snow, stone } = RAMPS;

/** Glass of 10 px round a point, in a frame. */
export function framedWindow(picture: Canvas, x: number, y: number, frame: Ramp): Canvas {
  picture.rect(x - 7, y - 7, 14, 14, frame[3]).rect(x - 7, y - 7, 14, 1, frame[4]);
  pane(picture, x - 5, y - 5);
  return beam(picture, [x - 8, y + 6, 16, 3], frame);
}

export function shutteredWindow(picture: Canvas, x: number, y: number, paint: Ramp): Canvas {
  pane(picture, x - 5, y - 5);
  for (const left of [x - 11, x + 6]) {
    picture.rect(left, y - 6, 5, 13, paint[1]);
    fill(
      picture,
      [left + Number(left < x), y - 6, 4, 12],
      (across, down) => paint[down === 0 || across === 0 ? 4 : down % 2 ? 3 : 2],
    );
  }
  return picture.rect(x - 7, y + 6, 14, 1, cream[5]).rect(x - 7, y + 7, 14, 1, cream[1]);
}

export function roundWindow(picture: Canvas, x: number, y: number, frame: Ramp): Canvas {
  picture.ellipse(x, y, 7, 7, frame[1]).ellipse(x, y, 6, 6, frame[4]).ellipse(x, y, 5, 5, frame[0]);
  return picture.ellipse(
    x,
    y,
    4,
    4,
    (across, down) => water[across + down === x + y - 3 ? 4 : down > y ? 3 : 2],
  );
}

export function arch(
  picture: Canvas,
  middle: number,
  top: number,
  half: number,
  foot: number,
  paint: Parameters<Canvas['ellipse']>[4],
): Canvas {
  return fill(picture, [middle - half, top, half * 2, foot - top], (x, y) => {
    if (y < half && Math.hypot(x + 0.5 - half, y + 0.5 - half) > half) return undefined;
    return typeof paint === 'function' ? paint(middle - half + x, top + y) : paint;
  });
}

/** A painted door as large as the game's own, whose sill is at `foot`. */
export function paintedDoor(
  picture: Canvas,
  middle: number,
  foot: number,
  paint: Ramp,
  surround: Ramp,
): Canvas {
  arch(picture, middle, foot - 25, 10, foot, surround[2]);
  arch(picture, middle, foot - 24, 9, foot, surround[4]);
  arch(picture, middle, foot - 22, 7, foot, paint[0]);
  arch(picture, middle, foot - 21, 6, foot - 1, (_, y) => paint[y < foot - 18 ? 2 : 3]);
  for (const x of [middle - 5, middle + 1])
    for (const y of [foot - 16, foot - 8])
      picture
        .rect(x, y, 4, 6, paint[1])
        .rect(x + 1, y + 1, 3, 5, paint[4])
        .rect(x + 1, y + 1, 2, 4, paint[3]);
  picture.rect(middle + 3, foot - 10, 2, 2, gold[4]);
  return picture.rect(middle - 9, foot - 1, 18, 2, stone[4]).rect(middle - 9, foot + 1, 18, 1, stone[2]);
}

export function awning(picture: Canvas, [left, top, width, height]: Box, stripe: Ramp): Canvas {
  shadow(picture, [left, top + height - 1, width, 3]);
  return fill(picture, [left, top, width, height + 1], (x, y) => {
    const hem = x % 4 === 0 || x % 4 === 3 ? height - 1 : height;
    if (y >= hem) return y === hem ? INK : undefined;
    return ((x >> 2) & 1 ? cream : stripe)[y === 0 ? 1 : y < height - 3 ? 4 : 3];
  });
}

export function chimney(picture: Canvas, [x, y, width, height]: Box, ramp: Ramp): Canvas {
  shadow(picture, [x + width, y + 3, 3, height - 2]);
  picture.rect(x - 1, y, width + 2, height + 1, ramp[0]);
  fill(picture, [x, y, width, height], (across, down) => ramp[down % 3 === 2 || across > width - 3 ? 2 : 3]);
  return beam(picture, [x - 1, y, width + 2, 4], ramp, 4).rect(x + 1, y + 1, width - 2, 1, ramp[0]);
}

export function pipe(picture: Canvas, x: number, top: number, foot: number, ramp: Ramp): Canvas {
  picture.rect(x - 1, top, 5, foot - top, ramp[0]);
  cylinder(picture, [x, top, 3, foot - top], ramp);
  for (let y = top + 5; y < foot - 2; y += 9) picture.rect(x - 1, y, 5, 1, ramp[4]);
  return picture;
}

/** A gym's sign. */
export function medallion(picture: Canvas, x: number, y: number, emblem: Canvas): Canvas {
  picture.ellipse(x, y, 11, 11, gold[0]).ellipse(x, y, 10, 10, gold[3]).ellipse(x, y, 8.5, 8.5, cream[5]);
  return picture.stamp(emblem, x - (emblem.width >> 1), y - (emblem.height >> 1));
}

/** The hands stand at five to six: Wednesday evening. */
export function clockFace(
  picture: Canvas,
  x: number,
  y: number,
  radius: number,
  rim: Ramp = gold,
  time = 5 + 11 / 12,
): Canvas {
  const inner = radius - Math.max(2, radius * 0.17);
  picture.ellipse(x, y, radius, radius, rim[0]);
  picture.ellipse(x, y, radius - 1, radius - 1, (across, down) => rim[across + down < x + y ? 4 : 2]);
  if (radius > 12) picture.ellipse(x, y, inner + 1, inner + 1, rim[1]);
  picture.ellipse(x, y, inner, inner, cream[3]).ellipse(x + 0.5, y + 0.5, inner - 0.8, inner - 0.8, cream[4]);
  const ray = (hour: number, from: number, to: number, thick: number): void => {
    const [across, down] = [Math.sin((hour * Math.PI) / 6), -Math.cos((hour * Math.PI) / 6)];
    for (let far = from; far <= to; far += 0.5)
      picture.rect(x + across * far - (thick - 1) / 2, y + down * far - (thick - 1) / 2, thick, thick, INK);
  };
  const thick = radius > 12 ? 2 : 1;
  for (let hour = 0; hour < 12 && radius > 8; hour += radius > 12 ? 1 : 3)
    ray(hour, inner * 0.78, inner * 0.86, hour % 3 ? 1 : thick);
  ray((time % 1) * 12, 0, inner * 0.72, thick);
  ray(Math.round(time), 0, inner * 0.45, thick);
  return radius > 12 ? picture.ellipse(x, y, 2, 2, rim[2]) : picture;
}

export function umbrella(ramp: Ramp): Canvas {
  return grid(
    '......1...... ....44w32.... ..444www322.. .4444www3322. 44443www33222 4.33.w.w.22.2',
    { w: snow[4] },
    ramp,
  );
}

export function flowerPot(petals: Ramp): Canvas {
  const letters = { g: RAMPS.leaf[3], G: RAMPS.leaf[1], t: '#d88850', T: '#8c4434' };
  return new Canvas(9, 11)
    .stamp(grid('.4.5.4. 4343434 .3g3g3. .gGgGg. ttttttT .tttTT. .tttTT. .ttTTT.', letters, petals), 1, 2)
    .outline(INK);
}
