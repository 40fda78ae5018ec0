// Land and water. Each pixel looks the grid up through a little noise, which turns square cells into coasts and fields.
import { REGION_PICTURE } from '../../../model/content/RegionMap';
import { Canvas } from '../Canvas';
import { hash, noise } from '../noise';
import { RAMPS, type Colour } from '../palette';
import type { InStages } from '../stages';
import type { Chart, LandCover } from './Chart';

const { width: WIDTH, height: HEIGHT } = REGION_PICTURE;
const { grass, sand, water, snow, wood } = RAMPS;
/** Just under a half, so that water in two cells that touch by a corner is one river. */
const WET = 0.44;
const DEEPEST = 24;
const BANK_HEIGHT = 2;
const ROWS_A_STAGE = 24;

const LAWN = [grass[3], '#7cc15a', grass[4]] as const;
const SHADE = [grass[1], '#438a4c', grass[2]] as const;

/** From dark to light. */
const TONES: Readonly<Record<LandCover, readonly [Colour, Colour, Colour]>> = {
  ...{ water: LAWN, grass: LAWN, flowers: LAWN, blossom: LAWN, hills: LAWN, trees: SHADE, pines: SHADE },
  tallGrass: [grass[2], '#60aa52', grass[3]],
  crops: ['#d9a441', '#f2c65a', '#a8c858'],
  sand: [sand[3], sand[4], sand[4]],
  palms: [sand[3], sand[4], sand[4]],
  autumn: ['#8fa84a', '#a6b750', '#bcc45c'],
  marsh: ['#4a8a6a', '#5c9c6c', '#74ac70'],
  lavender: ['#7a5cb4', '#a888dc', '#8fb468'],
  mountains: ['#6c8468', '#7f9470', '#94a07c'],
  snow: [snow[2], snow[3], snow[4]],
  canyon: ['#d07c44', '#e09450', '#eeb064'],
};

function isInside(x: number, y: number): boolean {
  return x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT;
}

function* eachPixel(visit: (x: number, y: number) => void): InStages<void> {
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) visit(x, y);
    if ((y + 1) % ROWS_A_STAGE === 0) yield;
  }
}

/** What covers each pixel of the picture, and how far it is from the other element. */
export class Relief {
  private readonly covers: LandCover[] = [];
  private readonly depths = new Float32Array(WIDTH * HEIGHT);

  static *of(chart: Chart): InStages<Relief> {
    const relief = new Relief();
    yield* eachPixel((x, y) => relief.survey(x, y, chart));
    for (const way of [1, -1]) {
      relief.sound(way);
      yield;
    }
    return relief;
  }

  coverAt(x: number, y: number): LandCover | undefined {
    return isInside(x, y) ? this.covers[y * WIDTH + x] : undefined;
  }

  /** In pixels from the nearest land; 0 on it. */
  depthAt(x: number, y: number): number {
    return (isInside(x, y) ? this.depths[y * WIDTH + x] : undefined) ?? DEEPEST;
  }

  private survey(x: number, y: number, chart: Chart): void {
    const cover = coverOf(x, y, chart);
    this.covers.push(cover);
    if (cover === 'water') this.depths[y * WIDTH + x] = DEEPEST;
  }

  /** One sweep down and one up carry each distance to its neighbours. */
  private sound(way: number): void {
    const { depths } = this;
    for (let step = 0; step < depths.length; step++) {
      const at = way > 0 ? step : depths.length - 1 - step;
      if (depths[at] === 0) continue;
      const x = at % WIDTH;
      const y = (at - x) / WIDTH;
      const straight = Math.min(this.depthAt(x - way, y), this.depthAt(x, y - way));
      const slanting = Math.min(this.depthAt(x - 1, y - way), this.depthAt(x + 1, y - way));
      depths[at] = Math.min(this.depthAt(x, y), straight + 1, slanting + Math.SQRT2);
    }
  }
}

