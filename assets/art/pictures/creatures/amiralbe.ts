import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS } from '../../../../src/renderer/paint/palette';
import { down } from './ploufin';

const { cream, fire, gold, red, snow, stone } = RAMPS;

const front: View = {
  neck: [44, 38],
  parts: [
    [
      cream,
      'B 38,52! 14,10! 5,24 2,44! 8,43 9,57! 16,53 21,65! 27,59',
      {
        flatTone: 3,
        markings: [
          [red, 'T 9,16,2 6,40,2 17,52,2 31,55,2', 2],
          [-1, 'L 15,16 10,55 + L 20,26 21,63'],
        ],
      },
    ],
    [down, 'T 38,50,3.4 24,32,2.4 14,10,1.8 12,5,.8', { far: true, shadow: 1 }],
    [
      cream,
      'B 55,54! 76,6! 88,17 94,38! 89,39 91,56! 83,54 81,68! 73,62 65,68!',
      {
        flatTone: 4,
        markings: [
          [red, 'T 83,9,2 87,34,2.2 80,51,2.2 62,59,2.2', 3],
          [-1, 'L 76,12 90,54 + L 72,22 80,66 + L 66,36 66,66'],
        ],
      },
    ],
    [down, 'T 56,52,4 68,32,2.8 76,7,2 77,3,.8', { shadow: 1 }],
    [red, 'B 78,2! 84,3 91,2! 87,6 79,6!', { fine: true, flatTone: 3, shadow: 0 }],
    [down, 'B 56,72! 68,76 80,83! 73,83! 74,87! 66,85! 55,82!', { fine: true }],
    [fire, 'T 43,78,2 42,88,1.7 + B 39,86! 45,86! 45,91! 32,90!', { role: 'farFoot', far: true }],
    [
      fire,
      'T 54,80,2.2 54,89,1.9 + B 51,87! 57,87! 58,92! 52,92! 49,93! 47,92! 43,92!',
      { role: 'nearFoot' },
    ],
    [
      down,
      'B 36,42 53,41 62,54 64,70 57,82 44,82 33,70 30,54',
      {
        paleMarkings: true,
        markings: [
          [snow, 'B 28,40 48,38 47,54 48,68 45,84! 26,74'],
          [gold, 'T 49,44,.8 48,56,.8 49,68,.8 46,82,.8 + E 53,60,1.3,1.3 53,66,1.3,1.3 53,72,1.3,1.3', 3],
          [red, 'T 46,45,2 38,57,2.2 32,63,2', 3],
        ],
      },
    ],
    [
      gold,
      'E 57,46,6.4,3,20 + B 52,47! 63,49! 63,55! 52,52!',
      { glossy: true, markings: [[-2, 'L 55,49 55,53 + L 58,50 58,54 + L 61,50 61,54']] },
    ],
    [
      stone,
      'T 22,66,1.9 22,88,2.2 + T 15,71,1.4 29,71,1.4 + T 10,82,1.6 14,88,2 22,90.5,2.2 30,88,2 34,82,1.6 + B 7,85! 8,77! 14,82! + B 37,85! 36,77! 30,82! + E 22,64,4,4',
      { glossy: true, fine: true, markings: [[down, 'E 22,64,1.7,1.7', 1]] },
    ],
    [
      snow,
      'B 33,28 37,21 46,19 54,24 55,33 53,41 50,47! 46,44! 42,49! 39,44! 35,46! 36,37',
      { role: 'head', paleMarkings: true, markings: [[snow, 'E 42,32,9,14']] },
    ],
    [
      down,
      'B 26,21! 32,16 37,7 45,4 52,8 57,17 65,23! 55,24 45,20 35,21',
      {
        role: 'head',
        glossy: true,
        markings: [
          [gold, 'T 26,21,.8 32,16,1.2 37,7,1.3 45,4,1.3 52,8,1.3 57,17,1.2 65,23,.8', 3],
          [red, 'E 46,13,3.2,3.2', 3],
          [snow, 'E 46,13,1.5,1.5', 4],
        ],
      },
    ],
    [
      gold,
      'B 38,27! 28,29 19,29 14,32 14,38! 18,35 28,35 39,35!',
      {
        role: 'head',
        glossy: true,
        markings: [
          [fire, 'E 14,34,5,7', 2],
          [gold, 'L 19,33 30,33 38,32', 1],
        ],
      },
    ],
  ],
  face: [[41, 24, '......kkk .kkkkkkk. kwwkkk... kwwkkk... kkkkkk... kCbbCk... .kkkk....', 'kk wk']],
};

