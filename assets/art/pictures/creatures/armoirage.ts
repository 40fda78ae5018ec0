import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { cream, gold, pink, red, sand, snow, volt, water, wood } = RAMPS;
const walnut: Ramp = ['#2a1420', '#54282c', '#7c3e34', '#a45c3c', '#c88450', '#e8b478'];
const gloom: Ramp = ['#120c24', '#1c1238', '#2e1c58', '#54389c', '#8c6cd8', '#c8b4f8'];

const front: View = {
  parts: [
    [walnut, 'T 33,76,7 29,84,6 + E 27,86,8,4.6,-10', { role: 'farFoot', far: true }],
    [cream, 'T 22,86,1.5 18,89,.6 + T 27,87,1.5 24,91,.6', { role: 'farFoot', fine: true, shadow: 0 }],
    [
      walnut,
      'T 27,58,6 15,54,5.4 10,44,5.4 + E 9.5,40,6.2,6 + B 20,60! 14,64! 14,59! 8,59! 10,52!',
      { far: true, markings: [[wood, 'E 9.5,41.5,3,2.6', 4]] },
    ],
    [cream, 'T 5,36,1.4 3.5,31,.6 + T 9,35,1.4 9,29,.6 + T 13,36,1.4 15,31,.6', { fine: true, shadow: 0 }],
    [
      walnut,
      'E 27,12,7,7 66,11,8,8',
      {
        markings: [
          [wood, 'E 27,12.5,3.8,3.8 65.5,11.5,4.4,4.4', 4],
          [walnut, 'E 28,15,2.6,3.4 65.5,14,3,4', 1],
        ],
      },
    ],
    [
      walnut,
      'B 64,19! 76,21! 79,50 76,77! 64,82!',
      { flatTone: 2, markings: [[-1, 'L 71,26! 74,27! 75,44! 71,44! 71,26']] },
    ],
    [
      walnut,
      'B 24,20! 46,14! 68,19! 69,50 67,82! 26,80! 23,50',
      {
        flatTone: 3,
        markings: [
          [gloom, 'B 27,23! 65,22! 65,64! 28,63!', 1],
          [gloom, 'E 46,38,17,12', 2],
          [gloom, 'T 30,62,3 38,60,2 46,63,3 56,60,2 63,62,3', 3],
        ],
      },
    ],
    [
      walnut,
      'B 19,23! 19,18! 31,16 38,10 46,8 54,10 61,15 73,16! 80,19! 79,24! 70,23! 58,22 46,17 33,23',
      {
        glossy: true,
        markings: [
          [gold, 'B 46,16! 41,12 43,10! 46,9 49,10! 51,12', 3],
          [1, 'L 21,19 31,18 38,13 + L 54,13 61,18 71,18'],
        ],
      },
    ],
    [
      walnut,
      'B 24,25! 31,29! 35,66! 26,63!',
      { flatTone: 4, markings: [[-1, 'B 26,31! 29,33! 30,45! 27,43! + B 27,48! 31,50! 32,61! 28,59!']] },
    ],
    [
      walnut,
      'B 68,24! 60,29! 53,68! 67,64!',
      {
        flatTone: 4,
        markings: [
          [-1, 'B 65.5,30! 62,32! 60,44! 65.5,42! + B 65.5,47! 59,49! 56.5,63! 65,60!'],
          [gold, 'E 58,46.5,1.3,1.8', 4],
        ],
      },
    ],
    [
      wood,
      'B 34,52 51,52 50,60 42,64 35,60',
      {
        markings: [
          [red, 'B 36,51 49,51 48,58 42,61 37,58', 0],
          [pink, 'E 42.5,59.5,3.4,1.6', 2],
        ],
      },
    ],
    [
      sand,
      'B 32,47 36,41 44,39 52,43 54,50 49,54 41,52! 35,54',
      { glossy: true, markings: [[wood, 'L 41,47 41,51', 0]] },
    ],
    [walnut, 'B 22,69! 27,66! 64,68! 60,72!', { flatTone: 1 }],
    [
      walnut,
      'B 21,70! 60,72! 60,82! 22,79!',
      {
        flatTone: 3,
        markings: [
          [1, 'L 22,70 59,72'],
          [gold, 'E 28,75,1.8,1.8 53,77,1.8,1.8', 3],
        ],
      },
    ],
    [
      snow,
      'B 37,68! 50,68! 47,73 46,79 47,83! 44,90! 35,87! 37,81 36,74',
      {
        markings: [
          [water, 'L 39,69 38,75 39,82 + L 43,69 41,75 42,83 + L 47,69 44,75 44,83', 2],
          [water, 'B 34,82! 49,85! 46,92! 33,89!', 2],
          [gold, 'E 42,87,1,1', 4],
        ],
      },
    ],
    [walnut, 'T 69,78,7 71,85,6.4 + E 68,88,9,4.4', { role: 'nearFoot' }],
    [cream, 'T 62,88,1.5 58,91.5,.6 + T 67,89,1.5 64,92,.6', { role: 'nearFoot', fine: true, shadow: 0 }],
    [
      walnut,
      'T 77,53,5.4 86,55,5.4 86,46,5.4 + E 86,41,6.8,6.4 + B 80,59! 84,65! 86,60! 90,63! 91,55!',
      { markings: [[wood, 'E 85.5,43,3.4,2.8 81.5,39,1.2,1.3 85.5,37.5,1.2,1.3 89.5,39,1.2,1.3', 4]] },
    ],
    [
      cream,
      'T 81.5,36,1.4 80,31,.6 + T 86,34.5,1.4 86,29,.6 + T 90.5,36,1.4 92,31,.6',
      { fine: true, shadow: 0 },
    ],
  ],
  face: [
    [33, 29, 'Cc...... cVVcC... cVwwVcC. cVwwwVVc CVVwwVVc .CcVVcC.', 'VV VV'],
    [48, 28, '.......cC ....CcVVc .CcVVwwVc cVVwwwwVc cVVwwwVVC .CcVVVcC.', '.VV VVV'],
    [37, 42, '.kkkkkk. kkggkkkk kkkkkkkk .kkkkkk. ...kk...', 'kk'],
    [36, 54, 'www......www ww........ww .w........w.'],
  ],
};

