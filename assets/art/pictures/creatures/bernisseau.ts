import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS } from '../../../../src/renderer/paint/palette';

const { autumn, cream, gold, red, sand, snow, water, wood } = RAMPS;

const front: View = {
  neck: [34, 76],
  parts: [
    [autumn, 'T 30,78,2.4 22,82,2 21,90,1 + T 38,80,2.4 33,85,2 34,90,1', { role: 'farFoot', far: true }],
    [
      water,
      'B 50,33! 80,40! 84,80! 62,82 36,69!',
      {
        glossy: true,
        markings: [
          [
            gold,
            'B 65.7,48.2! 66.7,53.6! 72,55.2! 67.1,57.8! 67.3,63.3! 63.3,59.5! 58.1,61.4! 60.4,56.4! 57.1,52! 62.5,52.7!',
            3,
          ],
          [water, 'T 47,39,.7 64,45,.7 81,46,.7', 4],
        ],
      },
    ],
    [
      sand,
      'B 52,34! 54,24! 58,25! 58,28! 62,29! 63,25! 68,26! 68,30! 72,31! 73,27! 78,28! 78,40! 64,38',
      { markings: [[wood, 'E 65,35,2,3.4,10', 1]] },
    ],
    [wood, 'T 66,26,.7 68,13,.7', { fine: true, shadow: 0 }],
    [red, 'B 68,12! 78,17! 67,20!', { flatTone: 3, fine: true, shadow: 0 }],
    [autumn, 'E 52,79,18,8,10'],
    [snow, 'T 35,68,2.8 46,75,3 64,81,3 84,81,2.8', { glossy: true }],
    [gold, 'T 76,75,1.1 86,69,1.1 91,58,1.1 83,53,1.1', { fine: true }],
    [autumn, 'T 66,85,2.6 76,86,2.2 80,91,1 + T 58,85,2.6 67,88,2.2 69,92,1', { role: 'nearFoot' }],
    [red, 'T 14,79,1.5 12,50,1.5 + T 11,80,1.3 17,80,1.3', { shadow: 0 }],
    [red, 'B 5,51! 5,42 11,34! 17,41 18,50!', { glossy: true, markings: [[-1, 'L 12,50 11,42']] }],
    [autumn, 'T 26,79,2.6 19,77,2.4 + B 20,73 17,67 11,66 6,70! 14,72! 7,75! 12,79 18,78', { glossy: true }],
    [autumn, 'T 28,66,1.9 26,56,1.7 + T 40,66,1.9 41,56,1.7', { role: 'head' }],
    [
      autumn,
      'E 35,74,15,12',
      {
        role: 'head',
        glossy: true,
        paleMarkings: true,
        markings: [
          [cream, 'E 32,83,14,7'],
          [red, 'E 44,73,2.8,1.7 23,73,2,1.5', 4],
        ],
      },
    ],
    [
      autumn,
      'E 26,53,5.6,6.4 41,53,6.2,6.8',
      { role: 'head', shadow: 0, markings: [[snow, 'E 25.6,54.4,4.6,5 40.6,54.4,5.2,5.4', 4]] },
    ],
    [autumn, 'B 63,80 58,73 50,73 44,80! 53,81! 46,86! 53,90 61,87', { glossy: true, fine: true }],
  ],
  face: [
    [37, 51, '.kkkk. kwwkkk kwwkkk kkkkkk kCkkCk .kbbk.', 'k k'],
    [22, 51, '.kkk. kwwkk kwwkk kkkkk kCkCk .kbk.', 'k k'],
    [27, 71, 'r.........r .rrrrrrrrr. ..rRRRRRr.. ..rRpppRr.. ...rrrrr...', 'rr'],
  ],
};

