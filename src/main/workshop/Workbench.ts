import { mkdir } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import type { Authoring, Delivery, Placing, ShownFolder, Twin } from '../../controller/Host';
import { openPack } from '../../controller/openPack';
import { folderOf } from '../../model/pack/PackFolder';
import { isShipped } from '../../model/pack/shippedPacks';
import type { WriteFailure } from '../../model/storage/failures';
import type { FileChange } from '../../model/studio/FileChange';
import { readPackFolder, type PackLocation } from '../host/packFiles';
import type { PackShelf } from '../host/PackShelf';
import type { SaveShelf } from '../host/SaveShelf';
import { writeFailureOf } from '../host/systemErrors';
import { revisionOf, waitForChange } from '../host/watchPacks';
import { withLock } from '../host/withLock';
import { openInFileManager } from '../launcher/browsers';
import type { Places } from '../places';
import { changeFiles } from './changeFiles';
import type { ExportSource } from './ExportSource';
import { HomeFolder } from './HomeFolder';
import { folderNameOf, freeName, nameOfPack } from './names';
import { readParcel, Refused, type Parcel } from './Parcel';
import { modOf, renamePack } from './renamePack';

export type Opener = (folder: string) => Promise<unknown>;

/** What an author asks of the disk. It writes in the per-user folder and in the pack that is being edited. */
export class Workbench implements Authoring {
  private readonly waits = new Map<AbortController, Promise<void>>();
  private readonly home: HomeFolder;
  private readonly source: ExportSource = {
    listPacks: () => this.shelf.list(),
    readPack: (id) => this.shelf.locate(id).then((location) => location && readPackFolder(location)),
    contentsOf: (id) => this.locate(id),
  };

  constructor(
    private readonly places: Places,
    private readonly shelf: PackShelf,
    private readonly saves: SaveShelf,
    /** One write at a time, among the saves' too. */
    private readonly inTurn: <T>(write: () => Promise<T>) => Promise<T>,
    private readonly opener: Opener = openInFileManager,
  ) {
    this.home = new HomeFolder(places.home, () => this.stopWatching());
  }

  async awaitChange(ids: readonly string[], revision?: string): Promise<string> {
    const locate = (): Promise<(PackLocation | undefined)[]> =>
      Promise.all(ids.map((id) => this.shelf.locate(id)));
    const current = async (): Promise<string> => revisionOf(await locate());
    if (revision === undefined) return current();
    // A pack that has gone may come back among the user's.
    const paths = (await this.inTurn(locate)).map((pack) =>
      pack ? join(pack.folder, pack.only ?? '') : this.home.packs,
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
        this.home.addFile(
          'removed',
          `${basename(location.folder)} - ${basename(path, '.txt')}`,
          '.txt',
          bytes,
        );
      return withLock(location.folder, () => changeFiles(location.folder, changes, keep));
    }).catch(writeFailureOf);
  }

  installPack(fileName: string, zip: Uint8Array, placing?: Placing): Promise<Delivery | Twin> {
    return this.delivering(async () => {
      // The library of zips is large, so the launch does not wait for it.
      const { installZip } = await import('./installZip');
      const exact = typeof placing === 'object' ? { replace: await this.idOfOwn(placing.replace) } : placing;
      return installZip({ home: this.home, shelf: this.shelf, saves: this.saves }, fileName, zip, exact);
    });
  }

  removePack(id: string): Promise<Delivery> {
    return this.delivering(async () => {
      const name = folderOf(await this.idOfOwn(id));
      return this.saves.across(id, async () => ({
        id,
        path: await this.home.amongPacks(() => this.home.putAway(name)),
      }));
    });
  }

  exportPack(id: string): Promise<Delivery> {
    return this.delivering(async () => {
      const { bytes, bases } = await (await import('./packAsZip')).packAsZip(this.source, id);
      return { ...(await this.addExport(id, '.zip', bytes)), carried: bases };
    });
  }

  sharePack(id: string): Promise<Delivery> {
    return this.delivering(async () => {
      const { content, folders } = await openPack(this.source, id);
      if (!content) throw new Refused(folders.length > 0 ? 'faultyPack' : 'packGone');
      const { packAsPage } = await import('./packAsPage');
      return this.addExport(
        id,
        '.html',
        await packAsPage(this.source, { folders, content }, this.places.page),
      );
    });
  }

  /** A pack that was given as a folder has no name to be found by, so the replay is told where it lies. */
  async writeReplay(text: string): Promise<string> {
    const reading = (await import('../../model/save/replay')).readReplay(text);
    const replay = reading.state === 'read' ? reading.replay : undefined;
    const given = replay?.pack.startsWith('given/') ? await this.shelf.locate(replay.pack) : undefined;
    const folder = given && relative(join(this.home.path, 'replays'), join(given.folder, given.only ?? ''));
    const contents = folder ? JSON.stringify({ ...replay, folder: folder.replaceAll('\\', '/') }) : text;
    const name = folderNameOf(basename(replay?.pack ?? '')) ?? 'replay';
    return this.inTurn(() => this.home.addFile('replays', name, '.json', `${contents}\n`));
  }

  async pathOf(folder: ShownFolder): Promise<string | undefined> {
    return 'own' in folder
      ? join(this.home.path, folder.own)
      : (await this.shelf.locate(folder.pack))?.folder;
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

  private async idOfOwn(id: string): Promise<string> {
    const location = await this.locate(id);
    if (!location.id.startsWith('user/')) throw new Refused('packGone', id);
    return location.id;
  }

  private shelveAs(title: string, parcel: Parcel): Promise<Delivery> {
    const name = folderNameOf(title);
    if (name === undefined) throw new Refused('badName', title);
    return this.home.amongPacks(async (taken) => {
      if (freeName(name, '', taken) !== name) throw new Refused('nameTaken', name);
      await this.home.shelve([{ name, parcel: renamePack(parcel, title) }]);
      return { id: `user/${name}`, path: join(this.home.packs, name) };
    });
  }

  private async addExport(id: string, extension: string, bytes: Uint8Array): Promise<Delivery> {
    const location = await this.locate(id);
    const name = nameOfPack({ id: location.id, lone: location.only !== undefined });
    // Firefox keeps the saves of a page on a disk under its path, so a new version must lie where the last one did.
    const path = await this.home[extension === '.html' ? 'renewFile' : 'addFile'](
      'exports',
      name,
      extension,
      bytes,
    );
    return { id, path, size: bytes.length };
  }

  private delivering<T>(errand: () => Promise<T>): Promise<T | Delivery> {
    return this.inTurn(errand).catch((failure: unknown) => ({
      setback: failure instanceof Refused ? failure.setback : { cause: writeFailureOf(failure) },
    }));
  }
}