const back: View = {
  parts: [
    [walnut, 'T 74,90,7 78,97,6.4 + E 81,99,9,4.6', { role: 'farFoot', far: true }],
    [cream, 'T 87,98,1.6 93,101,.6', { fine: true, shadow: 0 }],
    [volt, 'B 84,32! 103,26! 96,34! 106,36! 84,42!', { flatTone: 4, fine: true }],
    [
      walnut,
      'B 80,27! 94,33! 93,76! 80,74!',
      { flatTone: 4, markings: [[-1, 'B 85,35! 91,37! 91,51! 85,50! + B 85,55! 91,56! 91,71! 85,70!']] },
    ],
    [
      snow,
      'B 82,78! 93,79 98,85 102,92! 94,97! 91,89 82,87!',
      {
        markings: [
          [water, 'L 85,81 93,83 97,91 + L 85,84 91,86 94,92', 2],
          [water, 'B 91,93! 102,88! 105,94! 94,100!', 2],
        ],
      },
    ],
    [walnut, 'E 31,14,9,9 74,14,8,8', { markings: [[-1, 'E 31,15,4.6,4.6 74,15,4,4']] }],
    [
      walnut,
      'B 68,23! 83,24! 85,58 82,91! 68,97!',
      {
        flatTone: 2,
        markings: [[-1, 'L 74,31! 80,31! 81,50! 74,51! 74,31 + L 74,72! 81,70! 80,87! 74,89! 74,72']],
      },
    ],
    [walnut, 'T 27,62,7 14,60,6 10,49,6 + E 10,45,6.8,6.6', { far: true }],
    [
      cream,
      'T 5,40,1.5 3.5,35,.6 + T 10,38.5,1.5 10,32,.6 + T 15,40,1.5 17,35,.6',
      { fine: true, shadow: 0 },
    ],
    [walnut, 'T 36,92,8 35,99,7 + E 37,102,9.6,4.6', { role: 'nearFoot' }],
    [
      walnut,
      'B 24,24! 71,23! 72,60 70,97! 26,94! 23,60',
      {
        flatTone: 3,
        markings: [
          [wood, 'B 28,30! 67,30! 66,91! 29,89!', 3],
          [wood, 'L 37,30 38,89 + L 47,30 47,89 + L 57,30 57,90', 1],
          [wood, 'L 31,38 32,50 + L 52,60 51,66 53,72 + L 62,36 61,46 + L 42,34 43,42', 2],
          [cream, 'B 41,46! 59,43! 61,55! 43,58!', 4],
          [red, 'L 45,49 56,47 + L 45,53 53,52', 2],
        ],
      },
    ],
    [walnut, 'E 47,82,7,6.6', { glossy: true }],
    [
      walnut,
      'B 19,28! 19,22! 32,19 40,12 49,10 58,12 65,18 75,19! 88,22! 87,28! 73,28! 46,27',
      { glossy: true, markings: [[-1, 'L 21,25 46,24 73,25 86,25']] },
    ],
    [walnut, 'T 79,61,7 94,66,6.4 101,56,6 + E 102,51,7,6.8'],
    [
      cream,
      'T 98,45,1.5 97,40,.6 + T 103,44,1.5 104,39,.6 + T 107,47,1.5 110,42,.6',
      { fine: true, shadow: 0 },
    ],
  ],
  face: [],
};

const headOn: HeadOn = {
  rear: [
    [
      wood,
      'B 7,8! 17,8! 17,19! 7,19!',
      { flatTone: 3, markings: [[-1, 'T 10.5,8,.5 10.5,19,.5 + T 13.5,8,.5 13.5,19,.5']] },
    ],
    [walnut, 'E 12,18,1.8,1.8'],
  ],
  body: [
    [walnut, 'E 8,21.4,2.4,1.7', { role: 'nearFoot' }],
    [walnut, 'E 16,21.4,2.4,1.7', { role: 'farFoot' }],
    [walnut, pair('T 6,14,1.6 3.2,13,1.5 3,10,1.6 + E 7,4,2,2')],
    [walnut, 'B 6,6! 12,4 18,6! 18,20! 6,20!'],
  ],
  fore: [
    [gloom, 'B 8,7! 16,7! 15,16! 9,16!', { flatTone: 1 }],
    [wood, 'E 12,13,2.4,1.8', { flatTone: 4 }],
    [snow, 'B 11,17! 14,17! 13,22! 10,22!', { flatTone: 4, markings: [[water, 'T 9,21,1 15,21,1', 2]] }],
  ],
  face: [[9, 8, 'V....V VV..VV ...... ...... ..kk..']],
};

/** A haunted wardrobe that walks like a bear. Nobody has seen more of it than the eyes. */
export const pictures: Pictures = creaturePictures('armoirage', {
  front,
  back,
  headOn,
  letters: { V: volt[4] },
});