const back: View = {
  neck: [62, 44],
  parts: [
    [
      cream,
      'B 68,62! 96,14! 106,28 110,50! 104,50 103,65! 96,61 90,75! 83,69',
      {
        flatTone: 3,
        markings: [
          [red, 'T 102,20,2.2 105,46,2.2 94,60,2.2 78,65,2.2', 2],
          [-1, 'L 95,22 102,63 + L 90,32 90,73'],
        ],
      },
    ],
    [down, 'T 68,60,3.8 85,38,2.8 96,14,2 98,8,.8', { far: true, shadow: 1 }],
    [
      stone,
      'T 90,78,2.1 90,101,2.4 + T 82,84,1.6 98,84,1.6 + T 77,95,1.8 81,101,2.2 90,104,2.4 99,101,2.2 103,95,1.8 + B 74,98! 75,89! 81,95! + B 106,98! 105,89! 99,95! + E 90,76,4.4,4.4',
      { glossy: true, markings: [[down, 'E 90,76,2,2', 1]] },
    ],
    [fire, 'T 64,92,2.2 65,100,2 + B 62,99! 68,98! 77,103! 62,104!', { role: 'farFoot', far: true }],
    [
      fire,
      'T 54,94,2.4 54,103,2.2 + B 51,101! 58,101! 67,105! 62,105! 61,107! 51,106!',
      { role: 'nearFoot' },
    ],
    [snow, 'B 48,82! 56,92! 42,101! 41,98! 33,101! 34,97! 27,96! 36,90'],
    [
      down,
      'B 52,48 70,48 77,62 75,80 66,94 56,98! 52,87! 38,93! 42,78 43,60',
      {
        paleMarkings: true,
        markings: [
          [snow, 'B 73,44 73,62 72,78 68,92 84,84 84,50'],
          [
            gold,
            'T 72,50,.8 73,62,.8 72,78,.8 66,93,.9 56,97,.9 52,87,.9 39,92,.9 + E 51,80,1.5,1.5 58,81,1.5,1.5',
            3,
          ],
          [-1, 'L 60,56 56,70 53,85'],
        ],
      },
    ],
    [
      cream,
      'B 50,64! 22,8! 9,21 2,45! 8,46 6,65! 16,62 19,78! 28,71 38,77!',
      {
        flatTone: 4,
        markings: [
          [red, 'T 14,12,2.3 10,40,2.5 19,59,2.5 42,68,2.5', 3],
          [-1, 'L 22,14 7,63 + L 27,26 20,76 + L 36,44 37,75'],
        ],
      },
    ],
    [down, 'T 49,61,4.6 33,38,3.2 22,9,2.2 21,4,.8', { shadow: 1 }],
    [red, 'B 20,3! 13,4 5,3! 10,7 19,7!', { flatTone: 3, shadow: 0 }],
    [
      gold,
      'E 49,54,7,3.4,-20 + B 43,57! 55,55! 55,61! 43,63! + E 73,52,5,2.6,25 + B 71,53! 78,54! 78,60! 71,58!',
      { glossy: true, markings: [[-2, 'L 46,58 46,62 + L 49,58 49,62 + L 52,57 52,61 + L 74,55 74,59']] },
    ],
    [
      gold,
      'B 72,30! 83,31 93,30 98,33 98,40! 94,37 84,38 72,39!',
      {
        role: 'head',
        glossy: true,
        markings: [
          [fire, 'E 98,35,5,7', 2],
          [gold, 'L 93,35 82,36 74,35', 1],
        ],
      },
    ],
    [
      snow,
      'B 52,32 56,24 66,22 74,26 76,35 72,44 70,53! 66,50! 61,55! 58,50! 53,53! 54,43',
      { role: 'head', paleMarkings: true, markings: [[snow, 'E 66,35,10,14']] },
    ],
    [
      down,
      'B 40,29! 49,21 54,10 63,6 71,10 76,19 84,24! 73,25 62,26 52,30',
      {
        role: 'head',
        glossy: true,
        markings: [[gold, 'T 40,29,.8 49,21,1.2 54,10,1.3 63,6,1.3 71,10,1.3 76,19,1.2 84,24,.8', 3]],
      },
    ],
  ],
  face: [[64, 29, 'kkk...... ..kkkkkkk ...kkkwwk ...kkkwwk ...kkkkkk ...kCbbCk ....kkkk.']],
};

