import type { Host, Launch, PackListing, StoredSlot, WriteResult } from '../../controller/Host';
import type { PackFolder } from '../../model/pack/PackFolder';
import type { WriteFailure } from '../../model/storage/failures';
import type { Slot } from '../../model/storage/slots';
import type { Places } from '../places';
import { Workbench, type Opener } from '../workshop/Workbench';
import { readPackFolder, type PackLocation } from './packFiles';
import { PackShelf, type GivenPack } from './PackShelf';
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

export class DiskHost implements Host {
  private readonly shelf: PackShelf;
  private readonly saves: SaveShelf;
  readonly authoring: Workbench;
  private writes: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly places: Places,
    private readonly options: HostOptions = {},
  ) {
    this.shelf = new PackShelf(places, options.given);
    this.saves = new SaveShelf(places.home, this.shelf);
    this.authoring = new Workbench(places, this.shelf, this.saves, this.inTurn, options.opener);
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

  /** Resolves once every write asked for so far has ended. A watch would keep the process alive, so it ends too. */
  async drain(): Promise<void> {
    await this.authoring.stopWatching();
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

  private readonly inTurn = <T>(write: () => Promise<T>): Promise<T> => {
    const result = this.writes.then(write);
    this.writes = result.catch(() => undefined);
    return result;
  };
}
