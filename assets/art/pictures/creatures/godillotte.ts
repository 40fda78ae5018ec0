import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { tin } from './sardinette';

const { coal, cream, fur, gold, pink, roof, sand, wood } = RAMPS;
const slime: Ramp = ['#26143c', '#4c2c6c', '#74489c', '#9c6cc0', '#c498dc', '#f0d4f8'];
const weed: Ramp = ['#1e2c24', '#3c5434', '#647c3c', '#8ca64c', '#b8cc6c', '#e8f0b0'];

const front: View = {
  neck: [56, 44],
  parts: [
    [
      weed,
      'T 74,72,4 83,68,2.8 86,61,2.2 + B 86,64! 80,56 81,48! 86,54 93,50! 93,58',
      { markings: [[-1, 'L 86,61 83,53 + L 87,61 90,55']] },
    ],
    [slime, 'B 14,70! 46,72! 50,86! 16,86!', { flatTone: 0 }],
    [
      tin,
      'B 12,86! 14,80! 17,86! + B 21,87! 23,81! 26,87! + B 13,69! 16,77! 18,70! + B 22,71! 25,78! 27,72! + B 31,73! 34,79! 36,74!',
      { flatTone: 4, fine: true },
    ],
    [
      coal,
      'B 6,85! 20,86 44,84 79,82! 79,92! 62,92! 61,89! 50,90 30,93 10,91',
      { role: 'nearFoot', markings: [[sand, 'L 8,86 20,87 44,85 78,83', 2]] },
    ],
    [slime, 'B 44,82! 32,81 27,85 27,91 32,92 35,87 44,86!', { glossy: true, shadow: 0, fine: true }],
    [fur, 'E 59,40,19,6', { flatTone: 1 }],
    [
      wood,
      'B 41,41! 58,46 77,41! 75,58 79,72 78,83! 48,85! 38,76 22,72 7,69! 7,60 16,54 30,57 40,55',
      {
        markings: [
          [fur, 'B 4,50! 22,52! 26,62 23,76! 4,74! + B 82,64! 68,68 63,87! 82,87!'],
          [fur, 'T 41,42,2.6 58,47,2.6 77,42,2.6'],
          [sand, 'L 24,57 27,64 26,71 + L 77,63 67,67 61,83', 4],
          [roof, 'B 60,53! 71,52! 72,61! 61,62!'],
          [cream, 'L 59,55 62,55 + L 60,59 63,59 + L 70,54 73,54 + L 70,58 73,58 + L 66,51 66,54', 4],
          [-1, 'L 52,49 50,62 42,70 + L 48,74 54,72 58,74'],
          [cream, 'L 41,50 49,55 + L 49,50 40,56 + L 38,57 45,63 + L 47,58 35,62 + L 32,58 39,67', 4],
          [gold, 'E 50,51,1,1 49,57,1,1 46,63,1,1 40,68,1,1', 3],
          [1, 'E 14,59,4,1.6,-20'],
        ],
      },
    ],
    [weed, 'T 38,27,1.4 28,21,1.2 19,23,1 15,30,.9 18,33,.7', { role: 'head', far: true }],
    [weed, 'B 58,17! 63,7! 66,12! 72,10! 72,16! 77,18! 71,26!', { role: 'head', far: true }],
    [
      weed,
      'B 33,31 38,22 43,14 50,15 60,14 69,21 74,33 71,42 58,45 42,42',
      {
        role: 'head',
        glossy: true,
        paleMarkings: true,
        markings: [
          [cream, 'B 30,34 44,34 60,35 68,38 66,48 36,46'],
          [slime, 'E 68,25,2.6,2 71,31,1.6,1.4 52,17,2,1.4'],
        ],
      },
    ],
    [
      pink,
      'T 35,32,2.2 44,30,2.2 54,31,2 61,35,1.4 + T 36,35,2 45,35,2.3 54,35,1.8 60,36,1.2',
      { role: 'head', shadow: 1, markings: [[pink, 'L 34,33 44,32 54,33 61,36', 0]] },
    ],
    [
      weed,
      'T 61,30,1.5 72,27,1.3 82,28,1.1 87,35,1 84,40,.7',
      { role: 'head', shadow: 1, joint: [60, 30, 2] },
    ],
    [
      weed,
      'B 66,40! 73,40 75,49! 71,47! 69,51! 66,47! 63,48! + B 39,39! 45,42! 43,48! 40,46! 36,47!',
      { fine: true },
    ],
    [slime, 'E 8,47,3,3 15,41,2,2 6,38,1.4,1.4', { glossy: true, fine: true }],
  ],
  face: [
    [54, 19, '..kkkkk.. .kPPPPPk. kkkkkkkkk kwykkyywk kwykkyywk .kwyyywk. ..kkkkk..', 'kk yk'],
    [40, 18, '..kkkk.. .kwwwwk. kwyyyywk kwykkywk kwykkywk .kwyywk. ..kkkk..', 'wk'],
  ],
};

