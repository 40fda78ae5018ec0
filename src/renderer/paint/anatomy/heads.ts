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

/** An eye's pixels: the near one, the far one, either in a small picture, and both on a follower that faces us. */
export interface EyePair {
  readonly near: string;
  readonly far: string;
  readonly small: string;
  readonly headOn: string;
}

/** `i` and `I` are the iris, `J` its glow, `d` its lid, and `n` a line that shows on the coat. */
export const EYES: Readonly<Record<PartIn<'eyes'>, EyePair>> = {
  round: {
    near: '.kkkkk. kwwkkkk kwwkkkk kkkkkkk kkkkkkk kkkkwkk kikkkik kiIIIik .kkkkk.',
    far: '.kkkk. kwwkkk kwwkkk kkkkkk kkkkkk kkkwkk kikkik kiIIik .kkkk.',
    small: 'wk kk kk',
    headOn: 'wk....wk kk....kk',
  },
  bright: {
    near: '..kkkkk..k .kkkkkkkk. kwwwkkkkk. kwwwkkikw. kkwkkkikw. kikkkkIkw. kiIkkIIkw. kiIJJwIk.. .kIJJIk... ..kkkk....',
    far: 'k..kkkk. .kkkkkkk .kwwkkkk .kwwkkik .kkkkkik .kikkkIk .kiIkIIk .kiJJwIk ..kJJIk. ...kkk..',
    small: 'wk kk Ik',
    headOn: 'wk....wk ki....ik',
  },
  wide: {
    near: '..kkkk.. .kwwwwk. kwkkwwwk kkwkkwwk kkkkkwwk kkkkkwwk kkiIkwwk kwkkwwsk .kwwssk. ..kkkk..',
    far: '..kkk.. .kwwwk. kkkkwwk kwkkkwk kkkkkwk kkkkkwk kiIkkwk kkkkwsk .kwssk. ..kkk..',
    small: 'ww kw kw',
    headOn: 'ww....ww wk....kw',
  },
  fierce: {
    near: '........kk ......kkkk ...kkkkkk. .kkkkkIwk. kkIwkkIwk. kwIkkkIwk. .wIkkkIwk. .kwIIIwk.. ..kkkkk...',
    far: 'kk...... kkkk.... .kkkkk.. .kIwkkkk .kIkkIwk .kIkkIwk .kIkkIw. ..kIIwk. ...kkk..',
    small: 'kk kw kw',
    headOn: 'kk....kk wk....kw',
  },
  sly: {
    near: '..kkkkkkkk kkkkkkkkk. kIwkkIwwk. kIkkkIwwk. kIkkkIwk.. .kIIIwk... ..kkkk....',
    far: 'kkkkkk.. .kkkkkkk .kwkkIwk .kkkkIwk .kkkkIwk ..kIIwk. ...kkk..',
    small: 'kk kw',
    headOn: 'kk....kk kw....kw',
  },
  sleepy: {
    near: '.dddddd. dddddddd kkkkkkkk kwkkkkwk kwkiikwk .kwIIwk. ..kkkk..',
    far: '.ddddd. ddddddd kkkkkkk kkkkkwk kkiikwk .kIIwk. ..kkk..',
    small: 'kk wk',
    headOn: 'dd....dd kk....kk',
  },
  happy: {
    near: '..nnnn.. .nnnnnn. nn....nn n......n',
    far: '..nnn.. .nnnnn. nn...nn n.....n',
    small: '.n. n.n',
    headOn: '.n....n. n.n..n.n',
  },
  glowing: {
    near: '..kkkkk. .kkkkkkk kkkJJJkk kkJwwJkk kkJwwJkk kkJwwJkk kkIJJIkk .kkIIkk. ..kkkk..',
    far: '.kkkk.. kkkkkk. kkJJkkk kJwwJkk kJwwJkk kJwwJkk kIJJIkk kkIIkk. .kkkk..',
    small: 'kk Jk Jk',
    headOn: 'kk....kk kJ....Jk',
  },
};
