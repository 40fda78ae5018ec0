import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { radish, root } from './radinou';

const { autumn, fur, leaf, moss, pink, red, wood } = RAMPS;
const beet: Ramp = ['#2e0e30', '#5c1848', '#8c2458', '#b8386c', '#dc5c88', '#f898b0'];

const front: View = {
  parts: [
    [
      leaf,
      'B 34,24! 26,15 14,14 5,24 2,40! 9,34 17,28 28,28!',
      { far: true, markings: [[radish, 'L 32,24 20,19 10,24 4,35', 2]] },
    ],
    [root, 'T 70,80,4 82,85,2.6 90,82,1.5 91,76,.6', { fine: true }],
    [
      beet,
      'T 33,76,8 31,86,7.5 + E 29,88,10,3.6',
      { role: 'farFoot', far: true, markings: [[fur, 'B 16,86! 23,83! 28,86! 34,83! 44,86! 44,95! 16,95!']] },
    ],
    [
      beet,
      'T 22,46,7 12,58,6 11,70,7.4',
      { far: true, markings: [[fur, 'B 2,70! 7,67! 12,71! 20,67! 20,82! 2,82!']] },
    ],
    [
      beet,
      'B 19,50 27,32 47,25 68,31 78,50 74,72 60,85 44,87 28,78 19,65',
      {
        paleMarkings: true,
        markings: [
          [radish, 'B 26,62 42,60 56,64 55,77 43,86 30,78'],
          [-1, 'L 31,67 37,69 42,69 + L 42,74 48,74 53,72 + L 34,77 39,79'],
        ],
      },
    ],
    [
      beet,
      'T 62,77,8.6 63,86,8 + E 60,89,11,3.6',
      {
        role: 'nearFoot',
        joint: [62, 70, 9],
        blend: true,
        markings: [[fur, 'B 46,88! 54,84! 59,87! 65,83! 74,87! 74,95! 46,95!']],
      },
    ],
    [leaf, 'T 77,24,1.2 74,13,1.6 + T 78,24,1.2 80,10,1.8 + T 79,24,1.2 86,15,1.6', { fine: true }],
    [autumn, 'T 78,25,3.8 76,36,2.6', { markings: [[-1, 'L 75,27 78,27 + L 78,30 81,30']] }],
    [
      moss,
      'E 65,24,8,7.4',
      {
        glossy: true,
        markings: [
          [leaf, 'B 56,20! 63,26 65,33! 56,32! + B 74,20! 68,26 65,33! 74,32!'],
          [moss, 'L 61,21 64,19 68,21', 2],
        ],
      },
    ],
    [
      beet,
      'T 72,45,9 83,57,7 83,71,8.4',
      {
        joint: [68, 44, 8],
        markings: [
          [fur, 'B 72,73! 78,69! 82,73! 87,69! 94,72! 94,84! 72,84!'],
          [-1, 'L 79,75 79,79 + L 84,76 84,80'],
        ],
      },
    ],
    [
      fur,
      'B 55,31 66,29 80,32 88,42 87,48! 82,46! 78,50! 73,45! 68,47! 63,41! 58,40',
      { markings: [[moss, 'B 52,28 70,26 90,34 90,42! 84,39! 80,41! 75,37! 69,39! 63,35! 56,36!']] },
    ],
    [red, 'E 85,37,4,3.6', { glossy: true, fine: true, markings: [[leaf, 'E 85,33.5,2.4,1.3', 4]] }],
    [
      fur,
      'B 14,43 20,35 29,30! 25,39 21,45! 18,44! 15,48!',
      { markings: [[moss, 'B 10,42! 18,30 30,28! 22,38!']] },
    ],
    [
      autumn,
      'E 18,35,6,4.6 + T 18,31,1 19,28,.8',
      {
        glossy: true,
        markings: [
          [-1, 'L 16,32 15,35 16,39 + L 20,32 21,35 20,39'],
          [leaf, 'E 19,28,3,2.4', 3],
        ],
      },
    ],
    [
      leaf,
      'B 45,27! 45,16 53,6 65,3 75,7! 68,9! 65,14 56,18 50,28!',
      { markings: [[radish, 'L 47,26 51,15 60,8 69,6 + L 52,14 59,14 + L 54,11 54,8', 3]] },
    ],
    [
      radish,
      'B 22,45 27,31 40,25 53,30 59,43 55,55 40,59 26,55',
      {
        glossy: true,
        paleMarkings: true,
        shadow: 3,
        markings: [
          [root, 'B 18,42! 25,36! 30,34! 37,38! 43,33! 50,36! 54,35! 62,43! 56,60 26,62'],
          [pink, 'E 51,48,3.4,1.8 26,47,2,1.6', 3],
        ],
      },
    ],
  ],
  face: [
    [43, 40, '..kkkk.. .kkkkkk. kk....kk k......k', 'kk'],
    [26, 40, '..kkk.. .kkkkk. kk...kk k.....k', 'kk'],
    [
      31,
      45,
      '....PPPP..... .....PP...... r....r......r .rrrrrrrrrrr. ..rRwwwwRRr.. ..rRRwwRRRr.. ...rRpppRr... ....rrrrr....',
      'R',
    ],
  ],
};

