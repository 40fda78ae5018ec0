// Small things that fly, fall and rise in numbers.
import type { Canvas, Pictures } from '../../../../src/renderer/paint/Canvas';
import { noise } from '../../../../src/renderer/paint/noise';
import { RAMPS, tone, WHITE, type Ramp } from '../../../../src/renderer/paint/palette';
import { ICE, strip, turned, typed, VIOLET } from './strip';

const TURN = Math.PI * 2;

function flame(ramp: Ramp, size: number, eyes = false): () => Canvas {
  return strip(size, 4, ramp[0], ({ x, y }, age) => {
    const rise = Math.max(0, (0.4 - y) / 1.4);
    const across = x - Math.sin(age * TURN + y * 4) * 0.22 * rise;
    const out =
      y > 0.4 ? Math.hypot(across, y - 0.4) / 0.6 : Math.abs(across) / (0.6 * (1 - rise ** 1.5) + 0.01);
    if (out > 1) return undefined;
    if (eyes && Math.hypot((Math.abs(x) - 0.22) * 1.7, y - 0.3) < 0.19) return ramp[0];
    return tone(ramp, 5.9 - Math.max(out * 3.4, Math.hypot(across * 1.5, y - 0.5) * 3.2));
  });
}

const PUFF_LOBES = [
  [-0.4, 0.25, 0.5],
  [0.4, 0.3, 0.48],
  [0.05, -0.3, 0.58],
] as const;

function puff(ramp: Ramp, size: number): () => Canvas {
  return strip(size, 6, ramp[1], ({ x, y }, age) => {
    const swell = Math.min(1, 0.6 + age * 2) - Math.max(0, age - 0.45) * 1.5;
    const spread = 0.7 + age * 0.6;
    for (const [lobeX, lobeY, radius] of PUFF_LOBES) {
      const [across, down] = [
        (x - lobeX * spread) / (radius * swell),
        (y - lobeY * spread) / (radius * swell),
      ];
      if (Math.hypot(across, down) < 1) return tone(ramp, 5.2 - Math.hypot(across + 0.35, down + 0.45) * 1.9);
    }
    return undefined;
  });
}

function orb(ramp: Ramp, size: number): () => Canvas {
  return strip(size, 1, ramp[1], ({ x, y, reach }) =>
    reach > 1 ? undefined : tone(ramp, 5.9 - Math.hypot(x + 0.3, y + 0.35) * 2.5),
  );
}

function sparkle(ramp: Ramp, size: number): () => Canvas {
  return strip(size, 5, ramp[1], ({ x, y }, age) => {
    const out = (Math.abs(x) ** 0.6 + Math.abs(y) ** 0.6) / (0.45 + 0.6 * Math.sin((age + 0.1) * Math.PI));
    return out > 1 ? undefined : out < 0.7 ? WHITE : ramp[4];
  });
}

function leaf(ramp: Ramp, size: number, width: number): () => Canvas {
  return strip(size, 8, ramp[0], (point, age) => {
    const { x, y } = turned(point, age * TURN + 0.4);
    const bent = y + x * x * 0.2;
    if (Math.abs(bent) > (1 - x * x) * width * (1 - x * 0.3)) return undefined;
    return ramp[Math.abs(bent) < 0.07 ? 5 : bent < 0 ? 4 : 3];
  });
}

function stone(ramp: Ramp, size: number): () => Canvas {
  return strip(size, 4, ramp[0], (point, age) => {
    const { x, y } = turned(point, age * 2);
    if (
      Math.max(Math.abs(x) * 1.15, Math.abs(y) * 1.28, Math.abs(x + y) * 0.86, Math.abs(x - y * 1.2) * 0.8) >
      1
    )
      return undefined;
    const facing = point.x * 0.6 + point.y + (noise(x * 2 + 5, y * 2 + 5) - 0.5) * 0.7;
    return ramp[facing < -0.35 ? 4 : facing < 0.25 ? 3 : facing < 0.75 ? 2 : 1];
  });
}

const ARROW =
  '......5...... .....554..... ....55443.... ...5544433... ..554444333.. .55444443332. 5544444433322 ....44433.... ....44433.... ....44433.... ....44332.... ....43332.... ............. ....43332.... ............. ....33322....'.split(
    ' ',
  );

