import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { gold, pink, red } = RAMPS;
const chitin: Ramp = ['#141630', '#2c2c58', '#443f7c', '#605ca0', '#8884c4', '#c4c4ec'];
const paper: Ramp = ['#6a2030', '#d0502c', '#f58a34', '#ffbe48', '#ffe680', '#fffbd6'];
const glow: Ramp = ['#28502c', '#58942c', '#94d038', '#ccf454', '#f0ffa0', '#ffffff'];

const front: View = {
  neck: [42, 40],
  parts: [
    [
      chitin,
      'T 49,76,6 53,86,5.6 66,88,4.6 78,85,3.8 84,76,3 82,67,2',
      {
        role: 'nearFoot',
        glossy: true,
        markings: [
          [
            paper,
            'L 48,85 57,82 + L 59,84 58,92 + L 67,84 68,92 + L 74,83 78,88 + L 80,79 86,82 + L 81,73 87,73',
            3,
          ],
        ],
      },
    ],
    [glow, 'E 81,63,4,4.6', { flatTone: 3, markings: [[glow, 'E 81,63,2.2,2.6', 5]] }],
    [
      chitin,
      'T 26,50,1.9 16,47,1.6 12,41,1.5 + E 11,39,3,3 + T 24,62,1.9 15,63,1.6 + E 13,62,2.2,2.2 + T 64,46,1.9 73,42,1.6 75,35,1.5 + E 75,33,3,3 + T 68,56,1.9 75,53,1.6 + E 77,52,2.2,2.2',
      { fine: true, markings: [[glow, 'E 11,38,3.6,3.6 75,32,3.6,3.6 12,62,2.8,3 78,52,2.8,3']] },
    ],
    [gold, 'T 40,78,2.6 49,78,2.8 58,75,2.6', { glossy: true }],
    [
      paper,
      'B 32,42! 27,46! 27,48! 23,52! 24,55! 21,59! 23,62! 23,67! 26,68! 28,73! 32,74! 37,78! 49,78 61,74! 64,69! 68,67! 68,63! 71,59! 69,56! 70,51! 67,49! 66,44! 62,43! 55,38! 43,39',
      {
        flatTone: 2,
        markings: [
          [paper, 'E 46,58,21,17,-8', 3],
          [paper, 'E 46,59,14,13', 4],
          [paper, 'B 46,50! 50,58 51,63 46,67 41,63 42,58', 5],
          [red, 'B 22,45! 44,47 66,41! 56,34! 30,38! + B 24,71! 48,74 70,65! 66,82! 30,82!', 3],
          [
            paper,
            'L 27,48 45,51 66,45 + L 24,55 34,57 39,57 + L 53,56 60,54 69,51 + L 23,62 33,64 39,64 + L 54,62 61,61 69,57 + L 26,68 47,70 68,63',
            2,
          ],
          [red, 'L 30,44 44,44 59,40 + L 33,74 48,76 62,71', 2],
        ],
      },
    ],
    [gold, 'T 32,41,2.4 43,41,2.8 55,37,2.4', { glossy: true }],
    [
      paper,
      'B 31,17! 21,15! 22,13! 15,12! 17,10! 11,5! 20,4 28,9 + B 49,14! 51,7 58,2 67,3! 62,7! 64,9! 57,10! 58,13!',
      { role: 'head', flatTone: 4, markings: [[paper, 'L 30,16 23,9 15,6 + L 50,13 56,6 63,3', 1]] },
    ],
    [
      glow,
      'B 24,31 27,20 40,15 53,18 59,28 54,37 42,41 29,39',
      {
        role: 'head',
        shadow: 0,
        markings: [
          [glow, 'E 41,35,14,6', 4],
          [pink, 'E 53,33,2.8,1.6 27,35,2,1.4', 3],
        ],
      },
    ],
    [
      chitin,
      'B 21,27! 25,17 39,11 53,14 61,25! 53,22 44,20 38,24! 32,22',
      { role: 'head', glossy: true, shadow: 1 },
    ],
  ],
  face: [
    [43, 24, '.kkkkk. kwwkkkk kwwkkkk kkkkkkk kkkkkwk koyyyok .kkkkk.', 'k k'],
    [28, 26, '.kkkk. kwwkkk kwwkkk kkkkkk kkkkwk koyyok .kkkk.', 'k k'],
    [35, 33, 'kkkkkkk kRRRRRk .kpppk. ..kkk..'],
    [5, 25, '..L.. ..L.. LLwLL ..L.. ..L..'],
    [80, 21, '..L.. ..L.. LLwLL ..L.. ..L..'],
    [20, 78, '.L. LwL .L.'],
  ],
};

