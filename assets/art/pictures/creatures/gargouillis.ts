import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS } from '../../../../src/renderer/paint/palette';
import { chalk, flint } from './cairnou';

const { blue, coal, gold, pine, pink, red, stone, water } = RAMPS;

const front: View = {
  neck: [42, 54],
  parts: [
    [
      flint,
      'B 36,46! 19,15! 9,21 3,37! 10,34 13,44! 20,40',
      { far: true, fine: true, markings: [[blue, 'B 15,22! 10,28 9,32! 15,31!', 2]] },
    ],
    [stone, 'T 64,74,3.4 78,76,2.6 86,69,2 86,61,1.4 + B 86,53! 91,62! 81,62!', { fine: true }],
    [
      flint,
      'B 54,56! 67,16! 82,20 93,38! 86,37 84,50! 77,46 71,58! 64,54',
      {
        markings: [
          [water, 'B 62,48! 68,24 70,22! 74,32 70,50! + B 76,41! 73,23! 81,29 82,43!', 3],
          [red, 'B 69,31! 73,38! 68,44! 64,38!', 3],
          [gold, 'B 77,29! 81,34! 79,39! 75.5,34!', 3],
        ],
      },
    ],
    [
      stone,
      'T 53,56,2.8 61,36,2.2 67,16,2 + T 67,16,2 82,19,1.6 93,37,.7 + T 67,16,1.8 65,10,.6',
      { shadow: 0 },
    ],
    [
      chalk,
      'B 25,79! 72,79! 72,84! 68,86! 68,92! 29,92! 29,86! 25,84!',
      {
        markings: [
          [-1, 'L 27,85 70,85 + L 36,91 38,88 40,91 + L 46,91 48,88 50,91 + L 56,91 58,88 60,91'],
          [pine, 'B 58,78! 74,78! 73,88! 67,84 63,85!'],
        ],
      },
    ],
    [stone, 'T 37,60,4 33,70,3.2 33,77,3 + E 32,79,4.6,2.6', { role: 'farFoot', far: true }],
    [
      stone,
      'B 35,52 52,50 63,60 65,74 54,79 40,76 35,66',
      { paleMarkings: true, markings: [[chalk, 'E 41,66,7,11']] },
    ],
    [
      stone,
      'E 60,71,7.4,7.4 + E 59,79,7,2.6',
      { role: 'farFoot', joint: [60, 63, 4], markings: [[pine, 'E 63,66,5,3,30']] },
    ],
    [
      stone,
      'T 49,60,4.4 47,70,3.4 45,77,3.2 + E 44,79.5,5,2.7',
      { role: 'nearFoot', joint: [50, 58, 5], markings: [[-2, 'L 42,79 42,82 + L 45,79 45,82']] },
    ],
    [
      chalk,
      'B 23,41! 14,35 10,24! 19,28 28,32! + B 50,33! 58,27 67,22! 64,35 55,44!',
      { role: 'head', markings: [[blue, 'B 56,37! 64,27! 58,39!', 2]] },
    ],
    [flint, 'T 29,28,2.8 26,21,2.2 28,15,.7 + T 45,27,3 49,20,2.4 47,13,.7', { role: 'head', glossy: true }],
    [
      chalk,
      'B 19,42 24,30 38,25 52,30 58,42 53,54 38,59 24,56',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [pine, 'B 38,24! 50,27 57,36! 50,32! 47,34! 44,29!'],
          [pink, 'E 52,45,2.6,1.5', 2],
          [chalk, 'E 33,48,15,8', 4],
          [coal, 'B 22,46! 34,48 48,45! 43,53 33,56 25,53', 1],
          [water, 'E 31,55,8,3', 4],
        ],
      },
    ],
    [
      water,
      'B 25,53! 32,55! 25,60 20,70 18,82 18,88! 15,88! 15,72 19,60',
      { flatTone: 4, shadow: 0, markings: [[water, 'L 25,55 19,63 16,76', 5]] },
    ],
    [
      water,
      'E 15,89.5,10,2.8 6,82,1.4,1.8 24,76,1.2,1.6',
      { flatTone: 4, seamless: true, shadow: 0, markings: [[water, 'E 16,88.5,4.4,1.3', 5]] },
    ],
  ],
  face: [
    [38, 34, '......kkk ..kkkkkk. kkwwkkkk. .kwwkkkk. .kkkkkkk. .kCkkkCk. .kCcccCk. ..kkkkk..', 'kk cc'],
    [23, 34, 'kk..... .kkkkk. .kwwkkk .kwwkkk .kkkkkk .kCkkCk .kCccCk ..kkkk.', 'k c'],
    [31, 43, 'k..k'],
    [25, 47, 'ww..............ww ww..............ww .w..............w.'],
  ],
};

