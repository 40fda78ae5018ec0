import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { gold, pink, red, snow, stone, water, wood } = RAMPS;
export const silk: Ramp = ['#100e22', '#1c1c38', '#2a2e50', '#3c446c', '#586694', '#8ea2c8'];
const pallor: Ramp = ['#2c2448', '#7c6c9c', '#b4a4cc', '#e4dcf0', '#f8f4fc', '#ffffff'];

const front: View = {
  neck: [36, 42],
  parts: [
    [stone, 'T 82,17,.8 89,13,.8 86,6,.8', { fine: true, flatTone: 4 }],
    [gold, 'E 86,5,1.6,1.6 62,5,1.5,1.5 92,42,1.5,1.5 85,66,1.5,1.5 66,78,1.5,1.5', { fine: true }],
    [
      silk,
      'B 42,24! 54,15 62,6! 71,13 84,15! 85,30 91,42! 85,53 84,65! 73,69 66,77! 56,68 42,64!',
      {
        markings: [
          [red, 'B 44,27! 56,18 62,11! 70,17 81,18! 82,31 87,42! 81,52 80,62! 71,66 66,72! 57,65 42,60!', 2],
          [red, 'B 50,46! 62,11! 70,17 81,18! + B 50,46! 87,42! 81,52 80,62!', 3],
          [red, 'E 50,46,12,15', 1],
          [
            silk,
            'L 50,46 57,26 62,8 + L 50,46 68,28 83,16 + L 50,46 72,41 90,42 + L 50,46 70,53 83,64 + L 50,46 61,59 66,75',
            1,
          ],
        ],
      },
    ],
    [
      wood,
      'T 44,74,2 54,85,2.1 63,90,2.3 70,88,2.4 71,83,2.2',
      { glossy: true, markings: [[gold, 'T 51,87,1.2 56,82,1.2']] },
    ],
    [
      silk,
      'T 35,74,2.4 30,86,1.7 + B 33,86! 32,91! 17,89! 25,86',
      { role: 'farFoot', markings: [[snow, 'E 30,86,4,2']] },
    ],
    [
      silk,
      'T 42,74,2.4 43,88,1.8 + B 46,87! 46,93! 33,93! 39,89',
      { role: 'nearFoot', glossy: true, markings: [[snow, 'E 43,88,4,2']] },
    ],
    [
      silk,
      'B 26,47! 12,30! 28,37 46,37 60,31! 49,48!',
      { markings: [[red, 'B 28,46! 17,35! 29,40 46,40 55,35! 47,47!', 3]] },
    ],
    [gold, 'E 10,73,1.4,1.4 24,81,1.4,1.4 41,82,1.4,1.4 54,76,1.4,1.4', { fine: true, shadow: 0 }],
    [
      silk,
      'B 28,44 46,43 52,50 51,63 53,74! 46,75 41,80! 33,76 25,79! 19,73 11,72! 20,60 22,49',
      {
        glossy: true,
        markings: [
          [1, 'B 28,48! 11,72! 25,79! + B 40,52! 41,80! 53,74!'],
          [silk, 'L 27,50 22,61 13,71 + L 32,55 29,66 25,77 + L 39,57 40,68 41,78 + L 46,50 48,63 52,73', 5],
        ],
      },
    ],
    [
      snow,
      'B 29,42! 42,42! 43,49! 40,49! 41,54! 38,54! 35,60! 32,54! 29,54! 31,49! 28,49!',
      {
        flatTone: 4,
        shadow: 1,
        markings: [
          [snow, 'L 32,50 35,52 39,50 + L 33,55 35,56 37,55', 2],
          [water, 'E 35.5,46.5,1.8,2.2', 2],
        ],
      },
    ],
    [
      silk,
      'B 24,23! 16,15 14,2! 25,7 32,16!',
      { role: 'head', markings: [[red, 'B 25,19! 19,14 17,7! 24,10 28,16!', 2]] },
    ],
    [gold, 'B 32,16! 34,3! 37,16!', { role: 'head', glossy: true }],
    [
      silk,
      'B 20,27 24,17 35,13 46,17 50,27 56,30! 51,33! 53,37! 45,39 35,44! 25,39 17,36! 19,33! 15,30!',
      {
        role: 'head',
        glossy: true,
        markings: [
          [pallor, 'B 20,29 23,22 28,21 32,26! 37,20 44,22 47,30 43,38 34,45! 24,38', 3],
          [pallor, 'B 47,28! 41,37 32,41! 34,45! 44,38', 2],
        ],
      },
    ],
    [
      silk,
      'B 41,18! 46,8 57,2! 57,14 49,25!',
      { role: 'head', joint: [44, 21, 4], markings: [[red, 'B 46,18! 49,11 55,6! 54,14 49,21!', 2]] },
    ],
  ],
  face: [
    [35, 23, '.....kkk. ...kk...k ......... kkkkkkkkk kwykkywk. kwykkywk. .kkyykk..', 'kk yk'],
    [22, 25, 'kk..... ..kkk.. kkkkkkk kykkywk .kyykk.', 'k y'],
    [28, 31, '.P.P. PPPPP .PPP.'],
    [
      25,
      33,
      '................k k..............kk .kk.........kkk.. ..kkkkkkkkkkwk... ..kwk.....kwwk... ...k.......kk....',
    ],
  ],
};

