import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { ice } from './givrelin';

const { coal, cream, pink, red, sand, snow } = RAMPS;
const hide: Ramp = ['#2c1c3c', '#584468', '#86688c', '#ac8ca8', '#d0b4c4', '#f0dce0'];
const strawberry: Ramp = ['#5a1438', '#a82850', '#e04468', '#fc7088', '#ffa8b4', '#fff0f0'];
const lemon: Ramp = ['#6a4420', '#c09428', '#ecc838', '#fcec60', '#fffaa8', '#ffffff'];

const front: View = {
  neck: [36, 52],
  parts: [
    [
      ice,
      'B 4,80! 24,72! 74,72! 93,78! 90,87! 72,93! 46,91! 26,93! 7,88!',
      {
        flatTone: 2,
        markings: [
          [ice, 'B 26,84! 46,84! 46,94! 26,94! + B 72,84! 94,76! 94,94! 72,94!', 1],
          [snow, 'B 2,80! 24,70! 74,70! 95,78! 72,87! 46,85! 26,87!', 4],
        ],
      },
    ],
    [
      hide,
      'T 66,73,9 79,75,5.4 85,68,3.4 + B 85,71! 79,64 79,56! 83,59 86,63! 89,58 94,57! 93,66',
      { markings: [[-1, 'L 84,67 81,61 + L 87,67 91,61']] },
    ],
    [sand, 'T 63,56,.9 78,5,.9', { flatTone: 3, fine: true }],
    [
      strawberry,
      'B 49,16! 59,8 76,7 89,16 94,31! 88,28 82,30! 77,25 70,25! 65,20 58,21! 55,17',
      {
        fine: true,
        markings: [[cream, 'B 77,6! 66,11 57,22! 70,27! 72,15 + B 77,6! 82,17 82,32! 90,30! 87,16', 4]],
      },
    ],
    [
      hide,
      'B 22,62! 12,62 5,56 2,46! 6,48! 7,43! 11,47! 14,45! 17,51 24,52!',
      { role: 'farFoot', markings: [[-1, 'L 7,49 10,56 + L 11,48 14,54']] },
    ],
    [
      hide,
      'B 22,42 44,32 56,42 62,55 72,66 71,80 50,83 26,82 16,72 16,56',
      {
        markings: [
          [-1, 'E 34,68,17,16'],
          [1, 'E 66,75,1.8,1.3 60,77,1.3,1'],
        ],
      },
    ],
    [
      hide,
      'B 49,64 55,59 61,57 61,48 65,44 71,45! 69,48! 73,50! 70,52! 72,55! 69,63 62,71 53,72',
      { role: 'nearFoot', joint: [51, 66, 6], markings: [[-1, 'L 65,48 69,48 + L 65,52 70,52']] },
    ],
    [sand, 'T 23,70,1.5 22,80,1.6 + T 40,72,1.5 41,82,1.6', { role: 'head', flatTone: 4, fine: true }],
    [
      hide,
      'B 16,36 20,24 34,18 49,22 57,34 56,47 46,54 28,54 18,47',
      { role: 'head', markings: [[pink, 'E 53,39,2.8,1.7', 3]] },
    ],
    [
      strawberry,
      'B 19,48! 29,48! 29,69 27,73! 19,73! 17,69',
      {
        role: 'head',
        flatTone: 3,
        markings: [
          [strawberry, 'B 26,48! 30,48! 30,74! 25,74!', 2],
          [strawberry, 'L 20,56 19,66', 5],
          [strawberry, 'L 23,56 23,69', 2],
        ],
      },
    ],
    [
      lemon,
      'B 35,49! 46,49! 47,64! 43,65! 44,68! 41,70! 42,74! 37,74! 35,70',
      {
        role: 'head',
        flatTone: 3,
        markings: [
          [lemon, 'B 43,48! 48,48! 48,66! 43,65! 39,75! 44,75!', 2],
          [lemon, 'L 37,57 37,68', 5],
          [lemon, 'L 40,57 40,66', 2],
        ],
      },
    ],
    [
      cream,
      'B 31,39! 22,37 13,41 8,49! 12,48! 12,53! 17,51! 20,55! 24,52! 27,53 31,48! 35,54 39,53! 43,56! 46,52! 51,54! 51,49! 56,50! 51,42 41,37',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [cream, 'E 32,46,26,12'],
          [cream, 'L 31,41 31,48', 0],
          [cream, 'E 19,45,.7,.7 24,44,.7,.7 23,48,.7,.7 39,45,.7,.7 44,45,.7,.7 42,49,.7,.7', 1],
        ],
      },
    ],
    [coal, 'B 25,37 31,35 37,37 31,42', { role: 'head', glossy: true, shadow: 1 }],
    [
      snow,
      'B 22,21 26,15 30,14! 31,10 37,8 42,11 43,14! 49,17 51,23 46,23! 43,26 40,22! 33,22 28,23',
      { role: 'head', shadow: 1, markings: [[snow, 'L 30,14 36,16 43,14', 1]] },
    ],
    [red, 'E 36,6,3.2,3', { role: 'head', glossy: true, shadow: 1 }],
    [
      snow,
      'B 36,30! 42,26 52,24! 50,28 43,30 + B 28,30! 23,26 14,24! 17,28 23,30',
      { role: 'head', flatTone: 4, fine: true },
    ],
  ],
  face: [
    [39, 31, 'kkkkkkkkk kwkkkwwk. kwkkkwwk. .kwwwwk.. ..kkkk...', 'kk wk'],
    [19, 31, 'kkkkkkk kwkkkwk .kkkwk. ..kkk..', 'k k'],
  ],
};

