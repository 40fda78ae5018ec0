import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS } from '../../../../src/renderer/paint/palette';

const { blue, fire, gold, snow, stone, volt } = RAMPS;

const front: View = {
  neck: [40, 68],
  parts: [
    [gold, 'T 56,82,1.8 68,84,1.6 77,77,1.6 77,56,1.6', { far: true }],
    [gold, 'E 77.5,72,5,1.9,-12', { glossy: true, shadow: 0 }],
    [gold, 'E 77.5,68,5,1.9,-12', { glossy: true, shadow: 0 }],
    [gold, 'E 77.5,64,5,1.9,-12', { glossy: true, shadow: 0 }],
    [
      gold,
      'E 77,47,7.5,7.5 + T 77,51,5 77,57,3',
      {
        flatTone: 4,
        markings: [
          [gold, 'E 76,46,5,5', 5],
          [fire, 'L 75,55! 74,47! 76,49! 78,46! 79,48! 78,55', 2],
        ],
      },
    ],
    [stone, 'B 73,57! 81,57! 81,60! 73,60!', { shadow: 0 }],
    [
      blue,
      'B 28,52! 17,48 10,39 12,29 21,27 30,34 35,46!',
      {
        role: 'head',
        markings: [
          [volt, 'B 27,47 18,43 14.5,36 19,31.5 26,36 30,43'],
          [snow, 'L 18,35! 23,39! 20,40! 25,44', 5],
        ],
      },
    ],
    [blue, 'E 32,89,7,2.6,-5', { role: 'farFoot', far: true }],
    [
      blue,
      'B 31,64 50,62 58,72 60,83 50,90 36,89 29,80',
      { markings: [[snow, 'B 28,66 40,66 46,74 46,84 40,92 26,86']] },
    ],
    [
      blue,
      'E 54,81,7.5,8,15',
      { joint: [56, 72, 5], markings: [[gold, 'B 62,76! 54,78! 57,80! 52,83! 63,81!']] },
    ],
    [snow, 'E 50,90,8,2.6', { role: 'nearFoot', markings: [[-2, 'L 45,90 45,92 + L 48,90 48,92']] }],
    [blue, 'T 31,70,2.6 26,73,2.2 24,70,2.4', { fine: true, markings: [[snow, 'E 24,70,3,3']] }],
    [
      blue,
      'B 43,46! 45,33 54,25 64,27 67,37 62,47 52,52!',
      {
        role: 'head',
        markings: [
          [volt, 'B 49,45 49.5,36 55,30 61,31 62.5,38 57,45'],
          [snow, 'L 58,33! 53,38! 57,38! 52,43', 5],
        ],
      },
    ],
    [
      blue,
      'B 20,58 24,49 33,43 45,43 53,49 56,56! 61,58! 57,61! 59,65! 53,66 43,70 30,69 22,65! 17,64! 20,61!',
      {
        role: 'head',
        shadow: 2,
        paleMarkings: true,
        joint: [49, 46, 4],
        markings: [[snow, 'B 15,62 24,61 31,57 38,62 48,63 56,62! 54,72 20,74']],
      },
    ],
    [gold, 'B 32,48! 29,41! 33,42! 32,33! 38,39! 40,35! 43,43! 38,46!', { role: 'head', shadow: 1 }],
    [
      blue,
      'T 48,73,3 43,77,2.6 39,75,2.4',
      { fine: true, joint: [49, 72, 3.5], blend: true, markings: [[snow, 'E 38.5,75,3,3.2']] },
    ],
  ],
  face: [
    [39, 52, '.kkkk. kwwkkk kwwkkk kkkkkk kkkkCk kCccCk .kkkk.', 'wk kk'],
    [24, 52, '.kkk. kwwkk kwwkk kkkkk kkkCk kCcCk .kkk.', 'wk kk'],
    [30, 59, 'pPP .P.', 'P'],
    [28, 62, 'k..k...k .kkkkkk. ..kwwRk. ..kPPk.. ...kk...'],
  ],
};

