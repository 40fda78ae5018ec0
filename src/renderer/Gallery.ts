import { ImageSource, Rectangle, Texture } from 'pixi.js';
import { sheets } from 'virtual:atlas';
import type { Pack, PackReading } from '../controller/Shelf';
import { checkPictures, pictureIn } from '../model/content/pictures/checkPictures';
import { error, type Problem } from '../model/content/Problem';
import { mediaUrl } from './HttpHost';
import { pageUrl } from './pageUrl';
import { Sprites } from './Sprites';

const UNREADABLE = error('picture-unreadable', {
  en: 'This file is not a PNG picture that can be read. Export it again as PNG.',
  fr: 'Ce fichier n’est pas une image PNG lisible. Exportez-le de nouveau en PNG.',
});

async function fetchPicture(url: string): Promise<ImageSource> {
  const response = await fetch(url);
  return new ImageSource({ resource: await createImageBitmap(await response.blob()), scaleMode: 'nearest' });
}

/** Loads the game's pictures once, and each pack's own as it is read. */
export class Gallery {
  private readonly packs = new WeakMap<PackReading['folders'], ReadonlyMap<string, Texture>>();

  private constructor(private readonly shipped: ReadonlyMap<string, Texture>) {}

  static async open(): Promise<Gallery> {
    const loads = sheets.map(async ({ fileName, frames }) => {
      const source = await fetchPicture(pageUrl(fileName));
      return frames.map(
        ([name, ...box]) => [name, new Texture({ source, frame: new Rectangle(...box) })] as const,
      );
    });
    return new Gallery(new Map((await Promise.all(loads)).flat()));
  }

  /** Gives the reading back, with its pictures' problems. A texture holds nothing to release until it is drawn. */
  async furnish(reading: PackReading): Promise<PackReading> {
    if (!reading.content) return reading;
    const faults: Problem[] = [];
    const sources = new Map<string, ImageSource>();
    const loads = reading.folders.toReversed().flatMap(({ id, media }) =>
      media.map(async (file): Promise<[string, Texture][]> => {
        const name = pictureIn(file);
        if (name === undefined) return [];
        const source = await fetchPicture(mediaUrl(id, file)).catch(() => undefined);
        if (source) sources.set(`${id}/${file}`, source);
        else faults.push({ pack: id, file, line: 1, column: 1, ...UNREADABLE });
        return source ? [[name, new Texture({ source })]] : [];
      }),
    );
    this.packs.set(reading.folders, new Map((await Promise.all(loads)).flat()));
    const { content, folders, problems } = reading;
    if (faults.length > 0) return { folders, problems: [...faults, ...problems] };
    const of = (pack: string, file: string): ImageSource | undefined => sources.get(`${pack}/${file}`);
    return {
      ...reading,
      problems: [...problems, ...checkPictures(content, folders, { shipped: this.shipped, of })],
    };
  }

  spritesOf({ folders, content }: Pack): Sprites {
    const own = this.packs.get(folders) ?? new Map<string, Texture>();
    // A new front makes the game's other poses of that creature wrong.
    const isOutdated = (name: string): boolean => own.has(name.replace(/-(back|icon|follower)$/, '-front'));
    return new Sprites(
      new Map([...[...this.shipped].filter(([name]) => !isOutdated(name)), ...own]),
      content,
    );
  }

  release({ folders }: Pack): void {
    for (const texture of this.packs.get(folders)?.values() ?? []) texture.destroy(true);
    this.packs.delete(folders);
  }
}
