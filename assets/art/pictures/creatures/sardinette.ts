import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { amber, coal, cream, gold, pink, red, snow, water } = RAMPS;
export const tin: Ramp = ['#232840', '#55607c', '#8794ac', '#b8c4d2', '#e0e8ec', '#ffffff'];
const scales: Ramp = ['#14284c', '#1c4c80', '#2874a8', '#3ca0c8', '#78d0e0', '#d0f8fc'];

const front: View = {
  parts: [
    [
      tin,
      'B 11,66 18,59 42,56 72,56 81,62 76,71 46,75 18,73',
      { flatTone: 4, markings: [[amber, 'E 45,66,31,7.4', 2]] },
    ],
    [
      scales,
      'T 42,66,7 43,52,8.6 + B 33,48 34,35 41,24 49,30 53,42 52,54 40,56 + B 52,36! 59,37! 56,42! 58,47! 51,50!',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [snow, 'B 30,38 38,38 46,42 47,54 45,70 30,70'],
          [pink, 'E 49,42,2.2,1.4', 3],
          [scales, 'L 35,50 41,52 48,50 52,46', 1],
        ],
      },
    ],
    [scales, 'B 35,51! 28,44 26,36! 32,39 37,46!', { fine: true, markings: [[scales, 'L 29,40 34,47', 5]] }],
    [
      scales,
      'B 34,72! 31,57 24,48 14,45 7,47 9,55 17,64 20,73!',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [snow, 'B 4,52 14,53 22,59 27,74 12,72'],
          [scales, 'L 17,62 23,59 26,53', 1],
          [scales, 'E 28,60,1,1 30,65,1,1', 1],
        ],
      },
    ],
    [
      scales,
      'B 50,74! 49,62 52,52 59,46 66,51 68,62 66,73!',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [snow, 'B 46,59 56,59 63,62 63,76 46,76'],
          [pink, 'E 64,61,2,1.3', 3],
        ],
      },
    ],
    [
      tin,
      'B 10,66! 18,70 44,72 70,70 81,63! 81,80 72,88 44,91 18,88 10,82',
      {
        markings: [
          [red, 'B 8,71! 18,74 44,76 70,74 83,67! 83,77! 70,84 44,87 18,84 8,79!'],
          [gold, 'B 27,81! 35,78 43,80! 49,77! 48,81! 49,85! 43,82! 35,84', 4],
          [red, 'E 32,80.5,.8,.8', 0],
          [gold, 'L 12,76 17,79 22,80 + L 55,81 66,80 74,77', 3],
          [tin, 'L 11,67 18,71 44,73 70,71 80,64', 5],
        ],
      },
    ],
    [
      gold,
      'T 77,52,1.5 80,41,1.5 + T 80,41,1.5 75,37,1.5 77,31,1.5 84,30,1.5 88,35,1.5 86,40,1.5 80,41,1.5',
      { glossy: true },
    ],
    [tin, 'T 77,54,6 74,67,6.6', { glossy: true, markings: [[red, 'T 82,50,2 80,66,2']] }],
    [
      tin,
      'E 74,68,6.4,6',
      { flatTone: 4, markings: [[tin, 'L 69,70 70,65 75,64 78,68 75,71 72,69 74,67', 1]] },
    ],
    [
      water,
      'E 22,33,2.6,2.6 17,25,1.6,1.6',
      { fine: true, flatTone: 4, markings: [[water, 'E 21,32,1,1', 5]] },
    ],
  ],
  face: [
    [42, 32, '.kkkk. kwwwwk kwkkwk kwkkwk kwwwwk .kkkk.', 'wk'],
    [34, 32, '.kkk. kwwwk kwkkk kwkkk kwwwk .kkk.', 'k'],
    [37, 40, 'kkkkkk kRRRRk .kppk. ..kk..'],
    [13, 48, 'kkkkkkk kwkkwwk kwkkwwk .kwwwk. ..kkk..', 'wk'],
    [8, 52, 'kkk.. ...k. ....k'],
    [52, 55, 'k..k...k...k .kk.....kkk. ............ ....kk...... ....kk......', 'k.k'],
  ],
};

