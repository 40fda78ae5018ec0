import { Canvas, grid, type Pictures } from '../../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../../src/renderer/paint/noise';
import { INK, RAMPS, tone, type Ramp } from '../../../../../src/renderer/paint/palette';
import { clockFace } from '../../farShore/fittings';
import { beam, fill, turned, wall, type Box } from '../../farShore/masonry';
import { BOTTLE_GREEN, COPPER, OAK, VERDIGRIS, WINE } from '../../farShore/ramps';
import { oneOf } from '../../world/corners';
import { blankBackdrop } from '../distance';
import { bevel, floor, outdoors, ROOM_SHADOW } from '../rooms';
import { glow } from '../scenery';
import { daises, stand } from './parts';

const { gold, wood, snow, slate, cream, coal } = RAMPS;
const PAINTINGS: readonly Box[] = [
  [8, 14, 46, 32],
  [14, 50, 30, 22],
  [62, 26, 28, 40],
  [98, 12, 52, 34],
  [110, 50, 34, 22],
  [318, 14, 48, 32],
  [374, 20, 26, 36],
  [408, 12, 38, 26],
  [414, 44, 26, 28],
  [448, 26, 28, 38],
];

/** A portrait's coat and hair. */
const SITTERS = [
  [slate, snow],
  [gold, wood],
  [WINE, COPPER],
  [snow, gold],
] as const;

function painting(canvas: Canvas, [x, y, width, height]: Box, country: Canvas): void {
  canvas.rect(x + 2, y + 2, width, height, ROOM_SHADOW, 0.4);
  bevel(canvas, x, y, width, height, gold, 2);
  if (width > height)
    fill(canvas, [x + 4, y + 4, width - 8, height - 8], (across, down) =>
      country.colourAt((90 + x + across) % 440, 70 - height + down),
    );
  else {
    const [coat, hair] = oneOf(SITTERS, hash(x, y, 2));
    const [middle, chin] = [x + width / 2, y + height / 2 + 2];
    fill(canvas, [x + 4, y + 4, width - 8, height - 8], (across, down) =>
      Math.hypot(across + 4.5 - width / 2, down - height / 2 - 9) < 10 ? coat[2] : BOTTLE_GREEN[1],
    );
    canvas
      .ellipse(middle, chin - 7, 6, 5, hair[2])
      .ellipse(middle, chin - 5, 4, 5, cream[3])
      .rect(middle - 4, chin, 8, 2, snow[4]);
    canvas.pixel(middle - 2, chin - 6, INK).pixel(middle + 1, chin - 6, INK);
  }
  canvas
    .rect(x + width - 9, y + height - 5, 7, 6, cream[5])
    .rect(x + width - 7, y + height - 3, 3, 2, coal[3]);
}

function vase(height: number, ramp: Ramp): Canvas {
  const half = Math.round(height * 0.3);
  const picture = turned(new Canvas(half * 2 + 4, height + 2), half + 2, 1, height, ramp, (down) =>
    down < 0.28
      ? half * (0.7 - down * 1.2)
      : half * (0.45 + 0.55 * Math.sin(((down - 0.28) / 0.72) ** 0.7 * Math.PI)),
  );
  picture.shade((x, y) =>
    picture.opacityAt(x, y) && Math.abs(y - height * 0.58 - Math.abs((x % 6) - 3)) < 1.2
      ? slate[2]
      : undefined,
  );
  return picture.outline(INK);
}

function rostrum(canvas: Canvas): void {
  canvas.rect(186, 0, 118, 102, BOTTLE_GREEN[0]);
  wall(
    canvas,
    [187, 0, 116, 102],
    BOTTLE_GREEN,
    (x, y) => ([1, 2, 3, 3, 2, 2][(x >> 1) % 6] ?? 2) - Number(y < 20),
  );
  fill(canvas, [184, 0, 122, 18], (x, y) => {
    const hem = 7 + Math.sin(((x % 30.5) / 30.5) * Math.PI) * 8;
    return y > hem + 2 ? undefined : y > hem ? gold[x % 2 ? 3 : 2] : BOTTLE_GREEN[(hem - y) % 4 < 2 ? 4 : 3];
  });
  glow(canvas, [245, 60, 54, 46], gold[4]);
  clockFace(canvas, 245, 34, 13);
  bevel(canvas, 204, 101, 82, 10, OAK, 4);
  bevel(canvas, 220, 68, 50, 35, wood);
  for (const x of [225, 247]) bevel(canvas, x, 75, 18, 23, wood, 2);
  bevel(canvas, 215, 64, 60, 7, wood, 4);
  const gavel = grid(
    '4444443.............. 3333332.............. ggggggg.............. 43333324444444444443. 33333222222222222222. ggggggg.............. 3332221..............',
    { g: gold[3] },
    wood,
  );
  canvas.stamp(new Canvas(23, 9).stamp(gavel, 1, 1).outline(OAK[0]), 234, 56);
}

function auctionRoom(): Canvas {
  const canvas = blankBackdrop().shade((x, y) =>
    Math.abs((x % 16) - 7.5) + Math.abs(((y + (x & 16) / 2) % 16) - 7.5) < 3.5 ? WINE[3] : WINE[2],
  );
  const country = outdoors();
  for (const box of PAINTINGS) painting(canvas, box, country);
  for (let x = 0; x < 480; x += 30) bevel(canvas, x, 81, 31, 23, OAK);
  beam(beam(canvas, [0, 78, 480, 4], OAK, 4), [0, 0, 480, 6], OAK);
  floor(canvas, 16, 44, true, ({ column, row, onJoint }) =>
    onJoint ? '#74482f' : tone(['#a87448', '#9c6a44', '#b07c4c'], hash(column, row) * 3),
  );
  rostrum(canvas);
  daises(canvas, gold, (out, turn) =>
    out > 0.86
      ? WINE[2]
      : out > 0.7
        ? Math.floor(turn * 48) % 2
          ? gold[3]
          : WINE[3]
        : out > 0.64
          ? WINE[2]
          : cream[out > 0.3 && out < 0.36 ? 2 : 3],
  );
  for (const [x, foot, height, ramp] of [
    [190, 114, 30, snow],
    [298, 108, 20, COPPER],
    [462, 146, 46, snow],
    [442, 112, 22, VERDIGRIS],
    [10, 160, 44, VERDIGRIS],
  ] as const)
    stand(canvas, vase(height, ramp), x, foot);
  return canvas;
}

export const pictures: Pictures = { 'backdrops/auction-room': auctionRoom };
