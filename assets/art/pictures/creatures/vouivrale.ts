import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS } from '../../../../src/renderer/paint/palette';
import { river } from './vouivrette';

const { cream, fire, gold, pink, red, water } = RAMPS;

const front: View = {
  neck: [34, 36],
  parts: [
    [
      water,
      'E 36,87,24,5.6 78,87,13,4.4 + E 9,78,1.5,2.2 14,74,1.2,1.7',
      {
        flatTone: 3,
        fine: true,
        markings: [[water, 'L 15,86 18,89 26,91 + L 50,91 57,88 + L 68,87 72,90 + L 84,90 88,87', 5]],
      },
    ],
    [
      pink,
      'B 38,52! 9,40! 3,52 3,66! 9,61 13,70! 19,63 27,68!',
      { flatTone: 2, fine: true, markings: [[pink, 'L 9,42 13,68 + L 11,42 26,66', 1]] },
    ],
    [
      river,
      'T 36,53,2.4 20,49,1.8 9,40,1.5 + T 9,40,1.5 4,51,1.1 3,65,.6',
      { fine: true, far: true, shadow: 0 },
    ],
    [
      pink,
      'B 44,52! 60,14! 76,5 93,5! 87,13 93,22! 84,25 87,36! 76,36 75,47! 64,44 58,54!',
      {
        flatTone: 3,
        markings: [
          [pink, 'B 46,50! 60,14! 82,8! 78,16 81,22! 74,25 75,32! 67,33 65,41! 58,41', 4],
          [pink, 'L 61,15 78,17 91,22 + L 61,16 76,26 85,35 + L 60,17 69,33 74,46 + L 58,22 58,52', 2],
        ],
      },
    ],
    [river, 'T 43,52,3 53,33,2.2 60,14,2 + T 60,14,2 76,5,1.5 92,5,.6', { shadow: 0 }],
    [pink, 'B 84,60! 76,53 77,44! 82,49! 88,41! 89,50! 94,50! 90,58', { flatTone: 3, fine: true }],
    [pink, 'B 52,66! 52,56! 58,60! 63,53! 66,60! 73,57! 72,66!', { flatTone: 3, fine: true }],
    [
      river,
      'T 36,30,6.6 44,41,7 38,54,8 28,67,8.6 32,81,8.4 46,83,7.6 54,71,6.6 64,64,6 72,72,5.2 76,83,4.6 85,81,3.6 88,70,2.6 86,58,1.6',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [cream, 'B 28,36 40,38 38,48 28,59 24,70 29,82 44,87 54,82 50,94 18,90 16,60'],
          [
            -1,
            'L 34,46 38,48 + L 28,53 32,56 + L 22,61 26,63 + L 20,70 24,70 + L 22,79 26,77 + L 29,87 31,84 + L 39,90 39,87',
          ],
          [
            gold,
            'E 46,43,1.4,1.4 42,53,1.5,1.5 33,66,1.6,1.6 34,76,1.6,1.6 45,79,1.5,1.5 53,69,1.4,1.4 63,62,1.4,1.4 72,70,1.3,1.3',
            4,
          ],
        ],
      },
    ],
    [
      water,
      'E 25,86,3.4,2.4 30,88,3.6,2.4 37,89.5,4,2.2 44,89.5,3.6,2.2 50,87.5,3.4,2.2 74,87,3,2 80,88,3.4,2',
      { flatTone: 5, shadow: 0, seamless: true, fine: true },
    ],
    [gold, 'T 29,16,2 33,8,1.6 40,3,.6 + T 36,18,2.2 44,12,1.8 53,10,.6', { role: 'head', glossy: true }],
    [
      river,
      'B 5,28 10,24 18,22 24,16 34,15 41,21 41,31 33,36 22,34 10,34',
      {
        role: 'head',
        glossy: true,
        paleMarkings: true,
        joint: [38, 33, 5],
        markings: [
          [cream, 'B 3,31 18,31 29,30 36,32 34,40 8,38'],
          [river, 'L 7,30 18,31 27,30 30,28', 0],
        ],
      },
    ],
    [
      pink,
      'B 38,23! 50,16! 49,22! 57,24! 50,28! 54,35! 46,33! 44,39! 37,30!',
      {
        role: 'head',
        flatTone: 3,
        shadow: 1,
        markings: [[pink, 'L 40,25 48,19 + L 41,26 53,24 + L 40,29 50,33', 2]],
      },
    ],
    [gold, 'T 11,31,.7 8,37,.7 12,41,.6 18,39,.6', { fine: true, flatTone: 4, shadow: 0 }],
    [
      fire,
      'B 19,3! 21,10! 27,6! 23,12! 30,14! 23,16! 27,22! 21,18! 19,25! 17,18! 11,22! 15,16! 8,14! 15,12! 11,6! 17,10!',
      { role: 'head', flatTone: 4, shadow: 0 },
    ],
    [
      red,
      'B 19,7.5! 24,14! 19,21! 14,14!',
      {
        role: 'head',
        flatTone: 2,
        shadow: 0,
        markings: [
          [red, 'B 19,7.5! 19,14! 14,14!', 5],
          [red, 'B 19,7.5! 24,14! 19,14!', 3],
        ],
      },
    ],
  ],
  face: [
    [25, 21, '.......kk ...kkkkkk kkkkkkwwk kwokkowwk .wokkoww. .wwyyww..', 'kk yk'],
    [8, 26, 'kk'],
  ],
};

