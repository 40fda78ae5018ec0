// A ground's picture is cut from a tiny map that the game's own painter draws, so a pack's dyes and tiles show.
import type { Texture } from 'pixi.js';
import type { GameMap } from '../../../model/content/GameMap';
import { sampleOf } from '../../../model/studio/sampleOf';
import type { Sprites } from '../../Sprites';
import { Region } from '../map/land/Region';
import { dyedPicture } from '../map/picture/dyedPicture';
import { CHUNK, NOTHING_CAST, paintChunk } from '../map/picture/paintChunk';
import { Pixels } from '../map/picture/Pixels';
import { CELL, frameSize } from '../map/picture/Stamp';
import { clamp } from '../../paint/noise';
import { blankCanvas, pixelsIn, textureOver } from '../map/textures';

export const SWATCH = { width: 36, height: 40 } as const;
/** The middle of the sample's patch, and the foot of its prop. */
const FOCUS = { ground: { x: 4 * CELL, y: 4 * CELL }, prop: { x: 3.5 * CELL, y: 4 * CELL } };

function paint(sign: string, map: GameMap, sprites: Sprites): Texture {
  const sample = sampleOf(sign, map, CHUNK);
  const pixelsOf = (name: string): Pixels => pixelsIn(sprites.get(name));
  const region = new Region(sample, undefined, (name) => (sprites.has(name) ? pixelsOf(name) : undefined));
  const pixels = new Pixels(CHUNK * CELL, CHUNK * CELL);
  const within = (at: number): number => clamp(at, 0, CHUNK - 1);
  const stamps = paintChunk(
    pixels,
    { left: 0, top: 0 },
    (x, y) => region.plotAt(within(x), within(y)),
    NOTHING_CAST,
    pixelsOf,
  );
  let tallest = 0;
  for (const { picture, dye, x, y, frame = 0, isTile } of stamps.toSorted(
    (one, other) => (one.depth ?? one.y) - (other.depth ?? other.y),
  )) {
    const sheet = dyedPicture(picture, pixelsOf(picture), dye);
    const { width, height } = isTile
      ? { width: CELL, height: CELL }
      : frameSize(picture, sheet.width, sheet.height);
    pixels.draw(sheet, frame, width, height, Math.round(x) - (width >> 1), Math.round(y) - height);
    if (picture !== 'tiles/glow') tallest = Math.max(tallest, height);
  }
  const { prop, ground } = FOCUS;
  const focus = sample.props.some(Boolean)
    ? { x: prop.x, y: prop.y - Math.min(Math.max(CELL, tallest), 44) / 2 }
    : ground;
  const context = blankCanvas(SWATCH.width, SWATCH.height);
  const image = new ImageData(pixels.bytes, pixels.width, pixels.height);
  context.putImageData(image, SWATCH.width / 2 - focus.x, Math.round(SWATCH.height / 2 - focus.y));
  return textureOver(context);
}

/** Each is painted once for a setting, and kept until the terrains or the pictures change. */
export class TerrainSwatches {
  private readonly textures = new Map<string, Texture>();

  of(sign: string, map: GameMap, sprites: Sprites): Texture {
    const terrain = [...map.terrains.grounds, ...map.terrains.props].find((one) => one?.signs.includes(sign));
    const key = JSON.stringify([
      sign,
      map.setting,
      map.ownSetting,
      terrain?.look,
      terrain?.colour,
      terrain?.tiles,
    ]);
    const texture = this.textures.get(key) ?? paint(sign, map, sprites);
    this.textures.set(key, texture);
    return texture;
  }

  destroy(): void {
    for (const texture of this.textures.values()) texture.destroy(true);
    this.textures.clear();
  }
}
