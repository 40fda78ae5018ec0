import { Canvas, grid } from '../../../src/renderer/paint/Canvas';
import { hash, noise } from '../../../src/renderer/paint/noise';
import { INK, RAMPS, tone, type Ramp } from '../../../src/renderer/paint/palette';
import { SKINS } from '../people/colouring';
import { modelled } from './modelled';

const { blue, stone, sand, gold, red, slate, moss, pink, coal, fur, snow, autumn, wood } = RAMPS;
const WIDTH = 480;
const STANDS = { top: 44, tiers: 5, rise: 13, bottom: 112 };
const FLOOR = 134;
const SPECTATORS = [
  '...hhh... ..hhhhh.. ..hsssh.. ..sksks.. ..sssss.. ...sss... ..33332.. .3333322. .3333322. .s33322s.',
  's..hhh..s 3.hhhhh.2 3.hsssh.2 3.sksks.2 33sssss22 .33sks22. ..33332.. ..33332.. ..33332.. ..33322..',
];

function among<T>(choices: readonly [T, ...T[]], luck: number): T {
  return choices[Math.floor(luck * choices.length)] ?? choices[0];
}

function stands(hall: Canvas): void {
  for (let tier = 0; tier < STANDS.tiers; tier++) {
    const y = STANDS.top + tier * STANDS.rise;
    hall.rect(0, y + 6, WIDTH, STANDS.rise, blue[1]).rect(0, y + 6, WIDTH, 1, blue[2]);
    for (let x = (tier % 2) * 5 - 4; x < WIDTH; x += 11) {
      if (hash(x, tier, 1) < 0.1) continue;
      const s = among<Ramp>(
        [SKINS.fair, SKINS.golden, SKINS.tan, SKINS.brown, SKINS.deep],
        hash(x, tier, 2),
      )[3];
      const h = among<Ramp>([coal, fur, autumn, fur, snow], hash(x, tier, 3))[2];
      const shirt = among<Ramp>([red, slate, moss, gold, pink, snow], hash(x, tier, 4));
      const rows = SPECTATORS[hash(x, tier, 5) > 0.75 ? 1 : 0] ?? '';
      hall.stamp(grid(rows, { s, h, k: INK }, shirt), x, y + 2 + Math.round(hash(x, tier, 6)));
    }
    // Each tier veils those behind it, so that the crowd fades with distance.
    hall.rect(0, 0, WIDTH, y + STANDS.rise + 2, blue[0], tier === STANDS.tiers - 1 ? 0.3 : 0.1);
  }
}

function barrier(hall: Canvas): void {
  const masonry = new Canvas(WIDTH, FLOOR - STANDS.bottom).shade((x, y) => {
    if (y < 5) return tone(stone, [0, 5, 4, 3, 1][y] ?? 0);
    const along = x + (Math.floor((y - 5) / 6) % 2) * 10;
    return (y - 5) % 6 === 5 || along % 20 === 0
      ? stone[1]
      : stone[hash(Math.floor(along / 20), Math.floor((y - 5) / 6)) > 0.7 ? 3 : 2];
  });
  hall.stamp(masonry, 0, STANDS.bottom);
  for (let x = 0; x < WIDTH; x += 40) {
    const cloth = x % 80 === 0 ? red : slate;
    const swag = modelled(40, 18, [
      [
        cloth,
        'B 2,1! 38,1! 32,11 20,15 8,11',
        { markings: [[snow, 'T 8,0,1.3 13,7,1.3 20,9,1.3 27,7,1.3 32,0,1.3']] },
      ],
    ]);
    hall.stamp(swag, x, STANDS.bottom + 3);
  }
}

function banner(cloth: Ramp): Canvas {
  const sprig = 'T 15,40,0.8 15,24,0.8 + E 10,29,5,2,45 20,29,5,2,-45 15,20,2,5';
  return modelled(30, 62, [
    [
      cloth,
      'B 3,2! 27,2! 27,58! 15,50! 3,58!',
      {
        flatTone: 2,
        markings: [
          [1, 'B 3,2! 7,2! 7,58! 3,58!'],
          [gold, sprig, 3],
          [gold, 'L 3,9 27,9', 3],
        ],
      },
    ],
    [wood, 'T 2,3,1.4 28,3,1.4'],
  ]);
}

