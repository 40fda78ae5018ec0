import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, Marking, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { autumn, cream, pink, red, volt } = RAMPS;
const ochre: Ramp = ['#4a2024', '#a86428', '#dc9c38', '#f8c450', '#ffe088', '#fff4c0'];
const rust: Ramp = ['#3c1428', '#782430', '#a83834', '#d05034', '#e8743c', '#f4a060'];
const umber: Ramp = ['#28102c', '#48183c', '#682848', '#8c3850', '#b05860', '#d08878'];
const dust: Ramp = ['#7c4c54', '#c89488', '#e8bca4', '#fce0c4', '#fff4e0', '#ffffff'];

/** Beds of rock from `top` down. They lie level across every limb, as they do across a cliff. */
function strata(top: number): Marking[] {
  const below = (depth: number): string => {
    const y = top + depth;
    return `B 0,${y}! 20,${y - 1} 38,${y + 1} 56,${y - 1} 74,${y + 1} 92,${y - 1} 112,${y}! 112,112! 0,112!`;
  };
  return [
    [autumn, below(0)],
    [cream, below(5)],
    [rust, below(7)],
    [ochre, below(14)],
    [rust, below(16)],
    [umber, below(22)],
  ];
}

const front: View = {
  neck: [32, 42],
  parts: [
    [
      dust,
      'E 58,88,7,4 68,85,7,6 80,86,8,6 88,81,5,5 89,88,5,4 + E 46,90,2.6,2',
      { fine: true, markings: [[-1, 'L 65,85 68,82 71,85 69,87 + L 86,81 89,79 90,82']] },
    ],
    [
      ochre,
      'T 74,54,3 85,50,2.6 89,39,2.6 83,28,2.8 82,19,3.2 88,14,2.6',
      {
        markings: [
          [
            rust,
            'T 80,47,1.3 84,56,1.3 + T 84,43,1.3 93,46,1.3 + T 83,37,1.3 92,33,1.3 + T 78,28,1.3 89,25,1.3',
          ],
          [umber, 'E 86,15,8,6'],
        ],
      },
    ],
    [
      ochre,
      'T 66,59,6.4 58,69,4 66,76,2.6 62,84,2.4 + E 60,85,4.6,2.6',
      { role: 'farFoot', far: true, markings: strata(46) },
    ],
    [ochre, 'T 32,48,5 19,53,3.4 10,49,3 + E 8,48,4.4,4', { far: true, markings: strata(46) }],
    [cream, 'T 5,45,1 2.4,46,.6 + T 4.6,49,1 2.4,52,.6', { fine: true, flatTone: 4, shadow: 0 }],
    [
      rust,
      'B 47,42! 49,35! 56,36! 56,40! 63,40! 63,44! 70,45! 71,52!',
      {
        flatTone: 3,
        markings: [[autumn, 'T 49,36,.8 56,37,.8 + T 57,41,.8 63,41,.8 + T 64,45,.8 70,46,.8', 4]],
      },
    ],
    [
      ochre,
      'B 28,38 42,37 56,44 70,48 78,55 74,65 63,61 53,59 40,62 29,54',
      { markings: [...strata(46), [umber, 'E 47,43,1.6,1.1 52,48,1.8,1.1 58,49,1.6,1', 2]] },
    ],
    [
      ochre,
      'E 71,59,8,10,20 + T 70,63,5.6 69,71,4 80,76,2.6 80,85,2.5 + E 78,87,5,2.8',
      { role: 'nearFoot', joint: [70, 50, 8], blend: true, markings: strata(46) },
    ],
    [
      ochre,
      'T 41,49,6.4 37,62,4 25,68,3.2 + E 21,69,5.4,4.4,-20',
      { role: 'nearFoot', joint: [42, 46, 8], blend: true, markings: strata(46) },
    ],
    [
      cream,
      'T 17,68,1 13,70,.6 + T 17.6,71,1 15,75,.6 + T 21,73,1 20,77,.6',
      { fine: true, flatTone: 4, shadow: 0 },
    ],
    [
      dust,
      'B 42,34! 48,24 57,21 64,14 63,7! 70,12 69,21 61,28 52,31 + B 44,36! 54,30 64,31 72,27 78,29! 72,35 63,36 53,35',
      { flatTone: 3, fine: true, markings: [[dust, 'L 47,31 53,26 62,23 67,16 + L 56,33 66,33 73,30', 1]] },
    ],
    [dust, 'E 58,6,1.7,1.7 53,11,1.2,1.2 74,21,1.3,1.3', { flatTone: 3, fine: true }],
    [dust, 'B 22,40 34,38 43,29 47,35 42,44 33,50 29,55! 24,48', { markings: [[-1, 'L 28,47 36,44 43,37']] }],
    [ochre, 'E 16,16,4.6,5.6,-20', { role: 'head', markings: [[umber, 'E 16,17,2.6,3.6,-20', 2]] }],
    [
      ochre,
      'E 38,16,5.4,6.4,25',
      {
        role: 'head',
        markings: [
          [umber, 'E 38,17,3.2,4.2,25', 2],
          [cream, 'E 36.5,19,1.8,2.2', 4],
        ],
      },
    ],
    [
      cream,
      'B 14,35 30,34 29,42 23,46 17,44',
      {
        role: 'head',
        markings: [
          [red, 'B 15,35 29,34 27,41 22,43.6 18,42', 0],
          [pink, 'E 22,42,3,1.6', 2],
        ],
      },
    ],
    [
      ochre,
      'B 10,28 14,20 25,16 36,19 41,27 45,31! 41,32 42,38! 34,39 29,36! 23,37 18,36! 13,37 9,33',
      {
        role: 'head',
        paleMarkings: true,
        shadow: 1,
        markings: [
          [cream, 'B 6,31 15,29 22,29 27,32 36,33 46,34 36,44 8,42', 4],
          [umber, 'T 20,24,.6 21,18,.9 + T 23,23,.6 26,17,.9 + E 30,19,1.2,1 34,21,1.1,1 17,21,.9,.9', 2],
          [umber, 'B 33,28! 43,28! 43,30! + B 31,31! 41,33! 39,35! + T 24,28,.7 25,32,.6', 1],
        ],
      },
    ],
  ],
  face: [
    [23, 22, '........kkk ....kkkkkk. .kkkGkkwGk. kkwcGkkcck. k.wcckkck.. ...kkkkk...', 'kk ck'],
    [11, 23, 'kk..... .kkkk.. .kckwkk .kckkck ..kkkk.', 'k c'],
    [14, 30, 'kkkkk .kkk. ..k.. ..k..', 'k'],
    [15, 37, 'ww.......ww ww.......ww .w.......w.'],
  ],
};

