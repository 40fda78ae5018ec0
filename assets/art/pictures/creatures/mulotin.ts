import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, BodyPart, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS } from '../../../../src/renderer/paint/palette';

const { autumn, cream, gold, moss, pink, sand } = RAMPS;

const GRAIN_PAIRS = 4;
const GRAIN_STEP = 6;

/** Grains from the tip down, so that each pair cups the one above. */
function wheatEar(x: number, foot: number): BodyPart[] {
  const tip = foot - GRAIN_PAIRS * GRAIN_STEP;
  const pairs = Array.from({ length: GRAIN_PAIRS }, (_, pair): BodyPart[] => {
    const y = tip + (pair + 1) * GRAIN_STEP;
    return [-1, 1].map((side) => [
      gold,
      `T ${x + side * 1.5},${y + 2},1.6 ${x + side * 3.6},${y - 1},2.6 ${x + side * 6},${y - 5},.9 ${x + side * 8},${y - 10},.5`,
      { glossy: true, shadow: 0 },
    ]);
  });
  return [
    [gold, `T ${x},${tip + 4},2 ${x},${tip},2.6 ${x},${tip - 4},.9 ${x},${tip - 10},.5`],
    ...pairs.flat(),
  ];
}

const front: View = {
  neck: [46, 68],
  parts: [
    [pink, 'T 62,86,1.8 74,88,1.5 83,81,1.3 82,71,1.2 76,70,1.1 75,75,1 79,76,.8', { far: true }],
    [pink, 'E 37,89.5,6,2.2,-6', { role: 'farFoot', far: true }],
    [autumn, 'T 36,70,3 24,72,2.2', { far: true, fine: true }],
    [
      autumn,
      'B 37,64 54,61 64,72 67,83 60,90 44,90 35,84 33,73',
      {
        paleMarkings: true,
        markings: [
          [cream, 'E 41,78,10,14'],
          [-1, 'L 58,70 61,72 + L 56,74 59,76'],
        ],
      },
    ],
    [autumn, 'E 59,84,7.5,6.5', { joint: [63, 78, 5], blend: true }],
    [pink, 'E 54,90.5,7,2.2', { role: 'nearFoot', markings: [[-2, 'L 49,90 49,92 + L 52,90 52,92']] }],
    [autumn, 'E 35,42,5.5,6.5,-15', { role: 'head', far: true, markings: [[pink, 'E 35,43,3,4,-15', 2]] }],
    [
      autumn,
      'B 25,58 31,52 35,45 43,42! 43,38! 47,41! 50,39! 51,43! 59,48 62,57 64,62! 60,63! 54,68 42,69 32,66 26,62',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [cream, 'B 22,59 31,58 38,61 48,62 56,61! 54,72 26,72'],
          [pink, 'E 51,61,3,1.7', 3],
          [-1, 'L 42,45 40,49 + L 46,45 44,48'],
        ],
      },
    ],
    [
      autumn,
      'E 59,44,7,7.5,15',
      { role: 'head', joint: [54, 50, 4], markings: [[pink, 'E 58.5,45,4,4.6,15']] },
    ],
    [sand, 'T 30,89,1 22,74,1 14,56,1 12,44,1', { shadow: 1 }],
    [moss, 'B 19,68! 13,61 4,63! 10,68', { fine: true }],
    ...wheatEar(12, 46),
    [
      autumn,
      'T 47,73,3.4 38,78,2.8 27,79,2.4',
      { joint: [49, 72, 4], blend: true, markings: [[pink, 'E 26,79,3.4,3.4']] },
    ],
    [pink, 'E 22,72,2.8,2.4', { fine: true }],
  ],
  face: [
    [42, 51, '.kkkkk. kwwkkkk kwwkkkk kkkkkkk kkkkkkk kkkkwkk kkfffkk .kkkkk.', 'wk kk'],
    [32, 51, '.kkk. kwwkk kwwkk kkkkk kkkkk kkffk .kkk.', 'k k'],
    [23, 57, '.PP. PppP PPPP .RR.', 'P'],
    [31, 61, '.......f ff....f. ..ffff.. ..fPPf.. ...ff...'],
  ],
};

