import { Texture } from 'pixi.js';
import { advanceOf, FONTS, type FontName } from './fonts';

const SYSTEM_FONTS: Readonly<Record<FontName, string>> = {
  big: 'bold 13px sans-serif',
  small: '9px sans-serif',
};
const LEAST_OPACITY = 110;
const LEAST_WHITE = 200;

export interface Glyph {
  readonly texture: Texture;
  /** An emoji that the system draws in its own colours, which a tint would spoil. */
  readonly isColoured: boolean;
}

const drawn = new Map<string, Glyph>();

/** A character that our fonts lack, drawn once from the system's and stripped of its smoothing. */
export function borrowedGlyph(letter: string, font: FontName): Glyph {
  const key = `${font} ${letter}`;
  const glyph = drawn.get(key) ?? draw(letter, font);
  drawn.set(key, glyph);
  return glyph;
}

function draw(letter: string, font: FontName): Glyph {
  const { cell } = FONTS[font];
  const room = advanceOf(letter, font) - 1;
  const canvas = Object.assign(document.createElement('canvas'), { width: cell.width, height: cell.height });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) return { texture: Texture.EMPTY, isColoured: false };
  pen.font = SYSTEM_FONTS[font];
  pen.fillStyle = '#ffffff';
  pen.fillText(
    letter,
    Math.max(0, Math.floor((room - pen.measureText(letter).width) / 2)),
    cell.baseline,
    room,
  );
  const image = pen.getImageData(0, 0, cell.width, cell.height);
  let isColoured = false;
  for (let at = 0; at < image.data.length; at += 4) {
    const [red = 0, green = 0, blue = 0, opacity = 0] = image.data.subarray(at, at + 4);
    const isInked = opacity >= LEAST_OPACITY;
    isColoured ||= isInked && Math.min(red, green, blue) < LEAST_WHITE;
    image.data[at + 3] = isInked ? 255 : 0;
  }
  pen.putImageData(image, 0, 0);
  const texture = Texture.from(canvas);
  texture.source.scaleMode = 'nearest';
  return { texture, isColoured };
}
