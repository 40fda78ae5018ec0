import {
  featureOf,
  REGION_PICTURE,
  type RegionFeature,
  type RegionMap,
} from '../../../model/content/RegionMap';
import type { Cell } from '../../../model/geometry';
import { clamp } from '../noise';

export type Line = 'road' | 'bridge' | 'railway' | 'seaLane';
export type LandCover = Exclude<RegionFeature, Line>;

export const AROUND: readonly Cell[] = [-1, 0, 1].flatMap((y) =>
  [-1, 0, 1].flatMap((x) => (x || y ? [{ x, y }] : [])),
);

const LARGEST_CELL = 40;
/** What a road or a place stands on, when it is what lies around. Among trees and peaks it has a clearing. */
const SHARED: readonly LandCover[] = ['sand', 'marsh', 'canyon', 'snow'];

function isLine(feature: RegionFeature | undefined): feature is Line {
  return feature === 'road' || feature === 'bridge' || feature === 'railway' || feature === 'seaLane';
}

/** A region's grid, laid on the picture: as large as fits, centred, and with its outer cells running on to the sides. */
export class Chart {
  readonly cell: number;
  readonly width: number;
  readonly height: number;
  private readonly origin: Cell;
  private readonly covers: readonly (readonly LandCover[])[];

  constructor(readonly region: RegionMap) {
    const { rows } = region;
    [this.width, this.height] = [rows[0]?.length ?? 1, rows.length];
    const { width, height } = REGION_PICTURE;
    this.cell = Math.floor(Math.min(LARGEST_CELL, width / this.width, height / this.height));
    this.origin = {
      x: Math.floor((width - this.cell * this.width) / 2),
      y: Math.floor((height - this.cell * this.height) / 2),
    };
    this.covers = rows.map((row, y) => [...row].map((_, x) => this.guessCover({ x, y })));
  }

  centreOf({ x, y }: Cell): Cell {
    const { origin, cell } = this;
    return { x: origin.x + x * cell + (cell >> 1), y: origin.y + y * cell + (cell >> 1) };
  }

  /** In cells, with each cell's centre on a whole number. */
  pointAt(x: number, y: number): Cell {
    return { x: (x - this.origin.x) / this.cell - 0.5, y: (y - this.origin.y) / this.cell - 0.5 };
  }

  coverAt(x: number, y: number): LandCover {
    return this.covers[clamp(y, 0, this.height - 1)]?.[clamp(x, 0, this.width - 1)] ?? 'water';
  }

  /** The cover of a cell that lies among its like, where no border needs working out. */
  evenCoverAt(x: number, y: number): LandCover | undefined {
    const cover = this.coverAt(x, y);
    for (const by of AROUND) if (this.coverAt(x + by.x, y + by.y) !== cover) return undefined;
    return cover;
  }

  /** Lines join one another, and the places beside them. */
  lineAt(cell: Cell): Line | 'place' | undefined {
    const sign = this.region.rows[cell.y]?.[cell.x];
    const feature = sign === undefined ? 'water' : featureOf(sign);
    if (feature === undefined) return 'place';
    return isLine(feature) ? feature : undefined;
  }

  private guessCover({ x, y }: Cell): LandCover {
    const featureAt = (across: number, down: number): RegionFeature | undefined =>
      featureOf(this.region.rows[y + down]?.[x + across] ?? '');
    const own = featureAt(0, 0);
    if (own === 'bridge' || own === 'seaLane') return 'water';
    if (own && !isLine(own)) return own;
    if (this.region.places.some((place) => place.x === x && place.y === y && place.look === 'ship'))
      return 'water';
    const around = AROUND.map((by) => featureAt(by.x, by.y)).filter(
      (one) => one && !isLine(one) && one !== 'water',
    );
    return (
      SHARED.find(
        (cover) => 2 * around.filter((one) => one === cover).length >= Math.max(1, around.length),
      ) ?? 'grass'
    );
  }
}
