import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { cream, gold, pink, slate, snow, water, wood } = RAMPS;
const fuzz: Ramp = ['#2a1830', '#54344c', '#80545c', '#a87870', '#cca08c', '#f0d4b8'];

const front: View = {
  neck: [44, 48],
  parts: [
    [slate, 'B 14,64! 28,48 62,44 82,59! 68,65 48,68 28,69', { flatTone: 1 }],
    [
      wood,
      'T 49,66,2.2 52,77,2.2 53,85,2.5 48,90,2.6 42,88,2.6 40,83,2.6',
      { glossy: true, markings: [[gold, 'T 48,77,1.2 56,76,1.2']] },
    ],
    [gold, 'T 41,67,2.4 39,73,2.4 + E 36,74,4,2.2,10', { role: 'farFoot', glossy: true }],
    [
      fuzz,
      'E 47,58,10,12,-8',
      { paleMarkings: true, markings: [[cream, 'B 38,48 52,48 53,58! 50,57! 50,65! 46,62! 43,67! 38,58']] },
    ],
    [gold, 'T 55,66,2.5 59,72,2.5 + E 59,74,4.2,2.3,-35', { role: 'nearFoot', glossy: true }],
    [
      gold,
      'E 7,67,1.5,1.5 21,69,1.5,1.5 34,67,1.5,1.5 61,64,1.5,1.5 76,62,1.5,1.5 88,55,1.5,1.5',
      { fine: true, shadow: 0 },
    ],
    [
      water,
      'B 44,42! 26,42 13,51 7,66! 14,63 21,67! 27,62 34,65! 37,54',
      {
        glossy: true,
        markings: [
          [snow, 'B 42,42! 29,47 22,56 20,69! 35,69! 37,54'],
          [water, 'L 38,44 28,48 22,57 21,66', 1],
        ],
      },
    ],
    [
      water,
      'B 48,40! 64,35 79,41 88,54! 81,54 75,60! 67,58 61,62! 57,51',
      {
        glossy: true,
        markings: [
          [snow, 'B 52,41! 65,43 73,51 76,62! 60,66! 56,51'],
          [water, 'L 54,41 65,43 73,51 75,59', 1],
        ],
      },
    ],
    [
      fuzz,
      'B 29,31! 21,24 18,11! 30,14 37,23!',
      { role: 'head', markings: [[pink, 'B 29,27! 24,22 22,15! 29,18 33,24!']] },
    ],
    [gold, 'B 39,23! 41,10! 45,23!', { role: 'head', glossy: true }],
    [
      fuzz,
      'B 26,35 30,25 37,22! 37,18! 42,21! 47,18! 47,22! 56,26 59,35 63,38! 58,40! 59,44! 51,46 42,48 31,46 24,44! 26,41! 22,39!',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [cream, 'E 38,42,9,5.4'],
          [pink, 'E 52,41,3,1.7 27,42,2.2,1.5', 3],
        ],
      },
    ],
    [
      fuzz,
      'B 48,25! 53,14 67,8! 67,21 58,32!',
      { role: 'head', joint: [52, 29, 6], markings: [[pink, 'B 53,25! 56,17 64,12! 63,21 57,28!']] },
    ],
    [
      water,
      'B 7,73! 9.5,79 7,81 4.5,79 + B 87,62! 89.5,68 87,70 84.5,68 + B 76,70! 78,75 76,77 74,75',
      { flatTone: 4, fine: true },
    ],
  ],
  face: [
    [44, 30, '.kkkk. kwwkkk kwwkkk kkkkkk kkkkwk kCbbCk .kkkk.', 'wk kk'],
    [29, 31, '.kkk. kwwkk kwwkk kkkkk kkkwk kCbCk .kkk.', 'k k'],
    [34, 38, '..PPP... ...P.... k......k .kkkkkk. .kwRRwk. ..kppk.. ...kk...', 'P'],
  ],
};

