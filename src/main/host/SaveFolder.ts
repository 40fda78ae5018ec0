import { createHash } from 'node:crypto';
import { readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { NO_FILE, type StoredSlot, type WriteResult } from '../../controller/Host';
import { readSave } from '../../model/save/readSave';
import { freeSlot, isSlot, type Slot } from '../../model/storage/slots';
import { replaceFile } from './replaceFile';
import { isMissing, writeFailureOf } from './systemErrors';
import { withLock } from './withLock';

const REFUSED: WriteResult = { outcome: 'failed', failure: 'other' };

/** One pack's saves: `1.json`, its `1.backup.json`, and any `1.damaged-….json` kept aside. */
export class SaveFolder {
  constructor(readonly path: string) {}

  async readAll(): Promise<readonly StoredSlot[]> {
    return Promise.all([...(await this.slots())].map((slot) => this.read(slot)));
  }

  async write(slot: Slot, text: string, revision: string): Promise<WriteResult> {
    if (readSave(text).state !== 'saved') return REFUSED;
    return this.change(slot, revision, async (current) => {
      // Copied rather than moved, so that the slot is never without its file.
      if (current) await replaceFile(this.fileOf(slot, '.backup'), current);
      await replaceFile(this.fileOf(slot), text);
      return revisionOf(Buffer.from(text));
    });
  }

  erase(slot: Slot, revision: string): Promise<WriteResult> {
    return this.change(slot, revision, async () => {
      for (const suffix of ['.backup', '']) await rm(this.fileOf(slot, suffix), { force: true });
      return NO_FILE;
    });
  }

  /** Each goes to its own slot if that is free, and else among the autosaves. */
  takeCopiesFrom(other: SaveFolder): Promise<void> {
    return withLock(this.path, async () => {
      const taken = await this.slots();
      for (const slot of await other.slots()) {
        const own = taken.has(slot) ? freeSlot('auto', (one) => taken.has(one)) : slot;
        taken.add(own);
        for (const suffix of ['.backup', '']) {
          const bytes = await readIfThere(other.fileOf(slot, suffix));
          if (bytes) await replaceFile(this.fileOf(own, suffix), bytes);
        }
      }
    });
  }

  private async slots(): Promise<Set<Slot>> {
    const files = await readdir(this.path).catch(() => []);
    return new Set(files.flatMap((file) => /^(.+?)(\.backup)?\.json$/.exec(file)?.[1] ?? []).filter(isSlot));
  }

  private async read(slot: Slot): Promise<StoredSlot> {
    const unreadable = (): Buffer => Buffer.alloc(0);
    const [current, backup] = await Promise.all(
      ['', '.backup'].map((suffix) => readIfThere(this.fileOf(slot, suffix)).catch(unreadable)),
    );
    const facts = await stat(this.fileOf(slot, current ? '' : '.backup')).catch(() => undefined);
    const modifiedAt = facts?.mtimeMs ?? 0;
    return {
      slot,
      text: current?.toString(),
      backup: backup?.toString(),
      revision: revisionOf(current),
      modifiedAt,
    };
  }

  /** `work` is given the slot's file if it is a sound one, and gives the new revision. A damaged one is kept aside. */
  private async change(
    slot: Slot,
    expected: string,
    work: (current: Buffer | undefined) => Promise<string>,
  ): Promise<WriteResult> {
    const guarded = async (): Promise<WriteResult> => {
      const current = await readIfThere(this.fileOf(slot));
      const revision = revisionOf(current);
      if (revision !== expected) return { outcome: 'conflict', revision };
      const state = current && readSave(current.toString()).state;
      if (state === 'newer') return REFUSED;
      if (current && state === 'damaged')
        await replaceFile(this.fileOf(slot, `.damaged-${revision}`), current);
      return { outcome: 'written', revision: await work(state === 'saved' ? current : undefined) };
    };
    return withLock(this.path, guarded).catch(failedWrite);
  }

  private fileOf(slot: Slot, suffix = ''): string {
    return join(this.path, `${slot}${suffix}.json`);
  }
}

export function failedWrite(failure: unknown): WriteResult {
  return { outcome: 'failed', failure: writeFailureOf(failure) };
}

async function readIfThere(path: string): Promise<Buffer | undefined> {
  try {
    return await readFile(path);
  } catch (failure) {
    if (isMissing(failure)) return undefined;
    throw failure;
  }
}

/** From the bytes, since two writes can share a size and a time. */
function revisionOf(bytes: Buffer | undefined): string {
  return bytes === undefined ? NO_FILE : createHash('sha256').update(bytes).digest('hex').slice(0, 16);
}
