import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { mint } from './tricotine';

const { coal, cream, gold, pink, snow } = RAMPS;
const grizzle: Ramp = ['#1c1828', '#38344c', '#58546c', '#7c788c', '#a4a0ac', '#d0ccd0'];
const flannel: Ramp = ['#2c1444', '#542478', '#7c389c', '#a454bc', '#c880d8', '#f0c8f4'];

const front: View = {
  neck: [48, 44],
  parts: [
    [grizzle, 'B 66,70 76,70 86,64! 84,70! 89,71! 83,76! 85,79! 74,81 66,79'],
    [
      flannel,
      'T 56,72,7 64,81,5.4 68,85,4.6',
      { far: true, role: 'farFoot', markings: [[pink, 'T 57,73,.9 67,86,.9 + T 62,72,.9 71,83,.9']] },
    ],
    [mint, 'B 74,84! 74,90 66,92 58,91 61,87 68,87', { far: true, role: 'farFoot' }],
    [
      flannel,
      'T 44,47,4.6 30,46,4 20,44,4',
      { far: true, markings: [[pink, 'T 42,45,.8 18,42,.8 + T 42,49,.8 18,46,.8']] },
    ],
    [
      coal,
      'B 18,41 11,41 7,46 8,50! 11,47! 12,51! 14,47 18,47',
      { glossy: true, markings: [[cream, 'E 8,50,2,2 12,51,1.6,2', 4]] },
    ],
    [
      flannel,
      'T 47,72,7.4 37,78,5.8 30,82,5',
      {
        role: 'nearFoot',
        paleMarkings: true,
        markings: [[pink, 'T 46,70,.9 27,80,.9 + T 48,76,.9 30,85,.9']],
      },
    ],
    [
      mint,
      'B 29,90! 22,88 16,79 19,75 24,79 28,83',
      { role: 'nearFoot', markings: [[cream, 'T 29,91,1.2 21,88,1.2 15,79,1.2']] },
    ],
    [snow, 'E 22,75,2.6,2.6', { fine: true, shadow: 0 }],
    [
      flannel,
      'B 41,42 60,40 68,52 71,66 69,75! 52,77 39,74! 35,62 37,50',
      {
        paleMarkings: true,
        markings: [
          [
            pink,
            'T 42,44,1 39,60,1.1 42,75,1 + T 51,44,1 51,60,1.2 53,78,1.1 + T 57,42,1 59,60,1.2 60,77,1.1 + T 63,44,1 66,60,1.1 66,76,1.1',
          ],
          [flannel, 'L 46,46 44,60 47,76', 1],
          [gold, 'E 46,65,1.3,1.3 47,71,1.3,1.3', 4],
        ],
      },
    ],
    [
      coal,
      'B 29,53 21,53 16,58 17,63! 20,60! 22,64! 24,60 29,60',
      { glossy: true, markings: [[cream, 'E 17,63,2,2 22,64,1.8,2', 4]] },
    ],
    [
      flannel,
      'T 58,51,5.6 44,56,5 32,56,4.6',
      {
        joint: [60, 50, 6],
        paleMarkings: true,
        markings: [
          [pink, 'T 56,49,.9 44,54,.9 32,54,.9 + T 58,54,.9 44,59,.9 32,58,.9'],
          [cream, 'E 28,56,3,7'],
        ],
      },
    ],
    [coal, 'E 42,14,4.4,5', { role: 'head', markings: [[snow, 'E 41,10,5,2.4', 3]] }],
    [
      snow,
      'B 20,25 32,20 42,14 55,15 64,24 66,33 70,37! 64,38! 65,43! 56,44 44,44 32,37 22,32',
      {
        role: 'head',
        markings: [
          [snow, 'E 40,27,22,12', 4],
          [grizzle, 'B 66,26! 60,37 46,42 36,40! 40,50! 74,48!'],
          [
            coal,
            'B 23,28! 36,25 48,20 60,17! 66,28! 56,34 44,34 34,31 + B 23,24! 33,21 40,18 48,13! 36,12! 24,20!',
            2,
          ],
          [pink, 'E 50,37,3.2,1.6', 3],
        ],
      },
    ],
    [
      coal,
      'E 61,18,5.4,5.6',
      { role: 'head', markings: [[snow, 'B 54,16! 59,15 64,17 64,24! 70,20! 66,10! 56,10!', 4]] },
    ],
    [coal, 'E 20,27,4,3.4,-20', { role: 'head', glossy: true, shadow: 1 }],
    [
      snow,
      'E 73,24,1.6,1.6 77,19,2.2,2.2 + E 79,9,6,5 86,10,6,5.4 83,6,5,3.6 82,13,5,3',
      {
        flatTone: 4,
        fine: true,
        markings: [
          [gold, 'E 82,9.5,4.2,4.2', 2],
          [snow, 'E 84.5,8,3.4,3.4', 4],
        ],
      },
    ],
  ],
  face: [
    [43, 26, 'w........w ww......ww .wwwwwwww. ..w.ww.w..', 'ww'],
    [33, 35, 'kkk.... .kRkkk. .kRpk.. ..kk...'],
  ],
};

