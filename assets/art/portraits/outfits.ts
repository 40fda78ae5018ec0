import type { Marking } from '../../../src/renderer/paint/creature/source';
import { RAMPS, type Ramp } from '../../../src/renderer/paint/palette';
import type { Outfit, Piece } from './Figure';

const { gold, fur, snow, red, coal } = RAMPS;

function band(ramp: Ramp, y: number, radius: number): Marking {
  return [ramp, `T 10,${y - 1},${radius} 30,${y + 1},${radius} 54,${y - 1},${radius}`];
}

const BELT: readonly Marking[] = [
  [fur, 'B 10,62! 54,62! 54,70! 10,70!', 1],
  [gold, 'B 27,62! 32,62! 32,66! 27,66!', 3],
];
const OPENING = 'B 26,40! 35,40! 32,52! 33,68! 26,68! 27,52!';

function flared(hem: number): string {
  return `B 25,57! 40,57! 45,${hem - 9} 49,${hem - 1}! 32,${hem + 1} 15,${hem - 1}! 19,${hem - 9}`;
}

function folds(hem: number): Marking {
  return [-1, `L 26,67 23,${hem} + L 38,67 41,${hem}`];
}

export const OUTFITS = {
  jacket: {
    sleeves: 'long',
    pattern: ({ trim }) => [[trim, OPENING], [-2, 'L 35,41 32,52 33,62'], [-1, 'L 35,57 38,57'], ...BELT],
  },
  stripes: {
    sleeves: 'short',
    pattern: ({ trim }) => [47, 53, 59].map((y) => band(trim, y, 1.4)),
  },
  dungarees: {
    sleeves: 'short',
    pattern: ({ legs }) => [
      [
        legs,
        'B 25,50! 36,50! 38,58! 50,59! 50,70! 14,70! 14,59! 24,58! + T 26,41,1.2 26,51,1.2 + T 36,41,1.2 35,51,1.2',
      ],
      [gold, 'E 26.5,51.5,1.1 34.5,51.5,1.1', 4],
      [-1, 'L 27,55 33,55 + L 27,55 28,59 32,59 33,55'],
    ],
  },
  dress: {
    sleeves: 'short',
    skirt: ({ coat, trim }) => [[coat, flared(75), { markings: [folds(74), band(trim, 74, 1.8)] }]],
    pattern: ({ trim }) => [
      [trim, 'E 27,43,4,3.5 35,43,4,3.5'],
      band(trim, 64, 2.6),
      [gold, 'E 30,51,1 30,56,1', 4],
    ],
  },
  apron: {
    sleeves: 'short',
    skirt: ({ coat }) => [
      [
        coat,
        flared(81),
        {
          markings: [
            folds(80),
            [snow, 'B 23,60! 37,60! 39,75 29,79 19,75'],
            [-1, 'L 25,70 26,74 31,74 32,70'],
          ],
        },
      ],
    ],
    pattern: ({ trim }) => [
      [snow, 'B 25,48! 36,48! 37,68! 23,68! + T 26,41,1 26,49,1 + T 36,41,1 35,49,1'],
      band(trim, 64, 1.4),
      [trim, 'E 30,54,2.4,1.6,-30', 3],
    ],
  },
  coat: {
    sleeves: 'long',
    skirt: ({ coat }) => [
      [
        coat,
        'B 23,56! 27,60! 24,75! 17,73! 21,65 + B 33,60! 41,56! 46,66 53,73! 45,77 36,76!',
        { markings: [[-1, 'L 38,69 42,69']] },
      ],
    ],
    pattern: ({ trim }) => [
      [trim, OPENING],
      [1, 'B 35,41! 39,44! 33,53! + B 26,41! 23,45! 27,53!'],
      [-2, 'L 35,41 32,52 33,66'],
      [gold, 'E 35.5,55.5,1 35.5,60.5,1', 4],
    ],
  },
  robe: {
    sleeves: 'wide',
    skirt: ({ coat, trim }) => [
      [
        coat,
        'B 23,58! 42,58! 46,76 49,87! 32,89 16,87! 19,76',
        { markings: [folds(86), [trim, 'T 30,58,1.8 29,88,2.2'], band(trim, 87, 1.8)] },
      ],
    ],
    pattern: ({ trim }) => [[trim, 'T 30,40,1.8 30,68,1.8'], band(trim, 65, 2)],
  },
  waistcoat: {
    sleeves: 'long',
    pattern: ({ trim }) => [
      [trim, 'B 16,42! 25,42! 30,52! 36,42! 48,42! 48,64! 34,67! 30,63! 26,67! 16,64!'],
      [gold, 'E 30,55,1 30,59,1', 4],
      [gold, 'L 32,58 35,60 38,57', 3],
      [red, 'B 26,42! 30,44! 34,42! 34,47! 30,45! 26,47!', 3],
    ],
  },
} as const satisfies Record<string, Outfit>;

export const COLLARS = {
  scarf: ({ trim }) => [
    [trim, 'B 39,41! 47,38 54,41 61,37! 59,45! 52,47 45,44', { markings: [[-1, 'L 55,40 55,46']] }],
    [trim, 'T 24,41,2.6 31,43.5,3 40,41,2.8'],
  ],
  neckerchief: ({ trim }) => [[trim, 'B 23,40! 40,40! 37,45 30,50! 25,45', { shadow: 1 }]],
  shawl: ({ trim }) => [
    [
      trim,
      'B 23,40 40,40 46,48 45,53! 37,51 30,56! 24,51 19,51! 20,45',
      {
        markings: [
          [-1, 'L 22,47 30,52 43,48'],
          [gold, 'E 30,47,1.8'],
        ],
      },
    ],
  ],
  ermine: () => [
    [
      snow,
      'T 21,44,3.6 30,45,3 43,44,4.6',
      { markings: [[coal, 'L 21,44 21,45 + L 39,45 39,46 + L 44,42 44,43', 1]] },
    ],
  ],
  pauldrons: ({ hat }) => [
    [hat, 'B 17,49! 19,42 25,41 25,47! + B 37,47! 39,41 46,42 49,50!', { glossy: true }],
  ],
} as const satisfies Record<string, Piece>;
