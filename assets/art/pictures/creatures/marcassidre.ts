import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { coal, cream, fur, gold, moss, pink, snow, wood } = RAMPS;
export const russet: Ramp = ['#3a1028', '#741c34', '#ac2c38', '#d84440', '#f47458', '#ffd0a8'];

const front: View = {
  parts: [
    [fur, 'T 75,64,1.5 83,65,1.3 88,60,1.2 86,54,1.2 82,56,1', { fine: true }],
    [fur, 'T 32,76,4 24,80,3.2 21,83,2.8', { role: 'farFoot', markings: [[coal, 'E 19,85,4,3.4']] }],
    [fur, 'T 57,80,3.6 57,87,2.8', { far: true, role: 'nearFoot', markings: [[coal, 'E 57,90,5,3']] }],
    [fur, 'B 31,48! 22,45 17,36! 28,36 37,42!', { markings: [[pink, 'B 29,45! 22,39! 32,41!']] }],
    [
      russet,
      'B 48,43! 37,38 25,45 21,60 27,76 40,85 50,84 61,85 73,75 78,58 73,43 61,38',
      {
        glossy: true,
        markings: [
          [
            gold,
            'T 52,43,.6 62,44,1.8 71,54,2.2 73,68,.8 + T 58,53,.6 64,60,2 65,70,2 62,80,.8 + T 45,44,.6 39,47,1.6 36,54,.6',
            4,
          ],
          [cream, 'B 18,66 30,64 44,68 52,76 48,88 28,84', 3],
          [cream, 'B 22,76! 38,81 52,76! 48,88 28,84', 2],
          [pink, 'E 52,68,3.4,2', 3],
          [-1, 'L 42,43 48,46 55,43'],
        ],
      },
    ],
    [
      fur,
      'T 46,85,3.8 44,89,3.2',
      {
        role: 'nearFoot',
        markings: [
          [coal, 'E 43,92,5,3'],
          [coal, 'L 42,90 42,92', 0],
        ],
      },
    ],
    [fur, 'T 69,81,4 73,84,3.2 74,88,2.8', { role: 'farFoot', markings: [[coal, 'E 75,91,5,3']] }],
    [wood, 'T 48,44,1.6 48,36,1.5 45,29,2.1'],
    [moss, 'B 49,35! 53,26 62,22 72,23! 67,31 58,36', { markings: [[moss, 'L 51,34 59,28 68,24', 5]] }],
    [
      fur,
      'B 54,50! 59,43 69,41! 68,50 61,56!',
      { joint: [56, 54, 4], markings: [[pink, 'B 58,51! 61,46 66,44! 64,50']] },
    ],
    [pink, 'E 28,68,8.4,6.4,-6', { glossy: true, shadow: 1 }],
    [snow, 'B 39,74! 42,69! 42,74!', { flatTone: 4, fine: true, seamless: true, shadow: 0 }],
  ],
  face: [
    [43, 56, '.kkkkk. kwwkkkk kwwkkkk kkkkkkk kkkkkwk kkkkkkk .kyyyk. ..kkk..', 'wk kk'],
    [26, 53, '.kkk. kwwkk kwwkk kkkkk kkkkk kyyyk .kkk.', 'k k'],
    [23, 66, 'RR...RR RR...RR RR...RR RR...RR', 'R.R'],
    [31, 74, '..........k kkkkkkkkkk. .kRRRRRk... ..kpppk.... ...kkk.....'],
  ],
};

const back: View = {
  parts: [
    [
      fur,
      'T 76,88,4.4 85,92,3.6 89,95,3.2',
      { far: true, role: 'farFoot', markings: [[coal, 'E 91,97,4.4,4']] },
    ],
    [fur, 'T 38,92,4.6 33,101,3.4', { far: true, role: 'nearFoot', markings: [[coal, 'E 32,104,5,3']] }],
    [fur, 'B 70,50! 76,41 87,38! 86,48 80,56!', { far: true }],
    [
      pink,
      'T 85,72,7 93,71,6.4',
      {
        glossy: true,
        markings: [
          [pink, 'E 98,71,2.6,6', 2],
          [pink, 'L 90,66 90,71', 1],
        ],
      },
    ],
    [
      russet,
      'B 56,49! 43,44 29,51 24,68 30,87 45,98 56,97 68,98 82,87 88,68 83,51 70,44',
      {
        glossy: true,
        markings: [
          [
            gold,
            'T 50,52,.6 39,56,2 32,68,2.3 34,82,.8 + T 54,54,.6 47,64,2.2 46,78,2.4 49,92,.8 + T 59,56,.6 60,68,2.2 61,80,2.3 59,92,.8',
            4,
          ],
          [cream, 'B 92,72 80,75 72,84 70,100 90,92', 3],
          [cream, 'B 88,80! 80,89 70,93! 70,100 90,92', 2],
          [pink, 'E 75,74,3.4,2', 3],
          [russet, 'L 87,80 82,82 78,80', 0],
          [-1, 'L 49,49 56,52 63,49'],
        ],
      },
    ],
    [fur, 'T 70,97,4.2 73,101,3.4', { role: 'nearFoot', markings: [[coal, 'E 74,104,5,3']] }],
    [fur, 'T 50,98,4.6 48,103,3.6', { role: 'farFoot', markings: [[coal, 'E 48,106,5,3']] }],
    [fur, 'T 37,84,1.9 26,86,1.6 17,81,1.4 18,73,1.3 23,74,1.1', { shadow: 1 }],
    [wood, 'T 56,50,1.9 56,41,1.8 60,33,2.4'],
    [moss, 'B 55,40! 50,29 39,24 28,26! 34,35 45,41', { markings: [[moss, 'L 53,39 43,31 32,27', 5]] }],
    [fur, 'B 64,62! 61,53 63,43! 72,49 74,59!', { joint: [69, 62, 4] }],
  ],
  face: [[77, 61, '.kkkk. kkkwwk kkkwwk kkkkkk kkkkkk kwkkkk kyyyyk .kkkk.']],
};

const headOn: HeadOn = {
  rear: [],
  body: [
    [fur, 'T 9,20,1.4 9,21.8,1.3', { role: 'nearFoot' }],
    [fur, 'T 15,20,1.4 15,21.8,1.3', { role: 'farFoot' }],
    [fur, pair('B 6,14! 3,8.6! 9,10.6!')],
    [
      russet,
      'B 12,10! 8,9.4 5,14 8,20 12,20.6 16,20 19,14 16,9.4',
      { glossy: true, markings: [[gold, pair('T 10.5,10,.6 9.5,12,.6'), 4]] },
    ],
    [wood, 'T 11.5,10,.6 11.5,6.5,.6'],
    [moss, 'E 15,6,2.8,1.4,-25'],
  ],
  fore: [[pink, 'E 12,17.4,3,2', { flatTone: 3 }]],
  face: [[8, 13, 'k......k k......k ........ ........ ..R..R..']],
};

const tailOn: HeadOn = {
  ...headOn,
  rear: [
    [gold, pair('T 9.5,12,.6 8.5,15,.6 9.5,18,.6'), { flatTone: 4 }],
    [fur, 'T 12,16,.7 12.6,19,.7'],
  ],
};

/** A striped wild piglet as round as an apple, stalk and leaf included. */
export const pictures: Pictures = creaturePictures('marcassidre', { front, back, headOn, tailOn });
