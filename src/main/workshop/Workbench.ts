import { mkdir, mkdtemp, readdir, rm } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import type { Authoring, Delivery, Placing, ShownFolder, Twin } from '../../controller/Host';
import { isReadByGame } from '../../model/pack/reading/emptyPack';
import { isShipped } from '../../model/pack/shippedPacks';
import type { WriteFailure } from '../../model/storage/failures';
import type { FileChange } from '../../model/studio/FileChange';
import type { PackLocation } from '../host/packFiles';
import type { PackShelf } from '../host/PackShelf';
import { renamePatiently, replaceFile } from '../host/replaceFile';
import type { SaveShelf } from '../host/SaveShelf';
import { writeFailureOf } from '../host/systemErrors';
import { revisionOf, waitForChange } from '../host/watchPacks';
import { withLock } from '../host/withLock';
import { openInFileManager } from '../launcher/browsers';
import { changeFiles } from './changeFiles';
import { findTwin } from './findTwin';
import { folderNameOf, freeName, nameOfZipped } from './names';
import { readParcel, Refused, writeParcel, type Parcel } from './Parcel';
import { modOf, renamePack } from './renamePack';

export type Opener = (folder: string) => Promise<unknown>;

/** What an author asks of the disk. It writes in the per-user folder and in the pack that is being edited. */
export class Workbench implements Authoring {
  private readonly waits = new Map<AbortController, Promise<void>>();

  constructor(
    private readonly home: string,
    private readonly shelf: PackShelf,
    private readonly saves: SaveShelf,
    /** One write at a time, among the saves' too. */
    private readonly inTurn: <T>(write: () => Promise<T>) => Promise<T>,
    private readonly opener: Opener = openInFileManager,
  ) {}

  async awaitChange(ids: readonly string[], revision?: string): Promise<string> {
    const locate = (): Promise<(PackLocation | undefined)[]> =>
      Promise.all(ids.map((id) => this.shelf.locate(id)));
    const current = async (): Promise<string> => revisionOf(await locate());
    if (revision === undefined) return current();
    // A pack that has gone may come back among the user's.
    const paths = (await this.inTurn(locate)).map((pack) =>
      pack ? join(pack.folder, pack.only ?? '') : join(this.home, 'packs'),
    );
    const leaving = new AbortController();
    this.waits.set(
      leaving,
      waitForChange(paths, async () => (await current()) !== revision, leaving.signal),
    );
    await this.waits.get(leaving)?.finally(() => this.waits.delete(leaving));
    return this.inTurn(current);
  }

  async stopWatching(): Promise<void> {
    for (const leaving of this.waits.keys()) leaving.abort();
    await Promise.allSettled(this.waits.values());
  }

  copyPack(id: string, name: string): Promise<Delivery> {
    return this.delivering(async () => this.shelveAs(name, await readParcel(await this.locate(id))));
  }

  makeMod(base: string, name: string): Promise<Delivery> {
    return this.delivering(async () => this.shelveAs(name, modOf((await this.locate(base)).id)));
  }

  changePack(id: string, changes: readonly FileChange[]): Promise<'written' | 'conflict' | WriteFailure> {
    return this.inTurn(async () => {
      const location = await this.shelf.byItsName(await this.locate(id));
      if (isShipped(location.id) || location.only !== undefined) return 'readOnly';
      // A map that is removed may be its author's only copy.
      const keep = (path: string, bytes: Uint8Array): Promise<string> =>
        this.addFile('removed', `${basename(location.folder)} - ${basename(path, '.txt')}`, '.txt', bytes);
      return withLock(location.folder, () => changeFiles(location.folder, changes, keep));
    }).catch(writeFailureOf);
  }

  installPack(fileName: string, zip: Uint8Array, placing?: Placing): Promise<Delivery | Twin> {
    return this.delivering(async () => {
      const { root, parcel, leftOut } = await (await import('./zips')).unzipParcel(zip);
      if (![...parcel.keys()].some(isReadByGame)) throw new Refused('notAPack');
      const wanted = nameOfZipped(root.at(-1), fileName);
      if (typeof placing === 'object') {
        const name = await this.nameOfOwn(placing.replace);
        const update = (): Promise<Delivery> => this.shelve(parcel, () => name, true);
        return { ...(await this.saves.across(placing.replace, update)), leftOut };
      }
      const twin = placing ? undefined : await findTwin(wanted, parcel, await this.shelf.packsOf('user'));
      return twin ?? { ...(await this.shelve(parcel, (taken) => freeName(wanted, '', taken))), leftOut };
    });
  }

  removePack(id: string): Promise<Delivery> {
    return this.delivering(async () => {
      const name = await this.nameOfOwn(id);
      return this.saves.across(id, async () => ({
        id,
        path: await withLock(join(this.home, 'packs'), () => this.putAway(name)),
      }));
    });
  }

