import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { amber, coal, cream, gold, pink, red, snow, water } = RAMPS;
export const tin: Ramp = ['#232840', '#55607c', '#8794ac', '#b8c4d2', '#e0e8ec', '#ffffff'];
const scales: Ramp = ['#10283c', '#1c5470', '#288098', '#3cacb8', '#7cd8d4', '#d0fcf4'];

const front: View = {
  parts: [
    [scales, 'B 33,78! 28,84 19,87! 27,88 31,87! 34,92! 38,85 39,79!', { role: 'farFoot', far: true }],
    [scales, 'B 45,79! 44,86 39,93! 48,90! 56,93! 52,86 51,79!', { role: 'nearFoot' }],
    [scales, 'B 59,78! 62,85 63,92! 68,87! 77,86! 69,82 65,76!', { role: 'farFoot' }],
    [red, 'B 26,38 44,34 64,33 73,39 77,58 77,72 70,79 36,83 26,78 22,60 21,45', { far: true }],
    [
      tin,
      'B 24,39 42,35 61,34 69,40 72,58 72,72 66,79 34,83 25,78 21,60 19,46',
      { flatTone: 4, markings: [[amber, 'B 26,42 42,38 60,37 66,42 69,62! 24,66! 22,48', 1]] },
    ],
    [
      scales,
      'B 38,62! 36,46 29,34 19,28 10,29! 14,34! 8,36! 12,45 22,52 25,64!',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [snow, 'B 4,35! 14,35 20,43 28,49 31,66! 18,66!'],
          [scales, 'L 20,48 27,44 30,38', 1],
          [scales, 'E 32,47,.9,.9 34,52,.9,.9', 0],
        ],
      },
    ],
    [
      scales,
      'B 54,60! 53,46 57,34 66,26 76,25! 74,29! 79,30! 77,40 69,49 68,60!',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [snow, 'B 82,29! 74,31 70,39 63,46 62,62! 74,62!'],
          [scales, 'L 57,38 61,44 69,46', 1],
          [pink, 'E 70,39,2,1.4', 3],
        ],
      },
    ],
    [scales, 'B 51,29! 58,21 60,27! 57,29! 59,33! 53,38!', { fine: true, far: true }],
    [
      scales,
      'B 38,62! 36,44 33,28 35,14! 41,20! 43,11! 52,20 55,36 54,62!',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [snow, 'B 30,12! 39,20 40,32 45,42 46,64! 32,64!'],
          [scales, 'L 36,36 44,38 52,33', 1],
          [scales, 'E 50,41,.9,.9 50,46,.9,.9 50,51,.9,.9', 0],
          [pink, 'E 40,32,2.2,1.4', 3],
        ],
      },
    ],
    [
      red,
      'B 22,62! 71,58! 71,71 65,78 35,82 26,77',
      {
        markings: [
          [gold, 'B 34,73! 42,68 52,70! 59,66! 58,71! 60,75! 52,73! 43,76', 4],
          [red, 'E 39,72,.8,.8', 0],
          [gold, 'L 26,68 29,76 36,79 + L 68,65 67,73 63,76', 3],
        ],
      },
    ],
    [
      gold,
      'T 72,56,1.5 81,55,1.5 + T 81,55,1.4 83,48,1.4 89,47,1.4 91,54,1.4 90,61,1.4 84,61,1.4 81,55,1.4',
      { glossy: true },
    ],
    [tin, 'T 22,61,4.6 71,56,4.6', { glossy: true, markings: [[tin, 'L 26,59 68,55', 5]] }],
    [
      tin,
      'E 21,61,4,4.8',
      { flatTone: 4, fine: true, shadow: 0, markings: [[tin, 'L 20,64 18,61 20,58 23,60 21,62', 1]] },
    ],
    [
      scales,
      'B 39,53 43,52 45,58! 42,57! 40,59! + B 49,52 53,51 54,57! 51,56! 49,58!',
      { fine: true, shadow: 1 },
    ],
    [
      water,
      'E 31,8,2.6,2.6 24,13,1.6,1.6',
      { fine: true, flatTone: 4, markings: [[water, 'E 30,7,1,1', 5]] },
    ],
  ],
  face: [
    [
      41,
      22,
      '..kkkkk.. .kwwwwwk. kwwkkkwwk kwkwkkkwk kwkkkkkwk kwkkkkkwk kwwkkkwwk .kwwwwwk. ..kkkkk..',
      'ww kw',
    ],
    [17, 32, '......kkk kkkkkkkk. kwkkkwwk. kwkkkwwk. kwwwwwwk. .kwwwwk.. ..kkkk...', 'kw'],
    [62, 32, 'k.....k kk...kk .kkkkk.', 'kk'],
    [80, 15, 'CCCCC ...C. ..C.. .C... CCCCC'],
  ],
};

