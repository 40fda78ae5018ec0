import { lookOf } from '../model/creature/Creature';
import type { Notice } from '../model/menu/notices';
import { SLOTS, type SaveSummary, type Slot, type SlotSummary } from '../model/menu/saves';
import { readSave } from '../model/save/readSave';
import type { Save } from '../model/save/schema';
import type { Host, StoredSlot } from './Host';

interface KnownSlot {
  readonly summary: SlotSummary;
  /** The slot's save or, when it is damaged, its backup. */
  readonly save?: Save;
  readonly revision: string;
}

export type SaveFault = Extract<Notice, { type: 'saveFailed' | 'saveConflict' | 'saveNewer' | 'hostLost' }>;

/** One pack's slots, as they were when last read or written from here. */
export class SaveSlots {
  private readonly known = new Map<Slot, KnownSlot>();
  private writes: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly host: Host,
    private readonly pack: string,
  ) {}

  get summaries(): readonly SlotSummary[] {
    return SLOTS.map((slot) => this.summaryOf(slot));
  }

  /** The slot that "Continue" leads to: the latest that can be opened, else any that is not empty. */
  get latest(): SlotSummary | undefined {
    const savedAt = ({ slot }: SlotSummary): number => this.saveIn(slot)?.savedAt ?? -1;
    return this.summaries
      .filter(({ state }) => state !== 'empty')
      .sort((one, other) => savedAt(other) - savedAt(one))[0];
  }

  summaryOf(slot: Slot): SlotSummary {
    return this.known.get(slot)?.summary ?? { slot, state: 'empty' };
  }

  saveIn(slot: Slot): Save | undefined {
    return this.known.get(slot)?.save;
  }

  /** Once a slot has been read, writing over it is no longer a conflict: read only what the player will see. */
  async refresh(slots: readonly Slot[] = SLOTS): Promise<void> {
    await this.writes;
    for (const stored of await this.host.readSlots(this.pack)) {
      if (slots.includes(stored.slot)) this.known.set(stored.slot, understand(stored));
    }
  }

  /** Writes go one at a time, in order. It never rejects. */
  write(slot: Slot, save: Save): Promise<SaveFault | undefined> {
    const written = this.writes
      .then(() => this.writeNow(slot, save))
      .catch((): SaveFault => ({ type: 'hostLost' }));
    this.writes = written;
    return written;
  }

  private async writeNow(slot: Slot, save: Save): Promise<SaveFault | undefined> {
    if (this.summaryOf(slot).state === 'newer') return { type: 'saveNewer' };
    const revision = this.known.get(slot)?.revision ?? '';
    const result = await this.host.writeSlot(this.pack, slot, JSON.stringify(save), revision);
    if (result.outcome === 'conflict') return { type: 'saveConflict' };
    if (result.outcome === 'failed') return { type: 'saveFailed', failure: result.failure };
    this.known.set(slot, {
      summary: { slot, state: 'saved', save: summarise(save) },
      save,
      revision: result.revision,
    });
    return undefined;
  }
}

function summarise({ heroName, place, team, secondsPlayed, savedAt }: Save): SaveSummary {
  return { heroName, place, team: team.map(lookOf), secondsPlayed, savedAt };
}

function understand({ slot, text, backup, revision }: StoredSlot): KnownSlot {
  if (text === undefined) return { summary: { slot, state: 'empty' }, revision };
  const reading = readSave(text);
  if (reading.state === 'saved') {
    return { summary: { slot, state: 'saved', save: summarise(reading.save) }, save: reading.save, revision };
  }
  if (reading.state === 'newer') return { summary: { slot, state: 'newer' }, revision };
  const spare = readSave(backup ?? '');
  const save = spare.state === 'saved' ? spare.save : undefined;
  return { summary: { slot, state: 'damaged', backup: save && summarise(save) }, save, revision };
}
