import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { leaf, moss, pink } = RAMPS;
export const radish: Ramp = ['#4a1238', '#8c1f56', '#c42f68', '#ec4f80', '#ff86a2', '#ffc8d0'];
export const root: Ramp = ['#4a1238', '#b888a4', '#e0c0cc', '#faeae6', '#fffaf4', '#ffffff'];

const front: View = {
  parts: [
    [
      root,
      'T 62,80,5.4 72,81,3 79,76,1.8 78,69,1.3 73,68,1 72,72,.8',
      { markings: [[-1, 'L 71,78 72,83 + L 76,76 79,79']] },
    ],
    [root, 'E 33,88,7.5,3.4,12', { role: 'farFoot', far: true }],
    [
      leaf,
      'B 40,49! 32,45 31,42! 26,39 25,34 26,33! 22,28 22,20 25,15 32,18 36,23 36,26! 40,29 41,34 40,36! 43,41',
      {
        markings: [
          [1, 'B 40,49! 25,15! 14,25! 25,50!'],
          [moss, 'L 40,47 34,33 27,21 + L 35,36 29,34 + L 32,29 26,27 + L 35,35 37,30', 5],
        ],
      },
    ],
    [
      moss,
      'B 49,50! 47,41 49,38! 47,32 50,27 52,26! 54,20 61,16 68,18 68,26 64,28! 66,33 63,38 59,40! 58,45',
      { markings: [[moss, 'L 50,48 56,33 62,21 + L 54,38 61,34 + L 54,36 51,30 + L 58,27 56,23', 5]] },
    ],
    [
      moss,
      'B 59,17! 66,14 74,18 78,25 77,33! 71,31 69,27! 64,24',
      {
        shadow: 2,
        markings: [
          [1, 'B 56,15! 70,10! 84,24! 77,33! 71,22'],
          [-1, 'L 64,17 71,22 76,30'],
        ],
      },
    ],
    [root, 'T 27,79,2.8 21,76,2.5', { fine: true }],
    [
      radish,
      'B 24,67 29,56 44,50 59,54 66,65 67,72! 70,75! 66,77! 63,84 55,89 44,90 33,87 26,80! 21,73! 24,72!',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [
            root,
            'B 18,68! 25,67 28,61 34,61 38,65! 43,60 51,60 55,66 58,69! 61,66! 63,71! 70,68! 72,94! 20,94!',
          ],
          [pink, 'E 54,74,3.4,2 27.5,74,2.4,1.8', 3],
          [-1, 'L 57,58 60,60 + L 60,63 63,64'],
        ],
      },
    ],
    [radish, 'T 42,53,2.8 39,46,1.5 + T 49,53,3 51,46,1.6', { shadow: 0, joint: [45, 55, 6], blend: true }],
    [root, 'E 54,90,8,3.2,-3', { role: 'nearFoot', markings: [[-2, 'L 49,90 49,92 + L 52,90 52,92']] }],
    [root, 'T 57,80,2.8 51,83,2.7', { fine: true, joint: [58, 78, 4], blend: true }],
  ],
  face: [
    [44, 63, '..kkk.. .kkkkk. kwwkkkk kwwkkkk kkkkkkk kkkkkwk kekkkek keEEEek .kkkkk.', 'k k'],
    [28, 63, '..kk.. .kkkk. kwwkkk kwwkkk kkkkkk kkkkwk kekkek keEEek .kkkk.', 'k k'],
    [34, 71, '...PPP... ....P.... R...R...R .RRR.RRR. ..RwwwR.. ..RwwwR.. ...RRR...', 'P'],
  ],
};

const back: View = {
  parts: [
    [root, 'E 75,102,8,3.4,-15', { role: 'farFoot', far: true }],
    [root, 'T 78,89,3.2 87,86,2.8', { fine: true }],
    [
      leaf,
      'B 64,58! 62,48 64,45! 62,38 65,32 68,31! 69,24 75,18 83,17 85,24 84,31 81,33! 82,38 79,44 75,46! 73,52',
      {
        markings: [
          [1, 'B 64,58! 83,17! 60,15! 55,50!'],
          [moss, 'L 65,55 72,38 80,23 + L 70,43 77,40 + L 74,34 81,29 + L 70,41 66,35 + L 74,32 73,25', 4],
        ],
      },
    ],
    [
      moss,
      'B 53,60! 43,55 42,51! 36,48 34,42 35,40! 30,35 29,27 35,22 42,25 45,28 45,31! 50,34 52,41 51,43! 55,49',
      { markings: [[moss, 'L 53,58 44,41 36,28 + L 47,47 39,45 + L 47,45 48,37 + L 41,35 41,29', 5]] },
    ],
    [
      moss,
      'B 39,23! 31,20 22,24 17,32 18,41! 25,39 27,34! 33,31',
      {
        markings: [
          [1, 'B 42,20! 26,16! 12,30! 18,41! 25,29'],
          [-1, 'L 33,23 25,29 19,38'],
        ],
      },
    ],
    [
      radish,
      'B 35,79 40,66 56,59 73,62 82,72 85,81 82,91 73,100 57,104 43,100 37,91! 31,85! 35,84!',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [
            root,
            'B 28,80! 39,84! 43,80! 47,87! 53,82! 57,87! 62,81! 66,82! 68,74 75,69 86,72! 88,108! 28,108!',
          ],
          [pink, 'E 71,85,3.4,2', 3],
          [-1, 'L 43,75 47,76 + L 55,77 60,77 + L 51,71 54,71'],
        ],
      },
    ],
    [radish, 'T 55,64,3.2 52,56,1.9 + T 64,63,2.8 66,55,1.7', { shadow: 0, joint: [59, 66, 8], blend: true }],
    [
      root,
      'E 67,104,8.5,3.2,-4',
      { role: 'nearFoot', markings: [[-2, 'L 72,103 73,106 + L 69,104 70,106']] },
    ],
    [
      root,
      'T 48,96,5.6 38,100,3.6 28,99,2.3 22,92,1.6 25,86,1.2 29,89,.8',
      { joint: [51, 93, 6], blend: true, markings: [[-1, 'L 39,97 41,102 + L 33,99 33,102']] },
    ],
  ],
  face: [
    [73, 73, '..kkk.. .kkkkk. kkkkwwk kkkkwwk kkkkkkk kkkkkkk kwkkkkk kekkkek keEEEek .kkkkk.', 'k k'],
    [83, 80, 'PPP PPP .P.'],
    [78, 86, 'R...R .RRR.'],
  ],
};

const headOn: HeadOn = {
  rear: [[root, 'T 12,19,1.6 17,20.5,1 20,18.5,.7', { flatTone: 2 }]],
  body: [
    [root, 'E 9,21.7,2,1.3', { role: 'nearFoot' }],
    [root, 'E 15,21.7,2,1.3', { role: 'farFoot' }],
    [moss, pair('E 8.4,6.6,2.5,4.8,-20')],
    [radish, 'E 12,16,6.2,5.6', { paleMarkings: true, markings: [[root, 'E 12,21,8,4.6']] }],
  ],
  fore: [[root, pair('E 9.6,16.6,3,3'), { flatTone: 3, shadow: 0 }]],
  face: [[8, 15, '.k....k. .k....k. p..PP..p']],
};

/** A round radish rabbit with leaves for ears and a root for a tail. */
export const pictures: Pictures = creaturePictures('radinou', {
  front,
  back,
  headOn,
  letters: { e: moss[2], E: moss[4] },
});