const back: View = {
  parts: [
    [
      leaf,
      'B 76,28! 82,16 94,13 104,22 109,38! 101,33 93,27 82,31!',
      { far: true, markings: [[radish, 'L 78,27 88,19 99,22 107,34', 2]] },
    ],
    [
      beet,
      'T 37,88,10 36,99,9 + E 37,101,11,3.6',
      {
        role: 'farFoot',
        far: true,
        markings: [[fur, 'B 22,99! 30,95! 36,99! 42,95! 52,99! 52,108! 22,108!']],
      },
    ],
    [
      beet,
      'T 27,56,9 15,68,7.5 14,82,8.6',
      { far: true, markings: [[fur, 'B 2,83! 9,79! 14,83! 24,79! 24,94! 2,94!']] },
    ],
    [
      radish,
      'B 56,38 62,27 75,24 87,30 93,41 95,48 88,57 70,58',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [root, 'B 98,36! 89,33! 85,36! 80,34! 78,40! 73,41! 74,62! 98,62!'],
          [pink, 'E 83,46,2.6,1.6', 3],
        ],
      },
    ],
    [
      leaf,
      'B 70,29! 66,16 55,6 41,4 29,11! 38,12! 42,18 55,22 65,31!',
      { markings: [[radish, 'L 68,29 60,16 48,9 36,9 + L 58,15 50,16 + L 55,12 54,8', 3]] },
    ],
    [
      beet,
      'B 22,62 30,44 53,37 76,45 86,64 80,87 64,99 44,99 27,86',
      { markings: [[-1, 'L 30,80 38,84 46,85 + L 52,80 60,80 66,77 + L 34,88 40,91']] },
    ],
    [
      beet,
      'T 69,90,10 70,100,9 + E 74,103,12,3.6',
      {
        role: 'nearFoot',
        joint: [68, 83, 11],
        blend: true,
        markings: [[fur, 'B 56,101! 64,97! 70,101! 76,97! 90,101! 90,110! 56,110!']],
      },
    ],
    [
      root,
      'T 49,91,5.5 40,99,3.6 27,102,2.4 18,99,1.4 17,94,.6',
      { joint: [51, 88, 6], markings: [[beet, 'E 51,87,8,7']] },
    ],
    [
      beet,
      'T 78,60,10 93,71,8 95,85,9.4',
      {
        joint: [74, 60, 10],
        blend: true,
        markings: [[fur, 'B 83,87! 89,83! 94,87! 99,83! 107,86! 107,98! 83,98!']],
      },
    ],
    [
      fur,
      'B 17,58 25,44 50,36 72,45 84,54 87,62! 81,62! 77,68! 71,65! 65,73! 58,69! 51,75! 44,70! 37,73! 32,67! 25,68! 23,63!',
      {
        markings: [
          [
            moss,
            'B 14,58! 24,38 56,30 90,52 88,58! 78,59! 72,58! 65,64! 57,61! 50,66! 43,62! 36,64! 30,59! 23,60!',
          ],
          [wood, 'E 40,67,1.4,1 59,66,1.4,1 75,62,1.2,1', 4],
        ],
      },
    ],
    [leaf, 'T 27,40,1.2 20,31,1.7 + T 28,40,1.2 26,26,1.9 + T 29,40,1.2 33,29,1.6'],
    [autumn, 'T 28,41,4.2 30,51,3', { markings: [[-1, 'L 25,43 28,43 + L 29,46 32,46']] }],
    [
      moss,
      'E 47,40,10,9',
      {
        glossy: true,
        markings: [
          [leaf, 'B 35,35! 44,42 47,51! 35,50! + B 59,35! 51,42 47,51! 59,50!'],
          [moss, 'L 42,37 46,34 51,37', 2],
        ],
      },
    ],
    [
      autumn,
      'E 68,51,8.4,6.4 + T 68,45,1.3 70,41,1',
      {
        glossy: true,
        markings: [
          [-1, 'L 65,46 63,51 65,57 + L 70,46 72,51 70,57'],
          [leaf, 'E 70,41,4,3.4', 3],
        ],
      },
    ],
    [
      red,
      'E 40,56,3.8,3.4 53,57,3.2,3',
      { glossy: true, markings: [[leaf, 'E 40,53,2.2,1.2 53,54,2,1.1', 4]] },
    ],
  ],
  face: [
    [80, 39, '..kkkkk.. .kkkkkkk. kk.....kk k.......k'],
    [92, 43, 'PPP .PP'],
    [86, 51, 'r...... .rrrrrr'],
  ],
};

const headOn: HeadOn = {
  rear: [
    [fur, 'E 12,12,8,3.4', { markings: [[moss, 'E 12,10,8,2.6']] }],
    [moss, 'E 12,9.5,2.6,2.4'],
    [autumn, 'E 18.5,9.5,2.2,2'],
    [red, 'E 5.5,10,1.8,1.8'],
  ],
  body: [
    [fur, 'E 8,21,2.6,2', { role: 'nearFoot' }],
    [fur, 'E 16,21,2.6,2', { role: 'farFoot' }],
    [beet, pair('T 5,13,2 3.4,18,2.1'), { markings: [[fur, pair('E 3,19.5,3,2')]] }],
    [leaf, pair('T 11,7,.8 8,3.8,1.6 4,4.6,1.4 2.5,7,.7'), { role: 'head' }],
    [beet, 'E 12,14,7,7'],
  ],
  fore: [
    [radish, 'E 12,10.6,4.8,4', { role: 'head', shadow: 0, markings: [[root, 'E 12,12.6,5,3.6', 3]] }],
    [radish, 'E 12,18.4,3.4,2', { flatTone: 3, shadow: 0 }],
  ],
  face: [[9, 11, 'kk..kk ...... ..RR..']],
};

/** A huge, gentle beetroot that grows a vegetable garden on its shoulders. */
export const pictures: Pictures = creaturePictures('potageant', { front, back, headOn });