function coverOf(x: number, y: number, chart: Chart): LandCover {
  const { cell } = chart;
  const plain = chart.pointAt(x, y);
  const even = chart.evenCoverAt(Math.round(plain.x), Math.round(plain.y));
  if (even) return even;
  const sway = (seed: number): number =>
    (noise(x / cell / 1.3, y / cell / 1.3, seed) - 0.5) * cell * 0.6 +
    (noise(x / 4, y / 4, seed + 2) - 0.5) * 2.4;
  const point = chart.pointAt(x + sway(1), y + sway(2));
  const [left, top] = [Math.floor(point.x), Math.floor(point.y)];
  let [wet, most, land] = [0, 0, 'grass' as LandCover];
  for (let corner = 0; corner < 4; corner++) {
    const [column, row] = [left + (corner & 1), top + (corner >> 1)];
    const cover = chart.coverAt(column, row);
    const weight = (1 - Math.abs(point.x - column)) * (1 - Math.abs(point.y - row));
    const pull = cover === 'water' ? 0 : weight + 0.3 * noise(x / 5, y / 5, column * 7 + row);
    if (cover === 'water') wet += weight;
    else if (pull > most) [most, land] = [pull, cover];
  }
  return wet > WET ? 'water' : land;
}

function paintWater(x: number, y: number, relief: Relief): Colour {
  const depth = relief.depthAt(x, y);
  if (depth >= DEEPEST) return water[2];
  const drop = [1, 2, 3].find((rows) => relief.depthAt(x, y - rows) === 0);
  const above = drop && relief.coverAt(x, y - drop);
  const isOpen = relief.depthAt(x, y + 4) > 4;
  // A coast that faces the viewer shows its bank.
  if (drop && drop <= BANK_HEIGHT && isOpen && above !== 'sand' && above !== 'marsh')
    return drop === 1 ? wood[3] : wood[2];
  if (drop === 1) return water[2];
  if (depth < 1.5 || (drop && isOpen)) return isOpen || relief.depthAt(x, y - 4) > 4 ? water[5] : water[4];
  const swell = depth + (noise(x / 11, y / 7, 5) - 0.5) * Math.min(depth, 7) + ((x + y) % 2) * 0.6;
  if (swell < 4.5) return '#62bce6';
  if (swell < 10) return water[3];
  return swell < 19 ? '#3f94d2' : water[2];
}

function isInshore(x: number, y: number, relief: Relief): boolean {
  const depth = relief.depthAt(x, y);
  return depth > 0 && depth < DEEPEST;
}

function paintLand(x: number, y: number, cover: LandCover, relief: Relief): Colour {
  const [dark, usual, light] = TONES[cover];
  const isShore = isInshore(x - 1, y, relief) || isInshore(x + 1, y, relief) || isInshore(x, y - 1, relief);
  if (isShore && cover !== 'snow') return cover === 'sand' ? sand[2] : cover === 'marsh' ? dark : sand[4];
  if (cover === 'crops' || cover === 'lavender') {
    const plot = hash(Math.floor((x + Math.floor(y / 9) * 5) / 13), Math.floor(y / 9), 3);
    const furrow = (plot < 0.5 ? y : x) % 3;
    if (y % 9 === 0 || (x + Math.floor(y / 9) * 5) % 13 === 0) return grass[2];
    return (
      (cover === 'crops' ? [dark, usual, plot > 0.75 ? light : usual] : [usual, dark, light])[furrow] ?? usual
    );
  }
  if (cover === 'marsh') {
    const pool = (row: number): boolean => noise(x / 6, row / 3, 9) > 0.68;
    if (pool(y)) return pool(y - 1) ? '#6cc0d4' : '#3c7c84';
  }
  const patch = noise(x / 14, y / 8, 4) + ((x + y) % 2) * 0.025;
  return patch < 0.36 ? dark : patch < 0.66 ? usual : light;
}

export function* paintGround(relief: Relief): InStages<Canvas> {
  const canvas = new Canvas(WIDTH, HEIGHT);
  yield* eachPixel((x, y) => {
    const cover = relief.coverAt(x, y) ?? 'water';
    canvas.pixel(x, y, cover === 'water' ? paintWater(x, y, relief) : paintLand(x, y, cover, relief));
  });
  return canvas;
}
