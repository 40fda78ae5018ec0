// What the Far Shore's backdrops have in common.
import { Canvas, grid } from '../../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../../src/renderer/paint/noise';
import { INK, RAMPS, tone, type Colour, type Ramp } from '../../../../../src/renderer/paint/palette';
import { cylinder, roundness } from '../../farShore/masonry';
import { IRON, PAPER } from '../../farShore/ramps';
import { blankBackdrop } from '../distance';
import { PLATFORMS } from '../ground';
import { ROOM_SHADOW } from '../rooms';
import { glow } from '../scenery';

const { gold, red, wood } = RAMPS;

/** Stands a picture by the middle of its foot, with its shadow. */
export function stand(canvas: Canvas, picture: Canvas, x: number, foot: number): Canvas {
  canvas.ellipse(x + 2, foot - 1, picture.width * 0.55, 3, ROOM_SHADOW, 0.25);
  return canvas.stamp(picture, x - (picture.width >> 1), foot - picture.height);
}

/** A picture of the map as it looks from afar: smaller, and the colour of the air. */
export function distant(picture: Canvas, shrink: number, air: Colour, share: number): Canvas {
  const far = new Canvas(Math.floor(picture.width / shrink), Math.floor(picture.height / shrink));
  for (let y = 0; y < far.height; y++) {
    for (let x = 0; x < far.width; x++) {
      const [across, down] = [Math.floor(x * shrink), Math.floor(y * shrink)];
      if (picture.opacityAt(across, down))
        far.pixel(x, y, picture.colourAt(across, down)).pixel(x, y, air, share);
    }
  }
  return far;
}

/** A point of a platform's top: how far out, from 0 to 1, how far round, from 0 to 1, and its pixel. */
type Pattern = (out: number, turn: number, x: number, y: number) => Colour;

/** The two platforms, as a joiner or a smith makes them. */
export function daises(canvas: Canvas, side: Ramp, pattern: Pattern): void {
  for (const { x, y, rx, ry, depth } of PLATFORMS) {
    const dais = blankBackdrop();
    for (let layer = depth; layer > 0; layer--)
      dais.ellipse(x, y + layer, rx, ry, (across) => {
        if (layer === 4 && across % 12 < 2) return side[5];
        return tone(
          side,
          Math.max(1, Math.min(3, roundness((across - x) / rx)) - Number(layer >= depth - 1)),
        );
      });
    dais.ellipse(x, y, rx, ry, side[5]).ellipse(x, y - 1, rx - 1, ry - 1, side[4]);
    dais.ellipse(x, y - 0.5, rx - 5, ry - 2.5, (across, down) => {
      const [right, below] = [(across + 0.5 - x) / (rx - 5), (down + 1 - y) / (ry - 2.5)];
      return pattern(
        Math.hypot(right, below),
        Math.atan2(below, right) / (2 * Math.PI) + 0.5,
        across - x,
        down - y,
      );
    });
    canvas
      .ellipse(x + 4, y + depth + 2, rx + 5, ry + 1, ROOM_SHADOW, 0.28)
      .stamp(dais.outline(side[0]), 0, 0);
  }
}

export function hangingLamp(canvas: Canvas, x: number, y: number, shade: Ramp): void {
  glow(canvas, [x, y + 12, 30, 26], gold[4]);
  const lamp = new Canvas(22, 14).ellipse(11, 9, 3.5, 3.5, gold[5]);
  for (let row = 0; row < 7; row++) cylinder(lamp, [8 - row, 1 + row, 6 + row * 2, 1], shade);
  canvas.rect(x, 0, 1, y + 1, INK).stamp(lamp.outline(shade[0]), x - 11, y);
}

export function envelope(kind: number): Canvas {
  const rows =
    kind % 2
      ? '444444443 424444243 442442443 444rr4443 333333332'
      : '4444444r3 444444443 422224443 422444443 333333332';
  return new Canvas(11, 7)
    .stamp(grid(rows, { r: red[3] }, kind % 3 ? PAPER : RAMPS.sand), 1, 1)
    .outline(PAPER[0]);
}

/** A drift of letters that lies on `foot`. */
export function letterHeap(canvas: Canvas, x: number, foot: number, half: number, height: number): void {
  canvas.ellipse(x + 2, foot, half + 7, 4, ROOM_SHADOW, 0.25);
  for (let up = height; up >= 0; up -= 3) {
    const reach = half * (1 - up / (height + 3));
    for (let across = -reach; across <= reach; across += 7)
      canvas.stamp(
        envelope(Math.floor(hash(across, up, x) * 6)),
        Math.floor(x + across - 7 + hash(up, across) * 4),
        foot - up - 6 + Math.floor(hash(across, up, 4) * 3),
      );
  }
}

/** A cask seen by its end. */
export function cask(radius: number): Canvas {
  const middle = radius + 1;
  const picture = new Canvas(2 * middle, 2 * middle).ellipse(middle, middle, radius, radius, (x, y) => {
    const [across, down] = [x + 0.5 - middle, y + 0.5 - middle];
    const [far, isLit] = [radius - Math.hypot(across, down), across + down < 0];
    if (far < 1.6) return IRON[isLit ? 3 : 1];
    if (far < 3.6) return wood[isLit ? 4 : 2];
    if (Math.hypot(across - 1.5, down - 2) > radius - 4) return wood[1];
    return wood[(x - middle + 60) % 6 === 3 ? 2 : 3];
  });
  return picture
    .stamp(grid('44443 .443. .432. ..32.', {}, gold), middle - 2, Math.round(middle + radius * 0.3))
    .outline(wood[0]);
}

/** A line that runs across, seen from the side. */
export function track(canvas: Canvas, foot: number): void {
  for (let x = -4; x < canvas.width; x += 13)
    canvas.rect(x, foot - 3, 6, 8, wood[1]).rect(x, foot - 3, 5, 7, wood[2]);
  for (const y of [foot - 2, foot + 2])
    canvas.rect(0, y, canvas.width, 1, IRON[5]).rect(0, y + 1, canvas.width, 1, IRON[1]);
}

/** Blocks in staggered courses. `light` gives the tone of the block whose middle is at a point. */
export function blockwork(
  canvas: Canvas,
  ramp: Ramp,
  length: number,
  height: number,
  light: (x: number, y: number) => number,
): Canvas {
  return canvas.shade((x, y) => {
    if (y > 104) return undefined;
    const course = Math.floor(y / height);
    const along = x + (course & 1) * (length >> 1);
    const face =
      light(x - (along % length) + length / 2, (course + 0.5) * height) +
      hash(Math.floor(along / length), course) * 0.6;
    if (y % height === height - 1 || along % length === length - 1) return tone(ramp, face - 1);
    return tone(ramp, y % height === 0 && height > 6 ? face + 1 : face);
  });
}
