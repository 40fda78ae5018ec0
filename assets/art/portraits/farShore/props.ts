import { RAMPS } from '../../../../src/renderer/paint/palette';
import type { Piece } from '../Figure';

const { wood, stone, gold, red, snow, water, cream, coal, blue, amber, leaf, pink } = RAMPS;

export const BEHIND = {
  gust: ({ hair }) => [
    [
      hair,
      'B 17,24 32,14 47,24 53,36 62,37! 57,42 62,48! 53,49 55,55! 44,50 20,48! 15,40',
      { markings: [[1, 'L 47,36 55,41 + L 45,42 52,47']] },
    ],
  ],
  plait: ({ hair }) => [
    [hair, 'E 47,33,4,3.4 52,36,3.6,3 56,34,3,2.8 + B 58,33! 62,26! 62,35!'],
    [gold, 'E 58,32.5,1.6,2', { shadow: 0 }],
  ],
  tails: ({ coat }) => [
    [coat, 'B 34,56! 45,55! 53,66 58,79! 49,75 46,81! 38,72', { markings: [[-1, 'L 44,62 49,75']] }],
  ],
  cloak: ({ trim }) => [
    [
      trim,
      'B 22,42! 43,41! 52,56 58,88! 46,90 32,88 11,89! 15,60',
      {
        far: true,
        markings: [
          [-1, 'L 47,58 51,88'],
          [gold, 'L 11,86 32,85 46,87 58,85', 2],
        ],
      },
    ],
  ],
} as const satisfies Record<string, Piece>;

export const COLLARS = {
  whistle: () => [
    [gold, 'T 26,42,0.6 30,50,0.6 36,42,0.6', { flatTone: 4, shadow: 0 }],
    [snow, 'E 31,53,2.4 + T 25,52,1 30,52,1', { glossy: true, shadow: 1 }],
  ],
  /** A sprig of lavender has been in the buttonhole for sixty years. */
  capelet: ({ trim }) => [
    [
      trim,
      'B 17,33! 24,40! 30,44! 40,38! 48,31! 47,42 51,52! 38,52 30,46! 24,52 16,51! 19,42',
      { markings: [[gold, 'E 30,46,1.8', 4]] },
    ],
    [blue, 'T 39,49,0.8 41,44,1.5', { flatTone: 5, shadow: 0 }],
  ],
  satchel: () => [
    [wood, 'T 24,43,1 42,62,1', { far: true, shadow: 1 }],
    [cream, 'B 41,58! 49,56! 51,63! 41,64!', { flatTone: 4, shadow: 0 }],
    [
      wood,
      'B 37,62! 52,61! 52,73! 38,74!',
      {
        markings: [
          [-1, 'L 38,66 45,68 52,65'],
          [gold, 'E 45,68,1.2', 4],
        ],
      },
    ],
  ],
} as const satisfies Record<string, Piece>;