const back: View = {
  neck: [62, 50],
  parts: [
    [
      flannel,
      'T 66,52,5 82,52,4.4 92,49,4.2',
      { far: true, markings: [[pink, 'T 68,50,.9 94,47,.9 + T 68,55,.9 94,51,.9']] },
    ],
    [
      coal,
      'B 95,46 103,45 108,50 107,55! 104,52! 102,56! 100,52 95,53',
      { glossy: true, markings: [[cream, 'E 107,55,2,2 102,56,1.8,2', 4]] },
    ],
    [
      flannel,
      'T 62,82,8.4 73,89,6.4 81,93,5.4',
      { far: true, role: 'farFoot', markings: [[pink, 'T 64,80,1 84,91,1 + T 62,87,1 81,96,1']] },
    ],
    [mint, 'B 82,102! 91,99 97,89 94,85 88,90 83,94', { role: 'farFoot' }],
    [snow, 'E 90,85,2.8,2.8', { fine: true, shadow: 0 }],
    [mint, 'B 39,100! 41,106 52,107 60,105 56,100 48,100', { role: 'nearFoot' }],
    [
      flannel,
      'T 50,82,9 46,91,7 45,96,6',
      {
        role: 'nearFoot',
        paleMarkings: true,
        markings: [[pink, 'T 45,84,1.1 42,102,1.1 + T 53,84,1.1 48,102,1.1']],
      },
    ],
    [
      flannel,
      'B 46,46 68,48 74,60 76,74 72,86! 54,89 34,85! 33,72 37,57',
      {
        paleMarkings: true,
        markings: [
          [
            pink,
            'T 44,48,1.1 38,68,1.2 39,87,1.2 + T 51,48,1.1 47,68,1.4 47,89,1.3 + T 58,48,1.1 56,68,1.4 56,90,1.3 + T 64,48,1.1 66,68,1.3 64,89,1.3 + T 72,58,1 73,74,1.1 70,87,1.1',
          ],
        ],
      },
    ],
    [
      grizzle,
      'B 46,84! 38,78 28,77 18,71! 20,78! 14,79! 21,85! 18,89! 32,92 42,90',
      { markings: [[snow, 'B 12,68! 24,74! 23,79! 28,82! 24,85! 27,92! 12,92!']] },
    ],
    [
      coal,
      'B 88,61 97,60 102,65 101,71! 98,68! 96,72! 93,68 88,69',
      { glossy: true, markings: [[cream, 'E 101,71,2,2 96,72,1.8,2', 4]] },
    ],
    [
      flannel,
      'T 64,58,6.4 76,64,5.6 86,64,5',
      {
        joint: [62, 57, 7],
        paleMarkings: true,
        markings: [
          [pink, 'T 66,56,1 76,61,1 86,62,1 + T 64,62,1 75,67,1 86,67,1'],
          [cream, 'E 90,64,3,8'],
        ],
      },
    ],
    [coal, 'E 68,16,5,5.4', { role: 'head', markings: [[snow, 'E 69,11,6,2.6', 3]] }],
    [
      snow,
      'B 95,25 81,22 69,17 54,19 44,29 42,39 37,43! 43,45! 42,51! 53,51 57,54! 68,51 81,42 93,33',
      {
        role: 'head',
        markings: [
          [snow, 'E 70,30,24,13', 4],
          [coal, 'B 92,29! 78,27 64,24 50,22! 44,36! 56,40 70,38 82,33', 2],
          [grizzle, 'B 46,22! 51,34! 48,37! 55,41! 53,44! 62,47 74,47! 70,58! 34,56! 34,30!'],
          [pink, 'E 69,42,3.4,1.7', 3],
          [coal, 'L 86,36 81,39 78,38', 0],
        ],
      },
    ],
    [
      coal,
      'E 51,23,6,6.4',
      {
        role: 'head',
        glossy: true,
        markings: [[snow, 'B 58,20! 52,19 48,23 48,30! 42,26! 44,14! 56,14!', 4]],
      },
    ],
    [coal, 'E 95,27,4.4,3.8,20', { role: 'head', glossy: true, shadow: 1 }],
    [
      snow,
      'E 37,29,1.8,1.8 31,24,2.6,2.6 + E 17,13,7,6 26,12,7,6 21,8,6,4.4 22,17,6,3.4',
      {
        flatTone: 4,
        fine: true,
        markings: [
          [gold, 'E 21,12.5,5,5', 2],
          [snow, 'E 24,11,4,4', 4],
        ],
      },
    ],
  ],
  face: [[66, 30, 'w..........w ww........ww .wwwwwwwwww. ..w..ww..w..']],
};

