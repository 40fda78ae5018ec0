import type { Pictures } from '../../../../src/renderer/paint/Canvas';
import { creaturePictures } from '../../../../src/renderer/paint/creature/creaturePictures';
import { pair } from '../../../../src/renderer/paint/creature/headOn';
import type { HeadOn, Marking, View } from '../../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../../src/renderer/paint/palette';

const { blue, gold, red, volt, water } = RAMPS;
const paper: Ramp = ['#34305c', '#8484b4', '#b4b8dc', '#dce0f0', '#faf8f0', '#ffffff'];
const wisp: Ramp = ['#281850', '#5c40a8', '#8868d8', '#b098f4', '#d8c8ff', '#ffffff'];

/** The red and blue dashes of airmail, along a straight edge. */
function border(fromX: number, fromY: number, toX: number, toY: number): Marking[] {
  const dashes = Math.round(Math.hypot(toX - fromX, toY - fromY) / 7);
  const at = (dash: number): string =>
    `${fromX + ((toX - fromX) * dash) / dashes},${fromY + ((toY - fromY) * dash) / dashes}`;
  return Array.from({ length: dashes }, (_, dash) => [
    dash % 2 ? water : red,
    `T ${at(dash + 0.3)},1.6 ${at(dash + 0.7)},1.6`,
    dash % 2 ? 1 : 3,
  ]);
}

const front: View = {
  neck: [38, 44],
  parts: [
    [
      wisp,
      'B 40,72! 58,64! 66,72! 77,70! 84,78! 92,76! 88,82! 90,85! 83,92! 74,84! 61,90! 51,83!',
      {
        flatTone: 4,
        markings: [
          [wisp, 'B 66,71! 77,69! 74,85! 61,91! + B 84,77! 94,74! 92,86! 83,93!', 3],
          [
            wisp,
            'L 55,75 57,73 59,75 62,73 + L 55,80 57,78 59,80 62,78 + L 67,76 70,76 74,74 + L 66,81 69,81 73,79 + L 78,76 81,80 + L 77,81 81,85',
            1,
          ],
        ],
      },
    ],
    [
      paper,
      'B 30,52! 20,30! 3,17! 4,34! 8,36! 6,46! 12,47! 12,56! 26,62!',
      {
        flatTone: 3,
        markings: [
          [paper, 'B 30,54! 8,36! 5,47! + B 30,56! 12,47! 11,57! 26,63!', 2],
          ...border(20, 32, 4, 19.6),
        ],
      },
    ],
    [
      paper,
      'B 50,52! 60,22! 92,5! 90,22! 84,24! 88,35! 80,36! 81,47! 73,46! 71,57! 56,62!',
      {
        flatTone: 4,
        markings: [
          [paper, 'B 54,50! 84,24! 91,21! 62,32! + B 54,52! 80,36! 89,35! 66,39!', 3],
          [paper, 'B 52,54! 73,46! 82,47! 72,58! 56,63!', 3],
          [paper, 'B 52,56! 73,46! 72,58! 56,63!', 2],
          [paper, 'L 56,47 84,24 + L 56,50 80,36', 1],
          ...border(62, 22.6, 90, 7.6),
          ...border(59.6, 27, 53, 47),
        ],
      },
    ],
    [
      paper,
      'B 28,42! 48,40! 59,50! 60,66! 44,78! 26,72! 19,56!',
      {
        flatTone: 4,
        markings: [
          [paper, 'B 48,40! 60,50! 61,66! 44,79! 49,60!', 3],
          [paper, 'B 49,66! 61,62! 61,67! 44,79! 25,73! 24,69! 42,73!', 2],
          [volt, 'B 24,42! 38,42! 36,52! 22,48!', 2],
          [wisp, 'B 38,42! 50,38! 55,46! 36,52!', 2],
        ],
      },
    ],
    [
      red,
      'B 27,54! 41,55! 40,70! 26,68!',
      {
        flatTone: 3,
        shadow: 0,
        seamless: true,
        markings: [
          [gold, 'E 33.6,60,2.8,2.8 + B 29,67! 33,62! 38,68!', 4],
          [
            paper,
            'E 29,54,1,1 33,54.4,1,1 37,54.6,1,1 41,58,1,1 40.6,62,1,1 40.4,66,1,1 37,70,1,1 33,69,1,1 29,68.6,1,1 26,65,1,1 26.4,61,1,1 26.6,57,1,1',
            4,
          ],
        ],
      },
    ],
    [
      paper,
      'B 22,24! 46,22! 51,31! 47,41! 37,46! 26,43! 20,34!',
      {
        role: 'head',
        flatTone: 3,
        markings: [
          [paper, 'B 46,22! 52,31! 48,42! 37,47! 45,35!', 2],
          [wisp, 'E 39,32,5.4,6 25,32,3.8,5.4', 0],
        ],
      },
    ],
    [
      gold,
      'B 30,34! 17,42! 33,41!',
      { role: 'head', flatTone: 3, shadow: 1, markings: [[gold, 'B 17,42! 32,38! 34,42!', 2]] },
    ],
    [
      paper,
      'B 22,21! 32,5! 47,18!',
      { role: 'head', flatTone: 4, markings: [[paper, 'B 32,4! 48,18! 36,21!', 3]] },
    ],
    [
      paper,
      'B 14,19! 35,18! 54,13! 50,23! 20,26!',
      { role: 'head', flatTone: 4, shadow: 0, markings: border(19, 23.4, 51, 19.6) },
    ],
    [
      wisp,
      'B 11,76 9,71 13,63! 14,69 17,72 15,77',
      { flatTone: 3, fine: true, markings: [[volt, 'E 13,73,1.6,2.2', 4]] },
    ],
  ],
  face: [
    [35, 29, '.oyy... oyyyyy. ywkkyyo ykkkyyo ykkkyyo .yyyyo.', 'yy yy'],
    [23, 29, '..yyo .yyyy wkkyy kkkyy kkkyy .yyy.', 'y'],
  ],
};

