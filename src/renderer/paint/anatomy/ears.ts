// The ear on the right of the picture, round its root. The other is its reflection.
import type { PartIn } from '../../../model/content/Anatomy';
import type { BodyPart, Marking } from '../creature/source';
import type { Coat } from './coats';

export interface Ear {
  readonly parts: readonly BodyPart[];
  /** Hangs over the cheek, where the others stand behind the head. */
  readonly isOver?: boolean;
}

/** `inside` drops the markings that cannot be seen from behind. */
type EarDrawer = (coat: Coat, inside: (marking: Marking) => Marking) => Ear;

export const EARS: Readonly<Record<PartIn<'ears'>, EarDrawer>> = {
  none: () => ({ parts: [] }),
  round: ({ main, trim }, inside) => ({
    parts: [[main, 'E 3,-5,8,8.5,15', { markings: [inside([trim, 'E 3,-4.5,4.6,5.2,15'])] }]],
  }),
  pointed: ({ main, trim }, inside) => ({
    parts: [
      [
        main,
        'B -8,-1! -2,-12 8,-20! 10,-8 6,6!',
        { markings: [inside([trim, 'B -3,-1! 1,-8 6.5,-14! 7,-6 4,2!'])] },
      ],
    ],
  }),
  long: ({ main, trim }, inside) => ({
    parts: [
      [
        main,
        'B -5,2 -5,-10 0,-22 8,-27 11,-19 8,-7 3,3',
        { markings: [inside([trim, 'B -1,-2 -1,-11 3,-19 7,-22 7,-15 4,-6'])] },
      ],
    ],
  }),
  floppy: ({ trim }) => ({
    isOver: true,
    parts: [[trim, 'B -3,-3 4,-6 12,-1 17,9 16,18 10,19 6,11 3,3', { markings: [[-1, 'L 11,7 12,14']] }]],
  }),
  fins: ({ trim }) => ({
    parts: [
      [
        trim,
        'B 0,2! 5,-7 14,-13! 14,-5! 21,-3! 16,3! 20,9! 13,10! 13,16! 3,12!',
        {
          flatTone: 3,
          markings: [
            [trim, 'E 6,5,7,8', 4],
            [trim, 'L 6,2 13,-9 + L 7,4 18,-2 + L 7,7 17,8', 2],
          ],
        },
      ],
    ],
  }),
  leaves: ({ leaf }) => ({
    parts: [[leaf, 'B -1,2! 0,-9 9,-16 21,-16! 18,-6 10,1', { markings: [[leaf, 'L 2,-1 9,-9 17,-14', 5]] }]],
  }),
  feathers: ({ belly, trim }) => ({
    parts: [
      [trim, 'T 2,6,2 11,4,3.4 19,1,.7'],
      [trim, 'T 1,2,2 10,-4,3.8 19,-10,.7'],
      [belly, 'T -1,2,2.4 5,-8,4 12,-18,.7'],
    ],
  }),
  horns: ({ bone }) => ({
    parts: [
      [
        bone,
        'T -1,1,4.4 5,-5,3.8 8,-12,2.4 6,-20,.6',
        { glossy: true, markings: [[-1, 'L 1,-7 7,-2 + L 4,-11 10,-9']] },
      ],
    ],
  }),
  ram: ({ bone }) => ({
    isOver: true,
    parts: [
      [
        bone,
        'T -2,-2,4 4,-8,4.6 12,-6,4.4 15,2,3.8 11,9,3 5,8,2.2 5,3,1',
        { markings: [[-1, 'L 0,-11 3,-4 + L 8,-12 7,-4 + L 16,-7 11,-3 + L 18,3 12,2 + L 13,11 10,6']] },
      ],
    ],
  }),
  antlers: ({ bone }) => ({
    parts: [
      [
        bone,
        'T -2,1,2.4 2,-8,2.1 9,-15,1.8 11,-24,1 + T 1,-7,1.8 -2,-13,1.5 -2,-18,1 + T 7,-13,1.7 14,-13,1.4 18,-17,1',
      ],
    ],
  }),
  antennae: ({ main, jewel }) => ({
    parts: [
      [main, 'T -4,0,1.4 -2,-10,1.1 4,-17,1', { shadow: 0 }],
      [jewel, 'E 6,-18,4,4', { glossy: true, shadow: 0 }],
    ],
  }),
};
