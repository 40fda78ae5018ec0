import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { amber, coal, cream, gold, pink, stone } = RAMPS;
const slug: Ramp = ['#183444', '#2c6870', '#48a098', '#7cccb0', '#b0ecc8', '#e4fff0'];

const front: View = {
  neck: [27, 68],
  parts: [
    [
      gold,
      'T 68,44,2 77,30,2 + T 77,31,1.7 69,30,1.7 66,24,1.7 71,19,1.7 76,23,1.7 77,31,1.7 + T 77,31,1.7 81,38,1.7 88,38,1.7 90,31,1.7 84,28,1.7 77,31,1.7',
      { glossy: true },
    ],
    [
      slug,
      'B 18,62 33,60 40,74 66,78 82,84 93,86! 86,91 72,92! 66,90! 60,92! 52,90! 46,92! 38,90! 30,92 14,90! 19,80',
      {
        glossy: true,
        paleMarkings: true,
        markings: [[cream, 'B 10,66 24,68 28,80 40,87 92,89! 90,96! 8,96!']],
      },
    ],
    [
      amber,
      'B 59,36! 64,41! 72,39! 74,46! 81,48! 79,56! 84,61! 79,66! 81,74! 74,76! 72,83! 64,81! 59,86! 54,81! 47,83! 44,76! 37,74! 39,66! 34,61! 39,56! 37,48! 44,46! 46,39! 54,41! + E 59,39,3,3.2,-90 70,41.9,3,3.2,-60 78.1,50,3,3.2,-30 81,61,3,3.2,0 78.1,72,3,3.2,30 70,80.1,3,3.2,60 59,83,3,3.2,90 48,80.1,3,3.2,120 39.9,72,3,3.2,150 37,61,3,3.2,180 39.9,50,3,3.2,210 48,41.9,3,3.2,240',
      { shadow: 2 },
    ],
    [
      stone,
      'E 58,61,19,19',
      {
        glossy: true,
        markings: [
          [stone, 'E 58,61,12.5,12.5', 1],
          [
            gold,
            'E 73.7,61,1.6,1.6 69.1,72.1,1.6,1.6 58,76.7,1.6,1.6 46.9,72.1,1.6,1.6 42.3,61,1.6,1.6 46.9,49.9,1.6,1.6 58,45.3,1.6,1.6 69.1,49.9,1.6,1.6',
            4,
          ],
        ],
      },
    ],
    [
      gold,
      'B 49,61! 53.5,53! 62.5,53! 67,61! 62.5,69! 53.5,69!',
      {
        glossy: true,
        markings: [
          [coal, 'E 58,61,4,4', 1],
          [stone, 'E 58,61,2.8,2.8', 4],
          [stone, 'L 56,62 59,59', 1],
        ],
      },
    ],
    [slug, 'T 20,52,2 15,40,1.4 + T 30,52,2 33,39,1.4', { role: 'head' }],
    [gold, 'E 14.5,39,2.8,2.8 33.3,38,3,3', { role: 'head', glossy: true }],
    [
      slug,
      'E 24,60,14,12',
      {
        role: 'head',
        glossy: true,
        joint: [29, 72, 8],
        blend: true,
        markings: [[pink, 'E 33,65,2.6,1.6 12,64,1.8,1.4', 3]],
      },
    ],
  ],
  face: [
    [25, 55, '.kkkk. kwwkkk kwwkkk kkkkkk kkkkkk kokkok koyyok .kkkk.', 'k k'],
    [13, 55, '.kkk. kwwkk kwwkk kkkkk kkkkk koyok .kkk.', 'k k'],
    [18, 65, 'k....k .kkkk.'],
  ],
};