const back: View = {
  neck: [80, 46],
  parts: [
    [
      dust,
      'E 56,102,8,4 45,99,8,7 31,100,9,6 20,94,6,6 17,102,6,4 + E 69,104,3,2',
      { fine: true, markings: [[-1, 'L 48,99 45,96 42,99 44,101 + L 22,94 19,92 18,95']] },
    ],
    [ochre, 'T 32,70,7 31,83,4.4 20,87,3 19,96,2.8', { role: 'farFoot', far: true, markings: strata(55) }],
    [ochre, 'T 80,52,5.6 94,57,3.8 102,53,3.2 + E 104,52,4.6,4.4', { far: true, markings: strata(55) }],
    [cream, 'T 107,49,1 110,50,.6 + T 107.4,53,1 110,56,.6', { fine: true, flatTone: 4, shadow: 0 }],
    [ochre, 'B 85,42 68,41 52,50 35,55 25,64 30,77 46,75 58,69 73,70 85,60', { markings: strata(55) }],
    [
      rust,
      'B 64,48! 62,40! 54,41! 54,46! 46,46! 46,51! 38,52! 37,59! 51,55',
      {
        flatTone: 3,
        shadow: 1,
        markings: [[autumn, 'T 62,41,.9 54,42,.9 + T 53,47,.9 46,47,.9 + T 45,52,.9 38,53,.9', 4]],
      },
    ],
    [
      ochre,
      'T 72,55,7.4 77,70,4.6 90,75,3.6 + E 94,76,6,5,20',
      { joint: [71, 51, 9], blend: true, markings: strata(55) },
    ],
    [
      cream,
      'T 99,75,1.1 103,77,.6 + T 98,78.6,1.1 101,83,.6 + T 94,80.6,1.1 95,85,.6',
      { fine: true, flatTone: 4, shadow: 0 },
    ],
    [
      ochre,
      'E 42,70,10,12,-20 + T 44,75,7 49,85,4.8 37,91,3.2 38,101,3 + E 41,103,6,3.2',
      { role: 'nearFoot', joint: [40, 59, 10], blend: true, markings: strata(55) },
    ],
    [
      ochre,
      'T 30,63,3.6 17,58,3.2 12,46,3 19,34,3.2 20,23,3.6 13,17,3',
      {
        joint: [31, 63, 5],
        markings: [
          [
            rust,
            'T 23,55,1.5 18,65,1.5 + T 18,50,1.5 8,54,1.5 + T 19,44,1.5 9,39,1.5 + T 25,34,1.5 12,30,1.5',
          ],
          [umber, 'E 15,18,10,7'],
        ],
      },
    ],
    [ochre, 'E 91,17,4.6,6,20', { role: 'head', far: true }],
    [
      cream,
      'B 101,38 85,37 86,45 93,49 99,47',
      { role: 'head', markings: [[red, 'B 101,38 87,37 89,44 94,46 99,45', 0]] },
    ],
    [
      ochre,
      'B 104,31 97,26 93,20 82,17 71,22 67,30 63,35! 68,36 67,42! 77,44 87,40! 96,41 104,38',
      {
        role: 'head',
        paleMarkings: true,
        shadow: 1,
        markings: [
          [cream, 'B 108,33 96,33 88,35 78,37 78,48 106,46', 4],
          [umber, 'T 91,22,.7 84,18,1 + T 86,23,.7 79,21,1 + E 77,27,1.4,1.1 71,28,1.3,1.1 82,27,1,1', 2],
          [umber, 'B 86,31! 72,31! 72,34! + B 86,35! 76,37! 78,39!', 1],
        ],
      },
    ],
    [umber, 'E 73,17,6,7,-20', { role: 'head', markings: [[cream, 'E 72.5,16.5,2.2,2.8,-20', 4]] }],
    [
      dust,
      'B 68,39! 61,29 52,26 44,18 45,10! 37,16 39,26 48,33 58,36 + B 66,42! 56,36 45,38 36,34 29,36! 36,42 46,43 57,41',
      { flatTone: 3, fine: true, markings: [[dust, 'L 63,36 56,31 46,28 41,20 + L 53,39 43,40 35,37', 1]] },
    ],
    [dust, 'E 50,8,1.9,1.9 56,14,1.4,1.4 32,27,1.5,1.5', { flatTone: 3, fine: true }],
    [dust, 'B 88,47 77,44 67,37 63,43 69,51 80,54 88,52', { markings: [[-1, 'L 84,50 75,49 67,44']] }],
  ],
  face: [
    [86, 25, 'kkk........ .kkkkkkk... .kwGGwkkkk. .kwccckkckk ..kwcckkck. ...kkkkkk..', 'kk kc'],
    [101, 31, 'kkkk .kkk ..k.', 'k'],
    [98, 41, 'ww ww w.'],
  ],
};

