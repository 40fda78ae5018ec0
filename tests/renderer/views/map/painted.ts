import { existsSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import type { PlotLookup } from '../../../../src/renderer/views/map/land/Plot';
import { NOTHING_CAST, paintChunk } from '../../../../src/renderer/views/map/picture/paintChunk';
import { Pixels } from '../../../../src/renderer/views/map/picture/Pixels';

const fileOf = (picture: string) => `assets/sprites/${picture}.png`;
export const has = (picture: string) => existsSync(fileOf(picture));
const read = new Map<string, Pixels>();

export function pixelsOf(picture: string) {
  if (!read.has(picture)) {
    const { width, height, data } = PNG.sync.read(readFileSync(fileOf(picture)));
    read.set(picture, new Pixels(width, height, new Uint8ClampedArray(data)));
  }
  return read.get(picture)!;
}

export function paint(land: PlotLookup, left: number, top: number, pictures = pixelsOf, cast = NOTHING_CAST) {
  const pixels = new Pixels(128, 128);
  return { stamps: paintChunk(pixels, { left, top }, land, cast, pictures), bytes: pixels.bytes };
}
