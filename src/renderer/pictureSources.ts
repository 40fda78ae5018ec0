import { ImageSource, Rectangle, Texture } from 'pixi.js';
import { gameSheet, titleSheet, type Sheet } from 'virtual:atlas';
import { pageUrl } from './pageUrl';

export async function fetchPicture(url: string): Promise<ImageBitmap> {
  return createImageBitmap(await (await fetch(url)).blob());
}

export function sourceOf(resource: ImageBitmap | HTMLImageElement): ImageSource {
  return new ImageSource({ resource, scaleMode: 'nearest' });
}

/** The browser decodes it only if it is drawn. */
function fetchUndecoded(url: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = () => reject(new Error(`${url} could not be loaded.`));
    image.src = url;
  });
}

function cutSheet({ frames }: Sheet, source: ImageSource): readonly (readonly [string, Texture])[] {
  return frames.map(([name, ...box]) => [name, new Texture({ source, frame: new Rectangle(...box) })]);
}

export interface Sheets {
  /** The game's own pictures, by name. Only the title's can be drawn before `fetchRest` has ended. */
  readonly textures: ReadonlyMap<string, Texture>;
  /** Any sooner than the title's first frame, the large sheet would delay it. */
  fetchRest(): Promise<void>;
  /** Decodes that sheet in the background. */
  decodeRest(): void;
}

export async function openSheets(): Promise<Sheets> {
  const title = await fetchPicture(pageUrl(titleSheet.fileName)).then(sourceOf);
  const { fileName, width, height } = gameSheet;
  const game = new ImageSource({ width, height, scaleMode: 'nearest' });
  return {
    textures: new Map([...cutSheet(titleSheet, title), ...cutSheet(gameSheet, game)]),
    async fetchRest() {
      game.resource = await fetchUndecoded(pageUrl(fileName));
      game.update();
    },
    decodeRest: () =>
      void fetchPicture(pageUrl(fileName)).then((bitmap) => (game.resource = bitmap), console.warn),
  };
}
