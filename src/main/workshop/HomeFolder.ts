import { mkdir, mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { renamePatiently, replaceFile } from '../host/replaceFile';
import { isMissing } from '../host/systemErrors';
import { withLock } from '../host/withLock';
import { freeName } from './names';
import { writeParcel, type NamedParcel } from './Parcel';

/** A pack on its way into `packs/`. */
export interface Arrival extends NamedParcel {
  /** It takes the place of the pack of that name. */
  readonly isUpdate?: boolean;
}

/** The workshop's side of the per-user folder, in which nothing is ever written over. */
export class HomeFolder {
  readonly packs: string;

  constructor(
    readonly path: string,
    /** Windows does not move a folder that is being watched. */
    private readonly stopWatching: () => Promise<void>,
  ) {
    this.packs = join(path, 'packs');
  }

  /** Keeps other copies of the game out of `packs/`, which `shelve` and `putAway` count on. Gives the names there. */
  amongPacks<T>(work: (taken: readonly string[]) => Promise<T>): Promise<T> {
    return withLock(this.packs, async () => work(await readdir(this.packs)));
  }

  /** The packs are written under a hidden name and then moved in, in this order, so that all appear or none does. */
  async shelve(arrivals: readonly Arrival[]): Promise<void> {
    const hidden = await mkdtemp(join(this.packs, '.arriving-'));
    const moves: (readonly [from: string, to: string])[] = [];
    try {
      for (const { name, parcel } of arrivals) await writeParcel(join(hidden, name), parcel);
      for (const { name, isUpdate } of arrivals) {
        const [written, place] = [join(hidden, name), join(this.packs, name)];
        if (isUpdate) moves.push([place, await this.putAway(name)]);
        await renamePatiently(written, place);
        moves.push([written, place]);
      }
    } catch (failure) {
      for (const [from, to] of moves.toReversed()) await renamePatiently(to, from);
      throw failure;
    } finally {
      await rm(hidden, { recursive: true, force: true });
    }
  }

  /** A pack that is removed or replaced may be its author's only copy. Gives where it now is. */
  async putAway(name: string): Promise<string> {
    const removed = join(this.path, 'removed');
    await mkdir(removed, { recursive: true });
    const path = join(removed, freeName(name, '', await readdir(removed)));
    await this.stopWatching();
    await renamePatiently(join(this.packs, name), path);
    return path;
  }

  addFile(drawer: string, name: string, extension: string, contents: string | Uint8Array): Promise<string> {
    const folder = join(this.path, drawer);
    return withLock(folder, async () => {
      const path = join(folder, freeName(name, extension, await readdir(folder)));
      await replaceFile(path, contents);
      return path;
    });
  }

  /** Takes the place of the file of that name, which goes to `removed`. */
  renewFile(drawer: string, name: string, extension: string, contents: Uint8Array): Promise<string> {
    const path = join(this.path, drawer, name + extension);
    return withLock(join(this.path, drawer), async () => {
      const earlier = await readFile(path).catch((failure: unknown) =>
        isMissing(failure) ? undefined : Promise.reject(failure),
      );
      if (earlier && !earlier.equals(contents)) await this.addFile('removed', name, extension, earlier);
      await replaceFile(path, contents);
      return path;
    });
  }
}
