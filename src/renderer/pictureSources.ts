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
  /** The game's own pictures, by name. All can be drawn at once. */
  readonly textures: ReadonlyMap<string, Texture>;
  /** Decodes the large sheet in the background. Any sooner than the title's first frame, it would delay it. */
  decodeRest(): void;
}

export async function openSheets(): Promise<Sheets> {
  const gameUrl = pageUrl(gameSheet.fileName);
  const [title, game] = await Promise.all([
    fetchPicture(pageUrl(titleSheet.fileName)).then(sourceOf),
    fetchUndecoded(gameUrl).then(sourceOf),
  ]);
  return {
    textures: new Map([...cutSheet(titleSheet, title), ...cutSheet(gameSheet, game)]),
    decodeRest: () => void fetchPicture(gameUrl).then((bitmap) => (game.resource = bitmap), console.warn),
  };
}
