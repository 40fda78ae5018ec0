// In the head's coordinates. The middle of the face is at x = -5, and the eyes end at y = 3.
import type { PartIn } from '../../../model/content/Anatomy';
import type { BodyPart, Marking } from '../creature/source';
import { RAMPS } from '../palette';
import type { Coat } from './coats';

/** Typed pixels, placed by their middle. */
export type FacePatch = readonly [x: number, y: number, rows: string, smallRows?: string];

export interface Mouth {
  readonly parts?: readonly BodyPart[];
  readonly markings?: readonly Marking[];
  readonly features?: readonly FacePatch[];
}

export interface MouthViews {
  readonly front: Mouth;
  readonly back: Mouth;
  /** Under a follower's eyes, 8 pixels wide. `a` and `A` are the beak's colour, `e` the belly's. */
  readonly headOn: string;
}

const { pink, coal, snow } = RAMPS;
const BLUSH: Marking = [pink, 'E 11,6,3.2,1.8 -17,6,2,1.6', 3];
const SIDE_BLUSH: Marking = [pink, 'E -8,6,3,1.8', 3];

function sideSmile({ main }: Coat): Mouth {
  return { markings: [SIDE_BLUSH, [main, 'L -20,8 -16,10 -13,9', 0]] };
}

function sideMuzzle({ belly }: Coat, reach: number): Mouth {
  const nose: Marking = [coal, `E ${-reach},3,2.6,2.2`, 1];
  const line: Marking = [belly, `L ${1 - reach},8 -17,9 -13,8`, 0];
  const options = { markings: [nose, line], joint: [-10, 7, 6], shadow: 0 } as const;
  return { parts: [[belly, `B -12,4 -18,2 ${-reach},2 ${-reach},8 -18,12 -11,11`, options]] };
}

