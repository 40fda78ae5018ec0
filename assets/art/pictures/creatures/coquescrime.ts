import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS } from '../../../../src/renderer/paint/palette';

const { autumn, coal, cream, gold, pine, pink, red, roof, slate, snow, volt } = RAMPS;

const front: View = {
  neck: [46, 44],
  parts: [
    [
      pine,
      'T 60,62,4 70,44,4.6 82,40,3.6 91,50,.8 + T 62,64,4 76,54,4.4 86,58,3.2 89,70,.8',
      { glossy: true },
    ],
    [volt, 'T 62,67,3.4 74,65,3.6 81,71,2.6 81,80,.7', { far: true }],
    [
      gold,
      'T 42,72,2 33,78,1.7 32,89,1.6 + T 24,90.5,1.1 32,89.5,1.5 36,90.5,1',
      { role: 'farFoot', far: true },
    ],
    [
      gold,
      'T 57,74,2 63,81,1.7 66,90,1.6 + T 58,91.5,1.1 66,90.5,1.5 71,91.5,1 + T 65,85,1 69,83,.6',
      { role: 'nearFoot' },
    ],
    [roof, 'E 42,71,6,5,-20 56,72,6,6', { far: true }],
    [roof, 'B 39,50! 28,54 21,53 21,59 31,62 41,59!'],
    [
      snow,
      'B 17,50! 15,44! 9,40! 11,38! 6,33 4,27! 6,27! 3,21 4,11! 11,20 14,28! 12,29! 16,32 18,41! 17,43! 19,49!',
      {
        flatTone: 4,
        shadow: 0,
        markings: [
          [pink, 'E 4,13,8,9', 3],
          [snow, 'L 18,49 10,30 5,16', 1],
        ],
      },
    ],
    [gold, 'T 14,53,1.3 19,52,2 24,49,1.3 + T 19,53,1.4 22,61,1.4', { glossy: true }],
    [
      slate,
      'B 38,42 54,42 63,54 64,68! 55,71! 52,66! 47,73! 35,68! 32,54',
      {
        paleMarkings: true,
        markings: [
          [gold, 'T 35,67,.8 47,72,.8 52,65,.8 55,70,.8 64,67,.8', 3],
          [snow, 'B 42,53! 44,57! 48,59! 44,61! 42,66! 40,61! 36,59! 40,57!', 4],
        ],
      },
    ],
    [roof, 'B 55,48 63,49 71,56 66,64 58,65! 59,61! 63,57 56,55', { fine: true }],
    [
      autumn,
      'B 36,30 42,23 51,24 55,32 57,42 59,48! 53,46! 51,52! 46,47! 41,51! 39,46! 34,47! 37,38',
      { role: 'head', markings: [[cream, 'E 44,31,7,6', 4]] },
    ],
    [red, 'B 36,35! 41,36 41,42 37,45 34,41', { role: 'head', glossy: true, shadow: 1 }],
    [
      gold,
      'B 39,28! 32,29 26,34! 32,35 39,35!',
      { role: 'head', glossy: true, shadow: 1, markings: [[gold, 'L 29,33 38,32', 1]] },
    ],
    [red, 'E 38,14,3.4,4.4 33,17,3.6,4,-30 30,22,3.8,2.8 37,22,4,5', { role: 'head', glossy: true }],
    [snow, 'B 52,17! 57,7 67,4 77,9! 71,10! 73,15! 66,13! 65,18! 60,16!', { role: 'head' }],
    [
      coal,
      'B 39,21! 41,12 50,11 56,16 57,24! + T 33,19,1 42,21.5,2 54,25,2.2 63,24,1.2',
      { role: 'head', glossy: true, markings: [[gold, 'T 40,18,1 56,22,1', 3]] },
    ],
  ],
  face: [[41, 27, '......kk .kkkkkkk kkwkkwk. kwkkkwk. kwkkkwk. .kkkkk..', 'kk wk']],
};

