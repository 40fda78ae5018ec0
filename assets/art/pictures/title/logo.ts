import { Canvas, grid, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { GREEN_LETTERS, INK, RAMPS, tone, WHITE, type Colour } from '../../../../src/renderer/paint/palette';
import { cushion, word } from '../../lettering/strokes';
import { blade, type Greens } from './blades';

const BLADES: Greens = [RAMPS.leaf[1], RAMPS.leaf[3], RAMPS.leaf[4], RAMPS.leaf[5]];
const DAISY = '...www... .w.www.w. www.w.www wwwyyywww .wwyYyww. wwwyyywww www.w.www .w.www.w. ...www...';

function tuft(canvas: Canvas, x: number, foot: number, leans: readonly (readonly [number, number])[]): void {
  for (const [lean, height] of leans)
    blade(canvas, { x: x + lean / 4, foot, height, width: 8, lean }, BLADES);
}

/** The picture, grown by so many pixels all round, in one colour. */
function swollen(picture: Canvas, radius: number, colour: Colour): Canvas {
  const grown = new Canvas(picture.width, picture.height);
  for (let y = 0; y < picture.height; y++) {
    for (let x = 0; x < picture.width; x++) {
      if (picture.opacityAt(x, y) > 0) grown.ellipse(x + 0.5, y + 0.5, radius + 0.4, radius + 0.4, colour);
    }
  }
  return grown;
}

function logo(): Canvas {
  const letters = new Canvas(292, 124);
  tuft(letters, 50, 106, [
    [-38, 26],
    [-30, 42],
    [-12, 34],
  ]);
  tuft(letters, 249, 106, [
    [28, 24],
    [27, 44],
    [14, 62],
    [-2, 52],
  ]);
  letters
    .stamp(word('Hautes', RAMPS.gold, [2, 2, 0, 1, 0, 2]), 22, 4)
    .stamp(word('Herbes', GREEN_LETTERS, [2, 1, 3, 1, 3, 1]), 48, 54);
  const daisy = new Canvas(11, 11).stamp(
    grid(DAISY, { w: RAMPS.pink[4], y: RAMPS.gold[3], Y: RAMPS.gold[5] }),
    1,
    1,
  );
  letters.stamp(daisy.outline(RAMPS.pink[1]), 256, 92);
  const edge = swollen(letters, 4, INK);
  const whole = new Canvas(letters.width, letters.height);
  for (const depth of [4, 3, 2, 1, 0]) whole.stamp(edge, 0, depth);
  return whole
    .stamp(swollen(letters, 2, RAMPS.cream[2]), 0, 2)
    .stamp(swollen(letters, 2, WHITE), 0, 0)
    .stamp(letters, 0, 0);
}

const ICON_SKY = ['#5aa6e0', '#6eb8e8', '#88caee', '#a6dcf0', '#c6ecee'];

/** A golden H standing in tall grass. */
function appIcon(): Canvas {
  const scene = new Canvas(64, 64).shade((_, y) => tone(ICON_SKY, y / 10));
  const far: Greens = [RAMPS.leaf[1], RAMPS.leaf[2], RAMPS.leaf[3], RAMPS.leaf[4]];
  for (const [x, lean, height] of [
    [6, -3, 36],
    [12, -6, 28],
    [32, 2, 30],
    [58, 3, 38],
    [52, 7, 28],
  ] as const) {
    blade(scene, { x, foot: 63, height, width: 7, lean }, far);
  }
  const letter = cushion(
    'T 19,13,6.2 19,32,5.4 18,52,6 + T 44,11,6.2 43,32,5.4 44,52,6 + T 19,30,4.4 31,29,4.2 43,27,4.4',
    RAMPS.gold,
    64,
  );
  scene.stamp(swollen(letter, 1, INK), 0, 1).stamp(letter, 0, 0);
  for (const [x, lean, height] of [
    [4, -2, 18],
    [16, -5, 19],
    [38, -4, 16],
    [48, 5, 20],
    [60, 2, 16],
    [27, 4, 21],
    [10, 2, 13],
    [21, -1, 11],
    [33, 1, 12],
    [43, 1, 12],
    [54, -1, 12],
  ] as const) {
    blade(scene, { x, foot: 63, height, width: 6, lean }, BLADES);
  }
  const beyondCorner = (at: number): number => Math.max(0, Math.abs(at - 31.5) - 19.5);
  return new Canvas(64, 64).shade((x, y) => {
    const out = Math.hypot(beyondCorner(x), beyondCorner(y));
    return out > 11.5 ? undefined : out > 9.5 ? INK : scene.colourAt(x, y);
  });
}

export const pictures: Pictures = { 'title/logo': logo, 'icon/app': appIcon };