const back: View = {
  neck: [58, 78],
  parts: [
    [sand, 'T 77,100,1.1 85,82,1.1 92,62,1.1 94,50,1.1', { shadow: 0 }],
    [moss, 'B 89,74! 96,66 106,67! 99,73', { fine: true }],
    ...wheatEar(94, 52),
    [pink, 'E 71,102,7,2.4,-12', { role: 'farFoot', far: true }],
    [
      autumn,
      'B 48,74 66,72 73,84 72,98 62,105 46,105 37,98 39,85',
      {
        paleMarkings: true,
        markings: [
          [cream, 'E 77,89,7,14'],
          [-1, 'T 54,74,2 48,85,2.6 46,96,1.4'],
          [-1, 'L 56,85 58,88 + L 42,88 41,91'],
        ],
      },
    ],
    [
      autumn,
      'T 65,83,4 74,87,3.2 83,85,2.6',
      { joint: [63, 82, 5], blend: true, markings: [[pink, 'E 84,85,3.6,3.6']] },
    ],
    [autumn, 'E 62,98,8.5,7.5', { joint: [55, 93, 7], blend: true }],
    [pink, 'E 67,105,8,2.3', { role: 'nearFoot', markings: [[-2, 'L 73,104 73,107 + L 70,104 70,107']] }],
    [autumn, 'E 70,47,6,7,15', { role: 'head', far: true, markings: [[pink, 'E 74,47,3,5,15', 2]] }],
    [
      autumn,
      'B 41,66 45,55 55,49! 55,44! 60,48! 63,45! 64,49! 73,53 79,60 86,64 85,69 76,76 62,80 48,77 39,74! 42,71!',
      {
        role: 'head',
        paleMarkings: true,
        joint: [52, 79, 7],
        markings: [
          [cream, 'B 90,66 80,66 73,70 63,71! 66,74! 63,82 86,78'],
          [pink, 'E 68,69,3,1.8', 3],
          [autumn, 'L 83,69 79,71 76,70', 0],
          [-1, 'T 55,52,1.2 52,64,2.4 53,77,2'],
        ],
      },
    ],
    [
      autumn,
      'E 47,51,8,8.5,-15',
      { role: 'head', joint: [52, 58, 6], blend: true, markings: [[-1, 'E 48,53,4,4.6']] },
    ],
    [
      pink,
      'T 44,99,2.2 32,103,1.8 20,98,1.6 17,87,1.4 23,81,1.3 28,85,1.1 24,89,.9',
      { far: true, joint: [46, 98, 3] },
    ],
  ],
  face: [
    [70, 58, '.kkkk. kkkwwk kkkwwk kkkkkk kkkkkk kkkkkk kwkkkk kkffkk .kkkk.', 'k k'],
    [84, 63, '.PP. PppP PPPP .RR.', 'P'],
  ],
};

const headOn: HeadOn = {
  rear: [[pink, 'T 12,20,.7 18,21,.7 21,18,.7 19,16,.6', { far: true }]],
  body: [
    [pink, 'E 9.5,22,1.8,1', { role: 'nearFoot' }],
    [pink, 'E 14.5,22,1.8,1', { role: 'farFoot' }],
    [sand, 'T 6,21,.6 3.5,10,.6'],
    [
      gold,
      'E 3.4,7,2,4.6',
      { glossy: true, markings: [[-1, 'E 2.5,6.5,.7,.7 4.5,8.5,.7,.7 3.5,4.5,.7,.7']] },
    ],
    [autumn, 'E 12,18.5,4.6,3.8'],
    [autumn, pair('E 8.4,8,2.2,2.4'), { role: 'head' }],
    [autumn, 'E 12,13,5.4,4.2', { role: 'head' }],
  ],
  fore: [
    [pink, pair('E 8.5,8,1.1,1.2'), { role: 'head', flatTone: 3, shadow: 0 }],
    [cream, 'E 12,19.8,2.4,2', { flatTone: 3 }],
    [cream, 'E 12,15.4,3.6,1.7', { role: 'head', flatTone: 4 }],
  ],
  face: [[8, 12, 'wk....wk kk....kk ...PP...']],
};

/** A golden harvest mouse that carries an ear of wheat taller than itself. */
export const pictures: Pictures = creaturePictures('mulotin', { front, back, headOn });
