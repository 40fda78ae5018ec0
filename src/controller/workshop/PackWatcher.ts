import { PackStack } from '../../model/pack/stacks/PackStack';
import type { AuthorMenus } from '../menus/Menus';
import type { PackReading } from '../openPack';
import type { Pack, Shelf } from '../Shelf';

const RETRY_MS = 3000;

/** Reads a pack again each time that one of its files, or of its bases', changes. */
export class PackWatcher {
  /** A wait cannot be called off, so one that finds itself replaced here ends without a word. */
  private watch: { readonly id: string; revision?: string } | undefined;
  private retryIn = Infinity;

  constructor(
    private readonly menus: Pick<AuthorMenus, 'authoring'> & { readonly shelf: Pick<Shelf, 'read'> },
    private readonly changed: (id: string, reading: PackReading) => void,
  ) {}

  /** With a `revision` that the pack is not at, it is read at once. */
  follow({ id, folders }: Pick<Pack, 'id' | 'folders'>, milliseconds: number, revision?: string): void {
    this.retryIn -= milliseconds;
    if (this.watch?.id === id && this.retryIn > 0) return;
    const watch = this.watch?.id === id ? this.watch : { id, revision };
    this.watch = watch;
    this.retryIn = Infinity;
    // A lost host is told to the player when it matters: at the next save.
    this.keepWatch(watch, folders).catch(() => {
      if (this.watch === watch) this.retryIn = RETRY_MS;
    });
  }

  stop(): void {
    this.watch = undefined;
  }

  private async keepWatch(watch: NonNullable<PackWatcher['watch']>, folders: Pack['folders']): Promise<void> {
    const { authoring, shelf } = this.menus;
    // A base that is missing is watched by its name, so that the pack is read again when it arrives.
    const idsOf = (stack: Pack['folders']): string[] => [
      ...new Set([watch.id, ...stack.map(({ id }) => id), ...new PackStack(stack).awaited]),
    ];
    // A pack that was refused comes with no folders, and its mistake may be in one of its bases.
    let ids = idsOf(folders.length > 0 ? folders : (await shelf.read(watch.id)).folders);
    watch.revision ??= await authoring.awaitChange(ids);
    while (this.watch === watch) {
      const revision = await authoring.awaitChange(ids, watch.revision);
      if (revision === watch.revision || this.watch !== watch) continue;
      const reading = await shelf.read(watch.id);
      if (this.watch !== watch) return;
      watch.revision = revision;
      ids = idsOf(reading.folders);
      this.changed(watch.id, reading);
    }
  }
}
