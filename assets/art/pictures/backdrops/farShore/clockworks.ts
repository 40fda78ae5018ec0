import { Canvas, type Pictures } from '../../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../../src/renderer/paint/noise';
import { RAMPS, tone, type Ramp } from '../../../../../src/renderer/paint/palette';
import { COPPER, IRON, OAK } from '../../farShore/ramps';
import { blankBackdrop } from '../distance';
import { bevel, floor, ROOM_SHADOW } from '../rooms';
import { glow } from '../scenery';
import { blockwork, daises } from './parts';

const { gold, coal } = RAMPS;
const TOWER: Ramp = ['#1c1830', '#2c2644', '#3c3458', '#50446c', '#685884', '#8878a0'];
const BRASS: Ramp = ['#3c2428', '#70482c', '#a47438', '#cca048', '#ecc868', '#fcf0a8'];
const DUSK = ['#c8b0dc', '#e4bcd4', '#f8ccc0', '#fcdcb0', '#fcecc0'];

function cog(canvas: Canvas, x: number, y: number, radius: number, ramp: Ramp): void {
  const teeth = Math.round(radius / 2.2);
  const isMetal = (left: number, top: number): boolean => {
    const [far, turn] = [
      Math.hypot(left + 0.5 - x, top + 0.5 - y),
      Math.atan2(top + 0.5 - y, left + 0.5 - x) + x,
    ];
    if (far > radius - 5) return far < radius - 5 + Math.min(5, 2.5 + Math.sin(turn * teeth) * 7);
    return (
      far > radius * 0.72 - 3 || far < radius * 0.24 || Math.abs(Math.sin(turn * 3)) * far < 4 + radius * 0.1
    );
  };
  const wheel = blankBackdrop().ellipse(x, y, radius, radius, (left, top) => {
    if (!isMetal(left, top)) return undefined;
    return ramp[
      !isMetal(left - 1, top - 1)
        ? 5
        : !isMetal(left + 2, top + 2)
          ? 2
          : left + top - x - y < -radius * 0.4
            ? 4
            : 3
    ];
  });
  wheel.ellipse(x, y, 4, 4, ramp[1]).ellipse(x - 0.5, y - 0.5, 2.5, 2.5, IRON[4]);
  canvas.stamp(wheel.outline(ramp[0]), 0, 0);
}

/** The face from behind, with the evening in it. Five to six shows the wrong way round. */
function dial(canvas: Canvas, x: number, y: number): void {
  glow(canvas, [x, y, 92, 80], '#fcc890');
  canvas.ellipse(x, y, 54, 54, (left, top) => {
    const [across, down] = [left + 0.5 - x, top + 0.5 - y];
    const [far, hour] = [Math.hypot(across, down), (Math.atan2(across, -down) / Math.PI) * 6];
    const off = Math.abs(hour - Math.round(hour)) * far * 0.52;
    if (far > 48) return far > 53 || far < 49 ? BRASS[0] : BRASS[across + down < 0 ? 4 : 2];
    if (Math.abs(far - 45) < 0.6 || Math.abs(far - 32) < 0.8) return coal[3];
    if (far > 35 && far < 43 && (Math.round(hour) % 3 ? off < 1.2 : off > 0.6 && off < 2.8)) return coal[2];
    return far < 32 && off < 0.5 ? '#d8a8a8' : tone(DUSK, (down + 48) / 19);
  });
  for (let far = -6; far < 40; far++) {
    canvas.ellipse(x + far * 0.5, y - far * 0.866, 2.4 - far / 30, 2.4 - far / 30, coal[1]);
    if (far < 27) canvas.ellipse(x, y + far, 3 - far / 16, 1.5, coal[1]);
  }
  canvas.ellipse(x, y, 5, 5, coal[1]).ellipse(x, y, 3.5, 3.5, BRASS[4]);
}

function clockworks(): Canvas {
  const canvas = blockwork(blankBackdrop(), TOWER, 24, 11, (x) => 2.6 - Math.abs(x - 246) / 300);
  for (const [x, y, radius] of [
    [100, 20, 44],
    [372, 34, 48],
    [20, 90, 34],
  ] as const)
    cog(canvas, x, y, radius, TOWER);
  dial(canvas, 246, 52);
  for (const [x, y, radius, ramp] of [
    [36, 34, 38, BRASS],
    [94, 80, 36, COPPER],
    [156, 92, 28, BRASS],
    [166, 44, 22, IRON],
    [318, 96, 22, COPPER],
    [458, 76, 44, BRASS],
    [428, 14, 26, COPPER],
  ] as const)
    cog(canvas, x, y, radius, ramp);
  floor(canvas, 20, 60, true, ({ column, row, onJoint }) =>
    onJoint ? '#4c3030' : tone(['#80583c', '#78503c', '#886044'], hash(column, row) * 3),
  );
  bevel(canvas, -2, 100, 484, 6, OAK);
  for (const [rx, ry] of [
    [84, 30],
    [66, 22],
  ] as const)
    canvas.ellipse(240, 146, rx, ry, gold[4], 0.14);
  canvas.rect(0, 200, 480, 70, ROOM_SHADOW, 0.1);
  daises(canvas, BRASS, (out, turn) => {
    if (out > 0.84) return (turn * 28) % 1 < 0.5 ? BRASS[4] : BRASS[1];
    if (out > 0.66 || out < 0.2) return BRASS[out > 0.8 || out < 0.14 ? 5 : 4];
    return Math.abs(Math.sin(turn * Math.PI * 6)) * out < 0.16 ? BRASS[4] : BRASS[3];
  });
  cog(canvas, -4, 212, 34, COPPER);
  return canvas;
}

export const pictures: Pictures = { 'backdrops/clockworks': clockworks };
