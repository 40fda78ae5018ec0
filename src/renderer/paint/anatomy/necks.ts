// In the head's coordinates, where the chin is at y = 16.
import type { PartIn } from '../../../model/content/Anatomy';
import type { BodyPart } from '../creature/source';
import { RAMPS } from '../palette';
import type { Coat } from './coats';
import { moveParts } from './move';

export interface Neckwear {
  /** Frames the whole head. */
  readonly frame?: readonly BodyPart[];
  /** Goes round the neck. */
  readonly band?: readonly BodyPart[];
  /** Hangs on the chest, and so is not seen from behind. */
  readonly pendant?: readonly BodyPart[];
}

const { gold } = RAMPS;

export const NECKS: Readonly<Record<PartIn<'neck'>, (coat: Coat) => Neckwear>> = {
  none: () => ({}),
  ruff: ({ belly }) => ({
    band: [
      [
        belly,
        'B -13,12! 0,16 15,11! 20,17! 15,18! 16,24! 9,22! 6,28! 1,24! -4,29! -7,23! -13,25! -12,19! -17,18!',
        { markings: [[-1, 'L -4,21 -4,25 + L 6,20 6,24']] },
      ],
    ],
  }),
  mane: ({ trim }) => ({
    frame: [
      [
        trim,
        'B -16,-14! -7,-17! -1,-23! 6,-18! 17,-20! 18,-13! 28,-9! 24,-3! 31,4! 24,8! 28,17! 19,17! 18,26! 10,22! 3,29! -2,23! -11,26! -12,19! -22,17! -19,10! -25,3! -20,-3! -23,-10!',
        { markings: [[-1, 'L 20,-6 25,-8 + L 21,4 27,4 + L 18,12 24,15 + L 11,17 15,22 + L 2,19 3,25']] },
      ],
    ],
  }),
  petals: ({ jewel }) => ({
    band: [-72, 72, -38, 38, 0].flatMap((turn) =>
      moveParts(
        [[jewel, 'B 0,10! -5,15 0,23! 5,15', { shadow: 1, markings: [[1, 'E 0,14,2,4']] }]],
        [1 + turn / 24, 5 + Math.abs(turn) / 14, 1, -turn],
      ),
    ),
  }),
  scarf: ({ trim, belly }) => ({
    band: [
      [
        trim,
        'B 11,14! 20,14 29,11! 27,16! 30,20! 21,21 12,19!',
        { fine: true, markings: [[belly, 'T 23,11,1.3 24,23,1.3']] },
      ],
      [trim, 'T -12,14,2.8 -6,17.5,3.2 4,18,3.2 14,14,3', { markings: [[-1, 'L -6,18 2,19 9,17']] }],
    ],
    pendant: [[trim, 'B -9,19! 5,20! -3,28!', { joint: [-2, 17, 5], shadow: 1 }]],
  }),
  bell: ({ trim }) => ({
    band: [[trim, 'T -12,14,1.8 -5,17.5,2 4,17.5,2 13,14,1.8', { shadow: 1 }]],
    pendant: [
      [gold, 'E -3,22,4.2,4.2', { glossy: true, markings: [[gold, 'L -7,21 1,21 + L -3,23 -3,26', 1]] }],
    ],
  }),
  beads: ({ jewel }) => ({
    band: ['-12,15', '13,15', '-8,18.5', '8,18.5', '3,20', '-3,20.5'].map((at) => [
      jewel,
      `E ${at},2.9,2.9`,
      { glossy: true, shadow: 1 },
    ]),
  }),
};
