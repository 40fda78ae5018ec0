import { grid, type Canvas, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { RAMPS, WHITE, type Ramp } from '../../../../src/renderer/paint/palette';
import { blankBackdrop, sky, type LitAndShaded } from './distance';
import { flowerBed, grassTrim, ground, mounds, strew, tufts } from './ground';
import { boulder, leaves, hedgerow, NEAR_LEAVES, sunbeam, trunk } from './scenery';

const FAR_LEAVES: Ramp = ['#6aa886', '#6aa886', '#74b28a', '#84c092', '#98cc98', '#aedaa0'];
const MIDDLE_LEAVES: Ramp = ['#245a50', '#2a6454', '#337458', '#428a5e', '#5ca466', '#7cbc70'];
const TOADSTOOL =
  '...1111... .11444411. 14w44443w1 1444w33321 1333333221 .11111111. ...1cs1... ...1cs1... ...1cc1...';
const SUNLIGHT = '#fff6b8';

function trunks(
  canvas: Canvas,
  spacing: number,
  width: number,
  foot: number,
  [lit, shaded]: LitAndShaded,
): void {
  for (let slot = 0; slot < canvas.width + spacing; slot += spacing) {
    const centre = slot + hash(slot, spacing) * spacing * 0.6;
    const lean = (hash(slot, 4) - 0.5) * 0.12;
    for (let y = 0; y < foot; y++) {
      const wide = Math.round(width + hash(slot, 9) * 3 + Math.max(0, y - foot + 14) ** 2 * 0.03);
      const left = Math.round(centre + (foot - y) * lean - wide / 2);
      canvas.rect(left, y, wide, 1, shaded).rect(left, y, Math.ceil(wide * 0.35), 1, lit);
    }
    const [fork, way] = [35 + hash(slot, 6) * 22, hash(slot, 7) > 0.5 ? 1 : -1];
    for (let row = 0; row < width * 0.6; row++) {
      const x = centre + (foot - fork) * lean;
      canvas.line(x, fork + row, x + way * 20, fork - 26 + row / 2, shaded);
    }
  }
}

function fern(canvas: Canvas, x: number, y: number, size: number, ramp: Ramp): void {
  for (const lean of [-1.1, 1.1, -0.6, 0.65, -0.1]) {
    for (let step = 0; step < size; step++) {
      const along = step / size;
      const [stemX, stemY] = [x + lean * step * 0.9, y - step * (1.25 - Math.abs(lean) * along * 0.75)];
      const leaflet = step % 2 ? 0 : Math.round(Math.sin(along * 2.6 + 0.4) * size * 0.16);
      canvas.line(stemX, stemY, stemX - leaflet, stemY + leaflet * lean * -0.8, ramp[4]);
      canvas
        .line(stemX, stemY, stemX + leaflet, stemY + leaflet * lean * 0.8, ramp[3])
        .pixel(stemX, stemY, ramp[5]);
    }
  }
}

function forest(): Canvas {
  const canvas = sky(['#7cb890', '#98cc98', '#b8e0a4', '#d8eeb4', '#c4e4ac', '#a4d4a0'], 16);
  trunks(canvas, 23, 2, 100, ['#a8d2a0', '#98c69c']);
  hedgerow(canvas, 86, FAR_LEAVES);
  trunks(canvas, 41, 4, 100, ['#7cac88', '#649a80']);
  for (let x = 0; x < 500; x += 38) leaves(canvas, [x, 14 + hash(x, 1) * 16, 30, 18], FAR_LEAVES, 6);
  trunks(canvas, 74, 8, 106, ['#62785c', '#425c52']);
  hedgerow(canvas, 99, MIDDLE_LEAVES);
  for (let x = 10; x < 500; x += 52) leaves(canvas, [x, hash(x, 2) * 14, 38, 21], MIDDLE_LEAVES, 8);
  ground(canvas, 101, ['#337458', '#7cbc64', '#68ae5a', '#56a054', '#48924e', '#3c844a', '#327646']);
  strew(26, 112, 5, (x, y, rank) =>
    canvas.ellipse(x, y, 7 + (rank % 5) * 3, 1.5 + (y - 100) / 50, SUNLIGHT, 0.18),
  );
  tufts(canvas, 120, RAMPS.leaf);
  strew(70, 116, 3, (x, y, rank) =>
    canvas.stamp(grid(rank % 2 ? '.43 32.' : '44. .32', {}, RAMPS.autumn), x, y),
  );
  flowerBed(canvas, 250, 128, RAMPS.blue);
  flowerBed(canvas, 262, 194, RAMPS.blue);
  boulder(canvas, [236, 116, 13, 10], ['#245440', '#4d4d68', '#72748c', '#8a9a98', '#8fc957', '#c9e878']);
  mounds(canvas, { top: RAMPS.moss, side: RAMPS.fur, worn: RAMPS.wood, trim: grassTrim(RAMPS.moss) });
  trunk(canvas, 16, 152, 15, 70, RAMPS.fur);
  trunk(canvas, 464, 140, 11, 60, RAMPS.fur);
  const undergrowth = blankBackdrop();
  for (const [x, y, size] of [
    [48, 150, 16],
    [272, 116, 11],
    [442, 146, 14],
    [236, 216, 20],
    [6, 216, 30],
  ] as const) {
    fern(undergrowth, x, y, size, RAMPS.leaf);
  }
  canvas.stamp(undergrowth.outline(RAMPS.leaf[1]), 0, 0);
  const toadstool = grid(TOADSTOOL, { w: WHITE, c: RAMPS.cream[4], s: RAMPS.cream[2] }, RAMPS.red);
  for (const [x, y] of [
    [22, 150],
    [31, 155],
    [250, 158],
    [217, 112],
    [466, 138],
  ] as const)
    canvas.stamp(toadstool, x, y);
  for (const [left, width] of [
    [160, 16],
    [196, 7],
    [250, 24],
    [296, 9],
  ] as const)
    sunbeam(canvas, left, width, 0.45, 165, SUNLIGHT);
  leaves(canvas, [10, 14, 66, 54], NEAR_LEAVES, 10);
  return leaves(canvas, [474, 6, 62, 44], NEAR_LEAVES, 10);
}

export const pictures: Pictures = { 'backdrops/forest': forest };