const back: View = {
  neck: [48, 50],
  parts: [
    [slime, 'B 66,78! 98,74! 98,93! 62,98!', { flatTone: 0 }],
    [
      tin,
      'B 99,93! 96,86! 93,94! + B 90,95! 87,88! 84,96! + B 99,73! 96,82! 93,75! + B 90,76! 87,84! 84,78!',
      { flatTone: 4, fine: true },
    ],
    [
      coal,
      'B 105,91! 90,94 64,96 24,94! 24,104! 34,107 46,107! 47,103! 62,104 84,102 102,97',
      { role: 'nearFoot', markings: [[sand, 'L 103,92 90,95 64,97 40,99', 2]] },
    ],
    [weed, 'T 70,28,1.5 82,20,1.3 93,22,1.1 98,30,1 94,34,.8', { role: 'head', far: true }],
    [fur, 'E 47,46,22,7', { flatTone: 1 }],
    [
      pink,
      'T 64,33,2 75,31,2.6 + T 64,36,2 74,36,2.6',
      { role: 'head', markings: [[pink, 'L 64,34 77,33', 0]] },
    ],
    [
      weed,
      'B 73,30 67,20 60,13 50,14 37,20 29,34 31,52 50,56 66,48 70,39 64,35!',
      {
        role: 'head',
        glossy: true,
        paleMarkings: true,
        markings: [
          [cream, 'E 68,46,10,9'],
          [slime, 'E 50,28,3,2.4 53,38,2,1.8 45,42,2.6,2 34,36,2,2'],
        ],
      },
    ],
    [
      weed,
      'B 48,17! 42,6! 38,12! 31,11! 31,18! 24,21! 34,33! 40,23',
      { role: 'head', markings: [[-1, 'L 42,18 41,11 + L 38,22 33,15 + L 35,27 28,22']] },
    ],
    [
      weed,
      'T 63,31,1.6 68,42,1.4 78,47,1.2 86,44,1 86,39,.8',
      { role: 'head', shadow: 1, joint: [63, 30, 2] },
    ],
    [
      wood,
      'B 25,47! 46,53 69,47! 70,61 80,63 94,59 104,63 105,73! 88,77 72,84 62,97! 40,99 24,95! 23,82 27,66',
      {
        markings: [
          [fur, 'B 108,56! 88,56! 85,68 89,80! 108,78! + B 20,72! 40,74 49,84 51,102! 20,100!'],
          [fur, 'T 25,48,3 46,54,3 69,48,3 + T 35,54,2.6 34,74,2.6'],
          [sand, 'L 86,63 83,69 86,76 + L 40,72 50,82 53,97', 4],
          [-1, 'L 59,57 61,70 70,77 + L 56,84 61,82 65,83'],
          [cream, 'L 69,57 63,61 + L 63,57 70,63 + L 73,63 66,69 + L 64,65 76,68 + L 79,64 72,74', 4],
          [gold, 'E 62,58,1.1,1.1 63,64,1.1,1.1 66,70,1.1,1.1 71,75,1.1,1.1', 3],
          [coal, 'B 27,80! 33,78! 38,81! 40,87! 35,92! 28,90!', 0],
        ],
      },
    ],
    [
      weed,
      'T 33,85,4.4 21,84,3.4 14,75,2.6 + B 15,79! 5,70 4,60! 12,66 19,59! 21,69',
      { markings: [[-1, 'L 14,74 8,66 + L 15,74 17,65']] },
    ],
    [slime, 'E 102,49,3.2,3.2 107,41,1.8,1.8', { glossy: true, fine: true }],
  ],
  face: [[57, 19, '..kkkkk.. .kPPPPPk. kkkkkkkkk kwyyykkyk kwyyykkyk .kwyyyyk. ..kkkkk..']],
};

const headOn: HeadOn = {
  rear: [[weed, 'T 13,18,1 18,17,1 + B 18,18! 18,13! 22,15!']],
  body: [
    [coal, 'E 12,21.6,5.6,1.5', { role: 'nearFoot' }],
    [weed, pair('T 8,8,.6 4,6.5,.6 2.5,9.5,.6'), { role: 'head' }],
    [weed, 'E 12,8,5.4,4', { role: 'head' }],
    [wood, 'B 7,11! 17,11! 16.4,16 17,21! 7,21! 7.6,16'],
  ],
  fore: [[fur, 'E 12,18,5.6,3.2', { markings: [[slime, 'B 5,19! 19,19! 19,22! 5,22!', 0]] }]],
  face: [
    [
      8,
      6,
      'wk....kw ........ .pppppp. .PPPPPP. ........ ........ ...ww... ........ ...ww... ........ ........ ........ ........ .w.ww.w.',
    ],
  ],
};

/** A whiskered catfish at home in an old boot, whose sole gapes on its nails. */
export const pictures: Pictures = creaturePictures('godillotte', { front, back, headOn });
