import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { BodyPart, HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { cream, gold, pink, sand, stone, volt } = RAMPS;
const hide: Ramp = ['#14101f', '#242036', '#37324e', '#4e4868', '#6c6688', '#9c98b4'];
const cloud: Ramp = ['#2a2850', '#585c90', '#8088b4', '#aab2d2', '#d6dcee', '#f9fcff'];

/** One round puff of the cloud, lit from above. It is flat, since a shaded one looks like a boulder. */
function billow(x: number, y: number, radius: number, tone: number): BodyPart {
  const cap = `E ${x - 1},${y - radius / 3},${radius * 0.85},${radius * 0.7}`;
  return [
    cloud,
    `E ${x},${y},${radius},${radius * 0.9}`,
    { flatTone: tone, seamless: true, markings: [[1, cap]] },
  ];
}

const front: View = {
  neck: [32, 60],
  parts: [
    [hide, 'T 80,52,1.8 88,48,1.4 89,40,1.2', { fine: true }],
    [
      cloud,
      'E 89,38,4,3.4 85,36,2.8,2.8 89,33,2.8,2.8',
      { flatTone: 3, fine: true, markings: [[1, 'E 87,33,5,3']] },
    ],
    [
      hide,
      'T 68,68,6 71,79,3.6 68,87,3.2 + B 63,86! 72,86! 72,90! 62,90!',
      { far: true, role: 'nearFoot', markings: [[sand, 'B 60,86! 74,86! 74,92! 60,92!']] },
    ],
    [
      hide,
      'T 36,68,6 25,77,4 27,84,3.4 + E 30,86,4.4,3.2,40',
      { far: true, role: 'farFoot', markings: [[sand, 'E 32,88,5,4,-40']] },
    ],
    [hide, 'B 30,50 44,38 62,44 78,48 85,58 81,71 67,76 56,80 45,83! 42,79! 37,81! 29,66', { glossy: true }],
    [
      hide,
      'T 77,61,9 80,73,6.2 85,80,4 85,88,3.2 + B 81,88! 89,88! 90,93! 79,93!',
      {
        role: 'farFoot',
        joint: [76, 58, 9],
        blend: true,
        markings: [
          [sand, 'B 77,88! 92,88! 92,95! 77,95!'],
          [hide, 'L 83,89 83,93', 0],
        ],
      },
    ],
    [
      hide,
      'T 52,61,10.6 53,75,7 50,87,4.6 + B 45,87! 55,87! 56,93! 43,93!',
      {
        role: 'nearFoot',
        joint: [52, 57, 10],
        blend: true,
        markings: [
          [sand, 'B 41,88! 58,88! 58,95! 41,95!'],
          [hide, 'L 48,89 48,93', 0],
        ],
      },
    ],
    [
      gold,
      'B 58,46! 67,46! 62,55! 68,55! 55,71! 58,60! 53,60!',
      { flatTone: 3, shadow: 0, markings: [[gold, 'B 58,46! 63,46! 57,58! 54,59!', 4]] },
    ],
    billow(56, 22, 8, 3),
    billow(68, 27, 8, 2),
    billow(45, 30, 8, 2),
    billow(75, 37, 7, 1),
    billow(56, 34, 9, 3),
    billow(67, 39, 7, 2),
    billow(75, 46, 5, 1),
    billow(45, 42, 7, 2),
    billow(66, 47, 6, 1),
    billow(55, 45, 7, 1),
    [
      volt,
      'T 13,15,.9 18,10,.9 + T 18,10,.9 21,17,1.1 + T 21,17,1.1 27,8,1.1 + T 27,8,1.1 30,16,1.1 + T 30,16,1.1 38,12,.9',
      { flatTone: 4, fine: true },
    ],
    [
      cream,
      'T 21,44,3.4 11,40,3.2 7,32,2.7 12,23,2 11,14,.8',
      { role: 'head', glossy: true, markings: [[volt, 'E 11,15,4,5']] },
    ],
    [hide, 'B 19,46! 10,46 5,50! 12,53 19,52!', { role: 'head', far: true }],
    [hide, 'B 17,47 24,40 35,41 42,49 40,61 32,72 20,74 13,67 16,57', { role: 'head', glossy: true }],
    [hide, 'B 39,49! 47,49 52,53! 46,57 39,55!', { role: 'head', markings: [[pink, 'E 45,53,3,1.4,10', 1]] }],
    [
      cream,
      'T 35,44,3.6 44,39,3.5 46,31,2.9 40,22,2.1 40,12,.8',
      { role: 'head', glossy: true, markings: [[volt, 'E 40,13,4,5']] },
    ],
    [cloud, 'E 23,43,4,3.4 28,41,4.4,4 32,44,3.6,3 27,46,3.4,2.6', { role: 'head', shadow: 1 }],
    [
      stone,
      'B 10,68 14,62 23,62 30,67 29,74 20,77 12,74',
      { role: 'head', glossy: true, shadow: 1, markings: [[hide, 'L 23,73 27,71 29,72', 0]] },
    ],
    [gold, 'T 15,69,1 13,75,1.1 18,80,1.1 23,75,1.1 22,69,1', { fine: true, glossy: true, shadow: 1 }],
  ],
  face: [
    [28, 50, '.......kkk ....kkkkk. .kkkkyyww. kkwykkyww. .wwykkyw.. ..wwyyw...', 'wy'],
    [16, 51, 'kk.... .kkk.. .wykkk .wyky. ..wy..', 'y'],
    [13, 65, 'kk.....kkk kk.....kk.'],
  ],
};

const back: View = {
  neck: [84, 58],
  parts: [
    [
      hide,
      'T 78,72,7 89,83,4.4 87,92,3.8 + E 84,95,5,3.4,-40',
      { far: true, role: 'farFoot', markings: [[sand, 'E 82,97,6,4,40']] },
    ],
    [
      hide,
      'T 42,80,7 42,92,4 46,100,3.6 + B 41,99! 51,99! 53,104! 41,104!',
      { far: true, role: 'nearFoot', markings: [[sand, 'B 39,99! 55,99! 55,106! 39,106!']] },
    ],
    [
      volt,
      'T 74,13,.9 81,7,1 + T 81,7,1 85,15,1.2 + T 85,15,1.2 91,7,1.2 + T 91,7,1.2 94,16,1.1 + T 94,16,1.1 102,14,.9',
      { flatTone: 4, fine: true },
    ],
    [
      cream,
      'T 92,45,3.6 103,40,3.4 107,32,2.9 102,23,2.1 103,13,.8',
      { role: 'head', glossy: true, markings: [[volt, 'E 103,14,4,5']] },
    ],
    [
      stone,
      'E 101,66,8,7.4,20',
      {
        role: 'head',
        glossy: true,
        markings: [
          [hide, 'L 98,70 103,71 108,69', 0],
          [hide, 'E 105,64,1.2,1.4', 0],
        ],
      },
    ],
    [gold, 'T 106,66,1.1 109,72,1.1 106,77,1.1 102,74,1', { fine: true, glossy: true }],
    [hide, 'B 74,50 81,41 93,42 99,51 101,59 96,64 96,72! 84,70 75,62', { role: 'head', glossy: true }],
    [cloud, 'E 86,41,5,4 92,43,4,3.4', { role: 'head' }],
    [hide, 'B 16,70 26,58 46,54 62,44 77,52 82,68 75,83 58,87 40,88 22,85', { glossy: true }],
    [
      hide,
      'T 67,69,10 68,86,6 69,97,4.4 + B 64,97! 75,97! 77,103! 63,103!',
      {
        role: 'nearFoot',
        joint: [67, 65, 12],
        blend: true,
        markings: [[sand, 'B 61,98! 79,98! 79,105! 61,105!']],
      },
    ],
    [
      hide,
      'T 29,73,12 26,87,6.6 19,94,4 20,102,3.8 + B 15,101! 25,101! 27,107! 14,107!',
      {
        role: 'farFoot',
        glossy: true,
        joint: [30, 66, 11],
        blend: true,
        markings: [[sand, 'B 12,102! 29,102! 29,109! 12,109!']],
      },
    ],
    [hide, 'T 23,64,2.2 13,61,1.8 10,51,1.4', { joint: [24, 65, 3] }],
    [cloud, 'E 12,49,4.4,4.4 6,48,3.6,3.6 10,43,4,4', { flatTone: 3, markings: [[1, 'E 9,43,6,4']] }],
    [
      cream,
      'T 81,45,3.8 71,39,3.7 67,30,3.1 73,21,2.2 72,11,.8',
      { role: 'head', glossy: true, markings: [[volt, 'E 72,12,4,5']] },
    ],
    [
      gold,
      'B 46,58! 57,58! 51,68! 58,68! 43,85! 47,73! 41,73!',
      { flatTone: 3, shadow: 0, markings: [[gold, 'B 46,58! 52,58! 45,71! 42,72!', 4]] },
    ],
    billow(50, 46, 18, 1),
    billow(52, 31, 10, 3),
    billow(39, 38, 9, 2),
    billow(64, 40, 8, 2),
    billow(31, 49, 8, 2),
    billow(51, 44, 10, 3),
    billow(68, 52, 7, 2),
    billow(29, 58, 5, 1),
    billow(39, 55, 8, 2),
    billow(61, 57, 7, 1),
    billow(50, 57, 8, 1),
    [hide, 'B 85,50! 79,47 73,49! 77,54 84,55!', { role: 'head', glossy: true }],
  ],
  face: [[88, 51, 'kkk....... .kkkkk.... .wwyykkkk. .wwwykkykk ..wwykky.. ...wwyy...']],
};

const headOn: HeadOn = {
  rear: [],
  body: [
    [hide, 'T 8,18,1.9 8,21.4,1.6', { role: 'nearFoot', markings: [[sand, 'E 8,23,3,1.2']] }],
    [hide, 'T 16,18,1.9 16,21.4,1.6', { role: 'farFoot', markings: [[sand, 'E 16,23,3,1.2']] }],
    [hide, 'E 12,15,6.6,5'],
    [cloud, 'E 8,10,3.4,3 12,7.6,3.8,3.4 16,10,3.4,3'],
  ],
  fore: [
    [
      cream,
      pair('T 9,12.5,1 4,11,1.1 3.4,8,.9 4.6,4,.6'),
      { role: 'head', markings: [[volt, pair('E 4.6,4,2,1.6')]] },
    ],
    [hide, 'E 12,15,4,4.2', { role: 'head', glossy: true }],
    [stone, 'E 12,18.4,3.2,1.8', { role: 'head' }],
  ],
  face: [[9, 14, 'wy..yw ...... ...... ...... .k..k.']],
};

const tailOn: HeadOn = {
  ...headOn,
  rear: [[gold, 'B 13,13! 10,17! 12,17! 11,21! 15,16! 13,16!', { flatTone: 3 }]],
};

/** A black marsh bull with a thundercloud for a hump, and an arc between its horns. */
export const pictures: Pictures = creaturePictures('nimbuffle', { front, back, headOn, tailOn });