const back: View = {
  neck: [76, 42],
  parts: [
    [
      water,
      'E 70,100,30,6.4 22,100,16,5 + E 102,90,1.7,2.5 97,85,1.3,1.9',
      {
        flatTone: 3,
        markings: [[water, 'L 43,100 47,103 54,105 + L 88,104 96,101 + L 9,100 13,103 + L 30,103 35,101', 5]],
      },
    ],
    [
      pink,
      'B 74,62! 101,48! 108,60 109,76! 102,71 98,80! 92,72 84,76!',
      { flatTone: 2, markings: [[pink, 'L 101,50 98,78 + L 100,50 85,74', 1]] },
    ],
    [river, 'T 74,62,2.6 89,58,2 101,48,1.7 + T 101,48,1.7 107,60,1.2 109,75,.6', { far: true, shadow: 0 }],
    [pink, 'B 15,76! 23,69 22,60! 16,65! 10,57! 8,66! 3,66! 7,74', { flatTone: 3 }],
    [pink, 'B 52,80! 53,69! 46,72! 41,65! 37,73! 29,70! 31,81!', { flatTone: 3 }],
    [
      river,
      'T 76,34,7.4 68,47,8 72,62,9 81,78,9.6 76,94,9.4 60,96,8.6 51,85,7.6 40,78,6.8 31,86,6 26,97,5.2 16,95,4 12,85,3 13,74,1.8',
      {
        glossy: true,
        paleMarkings: true,
        markings: [
          [cream, 'B 84,40 74,44 75,54 83,66 87,80 83,94 74,106 98,100 96,60'],
          [
            gold,
            'E 67,48,1.6,1.6 70,60,1.7,1.7 77,72,1.8,1.8 78,83,1.8,1.8 72,92,1.8,1.8 61,93,1.7,1.7 52,83,1.6,1.6 41,76,1.6,1.6 31,84,1.4,1.4',
            4,
          ],
        ],
      },
    ],
    [
      water,
      'E 56,101,3.6,2.4 62,103,4,2.4 70,103.5,4.4,2.4 78,102.5,4,2.4 85,99.5,3.6,2.6 17,100,3.4,2.2 24,102,4,2.2 30,100,3,2',
      { flatTone: 5, shadow: 0, seamless: true },
    ],
    [
      pink,
      'B 67,62! 44,16! 24,6 3,7! 10,16 3,27! 14,30 11,43! 24,42 26,55! 39,51 47,63! 56,59',
      {
        flatTone: 3,
        markings: [
          [pink, 'B 64,59! 44,16! 16,10! 20,19 17,26! 26,29 25,38! 34,38 37,47! 46,47', 4],
          [pink, 'L 43,17 22,20 5,27 + L 43,18 25,30 13,42 + L 44,19 33,38 27,54 + L 46,24 45,44 47,61', 2],
        ],
      },
    ],
    [river, 'T 68,62,3.6 54,39,2.6 44,16,2.3 + T 44,16,2.3 24,6,1.7 4,7,.6', { shadow: 1 }],
    [
      fire,
      'B 92,2! 94,10! 101,6! 97,13! 105,15! 97,17! 101,24! 94,20! 92,28! 90,20! 83,24! 87,17! 79,15! 87,13! 83,6! 90,10!',
      { role: 'head', flatTone: 4, shadow: 0 },
    ],
    [
      red,
      'B 92,7.5! 98,15! 92,23! 86,15!',
      {
        role: 'head',
        flatTone: 2,
        shadow: 0,
        markings: [
          [red, 'B 92,7.5! 92,15! 86,15!', 5],
          [red, 'B 92,7.5! 98,15! 92,15!', 3],
        ],
      },
    ],
    [gold, 'T 80,19,2.2 75,10,1.8 67,4,.6', { role: 'head', glossy: true }],
    [
      river,
      'B 109,31 104,27 94,25 87,19 76,18 68,25 68,35 78,41 90,39 104,37',
      {
        role: 'head',
        glossy: true,
        paleMarkings: true,
        joint: [71, 38, 6],
        markings: [
          [cream, 'B 111,34 94,35 84,34 78,38 80,44 106,42'],
          [river, 'L 107,33 95,35 86,34 83,32', 0],
        ],
      },
    ],
    [gold, 'T 75,22,2.6 66,15,2 55,13,.6', { role: 'head', glossy: true, shadow: 1 }],
    [
      pink,
      'B 75,27! 61,20! 62,26! 53,29! 61,33! 57,41! 66,38! 68,45! 76,35!',
      {
        role: 'head',
        flatTone: 3,
        shadow: 1,
        markings: [[pink, 'L 72,29 63,23 + L 72,31 57,29 + L 72,33 61,39', 2]],
      },
    ],
    [gold, 'T 102,35,.7 106,41,.7 101,45,.6 95,43,.6', { flatTone: 4, shadow: 0 }],
  ],
  face: [
    [81, 24, 'kkk....... kkkkkkk... kwwwokkkkk kwwwokkowk .wwwokkow. ..wwwyyw..'],
    [105, 29, 'kk'],
  ],
};

