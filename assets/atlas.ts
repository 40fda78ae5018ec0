import { readdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:zlib';
import { PNG } from 'pngjs';
import potpack from 'potpack';
import type { Plugin } from 'vite';

const MODULE = 'virtual:atlas';
const GAP = 1;

/** Packs the baked pictures into one, as the page is built: one request, and one texture to draw from. */
export function atlas(): Plugin {
  return {
    name: 'atlas',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const folder = new URL('sprites/', import.meta.url);
      const boxes = readdirSync(folder, { recursive: true, encoding: 'utf8' })
        .map((file) => file.replaceAll('\\', '/'))
        .filter((file) => file.endsWith('.png'))
        .sort()
        .map((file) => {
          const picture = PNG.sync.read(readFileSync(new URL(file, folder)));
          return {
            name: file.replace(/\.png$/, ''),
            picture,
            w: picture.width + GAP,
            h: picture.height + GAP,
            x: 0,
            y: 0,
          };
        });
      const size = potpack(boxes);
      const whole = new PNG({ width: size.w, height: size.h });
      for (const { picture, x, y } of boxes)
        PNG.bitblt(picture, whole, 0, 0, picture.width, picture.height, x, y);
      this.emitFile({
        type: 'asset',
        fileName: 'atlas.png',
        // Pixel art repeats whole pixels, which pngjs's usual strategy misses, at ten times the size.
        source: PNG.sync.write(whole, {
          filterType: 0,
          deflateStrategy: constants.Z_DEFAULT_STRATEGY,
          deflateLevel: 6,
        }),
      });
      const frames = boxes.map(({ name, picture, x, y }) => [name, x, y, picture.width, picture.height]);
      return `export const frames = ${JSON.stringify(frames)};`;
    },
  };
}
