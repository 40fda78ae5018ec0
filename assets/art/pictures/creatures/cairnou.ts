import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { gold, moss, pink, red, roof, sand, snow, stone, water } = RAMPS;
export const flint: Ramp = ['#20203c', '#3a4060', '#566482', '#7888a2', '#a0b0c0', '#d0dce0'];
export const chalk: Ramp = ['#2a2840', '#6c6880', '#9c98a4', '#c6c2c0', '#e4e0d4', '#faf6e8'];
const limestone: Ramp = ['#3a2c44', '#84748a', '#b8aaac', '#e0d6c8', '#f6eedc', '#ffffff'];

const front: View = {
  parts: [
    [stone, 'E 27,82,5,7,-35', { role: 'farFoot', markings: [[-1, 'E 25,81,2.4,4.4,-35']] }],
    [stone, 'B 45,90 49,85 58,85 62,90 58,93 49,93', { role: 'nearFoot' }],
    [
      flint,
      'B 30,76 35,68 50,64 63,66 68,75 61,84 48,86 35,83',
      {
        glossy: true,
        markings: [
          [snow, 'L 53,68 56,76 54,85 + L 56,69 58,75', 3],
          [moss, 'E 65,73,4,5 61,69,3,2'],
          [-1, 'L 34,76 37,79 37,83'],
        ],
      },
    ],
    [flint, 'E 26,70,7.4,3.6,25'],
    [chalk, 'E 17,64,5.6,4.6,40', { glossy: true }],
    [flint, 'E 68,65,7.4,3.6,-45'],
    [chalk, 'E 74,56,4.8,5.8,20', { glossy: true }],
    [
      limestone,
      'B 21,56 24,45 37,38 52,36 62,43 63,55 54,65 40,69 27,66',
      {
        role: 'head',
        glossy: true,
        shadow: 3,
        markings: [
          [pink, 'E 53,56,3.6,2,-12 27,61,2.8,1.8,-12', 3],
          [gold, 'E 57,44,2.8,2.2 60,49,1.4,1.4 52,40,1.3,1.1'],
          [-1, 'L 26,46 29,46! 30,43'],
        ],
      },
    ],
    [
      sand,
      'B 29,35 33,29 45,26 56,28 58,33 48,36 36,38',
      {
        role: 'head',
        markings: [
          [moss, 'B 27,34 33,26 45,24 46,29! 42,29! 40,33 37,31! 33,36'],
          [-1, 'L 44,33 56,31'],
        ],
      },
    ],
    [
      flint,
      'E 51,22,9.6,4.6,12',
      { role: 'head', glossy: true, markings: [[snow, 'L 42,21 51,21 59,25', 3]] },
    ],
    [chalk, 'E 59,16,6.4,3.6,30', { role: 'head' }],
    [roof, 'E 73,12,3.8,3,60', { role: 'head', glossy: true }],
    [moss, 'T 33,30,.9 28,26,.8 25,21,.8 + E 24,28,3,1.4,-10', { fine: true, shadow: 0 }],
    [
      snow,
      'E 24,19.5,2,2 24,16,2,2 20.5,19,2,2 27.5,19,2,2 22,22.5,2,2 26,22.5,2,2',
      { fine: true, flatTone: 4, markings: [[gold, 'E 24,19.5,1.7,1.7', 3]] },
    ],
    [water, 'B 67,35! 70,40 68,42 65.5,40', { flatTone: 4, fine: true }],
  ],
  face: [
    [
      42,
      41,
      '.gg...... ...ggg... ......... ..kkkkk.. .kwkkkkk. kwwkwwkkk kwwkwwkkk kwwkkkkkk kwwwkCCkk kwwwwkkwk .kwwwwwk. ..kkkkk..',
      'k k',
    ],
    [
      27,
      45,
      '.....gg. ..ggg... ........ ..kkkk.. .kwkkkk. kwkwwkkk kwkwwkkk kwkkkkkk kwwkCCkk .kwwkkk. ..kkkk..',
      'k k',
    ],
    [37, 58, '..kkkk. kkRRRRk kRRRRRk kRpppk. .kkkk..'],
    [72, 3, 'ww.... ..ww.. ....w. .....w'],
    [80, 11, 'w. .w .w .w w.'],
  ],
};

