import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { StoredSlot, WriteResult } from '../../controller/Host';
import type { Slot } from '../../model/menu/saves';
import { readSave } from '../../model/save/readSave';
import { isPlainName } from './plainName';
import { replaceFile } from './replaceFile';
import { isMissing, writeFailureOf } from './systemErrors';
import { withLock } from './withLock';

const REFUSED: WriteResult = { outcome: 'failed', failure: 'other' };

export function isPackId(id: string): boolean {
  return isPlainName(id.replace(/^(user|given)\//, ''));
}

/** One pack's saves: `1.json`, its `1.backup.json`, and any `1.damaged-….json` kept aside. */
export class SaveFolder {
  private readonly folder: string;

  constructor(home: string, pack: string) {
    if (!isPackId(pack)) throw new RangeError(`Not a pack's id: ${pack}`);
    this.folder = join(home, 'saves', pack.normalize('NFC'));
  }

  async read(slot: Slot): Promise<StoredSlot> {
    const unreadable = (): Buffer => Buffer.alloc(0);
    const current = await readIfThere(this.fileOf(slot)).catch(unreadable);
    const backup = await readIfThere(this.fileOf(slot, '.backup')).catch(unreadable);
    return { slot, text: current?.toString(), backup: backup?.toString(), revision: revisionOf(current) };
  }

  async write(slot: Slot, text: string, revision: string): Promise<WriteResult> {
    if (readSave(text).state !== 'saved') return REFUSED;
    try {
      return await withLock(this.folder, () => this.replace(slot, text, revision));
    } catch (failure) {
      return { outcome: 'failed', failure: writeFailureOf(failure) };
    }
  }

  private async replace(slot: Slot, text: string, expected: string): Promise<WriteResult> {
    const current = await readIfThere(this.fileOf(slot));
    const revision = revisionOf(current);
    if (revision !== expected) return { outcome: 'conflict', revision };
    if (current !== undefined) {
      const { state } = readSave(current.toString());
      if (state === 'newer') return REFUSED;
      // Copied rather than moved, so that the slot is never without its file.
      await replaceFile(this.fileOf(slot, state === 'saved' ? '.backup' : `.damaged-${revision}`), current);
    }
    await replaceFile(this.fileOf(slot), text);
    return { outcome: 'written', revision: revisionOf(Buffer.from(text)) };
  }

  private fileOf(slot: Slot, suffix = ''): string {
    return join(this.folder, `${slot}${suffix}.json`);
  }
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
  return bytes === undefined ? 'none' : createHash('sha256').update(bytes).digest('hex').slice(0, 16);
}