const headOn: HeadOn = {
  rear: [
    [
      pink,
      pair('B 10,16! 6,7! 1.3,5! 2.4,9! 1.5,13! 4.5,13! 5,17!'),
      { flatTone: 3, markings: [[river, pair('T 9,15,.7 6,7.5,.7 2,5.5,.6'), 3]] },
    ],
    [river, 'T 12,20,2 18,21,1.6 21,18.6,.9'],
  ],
  body: [
    [river, 'E 12,20.4,5,2.4 + T 12,19,2.6 13,15,2.4 12,11,2.4'],
    [gold, pair('T 10,6,.8 8.4,2.8,.6'), { role: 'head' }],
    [river, 'E 12,8.6,4,3.6', { role: 'head' }],
  ],
  fore: [
    [cream, 'T 12,21,1.2 13,16,1.2', { flatTone: 3, shadow: 0 }],
    [river, 'E 12,11.4,2.4,2', { role: 'head', flatTone: 4 }],
  ],
  face: [[9, 4, '..yy.. .yGGy. ..GG.. k....k yk..ky ...... ...... ..kk..']],
};

/** The winged wyrm of the river legends, whose garnet blazes in the night. */
export const pictures: Pictures = creaturePictures('vouivrale', {
  front,
  back,
  headOn,
  letters: { G: red[3] },
});