const back: View = {
  neck: [72, 58],
  parts: [
    [
      ice,
      'B 109,90! 88,82! 26,84! 3,91! 6,101! 28,107! 58,105! 82,107! 106,99!',
      {
        flatTone: 2,
        markings: [
          [ice, 'B 82,96! 111,88! 111,108! 82,108! + B 28,98! 58,98! 58,108! 28,108!', 1],
          [snow, 'B 111,90! 88,80! 26,82! 1,91! 28,101! 58,99! 82,100!', 4],
        ],
      },
    ],
    [sand, 'T 101,72,1.6 102,83,1.7 + T 90,76,1.7 90,87,1.8', { role: 'head', flatTone: 4, fine: true }],
    [
      strawberry,
      'B 95,50! 105,50! 107,71 105,75! 97,75! 95,71',
      {
        role: 'head',
        flatTone: 3,
        markings: [
          [strawberry, 'B 103,50! 108,50! 108,76! 103,76!', 2],
          [strawberry, 'L 99,59 100,71', 5],
        ],
      },
    ],
    [sand, 'T 51,62,1 28,5,1', { flatTone: 3, fine: true }],
    [
      strawberry,
      'B 60,16! 49,7 30,7 15,18 9,36! 16,32 23,34! 29,28 37,27! 42,22 50,22! 54,17',
      {
        fine: true,
        markings: [[cream, 'B 29,6! 41,11 51,23! 37,29! 35,16 + B 29,6! 24,19 23,36! 14,35! 18,18', 4]],
      },
    ],
    [
      hide,
      'B 56,62 50,54 50,45 45,41 38,43! 41,46! 37,49! 41,51! 39,54! 42,62 48,70',
      { far: true, fine: true },
    ],
    [
      hide,
      'B 52,36 58,25 72,20 86,25 93,38 90,54 84,66 84,82 76,95 50,97 30,93 25,80 34,66 45,58 46,52! 48,44 51,42!',
      {
        markings: [
          [hide, 'L 51,42 58,47 68,49 + L 46,52 55,58 68,60 + L 41,61 48,66 57,68', 1],
          [1, 'E 46,76,2.4,1.8 53,80,1.6,1.3 44,83,1.3,1.1 57,74,1.2,1'],
          [pink, 'E 75,44,3.2,1.9', 3],
        ],
      },
    ],
    [
      hide,
      'T 36,85,10.6 21,85,7 14,75,4.2 + B 14,79! 23,71 24,60! 18,63 14,69! 10,62 3,59! 3,70',
      { joint: [40, 84, 13], markings: [[-1, 'L 17,73 21,66 + L 11,73 7,65']] },
    ],
    [
      hide,
      'B 63,72 75,71 79,84 88,95! 82,95! 80,99! 75,96! 71,99! 65,88',
      {
        role: 'nearFoot',
        joint: [69, 72, 8],
        blend: true,
        markings: [[-1, 'L 77,89 81,95 + L 72,89 75,95']],
      },
    ],
    [
      lemon,
      'B 84,52! 96,52! 96,74 94,79! 88,79! 89,75! 86,73! 87,69! 83,68!',
      {
        role: 'head',
        flatTone: 3,
        markings: [
          [lemon, 'B 93,50! 98,50! 98,80! 92,80!', 2],
          [lemon, 'L 86,60 86,66', 5],
          [lemon, 'L 90,60 90,73', 2],
        ],
      },
    ],
    [
      cream,
      'B 98,39 88,39 80,45 75,54! 80,53! 81,58! 86,56! 90,60! 94,56! 99,58! 102,54! 107,54! 105,45',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [cream, 'E 92,48,20,14'],
          [cream, 'E 87,48,.7,.7 93,47,.7,.7 91,52,.7,.7 97,51,.7,.7', 1],
        ],
      },
    ],
    [coal, 'E 99,39,5,3.8,20', { role: 'head', glossy: true, shadow: 1 }],
    [
      snow,
      'B 87,24 83,17 78,16! 77,11 70,9 64,12 63,16! 57,20 54,28 59,28! 62,34 66,28! 73,29 78,25!',
      { role: 'head', shadow: 1, markings: [[snow, 'L 78,16 71,18 63,16', 1]] },
    ],
    [red, 'E 71,6.4,3.6,3.4', { role: 'head', glossy: true, shadow: 1 }],
    [snow, 'B 91,33! 84,29 73,28! 76,32 83,33', { role: 'head', flatTone: 4, fine: true }],
  ],
  face: [[80, 34, 'kkkkkkkkkk .kwwwkkkwk .kwwwkkkwk ..kwwwwwk. ...kkkkk..']],
};