const back: View = {
  neck: [66, 74],
  parts: [
    [snow, 'E 78,101,8,2.8,-12', { role: 'farFoot', far: true }],
    [blue, 'T 74,80,3.4 82,81,2.8 86,77,2.8', { fine: true, markings: [[snow, 'E 86.5,76.5,3.4,3.4']] }],
    [
      blue,
      'B 71,48! 72,35 80,25 90,26 94,36 89,47 80,54!',
      { role: 'head', markings: [[volt, 'B 84,52! 90,40 89,29 84,22! 99,24! 99,50!']] },
    ],
    [gold, 'B 66,48! 63,39! 68,41! 70,31! 74,40! 79,38! 77,49!', { role: 'head', shadow: 0 }],
    [
      blue,
      'B 54,70 74,70 79,82 78,96 67,104 50,104 42,96 44,82',
      {
        markings: [
          [snow, 'B 76,72 75,84 73,98 84,100 86,74'],
          [gold, 'B 56,76! 64,77! 59,83! 64,85! 52,96! 55,87! 50,85!'],
        ],
      },
    ],
    [
      blue,
      'B 46,61 51,51 62,45 75,46 84,53 88,60 93,63 91,68 84,74 70,78 56,76 49,73! 43,72! 46,68! 41,65!',
      {
        role: 'head',
        shadow: 3,
        paleMarkings: true,
        markings: [
          [snow, 'B 96,61! 87,64 79,67 72,67! 74,70! 69,72! 73,74! 70,80! 94,78!'],
          [blue, 'L 90,68 86,70 83,69', 0],
          [-1, 'L 55,67! 57,70! 59,68! 61,71'],
        ],
      },
    ],
    [
      blue,
      'B 54,58! 44,53 37,43 39,31 50,28 60,36 64,51!',
      {
        role: 'head',
        joint: [60, 57, 7],
        blend: true,
        markings: [[gold, 'B 44,36! 51,35! 50,41! 54,41! 54,50! 49,44! 45,45!']],
      },
    ],
    [
      blue,
      'E 69,95,9,9,-15',
      { joint: [62, 88, 7], blend: true, markings: [[gold, 'B 62,93! 71,91! 68,94! 74,96! 63,98!']] },
    ],
    [snow, 'E 73,104,9,2.8,-4', { role: 'nearFoot', markings: [[-2, 'L 78,103 79,106 + L 75,104 76,106']] }],
    [gold, 'T 50,98,2.4 38,101,2 26,95,1.9 23,84,1.9 23,68,1.9', { far: true }],
    [gold, 'E 23,86,6,2.2,12', { glossy: true, shadow: 0 }],
    [gold, 'E 23,81,6,2.2,12', { glossy: true, shadow: 0 }],
    [gold, 'E 23,76,6,2.2,12', { glossy: true, shadow: 0 }],
    [
      gold,
      'E 23,55,9.5,9.5 + T 23,60,6.4 23,67,3.8',
      {
        flatTone: 4,
        markings: [
          [gold, 'E 22,54,6.5,6.5', 5],
          [fire, 'L 21,66! 19,55! 22,58! 24,54! 26,57! 24,66', 2],
        ],
      },
    ],
    [stone, 'B 18,67! 28,67! 28,71! 18,71!', { shadow: 0 }],
  ],
  face: [
    [79, 55, '.kkk. kkwwk kkwwk kkkkk kkkkk kCkkk kccCk .kkk.', 'k k'],
    [91, 62, 'pPP PPP .P.', 'P'],
  ],
};

const headOn: HeadOn = {
  rear: [
    [gold, 'T 13,20,.8 19,20,.8 20.5,15,.8', { far: true }],
    [gold, 'E 20.5,13,2.3,2.5', { flatTone: 4 }],
  ],
  body: [
    [snow, 'E 9,21.7,2,1.3', { role: 'nearFoot' }],
    [snow, 'E 15,21.7,2,1.3', { role: 'farFoot' }],
    [blue, 'E 12,18.5,4.4,3.8'],
    [blue, pair('E 6.5,6.5,3.4,4,-20'), { role: 'head' }],
    [gold, 'B 10,9! 11,4.5! 12,6.5! 13.5,5! 14,9!', { role: 'head' }],
    [blue, 'E 12,12.5,6,4.5', { role: 'head' }],
  ],
  fore: [
    [volt, pair('E 6.5,6.5,1.7,2.3,-20'), { role: 'head', flatTone: 3, shadow: 0 }],
    [snow, 'E 12,19.6,2.4,2.2', { flatTone: 3 }],
    [snow, 'E 12,15,4.6,1.8', { role: 'head', flatTone: 4 }],
  ],
  face: [[8, 11, 'wk....wk kk....kk ...PP...']],
};

/** A rodent whose coiled tail ends in a light bulb. */
export const pictures: Pictures = creaturePictures('ampoulot', { front, back, headOn });
