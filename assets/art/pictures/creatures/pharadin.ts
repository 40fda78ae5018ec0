import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS } from '../../../../src/renderer/paint/palette';

const { blue, coal, gold, red, snow, stone, volt } = RAMPS;

const front: View = {
  neck: [35, 54],
  parts: [
    [
      gold,
      'B 69,19! 62,14! 63,18! + B 69,22! 61,23! 63,25! + B 87,19! 94,13! 94,17! + B 87,22! 94,23! 93,26!',
      { flatTone: 4, fine: true },
    ],
    [
      snow,
      'B 71,30! 85,30! 89,72 86,84 74,89 52,86! 54,76! 64,77 68,68',
      {
        markings: [
          [
            red,
            'B 60,36! 92,38! 92,47! 60,45! + B 60,55! 92,57! 92,66! 60,64! + B 62,73! 92,76! 88,86! 66,84!',
          ],
          [coal, 'E 78,51,1.6,2.6', 2],
          [stone, 'B 50,70! 62,70! 66,92! 50,92!'],
        ],
      },
    ],
    [
      gold,
      'B 72,14! 84,14! 84,28! 72,28!',
      {
        flatTone: 4,
        markings: [
          [gold, 'E 78,21,3.6,4.4', 5],
          [gold, 'L 75,14 75,28 + L 81,14 81,28', 2],
        ],
      },
    ],
    [stone, 'B 68,27! 88,27! 87,32! 69,32!', { glossy: true }],
    [red, 'B 69,15! 72,9 78,6 84,9 87,15! + E 78,4.5,1.8,2.2', { glossy: true }],
    [blue, 'T 29,77,5 28,87,3.4 + E 24,89,7,2.8', { role: 'farFoot', far: true }],
    [blue, 'T 26,60,3.4 17,63,3 12,57,3', { far: true, markings: [[snow, 'E 11,56,4.4,4.4']] }],
    [
      blue,
      'B 25,53 44,52 52,65 54,79 44,87 29,85 22,71',
      {
        paleMarkings: true,
        markings: [
          [snow, 'B 20,58 36,56 41,70 38,86 22,86'],
          [gold, 'B 33,63! 27,73! 31,73! 28,81! 37,70! 32,70!', 3],
        ],
      },
    ],
    [
      blue,
      'E 47,80,7,8 + E 44,90,8,2.8',
      { role: 'nearFoot', joint: [46, 72, 6], blend: true, markings: [[snow, 'E 40,91,7,3.4']] },
    ],
    [
      blue,
      'T 45,59,3.8 53,66,3.2 48,71,3.2',
      { fine: true, joint: [44, 58, 4], markings: [[snow, 'E 47,72,4,3.6']] },
    ],
    [blue, 'B 23,34! 13,28 9,17 14,11 24,17 29,28!', { role: 'head', markings: [[volt, 'E 18,21,4,7,-32']] }],
    [
      blue,
      'B 39,28! 43,16 53,11 58,18 55,29 47,35!',
      {
        role: 'head',
        markings: [
          [volt, 'E 50,22,4,7.4,30'],
          [snow, 'L 52,17! 48,22! 52,22! 48,27', 5],
        ],
      },
    ],
    [
      blue,
      'B 15,44 21,33 33,28 46,31 52,40 57,44! 53,46! 56,51! 46,54 33,57 21,53 12,49',
      {
        role: 'head',
        paleMarkings: true,
        markings: [[snow, 'B 9,47 20,45 27,46 36,48 46,47 50,52 38,60 14,57']],
      },
    ],
    [stone, 'B 19,35! 23,27 33,23 44,26 49,35! 33,32', { role: 'head', glossy: true }],
    [gold, 'B 28,29! 26,21! 31,24! 33,16! 36,24! 41,21! 39,29!', { role: 'head', glossy: true, shadow: 1 }],
  ],
  face: [
    [34, 37, '.....kkk .kkkkkk. kwwkkkw. kwwkkkw. kkkkkkw. .kCccCw. ..kkkk..', 'wk kk'],
    [20, 38, 'kk... kkkkk wwkk. wkkk. kCck. .kk..', 'k k'],
    [12, 45, '.ppp pppP .PP.', 'p'],
    [20, 51, 'k........k .kkkkkkkk. ..kww..... ...kk.....'],
  ],
};

