import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { coal, gold, sand, stone } = RAMPS;
const toad: Ramp = ['#1e1230', '#3c2458', '#603884', '#8652a8', '#ac78c8', '#d8b0e8'];
const brew: Ramp = ['#24481c', '#4c8c20', '#84c428', '#bcec3c', '#e4ff84', '#fcffd8'];

const front: View = {
  parts: [
    [
      toad,
      'T 25,74,5 18,81,3.4 19,88,3 + E 15,90,3,2 20,90,3,2.2 24,89,2.4,2',
      { role: 'farFoot', far: true },
    ],
    [
      toad,
      'B 22,44! 70,44! 77,60 73,78 58,87 34,87 19,77 15,60',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [sand, 'B 14,66 28,69 44,70 58,66 58,80 46,90 22,86'],
          [toad, 'L 16,61 26,67 42,68 54,65 58,61', 0],
          [brew, 'E 66,56,2,2 71,62,1.4,1.4 62,62,1.2,1.2', 2],
        ],
      },
    ],
    [stone, 'T 73,51,1.5 81,50,1.5 85,57,1.5 80,63,1.5 75,60,1.5', { fine: true, glossy: true }],
    [
      toad,
      'E 72,77,9,10,20 + E 67,90,3.2,2.2 73,91,3,2 79,90,3.2,2.2 + T 74,82,4.4 73,88,3.6',
      { role: 'farFoot', markings: [[brew, 'E 73,73,2,2 77,78,1.4,1.4 70,79,1.1,1.1', 2]] },
    ],
    [
      toad,
      'T 54,75,4.6 54,82,3.6 50,88,3.2 + E 44,90.5,3,2 49,91,3,2 55,90.5,2.8,2',
      { role: 'nearFoot', joint: [55, 73, 5] },
    ],
    [
      coal,
      'E 46,42,28,8.4',
      {
        glossy: true,
        shadow: 3,
        markings: [
          [brew, 'E 46,41,23,5.4', 3],
          [brew, 'E 40,41,8,2 58,42,4,1.2', 4],
        ],
      },
    ],
    [brew, 'E 52,38,5.6,5 39,39,3.6,3.2 + T 62,44,2.6 64,50,2 64,54,2.4', { glossy: true, shadow: 0 }],
    [brew, 'E 47,24,4.4,4.4 58,16,3,3', { glossy: true }],
    [brew, 'E 42,12,2,2 63,28,1.8,1.8', { glossy: true, fine: true }],
    [
      toad,
      'E 22,47,8,8',
      {
        shadow: 0,
        joint: [24, 56, 8],
        blend: true,
        markings: [
          [gold, 'E 21,48,5.4,5.4', 4],
          [toad, 'B 12,38! 32,38! 32,45! 12,45!', 4],
        ],
      },
    ],
    [
      toad,
      'E 47,50,9,8.6',
      {
        glossy: true,
        shadow: 0,
        joint: [46, 59, 9],
        blend: true,
        markings: [
          [gold, 'E 46,51.5,6.2,6', 4],
          [toad, 'B 36,40! 58,40! 58,48! 36,48!', 4],
        ],
      },
    ],
  ],
  face: [
    [40, 48, 'kkkkkkkkkkkk ...kwwkk.... ...kwwkk.... ...kkkkk.... ...kkkkk.... ....kkk.....', 'kk'],
    [16, 45, 'kkkkkkkkkk ..wwkk.... ..wwkk.... ..kkkk.... ..kkkk.... ...kk.....', 'k'],
    [29, 59, 'k....k'],
    [36, 69, 'PpppP PpPpP PpppP .PPP.'],
  ],
};

const back: View = {
  parts: [
    [
      toad,
      'T 82,84,5 90,92,3.6 89,99,3.2 + E 87,102,3,2 93,102,3.2,2.2 97,100,2.6,2',
      { role: 'farFoot', far: true },
    ],
    [
      toad,
      'E 26,88,9,12,-20 + E 20,102,3.4,2.4 27,103,3.2,2.2 + T 25,94,4.6 25,100,3.6',
      { role: 'farFoot', markings: [[brew, 'E 23,85,2,2 21,92,1.4,1.4', 2]] },
    ],
    [toad, 'E 79,45,7.6,7.6', { far: true }],
    [
      toad,
      'B 29,50! 83,50! 92,68 87,89 70,101 42,101 25,89 20,68',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [sand, 'B 96,74 86,77 80,76 80,92 92,90'],
          [toad, 'L 91,73 84,76 78,74 76,71', 0],
          [brew, 'E 34,68,2.6,2.6 43,75,1.8,1.8 31,78,1.5,1.5 52,68,2,2 46,86,2.6,2.6 38,87,1.3,1.3', 2],
        ],
      },
    ],
    [
      toad,
      'E 67,90,11,12,-20 + E 68,104,3.4,2.4 75,105,3.4,2.2 81,103,3.4,2.2 + T 66,96,5 71,102,4',
      {
        role: 'nearFoot',
        joint: [62, 80, 5],
        markings: [[brew, 'E 66,85,2.4,2.4 72,91,1.6,1.6 63,92,1.3,1.3', 2]],
      },
    ],
    [stone, 'T 24,58,1.7 15,57,1.7 10,65,1.7 15,72,1.7 22,69,1.7', { glossy: true }],
    [
      coal,
      'E 56,48,33,10',
      {
        glossy: true,
        shadow: 3,
        markings: [
          [brew, 'E 56,47,27.5,6.6', 3],
          [brew, 'E 62,48,9,2.2 40,47,4,1.3', 4],
        ],
      },
    ],
    [
      brew,
      'E 49,43,6.6,6 65,44,4,3.6 + T 42,51,3 40,58,2.2 40,63,2.8 + T 58,53,2.6 59,59,2',
      { glossy: true, shadow: 0 },
    ],
    [brew, 'E 56,27,5.2,5.2 43,18,3.6,3.6 61,12,2.4,2.4 37,32,2,2', { glossy: true }],
    [
      toad,
      'E 81,57,10,9.6',
      {
        glossy: true,
        shadow: 0,
        joint: [79, 67, 10],
        blend: true,
        markings: [
          [gold, 'E 85,58,5.6,6.4', 4],
          [toad, 'B 68,44! 94,44! 94,55! 68,54!', 4],
        ],
      },
    ],
  ],
  face: [
    [
      80,
      55,
      'kkkkkkkkkkkkk ......kkwwk.. ......kkwwk.. ......kkkkk.. ......kkkkk.. ......kkkkk.. .......kkk...',
    ],
  ],
};

const headOn: HeadOn = {
  rear: [],
  body: [
    [toad, 'E 5,20,2.6,3', { role: 'nearFoot' }],
    [toad, 'E 19,20,2.6,3', { role: 'farFoot' }],
    [toad, 'E 12,16.5,7.4,6'],
    [coal, 'E 12,10.6,7.6,2.6', { markings: [[brew, 'E 12,10.4,6,1.5', 3]] }],
    [brew, 'E 13,9,1.8,1.8 10.5,4.6,1.4,1.4', { flatTone: 4 }],
  ],
  fore: [[sand, 'E 12,20,4.4,2', { flatTone: 3, shadow: 0 }]],
  face: [[6, 12, 'kkkk....kkkk ykky....ykky .yy......yy. ............ .k........k. ..kkkkkkkk..']],
};

/** A warty toad that is also a bubbling cauldron. */
export const pictures: Pictures = creaturePictures('bavenin', { front, back, headOn });
