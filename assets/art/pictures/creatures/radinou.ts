import { creaturePictures } from '../../creature/creaturePictures';
import type { View } from '../../creature/source';
import type { Pictures } from '../../kit/Canvas';
import { RAMPS, type Ramp } from '../../kit/palette';

const { leaf, moss, pink, snow } = RAMPS;
const radish: Ramp = ['#4a1238', '#8c1f56', '#c42f68', '#ec4f80', '#ff86a2', '#ffc8d0'];

const front: View = {
  neck: [47, 84],
  parts: [
    [snow, 'T 62,80,5 71,81,2.8 77,76,1.7 76,70,1.2 72,70,.8'],
    [snow, 'E 35,89,7,3.2,-10', { role: 'farFoot', far: true }],
    [
      leaf,
      'B 41,50! 33,46 32,43! 27,40 26,35 27,34! 23,29 23,22 26,18 32,20 36,25 36,27! 40,30 41,35 40,37! 43,42',
      {
        role: 'head',
        markings: [
          [1, 'B 41,50! 26,18! 15,25! 25,50!'],
          [moss, 'L 41,48 35,34 28,23 + L 36,37 30,35 + L 33,30 27,28 + L 36,36 38,31', 5],
        ],
      },
    ],
    [
      moss,
      'B 49,51! 47,42 49,39! 47,33 50,28 52,27! 53,21 59,16 66,15 68,21 67,27 64,29! 66,33 63,39 59,41! 58,46',
      {
        role: 'head',
        markings: [
          [moss, 'L 50,49 56,34 63,21 + L 54,39 61,35 + L 58,30 64,26 + L 54,37 51,31 + L 58,28 57,22', 5],
        ],
      },
    ],
    [radish, 'T 42,54,2.6 40,47,1.6 + T 49,54,2.8 51,47,1.7', { role: 'head', shadow: 0 }],
    [
      radish,
      'B 26,68 30,57 44,51 59,55 66,66 65,79 57,88 46,90 34,87 27,79',
      {
        role: 'head',
        glossy: true,
        paleMarkings: true,
        markings: [
          [snow, 'B 22,73! 28,74 32,72 36,68 41,72 47,75 51,73! 54,77! 58,73! 61,76! 68,71! 66,94! 24,94!'],
          [pink, 'E 53,74,3.2,1.8 28.5,73.5,2.2,1.6', 3],
          [-1, 'L 58,61 61,63 + L 60,66 63,67'],
        ],
      },
    ],
    [snow, 'E 54,90,7.5,3,5', { role: 'nearFoot', markings: [[-2, 'L 49,90 49,92 + L 52,90 52,92']] }],
    [snow, 'E 31,82,3,3.8,20', { fine: true }],
    [snow, 'E 47,83,4,3,-25', { fine: true, joint: [52, 81, 3] }],
  ],
  face: [
    [44, 63, '.kkkk. kwwkkk kwwkkk kkkkkk kkkkkk kekkek keEEek .kkkk.', 'wk kk kk'],
    [29, 63, '.kkk. kwwkk kwwkk kkkkk kkkkk kekek keEek .kkk.', 'wk kk kk'],
    [35, 71, '..PPP.. ...R... R..R..R .RRRRR. .RwwwR. ..RRR..', 'P'],
  ],
};

const back: View = {
  neck: [58, 98],
  parts: [
    [snow, 'E 75,102,8,3.4,-15', { role: 'farFoot', far: true }],
    [snow, 'E 83,88,5,3.4,-25', { fine: true }],
    [
      leaf,
      'B 64,58! 62,48 64,45! 62,38 65,32 68,31! 69,24 75,18 83,17 85,24 84,31 81,33! 82,38 79,44 75,46! 73,52',
      {
        role: 'head',
        markings: [
          [1, 'B 64,58! 83,17! 60,15! 55,50!'],
          [moss, 'L 65,55 72,38 80,23 + L 70,43 77,40 + L 74,34 81,29 + L 70,41 66,35 + L 74,32 73,25', 4],
        ],
      },
    ],
    [
      moss,
      'B 53,60! 43,55 42,51! 36,48 34,42 35,40! 29,35 28,26 31,20 39,22 45,28 45,31! 50,34 52,41 51,43! 55,49',
      {
        role: 'head',
        markings: [
          [moss, 'L 53,58 44,41 34,26 + L 47,47 39,45 + L 41,37 33,34 + L 47,45 48,37 + L 41,35 41,28', 5],
        ],
      },
    ],
    [
      radish,
      'B 35,80 40,66 56,59 73,62 82,74 82,88 73,100 57,104 43,100 36,91',
      {
        role: 'head',
        glossy: true,
        paleMarkings: true,
        markings: [
          [snow, 'B 32,82! 39,86! 43,82! 47,88! 53,84! 57,89! 63,85! 67,88! 76,84 86,77! 84,108! 30,108!'],
          [pink, 'E 74,84,3.2,1.9', 3],
          [-1, 'L 43,76 47,77 + L 56,78 61,78 + L 51,72 54,72'],
        ],
      },
    ],
    [
      radish,
      'T 55,64,3.2 52,56,1.9 + T 64,63,2.8 66,55,1.7',
      { role: 'head', shadow: 0, joint: [59, 66, 8], blend: true },
    ],
    [
      snow,
      'E 67,104,8.5,3.2,-4',
      { role: 'nearFoot', markings: [[-2, 'L 72,103 73,106 + L 69,104 70,106']] },
    ],
    [
      snow,
      'T 48,95,6 38,99,3.6 28,98,2.3 23,91,1.6 26,86,1.2 30,88,.8',
      { joint: [51, 93, 8], blend: true, markings: [[-1, 'L 39,96 41,101 + L 33,98 33,101']] },
    ],
  ],
  face: [
    [75, 73, '.kkk. kkwwk kkwwk kkkkk kkkkk kkkkk kekek keEek .kkk.', 'k k'],
    [82, 81, 'PP P.'],
  ],
};

/** A round radish rabbit with leaves for ears and a root for a tail. */
export const pictures: Pictures = creaturePictures('radinou', {
  front,
  back,
  letters: { e: moss[2], E: moss[4] },
});
