// Between textures and their pixels. What is read or made from a texture is kept for as long as that lasts.
import { CanvasSource, Texture } from 'pixi.js';
import type { Colour } from '../../paint/palette';
import type { Sprites } from '../../Sprites';
import { dyedPicture } from './picture/dyedPicture';
import { Pixels } from './picture/Pixels';

const read = new WeakMap<Texture, Pixels>();
const made = new WeakMap<Texture, Map<string, Texture>>();

export function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser gives no 2D canvas.');
  return context;
}

export function textureOver({ canvas }: CanvasRenderingContext2D): Texture {
  return new Texture({ source: new CanvasSource({ resource: canvas, scaleMode: 'nearest' }) });
}

export function pixelsIn(texture: Texture): Pixels {
  const known = read.get(texture);
  if (known) return known;
  const { x, y, width, height } = texture.frame;
  const context = blankCanvas(width, height);
  context.drawImage(texture.source.resource as CanvasImageSource, -x, -y);
  const pixels = new Pixels(width, height, context.getImageData(0, 0, width, height).data);
  read.set(texture, pixels);
  return pixels;
}

/** A version of a texture, which is painted the first time that it is asked for by that name. */
export function versionOf(texture: Texture, name: string, repaint: (pixels: Pixels) => Pixels): Texture {
  const versions = made.get(texture) ?? new Map<string, Texture>();
  const known = versions.get(name);
  if (known) return known;
  const { width, height, bytes } = repaint(pixelsIn(texture));
  const context = blankCanvas(width, height);
  context.putImageData(new ImageData(bytes, width, height), 0, 0);
  const version = textureOver(context);
  texture.once('destroy', () => version.destroy(true));
  made.set(texture, versions.set(name, version));
  return version;
}

export function dyedTexture(sprites: Sprites, picture: string, dye: Colour | undefined): Texture {
  const texture = sprites.get(picture);
  return dye ? versionOf(texture, dye, (pixels) => dyedPicture(picture, pixels, dye)) : texture;
}
