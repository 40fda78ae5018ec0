import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { tin } from './sardinette';

const { coal, cream, gold, red, snow, water } = RAMPS;
const pike: Ramp = ['#10283c', '#184858', '#22707c', '#349c98', '#6cc8b0', '#c0f0d8'];

const front: View = {
  neck: [44, 42],
  parts: [
    [
      water,
      'E 62,89,24,4 + T 74,88,3 82,83,2 87,78,2.4 + E 91,70,1.6,2 31,79,1.6,2 28,87,2,1.6',
      {
        flatTone: 3,
        fine: true,
        markings: [[water, 'E 63,87,15,2.4 87,78,3,3 91,70,2,2 31,79,2,2 28,87,2,2', 5]],
      },
    ],
    [
      tin,
      'B 58,76! 48,66 36,64! 39,69! 36,71! 43,76! 36,81! 40,82! 38,87! 50,85',
      { glossy: true, markings: [[-1, 'L 54,76 41,68 + L 54,77 44,76 + L 54,79 42,84']] },
    ],
    [
      pike,
      'T 68,44,13 77,57,10 73,71,7 63,77,4.6 55,77,3.4',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [cream, 'T 60,54,5 67,61,4 65,69,3 56,73,2'],
          [gold, 'E 81,62,1.6,1 77,68,1.6,1 72,75,1.4,1 76,61,1.2,1', 4],
        ],
      },
    ],
    [
      tin,
      'B 56,28! 56,19! 60,18! 61,13! 66,14! 69,9! 73,12! 78,10! 80,15! 85,15! 84,20! 89,23! 86,27! 89,31! 78,42!',
      {
        glossy: true,
        markings: [
          [-1, 'L 60,27 64,19 73,16 81,21 83,30'],
          [tin, 'E 72,24,3.6,3', 1],
          [tin, 'E 72,24,1.8,1.3', 4],
        ],
      },
    ],
    [
      tin,
      'B 46,24! 62,25 76,32 87,45! 80,56 66,62! 58,56 44,54!',
      {
        glossy: true,
        markings: [
          [red, 'B 58,22! 76,30! 73,46 60,60! 50,57! 58,41'],
          [gold, 'B 68,32! 69,39 64,46! 65,52! 61,49! 57,49! 62,45! 63,37', 4],
          [tin, 'L 79,35 75,48 63,59 + L 83,40 78,51 67,60 + L 54,25 54,40 48,54', 1],
          [tin, 'L 80,36 76,49 65,59 + L 55,25 55,40 49,54', 5],
        ],
      },
    ],
    [red, 'B 18,40! 42,36! 42,52! 20,50!', { flatTone: 1, role: 'head' }],
    [
      snow,
      'B 16,50! 17,44! 21,50! + B 22,50! 24,44! 27,50! + B 28,49! 31,43! 33,48!',
      { flatTone: 4, role: 'head', fine: true },
    ],
    [tin, 'B 42,44! 30,49 16,50 10,47 8,42! 5,49 10,55 26,57 44,55!', { role: 'head', glossy: true }],
    [
      pike,
      'B 26,28! 36,23 47,23 52,33 51,46 45,56 34,56! 37,46 33,41! 24,40!',
      {
        role: 'head',
        glossy: true,
        paleMarkings: true,
        markings: [
          [cream, 'B 30,44! 42,44 52,42! 50,60! 30,60!'],
          [pike, 'L 45,38 44,46 40,52 + L 48,39 47,46', 1],
        ],
      },
    ],
    [
      tin,
      'B 31,25! 22,26 12,23 2,15! 4,26 9,34 17,38! 17,33! 21,33! 22,41! 33,41! 29,33',
      {
        role: 'head',
        glossy: true,
        markings: [
          [tin, 'L 4,19 7,28 11,33 16,36', 5],
          [gold, 'E 26,33,2,2', 3],
          [gold, 'L 25,34 27,32', 1],
        ],
      },
    ],
    [
      red,
      'B 49,52! 57,55 59,68! 55,65! 52,70! 50,65! 46,66! 45,58',
      { role: 'nearFoot', markings: [[-1, 'L 50,55 52,66 + L 52,55 56,64']] },
    ],
  ],
  face: [[33, 27, '.......kkk ....kkkkk. .kkkkyywk. kkykkyywk. .kykkyyk.. .kyyyyk... ..kkkk....', 'kk yk']],
};

