import * as v from 'valibot';
import type { PackFolder } from '../../model/pack/PackFolder';
import { linesOf, RESEMBLANCE, resemblance, sampleOf } from '../../model/pack/resemblance';
import { digestOf } from '../../model/save/digest';
import {
  gameMarksSchema,
  haveOneAuthor,
  haveOneName,
  looksLikeOneGame,
  marksOf,
  type GameMarks,
} from '../../model/save/GameMarks';
import { readSave } from '../../model/save/readSave';
import { isSlot, type Slot } from '../../model/storage/slots';
import { NO_FILE, type StoredSlot, type WriteResult } from '../Host';
import { failureOf, keysUnder, type BrowserStorage } from './BrowserStorage';

const GAMES = 'hautes-herbes/games/';
const SAVES = 'hautes-herbes/saves/';

const recordSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ ...gameMarksSchema.entries, place: v.string(), lines: v.array(v.number()) }),
);
type GameRecord = v.InferOutput<typeof recordSchema>;

/**
 * One game's saves in a browser. All the pages of a site share one storage, and in Chromium so do all those on a
 * disk. So `games/N` describes each game that has saved, and `saves/N/SLOT` holds a time, a space and the save.
 */
export class StoredSaves {
  private readonly marks: GameMarks;
  private lines: ReadonlySet<number> | undefined;
  private rank: string | undefined;

  constructor(
    private readonly storage: BrowserStorage,
    private readonly pack: PackFolder,
    private readonly place: string,
    private readonly now: () => number,
  ) {
    this.marks = marksOf(pack);
  }

  readAll(): readonly StoredSlot[] {
    const rank = this.find();
    if (rank === undefined) return [];
    return keysUnder(`${SAVES}${rank}/`, this.storage)
      .filter(isSlot)
      .map((slot) => this.read(rank, slot));
  }

  /** With no text, the slot is erased. As on a disk, a damaged save is kept aside and a newer one left alone. */
  change(slot: Slot, expected: string, text?: string): WriteResult {
    const { storage } = this;
    const rank = this.find() ?? this.freeRank();
    const key = `${SAVES}${rank}/${slot}`;
    const { text: current, revision } = this.read(rank, slot);
    if (revision !== expected) return { outcome: 'conflict', revision };
    const state = current === undefined ? undefined : readSave(current).state;
    if (state === 'newer') return { outcome: 'failed', failure: 'other' };
    try {
      if (state === 'damaged') storage.setItem(`${key}.damaged-${revision}`, storage.getItem(key) ?? '');
      // Erasing must work in a storage that is full.
      if (text === undefined) storage.removeItem(key);
      else {
        this.describeAs(rank);
        storage.setItem(key, `${this.now()} ${text}`);
      }
    } catch (failure) {
      return { outcome: 'failed', failure: failureOf(failure) };
    }
    return { outcome: 'written', revision: this.read(rank, slot).revision };
  }

  private read(rank: string, slot: Slot): StoredSlot {
    const stored = this.storage.getItem(`${SAVES}${rank}/${slot}`);
    if (stored === null) return { slot, revision: NO_FILE, modifiedAt: 0 };
    const [stamp = ''] = /^\d+ /.exec(stored) ?? [];
    return { slot, text: stored.slice(stamp.length), revision: digestOf(stored), modifiedAt: Number(stamp) };
  }

  private get allLines(): ReadonlySet<number> {
    return (this.lines ??= linesOf(this.pack.files.values()));
  }

  private describeAs(rank: string): void {
    const record: GameRecord = { ...this.marks, place: this.place, lines: sampleOf(this.allLines) };
    this.storage.setItem(GAMES + rank, JSON.stringify(record));
    this.rank = rank;
  }

  /** It is sought again until it is found, since another tab may make the game's first save. */
  private find(): string | undefined {
    this.rank ??= keysUnder(GAMES, this.storage)
      .flatMap((rank) => {
        const record = v.safeParse(recordSchema, this.storage.getItem(GAMES + rank));
        return record.success && this.isThisGame(record.output) ? [{ rank, record: record.output }] : [];
      })
      .sort((one, other) => this.likeness(other.record) - this.likeness(one.record))[0]?.rank;
    return this.rank;
  }

  /** A page put where another was is its new version, whatever else changed, if it has its `id` or its lines. */
  private isThisGame(record: GameRecord): boolean {
    const { marks, place } = this;
    const hasOneId = record.id && marks.id ? record.id === marks.id : undefined;
    const isKin = record.place === place ? hasOneId !== false : looksLikeOneGame(record, marks);
    if (!isKin || hasOneId) return isKin;
    const isRenamed = !haveOneName(record, marks) && record.folder !== marks.folder;
    return !isRenamed && resemblance(record.lines, this.allLines) >= RESEMBLANCE.faint;
  }

  private likeness(record: GameRecord): number {
    const { marks, place } = this;
    const shared = [record.place === place, record.folder === marks.folder, haveOneName(record, marks)];
    return [...shared, haveOneAuthor(record, marks)].filter(Boolean).length;
  }

  private freeRank(): string {
    const taken = new Set(keysUnder(GAMES, this.storage));
    let rank = 1;
    while (taken.has(String(rank))) rank++;
    return String(rank);
  }
}
