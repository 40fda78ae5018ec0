import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { autumn, cream, gold, leaf, pink, sand } = RAMPS;
const straw: Ramp = ['#5c3428', '#a87838', '#d8b050', '#f4dc80', '#fff2b4', '#fffbe4'];

const front: View = {
  neck: [40, 56],
  parts: [
    [pink, 'T 68,84,2.2 82,87,1.8 90,80,1.5 88,71,1.2 83,73,.9', { fine: true }],
    [sand, 'T 58,48,1 60,26,1 + T 60,48,1 74,30,1 + T 62,50,1 82,44,1', { fine: true }],
    [
      gold,
      'B 60,30! 55,22 56,12 61,3! 65,12 65,22 + B 72,33! 71,24 76,15 85,10! 84,20 80,29 + B 78,46! 80,38 86,33 94,33! 91,41 85,46',
      {
        markings: [
          [
            gold,
            'L 56,22! 60,26! 64,22 + L 56,17! 60,21! 65,17 + L 57,12! 61,16! 64,12 + L 72,24! 75,28! 81,26 + L 74,19! 78,23! 83,21 + L 78,15! 81,18! 84,16 + L 82,37! 83,42! 88,43 + L 86,34! 87,39! 91,39',
            1,
          ],
        ],
      },
    ],
    [straw, 'B 26,50 16,62 10,80! 16,78! 18,84! 30,76!', { far: true }],
    [pink, 'E 29,90,7,2.6', { role: 'farFoot', far: true }],
    [autumn, 'E 42,72,24,19', { paleMarkings: true, markings: [[cream, 'E 36,75,16,16']] }],
    [pink, 'E 51,90.5,7.4,2.6', { role: 'nearFoot', markings: [[-1, 'L 46,90 46,92 + L 49,90 49,92']] }],
    [
      straw,
      'B 46,50! 62,46 73,58 79,74 81,86! 75,82! 73,89! 68,83! 64,88! 61,80! 56,83! 54,68',
      {
        shadow: 3,
        markings: [
          [-1, 'L 55,56 60,68 61,80 + L 59,54 66,68 68,83 + L 64,53 72,67 75,82'],
          [1, 'L 53,58 57,70 + L 58,57 63,70 64,80 + L 63,56 69,69 71,80'],
        ],
      },
    ],
    [
      autumn,
      'T 54,66,3.6 47,70,3 43,68,2.6 + T 23,65,3 26,69,2.8 30,68,2.4',
      { fine: true, markings: [[pink, 'E 42,68,3,3.4 31,68,2.6,3']] },
    ],
    [
      leaf,
      'T 24,54,2 38,59,2.2 54,56,2.2 63,49,2 + B 37,59! 30,57 29,63! + B 38,59! 45,58 45,64!',
      { shadow: 1 },
    ],
    [autumn, 'E 23,27,8,8.4', { role: 'head', markings: [[pink, 'E 23,28,4.6,5', 2]] }],
    [autumn, 'E 51,26,8.6,9', { role: 'head', markings: [[pink, 'E 50,27,5,5.6', 2]] }],
    [
      autumn,
      'B 16,46 21,34 32,28! 33,23! 37,27! 41,24! 42,29! 52,33 59,45 56,53 38,57 20,54',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [cream, 'B 12,47 24,45 30,42! 37,46 52,45 60,50 50,60 18,60'],
          [pink, 'E 50,48,3.4,1.8 20,48,2,1.6', 3],
        ],
      },
    ],
  ],
  face: [
    [40, 37, '.kkkk. kwwkkk kwwkkk kkkkkk kkkkkk kokkok koyyok .kkkk.', 'wk kk'],
    [22, 37, '.kkk. kwwkk kwwkk kkkkk kkkkk koyok .kkk.', 'k k'],
    [27, 45, '...ppp..... ...PPP..... f...f....f. .fff.ffff.. ...fwwf.... ...fwwf.... ....ff.....', 'p'],
  ],
};

