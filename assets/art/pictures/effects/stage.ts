// What lies on the field and stirs in its air.
import { Canvas, grid, sheet, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { RAMPS, WHITE, type Colour } from '../../../../src/renderer/paint/palette';

function shadow(rx: number, ry: number): () => Canvas {
  return () => new Canvas(rx * 2, ry * 2).ellipse(rx, ry, rx, ry, '#5a3050', 0.3);
}

function specks(frames: readonly string[], letters: Readonly<Record<string, Colour>>): () => Canvas {
  return () => sheet(frames.map((rows) => grid(rows, letters)));
}

const { gold, pink, wood, stone, moss } = RAMPS;

export const pictures: Pictures = {
  'effects/shadow': shadow(38, 7),
  'effects/shadow-wide': shadow(52, 8),
  // An acorn for each creature that can fight, a cross for each that cannot.
  'effects/pips': specks(
    [
      '...k..... .kkkkk... kdddddk.. kbbbbbk.. kyyaabk.. kyaaabk.. .kaabk... ..kkk.... .........',
      '......... ......... .s...s... .ss.ss... ..sss.... ..sss.... .ss.ss... .s...s... .........',
    ],
    { k: wood[0], d: wood[3], b: wood[2], a: gold[3], y: gold[5], s: stone[2] },
  ),
  'effects/petal': specks(['.w. wp. ...', '... wwp ...', 'w.. .pp ...', '.w. .p. ...'], {
    w: pink[5],
    p: pink[3],
  }),
  'effects/butterfly': specks(['yy.yy yykyy .oko. .o.o. .....', '..... .y.y. .yky. ..k.. .....'], {
    y: gold[5],
    o: gold[3],
    k: wood[1],
  }),
  'effects/firefly': specks(
    ['... .g. ...', '... .w. ...', '.g. gwg .g.', '.g. gwg .g.', '... .w. ...', '... .g. ...'],
    { w: gold[5], g: moss[5] },
  ),
  'effects/twinkle': specks(
    [
      '..... ..... ..w.. ..... .....',
      '..... ..w.. .www. ..w.. .....',
      '..w.. ..w.. wwwww ..w.. ..w..',
      '..... ..... ..w.. ..... .....',
    ],
    { w: WHITE },
  ),
  'effects/flake': specks(['ww ws'], { w: WHITE, s: RAMPS.snow[3] }),
};