const back: View = {
  neck: [64, 52],
  parts: [
    [
      gold,
      'T 68,84,2.3 79,90,2 80,101,1.8 + T 89,102,1.2 80,102,1.7 75,103,1.1',
      { role: 'farFoot', far: true },
    ],
    [
      gold,
      'T 54,86,2.3 50,95,2 50,104,1.8 + T 59,105.5,1.2 50,104.5,1.7 45,105.5,1.1 + T 50,98,1.1 45,96,.6',
      { role: 'nearFoot' },
    ],
    [roof, 'E 68,82,7,6,20 54,84,7,7', { far: true }],
    [roof, 'B 72,57! 84,62 92,60 92,67 81,71 70,68!'],
    [
      snow,
      'B 96,57! 98,50! 105,45! 103,43! 108,36 109,30! 107,30! 109,23 107,12! 100,21 96,31! 99,32! 95,36 94,47! 95,49! 93,56!',
      {
        flatTone: 4,
        shadow: 0,
        markings: [
          [pink, 'E 107,14,9,10', 3],
          [snow, 'L 94,56 102,35 106,18', 1],
        ],
      },
    ],
    [gold, 'T 99,60,1.4 94,59,2.2 88,57,1.4 + T 94,60,1.5 92,69,1.5', { glossy: true }],
    [
      slate,
      'B 55,49 72,49 78,62 76,79! 62,84! 44,79! 45,62',
      {
        paleMarkings: true,
        markings: [
          [gold, 'T 76,78,.9 62,83,.9 44,78,.9', 3],
          [snow, 'B 63,62! 65,67! 70,69! 65,71! 63,77! 61,71! 56,69! 61,67!', 4],
        ],
      },
    ],
    [
      pine,
      'T 48,74,4.6 38,50,5.4 23,42,4.4 10,52,.8 + T 47,76,4.6 31,62,5.2 17,63,4 9,77,.8',
      { glossy: true },
    ],
    [volt, 'T 48,79,4 33,76,4.4 23,82,3.2 21,94,.7', { far: true }],
    [red, 'B 78,40! 72,42 72,49 77,52 80,47', { role: 'head', glossy: true }],
    [
      gold,
      'B 73,32! 82,33 89,38! 82,40 73,40!',
      { role: 'head', glossy: true, markings: [[gold, 'L 86,38 75,37', 1]] },
    ],
    [
      autumn,
      'B 76,35 70,27 59,28 54,37 52,48 48,56! 55,54! 56,61! 62,55! 67,60! 69,54! 75,55! 73,44',
      {
        role: 'head',
        markings: [
          [cream, 'E 71,35,7.4,6', 4],
          [-1, 'L 58,44 57,54 + L 64,46 64,53'],
        ],
      },
    ],
    [red, 'E 75,15,3.8,5 80,19,4,4.4,30 83,25,4.2,3 76,25,4,5', { role: 'head', glossy: true }],
    [
      coal,
      'B 73,24! 70,13 60,12 53,18 52,28! + T 79,22,1.1 69,25,2.3 55,29,2.5 45,28,1.3',
      { role: 'head', glossy: true, markings: [[gold, 'T 72,21,1.1 53,26,1.1', 3]] },
    ],
    [snow, 'B 60,22! 53,9 42,4 29,10! 36,11! 34,17! 42,15! 43,21! 50,19!', { role: 'head' }],
  ],
  face: [[66, 31, 'kk....... kkkkkkkk. .kwwkkwkk .kwwkkkwk .kwwkkkwk ..kkkkkk.']],
};

const headOn: HeadOn = {
  rear: [
    [pine, pair('T 12,18,1.6 9,12,1.7 5.5,14,.8')],
    [volt, 'T 12,19,1.4 12,13,1.6', { far: true }],
  ],
  body: [
    [gold, 'T 10,19,.7 9.4,22,1', { role: 'nearFoot' }],
    [gold, 'T 14,19,.7 14.6,22,1', { role: 'farFoot' }],
    [snow, 'T 3.5,16,.6 2.8,7,.9', { flatTone: 4 }],
    [roof, pair('E 6.4,16,2.4,1.4')],
    [slate, 'E 12,16.4,4.2,3.8'],
    [autumn, 'E 12,10.4,3.8,3.8', { role: 'head' }],
    [snow, 'E 16.5,4,3,1.4,-20', { role: 'head' }],
    [coal, 'E 12,7,5.6,1.3 12,5.4,3,2.4', { role: 'head' }],
  ],
  fore: [],
  face: [[9, 9, 'k....k k.yy.k ..yy.. ..GG.. ..GG.. ...... ..ww.. .wwww. ..ww..']],
};

/** A proud musketeer rooster, who fences with a feather. */
export const pictures: Pictures = creaturePictures('coquescrime', {
  front,
  back,
  headOn,
  letters: { G: red[3] },
});
