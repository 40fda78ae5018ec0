import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { BodyPart, HeadOn, Shape, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { coal, cream, snow } = RAMPS;
const plume: Ramp = ['#5a1c48', '#b03c68', '#e8648a', '#fb94a8', '#ffc0c4', '#ffeeea'];
const salt: Ramp = ['#6a2c66', '#c070a8', '#eea4cc', '#fdd0e2', '#fff0f4', '#ffffff'];

/** A crystal is flat, with one face in the light and one in the shade. */
function crystal(outline: Shape, litFace: Shape, tone = 2): BodyPart {
  return [salt, outline, { flatTone: tone, markings: [[salt, litFace, tone + 2]] }];
}

const front: View = {
  neck: [28, 26],
  parts: [
    crystal('B 48,46! 42,20! 46,11! 52,18! 54,46!', 'B 40,20! 46,11! 51,46! 46,46!', 1),
    crystal('B 60,52! 84,52! 91,58! 83,62! 60,58!', 'B 60,50! 86,50! 91,58! 60,55!', 1),
    [
      plume,
      'T 54,60,1.6 67,69,1.4 + T 67,69,1.5 50,73,1.1 + B 51,71! 44,73! 44,79! 51,75!',
      { far: true, fine: true },
    ],
    [plume, 'T 49,60,1.8 48,73,1.2 48,86,1.2 + E 48,73,2.1,2.2'],
    [
      snow,
      'B 29,92! 37,87 44,82! 49,81! 57,86 67,92! 48,93',
      { markings: [[salt, 'E 54,90,2,1 42,88,1.4,1', 2]] },
    ],
    crystal('B 57,86! 61,81! 66,85! 62,91!', 'B 57,86! 61,81! 62,86! 60,90!'),
    crystal('B 31,88! 34,84! 38,87! 35,92!', 'B 31,88! 34,84! 35,88! 33,91!'),
    [
      plume,
      'B 30,50 38,43 52,42 64,47 76,49! 70,54! 73,57! 62,61 48,63 35,59 + T 37,53,6 27,47,4.4 27,38,3.4 33,29,3.2 33,20,3.6',
      { paleMarkings: true, markings: [[salt, 'B 22,48 29,50 36,54! 33,55! 39,60! 34,63 24,56']] },
    ],
    crystal('B 50,48! 55,14! 63,4! 66,16! 57,50!', 'B 48,48! 53,14! 63,4! 54,49!'),
    crystal('B 52,48! 71,16! 82,10! 81,22! 58,52!', 'B 50,48! 70,14! 82,10! 55,50!'),
    crystal('B 53,48! 80,29! 92,29! 86,39! 57,55!', 'B 52,47! 79,27! 92,29! 55,51!'),
    crystal('B 53,50! 76,42! 85,45! 78,51! 54,57!', 'B 52,49! 76,40! 85,45! 54,53!'),
    crystal('B 47,50! 53,34! 61,29! 62,38! 53,53!', 'B 45,50! 52,33! 61,29! 50,52!', 3),
    crystal('B 49,51! 62,41! 71,41! 67,49! 52,56!', 'B 48,50! 61,39! 71,41! 50,54!', 3),
    [plume, 'B 42,51 47,45 54,45! 53,48! 59,50! 55,53! 58,57! 48,58', { joint: [43, 53, 4] }],
    crystal(
      'B 23,14! 21,6! 26,8! 29,2! 32,8! 38,6! 35,15!',
      'B 21,5! 26,8! 26,14! 23,14! + B 29,2! 32,8! 30,14! 28,14!',
    ),
    [
      plume,
      'B 18,18 22,12 30,10 37,14 38,22 32,27 22,26',
      {
        role: 'head',
        joint: [34, 27, 5],
        markings: [
          [salt, 'E 24,19,7,5.4', 4],
          [plume, 'E 30,24,2.4,1.3', 2],
        ],
      },
    ],
    [
      cream,
      'B 21,17! 14,18 8,24 8,35! 14,29 22,25!',
      {
        role: 'head',
        glossy: true,
        markings: [
          [coal, 'B 4,24! 15,28! 12,38! 4,38!'],
          [plume, 'L 21,22 15,24 12,27', 1],
        ],
      },
    ],
  ],
  face: [
    [22, 14, '.........k .PPPPP..k. kkkkkkkkk. kwkkkCwk.. kwCkkcwk.. .kCccwk... ..kkkk....', 'k k'],
    [74, 4, '..w.. ..w.. wwwww ..w.. ..w..'],
    [88, 19, '.w. www .w.'],
  ],
};

const back: View = {
  neck: [82, 28],
  parts: [
    crystal('B 66,58! 88,42! 101,41! 96,52! 70,64!', 'B 64,57! 87,40! 101,41! 68,61!', 1),
    crystal('B 66,60! 94,56! 104,61! 94,66! 68,67!', 'B 66,58! 94,54! 104,61! 67,63!', 1),
    [
      plume,
      'T 54,72,1.8 40,82,1.6 + T 40,82,1.7 60,85,1.2 + B 59,83! 67,85! 67,91! 59,87!',
      { far: true, fine: true },
    ],
    [plume, 'T 58,72,2 59,85,1.4 59,99,1.4 + E 59,85,2.4,2.5'],
    [
      snow,
      'B 37,106! 47,100 55,94! 61,94! 70,100 81,106! 59,107',
      { markings: [[salt, 'E 54,103,2,1 66,102,1.6,1', 2]] },
    ],
    crystal('B 39,99! 44,94! 49,99! 45,105!', 'B 39,99! 44,94! 45,99! 42,104!'),
    crystal('B 71,101! 75,97! 79,101! 75,106!', 'B 71,101! 75,97! 76,101! 73,105!'),
    [
      plume,
      'B 78,58 69,51 55,52 43,60 28,68! 36,70! 32,75! 45,76 60,75 74,69 + T 72,60,6.6 82,52,4.8 82,42,3.8 76,32,3.6 76,22,4',
      { markings: [[-1, 'L 36,70 45,67 + L 44,73 52,70']] },
    ],
    crystal('B 61,56! 55,16! 47,4! 42,18! 53,58!', 'B 40,18! 47,4! 57,57! 51,58!'),
    crystal('B 58,56! 37,19! 24,12! 25,26! 51,61!', 'B 60,56! 38,17! 24,12! 55,58!'),
    crystal('B 57,56! 23,34! 8,34! 16,46! 52,64!', 'B 58,55! 24,32! 8,34! 54,60!'),
    crystal('B 56,58! 24,51! 12,55! 22,62! 54,66!', 'B 57,57! 24,49! 12,55! 55,62!'),
    crystal('B 63,58! 56,39! 47,33! 46,44! 56,62!', 'B 65,58! 57,38! 47,33! 59,60!', 3),
    crystal('B 61,59! 45,48! 34,48! 39,57! 57,65!', 'B 62,58! 46,46! 34,48! 59,62!', 3),
    [plume, 'B 69,59 63,52 55,52! 56,56! 49,58! 54,61! 50,66! 62,67', { joint: [68, 61, 5] }],
    crystal(
      'B 74,17! 71,7! 77,9! 81,2! 84,9! 90,7! 88,16!',
      'B 71,6! 77,9! 78,16! 74,16! + B 81,2! 84,9! 83,16! 80,16!',
    ),
    [
      cream,
      'B 89,18! 98,19 104,26 104,38! 97,31 88,28!',
      {
        role: 'head',
        glossy: true,
        markings: [
          [coal, 'B 108,26! 96,30! 99,41! 108,41!'],
          [plume, 'L 89,24 96,26 99,29', 1],
        ],
      },
    ],
    [
      plume,
      'B 71,20 75,13 84,12 91,17 92,25 85,30 75,28',
      { role: 'head', joint: [76, 30, 5], markings: [[salt, 'E 89,21,7,5.6', 4]] },
    ],
  ],
  face: [
    [82, 17, 'k........ .k.PPPP.. .kkkkkkkk ..kCkkwwk ..kccCwk. ...kkkk..'],
    [32, 6, '..w.. ..w.. wwwww ..w.. ..w..'],
  ],
};

const headOn: HeadOn = {
  rear: [
    [
      salt,
      pair('B 10,15! 3,14! 1.6,10! 5,11! 3,5! 7,8! 10,12!'),
      { flatTone: 3, markings: [[salt, pair('B 10,15! 1,9! 2,15!'), 2]] },
    ],
  ],
  body: [
    [plume, 'T 11.5,16,.6 11.5,21,.6', { role: 'nearFoot' }],
    [snow, 'B 7,23! 12,20.4! 17,23!', { role: 'nearFoot' }],
    [plume, 'E 12,14.4,3.8,2.8 + T 12,13,1.2 12,7,1.1'],
    [plume, 'E 12,5.4,3.2,2.8', { role: 'head' }],
  ],
  fore: [],
  face: [[10, 4, 'k..k kyyk .yy. .kk. .kk.']],
};

const sideOn: View = {
  parts: [
    [plume, 'T 12.5,16,.6 12.5,21,.6', { role: 'nearFoot' }],
    [snow, 'B 8,23! 12.5,20.4! 17,23!', { role: 'nearFoot' }],
    [plume, 'E 13,14.4,5,2.6 + T 10,14,1.4 7.5,11.5,1.1 9,7,1.1'],
    crystal(
      'B 12,14! 14,5! 16,3! 16.5,8! 21,6! 19,11! 22.5,12! 16,15!',
      'B 12,14! 14,5! 16,3! + B 13,14! 21,6! 17,12!',
    ),
    [cream, 'T 5,5.5,1.1 2.8,7,1 2.8,9,.7', { role: 'head', markings: [[coal, 'E 2.6,9,2,1.8']] }],
    [plume, 'E 7.6,5,2.8,2.5', { role: 'head' }],
  ],
  face: [[6, 4, 'k k']],
};

/** A haughty flamingo with wings of pink salt, on one leg in a heap of it. */
export const pictures: Pictures = creaturePictures('flamensel', { front, back, headOn, sideOn });