const back: View = {
  neck: [80, 86],
  parts: [
    [red, 'T 100,91,1.7 102,56,1.7 + T 96,92,1.5 104,92,1.5', { shadow: 0 }],
    [red, 'B 109,56! 109,46 103,37! 96,45 95,55!', { glossy: true, markings: [[-1, 'L 102,56 103,47']] }],
    [autumn, 'T 84,87,3 94,86,2.8 + E 100,82,6.6,6', { markings: [[autumn, 'L 106,80 100,82', 0]] }],
    [autumn, 'T 86,80,2 88,66,1.8 + T 77,80,2 76,66,1.8', { role: 'head' }],
    [
      autumn,
      'E 78,85,16,13',
      {
        role: 'head',
        glossy: true,
        paleMarkings: true,
        markings: [
          [cream, 'E 88,95,12,7'],
          [autumn, 'L 93,84 89,86 85,85 84,83', 0],
          [red, 'E 81,81,2.8,1.7', 4],
        ],
      },
    ],
    [
      autumn,
      'E 88,60,5.4,7',
      { role: 'head', far: true, shadow: 0, markings: [[snow, 'E 91,61.4,3.6,5', 3]] },
    ],
    [autumn, 'E 76,60,7,7.6', { role: 'head', shadow: 0, markings: [[snow, 'E 78.6,61.4,4.8,5.6', 4]] }],
    [
      autumn,
      'T 72,93,3 82,97,2.4 85,104,1 + T 62,95,3 70,99,2.4 71,106,1 + T 48,96,3 54,101,2.4 53,106,1',
      { role: 'nearFoot' },
    ],
    [autumn, 'T 30,94,3 22,97,2.4 20,104,1 + T 38,96,3 34,100,2.4 35,105,1', { role: 'farFoot', far: true }],
    [
      water,
      'B 20,46! 56,38! 73,82! 46,93 17,92!',
      {
        glossy: true,
        markings: [
          [gold, 'B 41,56! 45,62! 52,61! 48,66! 51,73! 44,70! 39,76! 39,68! 33,65! 40,63!', 3],
          [water, 'T 20,53,.8 40,51,.8 59,44,.8', 4],
        ],
      },
    ],
    [
      sand,
      'B 54,39! 52,27! 47,28! 47,32! 42,33! 41,29! 35,30! 35,34! 30,35! 29,31! 23,32! 23,46! 39,44',
      { markings: [[wood, 'E 39,41,2.2,3.4,-10', 1]] },
    ],
    [wood, 'T 38,30,.8 35,14,.8', { shadow: 0 }],
    [red, 'B 35,13! 23,19! 36,23!', { flatTone: 3, shadow: 0 }],
    [snow, 'T 74,81,3.2 62,88,3.4 42,94,3.4 16,92,3.2', { glossy: true }],
    [gold, 'T 24,86,1.3 12,81,1.3 8,68,1.3 18,61,1.3'],
  ],
  face: [
    [78, 58, '.kkkk. kkkwwk kkkwwk kkkkkk kkkkkk kCkkCk .kbbk.'],
    [90, 58, '.kk. kkwk kkwk kkkk kkkk .kb.'],
  ],
};

const headOn: HeadOn = {
  rear: [
    [sand, 'B 9,4! 10.5,4! 10.5,5! 13.5,5! 13.5,4! 15,4! 15,8! 9,8!'],
    [water, 'B 7.5,8! 16.5,8! 18.5,19! 5.5,19!', { markings: [[gold, 'E 12,12,1.5,1.5', 3]] }],
    [snow, 'T 5.5,18.6,.9 18.5,18.6,.9'],
  ],
  body: [
    [autumn, 'T 8,20,1 6,22,.8', { role: 'nearFoot' }],
    [autumn, 'T 16,20,1 18,22,.8', { role: 'farFoot' }],
  ],
  fore: [
    [wood, 'T 3.5,18,.6 3.5,12,.6'],
    [red, 'B 2,8! 5,8! 5,13! 2,13!'],
    [autumn, 'E 12,19,4.6,2.8 4.4,18.6,2.2,2 19.6,18.6,2.2,2'],
  ],
  face: [[8, 13, 'ww....ww wk....kw wk....kw .R....R. ........ ........ ...rr...']],
};

/** A hermit crab that lives in a beach bucket and carries the spade. */
export const pictures: Pictures = creaturePictures('bernisseau', { front, back, headOn });