const back: View = {
  neck: [66, 46],
  parts: [
    [
      chitin,
      'T 85,58,2.2 96,54,1.9 101,47,1.7 + E 102,45,2.8,2.8 + T 87,72,2.2 97,73,1.9 + E 99,72,2.6,2.6 + T 41,53,2.2 31,48,1.9 28,40,1.7 + E 28,38,2.8,2.8 + T 37,65,2.2 28,61,1.9 + E 26,60,2.6,2.6',
      { fine: true, markings: [[glow, 'E 102,44,3.6,3.6 100,72,3.2,3.4 28,37,3.6,3.6 25,60,3.2,3.4']] },
    ],
    [
      paper,
      'B 79,19! 83,9 92,4 102,6! 96,10! 98,13! 90,14! 91,18!',
      { role: 'head', flatTone: 4, markings: [[paper, 'L 81,17 89,9 98,6', 1]] },
    ],
    [
      glow,
      'B 88,35 83,22 68,17 53,20 49,31 52,42 66,47 82,45',
      {
        role: 'head',
        markings: [
          [glow, 'E 78,41,11,5', 4],
          [pink, 'E 75,40,3,1.7', 3],
          [glow, 'L 86,40 83,41 81,40', 0],
        ],
      },
    ],
    [
      chitin,
      'B 90,29! 84,18 68,13 53,17 46,29 47,41! 56,42 66,37 72,28 80,26',
      { role: 'head', glossy: true, shadow: 1, markings: [[-1, 'L 67,15 57,26 54,40']] },
    ],
    [
      paper,
      'B 61,19! 57,8 48,2 37,3! 43,8! 41,11! 50,12! 49,16!',
      { role: 'head', flatTone: 4, shadow: 0, markings: [[paper, 'L 59,17 51,8 41,4', 1]] },
    ],
    [gold, 'T 78,47,2.8 65,47,3.2 51,43,2.8', { glossy: true }],
    [
      chitin,
      'T 59,88,7 54,99,6.4 39,101,5.4 24,98,4.4 16,88,3.4 18,78,2.3',
      {
        role: 'nearFoot',
        glossy: true,
        markings: [
          [
            paper,
            'L 60,99 50,94 + L 47,96 48,106 + L 37,96 36,106 + L 29,95 24,102 + L 21,91 14,95 + L 20,85 12,85',
            3,
          ],
        ],
      },
    ],
    [glow, 'E 19,73,4.6,5.2', { flatTone: 3, markings: [[glow, 'E 19,73,2.5,3', 5]] }],
    [gold, 'T 69,90,3 59,90,3.2 48,87,3', { glossy: true }],
    [
      paper,
      'B 78,49! 84,53! 84,56! 89,60! 88,64! 91,68! 89,72! 89,77! 85,79! 83,84! 78,86! 72,90! 58,90 44,86! 41,80! 36,77! 36,73! 33,68! 35,65! 34,59! 38,57! 39,51! 44,50! 51,45! 65,49',
      {
        flatTone: 2,
        markings: [
          [paper, 'E 62,68,24,19,8', 3],
          [paper, 'E 62,68,16,15', 4],
          [paper, 'E 62,68,8,8', 5],
          [red, 'B 90,52! 64,55 39,48! 50,40! 80,44! + B 88,82! 60,86 34,75! 38,95! 80,95!', 3],
          [paper, 'L 84,56 63,60 39,53 + L 88,64 62,67 35,60 + L 89,72 61,74 35,66 + L 85,79 60,81 36,73', 2],
          [red, 'L 80,51 64,52 46,48 + L 77,86 59,88 43,82', 2],
        ],
      },
    ],
  ],
  face: [
    [78, 29, '.kkkkk. kkkkwwk kkkkwwk kkkkkkk kkkkkkk kwkkkkk koyyyok .kkkkk.'],
    [103, 29, '..L.. ..L.. LLwLL ..L.. ..L..'],
    [18, 24, '..L.. ..L.. LLwLL ..L.. ..L..'],
  ],
};

const headOn: HeadOn = {
  rear: [
    [chitin, 'T 12,21.4,1.4 17,21.6,1.2 20.4,19,.9', { role: 'nearFoot' }],
    [glow, 'E 21,17.4,1.3,1.4', { role: 'nearFoot', flatTone: 4 }],
  ],
  body: [
    [
      paper,
      'E 12,15.6,6.6,4.8',
      {
        flatTone: 3,
        markings: [
          [paper, 'E 12,15.5,3.6,3', 5],
          [paper, 'B 4,14! 20,14! 20,15! 4,15! + B 4,17! 20,17! 20,18! 4,18!', 2],
          [red, 'B 4,19! 20,19! 20,23! 4,23!', 3],
        ],
      },
    ],
    [paper, pair('E 7.4,4,2.6,1.1,40'), { role: 'head', flatTone: 4 }],
    [chitin, 'E 12,8.6,4.8,3.6', { role: 'head', glossy: true }],
  ],
  fore: [[glow, 'E 12,10,4.2,2.4', { role: 'head', flatTone: 4, shadow: 0 }]],
  face: [[9, 8, '.k..k. .k..k. p.RR.p']],
};

/** A glow-worm whose body is a pleated paper lantern, dancing on its tail. */
export const pictures: Pictures = creaturePictures('verlampion', {
  front,
  back,
  headOn,
  letters: { L: glow[4] },
});
