import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { coal, cream, gold, red, wood } = RAMPS;
export const pelt: Ramp = ['#221a30', '#463c58', '#6a607c', '#90869e', '#b6aebc', '#dcd6dc'];

const front: View = {
  neck: [38, 62],
  parts: [
    [
      pelt,
      'B 54,78 64,74 72,67 82,63 92,64! 89,68! 90,75 83,85 70,89 57,86',
      {
        markings: [
          [coal, 'T 66,70,2 69,79,2.4 68,90,2 + T 75,63,2.2 79,73,2.6 79,88,2.2 + E 90,65,6,11,-25'],
        ],
      },
    ],
    [coal, 'T 39,79,4.4 30,82,3 27,86,2.6 + E 23,85,5.5,2.6,25', { role: 'farFoot' }],
    [
      pelt,
      'B 33,62 48,60 56,70 58,81 50,87 38,85 32,75',
      { paleMarkings: true, markings: [[cream, 'E 38,74,8,11']] },
    ],
    [
      pelt,
      'E 51,82,6.5,6.5 + T 53,85,3.4 53,89,2.8 + E 49,90,7,2.6',
      {
        role: 'nearFoot',
        joint: [52, 75, 5],
        blend: true,
        markings: [[coal, 'B 38,87! 60,86! 60,95! 38,95!']],
      },
    ],
    [pelt, 'T 33,67,3 24,72,2.6 16,70,2.8', { fine: true, far: true, markings: [[coal, 'E 16,70,4.4,4.4']] }],
    [gold, 'E 13,64,3.2,3.6', { fine: true, glossy: true, shadow: 0, markings: [[-1, 'L 13,62 13,65']] }],
    [wood, 'T 40,77,1.3 62,55,1.3 87,26,1.3', { shadow: 1 }],
    [
      red,
      'B 81,33! 73,39 71,48 76,54 86,54 92,47 90,38 84,33!',
      {
        markings: [
          [cream, 'E 76,43,1.8,1.8 82,48,2,2 88,42,1.7,1.7 76,51,1.4,1.4 89,50,1.4,1.4'],
          [-1, 'L 81,35 79,40 + L 84,35 86,39'],
        ],
      },
    ],
    [red, 'E 82,32,3,2.4 + B 81,31! 75,28 74,23! 80,25 + B 83,31! 88,28 93,29! 89,32', { shadow: 1 }],
    [pelt, 'T 54,69,3.2 53,75,2.8 47,73,2.6', { fine: true, joint: [55, 67, 4], blend: true }],
    [coal, 'E 45,72,3.4,3.2', { fine: true, glossy: true }],
    [
      pelt,
      'B 21,41! 18,32 20,24! 27,27 32,34!',
      { role: 'head', markings: [[coal, 'B 23,38! 21.5,29! 28,34!']] },
    ],
    [
      pelt,
      'B 42,34! 47,26 55,22! 58,31 55,41!',
      { role: 'head', markings: [[coal, 'B 47,35! 53.5,27! 54,38!']] },
    ],
    [
      pelt,
      'B 17,47 22,37 31,33! 31,28! 36,32! 38,29! 41,33! 51,36 57,45 63,50! 58,52! 61,57! 53,58 44,63 30,63 20,58 12,56! 15,53! 11,50!',
      {
        role: 'head',
        joint: [49, 36, 4],
        paleMarkings: true,
        markings: [
          [cream, 'B 10,49 21,40 28,41 32,44! 39,39 49,39 58,48 64,56 50,68 14,66'],
          [coal, 'B 13,50! 21,43 27,44 31,47! 39,43 48,42 55,47 58,53! 48,54 39,53 32,51! 25,54 19,54', 2],
        ],
      },
    ],
    [
      cream,
      'B 21,54 26,51 33,52 37,55! 33,58 25,58',
      { role: 'head', seamless: true, shadow: 0, flatTone: 4 },
    ],
  ],
  face: [
    [38, 45, '......kkk kkkkkkkkk wwwykkyww wwwykkyww .wwyyyyw. ..wwww...', 'wk'],
    [20, 46, 'kk..... kkkkkkk wwykkyw wwykkyw .wyyyw.', 'w'],
    [23, 52, '.kkkk. kggkkk .kkkk. ..kk..', 'k'],
    [26, 56, '.............k k...........kk .kkkk...kkkk.. .....kkkwwk... ........wk....'],
  ],
};

