import { Texture } from 'pixi.js';
import type { PackMedia } from '../controller/openPack';
import type { Pack } from '../controller/Shelf';
import type { Content } from '../model/content/Content';
import type { PackFolder } from '../model/pack/PackFolder';
import { pictureIn } from '../model/pack/pictures/pictureIn';
import { error, type Problem } from '../model/pack/Problem';
import { checkRecordings } from './audio/recordings';
import { mediaUrl } from './pageUrl';
import { PaintedCreatures } from './PaintedCreatures';
import { fetchPicture, sourceOf } from './pictureSources';
import { Sprites } from './Sprites';

const UNREADABLE = error('picture-unreadable', {
  en: 'This file is not a PNG picture that can be read. Export it again as PNG.',
  fr: 'Ce fichier n’est pas une image PNG lisible. Exportez-le de nouveau en PNG.',
})();

interface PictureFile {
  readonly pack: string;
  readonly file: string;
  readonly name: string;
  readonly version: string;
  /** Absent when it cannot be shown. */
  readonly bitmap?: ImageBitmap;
}

/** Holds the game's pictures, and loads each pack's own as it is read. */
export class PictureStore implements PackMedia {
  private readonly files = new WeakMap<readonly PackFolder[], Promise<readonly PictureFile[]>>();
  private readonly packs = new WeakMap<readonly PackFolder[], ReadonlyMap<string, Texture>>();
  /** Those of the pack last read, by path and stamp, so that an edit fetches only what it changed. */
  private bitmaps = new Map<string, ImageBitmap | undefined>();
  /** Kept from one reading of a pack to the next, so that an edit paints nobody again. */
  private readonly painted = new PaintedCreatures();

  constructor(private readonly shipped: ReadonlyMap<string, Texture>) {}

  /** A texture holds nothing to release until it is drawn. */
  load(folders: readonly PackFolder[]): Promise<readonly PictureFile[]> {
    const loading = this.files.get(folders) ?? this.fetchPictures(folders);
    this.files.set(folders, loading);
    return loading;
  }

  async check(content: Content, folders: readonly PackFolder[]): Promise<readonly Problem[]> {
    const files = await this.load(folders);
    const faults = files.flatMap(({ pack, file, bitmap }): Problem[] =>
      bitmap ? [] : [{ pack, file, line: 1, column: 1, ...UNREADABLE }],
    );
    if (faults.length > 0) return faults;
    // It brings the readers of tables along, which the title does without.
    const { checkPictures } = await import('../model/pack/pictures/checkPictures');
    const sizes = new Map(files.map(({ pack, file, bitmap }) => [`${pack}/${file}`, bitmap]));
    const of = (pack: string, file: string): ImageBitmap | undefined => sizes.get(`${pack}/${file}`);
    return [
      ...(await checkRecordings(content)),
      ...checkPictures(content, folders, { shipped: this.shipped, of }),
    ];
  }

  spritesOf({ folders, content }: Pack): Sprites {
    const own = this.packs.get(folders) ?? new Map<string, Texture>();
    // A new front makes the game's other poses of that creature wrong.
    const isOutdated = (name: string): boolean => own.has(name.replace(/-(back|icon|follower)$/, '-front'));
    return new Sprites(
      new Map([...[...this.shipped].filter(([name]) => !isOutdated(name)), ...own]),
      content,
      new Set(own.keys()),
      this.painted,
    );
  }

  release({ folders }: Pack): void {
    for (const texture of this.packs.get(folders)?.values() ?? []) texture.destroy(true);
    this.packs.delete(folders);
  }

  /** The bases' come first, so that a pack's own replace them. */
  private async fetchPictures(folders: readonly PackFolder[]): Promise<readonly PictureFile[]> {
    const loads = folders.toReversed().flatMap(({ id: pack, media, mediaStamps }) =>
      media.map(async (file, rank): Promise<readonly PictureFile[]> => {
        const name = pictureIn(file);
        if (name === undefined) return [];
        const version = `${pack}/${file} ${mediaStamps?.[rank]}`;
        const bitmap =
          this.bitmaps.get(version) ?? (await fetchPicture(mediaUrl(pack, file)).catch(() => undefined));
        return [{ pack, file, name, version, bitmap }];
      }),
    );
    const files = (await Promise.all(loads)).flat();
    this.bitmaps = new Map(files.map(({ version, bitmap }) => [version, bitmap]));
    const textures = files.flatMap(({ name, bitmap }) =>
      bitmap ? [[name, new Texture({ source: sourceOf(bitmap) })] as const] : [],
    );
    this.packs.set(folders, new Map(textures));
    return files;
  }
}
