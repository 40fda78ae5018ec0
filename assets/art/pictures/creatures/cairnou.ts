import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { gold, moss, pink, roof, sand, snow, stone } = RAMPS;
export const flint: Ramp = ['#20203c', '#3a4060', '#566482', '#7888a2', '#a0b0c0', '#d0dce0'];
export const chalk: Ramp = ['#2a2840', '#6c6880', '#9c98a4', '#c6c2c0', '#e4e0d4', '#faf6e8'];

const front: View = {
  parts: [
    [stone, 'E 33,88,8,4', { role: 'farFoot', far: true }],
    [
      flint,
      'B 24,78 30,69 48,66 66,68 74,77 70,86 50,89 31,86',
      {
        markings: [
          [snow, 'L 58,67 62,77 60,88', 3],
          [moss, 'E 69,74,6,4,30 65,70,4,2 71,80,2,2'],
          [-1, 'L 32,80 36,82 37,86'],
        ],
      },
    ],
    [stone, 'E 61,89,8.5,3.8', { role: 'nearFoot' }],
    [
      chalk,
      'B 20,55 25,43 42,38 59,41 67,52 64,64 48,70 28,67',
      {
        role: 'head',
        shadow: 3,
        glossy: true,
        markings: [
          [pink, 'E 52,60,4,2.2 26,60,3,2', 3],
          [gold, 'E 60,47,3.4,2.6 63,52,1.6,1.6 55,44,1.4,1.2'],
          [-1, 'L 62,58 59,62 60,65'],
        ],
      },
    ],
    [
      sand,
      'B 33,36 38,29 52,27 64,32 66,39 57,42 42,41',
      {
        role: 'head',
        markings: [
          [-1, 'L 36,36 48,36 62,39'],
          [moss, 'B 30,34 38,26 50,25 51,30! 47,30! 45,34 42,32! 38,36'],
        ],
      },
    ],
    [
      flint,
      'B 38,23 42,17 51,16 57,21 54,27 44,28',
      { role: 'head', glossy: true, markings: [[snow, 'L 40,24 48,22 56,22', 3]] },
    ],
    [roof, 'E 51,13,5,3.6,20', { role: 'head', glossy: true }],
    [moss, 'T 34,33,.9 29,28,.8 28,23,.8 + E 25,29,3,1.4,20', { fine: true, shadow: 0 }],
    [
      snow,
      'E 28,21.5,2,2 28,18,2,2 24.5,21,2,2 31.5,21,2,2 26,24.5,2,2 30,24.5,2,2',
      { fine: true, flatTone: 4, markings: [[gold, 'E 28,21.5,1.7,1.7', 3]] },
    ],
    [chalk, 'E 32,72,5.5,4,-25', { fine: true }],
    [chalk, 'E 44,73,6,4.2,25', { fine: true }],
  ],
  face: [
    [
      43,
      46,
      '.gg..... ...ggg.. ........ .kkkkk.. kwwkkkk. kwwkkkk. kkkkkkk. kkkkkwk. kkkkkkk. kbbbbbk. .kkkkk..',
      'k k',
    ],
    [
      26,
      46,
      '.....gg ..ggg.. ....... ..kkkk. .kwwkkk .kwwkkk .kkkkkk .kkkkwk .kkkkkk .kbbbbk ..kkkk.',
      'k k',
    ],
    [35, 60, 'k...k .kkk.'],
  ],
};

const back: View = {
  parts: [
    [stone, 'E 76,100,9,4.4,-10', { role: 'farFoot', far: true }],
    [chalk, 'E 86,79,6,5,-25'],
    [
      flint,
      'B 27,90 34,79 55,75 75,78 83,88 78,99 56,103 35,100',
      {
        markings: [
          [snow, 'L 66,77 70,89 67,102', 3],
          [moss, 'E 38,86,9,6,-25 46,83,5,3 34,93,3,3 48,90,2,1.6'],
          [-1, 'L 54,93 57,96 56,101'],
        ],
      },
    ],
    [stone, 'E 47,103,10,4.2', { role: 'nearFoot' }],
    [
      chalk,
      'B 34,62 42,49 61,44 79,48 87,60 83,74 64,81 42,77',
      {
        role: 'head',
        shadow: 3,
        glossy: true,
        markings: [
          [pink, 'E 76,69,4,2.3', 3],
          [gold, 'E 46,62,4.4,3.4 52,67,2,1.8 43,69,1.6,1.4 53,59,1.4,1.2'],
          [-1, 'L 62,68! 60,72! 63,75! 61,80'],
          [chalk, 'L 81,70 83,71 85,69', 0],
        ],
      },
    ],
    [chalk, 'E 78,81,6.6,5,-25'],
    [
      sand,
      'B 36,44 40,36 54,31 69,34 74,42 64,48 46,50',
      {
        role: 'head',
        markings: [
          [-1, 'L 38,45 54,42 72,41'],
          [moss, 'B 54,29 68,30 77,40 72,43! 69,39! 65,42 62,37! 57,38'],
        ],
      },
    ],
    [
      flint,
      'B 46,27 50,20 60,18 68,23 65,31 53,33',
      { role: 'head', glossy: true, markings: [[snow, 'L 47,26 57,25 67,27', 3]] },
    ],
    [roof, 'E 54,15,5.6,4,-20', { role: 'head', glossy: true }],
    [moss, 'T 72,38,1 78,32,.9 79,26,.9 + E 82,33,3.4,1.5,-20', { fine: true, shadow: 0 }],
    [
      snow,
      'E 79,24.5,2,2 79,21,2.1,2.1 75.5,24,2.1,2.1 82.5,24,2.1,2.1 77,27.5,2.1,2.1 81,27.5,2.1,2.1',
      { fine: true, flatTone: 4, markings: [[gold, 'E 79,24.5,1.7,1.7', 3]] },
    ],
  ],
  face: [[76, 55, '...ggg .gg... ...... .kkkk. kkkwwk kkkwwk kkkkkk kkkkkk kwkkkk kbbbbk .kkkk.', 'k k']],
};

const headOn: HeadOn = {
  rear: [],
  body: [
    [stone, 'E 8,21.7,2.4,1.3', { role: 'nearFoot' }],
    [stone, 'E 16,21.7,2.4,1.3', { role: 'farFoot' }],
    [flint, 'E 12,18.6,7,3.2', { markings: [[moss, 'E 17,18,2.4,1.6']] }],
    [chalk, 'E 12,13,6.2,4', { role: 'head', markings: [[gold, 'E 16.5,11,1.2,1']] }],
    [sand, 'E 13,8.4,4.4,1.8,8', { role: 'head', markings: [[moss, 'E 10,7.6,2,1.4']] }],
    [flint, 'E 11.6,5.8,2.6,1.5', { role: 'head' }],
    [roof, 'E 12.6,3.4,1.6,1.3', { role: 'head' }],
  ],
  fore: [],
  face: [[8, 12, '.k....k. .k....k. p......p']],
};

/** A shy, wobbly stack of pebbles, spotted with lichen. */
export const pictures: Pictures = creaturePictures('cairnou', { front, back, headOn });
