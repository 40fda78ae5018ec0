// A head is drawn round its middle, about 38 wide and 32 high, looking to the left.
import type { PartIn } from '../../../model/content/Anatomy';
import type { Shape } from '../creature/source';

export const HEADS: Readonly<Record<PartIn<'head'>, Shape>> = {
  round: 'B -19,2 -15,-10 -2,-16 12,-13 19,-2 17,9 4,16 -11,14',
  wide: 'B -22,4 -17,-9 -2,-14.5 14,-11 22,1 18,11 2,15.5 -14,13',
  furry:
    'B -18,-2 -13,-12 -1,-16 12,-13 18,-4 25,0! 20,3! 25,8! 18,9! 19,14! 8,15 -3,16 -13,13 -22,11! -19,8! -24,4! -19,2!',
  pear: 'B -20,8 -17,-2 -13,-13 -1,-18 11,-13 16,-2 21,8 14,15 0,17 -14,15',
  square: 'B -19,-8! -13,-15! 2,-16 14,-14! 19,-7! 20,8! 14,15! 0,16 -13,15! -19,9!',
  drop: 'B -19,5 -16,-7 -5,-15 8,-23! 9,-15 16,-8 20,3 15,13 0,16 -13,14',
};

/** An eye's pixels: the near one, the far one, and both in a small picture. */
export interface EyePair {
  readonly near: string;
  readonly far: string;
  readonly small: string;
}

/** `i` and `I` are the iris, `J` its glow, and `n` a line that shows on the coat. */
export const EYES: Readonly<Record<PartIn<'eyes'>, EyePair>> = {
  round: {
    near: '.kkkk. kwwkkk kwwkkk kkkkkk kkkkkk kikkik kiIIik .kkkk.',
    far: '.kkk. kwwkk kwwkk kkkkk kkkkk kikik kiIik .kkk.',
    small: 'wk kk',
  },
  bright: {
    near: '..kkkk..k .kkkkkkk. kwwkkkkk. kwwkkikw. kkkkkikw. kikkiIkw. kiIIIwkw. .kIJJk... ..kkk....',
    far: 'k..kkk. .kkkkkk .kwwkkk .kwwkkk .kkkkik .kikkIk .kiIIwk ..kJJk. ...kk..',
    small: 'wk kk ii',
  },
  wide: {
    near: '..kkkk.. .kwwwwk. kwwwwwwk kwwkkwwk kwkkkwwk kwkkkwwk kswwwwsk .kssssk. ..kkkk..',
    far: '..kkk.. .kwwwk. kwwwwwk kwwkkwk kwkkkwk kwkkkwk kswwwsk .ksssk. ..kkk..',
    small: 'ww kw',
  },
  fierce: {
    near: '.......kk .....kkkk ..kkkkwk. kkkkkIwk. kwIkkIwk. .wIkkIwk. .kwIIwk.. ..kkkk...',
    far: 'kk..... kkkk... .kwkkk. .kIkkkk .kIkkIk .kIkkI. ..kIIk. ...kk..',
    small: 'kk kw',
  },
  sly: {
    near: '..kkkkkkk kkkkkkkk. kIwkIwwk. kIkkIwwk. .kIIwwk.. ..kkkk...',
    far: 'kkkkk.. .kkkkkk .kwkIwk .kkkIwk ..kIwk. ...kk..',
    small: 'kk Iw',
  },
  sleepy: {
    near: '........ ........ n......n nn....nn .nnnnnn. ..n..n..',
    far: '...... ...... n....n nn..nn .nnnn. .n.n..',
    small: 'nn',
  },
  happy: {
    near: '..nnn.. .nnnnn. nn...nn n.....n',
    far: '..nn.. .nnnn. nn..nn n....n',
    small: 'nn',
  },
  glowing: {
    near: '..kkkk. .kIJJIk kIJwwJk kJwwwJk kJwwwJk kIJwJIk .kIJIk. ..kkk..',
    far: '.kkk.. kIJJk. kJwwJk kJwwJk kJwwJk kIJJIk .kIIk. ..kk..',
    small: 'Jw kk',
  },
};
