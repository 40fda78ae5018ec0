import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { cream, gold, pink, red, volt } = RAMPS;
const chitin: Ramp = ['#141630', '#242c54', '#364878', '#4c6c9c', '#74a0c0', '#b4dce4'];
const paper: Ramp = ['#6a2030', '#d0502c', '#f58a34', '#ffbe48', '#ffe680', '#fffbd6'];

const front: View = {
  neck: [36, 46],
  parts: [
    [
      chitin,
      'T 72,78,4.6 82,78,3.6 87,70,2.8 85,61,2 + T 85,61,2 86,54,1.4 90,53,1',
      { glossy: true, markings: [[-1, 'L 80,74 83,81 + L 84,70 90,72 + L 82,63 88,62']] },
    ],
    [red, 'T 90,56,.7 91,62,.7 + B 91,61! 93,66 94,72! 88,72! 89,66', { fine: true }],
    [chitin, 'T 38,76,2 33,87,1.7 + E 31,89,3.4,2', { role: 'farFoot', far: true }],
    [chitin, 'E 71,77,5,12,42', { glossy: true }],
    [
      paper,
      'B 30,56! 31,50! 36,48! 38,43! 45,43! 49,39! 56,41! 62,39! 67,44! 73,45! 75,52! 79,56! 77,63! 78,70! 70,78! 60,85! 53,85! 47,87! 42,83! 35,82! 34,76! 29,72! 30,66! 27,61!',
      {
        flatTone: 2,
        markings: [
          [paper, 'E 52,62,20,19', 3],
          [paper, 'E 52,62,14,13.6', 4],
          [paper, 'E 52,62,7,7', 5],
          [red, 'B 24,66! 40,58 52,38! 30,36! + B 52,90! 70,77 82,56! 86,84!', 3],
          [
            paper,
            'L 30,66 41,58 49,41 + L 30,72 46,62 57,42 + L 34,77 52,65 63,41 + L 37,81 57,68 68,45 + L 43,83 62,71 74,49 + L 50,85 66,74 77,57',
            1,
          ],
        ],
      },
    ],
    [chitin, 'T 47,83,2.1 45,89,1.8 + E 43,91,3.6,1.9', { role: 'nearFoot' }],
    [chitin, 'T 60,84,2.1 60,89,1.8 + E 58,91,3.6,1.9', { role: 'farFoot' }],
    [chitin, 'T 29,50,2 20,52,1.7 14,47,1.6 + E 13,45,2.6,2.6', { fine: true }],
    [gold, 'E 36,48,5,13,52', { glossy: true }],
    [chitin, 'T 24,24,1.1 19,14,.9 12,11,.9 + T 37,22,1.2 41,12,1 49,9,.9', { role: 'head' }],
    [
      volt,
      'B 10,4! 12,9! 16,11! 12,13! 10,18! 8,13! 4,11! 8,9! + B 52,2! 54,7! 59,9! 54,11! 52,16! 50,11! 46,9! 50,7!',
      { role: 'head', flatTone: 4 },
    ],
    [
      chitin,
      'B 15,35 19,24 31,20 43,24 47,35 42,46 30,50 19,46',
      {
        role: 'head',
        glossy: true,
        markings: [
          [cream, 'B 13,36 19,29 25,29! 28,32! 32,28! 40,31 42,40 37,48 26,52 16,47', 4],
          [cream, 'B 16,45! 30,47 42,39! 40,52! 20,52!', 3],
          [pink, 'E 37,42,2.6,1.5 18,42,2,1.4', 3],
        ],
      },
    ],
    [chitin, 'T 44,52,2.1 41,59,1.8 36,60,1.7 + E 35,60,2.6,2.4', { fine: true, glossy: true }],
  ],
  face: [
    [31, 33, '.kkkk. kwwkkk kwwkkk kkkkkk kkkkwk koyyok .kkkk.', 'k k'],
    [19, 34, '.kkk. kwwkk kwwkk kkkkk koyok .kkk.', 'k k'],
    [24, 42, 'kkkkkk kRRRRk .kppk. ..kk..'],
  ],
};

