import { PNG } from 'pngjs';
import type { GamePage } from './GamePage';

export function pixelsOf(png: Buffer) {
  const { data, width, height } = PNG.sync.read(png);
  const words = new Uint32Array(data.buffer, data.byteOffset, width * height);
  return { width, height, at: (x: number, y: number) => words[y * width + x] };
}

export type Pixels = ReturnType<typeof pixelsOf>;

/** The picture as the game drew it. `script` gives it as a data URL. */
export async function drawnBy({ page }: GamePage, script = `document.querySelector('canvas').toDataURL()`) {
  return pixelsOf(Buffer.from((await page.evaluate<string>(script)).split(',')[1], 'base64'));
}

/**
 * Counts the display's pixels that differ from the game's pixel under their centre. Where the scale is not whole,
 * those within half a pixel of a boundary may be a blend, so a sharp picture has none, and a smoothed or uneven one
 * has many.
 */
export function compareEnlarged(
  drawn: Pixels,
  shown: Pixels,
  box: { x: number; y: number; width: number; height: number },
) {
  const clearOfBoundaries = (length: number, own: number) => {
    const scale = length / own;
    return Array.from({ length }, (_, pixel) => [pixel, Math.floor((pixel + 0.5) / scale)]).filter(
      ([pixel, source]) => pixel >= source * scale && pixel + 1 <= (source + 1) * scale,
    );
  };
  const columns = clearOfBoundaries(box.width, drawn.width);
  let blurred = 0;
  for (const [y, sourceY] of clearOfBoundaries(box.height, drawn.height))
    for (const [x, sourceX] of columns)
      if (shown.at(box.x + x, box.y + y) !== drawn.at(sourceX, sourceY)) blurred++;
  return { blurred };
}
