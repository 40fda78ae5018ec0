import type { PartIn } from '../../../model/content/Anatomy';
import type { Marking } from '../creature/source';
import type { Ramp } from '../palette';
import { isDark, type Coat } from './coats';
import { moveShape } from './move';

export interface CoatPattern {
  /** In the head's coordinates, from the front and from behind. */
  readonly face?: readonly Marking[];
  readonly nape?: readonly Marking[];
  /** The same for the follower, which faces us squarely and has room for little. */
  readonly headOn?: readonly Marking[];
  readonly tailOn?: readonly Marking[];
  /** Round the middle of a flank 40 long and 24 high, with the spine at the top. */
  readonly flank?: readonly Marking[];
  readonly socks?: Ramp;
  /** What the eyes lie on, if it is not the coat. */
  readonly underEyes?: Ramp;
  readonly hasNoBelly?: boolean;
}

const STAR = 'B 0,-5! 1.5,-1.5! 5,-1.5! 2.3,1! 3.2,4.6! 0,2.4! -3.2,4.6! -2.3,1! -5,-1.5! -1.5,-1.5!';

function stripe(x: number, top: number, length: number, lean = 0): string {
  return `B ${x - 3},${top}! ${x + 3},${top}! ${x + 2 + lean / 2},${top + length / 2} ${x + lean},${top + length}! ${x - 2 + lean / 2},${top + length / 2}`;
}

function star(x: number, y: number, size: number): string {
  return moveShape(STAR, [x, y, size]);
}

export const PATTERNS: Readonly<Record<PartIn<'pattern'>, (coat: Coat) => CoatPattern>> = {
  plain: () => ({ hasNoBelly: true }),
  belly: ({ belly }) => ({
    face: [[belly, 'B -24,7 -17,3 -10,4! -5,0 0,4! 8,3 14,7 18,8! 14,10! 15,13! 8,19 -16,19']],
    headOn: [[belly, 'E 0,12,14,8']],
    nape: [[belly, 'B -26,4! -14,4 -6,8! -10,11! -6,18! -22,18!']],
  }),
  face: ({ belly }) => ({
    face: [[belly, 'B -20,2 -17,-8 -10,-10 -4,-5! 2,-11 10,-9 14,1 11,11 -2,15 -15,12']],
    nape: [[belly, 'B -24,-6 -14,-10 -7,-6 -5,4 -10,13 -24,13']],
    headOn: [[belly, 'E -7,2,9,10 7,2,9,10 0,9,12,7']],
    socks: belly,
    underEyes: belly,
  }),
  stripes: ({ trim }) => ({
    face: [
      [trim, `${stripe(-3, -19, 13, -1)} + ${stripe(-10, -19, 10)} + ${stripe(4, -19, 10, -1)}`],
      [trim, 'B 25,-4! 12,-1! 25,2! + B 25,4! 14,6! 24,10!'],
    ],
    nape: [
      [trim, 'B 24,-11! 8,-10 -2,-6! 9,-5 24,-5! + B 26,-2! 10,-1 0,2! 10,3 26,4! + B 24,7! 4,9! 22,12!'],
    ],
    headOn: [[trim, 'T 0,-16,3 0,-8,2.4']],
    tailOn: [[trim, 'T -12,-6,2 12,-6,2 + T -14,4,2 14,4,2']],
    flank: [[trim, [-9, 0, 9].map((x) => stripe(x, -18, x === 0 ? 22 : 19, 1)).join(' + ')]],
  }),
  spots: ({ trim }) => ({
    face: [[trim, 'E 8,-10,3.6,2.8,20 15,-3,2.2,2.4 0,-12,1.8,1.5 -10,-11,2,1.5,-30']],
    nape: [[trim, 'E 8,-6,4,3.4 0,-10,2.2,1.8 13,3,2.6,2.6 3,4,2.2,2']],
    headOn: [[trim, 'E 8,-10,4,3.4']],
    tailOn: [[trim, 'E -7,-6,4,3.6 8,2,4,3.6']],
    flank: [[trim, 'E -8,-6,3,2.6 1,-8,2.2,2 9,-4,3.6,3 1,0,2.4,2.1 14,3,1.8,1.8 -12,0,1.6,1.6']],
  }),
  mask: ({ main, belly }) => {
    const shade: Ramp = isDark(main) ? belly : [main[0], main[0], main[1], main[1], main[2], main[2]];
    return {
      face: [[shade, 'B -25,-2! -16,-8 -8,-7 -4,-2! 1,-8 11,-8 21,2! 14,6 5,5 -4,1! -12,5 -20,5']],
      nape: [[shade, 'B -25,-7! -12,-9 -3,-5 3,2! -5,5 -12,4 -25,3!']],
      headOn: [[shade, 'E -10,0,8,6 10,0,8,6']],
      socks: shade,
      underEyes: shade,
    };
  },
  blaze: ({ belly }) => ({
    face: [[belly, 'B -1,-20! -1,-8 0,3 9,8 5,18 -14,18 -17,8 -9,3 -7,-8 -6,-20!']],
    nape: [[belly, 'T -3,-17,3 7,-9,3.4 12,4,2.6 12,13,.8']],
    headOn: [[belly, 'T 0,-16,3.4 0,4,3.4 + E 0,11,9,6']],
    tailOn: [[belly, 'T 0,-16,3.4 0,10,3']],
    flank: [[belly, 'T -16,-11,3 0,-12,4 16,-8,3']],
    socks: belly,
  }),
  hood: ({ trim }) => ({
    face: [[trim, 'B -26,-4! -14,-9 -4,-5! 4,-10 12,-7 15,4 14,12! 28,14! 26,-26! -24,-26!']],
    nape: [[trim, 'B -24,-7! -12,-9 -5,-4 -3,6! 2,4! 5,11! 10,7! 16,13! 28,8! 26,-26! -24,-26!']],
    headOn: [[trim, 'E 0,-17,26,12']],
    tailOn: [[trim, 'E 0,-6,28,19']],
    flank: [[trim, 'B -24,-20! -22,-3! -12,-1! -8,-5! -2,1! 3,-4! 9,2! 13,-3! 24,2! 24,-20!']],
  }),
  star: ({ jewel }) => ({
    face: [[jewel, star(-4, -9.5, 0.95), 4]],
    nape: [[jewel, star(7, 0, 1.2), 4]],
    headOn: [[jewel, 'E 0,-9,3.4,3.4', 4]],
    tailOn: [[jewel, 'E 0,0,4,4', 4]],
    flank: [[jewel, `${star(3, -3, 1.15)} + E -7,-5,1.2,1.2 12,-5,1.2,1.2 11,3,1,1`, 4]],
  }),
};
