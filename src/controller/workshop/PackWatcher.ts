import type { Pack, PackReading, Shelf } from '../Shelf';

const RETRY_MS = 3000;
/** A reading that takes longer than this must not freeze the picture. */
const HURRY_MS = 300;

/** Reads a pack again each time that one of its files, or of its bases', changes. */
export class PackWatcher {
  /** A wait cannot be called off, so one that finds itself replaced here ends without a word. */
  private watch: { readonly id: string; revision?: string } | undefined;
  private retryIn = Infinity;
  private hurryFor = 0;

  constructor(
    private readonly shelf: Shelf,
    private readonly changed: (id: string, reading: PackReading) => void,
  ) {}

  /** Whether an edit has just been noticed, and is being read. */
  get isHurried(): boolean {
    return this.hurryFor > 0;
  }

  follow({ id, folders }: Pick<Pack, 'id' | 'folders'>, milliseconds: number): void {
    this.hurryFor -= milliseconds;
    this.retryIn -= milliseconds;
    if (this.watch?.id === id && this.retryIn > 0) return;
    const watch = this.watch?.id === id ? this.watch : { id };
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

  private async keepWatch(
    watch: NonNullable<PackWatcher['watch']>,
    folders: PackReading['folders'],
  ): Promise<void> {
    const { host } = this.shelf;
    const idsOf = (chain: PackReading['folders']): string[] => [
      ...new Set([watch.id, ...chain.map(({ id }) => id)]),
    ];
    let ids = idsOf(folders);
    watch.revision ??= await host.awaitChange(ids);
    while (this.watch === watch) {
      const revision = await host.awaitChange(ids, watch.revision);
      if (revision === watch.revision || this.watch !== watch) continue;
      this.hurryFor = HURRY_MS;
      const reading = await this.shelf.read(watch.id).finally(() => (this.hurryFor = 0));
      if (this.watch !== watch) return;
      watch.revision = revision;
      ids = idsOf(reading.folders);
      this.changed(watch.id, reading);
    }
  }
}
