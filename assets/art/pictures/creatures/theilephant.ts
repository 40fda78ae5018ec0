import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { amber, fire, gold, pink, red } = RAMPS;
const china: Ramp = ['#23285a', '#8290c4', '#bcc8e8', '#eef3fc', '#ffffff', '#ffffff'];
const cobalt: Ramp = ['#141c4c', '#1e3080', '#2848a8', '#3462cc', '#5c8ce4', '#a8c8f8'];
export const steam: Ramp = ['#7f86bd', '#a8b0d8', '#ccd4ec', '#f0f4fc', '#ffffff', '#ffffff'];

const front: View = {
  neck: [42, 62],
  parts: [
    [cobalt, 'T 76,56,2.4 85,50,2.2 92,56,2 91,68,2 80,76,2.2', { glossy: true }],
    [
      fire,
      'B 84,49 82,44 85,40 85,34! 90,40 91,46 88,49',
      { flatTone: 3, fine: true, markings: [[fire, 'E 86.5,45,2,3', 5]] },
    ],
    [
      china,
      'T 57,78,6 57,86,5.4',
      { role: 'farFoot', far: true, markings: [[cobalt, 'B 48,87! 66,87! 66,94! 48,94!']] },
    ],
    [
      china,
      'T 40,72,6 30,77,5.4 26,80,5.6',
      {
        role: 'farFoot',
        markings: [
          [cobalt, 'B 18,72! 31,88! 16,90!'],
          [gold, 'T 22,74,.8 30,85,.8', 3],
        ],
      },
    ],
    [
      china,
      'B 67,74! 81,72! 82,85 83,91! 69,91! 69,85',
      {
        role: 'nearFoot',
        markings: [
          [cobalt, 'B 64,87! 86,87! 86,94! 64,94!'],
          [gold, 'L 68,86 83,86', 3],
        ],
      },
    ],
    [
      china,
      'E 58,65,26,21',
      {
        glossy: true,
        joint: [76, 81, 5],
        markings: [
          [cobalt, 'T 58,47,2.4 70,51,2.4 80,52,2.4'],
          [
            cobalt,
            'E 70,60,2,3 75,64,3,2,-20 73,70,2,3,-30 66.5,70,2,3,30 65,64,3,2,20 + E 60,74,3,1.3,-30 80,70,1.3,3,20',
          ],
          [gold, 'E 70,65.5,1.7,1.7', 3],
          [cobalt, 'E 58,86,4,3.4 66,85,4,3.4 74,81,4,3.4'],
        ],
      },
    ],
    [
      china,
      'B 39,72! 54,74! 53,85 54,92! 39,92! 40,85',
      {
        role: 'nearFoot',
        joint: [47, 73, 8],
        blend: true,
        markings: [
          [cobalt, 'B 36,88! 58,88! 58,94! 36,94!'],
          [gold, 'L 39,87 54,87', 3],
        ],
      },
    ],
    [
      china,
      'E 25,39,8,11,-20',
      {
        role: 'head',
        far: true,
        markings: [
          [cobalt, 'E 25,39,9,12,-20'],
          [china, 'E 26,40,6,9,-20'],
        ],
      },
    ],
    [
      cobalt,
      'E 59,42,12,14,20',
      {
        role: 'head',
        markings: [
          [china, 'E 58,42.5,9.6,11.6,20', 3],
          [pink, 'E 56,44,5.4,7.4,20', 4],
          [cobalt, 'E 60,33.5,1,1 64.5,37,1,1 65.5,42,1,1 64,47.5,1,1 60,52,1,1', 3],
        ],
      },
    ],
    [
      china,
      'E 38,49,17,16 + T 29,55,7 19,60,5.4 11,55,4.4 11,44,3.6 9,35,3.4',
      {
        role: 'head',
        glossy: true,
        markings: [
          [cobalt, 'T 5,46,1 17,45,1 + T 5,42,.6 17,41,.6'],
          [-1, 'L 19,56 21,60 20,64 + L 15,55 14,59 12,60'],
          [pink, 'E 46,56,3.4,2.2', 3],
          [red, 'B 33,59! 38,60 42,58! 40,63 36,63', 1],
          [pink, 'E 38,63,2,1.3', 3],
        ],
      },
    ],
    [
      gold,
      'E 8.5,33,5.2,2.6,-18',
      { role: 'head', glossy: true, markings: [[amber, 'E 8.4,32.6,3.2,1.1,-18', 1]] },
    ],
    [gold, 'E 42,19.5,3.2,3.2', { role: 'head', glossy: true }],
    [
      cobalt,
      'B 27,32! 32,25 41,22 50,27 53,36!',
      {
        role: 'head',
        glossy: true,
        markings: [[china, 'E 34,28.5,1.3,1.6 41,27.5,1.4,1.8 47,31,1.3,1.6', 4]],
      },
    ],
    [gold, 'T 25,33,1.5 39,34,1.8 54,37,1.5', { role: 'head', glossy: true }],
    [
      steam,
      'T 8,27,1 7,22,2.2 11,17,3 + E 13,12,6,5 21,10,5.4,5.4 27,12,3.6,3.2 19,15,5,3',
      { fine: true, markings: [[-1, 'L 17,11 19,8 23,9 22,12']] },
    ],
  ],
  face: [
    [37, 43, '.kkkk.k kwwkkk. kwwkkk. kkkkkk. kkkBBk. kBBbBk. .kkkk..', 'wk kk'],
    [25, 42, 'k.kkk. .kwwkk .kwwkk .kkkkk .kkBBk ..kkk.', 'k k'],
  ],
};