const headOn: HeadOn = {
  rear: [[ochre, 'T 12,17,1.1 18,16,1 20,11,1 20,6.6,1.2', { markings: [[umber, 'E 20,6.6,2,2.4']] }]],
  body: [
    [rust, 'T 9.5,18,1.4 9,21.6,1.5', { role: 'nearFoot', markings: [[umber, 'E 9,22.6,3,2']] }],
    [rust, 'T 14.5,18,1.4 15,21.6,1.5', { role: 'farFoot', markings: [[umber, 'E 15,22.6,3,2']] }],
    [autumn, 'E 12,16.4,4.2,3.2', { markings: [[rust, 'T 7,18.5,1.2 17,18.5,1.2']] }],
    [dust, 'E 12,14,4.6,1.6 + T 8,13.4,1.2 4,12.6,1.1 3,9.6,.6', { flatTone: 3 }],
    [
      ochre,
      pair('E 8,6,1.9,2.1') + ' + E 12,9.8,4.8,3.6',
      {
        role: 'head',
        markings: [
          [rust, 'E 12,6.6,2,1.6'],
          [umber, pair('E 8,6,1,1.2')],
        ],
      },
    ],
  ],
  fore: [[cream, 'E 12,12.2,2.6,1.4', { role: 'head', flatTone: 4 }]],
  face: [[8, 8, 'kk....kk .ck..kc. ........ ...kk...']],
};

/** A lean ocelot, banded like the ochre cliffs, that pounces in a scarf of dust. */
export const pictures: Pictures = creaturePictures('ocrelot', {
  front,
  back,
  headOn,
  letters: { G: volt[2] },
});
