// The map of a region, painted from its grid. The same text always gives the same picture.
import { REGION_PICTURE, type RegionPlace } from '../../../model/content/RegionMap';
import type { Cell, Size } from '../../../model/geometry';
import { Canvas } from '../Canvas';
import { hash } from '../noise';
import { INK } from '../palette';
import type { InStages } from '../stages';
import type { Chart, LandCover } from './Chart';
import { paintGround, Relief } from './ground';
import { landmarkOf } from './landmarks';
import { paintLines } from './lines';
import { SOWINGS, type Sowing } from './scenery';
import { spotsEvery } from './spots';

const { width: WIDTH, height: HEIGHT } = REGION_PICTURE;
/** Waves keep this far from the coast. */
const OPEN_SEA = 9;

interface Standing extends Cell {
  readonly picture: Canvas;
}

/** Where the picture of a place lies. */
export function frameOf(place: RegionPlace, chart: Chart): Cell & Size {
  const [{ x, y }, { width, height }] = [chart.centreOf(place), landmarkOf(place)];
  return { x: x - (width >> 1), y: y - Math.max(height >> 1, height - 9), width, height };
}

function sow(cover: LandCover, sowing: Sowing, relief: Relief, taken: Canvas): readonly Standing[] {
  const within = (x: number, y: number): [number, number] => [
    Math.max(0, Math.min(WIDTH - 1, x)),
    Math.min(HEIGHT - 1, Math.max(0, y)),
  ];
  const fits = ({ x, y, picture }: Standing): boolean => {
    for (let down = 0; down < picture.height; down++)
      for (let across = 0; across < picture.width; across++) {
        if (picture.opacityAt(across, down) === 0) continue;
        const isWet = down >= picture.height - 3 && relief.depthAt(...within(x + across, y + down)) > 0;
        if (taken.opacityAt(x + across, y + down) > 0 || (isWet && cover !== 'water')) return false;
      }
    return true;
  };
  return spotsEvery(sowing.step).flatMap(({ x, y, luck }) => {
    const foot = within(x, y - 2);
    const isInshore = cover === 'water' && relief.depthAt(...foot) < OPEN_SEA;
    if (relief.coverAt(...foot) !== cover || isInshore || hash(x, y, 4) > sowing.share) return [];
    const standings = sowing
      .pictures(luck)
      .map((picture) => ({ x: x - (picture.width >> 1), y: y - picture.height + 1, picture }));
    return standings.find(fits) ?? [];
  });
}

/** Everything but the clouds. */
export function* paintRegion(chart: Chart): InStages<Canvas> {
  const relief = yield* Relief.of(chart);
  const lines = paintLines(chart);
  yield;
  const places = chart.region.places.map((place) => ({
    ...frameOf(place, chart),
    picture: landmarkOf(place),
  }));
  const taken = new Canvas(WIDTH, HEIGHT).stamp(lines, 0, 0);
  for (const { x, y, width, height } of places) taken.rect(x, y + 2, width, height - 1, INK);
  const scenery: Standing[] = [];
  for (const [cover, sowing] of Object.entries(SOWINGS)) {
    if (!sowing) continue;
    yield;
    scenery.push(...sow(cover as LandCover, sowing, relief, taken));
  }
  const canvas = (yield* paintGround(relief)).stamp(lines, 0, 0);
  for (const { x, y, width, height } of places)
    canvas.ellipse(x + width / 2 + 1, y + height - 2, width / 2 + 1, Math.min(4, height / 3), INK, 0.22);
  const byFoot = (one: Standing, other: Standing): number =>
    one.y + one.picture.height - other.y - other.picture.height;
  for (const { x, y, picture } of [...scenery.sort(byFoot), ...places.sort(byFoot)])
    canvas.stamp(picture, x, y);
  return canvas;
}
