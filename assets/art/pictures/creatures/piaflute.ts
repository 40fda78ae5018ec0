import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS } from '../../../../src/renderer/paint/palette';

const { coal, cream, gold, pink, slate, snow, water, wood } = RAMPS;
const front: View = {
  neck: [50, 62],
  parts: [
    [
      coal,
      'E 12,23,3,2.3,-20 22,20,3,2.3,-20 + T 14.4,22,.7 14.4,11,.7 + T 24.4,19,.7 24.4,8,.7 + T 14.4,11,1.2 24.4,8,1.2 + E 33,17,2.6,2,-20 + T 35,16,.6 35,7,.6 + T 35,7,.8 39,11,.7',
      { flatTone: 2, fine: true },
    ],
    [
      slate,
      'B 66,72! 78,70 90,68! 87,73! 92,77! 86,79! 87,85! 78,82 66,79!',
      {
        markings: [
          [snow, 'E 92,77,7.4,13', 4],
          [-1, 'L 72,74 86,73 + L 73,77 85,79'],
        ],
      },
    ],
    [
      slate,
      'B 42,66! 31,64 24,57 21,46! 25,49! 26,44! 30,50! 32,47! 36,55 44,58',
      { markings: [[gold, 'T 27,60,.8 32,55,.8', 4]] },
    ],
    [wood, 'T 47,79,1.4 39,83,1.1 34,80,1.1 + T 34,80,1 31,75,.8 + T 34,80,1 29,81,.8', { role: 'farFoot' }],
    [wood, 'T 56,80,1.5 57,86,1.1 55,90,1.1 + T 49,91,1 55,90.4,1.1 60,91,.9', { role: 'nearFoot' }],
    [
      water,
      'B 38,55 60,50 70,60 73,71 66,81 52,84 38,79 32,66',
      {
        paleMarkings: true,
        markings: [
          [gold, 'B 27,56 50,56 58,66 64,78 60,88 28,84'],
          [gold, 'L 43,69 45,71 47,69 + L 49,74 51,76 53,74', 2],
        ],
      },
    ],
    [
      slate,
      'B 59,67 63,59 71,51 77,38! 81,43 81,46! 87,42! 87,48 84,52! 90,52! 86,58 80,60! 82,63! 74,67 65,72',
      {
        markings: [
          [gold, 'T 69,54,.8 73,58,.9 74,65,.8 + T 65,59,.7 68,62,.8 69,68,.7', 4],
          [-1, 'L 75,54 81,46 + L 77,57 84,52'],
        ],
      },
    ],
    [slate, 'B 50,34 50,27 55,22 62,22! 57,26 56,30! 61,27 66,30! 60,32 58,37', { role: 'head' }],
    [
      water,
      'E 50,46,15.4,14.4',
      {
        role: 'head',
        paleMarkings: true,
        joint: [56, 60, 7],
        markings: [[snow, 'B 33,42 40,37 46,40 53,38 59,44 59,54 50,62 35,58', 4]],
      },
    ],
    [
      snow,
      'E 50,54,7,6',
      {
        role: 'head',
        flatTone: 4,
        shadow: 1,
        joint: [46, 48, 10],
        markings: [[pink, 'E 52,54,3,2.2,-15', 3]],
      },
    ],
    [
      wood,
      'T 41,48,3.4 35,45.5,3 15,37,2.3 + B 16,34! 9,28.6! 5,38! 13,40!',
      {
        role: 'head',
        glossy: true,
        shadow: 1,
        markings: [
          [cream, 'T 36,42,.8 33,48,.8 + T 17,34,.8 14,40,.8', 4],
          [wood, 'E 29,42.4,1,1 25,40.6,1,1 21,39,1,1 + E 7.6,33.4,1.2,3.8,22', 0],
        ],
      },
    ],
    [slate, 'T 25,49,1.5 23,44,1.2 + T 29,51,1.5 27.6,46,1.2', { fine: true, shadow: 0 }],
  ],
  face: [
    [47, 39, '..kkkk. .kwwkkk kkwwkkk kkkkkkk kkkkbkk .kbbbk. ..kkk..', 'wk kk'],
    [37, 39, '.kk. k..k', 'k'],
  ],
};