const headOn: HeadOn = {
  rear: [[grizzle, 'E 12,19.6,1.8,2.2']],
  body: [
    [mint, 'E 9,21.7,2.2,1.3', { role: 'nearFoot' }],
    [mint, 'E 15,21.7,2.2,1.3', { role: 'farFoot' }],
    [
      flannel,
      'E 12,16.4,5.6,4.6',
      { markings: [[pink, pair('B 10,11! 11,11! 11,22! 10,22! + B 7,11! 8,11! 8,22! 7,22!')]] },
    ],
    [coal, pair('E 7.4,5,1.8,1.8'), { role: 'head', markings: [[snow, pair('E 7,3.4,2,1'), 4]] }],
    [grizzle, 'E 12,9,5.6,4.2', { role: 'head' }],
  ],
  fore: [
    [
      snow,
      'B 6.6,9 9,5.4 15,5.4 17.4,9 12,14',
      { role: 'head', flatTone: 4, markings: [[coal, pair('B 7.4,4! 10.6,4! 11,12! 8,10!'), 2]] },
    ],
    [coal, pair('E 6,15,2,1.7'), { glossy: true }],
  ],
  face: [
    [
      7,
      8,
      '.ss....ss. .......... .......... .......... ....kk.... .......... .......... .......... w........w',
    ],
  ],
};

const sideOn: View = {
  parts: [
    [grizzle, 'T 16,18,1.6 20.5,17,1.2'],
    [mint, 'E 9.4,21.7,2.6,1.3', { role: 'nearFoot' }],
    [mint, 'E 14.6,21.7,2.6,1.3', { role: 'farFoot' }],
    [coal, 'E 4,15,1.8,1.5', { glossy: true }],
    [
      flannel,
      'E 13,16.4,4.6,4.6 + T 12,14.6,1.5 6.4,14.6,1.3',
      { markings: [[pink, 'B 11,11! 12,11! 12,22! 11,22! + B 14,11! 15,11! 15,22! 14,22!']] },
    ],
    [coal, 'E 15,4.4,1.8,1.8', { role: 'head', markings: [[snow, 'E 15,2.8,2,1', 4]] }],
    [
      snow,
      'B 4,8 9,5 14,4.6 17.4,8.4 14,12 8,11',
      { role: 'head', flatTone: 4, markings: [[coal, 'B 5,8! 11,6! 18,5.6! 18,9.4! 10,9.6!', 2]] },
    ],
  ],
  face: [[3, 7, 'kk......... kk.......ss']],
};

/** A badger who walks in its sleep, in striped pyjamas and slippers. */
export const pictures: Pictures = creaturePictures('blaireveur', { front, back, headOn, sideOn });