const back: View = {
  neck: [64, 58],
  parts: [
    [pink, 'E 76,102,8,2.8', { role: 'farFoot', far: true }],
    [autumn, 'E 60,82,28,22', { paleMarkings: true, markings: [[cream, 'E 90,82,11,19']] }],
    [pink, 'E 68,104.5,8,2.8', { role: 'nearFoot' }],
    [autumn, 'T 78,72,4 88,77,3.4 94,73,3', { far: true, markings: [[pink, 'E 95,72,3.6,3.6']] }],
    [autumn, 'E 78,28,7,9.4', { role: 'head', far: true, markings: [[pink, 'E 82,28,3,6.6', 2]] }],
    [
      autumn,
      'B 46,48 52,36 65,30! 66,25! 70,29! 80,34 87,43 95,48 91,56 76,63 56,62',
      {
        role: 'head',
        paleMarkings: true,
        markings: [
          [cream, 'B 98,47 86,50 74,51 68,58 74,66 96,60'],
          [pink, 'E 77,54,3,1.8', 3],
        ],
      },
    ],
    [
      autumn,
      'E 60,30,9,10',
      { role: 'head', joint: [62, 39, 7], blend: true, markings: [[pink, 'E 69,27,3,7,-10', 2]] },
    ],
    [
      straw,
      'B 46,56! 72,60! 78,74 81,95! 75,91! 71,100! 66,93! 60,102! 55,94! 48,102! 44,93! 36,99! 35,90! 26,93! 32,72',
      {
        shadow: 3,
        markings: [
          [
            -1,
            'L 48,62 39,76 35,90 + L 52,63 46,78 44,93 + L 57,63 55,78 55,94 + L 63,63 65,78 66,93 + L 69,64 73,78 75,91',
          ],
          [1, 'L 49,65 42,78 40,90 + L 54,65 50,79 49,93 + L 60,66 60,94 + L 45,64 36,77 33,86'],
        ],
      },
    ],
    [sand, 'T 52,60,1.2 41,38,1.2 + T 51,60,1.2 30,46,1.2 + T 50,61,1.2 28,60,1.2'],
    [
      gold,
      'B 42,42! 35,35 32,24 35,12! 42,22 45,33 + B 33,49! 24,47 16,39 12,28! 23,32 31,40 + B 31,60! 24,65 14,64 4,58! 14,54 24,54',
      {
        markings: [
          [
            gold,
            'L 36,35! 41,37! 44,32 + L 34,29! 39,31! 43,26 + L 33,23! 37,25! 40,20 + L 23,46! 29,45! 29,39 + L 18,41! 24,40! 25,35 + L 15,35! 19,35! 20,31 + L 22,55! 26,60! 22,64 + L 16,55! 20,59! 16,64 + L 11,56! 14,59! 11,62',
            1,
          ],
        ],
      },
    ],
    [leaf, 'T 45,57,2.4 58,62,2.6 74,61,2.4 + E 51,60,4,4', { shadow: 1 }],
    [pink, 'T 48,100,2.4 34,104,2 20,101,1.7 15,91,1.4 21,86,1.1 24,91,.9'],
  ],
  face: [
    [77, 41, '.kkkk. kkkwwk kkkwwk kkkkkk kkkkkk kkkkkk kokkok koyyok .kkkk.'],
    [93, 47, 'ppp. pppP .PP.'],
    [84, 55, 'f..... .fffff ...ww. ...ww.'],
  ],
};

const headOn: HeadOn = {
  rear: [
    [
      straw,
      'B 8,13! 16,13! 19.5,21! 16,20! 14,22! 12,20! 10,22! 8,20! 4.5,21! + E 12,5,1.3,3 + E 20,12,1.3,3,40 4,12,1.3,3,-40',
    ],
    [leaf, 'T 8,14,.7 16,14,.7'],
  ],
  body: [
    [pink, 'E 9,21.7,2,1.3', { role: 'nearFoot' }],
    [pink, 'E 15,21.7,2,1.3', { role: 'farFoot' }],
    [autumn, 'E 12,17.5,5.4,4.4'],
    [autumn, pair('E 7.5,7,2.4,2.4'), { role: 'head' }],
    [autumn, 'E 12,11,5.4,4', { role: 'head' }],
  ],
  fore: [
    [cream, 'E 12,18.5,3.4,3', { flatTone: 3, shadow: 0 }],
    [leaf, 'T 8,15.4,.7 16,15.4,.7'],
    [pink, pair('E 7.3,6.6,1,1'), { role: 'head', flatTone: 2, shadow: 0 }],
    [cream, 'E 12,13,4.2,1.8', { role: 'head', flatTone: 4, shadow: 0 }],
  ],
  face: [[8, 10, 'wk....wk kk....kk ...pp...']],
};

/** A plump harvest mouse, snug in a cape made from a sheaf of wheat. */
export const pictures: Pictures = creaturePictures('gerbelot', { front, back, headOn });