const back: View = {
  neck: [68, 44],
  parts: [
    [
      water,
      'E 48,102,29,4.6 + T 32,101,3.4 21,96,2.2 14,89,2.8 + E 9,80,1.8,2.2 88,91,1.8,2.2 86,101,2.2,1.8',
      {
        flatTone: 3,
        fine: true,
        markings: [[water, 'E 47,100,18,2.8 14,89,3.4,3.4 9,80,2,3 88,91,2,3 86,101,3,2', 5]],
      },
    ],
    [red, 'B 68,36! 94,34! 94,46! 70,52!', { flatTone: 1, role: 'head' }],
    [snow, 'B 98,46! 96,39! 92,47! + B 91,47! 88,41! 85,48!', { flatTone: 4, role: 'head', fine: true }],
    [tin, 'B 70,46! 84,47 97,45 103,41 104,35! 108,43 103,51 88,56 70,57!', { role: 'head', glossy: true }],
    [
      tin,
      'B 80,22! 90,21 100,16 109,6! 108,19 104,28 96,34! 95,29! 91,30! 91,38! 78,41!',
      {
        role: 'head',
        glossy: true,
        markings: [
          [tin, 'L 107,11 105,21 101,28 97,31', 5],
          [gold, 'E 87,30,2.2,2.2', 3],
        ],
      },
    ],
    [
      pike,
      'B 83,23! 72,21 60,25 56,38 60,52 70,58 80,56! 77,47 82,40! 84,31',
      {
        role: 'head',
        glossy: true,
        paleMarkings: true,
        markings: [
          [cream, 'B 84,44! 72,46 62,48! 64,62! 84,62!'],
          [pike, 'L 68,39 69,47 73,53', 1],
        ],
      },
    ],
    [
      tin,
      'B 62,26! 44,28 28,38 16,55! 25,68 43,74! 53,64 67,58! 66,42',
      {
        glossy: true,
        markings: [
          [red, 'B 50,24! 30,33! 33,53 49,71! 60,64! 52,46'],
          [cream, 'B 38,43! 46,39! 51,53! 44,57!', 4],
          [coal, 'L 40,44 45,42 + L 41,47 46,45 + L 43,51 47,49 + L 44,53 48,51', 2],
          [tin, 'L 26,40 30,56 45,71 + L 55,27 57,44 63,59', 1],
          [tin, 'L 25,41 29,57 43,71 + L 56,27 58,44 64,58', 5],
        ],
      },
    ],
    [
      tin,
      'B 50,31! 49,21! 44,20! 42,14! 37,16! 32,11! 28,16! 22,14! 21,20! 15,21! 17,27! 12,31! 16,35! 14,40! 25,46! 35,35',
      {
        glossy: true,
        markings: [
          [-1, 'L 45,29 39,21 29,20 21,27 20,38'],
          [tin, 'E 31,28,4,3.4', 1],
          [tin, 'E 31,28,2,1.5', 4],
        ],
      },
    ],
    [tin, 'E 30,63,18,9,36', { flatTone: 4, shadow: 0, markings: [[tin, 'E 30,63,15.6,7,36', 0]] }],
    [
      pike,
      'T 30,66,9.6 26,76,9.4 35,87,7.6 48,91,5.4 58,89,4',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [cream, 'T 43,68,4 39,77,3.4 45,84,2.6 56,85,1.6'],
          [gold, 'E 24,66,1.8,1.2 30,71,1.6,1.1 23,76,1.8,1.2 30,82,1.6,1.1 37,90,1.6,1', 4],
        ],
      },
    ],
    [
      tin,
      'B 55,88! 66,75 81,72! 77,78! 81,80! 72,87! 81,92! 76,94! 79,100! 64,98',
      { glossy: true, markings: [[-1, 'L 60,87 75,77 + L 60,88 71,87 + L 60,91 74,96']] },
    ],
    [
      red,
      'B 64,55! 56,61 55,75! 60,71! 63,76! 65,70! 70,71! 69,61',
      { role: 'nearFoot', markings: [[-1, 'L 63,59 62,72']] },
    ],
  ],
  face: [[71, 27, 'kkk........ .kkkkk..... .kwyykkkk.. .kwyyykkykk ..kyyykkyk. ...kyyyyyk. ....kkkkk..']],
};

const headOn: HeadOn = {
  rear: [[tin, 'T 12,16,1.4 12,20,1 + B 12,19! 16.5,23! 12,22 7.5,23!', { role: 'nearFoot' }]],
  body: [
    [red, pair('B 8,13! 2.5,16! 4,18! 8,17!')],
    [tin, 'B 10,8! 11,2! 13,2! 14,8!'],
    [tin, 'E 12,12,5.6,6.4', { markings: [[red, 'B 5,9! 19,9! 19,14! 5,14!']] }],
  ],
  fore: [
    [pike, 'E 12,12.6,4.6,4.2', { role: 'head' }],
    [tin, 'B 10,13! 12,9! 14,13! 14,17! 12,20! 10,17!', { role: 'head', glossy: true }],
  ],
  face: [[8, 11, 'kk....kk yk....ky ........ ........ ..RwwR..']],
};

/** A pike armoured in a tin can, with the lid for a fin and the opener for a snout. */
export const pictures: Pictures = creaturePictures('espadouvre', { front, back, headOn });
