// What a scene shows over someone's head, and the signs of nightfall and daybreak.
import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { INK, RAMPS, WHITE } from '../../../../src/renderer/paint/palette';
import { strip } from './strip';

const WONDERING = `
  ..kkkkkkkkk.. .kwwwwwwwwwk. kwwwbbbbbwwwk kwwbbbwbbbwwk kwwbbwwwbbwwk kwwwwwbbbwwwk kwwwwbbbwwwwk kwwwwwwwwwwwk
  kwwwwbbbwwwwk kwwwwbbbwwwwk kcwwwwwwwwwck .kccccwcccck. ..kkkkckkkk.. .....kck..... ......k......`;

export const pictures: Pictures = {
  'effects/wondering': () =>
    new Canvas(15, 15).stamp(
      grid(WONDERING, { k: INK, w: WHITE, b: RAMPS.water[1], c: RAMPS.cream[3] }),
      1,
      0,
    ),
  'ui/nightfall': strip(16, 1, RAMPS.blue[1], ({ x, y, reach }) =>
    reach > 1 || Math.hypot(x - 0.55, y + 0.3) < 0.72 ? undefined : RAMPS.gold[reach > 0.8 && y > 0 ? 3 : 4],
  ),
  'ui/daybreak': strip(17, 1, RAMPS.gold[1], ({ x, y, reach, angle }) => {
    if (reach < 0.56) return RAMPS.gold[x + y < 0.1 ? 4 : 3];
    return reach > 0.7 && reach < 1 && Math.cos(angle * 8) > 0.8 ? RAMPS.gold[3] : undefined;
  }),
};
