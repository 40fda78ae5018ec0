import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import type { Placing } from '../../../src/controller/Host';
import { fetchFolders } from '../../../src/controller/openPack';
import { HomeFolder } from '../../../src/main/workshop/HomeFolder';
import { disk, slotOf } from '../support/disk';
import { under } from '../support/quickGame';
import { saveText } from '../support/saves';
import { writeFiles } from '../support/scratch';
import { zipOf } from '../support/zipOf';

type Files = Record<string, string>;

const SHIPPED = { 'data/base/pack.txt': '', 'data/classique/pack.txt': '', 'data/aventure/pack.txt': '' };

/** `wild.txt` holds a word that tells this pack from any other. */
function pack(name: string, word: string, base?: string, id = name): Files {
  const cover = `[pack]\nid = ${id}\n${base ? `base = ${base} # mine\n` : ''}`;
  return under(name, { 'pack.txt': cover, 'wild.txt': word });
}

function machine(packs: Files = {}, elsewhere: Files = {}, given?: string) {
  const { host, root, places } = disk({ ...SHIPPED, ...under('home/packs', packs), ...elsewhere }, given);
  const folder = join(places.home, 'packs');
  return {
    host,
    root,
    folder,
    install: (zip: Uint8Array, placing?: Placing) => host.authoring.installPack('a.zip', zip, placing),
    packs: () => readdirSync(folder).sort(),
    /** The word of each pack that this one is played with, from the top down. */
    async plays(id: string) {
      const words = (await fetchFolders(host, id)).flatMap(({ files }) => files.get('wild.txt') ?? []);
      return words.map((bytes) => Buffer.from(bytes).toString()).join(' on ');
    },
    async exported(id = 'user/game') {
      const delivery = await host.authoring.exportPack(id);
      return 'path' in delivery ? readFileSync(delivery.path) : expect.unreachable(delivery.setback.cause);
    },
  };
}

const stack = (low: string) => ({
  ...pack('game', 'game', 'mid'),
  ...pack('mid', 'mid', 'low'),
  ...pack('low', low, 'aventure'),
});
const version = (low: string) => machine(stack(low)).exported();
const UPDATE = { replace: 'user/game' };

describe('a zip with bases', () => {
  it('plays at once on a clean machine, and holds no shipped pack', async () => {
    const friend = machine();
    expect(await friend.install(await version('v1'))).toMatchObject({
      id: 'user/game',
      bases: [
        { fate: 'added', name: 'low' },
        { fate: 'added', name: 'mid' },
      ],
    });
    expect([await friend.plays('user/game'), friend.packs()]).toEqual([
      'game on mid on v1',
      ['game', 'low', 'mid'],
    ]);
    expect(await friend.exported()).toEqual(await version('v1'));
  });

  it('has these very bytes, on any machine', async () => {
    expect(
      createHash('sha1')
        .update(await version('v1'))
        .digest('hex'),
    ).toMatchInlineSnapshot(`"33ee5462b4688441ec9f0ce7e157e8e80943db6c"`);
  });

  it('carries bases that are named by their origin, or as a shipped pack is, or that hold nothing', async () => {
    const author = machine(
      { ...pack('aventure', 'theirs'), ...pack('low', 'installed'), 'bare/notes.md': '' },
      under('class', {
        ...pack('game', 'game', 'bare, user/aventure, user/low, "LOW"'),
        ...pack('low', 'near'),
      }),
      'class/game',
    );
    const friend = machine();
    await friend.install(await author.exported('given/game'));
    expect(await friend.plays('user/game')).toBe('game on near on installed on theirs');
    expect(readFileSync(join(friend.folder, 'game/pack.txt'), 'utf8')).toContain(
      'base = bare, aventure 2, low 2, LOW # mine',
    );
  });

  it('reuses a base that is the same, however it names its own', async () => {
    const friend = machine({ ...pack('mid', 'mid', 'user/low'), ...pack('low', 'v1', 'aventure') });
    expect(await friend.install(await version('v1'))).toMatchObject({
      bases: [{ fate: 'reused' }, { fate: 'reused' }],
    });
    expect(friend.packs()).toEqual(['game', 'low', 'mid']);
  });

  it.each([
    ['another version', 'low'],
    ['an unrelated namesake', 'other'],
  ])('leaves %s of a base alone, with all that is built on it', async (_, id) => {
    const friend = machine({ ...pack('mid', 'mid', 'low'), ...pack('low', 'own', 'aventure', id) });
    expect(await friend.install(await version('v1'))).toMatchObject({
      bases: [
        { fate: 'renamed', name: 'low 2' },
        { fate: 'renamed', name: 'mid 2' },
      ],
    });
    expect([await friend.plays('user/game'), await friend.plays('user/mid')]).toEqual([
      'game on mid on v1',
      'mid on own',
    ]);
    await friend.install(await version('v1'), 'beside');
    expect(friend.packs()).toEqual(['game', 'game 2', 'low', 'low 2', 'mid', 'mid 2']);
  });

  it('takes no name that another pack waits for, or that a folder beside the one being played has', async () => {
    const friend = machine(
      pack('orphan', 'orphan', 'low 2'),
      under('here', { ...pack('a', 'a'), ...pack('low', 'near') }),
      'here/a',
    );
    await friend.install(await version('v1'));
    expect([await friend.plays('user/game'), await friend.plays('user/orphan')]).toEqual([
      'game on mid on v1',
      'orphan',
    ]);
  });

  it('is not taken for a new version of its own base', async () => {
    const files = { ...pack('game', 'game', 'low', 'same'), ...pack('low', 'low', undefined, 'same') };
    const friend = machine(pack('low', 'low', undefined, 'same'));
    expect(await friend.install(zipOf(files))).toMatchObject({ id: 'user/game' });
  });

  it.each([
    ['two games on one base', { ...stack('v1'), ...pack('other', '', 'low') }],
    [
      'a pack beside a classic that it does not name',
      { ...pack('game', ''), ...pack('classique', '', 'base') },
    ],
    ['a base in another folder', { ...pack('game', '', 'low'), ...under('old', pack('low', '')) }],
  ])('is refused if it holds %s', async (_, files) => {
    expect(await machine().install(zipOf(files))).toMatchObject({ setback: { cause: 'severalPacks' } });
  });

  it('can be handed in with a loop of bases', async () => {
    const zip = await machine({ ...pack('game', 'game', 'a'), ...pack('a', 'a', 'game') }).exported();
    expect(await machine().install(zip)).toMatchObject({ id: 'user/game', bases: [{ name: 'a' }] });
  });

  it.skipIf(process.platform === 'win32')('lets no link lead out of a base', async () => {
    const author = machine(stack('v1'), { 'diary.txt': 'private' });
    symlinkSync(join(author.root, 'diary.txt'), join(author.folder, 'low/notes.txt'));
    expect(await author.host.authoring.exportPack('user/game')).toEqual({
      setback: { cause: 'linksOutside', name: 'low/notes.txt' },
    });
  });
});