const back: View = {
  neck: [66, 60],
  parts: [
    [
      water,
      'B 87,57! 92,55! 99,63 103,76 103,99! 99.6,99! 99,78 95,66',
      { flatTone: 4, shadow: 0, markings: [[water, 'L 93,58 99,67 101,84', 5]] },
    ],
    [
      water,
      'E 100,101,9,2.8 93,88,1.4,1.8',
      { flatTone: 4, seamless: true, shadow: 0, markings: [[water, 'E 102,100,4,1.3', 5]] },
    ],
    [
      chalk,
      'B 32,91! 88,91! 88,97! 83,99! 83,106! 37,106! 37,99! 32,97!',
      {
        markings: [
          [-1, 'L 34,98 86,98 + L 45,105 48,101 51,105 + L 57,105 60,101 63,105 + L 69,105 72,101 75,105'],
          [pine, 'B 30,90! 50,90! 45,97 40,96 33,101!'],
        ],
      },
    ],
    [stone, 'T 74,68,4.6 79,80,3.6 80,88,3.4 + E 82,91,5.4,2.8', { role: 'farFoot' }],
    [
      stone,
      'B 54,58 73,57 77,72 71,88 54,92 42,86 44,70',
      { markings: [[flint, 'B 55,63! 59,66! 54,69! + B 51,71! 56,74! 50,77! + B 48,79! 53,82! 47,85!', 2]] },
    ],
    [stone, 'E 63,83,8.4,8.4 + E 68,91,8,2.8', { role: 'nearFoot', joint: [60, 75, 5] }],
    [
      stone,
      'T 47,86,4 32,88,3 21,85,2.2 17,78,1.6 + B 14,69! 23,77! 11,80!',
      { joint: [49, 85, 6], blend: true },
    ],
    [flint, 'T 76,30,3.2 80,22,2.4 78,15,.7', { role: 'head', far: true }],
    [
      chalk,
      'B 49,46 55,33 68,28 81,32 88,42 94,48 91,58 80,64 64,65 54,59',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [chalk, 'E 84,52,12,9', 4],
          [coal, 'B 96,50! 86,52 75,49! 80,57 88,60 96,57', 1],
          [water, 'E 91,59,6,3', 4],
          [pink, 'E 71,50,2.8,1.6', 2],
          [pine, 'B 50,40! 54,29 70,26! 69,33! 64,35! 61,41! 57,38!'],
        ],
      },
    ],
    [flint, 'T 65,33,3.4 60,24,2.6 62,15,.7', { role: 'head', glossy: true }],
    [chalk, 'B 64,41! 54,34 44,28! 48,42 60,51!', { role: 'head', joint: [65, 47, 6], blend: true }],
    [
      flint,
      'B 53,68! 32,20! 15,25 3,46! 11,45 13,60! 22,55 29,69! 38,64',
      {
        markings: [
          [water, 'B 40,58! 32,30 29,26! 25,38 31,60! + B 22,49! 25,28! 16,35 15,51!', 3],
          [red, 'B 30,38! 36,45! 33,53! 27,46!', 3],
          [gold, 'B 20,35! 23.5,41! 19,47! 15.5,41!', 3],
        ],
      },
    ],
    [
      stone,
      'T 54,68,3.4 41,45,2.6 32,20,2.4 + T 32,20,2.4 15,24,1.9 3,45,.7 + T 32,20,2 34,13,.6',
      { shadow: 1 },
    ],
  ],
  face: [
    [74, 37, 'kkk...... .kkkkkkk. .kkkkwwkk .kkkkwwk. .kkkkkkk. .kkkkkkk. .kCkkkCk. .kCcccCk. ..kkkkk..'],
    [80, 51, 'ww........ww ww........ww .w........w.'],
  ],
};

const headOn: HeadOn = {
  rear: [[flint, pair('B 9,17! 4,7! 1.3,12 2,17! 4.5,15.5! 6,18!')]],
  body: [
    [chalk, 'B 6,20! 18,20! 17,23! 7,23!'],
    [stone, 'E 12,17,4.4,3.6'],
    [flint, pair('T 9,8,1.1 8,4.4,.6'), { role: 'head' }],
    [chalk, 'E 12,11.5,5,4.2', { role: 'head' }],
  ],
  fore: [[water, 'T 12,15,1 12,21.5,1', { flatTone: 4, shadow: 0 }]],
  face: [[8, 10, 'wk....wk cc....cc ........ ..wkkw..']],
};

const sideOn: View = {
  parts: [
    [
      flint,
      'B 14,16! 17,6.5! 21,8 22.6,14! 20,13.4! 18,16!',
      { flatTone: 3, markings: [[water, 'E 18.6,11,1.6,2.2', 3]] },
    ],
    [chalk, 'B 7,20! 19,20! 18,23! 8,23!', { flatTone: 3 }],
    [stone, 'E 13.4,17,4.4,3.4', { flatTone: 3 }],
    [water, 'T 4,14,.9 2.8,17,.9 2.8,22,.9', { flatTone: 4, shadow: 0 }],
    [flint, 'T 10.6,8,1.1 12,5.6,.9 11.4,3.8,.6', { role: 'head' }],
    [chalk, 'E 9.6,11.4,4.4,4 + E 6,13,2.8,2', { role: 'head', flatTone: 4 }],
  ],
  face: [[4, 10, '...wk ...kk ..... kwk.. .k...']],
};

/** A small cathedral gargoyle that never stops dribbling rainwater. */
export const pictures: Pictures = creaturePictures('gargouillis', { front, back, headOn, sideOn });
