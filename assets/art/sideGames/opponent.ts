import { Canvas, grid, sheet } from '../../../src/renderer/paint/Canvas';
import { RAMPS, WHITE } from '../../../src/renderer/paint/palette';
import type { Colouring } from '../people/colouring';
import { faceLetters, GLASSES, MOUTHS } from '../portraits/faces';
import type { Figure } from '../portraits/Figure';
import { upperBody } from '../portraits/portrait';
import { modelled } from './modelled';

const BUST = { width: 144, height: 136, scale: 2.25 };
/** It lies on the bust from 40,48. */
const FACE = { width: 56, height: 48 };

const EYES = {
  open: `..kkkkkk.. .kkkkkkkk. kwkkkkkwwk wwwwkkkkww wkwwkkkkww wkkkkkkkww wkkiiikkww .wkiiikww. ..nnnnnn..`,
  shut: `.......... .......... .......... .......... .......... k........k kkk....kkk .kkkkkkkk. ...kkkk...`,
  aside: `.......... .......... kkkkkkkkkk kkkkkkkkkk wwwwkwkkkw wwwwkkkkkw wwwwwkikww .wwwwwwww. ..nnnnnn..`,
  merry: `.......... .......... ...kkkk... .kkkkkkkk. kkk....kkk kk......kk k........k`,
  round: `...kkkk... .kkwwwwkk. .kwwwwwwk. kwwwwwwwwk kwwwkkwwwk kwwwkkwwwk kwwwwwwwwk .kwwwwwwk. .kkwwwwkk. ...kkkk...`,
};

/** The near brow; the far one mirrors it. */
const BROWS = {
  level: '..HHHHHHH... HHHHHHHHHHH. hhhhhhhhhHHH .........hhh',
  knitted: '........HHHH ....HHHHHHHH HHHHHHHHhhhh HHHHhhhh.... hhhh........',
  worried: 'HHH......... HHHHHH...... hhHHHHHHH... ..hhhHHHHHHH .....hhhhhhh',
};

const LIPS = {
  smile: 'r...........r .rr.......rr. ...rrrrrrr...',
  pursed: '............. .......rrrr.. ...rrrr....r.',
  laugh: 'rrrrrrrrrrrrr rwwwwwwwwwwwr rRRRRRRRRRRRr .rRRRppppRRr. ..rRppppppr.. ....rrrrr....',
  gasp: '....rrrrr.... ...rRRRRRr... ..rRRRRRRRr.. ..rRRRRRRRr.. ..rRpppppRr.. ...rrrrrrr...',
};

const DROP = '...C... ...C... ..CbC.. ..CbC.. .CwbbC. CwbbbbC CwbbbbC CbbbbbC .CCCCC.';

interface Expression {
  readonly eyes: string;
  readonly brow: string;
  /** How far the far brow and the near one rise. */
  readonly lifts: readonly [number, number];
  readonly lips: string;
  readonly sweats?: boolean;
}

/** Idle, blinking, thinking, pleased, dismayed. */
const EXPRESSIONS: readonly Expression[] = [
  { eyes: EYES.open, brow: BROWS.level, lifts: [1, 1], lips: LIPS.smile },
  { eyes: EYES.shut, brow: BROWS.level, lifts: [0, 0], lips: LIPS.smile },
  { eyes: EYES.aside, brow: BROWS.knitted, lifts: [-1, 3], lips: LIPS.pursed },
  { eyes: EYES.merry, brow: BROWS.level, lifts: [3, 3], lips: LIPS.laugh },
  { eyes: EYES.round, brow: BROWS.worried, lifts: [4, 4], lips: LIPS.gasp, sweats: true },
];

/** A portrait's head and shoulders, enlarged, with the face left blank. */
export function bust(figure: Figure, colours: Colouring): Canvas {
  const seated: Figure = {
    ...figure,
    held: undefined,
    arms: [
      [17, 58, 22, 68],
      [48, 58, 43, 68],
    ],
  };
  const parts = [...(figure.hair.behind?.(colours) ?? []), ...upperBody(seated, colours)];
  return modelled(BUST.width, BUST.height, parts, BUST.scale);
}

function spectacles(): Canvas {
  const rim = RAMPS.gold[2];
  const frame = new Canvas(FACE.width, FACE.height);
  for (const centre of [11, 32]) {
    frame.ellipse(centre, 17, 9, 9, (x, y) =>
      Math.hypot(x + 0.5 - centre, y - 16.5) > 7.6 ? rim : undefined,
    );
  }
  return frame.rect(20, 15, 3, 2, rim).rect(41, 15, 12, 1, rim);
}

export function expressions(figure: Figure, colours: Colouring): Canvas {
  const { coal, red, pink, water } = RAMPS;
  const letters = {
    ...faceLetters(colours),
    k: coal[0],
    w: WHITE,
    r: red[0],
    R: red[1],
    p: pink[2],
    b: water[4],
    C: water[1],
  };
  const isCleanShaven = Object.values(MOUTHS).some((mouth) => figure.face.includes(mouth));
  return sheet(
    EXPRESSIONS.map(({ eyes, brow, lifts, lips, sweats }) => {
      const face = new Canvas(FACE.width, FACE.height);
      const nearBrow = grid(brow, letters);
      face.ellipse(42, 24, 4, 2, pink[2], 0.45).ellipse(7, 24, 2.5, 2, pink[2], 0.45);
      face.stamp(grid(eyes, letters), 6, 13).stamp(grid(eyes, letters), 27, 13);
      face.stamp(nearBrow.mirrored(), 4, 8 - lifts[0]).stamp(nearBrow, 27, 8 - lifts[1]);
      if (isCleanShaven) face.stamp(grid('.n.. n... N... .NNn', letters), 19, 23);
      face.stamp(grid(lips, letters), 16, isCleanShaven ? 32 : 36);
      if (figure.face.includes(GLASSES)) face.stamp(spectacles(), 0, 0);
      return sweats ? face.stamp(grid(DROP, letters), 44, 3) : face;
    }),
  );
}
