import { CanvasSource, Texture } from 'pixi.js';
import { ANATOMY_SLOTS, type Anatomy } from '../model/content/Anatomy';
import { paintAnatomy } from './paint/anatomy/paintAnatomy';
import type { Canvas } from './paint/Canvas';
import type { CreaturePose } from './paint/creature/creaturePictures';

/** Several screens' worth, and 18 MB if all were of the largest pose. */
export const MOST_PAINTED = 240;
/** No file's name has a colon, so no pack can take one of these. */
const PREFIX = 'painted:';

/** A picture's name that holds all that is needed to paint it. */
export function paintedName(anatomy: Anatomy, pose: CreaturePose): string {
  return PREFIX + [pose, ...ANATOMY_SLOTS.map((slot) => anatomy[slot]), ...anatomy.colours].join(' ');
}

export function readPaintedName(name: string): readonly [Anatomy, CreaturePose] | undefined {
  if (!name.startsWith(PREFIX)) return undefined;
  const [pose, ...words] = name.slice(PREFIX.length).split(' ');
  const parts = Object.fromEntries(ANATOMY_SLOTS.map((slot, rank) => [slot, words[rank]]));
  return [
    { ...parts, colours: words.slice(ANATOMY_SLOTS.length) } as unknown as Anatomy,
    pose as CreaturePose,
  ];
}

/** The textures of the creatures that were last painted from parts. */
export class PaintedCreatures {
  /** The one that has gone longest unasked comes first. */
  private readonly textures = new Map<string, Texture>();

  texture(anatomy: Anatomy, pose: CreaturePose): Texture {
    const name = paintedName(anatomy, pose);
    const texture = this.textures.get(name) ?? textureOf(paintAnatomy(anatomy, pose), name);
    this.textures.delete(name);
    this.textures.set(name, texture);
    for (const [oldest, { source }] of this.textures) {
      if (this.textures.size <= MOST_PAINTED) break;
      // Unloaded and not destroyed: if it is still on screen, it is simply sent to the graphics card again.
      source.unload();
      this.textures.delete(oldest);
    }
    return texture;
  }
}

function textureOf({ width, height, data }: Canvas, label: string): Texture {
  const resource = Object.assign(document.createElement('canvas'), { width, height });
  const pixels = new ImageData(new Uint8ClampedArray(data), width, height);
  resource.getContext('2d', { willReadFrequently: true })?.putImageData(pixels, 0, 0);
  return new Texture({ source: new CanvasSource({ resource, label, scaleMode: 'nearest' }) });
}
