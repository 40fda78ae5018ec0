import type { PartIn } from '../../../model/content/Anatomy';
import type { BodyPart } from '../creature/source';
import { RAMPS } from '../palette';
import type { Coat } from './coats';
import { shard } from './crests';
import { moveParts, type Mount } from './move';

export interface BackPart {
  /** Round its root, spread up and to the right. A body mounts two. */
  readonly wing?: readonly BodyPart[];
  /** Round the middle of the spine, which runs from x = -13 to 13 and curves down at both ends. */
  readonly ridge?: readonly BodyPart[];
  /** Like a ridge, but it stays upright whatever the slope of the back. */
  readonly load?: readonly BodyPart[];
}

const { gold, snow } = RAMPS;

function fan(part: BodyPart, mounts: readonly Mount[]): BodyPart[] {
  return mounts.flatMap((mount) => moveParts([part], mount));
}

export const BACKS: Readonly<Record<PartIn<'back'>, (coat: Coat) => BackPart>> = {
  none: () => ({}),
  wings: ({ main, belly, trim }) => ({
    wing: [
      ...fan(
        [trim, 'T 0,0,3.4 0,-12,4.8 1,-23,2', { shadow: 1, markings: [[-1, 'L 0,-6 0,-17']] }],
        [
          [3, -4, 0.72, 98],
          [5, -10, 0.88, 78],
          [7, -15, 1, 58],
          [8, -19, 1.05, 36],
        ],
      ),
      [belly, 'B -1,0 2,-14 9,-25 18,-31! 18,-25 21,-21! 17,-17! 19,-11! 14,-10! 14,-3! 6,0', { shadow: 1 }],
      [main, 'T 0,1,4.4 2,-11,4 8,-22,3 16,-30,1', { joint: [0, 2, 6], shadow: 1 }],
    ],
  }),
  bat: ({ main, trim, bone }) => ({
    wing: [
      [
        trim,
        'B 0,1! 9,-27! 22,-29 34,-21! 28,-18 28,-9! 21,-10 17,-1! 10,-4',
        {
          flatTone: 3,
          markings: [
            [trim, 'B 9,-27! 28,-9! 17,4! 0,4!', 2],
            [trim, 'B 9,-27! 17,-1! 0,2!', 3],
          ],
        },
      ],
      [
        main,
        'T 9,-27,1 20,-20,.8 28,-9,.5 + T 9,-27,1 15,-14,.8 17,-1,.5',
        { shadow: 0, seamless: true, fine: true },
      ],
      [bone, 'T 9,-27,1.6 7,-33,.5', { fine: true }],
      [main, 'T 0,1,2.8 3,-13,2 9,-27,2 + T 9,-27,2 22,-28,1.4 34,-21,.6', { shadow: 1, joint: [0, 2, 4] }],
    ],
  }),
  butterfly: ({ lining, trim }) => ({
    wing: [
      [trim, 'B 0,-2! 12,-9 23,-5 23,5 13,7', { flatTone: 2, markings: [[lining, 'E 15,-1,5,4', 3]] }],
      [
        trim,
        'B 0,0! 4,-17 15,-30 28,-31 30,-19 19,-7',
        {
          flatTone: 3,
          markings: [
            [lining, 'B 3,-4! 8,-17 16,-26 25,-27 26,-19 17,-10', 4],
            [trim, 'E 19,-20,4.4,4.4', 2],
            [snow, 'E 18,-21,1.6,1.6', 5],
          ],
        },
      ],
    ],
  }),
  shell: ({ trim, lining }) => ({
    load: [
      [
        trim,
        'E 0,0,16,15',
        {
          glossy: true,
          markings: [
            [lining, 'T -12,11,2 -12,-3,2.2 -2,-11,2.2 10,-6,2 10,5,1.8 1,8,1.6 -4,2,1.4 0,-3,1.2 3,0,1'],
            [trim, 'L -8,13 -9,-1 -2,-8 7,-4 7,3 1,5 -1,1', 1],
          ],
        },
      ],
    ],
  }),
  spikes: ({ trim }) => ({
    ridge: fan(
      [trim, 'B -5,3! -3,-6 2,-14! 4,-5 5,3! 0,4', { glossy: true, shadow: 1 }],
      [
        [-11, 2, 0.85, -18],
        [-3, 0, 1.15, -2],
        [6, 1, 1, 16],
        [13, 4, 0.75, 36],
      ],
    ),
  }),
  crystals: (coat) => ({
    ridge: fan(shard(coat), [
      [-8, 3, 0.75, -22],
      [10, 5, 0.7, 42],
      [0, 3, 1.15, 8],
      [6, 5, 0.5, 20],
    ]),
  }),
  fin: ({ trim }) => ({
    ridge: [
      [
        trim,
        'B -13,4! -11,-9 -3,-20! 0,-14! 8,-18! 8,-10! 17,-11! 14,-3! 20,0! 13,6! 0,3',
        {
          flatTone: 3,
          shadow: 1,
          markings: [
            [trim, 'E 0,3,13,9', 4],
            [trim, 'L -8,2 -4,-16 + L -1,2 6,-15 + L 5,3 14,-9 + L 9,4 17,0', 2],
          ],
        },
      ],
    ],
  }),
  leaves: ({ leaf, jewel }) => ({
    ridge: [
      ...fan(
        [leaf, 'B 0,2! -6,-9 0,-23! 6,-10', { shadow: 1, markings: [[leaf, 'L 0,-1 0,-18', 5]] }],
        [
          [-5, 3, 0.9, -32],
          [6, 4, 0.85, 62],
          [0, 3, 1.1, -2],
          [3, 4, 0.95, 30],
        ],
      ),
      [jewel, 'E -1,-1,2.8,2.8', { glossy: true, fine: true }],
      [jewel, 'E 4,1,2.8,2.8', { glossy: true, fine: true }],
    ],
  }),
  flames: ({ flame }) => ({
    ridge: [
      [
        flame,
        'B -13,4 -14,-5 -9,-14! -7,-8! -3,-15 3,-24! 4,-15 7,-10! 14,-17! 14,-8 14,-3! 20,-5! 15,5 0,4',
        {
          flatTone: 2,
          shadow: 0,
          markings: [
            [flame, 'B -11,5! -9,-6! -5,-3! 1,-15! 5,-4! 11,-9! 12,6!', 3],
            [flame, 'B -7,6! -5,1! 0,-6! 3,0! 7,-2! 8,6!', 5],
          ],
        },
      ],
    ],
  }),
  cloud: () => ({
    load: [
      [snow, 'E 4,-8,8,7.5 12,-1,7,6.5 -6,-5,7,6.5', { shadow: 1 }],
      [
        snow,
        'E -9,4,7,6 0,4,8,7.5 9,7,7,5.5',
        { shadow: 1, joint: [-8, -2, 6], markings: [[-1, 'L -2,5 0,2 4,3 3,6']] },
      ],
    ],
  }),
  key: () => ({
    ridge: [
      [gold, 'T 0,3,2.2 0,-13,2.2', { shadow: 1 }],
      [gold, 'E 0,0,4.4,2.2', { shadow: 1, fine: true }],
      [
        gold,
        'T 0,-13,2 -5,-19,2 -11,-17,2 -11,-11,2 -5,-10,2 0,-13,2 5,-19,2 11,-17,2 11,-11,2 5,-10,2 0,-13,2',
        { glossy: true, shadow: 0 },
      ],
    ],
  }),
};