export const MOUTHS: Readonly<Record<PartIn<'mouth'>, (coat: Coat) => MouthViews>> = {
  smile: (coat) => ({
    front: { markings: [BLUSH], features: [[-4.5, 7, 'm.....m .m...m. ..mmm..', 'm']] },
    back: sideSmile(coat),
    headOn: 'p..mm..p',
  }),
  laugh: (coat) => ({
    front: {
      markings: [BLUSH],
      features: [[-4.5, 8, 'r.......r rrrrrrrrr .rRRRRRr. .rRpppRr. ..rpppr.. ...rrr...', 'RR']],
    },
    back: sideSmile(coat),
    headOn: '...RR... ...pp...',
  }),
  fangs: (coat) => ({
    front: {
      features: [
        [-4, 8, 'r...........r .rrrrrrrrrrr. .rwwRRRRRwwr. ..rwRRpppwr.. ...rrRpprr... .....rrr.....', 'RR'],
      ],
    },
    back: { ...sideSmile(coat), features: [[-15, 11, 'ww .w']] },
    headOn: '..wRRw..',
  }),
  whiskers: (coat) => ({
    front: {
      markings: [
        [coat.belly, 'E -9,8,6,4.6 0,8,6.4,4.8', 4],
        [coat.main, 'L 10,5 18,3 + L 10,8 18,9 + L -16,5 -22,4 + L -15,8 -21,9', 0],
      ],
      features: [[-4.5, 7, '...PPP... ....P.... m...m...m .mmm.mmm.', 'P']],
    },
    back: {
      markings: [
        [coat.belly, 'E -19,9,6,4.4'],
        [coat.main, 'L -12,5 -5,4 + L -12,8 -5,9', 0],
      ],
    },
    headOn: '..ePPe..',
  }),
  muzzle: (coat) => ({
    front: {
      parts: [
        [
          coat.belly,
          'B -4,2 -11,2.5 -19,3 -20,9 -13,14 -3,14 3,9',
          { joint: [1, 7, 9], shadow: 1, markings: [[coat.belly, 'E -9,7,9,4', 4]] },
        ],
      ],
      features: [
        [-16, 4.5, '.kkkk. kgwkkk kkkkkk .kkkk.', 'kk'],
        [-10, 9, '.k.........k .kk.......k. ...kkkkkkk..'],
      ],
    },
    back: sideMuzzle(coat, 25),
    headOn: '..ekke.. ...ee...',
  }),
  jaws: ({ main, belly }) => ({
    front: {
      parts: [
        [
          main,
          'B -2,1 -11,2.5 -20,1 -26,5 -24,12 -12,16 2,14',
          {
            joint: [1, 7, 12],
            blend: true,
            shadow: 1,
            markings: [
              [belly, 'B -28,9! -16,11 -4,10 3,7! 4,18! -26,18!', 3],
              [main, 'L -26,8 -16,10 -5,9 0,6', 0],
              [main, 'E -21,4.6,1.1,1 -16,5.6,1.2,1', 0],
            ],
          },
        ],
      ],
      features: [[-7, 11.5, 'www mwm .m.']],
    },
    back: {
      parts: [
        [
          main,
          'B -10,0 -17,0 -25,-2 -29,3 -26,9 -17,13 -8,13',
          {
            joint: [-8, 6, 12],
            blend: true,
            shadow: 0,
            markings: [
              [belly, 'B -31,5! -20,8 -9,8! -8,16! -28,16!', 3],
              [main, 'L -29,4 -20,7 -12,7 -9,5', 0],
            ],
          },
        ],
      ],
    },
    headOn: '...m.m.. ..weew..',
  }),
  snout: ({ main }) => ({
    front: {
      parts: [[pink, 'E -7,7,7,5', { shadow: 1, markings: [[pink, 'E -10,7,1.1,1.8 -5,7,1.2,1.9', 0]] }]],
      features: [[3, 10.5, '....m ...m. mmm..']],
    },
    back: {
      parts: [
        [
          main,
          'B -12,1 -24,0! -26,5 -24,10! -12,12',
          { joint: [-11, 6, 9], blend: true, shadow: 0, markings: [[pink, 'E -25,5,4,8']] },
        ],
      ],
      markings: [SIDE_BLUSH],
    },
    headOn: '..pPPp.. ...pp...',
  }),
  tusks: ({ belly }) => ({
    front: {
      parts: [
        [snow, 'T -12,10,2.4 -13,16,2 -12,22,.7 + T 0,10,2.6 0,17,2.2 1,23,.7', { flatTone: 4, shadow: 1 }],
        [
          belly,
          'E -11,8,6,4.4 -1,8.4,6.6,4.6',
          { shadow: 1, markings: [[belly, 'E -13,8.5,.7,.7 -10,10,.7,.7 1,8.5,.7,.7 -2,10,.7,.7', 1]] },
        ],
      ],
      features: [[-6, 4.5, 'kgkkk kkkkk .kkk.', 'k']],
    },
    back: {
      parts: [
        [snow, 'T -19,9,2.4 -20,15,2 -19,21,.7', { flatTone: 4, shadow: 0 }],
        [belly, 'E -18,7,6,4.6', { shadow: 1, markings: [[coal, 'E -23,4,2,1.8', 1]] }],
      ],
    },
    headOn: '.eekkee. ..w..w.. ..w..w..',
  }),
  beak: ({ beak }) => ({
    front: {
      parts: [
        [
          beak,
          'B -4,1! -11,2 -17,5 -21,10! -13,12 -5,12 1,7!',
          { glossy: true, shadow: 1, markings: [[beak, 'L -19,9 -10,8 -1,7', 1]] },
        ],
      ],
      markings: [BLUSH],
    },
    back: {
      parts: [
        [beak, 'B -17,0! -24,1 -31,6! -24,9 -15,9!', { shadow: 0, markings: [[beak, 'L -29,5 -17,5', 1]] }],
      ],
      markings: [SIDE_BLUSH],
    },
    headOn: '...aa... ...AA...',
  }),
  bill: ({ beak }) => ({
    front: {
      parts: [
        [beak, 'B -20,10 -8,9 2,9! -4,14 -14,14.5', { far: true, shadow: 1 }],
        [
          beak,
          'B -5,2 -11,4 -20,4 -25,8 -19,11 -8,11 3,8! -1,5',
          { glossy: true, shadow: 0, markings: [[beak, 'E -11,6,.9,.7 -7,6,.9,.7', 1]] },
        ],
      ],
      markings: [BLUSH],
    },
    back: {
      parts: [
        [beak, 'B -16,2 -23,3 -30,2 -31,7 -23,10 -13,9!', { markings: [[beak, 'L -30,6 -22,7 -15,7', 1]] }],
      ],
      markings: [SIDE_BLUSH],
    },
    headOn: '..aaaa.. ..AAAA..',
  }),
  trunk: ({ main, belly }) => ({
    front: {
      parts: [
        [
          main,
          'T -5,6,5 -10,12,4.2 -18,15,3.4 -25,12,3 -27,6,3',
          {
            joint: [-4, 3, 6],
            blend: true,
            markings: [
              [-1, 'L -12,9 -8,14 + L -16,11 -15,17 + L -21,11 -22,16'],
              [belly, 'E -27,4,4,2.4', 3],
            ],
          },
        ],
      ],
      markings: [BLUSH],
    },
    back: {
      parts: [
        [
          main,
          'T -15,6,5 -22,9,4 -28,6,3.2 -30,-1,3',
          { joint: [-12, 6, 8], blend: true, markings: [[belly, 'E -30,-3,4,2.4', 3]] },
        ],
      ],
      markings: [SIDE_BLUSH],
    },
    headOn: '...m.m.. ...m.m.. ....m...',
  }),
};
