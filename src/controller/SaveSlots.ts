import type { SaveFault } from '../model/menu/notices';
import type { SlotSummary } from '../model/menu/saves';
import { isUnplayed, leadsTo } from '../model/save/lineage';
import type { Save } from '../model/save/schema';
import { familyOf, freeSlot, MANUAL_SLOTS, type Slot } from '../model/storage/slots';
import { NO_FILE, type SaveStore, type WriteResult } from './Host';
import { knownSlot, summarise, type KnownSlot } from './KnownSlot';
import { inListOrder, laterUnreadable, latestOf } from './slotOrder';

/** Another copy of the game would have to write at the very same moment each time. */
const MOST_TRIES = 3;

/**
 * One pack's slots, as they were when last read or written from here. An autosave only ever replaces a save
 * that led to it, or one whose progress another slot holds. Failing that, it takes a new slot.
 */
export class SaveSlots {
  private readonly known = new Map<Slot, KnownSlot>();
  private writes: Promise<unknown> = Promise.resolve();
  /** An autosave that waits its turn. A later point of the same game takes its place, so a slow disk never lags. */
  private waiting: { save: Save; readonly written: Promise<SaveFault | undefined> } | undefined;

  constructor(
    private readonly host: SaveStore,
    private readonly pack: string,
  ) {}

  get manual(): readonly SlotSummary[] {
    return MANUAL_SLOTS.map((slot) => this.summaryOf(slot));
  }

  get filled(): readonly SlotSummary[] {
    return inListOrder([...this.known.values()]);
  }

  get latest(): SlotSummary | undefined {
    return latestOf([...this.known.values()]);
  }

  get unreadable(): SlotSummary | undefined {
    return laterUnreadable([...this.known.values()]);
  }

  summaryOf(slot: Slot): SlotSummary {
    return this.known.get(slot)?.summary ?? { slot, state: 'empty' };
  }

  saveIn(slot: Slot): Save | undefined {
    return this.known.get(slot)?.save;
  }

  /** Once a slot has been read, writing over it is no longer a conflict, so the player must then be shown it. */
  async refresh(): Promise<void> {
    await this.writes;
    this.take(await this.read(), () => true);
  }

  write(slot: Slot, save: Save): Promise<SaveFault | undefined> {
    return this.inTurn(async () =>
      this.summaryOf(slot).state === 'newer'
        ? { type: 'saveNewer' }
        : this.put(slot, JSON.stringify(save), save),
    );
  }

  autosave(save: Save): Promise<SaveFault | undefined> {
    if (this.waiting && leadsTo(this.waiting.save, save)) {
      this.waiting.save = save;
      return this.waiting.written;
    }
    const waiting = {
      save,
      written: this.inTurn((): Promise<SaveFault | undefined> => {
        if (this.waiting === waiting) this.waiting = undefined;
        const last: Save = waiting.save;
        return this.putAmong(JSON.stringify(last), last, () => this.autosaveFor(last));
      }),
    };
    this.waiting = waiting;
    return waiting.written;
  }

  /** Keeps a save as it is, unless it is kept already. `text` is its file, if it has one. */
  keep(save: Save, text = JSON.stringify(save)): Promise<SaveFault | undefined> {
    return this.inTurn(async () => {
      await this.reread();
      if ([...this.known].some(([slot, known]) => familyOf(slot) === 'before' && known.text === text)) return;
      return this.putAmong(text, save, async () => freeSlot('before', (slot) => this.isTaken(slot)));
    });
  }

  textIn(slot: Slot): string | undefined {
    return this.known.get(slot)?.text;
  }

  erase(slot: Slot): Promise<SaveFault | undefined> {
    return this.inTurn(() => this.eraseNow(slot));
  }

  /** Erases the autosave of a game that has ended for good. */
  forget(save: Save): Promise<SaveFault | undefined> {
    return this.inTurn(async () => {
      const slot = this.autosaveBefore(save);
      return slot && this.eraseNow(slot);
    });
  }

  private async read(): Promise<ReadonlyMap<Slot, KnownSlot>> {
    return new Map((await this.host.readSlots(this.pack)).map((stored) => [stored.slot, knownSlot(stored)]));
  }

  private take(fresh: ReadonlyMap<Slot, KnownSlot>, isWanted: (slot: Slot) => boolean): void {
    for (const slot of [...this.known.keys()].filter(isWanted)) this.known.delete(slot);
    for (const [slot, known] of fresh) if (isWanted(slot)) this.known.set(slot, known);
  }

  /** Gives every slot as it now is, and goes on knowing the player's own as the player saw them. */
  private async reread(): Promise<ReadonlyMap<Slot, KnownSlot>> {
    const fresh = await this.read();
    this.take(fresh, (slot) => familyOf(slot) !== 'manual');
    return fresh;
  }

  private isTaken(slot: Slot): boolean {
    return this.summaryOf(slot).state !== 'empty';
  }

  /** A damaged file is left alone, even if its backup is where this game came from. */
  private autosaveBefore(later: Save): Slot | undefined {
    return [...this.known].find(
      ([slot, { summary, save }]) =>
        familyOf(slot) === 'auto' && summary.state !== 'damaged' && save && leadsTo(save, later),
    )?.[0];
  }

  private async autosaveFor(next: Save): Promise<Slot> {
    const own = this.autosaveBefore(next);
    if (own) return own;
    const saves = [...(await this.reread())].flatMap(([slot, { summary, save }]) =>
      summary.state === 'saved' && save ? [{ slot, save }] : [],
    );
    const spare = saves.find(
      ({ slot, save }) =>
        familyOf(slot) === 'auto' &&
        (isUnplayed(save) || saves.some((other) => other.slot !== slot && leadsTo(save, other.save))),
    );
    return this.autosaveBefore(next) ?? spare?.slot ?? freeSlot('auto', (slot) => this.isTaken(slot));
  }

  private async putAmong(
    text: string,
    save: Save,
    choose: () => Promise<Slot>,
  ): Promise<SaveFault | undefined> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const fault = await this.put(await choose(), text, save);
      if (fault?.type !== 'saveConflict') return fault;
      await this.reread();
    }
    return { type: 'saveFailed', failure: 'other' };
  }

  private async put(slot: Slot, text: string, save: Save): Promise<SaveFault | undefined> {
    const result = await this.host.writeSlot(
      this.pack,
      slot,
      text,
      this.known.get(slot)?.revision ?? NO_FILE,
    );
    if (result.outcome === 'written') {
      const summary = { slot, state: 'saved', save: summarise(save) } as const;
      this.known.set(slot, { summary, save, text, revision: result.revision, modifiedAt: Infinity });
    }
    return faultOf(result);
  }

  private async eraseNow(slot: Slot): Promise<SaveFault | undefined> {
    if (this.summaryOf(slot).state === 'newer') return { type: 'saveNewer' };
    const result = await this.host.eraseSlot(this.pack, slot, this.known.get(slot)?.revision ?? NO_FILE);
    if (result.outcome === 'written') this.known.delete(slot);
    return faultOf(result);
  }

  /** Writes go one at a time, in order. It never rejects. */
  private inTurn(write: () => Promise<SaveFault | undefined>): Promise<SaveFault | undefined> {
    const written = this.writes.then(write).catch((): SaveFault => ({ type: 'hostLost' }));
    this.writes = written;
    return written;
  }
}

function faultOf(result: WriteResult): SaveFault | undefined {
  if (result.outcome === 'conflict') return { type: 'saveConflict' };
  return result.outcome === 'failed' ? { type: 'saveFailed', failure: result.failure } : undefined;
}
