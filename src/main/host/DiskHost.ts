import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type {
  Delivery,
  ShownFolder,
  Host,
  Launch,
  PackListing,
  Placing,
  StoredSlot,
  Twin,
  WriteResult,
} from '../../controller/Host';
import type { PackFolder } from '../../model/pack/PackFolder';
import type { WriteFailure } from '../../model/storage/failures';
import type { Slot } from '../../model/storage/slots';
import type { Places } from '../places';
import { Workbench, type Opener } from '../workshop/Workbench';
import { listEntries, readPackFolder, type PackLocation } from './packFiles';
import { isShipped, PackShelf, type GivenPack } from './PackShelf';
import { failedWrite, type SaveFolder } from './SaveFolder';
import { SaveShelf } from './SaveShelf';
import { SettingsFile } from './SettingsFile';
import { writeFailureOf } from './systemErrors';

export interface HostOptions {
  readonly launch?: Launch;
  readonly given?: GivenPack;
  /** What shows a folder, in place of the system's opener. */
  readonly opener?: Opener;
}

// Polling, because fs.watch loses a file once an editor has saved it by renaming. A shipped pack is
// seldom edited, so it is looked at less often.
const POLL_MS = { shipped: 250, own: 50 };
/** An editor empties a file before it fills it, so a change is told once it has held still this long. */
const SETTLING_MS = 20;
const LONGEST_WAIT_MS = 5000;

export class DiskHost implements Host {
  private readonly shelf: PackShelf;
  private readonly saves: SaveShelf;
  private readonly workbench: Workbench;
  private writes: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly places: Places,
    private readonly options: HostOptions = {},
  ) {
    this.shelf = new PackShelf(places, options.given);
    this.saves = new SaveShelf(places.home, this.shelf);
    this.workbench = new Workbench(places.home, this.shelf, options.opener);
  }

  async launch(): Promise<Launch> {
    return this.options.launch ?? {};
  }

  listPacks(): Promise<readonly PackListing[]> {
    return this.shelf.list();
  }

  locatePack(id: string): Promise<PackLocation | undefined> {
    return this.shelf.locate(id);
  }

  async readPack(id: string): Promise<PackFolder | undefined> {
    const location = await this.shelf.locate(id);
    return location && readPackFolder(location);
  }

  async awaitChange(ids: readonly string[], revision?: string): Promise<string> {
    const deadline = performance.now() + LONGEST_WAIT_MS;
    const pause = ids.every(isShipped) ? POLL_MS.shipped : POLL_MS.own;
    for (let before: string | undefined; ;) {
      const current = await this.revisionOf(ids);
      const isSettled = current !== revision && current === before;
      if (revision === undefined || isSettled || performance.now() >= deadline) return current;
      before = current;
      // A wait that nobody is left to hear must not keep the process alive.
      await sleep(current === revision ? pause : SETTLING_MS, undefined, { ref: false });
    }
  }

  readSlots(pack: string): Promise<readonly StoredSlot[]> {
    return this.inTurn(async () => (await this.saves.forReading(pack))?.readAll() ?? []);
  }

  writeSlot(pack: string, slot: Slot, text: string, revision: string): Promise<WriteResult> {
    return this.changeSaves(pack, (saves) => saves.write(slot, text, revision));
  }

  eraseSlot(pack: string, slot: Slot, revision: string): Promise<WriteResult> {
    return this.changeSaves(pack, (saves) => saves.erase(slot, revision));
  }

  readSettings(): Promise<string | undefined> {
    return new SettingsFile(this.places.home).read();
  }

  writeSettings(text: string): Promise<WriteFailure | undefined> {
    const write = (): Promise<void> => new SettingsFile(this.places.home).write(text);
    return this.inTurn(write).then(() => undefined, writeFailureOf);
  }

  writeReplay(text: string): Promise<string> {
    return this.inTurn(() => this.workbench.writeReplay(text));
  }

  copyPack(id: string, name: string): Promise<Delivery> {
    return this.inTurn(() => this.workbench.copy(id, name));
  }

  exportPack(id: string): Promise<Delivery> {
    return this.inTurn(() => this.workbench.export(id));
  }

  installPack(fileName: string, zip: Uint8Array, placing?: Placing): Promise<Delivery | Twin> {
    const install = (): Promise<Delivery | Twin> => this.workbench.install(fileName, zip, placing);
    return this.inTurn(() =>
      typeof placing === 'object' ? this.saves.across(placing.replace, install) : install(),
    );
  }

  removePack(id: string): Promise<Delivery> {
    return this.inTurn(() => this.saves.across(id, () => this.workbench.remove(id)));
  }

  pathOf(drawer: ShownFolder): Promise<string | undefined> {
    return this.workbench.pathOf(drawer);
  }

  openFolder(drawer: ShownFolder): Promise<string | undefined> {
    return this.workbench.open(drawer);
  }

  /** Resolves once every write asked for so far has ended. */
  async drain(): Promise<void> {
    await this.writes;
  }

  private changeSaves(
    pack: string,
    change: (saves: SaveFolder) => Promise<WriteResult>,
  ): Promise<WriteResult> {
    return this.inTurn(() =>
      this.saves.forWriting(pack).then(change, (failure: unknown) => {
        if (failure instanceof RangeError) throw failure;
        return failedWrite(failure);
      }),
    );
  }

  private inTurn<T>(write: () => Promise<T>): Promise<T> {
    const result = this.writes.then(write);
    this.writes = result.catch(() => undefined);
    return result;
  }

  private async revisionOf(ids: readonly string[]): Promise<string> {
    const hash = createHash('sha256');
    for (const id of ids) {
      const location = await this.shelf.locate(id);
      hash.update(JSON.stringify([id, location && (await listEntries(location))]));
    }
    return hash.digest('hex');
  }
}
