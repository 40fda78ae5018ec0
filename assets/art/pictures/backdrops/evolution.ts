import type { Canvas, Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone } from '../../../../src/renderer/paint/palette';
import { blankBackdrop } from './distance';
import { glow } from './scenery';

const NIGHT = ['#8c80d4', '#7468c0', '#5e54a8', '#4c428e', '#3c3476', '#30285e', '#261f48', '#1e1738'];
const RAYS = 14;

function evolution(): Canvas {
  const canvas = blankBackdrop().shade((x, y) => {
    const inRay = Math.sin(Math.atan2(y - 116, x - 240) * RAYS) > 0.2;
    return tone(
      NIGHT,
      Math.hypot(x - 240, (y - 116) * 1.2) / 34 + (inRay ? 0 : 1) + ((x + y) & 1 ? 0.08 : -0.08),
    );
  });
  for (let star = 0; star < 90; star++) {
    const [x, y] = [Math.floor(hash(star, 1) * 480), Math.floor(hash(star, 2) * 214)];
    if (star % 9 === 0) canvas.rect(x - 1, y, 3, 1, RAMPS.blue[4]).rect(x, y - 1, 1, 3, RAMPS.blue[4]);
    canvas.pixel(x, y, star % 3 ? RAMPS.blue[4] : RAMPS.gold[5]);
  }
  glow(canvas, [240, 158, 120, 30], RAMPS.volt[4]);
  canvas.ellipse(240, 159, 68, 14, RAMPS.volt[2]).ellipse(240, 157, 68, 14, RAMPS.volt[4]);
  return canvas.ellipse(240, 157, 63, 12, RAMPS.blue[4]).ellipse(240, 157, 52, 9, RAMPS.blue[5]);
}

export const pictures: Pictures = { 'backdrops/evolution': evolution };