const back: View = {
  neck: [72, 50],
  parts: [
    [
      paper,
      'B 80,60! 91,38! 109,25! 108,42! 104,44! 106,55! 99,56! 99,66! 84,71!',
      {
        flatTone: 3,
        markings: [
          [paper, 'B 80,62! 104,44! 107,56! + B 80,64! 99,56! 100,67! 84,72!', 2],
          ...border(91, 40, 108, 27.6),
        ],
      },
    ],
    [
      wisp,
      'B 70,84! 50,74! 41,84! 29,82! 21,91! 11,88! 15,95! 13,99! 22,106! 32,98! 47,104! 58,96!',
      {
        flatTone: 4,
        markings: [
          [wisp, 'B 41,83! 29,81! 32,99! 47,105! + B 21,90! 9,86! 11,100! 22,107!', 3],
          [
            wisp,
            'L 53,88 51,86 48,88 45,86 + L 53,94 51,92 48,94 46,92 + L 40,89 36,89 32,87 + L 41,95 37,95 33,93 + L 28,88 24,93 + L 28,94 24,99',
            1,
          ],
        ],
      },
    ],
    [
      paper,
      'B 84,48! 61,46! 49,58! 47,76! 65,90! 84,84! 92,65!',
      {
        flatTone: 4,
        markings: [
          [paper, 'B 70,72! 93,64! 85,85! 65,91!', 3],
          [paper, 'B 70,72! 65,91! 46,77!', 2],
          [paper, 'L 50,58! 70,72! 90,64', 1],
          [volt, 'B 88,48! 73,48! 74,58! 90,55!', 2],
          [wisp, 'B 73,48! 59,44! 54,53! 74,58!', 2],
          [red, 'E 70,72,4.6,4.6', 2],
          [red, 'E 69.6,71.6,2.4,2.4', 3],
        ],
      },
    ],
    [
      paper,
      'B 58,62! 46,27! 5,8! 8,28! 15,30! 11,43! 20,44! 20,57! 29,56! 32,68! 52,73!',
      {
        flatTone: 4,
        markings: [
          [paper, 'B 54,60! 15,30! 7,27! 44,39! + B 54,62! 20,44! 10,43! 40,47!', 3],
          [paper, 'B 56,64! 29,56! 19,57! 31,69! 52,74!', 3],
          [paper, 'B 56,66! 29,56! 31,69! 52,74!', 2],
          [paper, 'L 51,56 15,30 + L 51,60 20,44', 1],
          [blue, 'L 17,22 20,22 22,25 26,25 29,28 33,28 36,32', 2],
          ...border(44, 27.6, 8, 11),
          ...border(46.4, 32, 55, 58),
        ],
      },
    ],
    [
      gold,
      'B 89,37! 103,45! 86,46!',
      { role: 'head', flatTone: 3, markings: [[gold, 'B 104,45! 88,42! 86,47!', 2]] },
    ],
    [
      paper,
      'B 90,27! 63,24! 58,34! 62,46! 74,52! 86,49! 92,39!',
      {
        role: 'head',
        flatTone: 3,
        markings: [
          [paper, 'B 57,24! 68,24! 67,40! 74,53! 60,47!', 2],
          [wisp, 'E 84,36,5,6.2', 0],
        ],
      },
    ],
    [
      paper,
      'B 90,24! 79,6! 62,20!',
      { role: 'head', flatTone: 4, markings: [[paper, 'B 79,5! 91,24! 75,24!', 3]] },
    ],
    [
      paper,
      'B 99,22! 75,20! 54,14! 59,26! 92,29!',
      { role: 'head', flatTone: 4, shadow: 0, markings: border(93, 26.4, 58, 22) },
    ],
    [
      wisp,
      'B 100,88 102,83 98,75! 97,82 94,85 96,89',
      { flatTone: 3, fine: true, markings: [[volt, 'E 98,85,1.7,2.3', 4]] },
    ],
  ],
  face: [[82, 33, '...yyo. .yyyyyo oyywkky oyykkky oyykkky .oyyyy.', 'yy yy']],
};