const headOn: HeadOn = {
  rear: [[hide, 'T 12,18,2 12,20,1.2 + E 10,20.6,2,1 14,20.6,2,1']],
  body: [
    [
      ice,
      'B 1.5,20! 5,18! 19,18! 22.5,20! 20,23! 4,23!',
      { markings: [[snow, 'B 1,17! 23,17! 23,21! 1,21!', 4]] },
    ],
    [hide, 'E 4.6,18,2.4,1.4,-30', { role: 'nearFoot' }],
    [hide, 'E 19.4,18,2.4,1.4,30', { role: 'farFoot' }],
    [hide, 'E 12,15,7,5.4 12,10.4,5.8,4.6'],
    [snow, 'E 12,5.8,3.6,1.6'],
    [red, 'E 12,3.4,1.2,1.2'],
  ],
  fore: [
    [strawberry, 'B 8,13! 11,13! 11,19! 8,19!', { flatTone: 3 }],
    [lemon, 'B 13,13! 16,13! 16,19! 13,19!', { flatTone: 3 }],
    [cream, pair('E 9.4,12.6,3.2,1.7,-15'), { flatTone: 4 }],
  ],
  face: [[7, 8, 'www....www ..k....k.. .......... ....kk....']],
};

/** A grumpy walrus on its own floe, shading the ice lollies that it has for tusks. One is bitten. */
export const pictures: Pictures = creaturePictures('banquimorse', { front, back, headOn });
