import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';
import { flint } from './cairnou';
import { russet } from './marcassidre';

const { coal, cream, gold, leaf, moss, pink, red, sand, stone } = RAMPS;
const bristle: Ramp = ['#1e1220', '#382430', '#563840', '#745050', '#987060', '#c09c80'];
const oak: Ramp = ['#42242a', '#84502f', '#b47c44', '#d8a45c', '#f0cc84', '#fceec0'];

const front: View = {
  neck: [38, 58],
  parts: [
    [gold, 'T 80,50,2.4 89,50,2.3 91,56,2 + T 87,49,1 87,43,1 + T 84,42,1.3 91,42,1.3', { glossy: true }],
    [gold, 'B 91,61! 93,67 91,69 89,67', { flatTone: 4, fine: true }],
    [
      bristle,
      'T 64,70,6 66,80,3.8 63,87,3.4',
      { far: true, role: 'nearFoot', markings: [[sand, 'E 63,90,6,4']] },
    ],
    [
      bristle,
      'T 32,68,6 23,79,4.4 18,87,3.8',
      { far: true, role: 'farFoot', markings: [[sand, 'E 17,90,6,4']] },
    ],
    [
      oak,
      'B 36,31! 56,24 78,29! 84,41 85,57 79,72! 59,79 38,75! 32,54',
      {
        markings: [
          [oak, 'L 40,37 60,31 80,36 + L 42,46 63,42 84,45 + L 43,56 64,55 84,55 + L 42,66 62,68 82,64', 1],
          [flint, 'T 46,26,2 54,40,2.2 55,60,2.2 48,78,2 + T 69,25,1.9 76,40,2.1 77,58,2.1 70,77,1.9'],
          [stone, 'E 52,35,.8,.8 55,48,.8,.8 54,62,.8,.8 74,35,.8,.8 77,48,.8,.8 76,62,.8,.8', 5],
          [russet, 'E 65,50,5,4.6', 2],
          [moss, 'E 67,44,2.4,1.2,-30', 3],
          [russet, 'E 63,48,1.2,1.2', 5],
        ],
      },
    ],
    [
      cream,
      'E 57,22,5,3.6 63,21,4.6,4 68,24,3.6,2.6 62,26,2.4,4 + E 66,13,1.8,1.8 59,11,1.3,1.3',
      { flatTone: 4, fine: true, markings: [[cream, 'E 63,29,9,3', 3]] },
    ],
    [
      bristle,
      'T 75,74,6.6 80,80,5 81,88,4.2',
      {
        role: 'farFoot',
        markings: [
          [sand, 'E 81,92,6,4.4'],
          [coal, 'L 80,89 80,92', 0],
        ],
      },
    ],
    [
      bristle,
      'T 46,72,8 48,80,6 45,88,4.8',
      {
        role: 'nearFoot',
        markings: [
          [sand, 'E 44,92,7,4.6'],
          [coal, 'L 43,89 43,92', 0],
        ],
      },
    ],
    [
      leaf,
      'B 20,40! 18,27! 25,31! 26,17! 33,26! 38,15! 40,27! 48,23! 45,34! 52,37! 46,44! 52,51! 46,55! 50,64! 43,65! 43,74! 34,70!',
      { role: 'head' },
    ],
    [bristle, 'B 18,44! 12,38 11,30! 19,33 24,39!', { role: 'head', far: true }],
    [cream, 'T 12,68,2.4 5,63,2.1 3,55,1.5 6,48,.6', { role: 'head' }],
    [bristle, 'B 18,68! 34,64! 36,72 27,78 17,76', { role: 'head', markings: [[red, 'E 22,70,8,3', 1]] }],
    [
      bristle,
      'B 10,57 16,50 19,40 29,35 39,39 44,50 43,62 39,69! 33,67 24,70 12,69',
      {
        role: 'head',
        markings: [
          [sand, 'B 46,54! 38,58! 39,61! 32,62! 34,66! 30,72! 48,72!'],
          [-1, 'L 17,54 21,54 24,57 + L 20,51 24,52'],
        ],
      },
    ],
    [
      bristle,
      'B 35,41! 39,33 47,30! 47,39 42,46!',
      { role: 'head', joint: [38, 44, 4], markings: [[pink, 'B 39,41! 41,36 45,34! 44,40', 1]] },
    ],
    [pink, 'E 14,62,7.4,6.8', { role: 'head', shadow: 1 }],
    [
      cream,
      'T 28,71,2.8 34,67,2.7 36,60,1.8 33,55,.6',
      { role: 'head', glossy: true, shadow: 1, paleMarkings: true, markings: [[cream, 'E 33,63,9,12']] },
    ],
  ],
  face: [
    [27, 44, '........kkk .....kkkkk. ..kkkkwwk.. kkkwkkwwk.. .kwwkkwk... ..kkkkk....', 'kk wk'],
    [17, 45, 'kk... kkkk. kwkkk kwkk. .kk..', 'k w'],
    [10, 60, 'RR...RR RR...RR RR...RR RR...RR', 'R.R'],
  ],
};

