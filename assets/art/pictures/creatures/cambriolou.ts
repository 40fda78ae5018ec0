import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS } from '../../../../src/renderer/paint/palette';
import { pelt } from './chapardon';

const { coal, cream, gold, red, snow, volt } = RAMPS;

const front: View = {
  neck: [38, 46],
  parts: [
    [
      coal,
      'B 30,44! 50,42! 70,42 92,34! 88,48 92,62! 83,62 80,74! 70,70 60,76! 36,66',
      {
        markings: [
          [red, 'B 46,48! 68,47 89,38! 85,49 88,59! 81,59 78,70! 69,66 59,72!', 2],
          [red, 'L 52,52 70,56 86,58 + L 52,55 66,62 77,68', 1],
        ],
      },
    ],
    [
      pelt,
      'B 50,70 62,74 74,74 86,72! 83,76! 84,82 72,88 58,84',
      { markings: [[coal, 'T 62,72,2 60,86,2.2 + T 71,72,2 71,90,2.4 + E 85,77,6,11']] },
    ],
    [
      coal,
      'T 36,68,4.6 27,76,3.6 26,87,2.8 + E 21,89,7,2.6',
      { role: 'farFoot', markings: [[snow, 'E 25,86,4,2']] },
    ],
    [
      coal,
      'T 46,68,5 50,78,3.6 54,88,2.8 + E 51,90.5,7,2.6',
      { role: 'nearFoot', glossy: true, markings: [[snow, 'E 54,87,4,2']] },
    ],
    [coal, 'T 31,50,3.2 22,60,2.8 13,62,2.4', { fine: true }],
    [snow, 'E 11,62,3.4,3.4', { fine: true }],
    [
      volt,
      'B 6,49! 14,49! 17,53! 10,59! 3,53!',
      {
        flatTone: 3,
        fine: true,
        markings: [
          [volt, 'B 6,49! 10,49! 8,53! 3,53!', 5],
          [volt, 'B 12,53! 17,53! 10,59!', 2],
        ],
      },
    ],
    [
      coal,
      'B 31,45 47,44 51,54 48,64 51,73! 41,71! 32,73! 33,62 29,53',
      {
        glossy: true,
        markings: [
          [snow, 'B 32,44! 45,44! 38,62!', 3],
          [gold, 'E 39,64,1.1,1.1 39,68,1.1,1.1', 3],
        ],
      },
    ],
    [coal, 'T 49,49,3.4 59,57,2.8 52,63,2.6', { fine: true, glossy: true, joint: [48, 49, 3] }],
    [snow, 'E 50,64,3.2,3', { fine: true }],
    [red, 'B 32,47! 38,49! 44,47! 44,53! 38,51! 32,53!', { shadow: 1 }],
    [
      pelt,
      'B 22,28! 19,20 20,13! 27,17 31,23! + B 46,24! 52,17 59,15! 59,24 54,31!',
      { role: 'head', markings: [[coal, 'B 23,25! 22,17! 28,22! + B 50,24! 57,19! 55,27!']] },
    ],
    [
      pelt,
      'B 21,32 27,24 39,21 51,26 56,33 62,36! 57,38! 59,43! 50,44 38,47 26,44 17,41 13,37',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [cream, 'B 10,36 22,28 32,29 44,27 54,33 60,42 44,50 16,46'],
          [coal, 'B 18,34! 25,30 31,33! 40,29 49,30 57,37! 47,38 38,37 32,36! 25,37', 2],
        ],
      },
    ],
    [
      coal,
      'B 29,22! 28,6! 38,3 49,5! 46,23!',
      { role: 'head', glossy: true, markings: [[red, 'B 26,15! 50,16! 50,21! 26,20!']] },
    ],
    [coal, 'T 23,21,1.2 30,22.5,1.8 44,23.5,1.8 52,22,1.2', { role: 'head', glossy: true, shadow: 1 }],
  ],
  face: [
    [37, 31, '......kkk kkkkkkkkk wwykkywww wwykkyww. .wwyyww..', 'wk'],
    [24, 32, 'kk.... kkkkkk wykkyw .wyyw.', 'w'],
    [13, 36, '.kkk. kggkk .kkk.', 'k'],
    [
      22,
      39,
      '.................k ................kk kkk..........kkk.. ...kkkkkkkkkkwk... ........kwwwwk.... .........kkkk.....',
    ],
  ],
};