export function hall(): Canvas {
  const picture = new Canvas(WIDTH, 270, blue[1]);
  for (let x = 20; x < WIDTH; x += 40) {
    picture.ellipse(x, 22, 13, 13, blue[2]).rect(x - 13, 22, 26, 24, blue[2]);
    picture
      .ellipse(x, 23, 10, 11, slate[4])
      .rect(x - 10, 23, 20, 20, slate[4])
      .rect(x, 12, 1, 31, blue[2])
      .rect(x - 10, 26, 20, 1, blue[2]);
  }
  stands(picture);
  [40, 160, 320, 440].forEach((x, rank) => picture.stamp(banner(rank < 2 ? slate : red), x - 15, 28));
  picture.shade((x, y) => {
    if (y < FLOOR) return undefined;
    const ring = Math.hypot((x - 240) / 226, (y - 196) / 50);
    if (Math.abs(ring - 1) < 0.014 || Math.abs(ring - 0.24) < 0.012) return sand[5];
    if (y < FLOOR + 4) return sand[1];
    const isLit = ring < 1;
    return tone(sand, (isLit ? 4 : 3) - (noise(x / 14, y / 1.6) > 0.8 || hash(x, y) > 0.992 ? 1 : 0));
  });
  barrier(picture);
  return picture;
}

/** 108×104: a drape under a spotlight, which sets a creature off from the crowd. */
export function alcove(): Canvas {
  const drape = new Canvas(106, 102).shade((x, y) => {
    const isCorner = Math.min(x, 105 - x) + Math.min(y, 101 - y) < 2;
    if (isCorner) return undefined;
    const beam = 14 + y * 0.42 - Math.abs(x - 52.5);
    const light = beam > 9 ? 2 : beam > 0 ? 1 : 0;
    const isFold = y < 76 && x % 13 < 2;
    return tone(slate, (y < 76 ? 3 : 2) + light - (isFold ? 1 : 0));
  });
  return new Canvas(108, 104).stamp(drape, 1, 1).outline(coal[0]);
}

/** 104×30; feet stand at y = 11. */
export function podium(side: Ramp): Canvas {
  const picture = new Canvas(104, 30);
  for (let y = 18; y > 11; y--)
    picture.ellipse(52, y, 50, 10, (x) => (y === 18 ? gold[2] : side[x < 22 ? 3 : x < 80 ? 2 : 1]));
  return picture
    .ellipse(52, 11, 50, 10, gold[3])
    .ellipse(52, 11, 47, 8.6, stone[5])
    .ellipse(52, 11.5, 32, 5, stone[4])
    .outline(side[0]);
}

export function trophy(metal: Ramp): Canvas {
  return modelled(72, 84, [
    [metal, 'T 20,14,2 6,14,2.2 8,30,2 24,39,2 + T 52,14,2 66,14,2.2 64,30,2 48,39,2', { far: true }],
    [wood, 'B 18,68! 54,68! 57,82! 15,82!', { markings: [[metal, 'B 27,73! 45,73! 45,78! 27,78!', 4]] }],
    [metal, 'T 36,44,4 36,56,3 36,63,5 + E 36,66,14,3.4 36,53,6,2.4', { glossy: true }],
    [
      metal,
      'B 15,7! 57,7! 54,30 45,44 36,48 27,44 18,30',
      {
        glossy: true,
        markings: [[-1, 'T 36,38,0.9 36,22,0.9 + E 30,28,6,2.2,45 42,28,6,2.2,-45 36,19,2.2,5']],
      },
    ],
    [metal, 'E 36,7,22,3.6', { markings: [[metal, 'E 36,6.6,19,1.8', 1]] }],
  ]);
}

export function whiteFlag(): Canvas {
  return modelled(72, 84, [
    [
      snow,
      'B 28,8! 40,7 52,14 67,15! 61,26! 66,40! 50,40 39,33 30,35!',
      { markings: [[-1, 'L 44,13 44,33']] },
    ],
    [wood, 'T 26,6,1.6 34,78,1.8'],
    [gold, 'E 26,5,3.2'],
    [stone, 'E 27,78,8,4.6 + E 42,79,7,4'],
  ]);
}