export const pictures: Pictures = {
  'effects/flame': flame(RAMPS.fire, 28),
  'effects/ember': flame(RAMPS.fire, 14),
  'effects/dragon-flame': flame(
    [RAMPS.blue[0], RAMPS.blue[1], VIOLET[2], RAMPS.blue[3], RAMPS.volt[3], WHITE],
    28,
  ),
  'effects/wisp': flame(VIOLET, 28, true),
  'effects/smoke': puff(RAMPS.snow, 30),
  'effects/dust': puff(RAMPS.sand, 30),
  'effects/fumes': puff(VIOLET, 28),
  'effects/gloom': puff(RAMPS.coal, 36),
  'effects/drop': orb(RAMPS.water, 12),
  'effects/sludge': orb(VIOLET, 16),
  'effects/sap': orb(RAMPS.moss, 10),
  'effects/sparkle': sparkle(RAMPS.gold, 17),
  'effects/glint': sparkle(ICE, 21),
  'effects/glitter': sparkle(RAMPS.pink, 19),
  'effects/leaf': leaf(RAMPS.moss, 18, 0.5),
  'effects/small-leaf': leaf(RAMPS.moss, 11, 0.55),
  'effects/pale-leaf': leaf(RAMPS.stone, 10, 0.6),
  'effects/splinter': leaf(RAMPS.wood, 10, 0.3),
  'effects/shard': leaf(ICE, 9, 0.45),
  'effects/droplet': orb(RAMPS.water, 6),
  'effects/small-dust': puff(RAMPS.sand, 16),
  'effects/small-smoke': puff(RAMPS.snow, 16),
  'effects/feather': leaf(RAMPS.snow, 18, 0.32),
  'effects/rock': stone(RAMPS.stone, 28),
  'effects/pebble': stone(RAMPS.stone, 10),
  'effects/clod': stone(RAMPS.wood, 14),
  'effects/bubble': strip(16, 6, VIOLET[1], ({ x, y, reach, angle }, age) => {
    if (age > 0.8) return reach > 0.7 && reach < 1 && Math.cos(angle * 6) > 0.4 ? VIOLET[4] : undefined;
    const out = reach / (0.45 + age * 0.8);
    if (out > 1) return undefined;
    return Math.hypot(x + 0.25, y + 0.25) < 0.2 ? WHITE : VIOLET[out > 0.7 ? 4 : 3];
  }),
  'effects/cog': strip(20, 3, RAMPS.stone[0], ({ x, y, reach, angle }, age) =>
    reach < 0.25 || reach > (Math.cos(angle * 6 - age * TURN) > 0 ? 1 : 0.7)
      ? undefined
      : tone(RAMPS.stone, 4.3 - x - y),
  ),
  'effects/star': strip(15, 4, RAMPS.gold[1], ({ y, reach, angle }, age) => {
    const point = Math.abs(((((angle + Math.PI / 2) / TURN + 1) * 5 + age) % 1) * 2 - 1);
    return reach > 0.5 + point * point * 0.62 ? undefined : RAMPS.gold[y < 0.1 ? 4 : 3];
  }),
  'effects/spark': typed(RAMPS.gold, [
    '.......44444 ......45543. .....45543.. ....45543... ...45543.... ..455554444. .4555555543. .333355543.. ....45543... ...45543.... ...4543..... ..4543...... ..443....... .43.........',
    '44............ .444....4..... .45544.454.... ..455545554... ..3555555554.. ...355535555.. ....353.35554. .....3...3354. ...........334',
  ]),
  'effects/snowflake': typed(ICE, [
    '....5.... ..4.5.4.. .44.5.44. ...555... 555545555 ...555... .44.5.44. ..4.5.4.. ....5....',
    '.5.....5. 555...555 .55.4.55. ...555... ..45454.. ...555... .55.4.55. 555...555 .5.....5.',
  ]),
  'effects/heart': typed(RAMPS.pink, [
    '.444...333. 45543.33332 45433333332 43333333332 .333333322. ..3333322.. ...33322... ....322.... .....2.....',
  ]),
  'effects/midge': typed(
    RAMPS.moss,
    [
      'ww.....ww www...www .ww.4.ww. ...454... ...k3k... ...434... ....3....',
      '......... ......... ....4.... .ww454ww. wwwk3kwww ww.434.ww ....3....',
    ],
    { w: WHITE, k: RAMPS.moss[0] },
  ),
  'effects/moon': strip(28, 1, RAMPS.gold[1], ({ x, y, reach }) =>
    reach > 1 || Math.hypot(x - 0.5, y + 0.25) < 0.8 ? undefined : RAMPS.gold[reach > 0.86 && y > 0 ? 3 : 4],
  ),
  'effects/sleep': typed(
    [RAMPS.slate[2], WHITE, WHITE, WHITE, WHITE, WHITE],
    [
      '55555 ...5. ..5.. .5... 55555',
      '5555555 ....55. ...55.. ..55... .55.... 5555555',
      '555555555 555555555 .....555. ....555.. ...555... ..555.... 555555555 555555555',
    ],
  ),
  'effects/question': typed(RAMPS.pink, [
    '.55554. 554.554 44..554 ...554. ..554.. ..44... ....... ..55... ..44...',
  ]),
  'effects/plus': typed(RAMPS.moss, [
    '...555... ...554... ...554... 555554444 555544443 444444333 ...443... ...443... ...333...',
  ]),
  'effects/arrow-up': typed(RAMPS.fire, [ARROW.join(' ')]),
  'effects/arrow-down': typed(RAMPS.water, [ARROW.toReversed().join(' ')]),
};
