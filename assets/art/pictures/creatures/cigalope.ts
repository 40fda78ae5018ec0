import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { steam } from './theilephant';

const { autumn, coal, cream, fire, fur, red, roof, snow } = RAMPS;
const olive: Ramp = ['#202c1c', '#44501c', '#6c7c24', '#98a830', '#c4cc50', '#ecec90'];
const gauze: Ramp = ['#3c5460', '#5c98a0', '#98d0c8', '#ccf0e0', '#ecfff4', '#ffffff'];
const straw: Ramp = ['#5c3428', '#b0803c', '#dcb058', '#f4d880', '#fff0b0', '#fffbd6'];

const front: View = {
  neck: [46, 44],
  parts: [
    [
      gauze,
      'B 56,46 68,38 83,37 93,42! 85,51 71,54',
      {
        flatTone: 3,
        markings: [[gauze, 'L 58,47 74,44 90,42 + L 68,45 76,39 + L 70,45 80,51 + L 80,43 86,48', 1]],
      },
    ],
    [
      gauze,
      'B 54,46 68,50 82,62 90,80! 75,76 61,64',
      {
        flatTone: 3,
        markings: [
          [gauze, 'T 63,55,1.4 74,68,1.6', 5],
          [gauze, 'L 57,49 73,61 87,77 + L 66,56 69,70 + L 72,60 82,64 + L 76,65 77,75', 1],
          [autumn, 'E 56,48,6,7', 3],
        ],
      },
    ],
    [fur, 'T 45,72,2.6 33,73,2 30,82,1.6 + T 30,83,2 23,80,1.8', { role: 'farFoot' }],
    [
      olive,
      'B 38,52 54,48 62,60 64,73 68,83! 55,81 43,74 37,63',
      {
        glossy: true,
        markings: [
          [autumn, 'B 34,54 48,56 54,68 62,84 40,80'],
          [-1, 'L 38,63 48,63 60,58 + L 41,69 52,69 62,64 + L 46,75 55,75 63,70 + L 54,79 64,76'],
        ],
      },
    ],
    [fur, 'T 54,74,2.8 48,81,2.1 53,89,1.7 + T 54,90,2 45,90.4,1.9', { role: 'nearFoot' }],

    [olive, 'E 47,49,12,8', { markings: [[red, 'T 37,44,2 47,48,2.2 58,43,2']] }],
    [fur, 'T 38,54,2.2 26,63,1.8 15,58,1.7', { far: true }],
    [coal, 'T 24,53,1.6 10,55,1.4 + E 7.5,54.5,2.6,2.6'],
    [
      roof,
      'E 37,51,7.4,7.6 26,53,5.6,6.2 + T 37,51,4.4 26,53,4',
      {
        glossy: true,
        markings: [
          [coal, 'T 20,53.6,1.3 31,52,1.4 + T 39,51,1.2 43,50.4,1.6', 1],
          [cream, 'L 21,53 39,50', 4],
          [roof, 'L 33,47 36,46 + L 34,56 37,55', 0],
        ],
      },
    ],
    [olive, 'E 15,55.5,2.6,2.8', { fine: true }],
    [steam, 'E 13,27,3.6,3 9,20,4.4,4 13,16,3.4,3 8,9,2.2,2', { fine: true }],
    [
      fire,
      'B 24,50 17,47 14,41 15,33! 19,39 22,35! 25,42 29,46',
      { flatTone: 2, shadow: 0, markings: [[fire, 'B 25,50 19,46 18,41! 22,44 24,43! 27,48', 4]] },
    ],
    [cream, 'T 28,41,.7 41,72,.8', { flatTone: 4, shadow: 1 }],
    [fur, 'T 55,52,2.6 53,63,2.1 42,66,1.9'],
    [olive, 'E 39,66,3,3'],
    [
      olive,
      'B 30,30 38,23 54,22 63,29 60,39 48,45 36,42',
      {
        role: 'head',
        glossy: true,
        markings: [
          [straw, 'B 34,36 45,33 56,35 54,46 38,46', 3],
          [olive, 'L 43,28 47,28 + L 42,30 48,30', 1],
          [red, 'B 39,37! 46,37.6 54,35! 51,41 44,42', 0],
          [snow, 'B 40,37! 46,37.6 53,35.6! 52,38 46,39.4', 4],
        ],
      },
    ],
    [
      red,
      'E 31,30,5.6,6.4 60,30,7,7',
      {
        role: 'head',
        glossy: true,
        shadow: 1,
        markings: [
          [fire, 'E 31,32,4,4 59.6,32,5,4.4', 3],
          [olive, 'B 22,22! 40,22! 38,29! 22,26! + B 50,22! 70,20! 70,25! 51,29!', 2],
        ],
      },
    ],
    [
      straw,
      'E 47,20,23,4.6,-6',
      { role: 'head', markings: [[-1, 'L 28,22 31,23 + L 37,23 40,23 + L 50,22 53,22 + L 61,20 64,19']] },
    ],
    [
      straw,
      'B 35,20! 34,10! 45,7 57,8! 59,18! 47,21',
      {
        role: 'head',
        shadow: 0,
        markings: [
          [red, 'T 33,17,2 47,17.6,2 60,15,2'],
          [-1, 'L 36,11 46,11 55,9'],
        ],
      },
    ],
    [red, 'B 58,15! 66,9 73,11! 68,13 71,17! 64,15', { role: 'head', fine: true, shadow: 0 }],
  ],
  face: [
    [
      53,
      25,
      '..........kkk .....kkkkkk.. kkkkkkkk..... ..kwwkkk..... ..kwwkkk..... ..kkkkkk..... ..kkkkyk..... ...kkkk......',
      'k k',
    ],
    [26, 26, 'kkkk...... ..kkkkkkk. ..kwwkk.kk ..kwkkk... ..kkkkk... ...kkk....', 'k k'],
  ],
};