const back: View = {
  neck: [58, 70],
  parts: [
    [
      coal,
      'E 90,25,3.3,2.5,-20 101,22,3.3,2.5,-20 + T 92.6,24,.7 92.6,12,.7 + T 103.6,21,.7 103.6,9,.7 + T 92.6,12,1.3 103.6,9,1.3 + E 76,20,2.8,2.2,-20 + T 78,19,.6 78,9,.6 + T 78,9,.8 82,13,.7',
      { flatTone: 2, fine: true },
    ],
    [
      wood,
      'T 64,91,1.6 73,95,1.3 79,92,1.2 + T 79,92,1.1 82,86,.9 + T 79,92,1.1 85,93,.9',
      { role: 'farFoot', far: true },
    ],
    [wood, 'T 53,92,1.7 52,99,1.3 54,104,1.3 + T 61,105,1.1 54,104.4,1.2 48,105,1', { role: 'nearFoot' }],
    [
      slate,
      'B 46,74 45,63 37,49 24,37! 23,44! 16,43! 20,51! 14,53! 22,60! 19,64! 30,69 38,76',
      {
        markings: [
          [water, 'B 48,80 48,58 35,47! 31,56 30,66 36,80', 3],
          [gold, 'T 35,50,.9 30,57,1 29,66,.9', 4],
          [-1, 'L 29,52 23,44 + L 27,56 20,51 + L 27,62 22,60'],
        ],
      },
    ],
    [
      water,
      'B 71,61 48,57 37,69 34,81 42,92 57,95 71,89 77,75',
      {
        paleMarkings: true,
        joint: [41, 68, 7],
        markings: [
          [gold, 'B 82,62 71,68 66,80 56,90 56,100 82,94'],
          [-1, 'L 47,72 49,74 51,72 + L 54,76 56,78 58,76 + L 47,80 49,82 51,80'],
        ],
      },
    ],
    [
      slate,
      'B 44,82! 28,76 15,76! 17,82! 10,85! 16,89! 14,96! 26,94 44,90!',
      {
        markings: [
          [snow, 'E 10,86,8,15', 4],
          [-1, 'L 38,85 19,82 + L 38,87 18,89'],
        ],
      },
    ],
    [
      wood,
      'T 72,54,3.8 79,51,3.3 99,42,2.6 + B 98,38.6! 106,33! 110,43! 101,45.4!',
      {
        role: 'head',
        glossy: true,
        markings: [
          [cream, 'T 80,46,.9 83,54,.9 + T 97,38,.9 100,46,.9', 4],
          [wood, 'E 87,46.6,1.1,1.1 91,45,1.1,1.1 95,43,1.1,1.1', 0],
        ],
      },
    ],
    [
      water,
      'E 60,52,17,16',
      {
        role: 'head',
        paleMarkings: true,
        joint: [54, 66, 11],
        markings: [
          [snow, 'B 80,46 72,42 65,46 62,56 66,68 80,64', 4],
          [pink, 'E 68,60,3.6,2.6', 3],
        ],
      },
    ],
    [
      slate,
      'B 61,40 61,31 55,25 47,25! 53,30 54,34! 48,31 43,34! 49,37 52,43',
      { role: 'head', joint: [57, 42, 4] },
    ],
    [
      slate,
      'B 60,72 70,68 80,62 84,51! 87,55! 89,49! 91,55! 94,52! 92,64 82,76 68,81',
      {
        joint: [61, 75, 6],
        markings: [
          [water, 'E 64,75,12,10', 3],
          [gold, 'T 74,66,.9 77,72,1 76,79,.9', 4],
        ],
      },
    ],
  ],
  face: [[68, 46, '.kkkk.. kwwkkk. kwwkkkk kkkkkkk kkkkbkk .kbbbk. ..kkk..', 'wk kk']],
};

const headOn: HeadOn = {
  rear: [[slate, 'B 12,16! 15.4,20.6! 8.6,20.6!', { markings: [[snow, 'T 8,20.4,.8 16,20.4,.8', 4]] }]],
  body: [
    [wood, 'T 10,20,.7 9.6,22.4,.9', { role: 'nearFoot' }],
    [wood, 'T 14,20,.7 14.4,22.4,.9', { role: 'farFoot' }],
    [slate, pair('B 8,18! 4,16 2.4,11.6! 8,14!')],
    [water, 'E 12,17,5,4'],
    [slate, 'T 12,8,1.2 13,5.6,1 15,5,.6', { role: 'head' }],
    [water, 'E 12,11.6,5,4.2', { role: 'head' }],
  ],
  fore: [
    [gold, 'E 12,18,4,2.8', { flatTone: 3 }],
    [snow, 'E 12,12.6,4.4,2.6', { role: 'head', flatTone: 4 }],
  ],
  face: [[8, 11, '.k....k. .k.WW.k. p..Wf..p ...WW... ...Wf... ..WWWW..']],
};

/** A round songbird whose beak is a recorder, up on one foot for the high note. */
export const pictures: Pictures = creaturePictures('piaflute', {
  front,
  back,
  headOn,
  letters: { W: wood[3] },
});
