import { Canvas, type Pictures } from '../../../../src/renderer/paint/Canvas';
import { hash } from '../../../../src/renderer/paint/noise';
import { INK, RAMPS, tone, type Colour, type Ramp } from '../../../../src/renderer/paint/palette';
import { blankBackdrop, cloud, peak, pineRow, sky, type LitAndShaded } from '../backdrops/distance';
import { ground, tufts } from '../backdrops/ground';
import { hedgerow, leaves } from '../backdrops/scenery';
import { blade, swayingBank, type Greens } from './blades';

interface Light {
  readonly farPeaks: LitAndShaded;
  readonly nearPeaks: LitAndShaded;
  readonly snow?: number;
  readonly hills: Colour;
  readonly farPines: LitAndShaded;
  readonly nearPines: LitAndShaded;
  readonly trees: Ramp;
  readonly fields: readonly Colour[];
}

const NOON: Light = {
  farPeaks: ['#aacde2', '#9cbfdc'],
  nearPeaks: ['#92b6d8', '#7c9ec8'],
  snow: 14,
  hills: '#7cb8b0',
  farPines: ['#72b0a8', '#66a4a2'],
  nearPines: ['#5ea494', '#4c908a'],
  trees: ['#3d8070', '#3d8070', '#468e70', '#56a272', '#70b878', '#92cc86'],
  fields: ['#6fb56c', '#b4dc80', '#a2d470', '#8ccb5e', '#7dc15a', '#6fb756'],
};

const SUNSET: Light = {
  farPeaks: ['#d890a0', '#c4809c'],
  nearPeaks: ['#a86c98', '#885a90'],
  hills: '#76588c',
  farPines: ['#645484', '#564a7c'],
  nearPines: ['#465470', '#384462'],
  trees: ['#2c3c54', '#2c3c54', '#345058', '#40685c', '#5c8460', '#98a868'],
  fields: ['#3c6c58', '#a4b860', '#88ac58', '#6c9e52', '#58924e', '#48844c'],
};

function land(light: Light, canvas = blankBackdrop()): Canvas {
  for (const x of [20, 140, 330, 470])
    peak(canvas, { x, top: 116, slope: 0.5, faces: light.farPeaks, seed: x, foot: 180 });
  for (const [x, top] of [
    [62, 112],
    [236, 122],
    [408, 84],
  ] as const) {
    peak(canvas, { x, top, slope: 0.7, faces: light.nearPeaks, seed: top, snow: light.snow, foot: 180 });
  }
  canvas.shade((x, y) =>
    y > 152 + Math.sin(x / 47 + 1) * 5 + Math.sin(x / 19) * 2 ? light.hills : undefined,
  );
  pineRow(canvas, 152, light.farPines);
  pineRow(canvas, 161, light.nearPines);
  hedgerow(canvas, 181, light.trees);
  for (const [x, radius] of [
    [12, 22],
    [176, 15],
    [296, 18],
    [466, 23],
  ] as const) {
    leaves(canvas, [x, 184 - radius, radius * 1.15, radius], light.trees, 7);
  }
  ground(canvas, 182, light.fields);
  tufts(canvas, 60, RAMPS.grass, 190);
  return canvas;
}

function clouds(): Canvas {
  const canvas = new Canvas(480, 130);
  for (const [x, base, size] of [
    [4, 118, 0.8],
    [130, 24, 0.5],
    [250, 108, 1.1],
    [300, 34, 0.9],
    [410, 70, 0.6],
  ] as const) {
    cloud(canvas, x, base, size);
  }
  return canvas;
}

function sunset(): Canvas {
  const canvas = sky(
    ['#38306a', '#4c3c7c', '#6c4888', '#98548c', '#c86888', '#ec8c78', '#f9b070', '#ffd888'],
    19,
  );
  for (let star = 0; star < 50; star++)
    canvas.pixel(hash(star, 1) * 480, hash(star, 2) * 56, RAMPS.gold[5], 0.4 + hash(star, 3) * 0.6);
  canvas
    .ellipse(240, 126, 42, 42, RAMPS.gold[4], 0.25)
    .ellipse(240, 126, 32, 32, RAMPS.gold[4], 0.45)
    .ellipse(240, 126, 24, 24, RAMPS.gold[5]);
  for (const [x, base, size] of [
    [14, 96, 0.9],
    [350, 82, 0.7],
    [420, 108, 0.5],
    [110, 112, 0.45],
  ] as const) {
    cloud(canvas, x, base, size, ['#f9bb98', '#e88c8c']);
  }
  return land(SUNSET, canvas);
}

const DAY_SKY = ['#4c94d8', '#5aa6e0', '#6eb8e8', '#88caee', '#a6dcf0', '#c6ecee', '#e6f6e4'];

/** A framed patch of meadow, on which the menus stand a creature or the hero. */
function glade(width: number): Canvas {
  const height = 108;
  const scene = new Canvas(width, height).shade((x, y) =>
    tone(DAY_SKY, 1 + y / 9 + ((x + y) & 1 ? 0.1 : -0.1)),
  );
  cloud(scene, 2, 20, 0.45);
  cloud(scene, width - 40, 13, 0.4);
  for (const [x, top] of [
    [14, 32],
    [width - 22, 26],
  ] as const)
    peak(scene, { x, top, slope: 0.68, faces: NOON.nearPeaks, seed: top, snow: 5 });
  pineRow(scene, 46, NOON.farPines);
  pineRow(scene, 53, NOON.nearPines);
  ground(scene, 70, NOON.fields);
  scene
    .ellipse(width / 2, 96, width * 0.4, 9, RAMPS.grass[3])
    .ellipse(width / 2, 95, width * 0.38, 8, RAMPS.sand[3])
    .ellipse(width / 2, 95, width * 0.32, 6, RAMPS.sand[4]);
  for (const x of [5, 13, width - 14, width - 6]) {
    for (const lean of [-4, 4, 0])
      blade(
        scene,
        { x: x + lean / 2, foot: height, height: lean ? 11 : 16 + (x % 4), width: 3, lean },
        MIDDLE_GREENS,
      );
  }
  return new Canvas(width, height).shade((x, y) => {
    const [across, down] = [Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)];
    if (across + down < 2) return undefined;
    return across === 0 || down === 0 || across + down === 2 ? INK : scene.colourAt(x, y);
  });
}

const MIDDLE_GREENS: Greens = ['#245c44', '#3c9049', '#64b54e', '#a2d862'];

export const pictures: Pictures = {
  'title/sky': () => sky(DAY_SKY, 22),
  'title/clouds': clouds,
  'title/land': () => land(NOON),
  'title/grass-far': () =>
    swayingBank({
      height: 36,
      bladeWidth: 4,
      clumps: 8,
      seed: 1,
      greens: ['#478c58', '#62ab52', '#8ccb5e', '#b9e074'],
    }),
  'title/grass-middle': () =>
    swayingBank({ height: 56, bladeWidth: 6, clumps: 5, seed: 2, greens: MIDDLE_GREENS }),
  'title/grass-near': () =>
    swayingBank({
      height: 52,
      bladeWidth: 8,
      clumps: 4,
      seed: 3,
      greens: ['#112b33', '#1b4a42', '#276b48', '#3c9049'],
    }),
  'victory/sunset': sunset,
  'ui/glade': () => glade(148),
  'ui/glade-narrow': () => glade(100),
};