const back: View = {
  parts: [
    [scales, 'B 76,91! 82,98 92,101! 83,103 78,101! 75,106! 70,99 69,92!', { role: 'farFoot', far: true }],
    [scales, 'B 62,92! 63,100 69,107! 58,104! 49,107! 54,100 55,92!', { role: 'nearFoot' }],
    [scales, 'B 46,91! 42,99 41,106! 35,101! 25,100! 34,95 39,89!', { role: 'farFoot' }],
    [
      gold,
      'T 31,65,1.7 20,64,1.7 + T 20,64,1.6 18,56,1.6 11,55,1.6 8,63,1.6 10,71,1.6 17,71,1.6 20,64,1.6',
      { glossy: true },
    ],
    [tin, 'T 31,65,5.4 87,71,5.4', { glossy: true }],
    [
      scales,
      'B 70,68! 73,52 80,39 92,32 103,33! 98,39! 105,41! 100,52 89,60 85,72!',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [snow, 'B 109,40! 98,41 92,50 83,57 80,74! 94,74!'],
          [scales, 'L 91,56 83,51 79,44', 1],
        ],
      },
    ],
    [
      scales,
      'B 52,66! 52,50 47,37 37,28 25,27! 27,32! 22,33! 24,45 34,55 35,66!',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [snow, 'B 18,32! 27,34 31,43 39,51 40,68! 28,68!'],
          [scales, 'L 47,41 42,48 34,51', 1],
        ],
      },
    ],
    [scales, 'B 55,32! 46,22 44,29! 48,32! 45,36! 52,42!', { far: true }],
    [
      scales,
      'B 70,68! 72,49 75,31 73,15! 66,22! 64,11! 53,22 50,40 51,68!',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [snow, 'B 79,12! 69,23 69,36 66,46 66,70! 78,70!'],
          [scales, 'L 72,39 63,41 54,36', 1],
        ],
      },
    ],
    [red, 'B 82,51 62,46 40,45 31,52 28,70 28,85 35,93 73,97 83,92 87,72 88,58', { far: true }],
    [
      tin,
      'B 78,53 60,49 39,48 31,54 28,70 28,85 35,93 70,97 79,92 82,72 83,60',
      {
        flatTone: 3,
        shadow: 0,
        markings: [
          [tin, 'L 75,57 59,54 41,53 35,57 33,70 33,83 38,89 68,92 75,88 77,72 78,62 75,57', 2],
          [tin, 'L 31,76 32,56 39,50 60,51 76,54', 5],
          [tin, 'L 40,60 71,63 + L 39,66 71,69', 1],
          [tin, 'L 40,61 71,64 + L 39,67 71,70', 5],
          [cream, 'B 44,74! 66,76! 65,86! 43,84!', 4],
          [
            coal,
            'L 46,77 46,82 + L 48,77 48,82 + L 52,77 52,82 + L 55,78 55,83 + L 57,78 57,83 + L 60,78 60,83 + L 63,78 63,83',
            2,
          ],
        ],
      },
    ],
  ],
  face: [
    [
      58,
      24,
      '..kkkkkk.. .kwwwwwwk. kwwwkkkwwk kwwkkwkkwk kwwkkkkkwk kwwkkkkkwk kwwwkkkwwk .kwwwwwwk. ..kkkkkk..',
    ],
    [87, 37, 'kkk....... .kkkkkkkkk .kwwwkkkwk .kwwwkkkwk .kwwwwwwwk ..kwwwwwk. ...kkkkk..'],
    [33, 35, 'k......k kk....kk .kkkkkk.'],
  ],
};

const headOn: HeadOn = {
  rear: [
    [
      tin,
      'B 5,12! 19,12! 19,19 17,21! 7,21! 5,19',
      { markings: [[tin, 'B 7,15! 17,15! 17,16! 7,16! + B 7,17! 17,17! 17,18! 7,18!', 2]] },
    ],
  ],
  body: [
    [scales, 'B 8.5,19! 11,23! 6,23!', { role: 'nearFoot' }],
    [scales, 'B 15.5,19! 18,23! 13,23!', { role: 'farFoot' }],
    [gold, 'T 18,14,.6 21,14,.6 + E 21.4,14,1.2,2.4', { flatTone: 3 }],
    [scales, 'E 6.4,10,2.3,4.6,-25 17.6,10,2.3,4.6,25', { far: true }],
    [scales, 'E 12,8.6,2.8,5.6', { role: 'head' }],
  ],
  fore: [
    [red, 'B 5,14! 19,14! 19,19 17,21! 7,21! 5,19', { markings: [[gold, 'E 12,18,3,1', 4]] }],
    [tin, 'T 5,14.4,1.2 19,14.4,1.2', { flatTone: 4 }],
  ],
  face: [
    [
      4,
      6,
      '......w..w...... ......k..k...... .ww....PP....... .kw....ww...kk.. .......ww....... ...w...ww...w...',
    ],
  ],
};

const sideOn: View = {
  parts: [...headOn.body, ...headOn.fore],
  face: [
    [
      4,
      6,
      '......ww........ ......kw........ ................ .ww.........kk.. .kw...w......... ......ww........ ..w...ww....w...',
    ],
  ],
};

/** Three sardines tucked up under the lid of their tin: one cross, one eager and one asleep. */
export const pictures: Pictures = creaturePictures('sardinette', { front, back, headOn, sideOn });
