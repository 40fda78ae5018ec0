// What a creature wears on top of its head, round the crown.
import type { PartIn } from '../../../model/content/Anatomy';
import type { BodyPart } from '../creature/source';
import { RAMPS } from '../palette';
import type { Coat } from './coats';
import { moveParts } from './move';

const { gold, stone } = RAMPS;

export const CRESTS: Readonly<Record<PartIn<'crest'>, (coat: Coat) => readonly BodyPart[]>> = {
  none: () => [],
  tuft: ({ trim }) => [
    [
      trim,
      'B -10,5! -10,-2 -6,-8! -4,-4! 0,-10 7,-13! 6,-6! 13,-6! 9,0 8,4! 3,2! -1,7! -4,3!',
      { glossy: true },
    ],
  ],
  plume: ({ trim, belly }) => [
    [trim, 'T 1,2,1.6 9,-3,3.4 18,-3,.8', { shadow: 1 }],
    [trim, 'T 0,2,1.6 6,-8,3.8 16,-13,.8', { shadow: 1 }],
    [trim, 'T -1,3,1.6 -1,-9,4 7,-20,.8', { shadow: 1, markings: [[belly, 'E 6,-19,6,5']] }],
  ],
  horn: ({ bone }) => [
    [
      bone,
      'B -9,4! -10,-6 -11,-18! -4,-8 0,3! -4,5.5',
      { glossy: true, markings: [[-1, 'L -10,0 -2,-2 + L -10,-5 -4,-7']] },
    ],
  ],
  flame: ({ flame }) => [
    [
      flame,
      'B -1,5 -9,1 -10,-6 -7,-12! -5,-8! -2,-15 4,-22! 4,-14 7,-9! 11,-13! 11,-4 7,3',
      {
        flatTone: 2,
        shadow: 0,
        markings: [
          [flame, 'B 0,5 -7,0 -6,-6! -3,-5! 1,-14! 4,-6! 8,-7! 6,2', 3],
          [flame, 'B 0,5 -4,1 0,-7! 4,1', 5],
        ],
      },
    ],
  ],
  sprout: ({ leaf }) => [
    [leaf, 'T 0,2,1.6 -1,-4,1.3 0,-8,1.2', { shadow: 1 }],
    [leaf, 'B 0,-7! -4,-13 -13,-13! -9,-6', { markings: [[-1, 'L -2,-8 -9,-11']] }],
    [leaf, 'B 0,-7! 3,-16 15,-18! 11,-9', { markings: [[-1, 'L 2,-9 11,-15']] }],
  ],
  flower: ({ jewel, belly, leaf }) => [
    [leaf, 'B 2,1! 9,-3 17,1! 10,4', { fine: true }],
    ...[0, 72, 288, 144, 216].flatMap((turn) =>
      moveParts([[jewel, 'E 0,-6,4.2,5', { shadow: 0, markings: [[1, 'E 0,-3,2,3']] }]], [0, -5, 1, turn]),
    ),
    [jewel === gold ? belly : gold, 'E 0,-5,3,3', { glossy: true, shadow: 1 }],
  ],
  mushroom: ({ trim, lining }) => [
    [
      trim,
      'B -22,4 -17,-7 -2,-14 14,-10 23,2 19,7 2,4 -14,6',
      {
        glossy: true,
        shadow: 3,
        markings: [[lining, 'E -11,-4,3.6,2.8,-30 3,-8,3.6,2.4 14,-1,3,2.8 1,0,2,1.5', 4]],
      },
    ],
  ],
  crystal: (coat) => [
    ...moveParts([shard(coat)], [-6, 3, 0.5, -28]),
    ...moveParts([shard(coat)], [5, 3, 0.6, 30]),
    ...moveParts([shard(coat)], [-1, 4, 0.85, 0]),
  ],
  lantern: ({ main, jewel }) => [
    [main, 'T 1,2,2 1,-8,1.4 -5,-16,1.2 -14,-16,1.1 -18,-12,1', { joint: [1, 3, 3], shadow: 1 }],
    [
      jewel,
      'E -19,-7,5,5.4',
      {
        flatTone: 3,
        shadow: 0,
        markings: [
          [jewel, 'E -19.5,-7,3.6,4', 4],
          [RAMPS.snow, 'E -20,-7.5,2,2.2', 5],
        ],
      },
    ],
  ],
  helmet: ({ trim }) => [
    [trim, 'B -6,-4! -3,-12 8,-14 17,-7! 11,-6! 8,-1!', { shadow: 0 }],
    [
      stone,
      'B -19,7! -15,-2 -2,-7 13,-3 20,9! 8,7 -6,6',
      {
        glossy: true,
        markings: [
          [gold, 'T -19,7,2 -6,5,2 8,6,2 20,9,2'],
          [stone, 'E -9,0,.9,.9 0,-.5,.9,.9 9,1,.9,.9', 1],
        ],
      },
    ],
  ],
  moon: () => [
    [gold, 'B -1,3 -9,-2 -11,-10 -6,-17! -6,-10 -1,-5 5,-7 8,-14! 10,-6 6,1', { glossy: true, shadow: 1 }],
  ],
};

/** One crystal, 22 high, with a lit face and a dark one. */
export function shard({ jewel }: Coat): BodyPart {
  return [
    jewel,
    'B -3.5,0! -6,-14! 0,-23! 6,-14! 3.5,0! 0,1.5!',
    {
      flatTone: 3,
      shadow: 1,
      markings: [
        [jewel, 'B 0,-24! -7,-14! -5,2! -1,2! -1.5,-13!', 4],
        [jewel, 'B 2,-13! 7,-14! 5,2! 1.5,2!', 2],
        [jewel, 'B 0,-24! -7,-14! -1.5,-13!', 5],
      ],
    },
  ];
}