const back: View = {
  parts: [
    [stone, 'E 82,93,5.6,8,35', { role: 'farFoot', far: true }],
    [stone, 'B 64,103 60,98 49,97 44,103 49,107 60,107', { role: 'nearFoot' }],
    [flint, 'E 84,81,9,4,-25', { far: true }],
    [chalk, 'E 94,75,5.6,4.8,-40', { glossy: true }],
    [
      flint,
      'B 79,87 73,77 56,73 41,75 35,86 43,96 58,99 73,95',
      {
        glossy: true,
        markings: [
          [moss, 'E 43,86,8,6,25 51,84,5,3 54,92,2,1.6'],
          [snow, 'L 68,78 71,87 68,97', 3],
          [-1, 'L 60,90 63,93 62,97'],
        ],
      },
    ],
    [
      limestone,
      'B 89,64 85,51 70,43 53,41 41,49 40,63 51,75 67,79 82,75',
      {
        role: 'head',
        glossy: true,
        shadow: 3,
        markings: [
          [pink, 'E 76,68,4,2.2,12', 3],
          [gold, 'E 50,57,4.2,3.2 56,62,2,1.8 48,64,1.5,1.3'],
          [-1, 'L 63,66! 61,70! 64,73! 62,78'],
          [red, 'E 85,70,2,2.4', 1],
        ],
      },
    ],
    [flint, 'E 36,76,8.6,4.2,45'],
    [chalk, 'E 29,66,5.4,6.6,-20', { glossy: true }],
    [
      sand,
      'B 80,40 75,33 61,29 49,31 46,37 58,42 72,44',
      {
        role: 'head',
        markings: [
          [moss, 'B 82,39 76,30 62,27 60,33! 65,33! 67,38 71,36! 76,42'],
          [-1, 'L 62,38 49,35'],
        ],
      },
    ],
    [
      flint,
      'E 54,25,11,5.2,-12',
      { role: 'head', glossy: true, markings: [[snow, 'L 64,24 54,24 44,28', 3]] },
    ],
    [chalk, 'E 45,18,7.4,4,-30', { role: 'head' }],
    [roof, 'E 29,14,4.4,3.4,-60', { role: 'head', glossy: true }],
    [moss, 'T 76,35,1 82,30,.9 85,25,.9 + E 86,33,3.4,1.5,10', { fine: true, shadow: 0 }],
    [
      snow,
      'E 86,22.5,2,2 86,19,2.1,2.1 82.5,22,2.1,2.1 89.5,22,2.1,2.1 84,25.5,2.1,2.1 88,25.5,2.1,2.1',
      { fine: true, flatTone: 4, markings: [[gold, 'E 86,22.5,1.7,1.7', 3]] },
    ],
  ],
  face: [
    [
      76,
      51,
      '.....gg. ..ggg... ........ ..kkkk.. .kkkkwk. kkwwkkwk kkwwkkwk kkkkkkwk kkCCkwwk kwkkwwwk .kwwwwk. ..kkkk..',
    ],
    [24, 5, '....ww ..ww.. .w.... w.....'],
  ],
};

const headOn: HeadOn = {
  rear: [],
  body: [
    [stone, 'E 9,21.8,2.2,1.2', { role: 'nearFoot' }],
    [stone, 'E 15,21.8,2.2,1.2', { role: 'farFoot' }],
    [flint, 'E 12,18.4,5.4,2.8'],
    [chalk, 'E 5,17,1.7,1.6', { role: 'farFoot' }],
    [chalk, 'E 19.4,16,1.7,1.6', { role: 'nearFoot' }],
    [limestone, 'E 12,13,5.8,4', { role: 'head', markings: [[gold, 'E 16.5,11,1.2,1']] }],
    [sand, 'E 11,8.4,4.2,1.6,-8', { role: 'head', markings: [[moss, 'E 8,8,2,1.4']] }],
    [flint, 'E 13,5.8,2.8,1.4,10', { role: 'head' }],
    [roof, 'E 15,3.4,1.8,1.2,20', { role: 'head' }],
  ],
  fore: [],
  face: [[8, 12, '.k....k. .k....k. p..RR..p']],
};

/** A wobbly stack of pebbles, spotted with lichen and about to lose its top stone. */
export const pictures: Pictures = creaturePictures('cairnou', { front, back, headOn });
