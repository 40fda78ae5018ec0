import type { PixelPatch } from '../../../src/renderer/paint/creature/source';
import { RAMPS, type Colour } from '../../../src/renderer/paint/palette';
import type { Colouring } from '../people/colouring';

export function faceLetters({ skin, hair }: Colouring): Record<string, Colour> {
  return { n: skin[2], N: skin[1], h: hair[1], H: hair[4], i: RAMPS.fur[3], x: RAMPS.gold[2] };
}

/** Brows, both eyes and the nose. */
export const EYES = {
  bright: [
    21,
    24,
    `.hh......hhh.. .............. .kk......kkk.. kwkk....kwwkk. kwkk....kwwkk. kkkk....kkkkk.
      kiik....kiiik. .kk......kkk.. .....n........`,
  ],
  lashes: [
    20,
    24,
    `..hh......hhh... ................ k.kk......kkk.k. .kwkk....kwwkkk. .kwkk....kwwkk.. .kkkk....kkkkk..
      .kiik....kiiik.. ..kk......kkk... .pp...n.....ppp.`,
  ],
  keen: [
    21,
    24,
    `.............. hh.........hhh .hhh....hhhh.. kkk.......kkkk kkkk....kkkww. kkww....kkkww.
      iiww....iiiww. .nn......nnn.. .....n........`,
  ],
  calm: [
    21,
    24,
    `.............. hhh......hhhh. .............. .............. kkkk....kkkkkk wkkw....wkkww.
      wiiw....wiiww. .............. .....n........`,
  ],
  merry: [
    21,
    24,
    `.hh......hhh.. .............. .............. .............. .kk......kkk.. k..k....k...k.
      k..k....k...k. .............. pp...n.....ppp`,
  ],
  wink: [
    21,
    24,
    `.hh........... .........hhhh. .kk........... kwkk.......kk. kwkk.....kk... kkkk....kkkkk.
      kiik.......... .kk........... .....n........`,
  ],
  beady: [
    21,
    24,
    `HHH......HHHH. hhhH....Hhhhhh .............. .kk......kk... .wk......wk... .kk......kk...
      .kk......kk...`,
  ],
} as const satisfies Record<string, PixelPatch>;

export const MOUTHS = {
  smile: [25, 35, 'r....r .rrrr.'],
  smirk: [26, 34, '.....r ....r. rrrr..'],
  grin: [24, 34, 'rrrrrrrr rwwwwwwr .rwwwwr. ..rrrr..'],
  open: [25, 34, 'rrrrrr rRRRRr rRppRr .rrrr.'],
  firm: [26, 36, 'rrrrr'],
  small: [26, 35, 'R..R .RR.'],
} as const satisfies Record<string, PixelPatch>;

export const GLASSES: PixelPatch = [
  19,
  25,
  `..xxxx....xxxxx........ .x....x..x.....x....... x......xx.......xxxxxxx x......xx.......x......
    x......xx.......x...... x......xx.......x...... .x....x..x.....x....... ..xxxx....xxxxx........`,
];
