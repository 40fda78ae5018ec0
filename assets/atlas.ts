import { readdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:zlib';
import { PNG } from 'pngjs';
import potpack from 'potpack';
import type { Plugin } from 'vite';

const MODULE = 'virtual:atlas';
const FOLDER = new URL('sprites/', import.meta.url);
const GAP = 1;
/** A sheet goes to the graphics card when it is first drawn from, so the title has a small one of its own. */
const ON_THE_TITLE = /^(title|fonts|ui(?!\/(rays|wallpaper)))\/|^creatures\/(braisel|ampoulot|radinou)-front/;
/** Pixel art repeats whole pixels, which pngjs's usual strategy misses, at ten times the size. */
const PACKING = { filterType: 0, deflateStrategy: constants.Z_DEFAULT_STRATEGY, deflateLevel: 6 };

export function bakedPictures(): readonly string[] {
  return readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .map((file) => file.replaceAll('\\', '/'))
    .filter((file) => file.endsWith('.png'))
    .sort();
}

function packSheet(files: readonly string[]): {
  source: Buffer;
  width: number;
  height: number;
  frames: (string | number)[][];
} {
  const boxes = files.map((file) => {
    const picture = PNG.sync.read(readFileSync(new URL(file, FOLDER)));
    const name = file.replace(/\.png$/, '');
    return { name, picture, w: picture.width + GAP, h: picture.height + GAP, x: 0, y: 0 };
  });
  const size = potpack(boxes);
  const whole = new PNG({ width: size.w, height: size.h });
  for (const { picture, x, y } of boxes)
    PNG.bitblt(picture, whole, 0, 0, picture.width, picture.height, x, y);
  return {
    source: PNG.sync.write(whole, { ...PACKING }),
    width: size.w,
    height: size.h,
    frames: boxes.map(({ name, picture, x, y }) => [name, x, y, picture.width, picture.height]),
  };
}

/** Packs the baked pictures into two sheets, as the page is built: few requests, and few textures to draw from. */
export function atlas(): Plugin {
  return {
    name: 'atlas',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const files = bakedPictures();
      const emitSheet = (fileName: string, isOnTitle: boolean): string => {
        const { source, ...sheet } = packSheet(files.filter((file) => ON_THE_TITLE.test(file) === isOnTitle));
        this.emitFile({ type: 'asset', fileName, source });
        return JSON.stringify({ fileName, ...sheet });
      };
      return `export const titleSheet = ${emitSheet('atlas-title.png', true)};
export const gameSheet = ${emitSheet('atlas.png', false)};`;
    },
  };
}
