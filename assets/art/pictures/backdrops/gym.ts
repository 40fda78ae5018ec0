import { grid, type Canvas, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';
import { blankBackdrop } from './distance';
import { PLATFORMS, type Platform } from './ground';
import { bevel, byDayAndNight, floor, FLOOR_TOP, outdoors, ROOM_SHADOW } from './rooms';
import { glow, sunbeam } from './scenery';

const { gold, slate, roof, stone, wood, fire } = RAMPS;
const MASONRY: Ramp = ['#2c2848', '#484468', '#5e5a80', '#6e6a90', '#8480a2', '#a4a0b8'];
const CLOTHES = [roof, slate, RAMPS.moss, gold, RAMPS.pink, RAMPS.snow];
const HAIR = [RAMPS.fur[1], RAMPS.coal[1], gold[3], roof[2], RAMPS.fur[3]];
const SKIN = [RAMPS.cream[3], RAMPS.fur[4], RAMPS.fur[5], RAMPS.fur[3]];
const SEATED = '...hhh... ..hhhhh.. ..hsssh.. ..sksks.. ...sss... ..33332.. .3333322. .s33322s. ..33322..';
const CHEERING = 's..hhh..s 3.hhhhh.2 3.hsssh.2 3.sksks.2 .3.sss.2. ..33332.. ..33332.. ..33322.. ..33322..';
const EMBLEM =
  '.....4..... .4...4...4. .4..444..4. .44.444.44. ..4.444.4.. ..4444443.. ...44443... ...33333...';
const BAYS = [0, 120, 240, 360, 480];

function archedWindow(canvas: Canvas, view: Canvas, centre: number): void {
  canvas.shade((x, y) => {
    const out = Math.hypot(x + 0.5 - centre, Math.min(0, y - 24));
    if (out > 20 || y > 50) return undefined;
    if (out > 17 || y > 47) return out > 19 ? MASONRY[0] : MASONRY[5];
    return out > 16 || Math.abs(x + 0.5 - centre) < 1 || y === 26 ? MASONRY[1] : view.colourAt(x, y + 8);
  });
}

function stands(canvas: Canvas): void {
  for (const top of [54, 63, 72]) {
    canvas.rect(0, top + 3, 480, 12, wood[1]).rect(0, top + 3, 480, 1, wood[3]);
    for (let x = top % 2 ? -4 : 0; x < 480; x += 9) {
      const pick = (count: number, seed: number): number => Math.floor(hash(x, top, seed) * count);
      const letters = { h: tone(HAIR, pick(5, 1)), s: tone(SKIN, pick(4, 2)), k: RAMPS.coal[1] };
      if (pick(8, 5) > 0)
        canvas.stamp(grid(pick(4, 3) ? SEATED : CHEERING, letters, CLOTHES[pick(6, 4)]), x, top - pick(2, 6));
    }
  }
  // Dimmed, so that the creatures stand out from the crowd.
  canvas.rect(0, 52, 480, 30, MASONRY[1], 0.4);
  for (let x = 0; x < 480; x += 30) bevel(canvas, x, 84, 31, FLOOR_TOP - 83, slate, 2);
  bevel(canvas, -2, 81, 484, 5, gold);
  for (let x = 0; x < 480; x++) {
    const cloth = CLOTHES[Math.floor(x / 10) % 4] ?? roof;
    canvas.rect(x, 86, 1, Math.round(9 - Math.abs((x % 10) - 4.5) * 2), cloth[x % 10 < 5 ? 4 : 3]);
  }
}

function pillar(canvas: Canvas, centre: number, cloth: Ramp): void {
  canvas.rect(centre - 6, 0, 20, 104, ROOM_SHADOW, 0.25);
  [0, 3, 5, 4, 4, 3, 4, 4, 3, 4, 3, 2, 3, 3, 2, 2, 1, 0].forEach((shade, across) =>
    canvas.rect(centre - 9 + across, 0, 1, 104, tone(stone, shade)),
  );
  bevel(canvas, centre - 12, 98, 24, 9, stone);
  for (let across = -11; across <= 11; across++) {
    const [length, hem] = [42 + Math.abs(across), Math.abs(across)];
    canvas.rect(centre + across, 8, 1, length + 1, cloth[0]);
    if (hem < 11)
      canvas
        .rect(centre + across, 8, 1, length, hem === 9 ? gold[3] : cloth[across > 4 ? 2 : 3])
        .rect(centre + across, 5 + length, 1, 1, gold[3]);
  }
  bevel(canvas, centre - 14, 5, 29, 4, gold);
  canvas.stamp(grid(EMBLEM, {}, gold), centre - 5, 22);
}

function brazier(canvas: Canvas, x: number, foot: number): void {
  glow(canvas, [x, foot - 32, 26, 26], gold[3]);
  canvas.ellipse(x + 2, foot, 12, 3, ROOM_SHADOW, 0.3);
  for (const layer of [1, 2, 3, 4]) {
    for (let across = -8; across <= 8; across++) {
      const height = Math.round(
        23 - layer * 4 - Math.abs(across) * 1.5 - Math.abs(((across + 33) % 6) - 3) * 1.5,
      );
      canvas.rect(x + across, foot - 26 - height, 1, height, tone(fire, layer));
    }
  }
  bevel(canvas, x - 4, foot - 22, 9, 20, stone);
  bevel(canvas, x - 8, foot - 4, 17, 5, stone);
  bevel(canvas, x - 10, foot - 27, 21, 7, gold);
}

function dais(canvas: Canvas, { x: cx, y: cy, rx, ry, depth }: Platform, paint: Ramp): void {
  const drum = blankBackdrop();
  for (let layer = depth; layer > 0; layer--) {
    drum.ellipse(cx, cy + layer, rx, ry, (x) => {
      const stud =
        Math.abs(layer - depth / 2 - 0.5) < 1.1 && Math.abs(Math.sin(Math.asin((x - cx) / rx) * 9)) < 0.14;
      return stud ? gold[4] : tone(paint, 2.6 - ((x - cx) / rx) * 1.1 - Number(layer === depth));
    });
  }
  drum.ellipse(cx, cy, rx, ry, (x, y) => {
    const [across, down] = [(x + 0.5 - cx) / rx, (y + 0.5 - cy) / ry];
    const out = Math.hypot(across, down);
    if (out > 0.92) return gold[down > 0 ? 4 : 3];
    if (out > 0.7 && out < 0.79) return paint[3];
    return RAMPS.cream[out < 0.42 + Math.cos(Math.atan2(down, across) * 8) * 0.2 ? 3 : 4];
  });
  canvas
    .ellipse(cx + 4, cy + depth + 2, rx + 5, ry + 1, ROOM_SHADOW, 0.28)
    .stamp(drum.outline(paint[0]), 0, 0);
}

function gym(isNight: boolean): Canvas {
  const canvas = blankBackdrop();
  for (let y = 0; y < 60; y += 9) {
    for (let x = y % 2 ? -10 : 0; x < 480; x += 20)
      bevel(canvas, x, y, 21, 10, MASONRY, hash(x, y) > 0.75 ? 2 : 3);
  }
  const view = outdoors(isNight);
  for (const bay of BAYS) archedWindow(canvas, view, bay + 60);
  stands(canvas);
  floor(canvas, 44, 26, false, ({ column, row, onJoint }) =>
    onJoint ? '#a88c78' : (column + row) & 1 ? '#d8c09c' : '#c8ac8c',
  );
  BAYS.forEach((bay, rank) => pillar(canvas, bay, rank % 2 ? slate : roof));
  const ringAt = (x: number, y: number): number => Math.hypot((x - 240) / 232, (y - 172) / 60);
  canvas.shade((x, y) => (Math.abs(ringAt(x, y) - 1) < 0.014 ? RAMPS.cream[4] : undefined));
  if (!isNight) for (const left of [168, 288]) sunbeam(canvas, left - 12, 26, 0.4, 160, gold[5]);
  PLATFORMS.forEach((platform, rank) => dais(canvas, platform, rank === 0 ? slate : roof));
  brazier(canvas, 22, 136);
  brazier(canvas, 458, 132);
  return canvas;
}

export const pictures: Pictures = byDayAndNight('gym', gym);
