import type { Texture } from 'pixi.js';
import type { RegionMap, RegionPlace } from '../../../model/content/RegionMap';
import type { Canvas } from '../../paint/Canvas';
import { Chart } from '../../paint/region/Chart';
import { paintClouds } from '../../paint/region/paintClouds';
import { paintRegion } from '../../paint/region/paintRegion';
import { finish, type InStages } from '../../paint/stages';
import { blankCanvas, textureOver } from '../map/textures';

/** A page is drawn anew at each move of its cursor, and these take many frames to paint. */
export class RegionPictures {
  readonly chart: Chart;
  private readonly painting: InStages<Canvas>;
  private finished: Canvas | undefined;
  private painted: Texture | undefined;
  private readonly skies = new Map<string, Texture>();

  constructor(region: RegionMap) {
    this.chart = new Chart(region);
    this.painting = paintRegion(this.chart);
  }

  /** Does a little of the land, in a frame that has time to spare. */
  paintAhead(): void {
    this.finished ??= this.painting.next().value ?? undefined;
  }

  get land(): Texture {
    return (this.painted ??= textureOf((this.finished ??= finish(this.painting))));
  }

  cloudsAround(shown: readonly RegionPlace[]): Texture {
    const key = shown.map(({ mark }) => mark).join('');
    const sky = this.skies.get(key) ?? textureOf(paintClouds(this.chart, shown));
    this.skies.set(key, sky);
    return sky;
  }
}

const known = new WeakMap<RegionMap, RegionPictures>();

export function picturesOf(region: RegionMap): RegionPictures {
  const pictures = known.get(region) ?? new RegionPictures(region);
  known.set(region, pictures);
  return pictures;
}

function textureOf({ width, height, data }: Canvas): Texture {
  const context = blankCanvas(width, height);
  context.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  return textureOver(context);
}