const back: View = {
  neck: [68, 64],
  parts: [
    [
      china,
      'T 70,82,7 82,87,6 86,90,6',
      { role: 'farFoot', far: true, markings: [[cobalt, 'B 93,80! 81,98! 98,98!']] },
    ],
    [
      china,
      'B 27,86! 43,88! 42,103! 26,103!',
      { role: 'farFoot', far: true, markings: [[cobalt, 'B 22,98! 46,98! 46,106! 22,106!']] },
    ],
    [
      cobalt,
      'E 50,45,13,15,-20',
      {
        role: 'head',
        markings: [
          [china, 'E 51,45.5,10.4,12.4,-20', 3],
          [cobalt, 'E 46,37,1.2,1.2 43,43,1.2,1.2 44,50,1.2,1.2', 3],
        ],
      },
    ],
    [
      china,
      'E 71,51,18,17 + T 81,58,7 93,61,5.6 101,54,4.6 100,43,3.8 103,34,3.6',
      {
        role: 'head',
        glossy: true,
        markings: [
          [cobalt, 'T 94,45,1 108,47,1 + T 94,41,.6 108,43,.6'],
          [-1, 'L 92,57 91,61 92,65 + L 96,56 98,60'],
          [pink, 'E 82,57,3,2.2', 3],
        ],
      },
    ],
    [
      gold,
      'E 103.5,32,5.4,2.6,18',
      { role: 'head', glossy: true, markings: [[amber, 'E 103.6,31.6,3.4,1.1,18', 1]] },
    ],
    [
      china,
      'B 53,88! 71,86! 70,99 71,106! 54,106! 55,99',
      {
        role: 'nearFoot',
        markings: [
          [cobalt, 'B 50,101! 74,101! 74,108! 50,108!'],
          [gold, 'L 54,100 71,100', 3],
        ],
      },
    ],
    [
      china,
      'E 48,76,29,22',
      {
        glossy: true,
        joint: [62, 95, 7],
        markings: [
          [cobalt, 'T 24,62,2.6 42,59,2.6 58,56,2.6'],
          [
            cobalt,
            'E 56,73,2.4,3.6 62,78,3.6,2.4,-20 60,85,2.4,3.6,-30 52,85,2.4,3.6,30 50,78,3.6,2.4,20 + E 43,86,3.6,1.5,-30 69,83,3.4,1.5,20 + E 26,92,4.4,4 35,96,4.4,4 44,98,4.4,4',
          ],
          [gold, 'E 56,79.5,2,2', 3],
        ],
      },
    ],
    [
      cobalt,
      'E 67,54,10,14,-12',
      {
        role: 'head',
        markings: [
          [china, 'E 68,54,7.6,11.6,-12', 3],
          [cobalt, 'E 66,45.5,1.1,1.1 63,51,1.1,1.1 63.5,57,1.1,1.1 67,62,1.1,1.1', 3],
        ],
      },
    ],
    [gold, 'E 67,18,3.6,3.6', { role: 'head', glossy: true }],
    [
      cobalt,
      'B 55,37! 58,26 68,21 78,25 83,33!',
      { role: 'head', glossy: true, markings: [[china, 'E 61,31,1.5,1.9 68,28,1.6,2 76,29,1.5,1.9', 4]] },
    ],
    [gold, 'T 53,38,1.7 69,36,2 86,34,1.7', { role: 'head', glossy: true }],
    [cobalt, 'T 32,68,3.2 19,60,3 9,67,2.8 12,81,2.6 28,87,2.8', { glossy: true }],
    [
      fire,
      'B 17,60 19,54 15,49 15,43! 10,50 7,48! 7,56 11,61',
      { flatTone: 3, fine: true, markings: [[fire, 'E 13,56.5,2.4,3.4', 5]] },
    ],
    [
      steam,
      'T 104,26,1 105,21,2.2 101,16,3 + E 99,11,6.4,5 90,9,5.6,5.4 84,11,3.6,3.2 93,14,5,3',
      { fine: true, markings: [[-1, 'L 94,10 92,7 88,8 89,11']] },
    ],
  ],
  face: [[80, 45, 'k.kkk. .kwwkk .kwwkk .kkkkk .kkBBk .kBbBk ..kkk.', 'k k']],
};

const headOn: HeadOn = {
  rear: [
    [cobalt, 'T 12,15,1.1 12,19,1.1'],
    [fire, 'E 12,14,1.2,1.6', { flatTone: 3 }],
  ],
  body: [
    [cobalt, 'E 8.5,21.4,2.2,1.6', { role: 'nearFoot' }],
    [cobalt, 'E 15.5,21.4,2.2,1.6', { role: 'farFoot' }],
    [china, 'E 12,17,6.6,4.2'],
    [cobalt, pair('E 5,11,3.4,4.2'), { role: 'head', markings: [[china, pair('E 5.4,11,2,2.8'), 3]] }],
    [china, 'E 12,11.6,5.2,4.6', { role: 'head' }],
    [cobalt, 'E 12,6.6,4,2', { role: 'head', markings: [[gold, 'T 7,8,.6 17,8,.6', 3]] }],
    [gold, 'E 12,4,1.2,1.2', { role: 'head' }],
  ],
  fore: [
    [china, 'T 12,14,1.5 12,17,1.3', { role: 'head', flatTone: 4, markings: [[gold, 'E 12,18,2,1.2', 3]] }],
  ],
  face: [[8, 11, '.k....k. .k....k. p......p']],
};

/** A porcelain elephant, who pours from its trunk and wears its lid as a hat. */
export const pictures: Pictures = creaturePictures('theilephant', {
  front,
  back,
  headOn,
  letters: { B: cobalt[3] },
});
