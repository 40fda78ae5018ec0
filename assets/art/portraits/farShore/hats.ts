import type { BodyPart } from '../../../../src/renderer/paint/creature/source';
import { RAMPS } from '../../../../src/renderer/paint/palette';
import type { Piece } from '../Figure';

const { red, gold, snow, coal, cream, moss, pink } = RAMPS;

const PEAK: BodyPart = [coal, 'B 12,22! 20,17 36,18! 31,21 21,22', { glossy: true, shadow: 1 }];

export const HATS = {
  souwester: ({ hat, trim }) => [
    [
      hat,
      'B 21,17! 24,8 33,5 42,9 45,20!',
      { glossy: true, markings: [[trim, 'T 20,13,1.3 33,13,1.3 46,17,1.3']] },
    ],
    [hat, 'B 16,15! 26,14 38,16 48,20 57,31! 47,30 39,22 27,20 19,21', { glossy: true }],
  ],
  topper: ({ hat }) => [
    [
      hat,
      'B 23,17! 21,3! 33,1.5 45,4! 42,18!',
      { far: true, markings: [[gold, 'T 20,12,1.6 32,13,1.6 45,13,1.6', 3]] },
    ],
    [
      cream,
      'B 37,6! 43,7! 42,14! 36,13!',
      { flatTone: 4, shadow: 1, markings: [[coal, 'L 38,8 40,8 39,11', 1]] },
    ],
    [hat, 'B 13,14! 21,16 33,17 44,16 52,15! 47,21 32,20 18,19', { far: true }],
  ],
  peaked: ({ hat }) => [
    [red, 'B 20,12! 44,13! 45,21! 32,18 20,19!', { markings: [[gold, 'L 20,17 32,16 45,19', 4]] }],
    [hat, 'B 15,9! 24,4 38,6 50,13! 43,15 30,13 20,13', { shadow: 1 }],
    PEAK,
    [gold, 'E 25,11.5,2.2,2.4', { glossy: true, shadow: 0 }],
  ],
  kepi: ({ hat }) => [
    [
      hat,
      'B 20,20! 22,3! 32,1.5 42,3! 45,22! 33,19',
      { far: true, markings: [[gold, 'L 20,5 32,6 44,5 + L 19,17 33,16 46,19', 3]] },
    ],
    [
      gold,
      'E 28,11,4',
      {
        shadow: 0,
        markings: [
          [cream, 'E 28,11,2.8', 4],
          [coal, 'L 27,9 28,11 28,12', 0],
        ],
      },
    ],
    PEAK,
  ],
  envelope: ({ hat }) => [
    [
      hat,
      'B 17,19! 18,4! 47,6! 47,22! 32,19',
      {
        flatTone: 3,
        markings: [
          [1, 'B 18,4! 47,6! 31,15!'],
          [-2, 'L 18,5 31,15 46,7'],
          [-1, 'B 43,8! 48,6! 48,23! 43,22!'],
        ],
      },
    ],
    [red, 'E 31,14,2.6', { shadow: 1 }],
  ],
  bowler: ({ hat, trim }) => [
    [hat, 'B 21,17! 23,8 32,5 41,8 43,18!', { markings: [[trim, 'T 20,14,1.4 45,15,1.4']] }],
    [hat, 'T 16,16,1.2 22,18,1.6 40,19,1.6 48,17,1.2'],
  ],
  racing: ({ hat, trim }) => [
    [hat, 'B 18,19! 22,10 33,7 44,11 47,22! 33,18', { markings: [[trim, 'T 33,6,2 27,11,2 25,19,2']] }],
    [trim, 'B 17,20! 12,13! 21,13 31,18!', { shadow: 1 }],
  ],
  nightcap: ({ hat }) => [
    [
      hat,
      'B 19,18! 24,8 36,4 49,8 56,18 57,28! 50,20 46,21!',
      { markings: [[1, 'L 30,6 28,16 + L 40,5 37,16 + L 49,9 44,18']] },
    ],
    [snow, 'T 19,19,2 31,17,2.3 45,21,2.2 + E 57,30,3.4'],
  ],
  veiled: ({ hat, trim }) => [
    [
      snow,
      'B 12,17! 19,17! 18,30 22,40 32,42 40,38 41,19! 52,19! 50,34 44,44 30,47 18,43 13,32',
      { flatTone: 3, markings: [[-1, 'L 15,20 16,36 + L 45,22 44,38 + L 49,22 47,36']] },
    ],
    [hat, 'E 32,16,22,4.4,3'],
    [
      hat,
      'B 22,14! 24,7 32,5 41,7 43,16! 32,17',
      { shadow: 1, markings: [[trim, 'T 20,12,1.5 32,14.5,1.5 45,14,1.5']] },
    ],
  ],
  bathing: ({ hat }) => [
    [hat, 'B 18,23! 20,13 32,8 44,13 47,24 45,33! 40,27 37,21 27,19', { glossy: true }],
    [pink, 'E 41,12,2.4 45,15,2.4 43,19,2.4 38,18,2.4 37,14,2.4', { markings: [[gold, 'E 41,15.5,1.6', 4]] }],
  ],
  poppy: ({ hat }) => [
    [moss, 'E 50,19,3.6,1.4,35', { shadow: 0 }],
    [
      hat,
      'E 43,11,3.4 48,13,3.4 46,18,3.4 41,16,3.4',
      { shadow: 1, markings: [[coal, 'E 44.5,14.5,1.8', 1]] },
    ],
  ],
} as const satisfies Record<string, Piece>;

export const WHISKERS = {
  waxed: ({ hair }) => [
    [
      hair,
      'T 27,33,1.4 21,34.5,1.8 16,33,1.2 15,29,0.7 + T 27,33,1.4 34,34.5,1.8 39,33,1.2 39,30,0.7',
      { shadow: 1 },
    ],
  ],
  drooping: ({ hair, skin }) => [
    [hair, 'B 27,32 21,33 18,39 18,49! 22,42 27,37! 32,42 36,50! 37,39 33,33', { shadow: 1 }],
    [skin, 'E 26,31.6,2.6,2.4', { shadow: 0, joint: [27, 28, 3] }],
  ],
} as const satisfies Record<string, Piece>;