const back: View = {
  neck: [68, 44],
  parts: [
    [
      silk,
      'T 72,84,2.8 77,100,2 + B 73,99! 81,98 91,101! 74,104!',
      { role: 'farFoot', markings: [[snow, 'E 77,99,4,2.2']] },
    ],
    [
      silk,
      'T 64,84,2.8 63,102,2.1 + B 59,101! 67,101 77,105! 59,107!',
      { role: 'nearFoot', glossy: true, markings: [[snow, 'E 63,101,4.4,2.2']] },
    ],
    [gold, 'E 94,88,1.6,1.6 81,94,1.6,1.6 66,94,1.6,1.6', { fine: true }],
    [
      silk,
      'B 56,44 80,44 88,52 92,68 94,86! 86,87 81,92! 73,88 66,92! 54,84 52,62',
      {
        glossy: true,
        markings: [[silk, 'L 76,48 85,64 92,85 + L 73,50 79,70 81,90 + L 69,52 68,72 66,90', 5]],
      },
    ],
    [
      wood,
      'T 58,84,2.4 48,97,2.4 38,104,2.6 30,101,2.8 31,95,2.8 36,94,2.6',
      { glossy: true, markings: [[gold, 'T 46,94,1.3 52,99,1.3']] },
    ],
    [
      silk,
      'B 73,20! 77,9 85,3! 86,15 81,26!',
      { role: 'head', markings: [[red, 'B 81,22! 82,12 85,6! 87,16!', 2]] },
    ],
    [gold, 'B 68,19! 71,4! 73,19!', { role: 'head', glossy: true }],
    [
      snow,
      'B 56,29 60,19 71,15 81,20 85,27 89,31 86,38 79,44! 68,45 58,39',
      {
        role: 'head',
        markings: [
          [pallor, 'E 84,33,12,12', 3],
          [silk, 'B 86,25! 78,21 72,27 70,38! 66,48! 50,44! 52,12! 84,12!'],
          [pink, 'E 88,31,2.2,1.8', 2],
        ],
      },
    ],
    [silk, 'B 60,28! 54,17 53,2! 64,9 69,21!', { role: 'head', glossy: true, joint: [65, 25, 5] }],
    [
      silk,
      'B 56,50! 47,30! 62,37 74,39 89,39! 80,51! 68,52',
      { glossy: true, markings: [[red, 'T 47,30,1.6 62,37,1.6 74,39,1.6 89,39,1.6', 3]] },
    ],
    [stone, 'T 13,28,.9 6,23,.9 10,15,.9', { fine: true, flatTone: 4 }],
    [gold, 'E 10,14,1.8,1.8 38,18,1.7,1.7 4,56,1.7,1.7 15,82,1.7,1.7 41,88,1.7,1.7', { fine: true }],
    [
      red,
      'B 50,44! 46,28 39,19! 26,25 12,26! 9,42 4,56! 10,68 15,82! 28,83 41,88! 52,78 62,74!',
      { flatTone: 2 },
    ],
    [
      silk,
      'B 58,49 46,33 38,20! 26,28 12,27! 12,43 5,56! 13,67 16,80! 29,79 41,86! 51,75 63,72! 64,58',
      {
        glossy: true,
        joint: [62, 54, 7],
        markings: [
          [1, 'B 60,54! 38,40 12,27! 5,56! 34,51 + B 60,54! 36,63 16,80! 41,86! 48,68'],
          [
            silk,
            'L 58,52 46,37 38,22 + L 58,54 38,40 13,28 + L 58,54 34,51 7,56 + L 58,55 36,63 17,79 + L 58,56 48,68 41,84',
            5,
          ],
        ],
      },
    ],
  ],
  face: [
    [75, 24, '.kkk..... k...kk... ......... kkkkkkkkk .kyyRkwwk ..kyRkwk. ...kkkk..', 'kk yk'],
    [76, 34, 'k.......... .kk.......k ...kkkkkkk. .....kwwk.. .....kwk... ......k....'],
  ],
};

const headOn: HeadOn = {
  rear: [[wood, 'T 14,20,.6 17,22.4,.6 20,22.4,.6 21.4,20.5,.6', { flatTone: 3 }]],
  body: [
    [silk, 'T 10.5,19,1 10,22,1.1', { role: 'nearFoot' }],
    [silk, 'T 13.5,19,1 14,22,1.1', { role: 'farFoot' }],
    [silk, 'B 12,9 5,10.5 1.5,18! 5,17 7,20! 12,19 17,20! 19,17 22.5,18! 19,10.5', { glossy: true }],
    [silk, pair('B 8,7! 6.5,1.6! 11,4.6!'), { role: 'head', markings: [[red, pair('E 8,4,.8,1.4'), 2]] }],
    [silk, 'E 12,8,4.4,3.8', { role: 'head', glossy: true }],
  ],
  fore: [
    [red, pair('B 9.5,12! 6,13 4,17! 7,18! 9.5,18!'), { flatTone: 3 }],
    [snow, 'B 10,12! 14,12! 12,17!', { flatTone: 4, shadow: 0 }],
    [pallor, pair('E 10.6,9,2.4,2.8'), { role: 'head', flatTone: 3, shadow: 0 }],
  ],
  face: [[9, 7, 'kk..kk .R..R. ...... .kkkk. .w..w.']],
};

/** A dandy of a bat, cloaked in a black umbrella with a crimson lining and one bent rib. */
export const pictures: Pictures = creaturePictures('pebroque', { front, back, headOn });
