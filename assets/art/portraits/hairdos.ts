import type { BodyPart } from '../../../src/renderer/paint/creature/source';
import type { Ramp } from '../../../src/renderer/paint/palette';
import type { Hairdo, Piece } from './Figure';

function locks(hair: Ramp, shape: string, strands: string): BodyPart[] {
  return [
    [
      hair,
      shape,
      {
        shadow: 1,
        markings: [
          [-1, strands],
          [1, 'L 23,17 26,15 30,14'],
        ],
      },
    ],
  ];
}

const parted: Piece = ({ hair }) =>
  locks(
    hair,
    'B 18,28! 17,20 22,13 32,10 42,14 46,23 45,32! 41,28 39,30! 37,23 28,18! 22,22',
    'L 28,18 30,13 + L 35,17 40,22 42,26',
  );

const fringed: Piece = ({ hair }) =>
  locks(
    hair,
    'B 18,35! 16,23 21,13 32,10 43,14 47,24 46,34! 41,30 39,37! 38,27 36,21! 33,23! 29,19! 26,23! 23,20! 20,25',
    'L 29,19 30,15 + L 36,21 36,16 + L 42,20 43,27',
  );

export const HAIRDOS = {
  mop: {
    front: ({ hair }) =>
      locks(
        hair,
        `B 18,30! 17,24! 14,23! 18,18 21,12 29,9! 30,5! 34,9 42,11 46,16! 50,17! 47,21 49,27! 46,28 45,34! 41,28
          39,31! 37,22! 33,25! 30,20! 26,25! 24,21! 20,24`,
        'L 30,20 31,16 + L 37,22 38,17 + L 43,20 44,26',
      ),
  },
  swept: {
    front: ({ hair }) =>
      locks(
        hair,
        `B 18,27! 18,21! 11,19! 17,15! 12,8! 21,9! 22,4! 31,7 41,11 46,19 48,29! 45,28 45,35! 41,28 39,31! 38,22
          32,19! 24,22`,
        'L 20,13 28,14 34,18 + L 29,10 38,15 43,23',
      ),
  },
  curls: {
    behind: ({ hair }) => [[hair, 'E 45,29,4.5 47,22,5 18,24,4', { far: true }]],
    front: ({ hair }) => [
      [
        hair,
        'E 19,18,4.5 23,12,5 31,10,5.5 39,11,5.5 44,17,5 42,23,4 35,17,5 27,17,4.6',
        { shadow: 1, markings: [[-1, 'L 24,14 26,16 28,15 + L 33,11 35,13 37,12 + L 38,18 40,20 42,19']] },
      ],
    ],
  },
  parted: { front: parted },
  bob: {
    behind: ({ hair }) => [[hair, 'B 17,24 32,12 47,22 49,35 45,41! 20,41! 16,35', { far: true }]],
    front: fringed,
  },
  long: {
    behind: ({ hair }) => [
      [
        hair,
        'B 17,24 32,12 47,22 50,36 54,48 52,59! 48,54! 45,61! 36,52 20,52! 15,44',
        { markings: [[-1, 'L 46,34 48,44 48,53 + L 19,38 19,48']] },
      ],
    ],
    front: fringed,
  },
  bunches: {
    behind: ({ hair, trim }) => [
      [hair, 'B 19,18 12,19 9,27 11,38! 16,31 19,25 + B 44,17 52,17 57,25 55,38! 49,32 45,25'],
      [trim, 'E 17,18,2.6 47,17,3'],
    ],
    front: fringed,
  },
  bun: {
    behind: ({ hair }) => [[hair, 'E 38,9,6.5,6', { markings: [[-1, 'L 34,7 38,6 41,9']] }]],
    front: parted,
  },
  balding: {
    behind: ({ hair }) => [[hair, 'B 21,20 16,21! 17,24! 15,27! 20,31']],
    front: ({ hair }) => [[hair, 'B 39,21! 44,19 49,21! 47,24! 50,27! 47,29 45,35! 39,29', { shadow: 1 }]],
  },
} as const satisfies Record<string, Hairdo>;

export const moustache: Piece = ({ hair, skin }) => [
  [hair, 'B 27,33 22,33 17,33! 20,37 27,36! 34,38 38,34! 32,33', { shadow: 1 }],
  [skin, 'E 26.5,31.8,2.5,2', { shadow: 0, joint: [27, 28, 3] }],
];

/** `tip` is the y of its lowest point. */
export function beard(tip: number): Piece {
  return (colours) => [
    [
      colours.hair,
      `B 19,32! 27,35 36,34 40,30! 41,37 36,${tip - 5} 28,${tip}! 21,${tip - 6}`,
      {
        markings: [
          [-1, `L 25,40 26,${tip - 4} + L 33,40 31,${tip - 4}`],
          [colours.skin, 'E 27.5,38,2.5,1.2', 1],
        ],
      },
    ],
    ...moustache(colours),
  ];
}
