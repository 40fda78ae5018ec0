import { REGION_PICTURE, type RegionPlace } from '../../../model/content/RegionMap';
import { nearestTo, type Cell } from '../../../model/geometry';
import { Canvas } from '../Canvas';
import { hash } from '../noise';
import { RAMPS } from '../palette';
import type { Chart } from './Chart';
import { spotsEvery } from './spots';

const { snow, water } = RAMPS;
const SHADED = '#c8d0ea';
/** In pixels: how far clouds reach out to sea, and how far they keep from a place that is shown. */
const OFFSHORE = 4;
const CLEARING = 26;
/** Across, down and radius, from the back forwards. */
const LOBES = [
  [-2, -5, 10],
  [9, -2, 8],
  [-12, 1, 7],
  [16, 3, 5],
  [-4, 3, 7],
  [6, 4, 7],
] as const;

function drawCumulus(canvas: Canvas, { x, y }: Cell): void {
  const side = hash(x, y) < 0.5 ? 1 : -1;
  const lobes = LOBES.map(([across, down, radius], rank) => ({
    ...{ x: x + side * across, y: y + down },
    radius: radius + hash(x, y, rank) * 2 - 1,
  }));
  for (const { x, y, radius } of lobes) canvas.ellipse(x, y + 1, radius + 0.5, radius * 0.85, snow[2]);
  for (const { x, y, radius } of lobes) canvas.ellipse(x, y - 1, radius, radius * 0.85, snow[3]);
  for (const { x, y, radius } of lobes.slice(0, 3))
    canvas.ellipse(x - 1, y - 3, radius - 2, radius * 0.85 - 2, snow[4]);
}

/** Over the land that is nearer to a hidden place than to any other. The canvas is clear elsewhere. */
export function paintClouds(chart: Chart, shown: readonly RegionPlace[]): Canvas {
  const places = chart.region.places.map((place) => ({
    ...chart.centreOf(place),
    isShown: shown.includes(place),
  }));
  const hidden = places.filter(({ isShown }) => !isShown);
  const isOverLand = ({ x, y }: Cell, reach: number): boolean =>
    [-reach, 0, reach].some((across, _, all) =>
      all.some((down) => {
        const point = chart.pointAt(x + across, y + down);
        return chart.coverAt(Math.round(point.x), Math.round(point.y)) !== 'water';
      }),
    );
  const isClouded = (spot: Cell, reach: number): boolean =>
    nearestTo(spot, places)?.isShown === false &&
    isOverLand(spot, reach) &&
    !places.some(({ x, y, isShown }) => isShown && Math.hypot(x - spot.x, y - spot.y) < CLEARING);

  // A close blanket hides the land, and heaps stand on it.
  const blanket = [...spotsEvery([10, 8]).filter((spot) => isClouded(spot, OFFSHORE)), ...hidden];
  const heaps = [...spotsEvery([30, 16]).filter((spot) => isClouded(spot, 0)), ...hidden];
  const shadow = new Canvas(REGION_PICTURE.width, REGION_PICTURE.height);
  for (const { x, y } of blanket) shadow.ellipse(x + 3, y + 5, 10, 8, water[1]);
  const canvas = new Canvas(shadow.width, shadow.height).stamp(shadow, 0, 0, 0.4);
  for (const { x, y } of blanket) canvas.ellipse(x, y + 1, 10, 8.5, snow[2]);
  for (const { x, y } of blanket) canvas.ellipse(x, y - 1, 10, 8, SHADED);
  for (const heap of heaps.sort((one, other) => one.y - other.y)) drawCumulus(canvas, heap);
  return canvas;
}
