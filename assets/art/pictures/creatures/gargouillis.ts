import { creaturePictures } from '../../creature/creaturePictures';
import { pair } from '../../creature/headOn';
import type { HeadOn, View } from '../../creature/source';
import type { Pictures } from '../../kit/Canvas';
import { RAMPS } from '../../kit/palette';
import { chalk, flint } from './cairnou';

const { blue, coal, gold, pine, red, stone, water } = RAMPS;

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
      stone,
      'B 24,38! 16,35 11,29! 20,29 27,32! + B 50,34! 58,30 66,30! 61,38 53,43!',
      { role: 'head', markings: [[blue, 'B 54,37! 62,32! 55,41!', 2]] },
    ],
    [flint, 'T 29,28,2.8 26,21,2.2 28,15,.7 + T 45,27,3 49,20,2.4 47,13,.7', { role: 'head', glossy: true }],
    [
      chalk,
      'B 21,40 26,29 38,25 50,29 56,41 52,52 38,57 24,55 16,50 16,44',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [chalk, 'E 26,47,11,6', 4],
          [pine, 'B 36,24! 48,26 54,34! 48,31! 45,33! 42,29!'],
          [coal, 'B 17,48! 26,49 38,47! 34,53 26,55 20,53', 1],
        ],
      },
    ],
    [
      water,
      'B 19,51! 29,52! 24,58 20,68 19,82 20,88! 13,88! 13,72 15,58',
      {
        flatTone: 4,
        shadow: 0,
        markings: [
          [water, 'L 19,54 16,64 15,76', 5],
          [water, 'L 23,56 19,66 18,84', 3],
        ],
      },
    ],
    [
      water,
      'E 15,89.5,10,2.8 6,82,1.4,1.8 24,76,1.2,1.6',
      { flatTone: 4, seamless: true, shadow: 0, markings: [[water, 'E 16,88.5,4.4,1.3', 5]] },
    ],
  ],
  face: [
    [38, 35, '......kkk .kkkkkkk. kkwwccck. kcwwccck. .kccccck. ..kCCCk.. ...kkk...', 'cc cc'],
    [23, 35, 'kk.... kkkkkk kwwcck kwccck .kCCk. ..kk..', 'c c'],
    [21, 44, 'k...k'],
    [20, 49, 'ww..........ww .w..........w.'],
  ],
};

const back: View = {
  neck: [66, 60],
  parts: [
    [
      water,
      'B 94,56! 100,55! 104,66 105,84 105,99! 99,99! 99,80 97,66',
      { flatTone: 4, shadow: 0, markings: [[water, 'L 99,60 102,72 102,88', 5]] },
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
      'B 49,44 55,32 68,28 80,32 87,42 97,46 98,51 98,58 84,62 66,64 54,58',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [chalk, 'E 91,51,11,7', 4],
          [pine, 'B 50,40! 54,29 70,26! 69,33! 64,35! 61,41! 57,38!'],
          [coal, 'B 100,51! 90,53 80,51! 85,57 92,58 100,56', 1],
          [water, 'E 96,57,5,2', 4],
        ],
      },
    ],
    [flint, 'T 65,33,3.4 60,24,2.6 62,15,.7', { role: 'head', glossy: true }],
    [stone, 'B 66,43! 56,39 46,39! 52,48 64,52!', { role: 'head', joint: [67, 47, 5] }],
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
    [75, 39, 'kkk....... .kkkkkkkkk .kccccwwkk .kccccwwck .kccccccck ..kCCCCCk. ...kkkkk..'],
    [88, 53, 'ww .w'],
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
  face: [[8, 9, 'kk....kk cc....cc ........ ........ ..wkkw..']],
};

/** A small cathedral gargoyle that never stops dribbling rainwater. */
export const pictures: Pictures = creaturePictures('gargouillis', { front, back, headOn });