  exportPack(id: string): Promise<Delivery> {
    return this.delivering(async () => {
      const location = await this.locate(id);
      const name = folderNameOf(basename(location.folder)) ?? 'pack';
      const parcel = await readParcel(location, 'inside');
      if (![...parcel.keys()].some(isReadByGame)) throw new Refused('emptyPack');
      // The library is large, so the launch does not wait for it.
      const { zipParcel } = await import('./zips');
      const zip = await zipParcel(name, parcel);
      return { id, path: await this.addFile('exports', name, '.zip', zip) };
    });
  }

  /** A pack that was given as a folder has no name to be found by, so the replay is told where it lies. */
  async writeReplay(text: string): Promise<string> {
    const reading = (await import('../../model/save/replay')).readReplay(text);
    const replay = reading.state === 'read' ? reading.replay : undefined;
    const given = replay?.pack.startsWith('given/') ? await this.shelf.locate(replay.pack) : undefined;
    const folder = given && relative(join(this.home, 'replays'), join(given.folder, given.only ?? ''));
    const contents = folder ? JSON.stringify({ ...replay, folder: folder.replaceAll('\\', '/') }) : text;
    const name = folderNameOf(basename(replay?.pack ?? '')) ?? 'replay';
    return this.inTurn(() => this.addFile('replays', name, '.json', `${contents}\n`));
  }

  async pathOf(folder: ShownFolder): Promise<string | undefined> {
    return 'own' in folder ? join(this.home, folder.own) : (await this.shelf.locate(folder.pack))?.folder;
  }

  async openFolder(shown: ShownFolder): Promise<string | undefined> {
    const folder = await this.pathOf(shown);
    if (folder === undefined) return undefined;
    await mkdir(folder, { recursive: true }).catch(() => undefined);
    // Not awaited: some openers end only when their window closes.
    this.opener(folder).catch(() => undefined);
    return folder;
  }

  private async locate(id: string): Promise<PackLocation> {
    const location = await this.shelf.locate(id);
    if (!location) throw new Refused('packGone', id);
    return location;
  }

  private async nameOfOwn(id: string): Promise<string> {
    const location = await this.locate(id);
    if (!location.id.startsWith('user/')) throw new Refused('packGone', id);
    return basename(location.folder);
  }

  /** A pack that is removed or replaced may be its author's only copy. Gives where it now is. */
  private async putAway(name: string): Promise<string> {
    const removed = join(this.home, 'removed');
    await mkdir(removed, { recursive: true });
    const path = join(removed, freeName(name, '', await readdir(removed)));
    // Windows does not move a folder that is being watched.
    await this.stopWatching();
    await renamePatiently(join(this.home, 'packs', name), path);
    return path;
  }

  private shelveAs(name: string, parcel: Parcel): Promise<Delivery> {
    const wanted = folderNameOf(name);
    if (wanted === undefined) throw new Refused('badName', name);
    return this.shelve(renamePack(parcel, name), (taken) => {
      if (freeName(wanted, '', taken) !== wanted) throw new Refused('nameTaken', wanted);
      return wanted;
    });
  }

  /** The pack is written under a hidden name, so that it appears whole or not at all. */
  private shelve(
    parcel: Parcel,
    nameAmong: (taken: readonly string[]) => string,
    isUpdate = false,
  ): Promise<Delivery> {
    const packs = join(this.home, 'packs');
    return withLock(packs, async () => {
      const name = nameAmong(await readdir(packs));
      const hidden = await mkdtemp(join(packs, '.arriving-'));
      let earlier: string | undefined;
      try {
        await writeParcel(join(hidden, name), parcel);
        if (isUpdate) earlier = await this.putAway(name);
        await renamePatiently(join(hidden, name), join(packs, name));
      } catch (failure) {
        if (earlier) await renamePatiently(earlier, join(packs, name));
        throw failure;
      } finally {
        await rm(hidden, { recursive: true, force: true });
      }
      return { id: `user/${name}`, path: join(packs, name) };
    });
  }

  private addFile(
    drawer: string,
    name: string,
    extension: string,
    contents: string | Uint8Array,
  ): Promise<string> {
    const folder = join(this.home, drawer);
    return withLock(folder, async () => {
      const path = join(folder, freeName(name, extension, await readdir(folder)));
      await replaceFile(path, contents);
      return path;
    });
  }

  private delivering<T>(errand: () => Promise<T>): Promise<T | Delivery> {
    return this.inTurn(errand).catch((failure: unknown) => ({
      setback: failure instanceof Refused ? failure.setback : { cause: writeFailureOf(failure) },
    }));
  }
}