const back: View = {
  neck: [66, 70],
  parts: [
    [coal, 'T 68,90,5 79,92,3.4 83,97,3 + E 87,96,6,2.8,-25', { role: 'farFoot' }],
    [pelt, 'T 74,76,3.4 84,80,3 90,76,3', { fine: true, markings: [[coal, 'E 90,76,5,5']] }],
    [gold, 'E 93,70,3.4,3.8', { fine: true, glossy: true, shadow: 0, markings: [[-1, 'L 93,68 93,71']] }],
    [
      pelt,
      'B 54,70 72,68 77,80 74,94 62,101 50,98 46,86',
      {
        paleMarkings: true,
        markings: [
          [cream, 'E 79,83,6,12'],
          [coal, 'T 60,72,2.6 54,82,2.4 52,92,1.6'],
        ],
      },
    ],
    [
      pelt,
      'E 64,95,8,7.5 + T 62,99,4 62,103,3 + E 67,104,8,2.8',
      {
        role: 'nearFoot',
        joint: [61, 87, 7],
        blend: true,
        markings: [[coal, 'B 54,101! 80,100! 80,110! 54,110!']],
      },
    ],
    [
      pelt,
      'B 53,88 43,85 34,78 22,74 10,77! 14,80! 11,87 19,99 35,104 51,99',
      {
        markings: [
          [coal, 'T 42,83,2.2 38,93,2.8 40,105,2.4 + T 31,75,2.4 26,87,3 27,103,2.4 + E 12,80,7,14,22'],
        ],
      },
    ],
    [
      pelt,
      'B 69,39! 74,30 82,26! 85,35 82,45!',
      { role: 'head', far: true, markings: [[coal, 'E 83,27,7,6']] },
    ],
    [
      pelt,
      'B 46,54 52,43 62,38! 62,33! 67,37! 70,34! 72,38! 81,42 87,51 95,55 96,59 88,66 76,71 60,71 50,67 42,66! 45,62! 40,59!',
      {
        role: 'head',
        shadow: 3,
        paleMarkings: true,
        markings: [
          [cream, 'B 86,45 77,45 69,51 63,59! 67,61! 63,65! 70,66! 70,74 98,68 98,52'],
          [coal, 'B 88,50! 79,48 72,52 66,59! 77,60 85,57 90,55!', 2],
          [pelt, 'L 93,61 87,64 82,63 79,61', 0],
          [coal, 'T 62,40,1.6 57,52,2.6 58,68,1.4'],
        ],
      },
    ],
    [
      pelt,
      'B 48,50! 45,39 47,29! 56,33 62,43!',
      { role: 'head', joint: [56, 49, 7], blend: true, markings: [[coal, 'E 46,29,9,7']] },
    ],
    [wood, 'T 80,84,1.4 20,42,1.4', { shadow: 1 }],
    [
      pelt,
      'T 66,77,4 71,85,3.4 77,82,3.2',
      { fine: true, joint: [64, 76, 4], markings: [[coal, 'E 77,82,5,5']] },
    ],
    [
      red,
      'B 26,48! 17,54 14,64 21,72 34,72 41,64 38,54 30,48!',
      {
        markings: [
          [cream, 'E 21,59,2.1,2.1 29,65,2.3,2.3 35,58,2,2 20,68,1.6,1.6 37,67,1.6,1.6'],
          [-1, 'L 26,50 24,56 + L 29,50 31,56'],
        ],
      },
    ],
    [red, 'E 28,47,3.4,2.8 + B 27,46! 22,40 23,34! 28,39 + B 29,46! 33,40 39,39! 36,44', { shadow: 1 }],
  ],
  face: [
    [75, 51, 'kkk....... kkkkkkkkkk wwwwykkyww wwwwykkyww .wwwykkyw. ..wwwyyw..', 'kw'],
    [93, 54, '.kkkk kggkk kkkkk .kkk.', 'k'],
    [84, 64, 'ww w.'],
  ],
};

const headOn: HeadOn = {
  rear: [
    [
      pelt,
      'T 12,19.5,1.8 17,20,2.4 20.5,18,1.9',
      { markings: [[coal, 'T 16,17,.7 16,23,.7 + T 19.5,16,.7 20.5,22,.7']] },
    ],
    [wood, 'T 13,16,.6 20,6,.6'],
    [red, 'E 19.6,10.5,3,3 20,7,1.4,1', { markings: [[cream, 'E 20.5,10.5,.7,.7 18.5,12.5,.7,.7', 4]] }],
  ],
  body: [
    [coal, 'E 9,21.7,2,1.3', { role: 'nearFoot' }],
    [coal, 'E 15,21.7,2,1.3', { role: 'farFoot' }],
    [pelt, 'E 12,18.4,4,3.8'],
    [pelt, pair('B 6,10! 6.5,4! 11,8!'), { role: 'head', markings: [[coal, pair('E 6.5,4.5,2,2')]] }],
    [pelt, 'B 4.5,13! 7,8.5 12,7 17,8.5 19.5,13! 15,16 9,16', { role: 'head' }],
  ],
  fore: [
    [cream, 'E 12,19.4,2,2.2', { flatTone: 3 }],
    [
      cream,
      'E 12,12.8,6,3.2',
      { role: 'head', flatTone: 3, markings: [[coal, pair('E 9,12,3.4,1.6,-10'), 2]] },
    ],
  ],
  face: [[8, 11, 'ww....ww wk....kw ...kk...']],
};

/** A sly masked thief on tiptoe, with its loot in a spotted bundle. */
export const pictures: Pictures = creaturePictures('chapardon', { front, back, headOn });
