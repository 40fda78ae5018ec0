import { createRequire } from 'node:module';
import type { Palette } from 'gifenc';
import type { PNG } from 'pngjs';

// Its two builds disagree on what the default export is, and only `require` is sure to get the whole.
const gifenc = createRequire(import.meta.url)('gifenc') as typeof import('gifenc').default;

/** The index of a pixel that is left as it was. A palette's colours come after it. */
const UNCHANGED = 0;
const MOST_COLOURS = 255;
const KEEP_PREVIOUS_FRAME = 1;

function channelsOf(colour: number): number[] {
  return [colour & 0xff, (colour >> 8) & 0xff, (colour >> 16) & 0xff];
}

/** Pixel art mostly fits a palette exactly; only a frame that does not is approximated. */
function paletteOf(pixels: Uint32Array): Palette {
  const colours = new Set(pixels);
  if (colours.size <= MOST_COLOURS) return [...colours].map(channelsOf);
  return gifenc.quantize(new Uint8Array(pixels.buffer), MOST_COLOURS);
}

/** An endless loop. Each frame holds only the pixels that changed, with a palette of its own. */
export function encodeGif(frames: readonly PNG[], millisecondsAFrame: number): Uint8Array {
  const encoder = gifenc.GIFEncoder();
  let previous = new Uint32Array();
  for (const { width, height, data } of frames) {
    const pixels = new Uint32Array(Uint8Array.from(data).buffer);
    const changed = pixels.filter((colour, rank) => colour !== previous[rank]);
    const palette = paletteOf(changed);
    const indexOf = new Map(
      [...new Set(changed)].map((colour) => [
        colour,
        1 + gifenc.nearestColorIndex(palette, channelsOf(colour)),
      ]),
    );
    const indices = Uint8Array.from(pixels, (colour, rank) =>
      colour === previous[rank] ? UNCHANGED : (indexOf.get(colour) ?? UNCHANGED),
    );
    encoder.writeFrame(indices, width, height, {
      palette: [[0, 0, 0], ...palette],
      delay: millisecondsAFrame,
      transparent: true,
      transparentIndex: UNCHANGED,
      dispose: KEEP_PREVIOUS_FRAME,
    });
    previous = pixels;
  }
  encoder.finish();
  return encoder.bytes();
}
