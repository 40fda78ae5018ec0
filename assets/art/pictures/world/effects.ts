import { Canvas, grid, sheet, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { INK, RAMPS, WHITE } from '../../../../src/renderer/paint/palette';
import { frames } from './corners';

const { leaf, pink, gold, red, snow, cream, autumn } = RAMPS;

function smoke(moment: number): Canvas {
  const picture = new Canvas(24, 30);
  for (let puff = 0; puff < 3; puff++) {
    const age = (puff + moment / 8) / 3;
    const radius = 2 + age * 3.2;
    picture.ellipse(
      5 + age * age * 12 + age * 2,
      27 - age * 22,
      radius,
      radius * 0.85,
      snow[4],
      0.9 - age * 0.8,
    );
  }
  return picture;
}

/** Bits thrown up by a step, which rise and fall away on both sides. */
function burst(moment: number, bit: Canvas): Canvas {
  const picture = new Canvas(32, 24);
  const age = (moment + 1) / 6;
  for (const [reach, height] of [
    [-14, 8],
    [-11, 15],
    [11, 13],
    [14, 6],
  ] as const) {
    const y = 19 - Math.sin(age * Math.PI * 0.8) * height;
    picture.stamp(
      (moment + reach) % 2 === 0 ? bit : bit.mirrored(),
      14 + reach * (0.45 + age * 0.55),
      y,
      moment === 5 ? 0.5 : 1,
    );
  }
  return picture;
}

function glow(moment: number): Canvas {
  const swell = [0, 1, 2, 1][moment] ?? 0;
  const picture = new Canvas(56, 44);
  for (const radius of [25, 18, 11])
    picture.ellipse(28, 22, radius + swell, (radius + swell) * 0.78, '#fff0d8', 0.08);
  return picture;
}

/** Darkens the edges of the screen in a few bands. */
function gloom(): Canvas {
  const picture = new Canvas(240, 135);
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      const far = Math.hypot((x - 119.5) / 120, (y - 67) / 84) + ((x + y) % 2) * 0.025;
      picture.pixel(x, y, '#0e1430', 0.1 + Math.max(0, Math.floor((far - 0.38) * 9)) * 0.065);
    }
  }
  return picture;
}

export const pictures: Pictures = {
  'tiles/smoke': () => frames(8, smoke),
  'tiles/blades': () => frames(6, (moment) => burst(moment, grid('..55 .541 541. 11..', {}, leaf))),
  'tiles/dust': () => frames(6, (moment) => burst(moment, grid('.44. 4443 .33.', {}, cream))),
  'tiles/shadow': () => new Canvas(14, 6).ellipse(7, 3, 6.5, 2.8, '#20204a', 0.28),
  'tiles/gloom': gloom,
  'tiles/glow': () => frames(4, glow),
  'tiles/foam': () =>
    new Canvas(22, 9).ellipse(11, 4.5, 11, 4.5, RAMPS.water[4]).ellipse(11, 4, 9.4, 3.4, RAMPS.water[5]),
  'tiles/alert': () =>
    grid(
      `..kkkkkkkkk.. .kwwwwwwwwwk. kwwwwrrrwwwwk kwwwwrrrwwwwk kwwwwrrrwwwwk kwwwwrrrwwwwk kwwwwwrwwwwwk kwwwwwwwwwwwk
       kwwwwrrrwwwwk kwwwwrrrwwwwk kcwwwwwwwwwck .kccccwcccck. ..kkkkckkkk.. .....kck..... ......k......`,
      { k: INK, w: WHITE, r: red[2], c: cream[3] },
    ),
  'tiles/butterfly': () =>
    sheet(
      ['44...44 454k454 .44k44. .3.k.3.', '..4.4.. ..4k4.. ..3k3.. ...k...'].map((rows) =>
        grid(rows, { k: INK }, gold),
      ),
    ),
  'tiles/petals': () => frames(16, (moment) => falling(moment, pink[4])),
  'tiles/leaves': () => frames(16, (moment) => falling(moment, autumn[4])),
};

function falling(moment: number, colour: string): Canvas {
  const picture = new Canvas(48, 28);
  [8, 20, 34].forEach((x, rank) => {
    const age = ((moment + rank * 6) % 16) / 16;
    const flat = (moment + rank) % 4 < 2;
    picture.rect(
      x + age * 8 + Math.sin(age * 9) * 2,
      age * 26,
      2,
      flat ? 1 : 2,
      colour,
      age > 0.85 ? 0.5 : 1,
    );
  });
  return picture;
}