const back: View = {
  neck: [78, 58],
  parts: [
    [
      bristle,
      'T 80,72,7 90,85,5 95,95,4.2',
      { far: true, role: 'farFoot', markings: [[sand, 'E 96,98,7,4.4']] },
    ],
    [
      bristle,
      'T 27,84,7 21,93,4.6 22,100,4',
      { far: true, role: 'nearFoot', markings: [[sand, 'E 22,103,7,4']] },
    ],
    [cream, 'T 101,60,2.4 107,54,2 108,46,1.4 105,40,.6', { role: 'head' }],
    [pink, 'E 103,59,5.4,7', { role: 'head' }],
    [
      bristle,
      'B 101,52 96,45 91,35 80,31 68,40 68,62 80,73 93,71 101,66',
      {
        role: 'head',
        markings: [
          [sand, 'B 72,54! 83,56! 82,59! 88,61! 86,66! 90,76! 70,76!'],
          [bristle, 'L 101,65 94,67 88,65', 0],
          [-1, 'L 97,50 94,53'],
        ],
      },
    ],
    [
      cream,
      'T 91,67,2.8 97,64,2.6 100,57,1.8 98,51,.6',
      { role: 'head', shadow: 1, paleMarkings: true, markings: [[cream, 'E 97,60,9,12']] },
    ],
    [
      leaf,
      'B 88,34! 90,21! 82,26! 80,12! 73,22! 66,11! 64,24! 55,21! 58,40! 66,72! 74,76! 75,67! 81,64! 77,56! 82,50! 77,44! 80,38!',
      { role: 'head' },
    ],
    [bristle, 'B 77,42! 73,33 74,24! 82,29 86,38!', { role: 'head', joint: [83, 41, 4] }],
    [
      oak,
      'B 26,40! 44,30 62,30! 72,42 75,60 70,77! 54,89 32,92! 20,68',
      {
        markings: [
          [oak, 'L 36,46 52,37 67,36 + L 42,56 58,48 72,46 + L 44,68 60,62 74,58 + L 42,80 58,76 73,68', 1],
          [flint, 'T 34,34,2.2 46,48,2.4 50,70,2.4 42,92,2.2 + T 55,28,2 65,42,2.2 68,62,2.2 62,85,2'],
          [stone, 'E 42,42,.8,.8 49,58,.8,.8 48,76,.8,.8 63,38,.8,.8 68,54,.8,.8 66,72,.8,.8', 5],
        ],
      },
    ],
    [
      cream,
      'E 41,29,5.4,4 48,27,5,4.4 54,29,4,3 49,33,2.6,4.6 + E 44,18,2,2 51,15,1.4,1.4',
      { flatTone: 4, fine: true, markings: [[cream, 'E 48,36,10,3', 3]] },
    ],
    [bristle, 'T 70,78,7.6 72,89,5.4 75,97,4.6', { role: 'nearFoot', markings: [[sand, 'E 76,101,8,4.6']] }],
    [
      oak,
      'E 28,66,16,26,-6',
      {
        flatTone: 4,
        markings: [
          [oak, 'E 28,66,13,23,-6', 2],
          [oak, 'E 29,68,11.6,21,-6', 3],
          [oak, 'L 20,50 22,83 + L 27,45 31,88 + L 35,50 38,80', 1],
        ],
      },
    ],
    [bristle, 'T 46,87,7.6 42,95,5.4 44,102,4.6', { role: 'farFoot', markings: [[sand, 'E 45,106,8,4.6']] }],
    [gold, 'E 28,66,4.4,5.4', { glossy: true }],
    [
      gold,
      'T 27,66,2.8 13,68,2.8 9,76,2.5 + T 16,66,1.2 16,59,1.2 + T 11,58,1.6 21,57,1.6',
      { glossy: true },
    ],
    [gold, 'B 9,82! 12,89 9,92 6,89', { flatTone: 4, fine: true }],
  ],
  face: [[85, 42, 'kkk........ .kkkkk..... ..kwwkkkk.. ..kwwwkkkkk ...kwwkkwk. ....kkkkk..']],
};

const headOn: HeadOn = {
  rear: [],
  body: [
    [bristle, 'T 7.5,18,1.9 7.5,21.4,1.6', { role: 'nearFoot', markings: [[sand, 'E 7.5,23,3,1.4']] }],
    [bristle, 'T 16.5,18,1.9 16.5,21.4,1.6', { role: 'farFoot', markings: [[sand, 'E 16.5,23,3,1.4']] }],
    [stone, 'E 12,12.6,8.4,7.8', { markings: [[oak, 'E 12,12.8,7,6.4']] }],
  ],
  fore: [
    [leaf, 'B 8,12! 8,7! 10,8! 12,3! 14,8! 16,7! 16,12!', { role: 'head' }],
    [bristle, `E 12,14.6,5,4.6 + ${pair('B 8,13! 5.5,9! 10,11!')}`, { role: 'head' }],
    [cream, pair('T 8,18.5,.8 6,17,.7 6,15,.6'), { role: 'head', flatTone: 4 }],
    [pink, 'E 12,17.4,3,2', { role: 'head', flatTone: 3 }],
  ],
  face: [[9, 12, 'k....k wk..kw ...... ...... ...... .R..R.']],
};

const tailOn: HeadOn = {
  ...headOn,
  rear: [
    [oak, 'E 12,13,6,5.6', { flatTone: 3, markings: [[oak, pair('B 9,6! 10,6! 10,20! 9,20!'), 2]] }],
    [gold, 'T 12,11,1 12,16,1 + T 10,11.5,.6 14,11.5,.6', { flatTone: 4 }],
  ],
};

/** A boar whose body is a hooped barrel of cider, with a tap for a tail. */
export const pictures: Pictures = creaturePictures('sanglitonne', { front, back, headOn, tailOn });
