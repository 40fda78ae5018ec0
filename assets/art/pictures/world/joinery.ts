// What most furniture is put together from. All is seen from above and in front, and lit from the top left.
import { type Canvas, grid } from '../../../../src/renderer/paint/Canvas';
import { RAMPS, tone, type Ramp } from '../../../../src/renderer/paint/palette';

export const WALNUT: Ramp = ['#281624', '#46262c', '#683832', '#8c503c', '#b07048', '#d49c64'];
export const COPPER: Ramp = ['#4a1e2c', '#84382e', '#b85a34', '#e08448', '#f8b470', '#fff0c0'];
export const BRASS: Ramp = ['#45262c', '#855030', '#b8803a', '#e0b04c', '#f8dc78', '#fffbd6'];
export const IRON: Ramp = ['#1b1830', '#302e48', '#484a64', '#666c84', '#8e98a8', '#c4ccd0'];
export const VIOLET: Ramp = ['#2c1848', '#50307c', '#7c4cb0', '#a474d8', '#cca4f0', '#f0dcff'];

type Box = readonly [x: number, y: number, width: number, height: number];

/** A board that stands out: lit above and to the left. */
export function raised(picture: Canvas, [x, y, width, height]: Box, ramp: Ramp, base = 3): Canvas {
  return picture
    .rect(x, y, width, height, tone(ramp, base - 1))
    .rect(x, y, width - 1, height - 1, tone(ramp, base + 1))
    .rect(x + 1, y + 1, width - 2, height - 2, tone(ramp, base));
}

/** A panel that is let in: in shadow above and to the left. */
export function sunk(picture: Canvas, [x, y, width, height]: Box, ramp: Ramp, base = 3): Canvas {
  return picture
    .rect(x, y, width, height, tone(ramp, base + 1))
    .rect(x, y, width - 1, height - 1, tone(ramp, base - 2))
    .rect(x + 1, y + 1, width - 2, height - 2, tone(ramp, base));
}

/** A level top, its bright front edge, and the shadow under that. */
export function slab(picture: Canvas, [x, y, width, height]: Box, ramp: Ramp): Canvas {
  return picture
    .rect(x, y, width, height, ramp[4])
    .rect(x, y + height - 1, width, 1, ramp[5])
    .rect(x, y + height, width, 1, ramp[2]);
}

/** Something round that stands upright. */
export function column(picture: Canvas, [x, y, width, height]: Box, ramp: Ramp): Canvas {
  for (let across = 0; across < width; across++) {
    const share = (across + 0.5) / width;
    picture.rect(x + across, y, 1, height, tone(ramp, share < 0.14 ? 3 : 5.4 - share * 4));
  }
  return picture;
}

export function ball(picture: Canvas, x: number, y: number, wide: number, tall: number, ramp: Ramp): Canvas {
  return picture.ellipse(x, y, wide, tall, (left, top) => {
    const far = Math.hypot((left + 0.5 - x) / wide + 0.35, (top + 0.5 - y) / tall + 0.4);
    return ramp[far < 0.2 ? 5 : far < 0.55 ? 4 : far < 0.98 ? 3 : far < 1.3 ? 2 : 1];
  });
}

export function jar(ramp: Ramp): Canvas {
  return grid('.cc. .43. 4533 4332 3322', { c: RAMPS.wood[4] }, ramp);
}

export function bottle(ramp: Ramp): Canvas {
  return grid('.c. .3. .3. 432 ww2 432', { c: RAMPS.wood[4], w: RAMPS.cream[4] }, ramp);
}

export function plate(): Canvas {
  return grid('.555. 5bwb4 5wbw3 5bwb3 .433.', { b: RAMPS.slate[3], w: RAMPS.snow[4] }, RAMPS.snow);
}

export function candleFlame(moment: number): Canvas {
  return grid(['.3. .4. 353', '..3 .4. 353', '... .4. 353', '3.. .4. 353'][moment] ?? '.', {}, RAMPS.fire);
}

/** A wisp that rises from that point. It is drawn after the outline, which would turn it to smoke. */
export function steam(picture: Canvas, x: number, y: number, moment: number): Canvas {
  for (const puff of [0, 4]) {
    const risen = puff + moment;
    picture.rect(x + Math.round(Math.sin(risen * 0.9)), y - risen, 2, 2, RAMPS.snow[5], 0.85 - risen * 0.09);
  }
  return picture;
}
