import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { disk, saveOver, slotOf } from '../support/disk';
import { saveText } from '../support/saves';

/** Makes the disk's operations fail, from the one numbered `from` to the one before `until`. */
const fault = vi.hoisted(() => ({ code: '', from: 0, until: 0, count: 0 }));

vi.mock('node:fs/promises', async (original) => {
  const real = await original<typeof import('node:fs/promises')>();
  const fallible =
    <A extends unknown[], R>(operation: (...args: A) => Promise<R>) =>
    async (...args: A) => {
      const rank = fault.count++;
      if (rank >= fault.from && rank < fault.until) throw Object.assign(new Error(), { code: fault.code });
      return operation(...args);
    };
  const open = async (path: string, flags: string) => {
    const file = await real.open(path, flags);
    const writeFile = async (contents: string) => {
      await file.writeFile(contents.slice(0, 20));
      await fallible(() => file.writeFile(contents.slice(20)))();
    };
    return flags === 'r' ? file : { writeFile, sync: fallible(() => file.sync()), close: () => file.close() };
  };
  return {
    ...real,
    mkdir: fallible(real.mkdir),
    writeFile: fallible(real.writeFile),
    rename: fallible(real.rename),
    open: (path: string, flags: string) => (flags === 'r' ? open : fallible(open))(path, flags),
  };
});

const FOLDER = 'home/saves/classique';
const files = { [`${FOLDER}/1.json`]: saveText(2), [`${FOLDER}/1.backup.json`]: saveText(1) };
const failWith = (code: string, from: number, until = Infinity) =>
  Object.assign(fault, { code, from, until, count: 0 });

async function operationsInASave() {
  failWith('', Infinity);
  await saveOver(disk(files).host, saveText(3));
  return fault.count;
}

beforeEach(() => void failWith('', Infinity));

describe.each([
  ['ENOSPC', 'diskFull'],
  ['EROFS', 'readOnly'],
  ['EACCES', 'readOnly'],
  ['EIO', 'other'],
])('a disk that says %s', (code, failure) => {
  it(`is reported as ${failure} at any point of a save, with the old save whole`, async () => {
    const operations = await operationsInASave();
    expect(operations).toBeGreaterThan(8);
    for (let point = 0; point < operations; point++) {
      const { host, root } = disk(files);
      failWith(code, point);
      expect(await saveOver(host, saveText(3))).toEqual({ outcome: 'failed', failure });
      const { text, backup } = await slotOf(host);
      expect(text).toBe(saveText(2));
      expect([saveText(1), saveText(2)]).toContain(backup);
      expect(readdirSync(join(root, FOLDER))).toEqual(['1.backup.json', '1.json']);

      failWith('', Infinity);
      expect(await saveOver(host, saveText(3))).toMatchObject({ outcome: 'written' });
    }
  });

  it('leaves the settings as they were', async () => {
    const { host } = disk({ 'home/settings.json': 'old' });
    failWith(code, 3);
    expect(await host.writeSettings('new')).toBe(failure);
    expect(await host.readSettings()).toBe('old');
  });
});

it('tries a rename again while another program holds the file', async () => {
  const rename = (await operationsInASave()) - 1;
  const { host } = disk(files);
  failWith('EBUSY', rename, rename + 2);
  expect(await saveOver(host, saveText(3))).toMatchObject({ outcome: 'written' });
  expect(fault.count).toBe(rename + 3);
});
