import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, BodyPart, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { blue, cream, gold, pink, red, stone } = RAMPS;
export const mint: Ramp = ['#153c50', '#22707c', '#38a4a0', '#62d0b8', '#a0ecd0', '#e0fff0'];

/** Strands on a ball of radius 1: a band across the middle, and another that passes under it. */
const STRANDS = [
  [
    [-0.9, -0.2],
    [0, -0.42],
    [0.9, -0.2],
  ],
  [
    [-1, 0.05],
    [0, -0.14],
    [1, 0.05],
  ],
  [
    [-0.95, 0.3],
    [0, 0.14],
    [0.95, 0.3],
  ],
  [
    [-0.85, 0.55],
    [0, 0.42],
    [0.85, 0.55],
  ],
  [
    [-0.5, -0.36],
    [-0.44, -0.65],
    [-0.3, -0.95],
  ],
  [
    [-0.16, -0.44],
    [-0.12, -0.7],
    [-0.04, -1],
  ],
  [
    [0.18, -0.44],
    [0.2, -0.7],
    [0.2, -1],
  ],
  [
    [0.52, -0.36],
    [0.52, -0.6],
    [0.46, -0.9],
  ],
  [
    [-0.36, 0.48],
    [-0.3, 0.72],
    [-0.2, 1],
  ],
  [
    [0, 0.44],
    [0.04, 0.72],
    [0.06, 1],
  ],
  [
    [0.36, 0.48],
    [0.38, 0.72],
    [0.32, 1],
  ],
] as const;

function woolBall(
  ramp: Ramp,
  x: number,
  y: number,
  radius: number,
  degrees: number,
  options?: BodyPart[2],
): BodyPart {
  const cosine = radius * Math.cos((degrees * Math.PI) / 180);
  const sine = radius * Math.sin((degrees * Math.PI) / 180);
  const onBall = ([across, down]: readonly [number, number]): string =>
    `${(x + across * cosine - down * sine).toFixed(1)},${(y + across * sine + down * cosine).toFixed(1)}`;
  const strands = STRANDS.map((strand) => `L ${strand.map(onBall).join(' ')}`).join(' + ');
  return [ramp, `E ${x},${y},${radius}`, { ...options, markings: [[-1, strands]] }];
}

const front: View = {
  neck: [32, 64],
  parts: [
    [pink, 'T 85,82,1 91,76,1 89,68,1 84,63,1 85,57,1 90,57,1', { fine: true, flatTone: 3 }],
    [cream, 'E 75,89,2.6,2.4 44,89,2.8,2.4 30,87.5,3.4,3.4', { role: 'farFoot', far: true }],
    woolBall(pink, 80, 82, 8, 40),
    woolBall(mint, 67, 77, 11, -30),
    woolBall(gold, 51, 79, 12, 60),
    woolBall(blue, 36, 73, 13, -20),
    [cream, 'E 83,90.5,3,2.2 68,89.5,3.4,2.8 53,90.5,3.6,2.4 40,88.5,3.8,3.6', { role: 'nearFoot' }],
    [cream, 'E 22,72,3.2,2.6,20 37,74,3.4,2.8,-20', { fine: true }],
    [stone, 'T 28,36,1.1 17,15,1.2', { role: 'head', flatTone: 4 }],
    [stone, 'T 38,36,1.1 50,13,1.2', { role: 'head', flatTone: 4 }],
    [red, 'E 16,13,3.4,3.4 51,11,3.6,3.6', { role: 'head', glossy: true }],
    woolBall(pink, 33, 48, 18, -35, { role: 'head', shadow: 3 }),
    [
      cream,
      'B 16,51 20,44 29,42 39,45 42,53 37,61 27,63 19,59',
      {
        role: 'head',
        shadow: 0,
        flatTone: 4,
        markings: [
          [cream, 'B 14,46! 28,38! 44,44! 44,62! 38,61! 40,53 37,47 29,44.5 20,46', 3],
          [pink, 'E 37,57,2.8,1.6 19,56.5,2,1.5', 3],
        ],
      },
    ],
  ],
  face: [
    [31, 48, '.kkkk.k kwwkkk. kwwkkk. kkkkkk. kkkkPk. kPppPk. .kkkk..', 'k k'],
    [18, 48, 'k.kkk. .kwwkk .kwwkk .kkkkk .kkkPk .kPpPk ..kkk.', 'k k'],
    [25, 56, 'k...k .kkk. .kPk. ..k..'],
  ],
};

const back: View = {
  neck: [76, 66],
  parts: [
    [stone, 'T 72,36,1.2 60,12,1.3', { role: 'head', flatTone: 4 }],
    [cream, 'E 89,76,3.8,3,-20', { fine: true }],
    [cream, 'E 82,92,4,3.6 68,98,4,3.2', { role: 'farFoot' }],
    woolBall(blue, 74, 77, 14, 25),
    woolBall(pink, 77, 50, 20, 30, { role: 'head', shadow: 3 }),
    [
      cream,
      'B 87,44 93,41 98,48 98,58 92,66 86,62 84,53',
      { role: 'head', shadow: 0, flatTone: 4, markings: [[pink, 'E 89,59,2.8,1.7', 3]] },
    ],
    [stone, 'T 79,37,1.2 90,12,1.3', { role: 'head', flatTone: 4, joint: [79, 38, 2] }],
    [red, 'E 59,10,3.6,3.6 91,10,3.9,3.9', { role: 'head', glossy: true }],
    woolBall(gold, 58, 85, 14, -55),
    [cream, 'E 51,102,4,3.2 32,104.5,3.8,2.6', { role: 'nearFoot' }],
    woolBall(mint, 41, 88, 14, 35),
    woolBall(pink, 25, 95, 11, -40),
    [
      pink,
      'T 19,97,1.1 9,97,1.1 5,89,1.1 10,81,1.1 10,73,1.1 5,72,1.1',
      { fine: true, flatTone: 3, joint: [21, 98, 3] },
    ],
  ],
  face: [
    [88, 48, 'k.kkk. .kkwwk .kkwwk .kkkkk .kkkkk .kkkPk .kPpPk ..kkk.', 'k k'],
    [92, 58, 'k... .kkk ..Pk'],
  ],
};

const headOn: HeadOn = {
  rear: [
    [gold, 'E 12,17.5,4,3.4'],
    [mint, 'E 15,19.5,3.2,3'],
    [pink, 'E 18.6,20.4,2.4,2.4'],
  ],
  body: [
    [cream, 'E 9.5,21.8,1.4,1.2', { role: 'nearFoot' }],
    [cream, 'E 14.5,21.8,1.4,1.2', { role: 'farFoot' }],
    [blue, 'E 12,18.4,4,3.8'],
    [stone, pair('T 10,9,.6 7.5,4,.6'), { role: 'head', flatTone: 4 }],
    [red, pair('E 7.5,3.6,1.5,1.5'), { role: 'head' }],
    [pink, 'E 12,12,5.2,4.8', { role: 'head' }],
  ],
  fore: [[cream, 'E 12,13,3.8,3', { role: 'head', flatTone: 4, shadow: 0 }]],
  face: [[9, 12, '.k..k. pk..kp']],
};

/** A caterpillar of wool balls with knitting needles for antennae. */
export const pictures: Pictures = creaturePictures('tricotine', { front, back, headOn });