const headOn: HeadOn = {
  rear: [
    [
      cream,
      pair('B 9,15! 3,4! 1.3,10 1.5,17! 4,16! 6,19!'),
      {
        flatTone: 4,
        markings: [
          [red, pair('T 2,12,.8 7,17,.8'), 3],
          [down, pair('T 9,14,.8 3,4.5,.7'), 3],
        ],
      },
    ],
  ],
  body: [
    [fire, 'E 9.5,21.7,2,1.3', { role: 'nearFoot' }],
    [fire, 'E 14.5,21.7,2,1.3', { role: 'farFoot' }],
    [down, 'E 12,17,4.2,4.6'],
    [gold, pair('E 8,14,1.6,1'), { flatTone: 3 }],
    [snow, 'E 12,10,3.6,3.8', { role: 'head' }],
    [
      down,
      'B 5.5,8! 9,4.5 12,2.5 15,4.5 18.5,8! 12,7',
      { role: 'head', markings: [[gold, 'T 6,7,.6 12,2.6,.7 18,7,.6', 3]] },
    ],
  ],
  fore: [[snow, 'E 12,17.4,2,3.6', { flatTone: 4, shadow: 0 }]],
  face: [[9, 5, '..RR.. ...... ...... ...... k....k k.yy.k ..yy.. ..oo..']],
};

const sideOn: View = {
  parts: [
    [fire, 'E 9,21.7,2,1.3', { role: 'farFoot', far: true }],
    [fire, 'E 13,21.7,2,1.3', { role: 'nearFoot' }],
    [down, 'E 12,17,4.6,4.2 + B 14,17! 21,19! 14,21!', { markings: [[snow, 'E 8,17,2.6,4.4', 4]] }],
    [
      cream,
      'B 13,17! 18,6! 21.6,10 22,16! 19,15.6! 17,18!',
      { flatTone: 4, markings: [[red, 'T 21,11,.7 17,16,.7', 3]] },
    ],
    [gold, 'E 12.4,14.4,1.8,1.1', { flatTone: 3 }],
    [gold, 'T 7,11,1.2 2.4,11.4,1', { role: 'head', flatTone: 3, markings: [[fire, 'E 2,12,1.4,2', 2]] }],
    [snow, 'E 10,10.4,3.4,3.4', { role: 'head', flatTone: 4 }],
    [down, 'B 4,8! 7,5 10,2.6 13,5 16,8! 10,7.4', { role: 'head', shadow: 0 }],
  ],
  face: [[8, 5, '..y. ..R. .... .... k... k...']],
};

/** A stately admiral albatross, with sails for wings and an anchor. */
export const pictures: Pictures = creaturePictures('amiralbe', { front, back, headOn, sideOn });