const back: View = {
  neck: [84, 72],
  parts: [
    [
      slug,
      'B 92,66 76,66 68,82 36,90 18,97 5,100! 14,105 30,106! 37,104! 44,106! 53,104! 60,105! 69,102! 80,102 96,98! 92,86',
      {
        glossy: true,
        paleMarkings: true,
        markings: [[cream, 'B 100,72 90,76 86,89 70,98 6,103! 6,110! 104,110!']],
      },
    ],
    [slug, 'T 90,54,2.2 96,41,1.6 + T 80,54,2.2 78,39,1.6', { role: 'head' }],
    [gold, 'E 96.5,40,3,3 78,37,3.3,3.3', { role: 'head', glossy: true }],
    [
      slug,
      'E 86,63,15,13.6',
      {
        role: 'head',
        glossy: true,
        joint: [82, 77, 9],
        blend: true,
        markings: [
          [pink, 'E 90,69,2.8,1.7', 3],
          [slug, 'L 100,68 97,70 95,69', 0],
        ],
      },
    ],
    [
      gold,
      'T 37,52,2.4 26,36,2.4 + T 26,37,2 36,35,2 39,28,2 33,22,2 27,27,2 26,37,2 + T 26,37,2 21,45,2 13,45,2 10,37,2 17,33,2 26,37,2',
      { glossy: true },
    ],
    [
      amber,
      'B 49,44! 55,49! 63,48! 66,55! 73,58! 72,66! 77,72! 72,78! 73,86! 66,89! 63,96! 55,95! 49,100! 43,95! 35,96! 32,89! 25,86! 26,78! 21,72! 26,66! 25,58! 32,55! 35,48! 43,49! + E 49,47,3.4,3.6,-90 61.5,50.3,3.4,3.6,-60 70.7,59.5,3.4,3.6,-30 74,72,3.4,3.6,0 70.7,84.5,3.4,3.6,30 61.5,93.7,3.4,3.6,60 49,97,3.4,3.6,90 36.5,93.7,3.4,3.6,120 27.3,84.5,3.4,3.6,150 24,72,3.4,3.6,180 27.3,59.5,3.4,3.6,210 36.5,50.3,3.4,3.6,240',
      { shadow: 2 },
    ],
    [
      stone,
      'E 50,72,22,22',
      {
        glossy: true,
        markings: [
          [stone, 'E 50,72,14.5,14.5', 1],
          [
            gold,
            'E 68.2,72,1.8,1.8 62.9,84.9,1.8,1.8 50,90.2,1.8,1.8 37.1,84.9,1.8,1.8 31.8,72,1.8,1.8 37.1,59.1,1.8,1.8 50,53.8,1.8,1.8 62.9,59.1,1.8,1.8',
            4,
          ],
        ],
      },
    ],
    [
      gold,
      'B 39.5,72! 45,63! 55,63! 60.5,72! 55,81! 45,81!',
      {
        glossy: true,
        markings: [
          [coal, 'E 50,72,4.8,4.8', 1],
          [stone, 'E 50,72,3.4,3.4', 4],
          [stone, 'L 48,74 52,70', 1],
        ],
      },
    ],
  ],
  face: [[91, 57, '.kkkk. kkkwwk kkkwwk kkkkkk kkkkkk kkkkkk kokkok koyyok .kkkk.']],
};

const headOn: HeadOn = {
  rear: [
    [
      amber,
      'E 12,13,6,7',
      {
        markings: [
          [stone, 'E 12,13,3.6,7'],
          [coal, 'B 6,11! 18,11! 18,12! 6,12! + B 6,15! 18,15! 18,16! 6,16!', 3],
        ],
      },
    ],
    [gold, pair('E 10,4,1.8,1.6 + T 12,5,.6 12,7,.6')],
  ],
  body: [[slug, 'E 12,20.6,5.4,2.4']],
  fore: [
    [slug, pair('T 10,14,.7 7,9,.7'), { role: 'head' }],
    [gold, pair('E 6.6,8.4,1.2,1.2'), { role: 'head' }],
    [slug, 'E 12,16,4.8,4', { role: 'head' }],
  ],
  face: [[9, 15, 'k....k k....k ..kk..']],
};

/** A snail whose shell is a clockwork of nuts, wound by a key. */
export const pictures: Pictures = creaturePictures('escarboulon', { front, back, headOn });