const back: View = {
  neck: [60, 50],
  parts: [
    [fur, 'T 60,84,3 75,84,2.2 79,94,1.8 + T 79,95,2.2 87,92,2', { role: 'farFoot', far: true }],
    [coal, 'T 86,57,1.8 102,58,1.5 + E 105,57,2.9,2.9'],
    [fur, 'T 70,62,2.4 85,69,2 96,62,1.9', { far: true }],
    [
      roof,
      'E 74,56,8.4,8 86,57,6.2,6.6 + T 74,56,5 86,57,4.4',
      {
        glossy: true,
        markings: [
          [coal, 'T 93,57,1.4 79,56,1.5', 1],
          [cream, 'L 92,56 70,55', 4],
        ],
      },
    ],
    [olive, 'E 97,59,2.8,3', { fine: true }],
    [steam, 'E 99,29,4,3.4 103,21,4.8,4.4 98,17,3.6,3.2 103,9,2.4,2.2', { fine: true }],
    [
      fire,
      'B 87,54 95,51 98,44 97,35! 93,42 89,38! 86,46 82,50',
      { flatTone: 2, shadow: 0, markings: [[fire, 'B 86,54 93,50 94,44! 90,48 87,47! 84,52', 4]] },
    ],
    [cream, 'T 88,43,.7 74,79,.8', { flatTone: 4, shadow: 1 }],
    [fur, 'T 54,88,3 60,95,2.3 55,103,1.9 + T 54,104,2.2 64,104.4,2.1', { role: 'nearFoot' }],
    [
      olive,
      'B 68,60 50,56 41,70 40,85 37,97! 52,94 65,85 70,72',
      { glossy: true, markings: [[-1, 'L 42,72 54,76 68,73 + L 41,79 52,83 65,81 + L 40,86 49,89 59,88']] },
    ],
    [
      gauze,
      'B 52,56 36,56 20,65 7,84! 26,82 44,70',
      {
        flatTone: 3,
        markings: [
          [gauze, 'T 38,61,1.4 23,70,1.8', 5],
          [gauze, 'L 48,59 29,69 10,82 + L 38,64 34,76 + L 30,68 20,67 + L 24,73 23,81', 1],
          [autumn, 'E 50,58,7,8', 3],
        ],
      },
    ],
    [
      gauze,
      'B 58,58 44,68 32,84 26,102! 44,93 57,76',
      {
        flatTone: 3,
        markings: [
          [gauze, 'T 48,71,1.4 38,84,1.8', 5],
          [gauze, 'L 56,62 44,80 28,99 + L 49,72 50,84 + L 45,78 36,80 + L 39,86 41,93', 1],
          [autumn, 'E 57,61,8,7', 3],
        ],
      },
    ],
    [
      olive,
      'E 57,56,13.4,9',
      { glossy: true, markings: [[red, 'T 45,49,2.2 57,53,2.4 70,49,2.2 + B 52,53! 62,53! 55,62!']] },
    ],
    [fur, 'T 66,60,2.9 65,72,2.3 74,75,2.1'],
    [olive, 'E 76,75,3.3,3.3'],
    [red, 'E 44,35,6,7', { role: 'head', far: true }],
    [
      olive,
      'B 44,34 52,26 68,25 78,32 77,43 64,50 50,47',
      { role: 'head', glossy: true, markings: [[straw, 'E 78,45,7,5']] },
    ],
    [
      red,
      'E 76,34,7,7.6',
      {
        role: 'head',
        glossy: true,
        shadow: 1,
        markings: [
          [fire, 'E 77,37,5,4.6', 3],
          [olive, 'B 66,24! 86,24! 86,33! 66,29!', 2],
        ],
      },
    ],
    [
      straw,
      'E 60,24,26,6,6',
      { role: 'head', markings: [[-1, 'L 40,25 43,26 + L 52,28 55,28 + L 66,29 69,29 + L 77,27 80,27']] },
    ],
    [
      straw,
      'B 73,24! 74,12! 62,9 49,10! 47,22! 60,26',
      {
        role: 'head',
        shadow: 0,
        markings: [
          [red, 'T 75,21,2.2 60,22,2.2 46,18.6,2.2'],
          [-1, 'L 72,14 61,14 51,12'],
        ],
      },
    ],
    [red, 'B 52,20! 41,12 32,15! 38,17 35,22! 44,20', { role: 'head', fine: true, shadow: 0 }],
  ],
  face: [
    [
      71,
      30,
      'kkkkk......... ....kkkkkkk... ........kkkkkk ........kwwkk. ........kwkkk. ........kkkkk. .........kkk..',
      'k k',
    ],
  ],
};