const back: View = {
  neck: [66, 52],
  parts: [
    [
      coal,
      'T 70,80,5 80,89,4 81,100,3 + E 86,102,7,2.8',
      { role: 'farFoot', markings: [[snow, 'E 82,99,4.4,2']] },
    ],
    [
      coal,
      'T 58,82,5.4 56,93,4 53,103,3 + E 58,104.5,7.4,2.8',
      { role: 'nearFoot', glossy: true, markings: [[snow, 'E 54,101,4.4,2']] },
    ],
    [coal, 'T 74,58,3.8 85,69,3.2 96,71,2.8', { glossy: true }],
    [snow, 'E 99,70,3.8,3.8'],
    [
      volt,
      'B 96,55! 105,55! 109,60! 100,67! 92,60!',
      {
        flatTone: 3,
        markings: [
          [volt, 'B 96,55! 100,55! 98,60! 92,60!', 5],
          [volt, 'B 103,60! 109,60! 100,67!', 2],
        ],
      },
    ],
    [coal, 'B 58,52 76,52 79,66 76,82 58,86 54,68'],
    [
      pelt,
      'B 56,80 42,84 28,85 13,82! 16,87! 14,93 28,102 46,98 57,90',
      { markings: [[coal, 'T 45,82,2.2 47,100,2.4 + T 33,83,2.4 33,104,2.6 + E 15,88,8,13']] },
    ],
    [red, 'B 56,54! 8,52! 6,66! 14,68 16,81! 28,77 37,87! 48,81 61,87! 70,80!', { flatTone: 2 }],
    [
      coal,
      'B 56,50! 74,53! 73,66 70,79! 60,83! 48,77 37,82! 29,73 18,76! 16,64 7,61! 9,50 4,38! 28,48',
      {
        glossy: true,
        markings: [
          [-1, 'L 56,57 36,61 19,74 + L 60,59 47,68 38,80 + L 66,60 63,72 60,81 + L 50,54 28,54 9,60'],
          [1, 'L 53,56 35,59 22,68 + L 58,59 46,66 40,74'],
        ],
      },
    ],
    [pelt, 'B 72,28! 78,20 85,18! 86,27 82,35!', { role: 'head', far: true }],
    [
      pelt,
      'B 49,40 55,30 67,26 79,30 86,37 97,41 95,46 84,51 68,54 54,51 44,48! 48,45! 43,42!',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [cream, 'B 88,33 77,33 69,39 65,47 70,56 98,50 100,40'],
          [coal, 'B 89,39! 80,35 72,37 66,43! 77,44', 2],
          [pelt, 'L 93,47 86,49 80,47 78,45', 0],
        ],
      },
    ],
    [
      coal,
      'B 56,28! 51,9! 62,4 74,5! 75,26!',
      { role: 'head', glossy: true, markings: [[red, 'B 50,21! 78,18! 78,24! 50,27!']] },
    ],
    [coal, 'T 49,30,1.4 57,30,2 73,28,2 82,24,1.4', { role: 'head', glossy: true, shadow: 1 }],
    [
      pelt,
      'B 52,38! 45,31 43,22! 52,25 58,34!',
      { role: 'head', joint: [56, 38, 5], markings: [[coal, 'E 43,22,6,6']] },
    ],
    [red, 'B 54,55! 48,46! 60,49 72,49 77,47! 74,56! 64,57', { shadow: 1 }],
  ],
  face: [
    [75, 37, 'kkk....... kkkkkkkkkk wwwwykkyww .wwwykkyw. ..wwwyyw..'],
    [95, 40, '.kkk kggk kkkk .kk.'],
  ],
};

const headOn: HeadOn = {
  rear: [
    [pelt, 'T 13,20,1.4 18,21,1.7 21,19.5,1.3', { markings: [[coal, 'T 18,18,.7 18,23,.7']] }],
    [coal, 'B 8,13! 16,13! 20,19! 12,20 4,19!', { markings: [[red, 'B 2,18! 22,18! 22,21! 2,21!', 2]] }],
  ],
  body: [
    [coal, 'T 10,19,1.2 9.5,21.8,1.3', { role: 'nearFoot' }],
    [coal, 'T 14,19,1.2 14.5,21.8,1.3', { role: 'farFoot' }],
    [coal, 'E 12,16.5,3.2,3.4'],
    [pelt, pair('B 6,10! 5.5,5.5! 10,8!'), { role: 'head' }],
    [pelt, 'B 5,12! 8,8 16,8 19,12! 12,14.6', { role: 'head' }],
    [
      coal,
      'B 9,2.4! 15,2.4! 15,7! 17,7! 17,8.4! 7,8.4! 7,7! 9,7!',
      { role: 'head', markings: [[red, 'B 8,6! 16,6! 16,7! 8,7!', 3]] },
    ],
  ],
  fore: [
    [snow, 'B 10,15! 14,15! 12,19!', { flatTone: 3, shadow: 0 }],
    [
      cream,
      'E 12,12,5,2.5',
      { role: 'head', flatTone: 3, shadow: 0, markings: [[coal, pair('E 9,11,3.2,1.4'), 2]] },
    ],
  ],
  face: [[9, 10, 'w....w k....k ..kk.. ...... ...... ..RR..']],
};

/** A dashing gentleman burglar in a top hat and a cape. */
export const pictures: Pictures = creaturePictures('cambriolou', { front, back, headOn });