const back: View = {
  neck: [72, 62],
  parts: [
    [blue, 'T 80,90,5.6 83,100,3.6 + E 87,101,7,2.8', { role: 'farFoot', far: true }],
    [blue, 'T 82,68,3.8 93,72,3.2 99,65,3.2', { far: true, markings: [[snow, 'E 100,64,5,5']] }],
    [
      blue,
      'B 78,34! 81,22 91,17 96,24 93,35 86,40!',
      { role: 'head', far: true, markings: [[volt, 'E 94,27,3,8,20']] },
    ],
    [
      blue,
      'B 62,60 80,60 87,76 86,93 74,101 58,98 54,80',
      {
        paleMarkings: true,
        markings: [
          [snow, 'E 90,80,7,18'],
          [gold, 'B 69,68! 61,80! 66,80! 62,90! 74,76! 68,76!', 3],
        ],
      },
    ],
    [
      blue,
      'E 75,94,8,8.6 + E 80,104,9,2.8',
      { role: 'nearFoot', joint: [72, 85, 8], blend: true, markings: [[snow, 'E 86,105,7,3.4']] },
    ],
    [
      blue,
      'B 55,49 61,38 73,33 86,37 92,46 101,51 98,57 86,63 70,65 58,62 50,59! 54,56! 49,53!',
      {
        role: 'head',
        paleMarkings: true,
        shadow: 3,
        markings: [[snow, 'B 104,50 92,53 82,55 76,60 78,68 100,64']],
      },
    ],
    [stone, 'B 56,46! 60,34 73,28 85,32 90,41! 74,42', { role: 'head', glossy: true }],
    [gold, 'B 73,33! 71,25! 76,28! 79,20! 81,28! 86,26! 83,35!', { role: 'head', glossy: true, shadow: 1 }],
    [
      blue,
      'B 62,44! 51,37 47,25 53,18 64,24 69,38!',
      { role: 'head', markings: [[gold, 'B 55,23! 54,30! 58,30! 59,37! 62,28! 58,28!', 3]] },
    ],
    [
      gold,
      'B 15,22! 5,14! 4,18! + B 15,25! 3,23! 3,27! + B 15,28! 4,31! 6,34! + B 37,22! 44,16! 45,19! + B 37,25! 46,24! 45,28!',
      { flatTone: 4 },
    ],
    [
      snow,
      'B 18,36! 34,36! 37,78 42,88 60,87! 61,98! 34,104 18,99 14,84',
      {
        joint: [62, 92, 7],
        blend: true,
        markings: [
          [
            red,
            'B 10,45! 42,43! 42,53! 10,55! + B 10,66! 42,64! 42,74! 10,76! + B 10,88! 38,83! 38,94! 18,100!',
          ],
          [coal, 'E 26,60,2,3', 2],
          [stone, 'B 46,80! 66,80! 66,106! 44,106!'],
          [blue, 'B 56,80! 66,80! 66,106! 56,106!'],
          [-2, 'L 51,87 50,101 + L 56,86 56,100'],
        ],
      },
    ],
    [
      gold,
      'B 19,17! 33,17! 33,33! 19,33!',
      {
        flatTone: 4,
        markings: [
          [gold, 'E 26,25,4.4,5.4', 5],
          [gold, 'L 22,17 22,33 + L 29,17 29,33', 2],
        ],
      },
    ],
    [stone, 'B 14,32! 38,32! 37,38! 15,38!', { glossy: true }],
    [red, 'B 15,18! 19,11 26,8 33,11 37,18! + E 26,6,2,2.6', { glossy: true }],
  ],
  face: [
    [81, 44, 'kkk...... .kkkkkkk. .wkkkwwk. .wkkkwwk. .wkkkkkk. .wkCccCk. ..wkkkk..'],
    [98, 50, 'ppp. pppP .PP.'],
    [88, 58, 'k...... .kkkkkk ...ww..'],
  ],
};

const headOn: HeadOn = {
  rear: [
    [
      snow,
      'T 13,20,1.4 19,19,2.2 19.5,9,2',
      { markings: [[red, 'B 16,10! 23,10! 23,12! 16,12! + B 16,15! 23,15! 23,17! 16,17!', 3]] },
    ],
    [gold, 'E 19.5,6.5,2,2', { flatTone: 4 }],
    [red, 'B 16.5,5.4! 19.5,1.6! 22.5,5.4!', { flatTone: 3 }],
  ],
  body: [
    [snow, 'E 8.5,21.7,2,1.3', { role: 'nearFoot' }],
    [snow, 'E 14,21.7,2,1.3', { role: 'farFoot' }],
    [blue, 'E 11,18,4,4'],
    [blue, 'E 6,7,2.4,3.2,-20 15,7,2.2,3.2,20', { role: 'head' }],
    [blue, 'E 11,12,5,4', { role: 'head' }],
    [stone, 'E 11,8.8,3.4,1.5', { role: 'head' }],
    [gold, 'E 11,7,1,1.8', { role: 'head', flatTone: 3 }],
  ],
  fore: [
    [volt, 'E 6,6.6,1,1.7 15.4,6.6,1,1.7', { role: 'head', flatTone: 3, shadow: 0 }],
    [snow, 'E 11,19,2,2.4', { flatTone: 3, shadow: 0 }],
    [snow, 'E 11,14.4,3.4,1.5', { role: 'head', flatTone: 3, shadow: 0 }],
  ],
  face: [[8, 11, 'k....k k....k ..pp..']],
};

/** A keeper of the coast, whose tail has grown into a striped lighthouse. */
export const pictures: Pictures = creaturePictures('pharadin', { front, back, headOn });