describe('an update with a newer base', () => {
  async function withFirstVersion(packs: Files = {}) {
    const friend = machine(packs);
    await friend.install(await version('v1'));
    return friend;
  }

  it('replaces the one that came with the game, and keeps the saves of both', async () => {
    const friend = await withFirstVersion();
    for (const id of ['user/game', 'user/low'])
      await friend.host.writeSlot(id, '1', saveText(id.length), 'none');
    expect(await friend.install(await version('v2'))).toEqual({ twin: 'user/game', isCertain: true });
    expect(await friend.plays('user/game')).toBe('game on mid on v1');
    expect(await friend.install(await version('v2'), UPDATE)).toMatchObject({
      bases: [{ fate: 'updated' }, { fate: 'reused' }],
    });
    expect([await friend.plays('user/game'), friend.packs()]).toEqual([
      'game on mid on v2',
      ['game', 'low', 'mid'],
    ]);
    for (const id of ['user/game', 'user/low'])
      expect((await slotOf(friend.host, '1', id)).text).toBe(saveText(id.length));
    expect(readFileSync(join(friend.folder, '../removed/low/wild.txt'), 'utf8')).toBe('v1');
  });

  it.each([
    ['has been edited', { 'low/wild.txt': 'edited' }, 'user/low', 'edited'],
    ['serves another game', pack('own', 'own', 'mid'), 'user/own', 'own on mid on v1'],
  ])('leaves one that %s', async (_, files, id, played) => {
    const friend = await withFirstVersion();
    writeFiles(friend.folder, files);
    await friend.install(await version('v2'), UPDATE);
    expect([await friend.plays('user/game'), await friend.plays(id)]).toEqual(['game on mid on v2', played]);
  });

  it('leaves one that the friend had already, and does not pile up copies', async () => {
    const friend = await withFirstVersion(pack('low', 'v1', 'aventure'));
    for (const low of ['v2', 'v3']) await friend.install(await version(low), UPDATE);
    expect([await friend.plays('user/game'), await friend.plays('user/low'), friend.packs()]).toEqual([
      'game on mid on v3',
      'v1',
      ['game', 'low', 'low 2', 'mid'],
    ]);
  });

  it('names the packs that are built on the game itself', async () => {
    const friend = await withFirstVersion(pack('mod', 'mod', 'game'));
    expect(await friend.install(await version('v2'), UPDATE)).toMatchObject({ builtOnIt: ['mod'] });
  });

  it('takes everything back if the last pack cannot be put in place', async () => {
    const [friend, zip] = [await withFirstVersion(), await version('v2')];
    rmSync(join(friend.folder, 'mid'), { recursive: true });
    writeFiles(friend.folder, pack('game', 'game', 'low'));
    const putAway = HomeFolder.prototype.putAway;
    const spy = vi.spyOn(HomeFolder.prototype, 'putAway').mockImplementation(function (
      this: HomeFolder,
      name,
    ) {
      return name === 'game' ? Promise.reject(new Error('In use.')) : putAway.call(this, name);
    });
    expect(await friend.install(zip, UPDATE)).toEqual({ setback: { cause: 'other' } });
    expect(spy.mock.calls).toEqual([['low'], ['game']]);
    spy.mockRestore();
    expect([await friend.plays('user/game'), friend.packs()]).toEqual(['game on v1', ['game', 'low']]);
    expect(existsSync(join(friend.folder, '../removed/low'))).toBe(false);
  });
});
