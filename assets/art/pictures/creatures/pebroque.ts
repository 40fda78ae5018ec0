import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { gold, pink, red, snow, stone, water, wood } = RAMPS;
export const silk: Ramp = ['#100e22', '#1c1c38', '#2a2e50', '#3c446c', '#586694', '#8ea2c8'];

const front: View = {
  neck: [38, 38],
  parts: [
    [stone, 'T 82,17,.8 89,13,.8 86,6,.8', { fine: true, flatTone: 4 }],
    [gold, 'E 86,5,1.6,1.6 58,4,1.5,1.5 92,42,1.5,1.5 85,66,1.5,1.5 66,78,1.5,1.5', { fine: true }],
    [
      silk,
      'B 40,20! 51,13 58,5! 69,13 84,15! 85,30 91,42! 85,53 84,65! 73,69 66,77! 56,68 42,64!',
      {
        markings: [
          [red, 'B 42,23! 53,16 58,10! 68,17 81,18! 82,31 87,42! 81,52 80,62! 71,66 66,72! 57,65 42,60!', 2],
          [red, 'B 52,42! 58,10! 68,17 81,18! + B 52,42! 87,42! 81,52 80,62!', 3],
          [red, 'E 52,42,12,15', 1],
          [
            silk,
            'L 52,42 56,24 58,7 + L 52,42 68,27 83,16 + L 52,42 72,40 90,42 + L 52,42 70,52 83,64 + L 52,42 61,58 66,75',
            1,
          ],
        ],
      },
    ],
    [
      wood,
      'T 44,74,2 54,85,2.1 63,90,2.3 69,87,2.4 68,82,2.4 64,81,2.2',
      { glossy: true, markings: [[gold, 'T 51,87,1.2 56,82,1.2']] },
    ],
    [
      silk,
      'T 36,74,2.4 33,87,1.7 + B 36,86! 36,91! 22,91! 29,87',
      { role: 'farFoot', markings: [[snow, 'E 33,87,4,2']] },
    ],
    [
      silk,
      'T 42,74,2.4 43,88,1.8 + B 46,87! 46,93! 33,93! 39,89',
      { role: 'nearFoot', glossy: true, markings: [[snow, 'E 43,88,4,2']] },
    ],
    [
      silk,
      'B 27,42! 17,26! 32,32 46,32 59,25! 51,43!',
      { markings: [[red, 'B 29,41! 21,30! 33,35 46,35 55,29! 49,42!', 3]] },
    ],
    [
      silk,
      'B 28,40 50,39 53,50 47,66 45,78! 34,78! 31,60',
      { markings: [[red, 'B 31,40! 48,40! 46,62! 34,62!']] },
    ],
    [
      snow,
      'B 33,39! 44,39! 45,45! 42,45! 43,50! 39,54! 34,50! 36,45! 32,45!',
      { shadow: 1, markings: [[water, 'E 38.5,42.5,1.6,2', 3]] },
    ],
    [gold, 'E 17,77,1.4,1.4 30,82,1.4,1.4 43,80,1.4,1.4 53,74,1.4,1.4', { fine: true, shadow: 0 }],
    [
      silk,
      'B 30,41! 23,44 19,58 17,76! 25,75 30,80! 36,76 43,78! 47,73 53,72! 51,62 51,50! 40,55 31,50',
      {
        glossy: true,
        markings: [[silk, 'L 49,53 34,61 24,68 18,75 + L 49,54 38,66 30,79 + L 50,55 45,66 43,77', 5]],
      },
    ],
    [snow, 'B 47,50 50,47! 51,50! 55,48! 54,52! 57,53! 52,56 47,55', { fine: true }],
    [
      silk,
      'B 27,22! 21,13 21,2! 30,8 35,16!',
      { role: 'head', markings: [[red, 'B 28,18! 24,12 24,7! 31,15!', 2]] },
    ],
    [gold, 'T 37,15,1.6 36,5,.7', { role: 'head', glossy: true }],
    [
      snow,
      'B 25,24 28,16 38,13 47,17 50,26 54,29! 48,32 42,38 34,40! 27,36 21,30 24,27',
      {
        role: 'head',
        markings: [
          [snow, 'E 33,30,13,11', 3],
          [silk, 'B 22,23! 28,19 33,24! 39,18 46,22 49,30! 56,26! 52,10! 24,10!'],
          [silk, 'L 37,16 43,17 46,20', 5],
        ],
      },
    ],
    [
      silk,
      'B 43,18! 47,9 57,2! 57,14 50,24!',
      { role: 'head', joint: [46, 21, 4], markings: [[red, 'B 47,18! 50,11 55,7! 54,14 50,20!', 2]] },
    ],
  ],
  face: [
    [35, 22, '.....kkk. ...kk...k ......... kkkkkkkk. kwwkRyyk. .kwkRyk.. ..kkkk...', 'kk yk'],
    [25, 24, 'kk... ..kk. kkkkk kwkRk .kkk.', 'k y'],
    [21, 29, 'PPP. PPPP .PP.'],
    [27, 32, '.............k k..........kk. .kkkkkkkkkk... .kwk...kwwk... .kwk....kwk... ..k......k....'],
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
    [gold, 'T 70,18,1.8 71,5,.8', { role: 'head', glossy: true }],
    [
      snow,
      'B 56,29 60,19 71,15 81,20 85,28 92,32 87,38 79,44! 68,45 58,39',
      {
        role: 'head',
        markings: [
          [snow, 'E 84,33,12,12', 3],
          [silk, 'B 86,25! 78,21 72,27 70,38! 66,48! 50,44! 52,12! 84,12!'],
          [pink, 'E 91,32,2.4,2', 2],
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
    [76, 25, '.kkk..... k...kk... ......... kkkkkkkkk .kyyRkwwk ..kyRkwk. ...kkkk..', 'kk yk'],
    [78, 34, 'k.......... .kk.......k ...kkkkkkk. .....kwwk.. .....kwk... ......k....'],
  ],
};

const headOn: HeadOn = {
  rear: [[wood, 'T 14,20,.7 18,22,.7 20,20.5,.7']],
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
    [snow, pair('E 10.6,9,2.4,2.8'), { role: 'head', flatTone: 3, shadow: 0 }],
  ],
  face: [[9, 7, 'kk..kk .R..R. ...... .kkkk. .w..w.']],
};

/** A dandy of a bat, cloaked in a black umbrella with a crimson lining and one bent rib. */
export const pictures: Pictures = creaturePictures('pebroque', { front, back, headOn });
