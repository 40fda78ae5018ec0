import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS } from '../../../../src/renderer/paint/palette';

const { autumn, coal, cream, fire, gold, red } = RAMPS;

const front: View = {
  neck: [40, 80],
  parts: [
    [
      red,
      'T 60,83,6 72,85,4.6 81,80,3.4 82,72,2.6 77,69,2 74,72,1.3',
      { markings: [[coal, 'T 72,80,1.3 73,85,1.6 + T 78,77,1.2 83,80,1.4']] },
    ],
    [red, 'T 36,82,3.6 32,88,3 + E 30,89,5,2.4', { role: 'farFoot', far: true }],
    [
      red,
      'E 53,81,15,10',
      {
        markings: [
          [gold, 'E 45,88,14,7'],
          [coal, 'E 62,76,2,1.5 66,80,1.3,1.2'],
        ],
      },
    ],
    [
      fire,
      'B 57,74! 64,57! 71,57 77,61! 72,63 72,68! 67,68 64,74!',
      { flatTone: 3, fine: true, markings: [[fire, 'B 60,70! 64,58! 70,60! 67,64', 4]] },
    ],
    [coal, 'T 58,74,1.6 64,57,1.4 + T 64,57,1.4 71,57,1.1 77,61,.6', { shadow: 0, fine: true }],
    [
      red,
      'E 63,85,5,5 61,90,6,2.4',
      { role: 'farFoot', joint: [63, 78, 5], markings: [[cream, 'E 56,91,1.4,1.3 59,92,1.2,1.2', 4]] },
    ],
    [
      red,
      'T 48,83,4 47,89,3.2 + E 45,90,5.4,2.5',
      {
        role: 'nearFoot',
        joint: [49, 79, 5],
        blend: true,
        markings: [[cream, 'E 40.5,91,1.4,1.3 44,92,1.2,1.2', 4]],
      },
    ],
    [
      fire,
      'B 24,58! 13,55! 17,61! 10,63! 16,67! 13,73! 24,72! + B 52,58! 62,56! 59,62! 66,65! 59,68! 62,75! 50,74!',
      { role: 'head', flatTone: 3, shadow: 0, markings: [[fire, 'E 20,65,4,5 56,66,4,5', 4]] },
    ],
    [
      red,
      'B 17,69 21,57 36,51 51,56 57,68 51,79 36,82 22,79',
      {
        role: 'head',
        glossy: true,
        markings: [
          [gold, 'B 16,77 26,78 34,79 44,78 52,77 46,86 22,86', 2],
          [fire, 'E 50,72,3,1.8 20,71,2,1.6', 3],
        ],
      },
    ],
    [
      cream,
      'B 22,55! 25,45 35,38 47,39 55,47 58,60! 53,56! 49,60! 45,54! 39,57! 35,52! 29,56! 27,52!',
      {
        role: 'head',
        glossy: true,
        shadow: 3,
        markings: [
          [autumn, 'E 34,44,2.4,1.8 47,46,3,2.2,30 41,50,1.3,1.2 53,52,1.3,1.3', 3],
          [cream, 'L 43,38! 41,42! 43,44! 41,46', 1],
        ],
      },
    ],
  ],
  face: [
    [40, 62, '.kkkk. kwwkkk kwwkkk kkkkkk kkkkkk kokkok koyyok .kkkk.', 'wk kk'],
    [23, 61, '.kkk. kwwkk kwwkk kkkkk kkkkk koyok .kkk.', 'wk kk'],
    [28, 71, 'r.........r .rrrrrrrrr. ..rwRRRRr.. ...rRppr... ....rrr....'],
  ],
};