const headOn: HeadOn = {
  rear: [[red, 'E 12,15,1.5,1.5', { flatTone: 2 }]],
  body: [
    [wisp, 'T 12,18,2.2 13,21,1.4 17,21.4,.8', { role: 'nearFoot', flatTone: 3 }],
    [
      paper,
      pair('B 10,12! 1.6,6! 3,13! 9,17!'),
      {
        flatTone: 3,
        markings: [
          [red, pair('E 2.6,8,1.2,1.2 6,15,1.2,1.2'), 3],
          [water, pair('E 3.4,12,1.2,1.2'), 1],
        ],
      },
    ],
    [paper, 'B 9,11! 15,11! 17,15! 12,20! 7,15!', { flatTone: 4 }],
    [paper, 'B 8,6! 16,6! 16,11! 12,13! 8,11!', { role: 'head', flatTone: 3 }],
    [
      paper,
      'B 12,2! 15,5! 18,5! 16,7! 8,7! 6,5! 9,5!',
      {
        role: 'head',
        flatTone: 4,
        markings: [
          [red, pair('E 9,6.5,1,.8'), 3],
          [water, 'E 12,6.5,1,.8', 1],
        ],
      },
    ],
  ],
  fore: [[red, 'B 10,13! 14,13! 14,17! 10,17!', { flatTone: 3, markings: [[gold, 'E 12,15,1,1', 4]] }]],
  face: [[8, 8, '.kk..kk. .ky..yk. ...oo... ...oo...']],
};

/** A pigeon folded from an airmail envelope that never arrived. Its letter trails behind it like a shroud. */
export const pictures: Pictures = creaturePictures('cocotimbre', { front, back, headOn });
