// Each is drawn round its root, and rises to the right.
import type { PartIn } from '../../../model/content/Anatomy';
import type { BodyPart } from '../creature/source';
import { RAMPS } from '../palette';
import type { Coat } from './coats';

const ROOT = { joint: [-3, 0, 8.5], blend: true } as const;

export const TAILS: Readonly<Record<PartIn<'tail'>, (coat: Coat) => readonly BodyPart[]>> = {
  none: () => [],
  curl: ({ main, trim }) => [
    [
      main,
      'T -2,0,3.4 9,-1,3 17,-9,2.8 16,-19,2.6 9,-21,2.4 6,-16,2.1 10,-13,1.6',
      { ...ROOT, markings: [[trim, 'E 8,-16,5,6']] },
    ],
  ],
  bushy: ({ main, belly }) => [
    [
      main,
      'B -3,-2! 3,-6 4,-16 10,-26 20,-32! 19,-25 23,-17 22,-11! 24,-10! 18,-2 9,3 -2,3!',
      {
        ...ROOT,
        paleMarkings: true,
        markings: [
          [belly, 'B 2,-20! 9,-17! 11,-21! 15,-15! 18,-19! 26,-13! 24,-36! 6,-32!'],
          [-1, 'L 12,-5 15,-9 + L 9,-8 10,-11'],
        ],
      },
    ],
  ],
  pompom: ({ main, trim }) => [
    [main, 'T -2,0,2.4 7,-2,1.8 12,-10,1.6', ROOT],
    [
      trim,
      'E 13,-15,6.4,6.4 8.5,-17,3,3 12,-20.5,3,3 17,-19,3,3 18.5,-14,3,3 16,-10,3,3 9,-11.5,3,3',
      { glossy: true },
    ],
  ],
  dragon: ({ main, belly, trim }) => [
    [trim, 'B 19,-29! 25,-17! 19,-19! 13,-17!', { glossy: true }],
    [trim, 'B 2,-4! 4,-11! 8,-3! + B 8,-3! 8,-11! 14,-6!', { fine: true }],
    [
      main,
      'T -3,0,6 8,1,4.8 16,-5,3.4 19,-14,2.2 19,-19,1.4',
      { ...ROOT, markings: [[belly, 'T 0,7,2.4 11,5,2.2 20,-4,1.6']] },
    ],
  ],
  feathers: ({ main, trim, belly }) => [
    [trim, 'T -1,1,2 12,2,4 23,0,1.2', { shadow: 1, markings: [[belly, 'E 23,0,4,5']] }],
    [trim, 'T -1,0,2 7,-11,4 12,-23,1.2', { shadow: 1, markings: [[belly, 'E 12,-23,5,4']] }],
    [trim, 'T -1,0,2 12,-6,4.4 24,-15,1.2', { shadow: 1, markings: [[belly, 'E 24,-15,5,5']] }],
    [main, 'B -4,-4 3,-7! 4,-4! 9,-4! 6,0! 8,3! -2,4', ROOT],
  ],
  fin: ({ main, trim }) => [
    [
      trim,
      'B 8,-4! 8,-14 14,-24! 17,-15 17,-10! 21,-7 26,0! 17,2',
      {
        flatTone: 3,
        markings: [
          [trim, 'E 11,-6,6,7', 4],
          [trim, 'L 11,-8 13,-19 + L 12,-6 16,-10 + L 13,-4 22,-1', 2],
        ],
      },
    ],
    [main, 'T -3,0,5 5,-1,3.8 11,-5,2.4', ROOT],
  ],
  leaf: ({ leaf }) => [
    [leaf, 'T -2,0,2 5,-1,1.6 9,-6,1.3', { shadow: 1 }],
    [
      leaf,
      'B 8,-4! 4,-14 9,-24 20,-30! 23,-18 19,-8',
      { markings: [[leaf, 'L 9,-6 13,-17 18,-26 + L 11,-12 8,-17 + L 12,-12 18,-14 + L 14,-19 19,-20', 5]] },
    ],
  ],
  flame: ({ flame }) => [
    [
      flame,
      'B -3,0! 3,-6 3,-14 7,-21! 9,-16! 12,-24 19,-32! 18,-23 20,-17! 24,-20! 23,-8 16,1 6,3',
      {
        flatTone: 2,
        shadow: 0,
        markings: [
          [flame, 'B -1,0! 6,-6 7,-13! 10,-10! 15,-22! 17,-11! 20,-12! 16,-2 7,1', 3],
          [flame, 'B 3,0! 9,-5 13,-12! 14,-3', 5],
        ],
      },
    ],
  ],
  club: ({ main, trim, bone }) => [
    [main, 'T -3,0,5 7,0,3.8 13,-6,3 15,-12,2.6', ROOT],
    [bone, 'B 12,-20! 15,-28! 19,-20! + B 20,-19! 27,-16! 20,-12! + B 10,-19! 3,-18! 9,-13!', { fine: true }],
    [
      trim,
      'B 8,-18! 12,-22! 19,-22! 23,-16! 20,-9! 12,-9!',
      { glossy: true, markings: [[-1, 'L 15,-16 19,-14 20,-10']] },
    ],
  ],
  sting: ({ main, trim, bone }) => [
    [main, 'E 2,-1,6,4.6', ROOT],
    [main, 'E 10,-4,5,4.4,-30', { shadow: 1 }],
    [main, 'E 15,-11,4.2,4.6', { shadow: 1 }],
    [bone, 'T 13,-22,2.6 8,-26,1.8 2,-25,.5'],
    [trim, 'E 15,-20,5.4,5.8', { glossy: true, shadow: 1 }],
  ],
  plug: ({ trim }) => [
    [
      RAMPS.coal,
      'T -2,0,1.6 8,1,1.5 16,-3,1.5 15,-9,1.5 10,-8,1.5 12,-3,1.5 19,-7,1.5 18,-16,1.5',
      { shadow: 1 },
    ],
    [RAMPS.stone, 'T 15,-23,1.2 15,-30,1.2 + T 21,-23,1.2 21,-30,1.2', { flatTone: 5 }],
    [trim, 'B 12,-24! 24,-24! 24,-19 18,-14 12,-19', { glossy: true, markings: [[-1, 'L 12,-22 24,-22']] }],
  ],
};