/** Each is drawn for the hands of the figure that holds it. */
export const PROPS = {
  cloud: () => [
    [snow, 'T 10,16,0.5 11,50,0.5', { flatTone: 2, shadow: 0 }],
    [water, 'E 3,24,1,1.8 6,31,1,1.8 3,38,1,1.8', { flatTone: 4, shadow: 0 }],
    [gold, 'B 12,16! 17,16! 15,21! 17,21! 12,29! 13,23! 11,23!', { flatTone: 4, shadow: 0 }],
    [
      snow,
      'E 5,13,4 10,8,5 15,12,4.4 10,14,5,3.4',
      { far: true, markings: [[coal, 'L 7,11 7,12 + L 12,11 12,12 + L 9,14 10,14', 0]] },
    ],
  ],
  gavel: () => [
    [wood, 'T 12,56,1.4 9,32,1.2', { shadow: 0 }],
    [
      wood,
      'B 1.5,24! 15,22! 17,34! 3,36!',
      { glossy: true, markings: [[gold, 'T 4.5,23,1 6,37,1 + T 12,22,1 14,35,1', 3]] },
    ],
  ],
  paddle: () => [
    [wood, 'T 12,54,1.1 9,34,1', { shadow: 0 }],
    [snow, 'E 8.5,29,7', { flatTone: 4, markings: [[leaf, 'E 8.5,29,4.6', 4]] }],
  ],
  draught: () => [
    [blue, 'T 11,35,1 7,30,1.8 11,24,2.4 7,18,2.6 + E 11,11,2 6,6,1.2', { flatTone: 5, shadow: 0 }],
    [
      snow,
      'E 11,47,6 + T 11,37,1.8 11,43,1.8',
      { glossy: true, markings: [[blue, 'B 4,45! 18,45! 18,54! 4,54!']] },
    ],
  ],
  hourglass: () => [
    [
      snow,
      'B 4,32! 16,32! 15,37 11,42! 15,47 16,51! 4,51! 5,47 9,42! 5,37',
      {
        flatTone: 3,
        markings: [
          [amber, 'B 3,31! 17,31! 17,37! 10,39! 3,37!', 4],
          [amber, 'L 10,38 10,46', 4],
        ],
      },
    ],
    [gold, 'T 3,31,1.3 17,31,1.3 + T 3,52,1.3 17,52,1.3', { shadow: 0 }],
  ],
  stamp: () => [
    [wood, 'E 10,41,3.4 + T 10,42,1.4 10,54,1.6', { glossy: true }],
    [
      wood,
      'B 2,53! 18,53! 18,60! 2,60!',
      { flatTone: 4, markings: [[blue, 'B 1,57! 19,57! 19,61! 1,61!', 2]] },
    ],
  ],
  form: () => [
    [
      cream,
      'B 4,39! 18,39! 17,58 15,72 19,82 14,88! 3,86! 6,80 3,70 5,56',
      {
        flatTone: 4,
        markings: [
          [
            stone,
            'L 7,43 15,43 + L 7,46 13,46 + L 7,62 13,62 + L 6,66 12,66 + L 6,70 11,70 + L 8,75 13,75',
            2,
          ],
          [red, 'E 12,82,2.2', 3],
        ],
      },
    ],
  ],
  lamp: () => [
    [gold, 'T 11,38,0.9 11,50,1.2 + E 11,47,2.6 11,52,4.4,1.4', { shadow: 0 }],
    [
      pink,
      'B 7,27! 15,27! 19,39! 3,39!',
      {
        markings: [
          [gold, 'L 3,38 19,38', 4],
          [-1, 'L 9,28 8,36 + L 13,28 14,36'],
        ],
      },
    ],
  ],
  wheel: () => [
    [
      stone,
      'T 12,60,0.5 12,88,0.5 + T 3,74,0.5 21,74,0.5 + T 5,64,0.5 19,84,0.5 + T 19,64,0.5 5,84,0.5',
      { flatTone: 4, shadow: 0 },
    ],
    [
      coal,
      'T 12,59,1.3 19,63,1.3 22,74,1.3 19,85,1.3 12,90,1.3 5,85,1.3 2.5,74,1.3 5,63,1.3 12,59,1.3',
      { shadow: 0 },
    ],
  ],
  lantern: () => [
    [
      red,
      'B 8,57! 14,57! 17,62! 17,74! 5,74! 5,62!',
      {
        far: true,
        markings: [
          [gold, 'E 11,67,4,4.6', 4],
          [gold, 'E 10.5,66.5,2', 5],
        ],
      },
    ],
  ],
  pillow: () => [
    [
      cream,
      'B 3,50! 13,52 23,50! 21,61 23,73! 13,71 3,73! 5,61',
      { markings: [[-1, 'L 9,58 12,62 + L 17,64 14,67']] },
    ],
  ],
  honey: () => [
    [
      amber,
      'B 6,41! 16,41! 18,47 15,53! 7,53! 4,47',
      { glossy: true, markings: [[cream, 'E 11,48,3,2', 4]] },
    ],
    [red, 'E 11,40,6.4,2', { shadow: 1 }],
    [snow, 'E 6,27,1.6,2', { flatTone: 4, shadow: 0 }],
    [gold, 'E 6,30.5,3,2.2', { flatTone: 3, shadow: 0, markings: [[coal, 'L 5,28 5,33 + L 7,28 7,33', 1]] }],
  ],
  duck: () => [
    [
      gold,
      'T 17,62,3.6 24,66,4 40,66,4 48,62,3.6 + T 15,62,3 13,54,2.6 + E 12,51,4.4',
      { glossy: true, markings: [[coal, 'E 11,50,0.9', 0]] },
    ],
    [red, 'E 6,52.5,3,1.4', { flatTone: 4, shadow: 0 }],
  ],
} as const satisfies Record<string, Piece>;
