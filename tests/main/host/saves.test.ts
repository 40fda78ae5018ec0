import { readdirSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DiskHost } from '../../../src/main/host/DiskHost';
import { disk, saveOver, slotOf } from '../support/disk';
import { saveText } from '../support/saves';

const FOLDER = 'home/saves/classique';

describe('a slot', () => {
  it('starts empty, then gives back what was saved and keeps the save before as its backup', async () => {
    const { host, root } = disk();
    expect(await slotOf(host)).toMatchObject({ text: undefined, backup: undefined });
    await saveOver(host, saveText(1));
    const written = await saveOver(host, saveText(2));
    const stored = await slotOf(host);
    expect(stored).toMatchObject({ text: saveText(2), backup: saveText(1) });
    expect(written).toEqual({ outcome: 'written', revision: stored.revision });
    expect(readdirSync(join(root, FOLDER))).toEqual(['1.backup.json', '1.json']);
  });

  it('belongs to one pack', async () => {
    const { host } = disk();
    await saveOver(host, saveText(1));
    expect((await slotOf(host, '1', 'user/classique')).text).toBeUndefined();
  });

  it('refuses a text that could not be opened again', async () => {
    const { host } = disk({ [`${FOLDER}/1.json`]: saveText(1) });
    expect(await saveOver(host, saveText(-1))).toMatchObject({ outcome: 'failed' });
    expect((await slotOf(host)).text).toBe(saveText(1));
  });

  it('never overwrites the save of a newer version', async () => {
    const newer = saveText(1, { version: 999 });
    const { host, root } = disk({ [`${FOLDER}/1.json`]: newer });
    expect(await saveOver(host, saveText(2))).toMatchObject({ outcome: 'failed' });
    expect((await slotOf(host)).text).toBe(newer);
    expect(readdirSync(join(root, FOLDER))).toEqual(['1.json']);
  });

  it('is shown as damaged, not empty, when it cannot be read', async () => {
    const { host } = disk({ [`${FOLDER}/1.json/inside`]: '' });
    expect((await slotOf(host)).text).toBe('');
    expect(await saveOver(host, saveText(1))).toMatchObject({ outcome: 'failed' });
  });

  it.each(['..', 'user/..', '../elsewhere', 'user/a/b', ''])('cannot lie under %j', async (pack) => {
    await expect(disk().host.writeSlot(pack, '1', saveText(1), 'none')).rejects.toThrow(RangeError);
  });
});

describe.each([
  ['cut in half', Buffer.from(saveText(2).slice(0, 150))],
  ['emptied', Buffer.alloc(0)],
  ['of the wrong shape', Buffer.from('{"team": 3}')],
  ['not even text', Buffer.from([0xff, 0xfe, 0x80, 0])],
])('a save %s', (_how, damaged) => {
  const files = {
    [`${FOLDER}/1.json`]: damaged,
    [`${FOLDER}/1.backup.json`]: saveText(1),
    [`${FOLDER}/2.json`]: saveText(7),
  };

  it('comes with its backup, and leaves the other slots fine', async () => {
    const { host } = disk(files);
    expect(await slotOf(host)).toMatchObject({ text: damaged.toString(), backup: saveText(1) });
    expect((await slotOf(host, '2')).text).toBe(saveText(7));
  });

  it('is kept aside when saved over, and never replaces the backup', async () => {
    const { host, root } = disk(files);
    await saveOver(host, saveText(3));
    expect(await slotOf(host)).toMatchObject({ text: saveText(3), backup: saveText(1) });
    const aside = readdirSync(join(root, FOLDER)).filter((name) => name.startsWith('1.damaged-'));
    expect(aside.map((name) => readFileSync(join(root, FOLDER, name)))).toEqual([damaged]);
  });
});

describe('two copies of the game', () => {
  it('tell the second that the slot has changed, and let it overwrite once told', async () => {
    const { host, places } = disk();
    const other = new DiskHost(places);
    const seen = await slotOf(other);
    await saveOver(host, saveText(1));

    const refused = await other.writeSlot('classique', '1', saveText(2), seen.revision);
    const { text, revision } = await slotOf(host);
    expect(refused).toEqual({ outcome: 'conflict', revision });
    expect(text).toBe(saveText(1));

    await other.writeSlot('classique', '1', saveText(2), revision);
    expect(await slotOf(host)).toMatchObject({ text: saveText(2), backup: saveText(1) });
  });

  it('are not held up by an old lock whose process number lives on', async () => {
    const claim = `${FOLDER}/.lock-${process.pid}-old`;
    const { host, root } = disk({ [claim]: '' });
    utimesSync(join(root, claim), 0, 0);
    expect(await saveOver(host, saveText(1))).toMatchObject({ outcome: 'written' });
    expect(readdirSync(join(root, FOLDER))).toEqual(['1.json']);
  });
});

describe('settings', () => {
  it('are absent at first, and the last asked for is on disk once writes have drained', async () => {
    const { host } = disk();
    expect(await host.readSettings()).toBeUndefined();
    for (const text of ['a', 'b', 'é']) void host.writeSettings(text);
    await host.drain();
    expect(await host.readSettings()).toBe('é');
  });
});