const back: View = {
  neck: [74, 52],
  parts: [
    [chitin, 'T 82,56,2.3 93,58,2 100,52,1.8 + E 101,50,3,3'],
    [chitin, 'T 72,26,1.3 68,14,1.1 59,10,1 + T 86,27,1.2 92,17,1 99,14,1', { role: 'head' }],
    [
      volt,
      'B 56,2! 58,8! 64,10! 58,12! 56,18! 54,12! 49,10! 54,8! + B 102,7! 104,12! 109,14! 104,16! 102,21! 100,16! 96,14! 100,12!',
      { role: 'head', flatTone: 4 },
    ],
    [
      chitin,
      'B 60,40 65,28 78,23 91,28 96,40 91,52 78,57 65,52',
      {
        role: 'head',
        glossy: true,
        markings: [
          [cream, 'B 98,33 88,31 81,37 80,47 86,56 98,50', 4],
          [pink, 'E 86,47,3,1.7', 3],
          [-1, 'L 76,25 68,34 66,46'],
        ],
      },
    ],
    [gold, 'E 71,55,6,15,-50', { glossy: true }],
    [chitin, 'T 72,88,2.4 78,99,2 + E 81,101,4,2.2', { role: 'farFoot', far: true }],
    [chitin, 'T 61,94,2.4 64,102,2.1 + E 66,104,4.2,2.2', { role: 'nearFoot' }],
    [chitin, 'T 46,96,2.4 46,103,2.1 + E 48,105,4.2,2', { role: 'farFoot' }],
    [
      paper,
      'B 79,65! 77,58! 71,56! 68,50! 60,50! 55,45! 47,48! 40,46! 35,52! 28,53! 26,61! 22,66! 24,74! 23,82! 32,92! 44,99! 52,98! 59,100! 65,95! 73,94! 74,87! 80,82! 78,76! 82,70!',
      {
        flatTone: 2,
        markings: [
          [paper, 'E 53,72,23,22', 3],
          [paper, 'E 53,72,16,15.6', 4],
          [paper, 'E 53,72,8,8', 5],
          [red, 'B 85,74! 70,62 54,43! 80,42! + B 54,104! 42,78 18,64! 14,98!', 3],
          [
            paper,
            'L 80,70 70,62 56,47 + L 78,77 66,61 47,49 + L 78,84 63,63 40,48 + L 73,90 58,67 35,53 + L 65,94 53,72 27,58 + L 54,97 43,79 23,67',
            1,
          ],
        ],
      },
    ],
    [gold, 'E 34,87,7,13,-45', { glossy: true }],
    [
      chitin,
      'T 33,88,5.4 21,92,4.4 13,84,3.4 15,73,2.4 + T 15,73,2.4 14,64,1.6 8,62,1.1',
      { glossy: true, markings: [[-1, 'L 25,86 24,96 + L 18,85 12,90 + L 11,76 18,78']] },
    ],
    [red, 'T 7,65,.8 6,71,.8 + B 6,70! 9,76 9,83! 3,83! 3,76', { fine: true }],
  ],
  face: [[87, 36, '.kkkk. kkkwwk kkkwwk kkkkkk kkkkkk kwkkkk koyyok .kkkk.']],
};

const headOn: HeadOn = {
  rear: [],
  body: [
    [chitin, 'E 9,22,1.6,1.1', { role: 'nearFoot' }],
    [chitin, 'E 15,22,1.6,1.1', { role: 'farFoot' }],
    [
      paper,
      'E 12,16.4,6.8,5.2',
      {
        flatTone: 3,
        markings: [
          [paper, 'E 12,16.5,3.6,3', 5],
          [paper, 'B 4,15! 20,15! 20,16! 4,16! + B 4,18! 20,18! 20,19! 4,19!', 2],
          [red, 'B 4,20! 20,20! 20,23! 4,23!', 3],
        ],
      },
    ],
    [chitin, pair('T 10,7,.6 8,4,.6'), { role: 'head' }],
    [volt, pair('E 7,3.4,1.4,1.4'), { role: 'head', flatTone: 4 }],
    [chitin, 'E 12,9.6,4.6,3.8', { role: 'head', glossy: true }],
  ],
  fore: [[cream, 'E 12,10.8,3.8,2.4', { role: 'head', flatTone: 4, shadow: 0 }]],
  face: [[9, 9, '.k..k. .k..k. p.RR.p']],
};

/** A glow-worm whose body is a pleated paper lantern, with a tassel on its tail. */
export const pictures: Pictures = creaturePictures('verlampion', { front, back, headOn });