const back: View = {
  neck: [60, 54],
  parts: [
    [slate, 'B 14,68! 40,56 76,56 100,74! 80,80 56,82 32,77', { flatTone: 1 }],
    [gold, 'T 63,78,2.6 66,86,2.6 + E 69,87,4.6,2.4,-20', { role: 'farFoot', glossy: true }],
    [gold, 'T 46,76,2.8 42,85,2.8 + E 44,87,4.6,2.5,15', { role: 'nearFoot', glossy: true }],
    [fuzz, 'E 55,72,11,11'],
    [
      wood,
      'T 54,80,2.4 52,91,2.4 51,99,2.8 56,104,2.9 63,102,2.9 65,96,2.9',
      { glossy: true, markings: [[gold, 'T 48,90,1.3 57,91,1.3']] },
    ],
    [
      gold,
      'E 10,66,1.7,1.7 25,74,1.7,1.7 44,79,1.7,1.7 67,80,1.7,1.7 87,79,1.7,1.7 103,74,1.7,1.7',
      { fine: true, shadow: 0 },
    ],
    [
      water,
      'B 58,44 36,44 20,52 10,65! 19,66 25,72! 35,71 44,77! 56,73 67,78! 77,74 87,77! 94,72 103,73! 96,57 80,47',
      {
        glossy: true,
        markings: [
          [snow, 'B 55,46! 38,51 28,61 24,75! 44,80! 47,60 + B 62,46! 67,60 67,81! 88,80! 84,62 75,51'],
          [
            water,
            'L 54,46 38,51 28,61 25,72 + L 55,47 47,60 44,76 + L 62,47 67,60 67,77 + L 63,46 75,51 84,62 87,76',
            1,
          ],
        ],
      },
    ],
    [fuzz, 'B 67,28! 73,17 86,13! 85,26 77,36!', { role: 'head', far: true }],
    [gold, 'B 59,27! 63,11! 65,27!', { role: 'head', glossy: true }],
    [
      fuzz,
      'B 43,39 47,29 57,25! 57,21! 62,24! 67,21! 68,26! 77,31 80,39 85,43 81,49 72,53 64,53! 59,57! 56,53! 49,54! 47,50! 39,47! 43,44! 39,41!',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [cream, 'E 82,47,8,6'],
          [pink, 'E 71,47,3,1.8 85,42,2,1.6', 3],
          [fuzz, 'L 77,48 80,49 83,47', 0],
        ],
      },
    ],
    [
      fuzz,
      'B 47,38! 37,27 35,11! 49,16 57,29!',
      { role: 'head', joint: [53, 35, 7], markings: [[-1, 'L 39,17 46,25 50,32']] },
    ],
    [water, 'B 9,73! 12,80 9,82 6,80 + B 102,81! 105,88 102,90 99,88', { flatTone: 4, fine: true }],
  ],
  face: [[72, 36, '.kkkk. kkkwwk kkkwwk kkkkkk kkkkkk kwkkkk kCbbCk .kkkk.']],
};

const headOn: HeadOn = {
  rear: [],
  body: [
    [wood, 'T 12.5,17,.7 12.5,21,.7 11,22.3,.7 9.5,21,.7'],
    [gold, 'E 9,18,1.3,1.2', { role: 'nearFoot' }],
    [gold, 'E 15,18,1.3,1.2', { role: 'farFoot' }],
    [
      water,
      'B 12,10 5,11.5 2,17! 5,16 7,17.5! 12,16 17,17.5! 19,16 22,17! 19,11.5',
      { markings: [[snow, pair('B 10,11! 6,14 6,18! 9,18!')]] },
    ],
    [fuzz, pair('B 7.5,8! 5.5,2.5! 11,6!'), { role: 'head' }],
    [gold, 'B 10.8,7! 12,3! 13.2,7!', { role: 'head' }],
    [fuzz, 'E 12,9.6,5,3.7', { role: 'head' }],
  ],
  fore: [[cream, 'E 12,15.4,1.8,2', { flatTone: 3 }]],
  face: [[7, 5, 'p........p .......... .......... .......... ..k....k.. ..k....k.. ....pp....']],
};

/** A small bat in rain boots, whose wings are an umbrella and whose tail is the handle. */
export const pictures: Pictures = creaturePictures('pepinou', { front, back, headOn });