const headOn: HeadOn = {
  rear: [[gauze, pair('E 7.6,17,2.6,5,30'), { flatTone: 3 }]],
  body: [
    [fur, 'T 10,19,.9 9.4,22.2,1', { role: 'nearFoot' }],
    [fur, 'T 14,19,.9 14.6,22.2,1', { role: 'farFoot' }],
    [olive, 'E 12,16.4,3.6,4'],
    [olive, 'E 12,10.4,5,3.2', { role: 'head' }],
    [red, pair('E 7,10,2,2.2'), { role: 'head' }],
    [
      straw,
      'E 12,7,7.6,1.4 + B 8.4,7! 8.4,3! 15.6,3! 15.6,7!',
      { role: 'head', markings: [[red, 'T 9,5.5,.6 15,5.5,.6', 3]] },
    ],
  ],
  fore: [
    [roof, 'E 13,15.6,2.4,2.2 16,16,1.8,1.8'],
    [coal, 'T 16,16,.6 20.4,16,.7'],
    [fire, 'E 19,13,1.2,1.9', { flatTone: 3 }],
  ],
  face: [[6, 9, 'yk........ky yk........ky .....ww.....']],
};

/** A cicada in a straw hat, who fiddles so fast that the strings catch fire. */
export const pictures: Pictures = creaturePictures('cigalope', { front, back, headOn });