const back: View = {
  parts: [
    [
      tin,
      'B 18,76 28,68 58,64 90,66 98,73 92,81 58,87 26,85',
      { flatTone: 4, markings: [[amber, 'E 59,76,36,8.4', 2]] },
    ],
    [
      scales,
      'B 72,82! 75,64 84,53 96,49 104,51 102,60 92,71 89,82!',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [snow, 'B 108,56 96,59 88,68 85,84 100,80'],
          [scales, 'L 92,68 86,64 83,57', 1],
          [scales, 'E 80,67,1.2,1.2 78,73,1.2,1.2', 1],
        ],
      },
    ],
    [scales, 'B 72,56! 79,46 82,37! 75,41 69,50!', { markings: [[scales, 'L 79,42 73,51', 5]] }],
    [
      scales,
      'B 54,82! 52,58 54,40 65,25 73,36 74,54 71,82!',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [snow, 'B 78,38 70,42 68,56 67,84 80,84'],
          [scales, 'L 57,48 64,52 72,50', 1],
          [scales, 'E 63,58,1.2,1.2 63,65,1.2,1.2 63,72,1.2,1.2', 1],
        ],
      },
    ],
    [
      scales,
      'B 56,46! 46,44! 49,50! 46,55! 55,60!',
      { markings: [[scales, 'L 49,47 54,51 + L 49,54 54,56', 5]] },
    ],
    [
      scales,
      'B 36,86! 35,72 39,61 47,55 54,62 56,74 54,88!',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [snow, 'E 58,78,7,12'],
          [scales, 'L 38,71 45,75 52,73', 1],
        ],
      },
    ],
    [
      tin,
      'B 17,76! 28,82 58,84 86,81 99,73! 99,93 88,103 58,107 28,104 17,96',
      {
        markings: [
          [red, 'B 15,82! 28,87 58,89 86,86 101,78! 101,89! 86,98 58,102 28,99 15,92!'],
          [cream, 'B 48,92! 72,91! 72,98! 48,99!', 4],
          [
            coal,
            'L 51,93 51,97 + L 53,93 53,97 + L 57,93 57,97 + L 60,93 60,97 + L 62,93 62,97 + L 66,93 66,96 + L 69,92 69,96',
            2,
          ],
          [gold, 'L 22,90 30,93 42,95 + L 78,93 87,91 95,86', 3],
          [tin, 'L 18,77 28,83 58,85 86,82 98,74', 5],
        ],
      },
    ],
    [
      gold,
      'T 22,62,1.7 18,49,1.7 + T 18,49,1.7 11,47,1.7 9,41,1.7 14,36,1.7 21,37,1.7 23,44,1.7 18,49,1.7',
      { glossy: true },
    ],
    [tin, 'T 22,64,7 26,79,7.6', { glossy: true, markings: [[red, 'T 16,60,2.4 19,78,2.4']] }],
    [
      tin,
      'E 26,80,7.4,7',
      { flatTone: 4, markings: [[tin, 'L 32,82 31,77 25,75 21,80 25,84 28,81 26,79', 1]] },
    ],
  ],
  face: [
    [64, 34, '.kkkkk. kwwwwwk kwwkkwk kwwkkwk kwwwwwk .kkkkk.'],
    [91, 53, 'kkkkkkkk kwwwkkwk kwwwkkwk .kwwwwk. ..kkkk..'],
    [47, 64, 'k....k .kkkk.'],
  ],
};

const headOn: HeadOn = {
  rear: [],
  body: [
    [gold, 'T 20.5,15,.6 20.5,11,.6 + E 20.5,10,1.7,1.5'],
    [scales, 'E 11.5,11,2.8,6', { role: 'head' }],
    [scales, 'E 6,13.5,2.4,4.6,-15', { role: 'nearFoot' }],
    [scales, 'E 16.5,14,2.3,4,10', { role: 'farFoot' }],
    [
      tin,
      'B 3,16! 21,16! 21,21 19,23! 5,23! 3,21',
      {
        markings: [
          [red, 'B 2,18! 22,18! 22,21.6! 2,21.6!'],
          [gold, 'E 12,19.6,2.6,.9', 4],
        ],
      },
    ],
  ],
  fore: [],
  face: [
    [
      4,
      8,
      '......w.w...... ......k.k...... ............... w.w...sws...... k.k...www..k.k. ......www...... .ww...www...w..',
    ],
  ],
};

/** Three sardines in a tin: one eager, one cross and one asleep. */
export const pictures: Pictures = creaturePictures('sardinette', { front, back, headOn });