const back: View = {
  neck: [64, 90],
  parts: [
    [red, 'T 72,92,4 78,100,3.4 + E 81,101,5.4,2.6', { role: 'farFoot', far: true }],
    [fire, 'B 50,66! 39,63! 43,70! 36,73! 43,77! 41,84! 54,82!', { role: 'head', flatTone: 2 }],
    [
      red,
      'B 47,76 51,63 66,57 82,62 91,73 90,82 80,88 62,90 51,86',
      {
        role: 'head',
        glossy: true,
        markings: [
          [gold, 'B 93,80 84,83 76,82 70,88 80,94'],
          [red, 'L 90,79 84,81 79,80 77,78', 0],
          [fire, 'E 73,77,2.6,1.6', 3],
        ],
      },
    ],
    [
      fire,
      'B 70,70! 61,66! 63,72! 56,75! 63,78! 61,85! 70,81! 72,75',
      { role: 'head', flatTone: 3, shadow: 1, markings: [[fire, 'E 69,75,5,4', 4]] },
    ],
    [
      cream,
      'B 45,69! 47,55 57,45 70,44 80,51 84,61! 79,59! 75,63! 71,60! 66,66! 61,63! 56,69! 51,65!',
      {
        role: 'head',
        glossy: true,
        shadow: 3,
        markings: [
          [autumn, 'E 56,54,3.4,2.4,-30 71,52,2.4,2 64,58,1.4,1.3 51,61,1.4,1.4', 3],
          [cream, 'L 63,44! 65,48! 62,51! 64,54', 1],
        ],
      },
    ],
    [
      red,
      'E 53,94,18,11,-15',
      {
        joint: [64, 84, 9],
        markings: [
          [gold, 'E 63,105,15,5,-15'],
          [coal, 'E 46,92,2.6,2 53,95,1.6,1.4 41,97,1.5,1.4'],
        ],
      },
    ],
    [
      red,
      'T 67,95,4.4 69,102,3.4 + E 72,104,6,2.6',
      {
        role: 'nearFoot',
        joint: [65, 92, 5],
        blend: true,
        markings: [[cream, 'E 77,104,1.5,1.4 74,106,1.2,1.2', 4]],
      },
    ],
    [
      red,
      'T 42,97,7 29,100,5.4 18,95,4 17,85,3 23,81,2.2 27,85,1.4',
      {
        joint: [44, 96, 10],
        blend: true,
        markings: [[coal, 'T 30,94,1.5 29,100,1.8 + T 22,92,1.3 17,96,1.5']],
      },
    ],
    [red, 'E 51,101,5.4,4.6 54,105,6,2.4', { role: 'nearFoot', joint: [50, 95, 5] }],
    [
      fire,
      'B 52,88! 41,68! 32,69 26,74! 32,76 32,82! 38,81 43,89!',
      { flatTone: 3, markings: [[fire, 'B 48,84! 41,69! 33,72! 38,77', 4]] },
    ],
    [coal, 'T 52,89,2 41,68,1.6 + T 41,68,1.6 33,69,1.2 26,74,.6', { shadow: 1 }],
  ],
  face: [[78, 67, '.kkkk. kkkwwk kkkwwk kkkkkk kkkkkk kkkkkk kokkok koyyok .kkkk.']],
};

const headOn: HeadOn = {
  rear: [
    [fire, pair('B 9,19! 5,15! 2.5,18! 6,20!'), { flatTone: 3 }],
    [red, 'T 12,20,1.8 16,21,1.3 19,19,.9'],
  ],
  body: [
    [red, 'E 8.5,21.6,1.8,1.4', { role: 'nearFoot' }],
    [red, 'E 15.5,21.6,1.8,1.4', { role: 'farFoot' }],
    [red, 'E 12,19,4.4,3'],
    [fire, pair('B 7,12! 3,12! 4.5,14! 3,16! 7,17!'), { role: 'head', flatTone: 4 }],
    [red, 'E 12,14.6,6.2,4.6', { role: 'head' }],
    [
      cream,
      'B 6,12! 8,8 12,6.5 16,8 18,12! 16,11! 14,12.5! 12,11! 9,12.5! 8,11!',
      { role: 'head', markings: [[autumn, 'E 14,9,1,1', 3]] },
    ],
  ],
  fore: [[gold, 'E 12,20,2,1.2', { flatTone: 3, shadow: 0 }]],
  face: [[8, 14, 'wk....wk kk....kk ...RR...']],
};

/** A round ember newt that still wears half of its eggshell. */
export const pictures: Pictures = creaturePictures('brasillon', { front, back, headOn });
