import { Texture } from 'pixi.js';
import { advanceOf, FONTS, type FontName } from './fonts';

const SYSTEM_FONTS: Readonly<Record<FontName, string>> = {
  big: 'bold 13px sans-serif',
  small: '9px sans-serif',
};
const LEAST_OPACITY = 110;
const drawn = new Map<string, Texture>();

/** A character that our fonts lack, drawn once from the system's and stripped of its smoothing. */
export function borrowedGlyph(letter: string, font: FontName): Texture {
  const key = `${font} ${letter}`;
  const texture = drawn.get(key) ?? draw(letter, font);
  drawn.set(key, texture);
  return texture;
}

function draw(letter: string, font: FontName): Texture {
  const { cell } = FONTS[font];
  const room = advanceOf(letter, font) - 1;
  const canvas = Object.assign(document.createElement('canvas'), { width: cell.width, height: cell.height });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) return Texture.EMPTY;
  pen.font = SYSTEM_FONTS[font];
  pen.fillStyle = '#ffffff';
  pen.fillText(
    letter,
    Math.max(0, Math.floor((room - pen.measureText(letter).width) / 2)),
    cell.baseline,
    room,
  );
  const image = pen.getImageData(0, 0, cell.width, cell.height);
  for (let at = 3; at < image.data.length; at += 4) {
    image.data[at] = (image.data[at] ?? 0) >= LEAST_OPACITY ? 255 : 0;
  }
  pen.putImageData(image, 0, 0);
  const texture = Texture.from(canvas);
  texture.source.scaleMode = 'nearest';
  return texture;
}
