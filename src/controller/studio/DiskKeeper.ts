import type { WriteFailure } from '../../model/storage/failures';
import { samePictures } from '../../model/studio/FileChange';
import type { Studio } from '../../model/studio/Studio';
import type { AuthorMenus } from '../menus/Menus';
import type { PackReading } from '../openPack';
import type { Pack } from '../Shelf';

/** A text editor that saves over and over must not keep the studio trying for ever. */
const MOST_TRIES = 3;

/**
 * Keeps the studio's pack and the disk the same. Reads and writes take turns, or a read that began before a write
 * would bring the old text back.
 */
export class DiskKeeper {
  private turn: Promise<unknown> = Promise.resolve();

  /** `pictured` is the last reading that brought other pictures. */
  constructor(
    private readonly studio: Studio,
    private readonly menus: Pick<AuthorMenus, 'shelf' | 'authoring'>,
    public pictured: Pack,
  ) {}

  /** Says whether the disk now has every edit. */
  save(): Promise<boolean> {
    return this.inTurn(async () => {
      const failure = await this.write().catch((): WriteFailure => 'other');
      this.studio.noteWrite(failure);
      return this.studio.draft.unwritten.length === 0;
    });
  }

  /** Takes in whatever has changed on the disk. */
  read(): Promise<PackReading> {
    return this.inTurn(() => this.takeIn());
  }

  private async write(): Promise<WriteFailure | undefined> {
    const { studio, menus, pictured } = this;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      if (!studio.draft.isSettled) studio.nextState({ type: 'settle' });
      const changes = studio.draft.unwritten;
      if (changes.length === 0 || studio.draft.broken) return undefined;
      const noteWritten = studio.draft.beginWriting();
      const outcome = await menus.authoring.changePack(pictured.id, changes);
      if (outcome === 'written') return void noteWritten();
      if (outcome !== 'conflict') return outcome;
      await this.takeIn();
    }
    return 'other';
  }

  /** The studio's own writes come back here, and their text need not be read again. */
  private async takeIn(): Promise<PackReading> {
    const { studio, menus } = this;
    const { id } = this.pictured;
    const folders = await menus.shelf.fetch(id);
    const hasOtherPictures = !samePictures(folders, this.pictured.folders);
    if (studio.draft.holdsText(folders) && !hasOtherPictures) return { folders, problems: [] };
    const reading = await menus.shelf.readFetched(id, folders);
    if (reading.content && hasOtherPictures) this.pictured = { ...reading, id, content: reading.content };
    studio.takeIn(reading);
    return reading;
  }

  private inTurn<T>(errand: () => Promise<T>): Promise<T> {
    const result = this.turn.then(errand);
    this.turn = result.catch(() => undefined);
    return result;
  }
}
