import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS } from '../../../../src/renderer/paint/palette';

const { coal, cream, gold, pink, slate, snow, water, wood } = RAMPS;

const front: View = {
  parts: [
    [
      coal,
      'E 10,47,3,2.3,-20 + T 12.4,46,.7 12.4,36,.7 + T 12.4,36,.9 16,39,.8 + E 21,36,2.6,2,-20 + T 23,35,.7 23,27,.7 + T 23,27,.9 26,29,.8',
      { flatTone: 3, fine: true, shadow: 0 },
    ],
    [
      slate,
      'B 68,68! 78,56 87,52! 86,58! 91,59! 86,65! 89,68! 72,77!',
      { markings: [[snow, 'E 90,57,6,10']] },
    ],
    [wood, 'T 47,84,1.1 46,90,1 + T 41,90.5,1 49,90.5,1', { role: 'farFoot', far: true }],
    [wood, 'T 58,84,1.1 58,91,1 + T 53,91.5,1 61,91.5,1', { role: 'nearFoot' }],
    [slate, 'B 46,49! 50,42 58,39 66,40! 62,43! 67,45! 62,47! 64,51!'],
    [
      water,
      'E 53,66,21,20',
      {
        paleMarkings: true,
        markings: [
          [gold, 'E 48,80,21,13'],
          [snow, 'B 30,62 33,53 40,51 44,54! 50,52 58,57 59,66 50,71 34,70'],
          [pink, 'E 54,65,3,1.8', 3],
        ],
      },
    ],
    [
      slate,
      'B 60,66 68,63 76,68 80,78! 75,77! 73,80! 64,77',
      {
        joint: [62, 66, 4],
        markings: [
          [cream, 'T 68,66,.9 66,75,.9'],
          [gold, 'T 72,68,.9 70,77,.9'],
        ],
      },
    ],
    [
      wood,
      'T 40,64,3.8 33,66,3.4 + T 33,66,2.7 13,73,2.4 + E 11,73.6,2.4,4.4,-20',
      {
        paleMarkings: true,
        markings: [
          [cream, 'T 31,62,1.1 34,71,1.1 + T 13,69,.8 16,77,.8'],
          [coal, 'E 27,67.4,1,1 23,68.8,1,1 19,70.2,1,1', 1],
          [coal, 'E 10,74,.9,2.4,-20', 2],
        ],
      },
    ],
  ],
  face: [
    [46, 55, '.kkkk. kwwkkk kwwkkk kkkkkk kkkkkk kCkkCk kCbbCk .kkkk.', 'k k'],
    [35, 53, '.kkk. kwwkk kwwkk kkkkk kkkkk kCbCk .kkk.', 'k k'],
  ],
};

const back: View = {
  parts: [
    [
      coal,
      'E 99,52,3.4,2.6,-20 + T 102,51,.8 102,40,.8 + T 102,40,1 106,43,.9 + E 87,42,3,2.3,-20 + T 89.4,41,.8 89.4,32,.8 + T 89.4,32,1 93,35,.9',
      { flatTone: 3, fine: true, shadow: 0 },
    ],
    [wood, 'T 61,96,1.3 62,102,1.2 + T 58,103,1.1 68,102,1.1', { role: 'farFoot', far: true }],
    [wood, 'T 49,97,1.3 49,104,1.2 + T 45,105,1.1 56,104.5,1.1', { role: 'nearFoot' }],
    [
      wood,
      'T 74,72,4.2 83,71,3.8 + T 83,71,3 103,68,2.7 + E 105,67.6,2.6,5,-8',
      {
        markings: [
          [cream, 'T 84,66,1.2 85,76,1.2 + T 101,63,.9 102,73,.9'],
          [coal, 'E 89,69,1,1 93,68.4,1,1 97,67.8,1,1', 1],
        ],
      },
    ],
    [slate, 'B 64,57! 59,49 50,45 40,46! 45,50! 39,52! 45,55! 43,59!'],
    [
      water,
      'E 55,76,24,23',
      {
        paleMarkings: true,
        markings: [
          [gold, 'E 70,92,22,15'],
          [snow, 'B 82,62 72,59 64,62 61,71 67,78 82,78'],
          [pink, 'E 67,74,3,1.8', 3],
          [-1, 'L 43,64! 45,67! 47,64 + L 51,68! 53,71! 55,68 + L 39,72! 41,75! 43,72'],
        ],
      },
    ],
    [
      slate,
      'B 42,82! 28,70 16,65! 17,72! 10,73! 16,80! 12,85! 26,89 39,92!',
      {
        joint: [42, 86, 8],
        blend: true,
        markings: [
          [snow, 'E 11,73,8,13'],
          [-1, 'L 19,73 33,83 + L 18,81 32,86'],
        ],
      },
    ],
    [
      slate,
      'B 64,82 56,77 46,81 39,93! 45,92! 46,96! 58,93',
      {
        joint: [63, 82, 5],
        markings: [
          [cream, 'T 53,79,1 56,92,1'],
          [gold, 'T 48,82,1 51,94,1'],
        ],
      },
    ],
  ],
  face: [[68, 63, '.kkkk. kkkwwk kkkwwk kkkkkk kkkkkk kkkkkk kCkkCk kCbbCk .kkkk.']],
};

const headOn: HeadOn = {
  rear: [[slate, 'B 12,20! 9,13! 12,14! 15,13!', { markings: [[cream, 'E 12,13,4,1.6']] }]],
  body: [
    [wood, 'E 9.5,22,1.6,1', { role: 'nearFoot' }],
    [wood, 'E 14.5,22,1.6,1', { role: 'farFoot' }],
    [slate, pair('E 6,17,1.4,2.6,20')],
    [water, 'E 12,15.6,6,5.8 + E 12,9.6,2.4,1.4'],
  ],
  fore: [
    [gold, 'E 12,18.4,5.2,3', { flatTone: 3, shadow: 0 }],
    [snow, pair('E 8.6,15,1.8,1.6'), { flatTone: 3, shadow: 0 }],
  ],
  face: [[8, 13, 'wk....wk kk.WW.kk ...Wf... ...WW... ...Wf... ..WWWW.. ..ffff..']],
};

/** A round songbird whose beak is a recorder. */
export const pictures: Pictures = creaturePictures('piaflute', {
  front,
  back,
  headOn,
  letters: { W: wood[3] },
});
