import { renameSync, rmSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { MAX_FILES } from '../../../src/main/host/packFiles';
import { LIMITS } from '../../../src/model/storage/limits';
import { disk } from '../support/disk';
import { writeFiles } from '../support/scratch';

const codes = (unread: ReadonlyMap<string, { code: string }>) =>
  Object.fromEntries([...unread].map(([path, { code }]) => [path, code]));

describe('the list of packs', () => {
  it('has the given one, the shipped ones but base, then the user’s', async () => {
    const { host } = disk(
      {
        'data/base/pack.txt': '',
        'data/classique/map.txt': '',
        'data/notes.txt': '',
        'home/packs/Île d’été/pack.txt': '',
        'home/packs/.git/HEAD': '',
        'work/mine/player.txt': '',
        'work/other/player.txt': '',
      },
      'work/mine',
    );
    expect((await host.listPacks()).map(({ id, origin }) => [id, origin])).toEqual([
      ['given/mine', 'given'],
      ['classique', 'shipped'],
      ['user/Île d’été', 'user'],
    ]);
  });

  it('carries each pack.txt alone, however it is spelt', async () => {
    const { host } = disk({ 'data/a/Pack.TXT.txt': 'name', 'data/a/map.txt': '', 'data/b/map.txt': '' });
    const covers = (await host.listPacks()).map(({ cover }) => [...cover.files.keys()]);
    expect(covers).toEqual([['Pack.TXT.txt'], []]);
  });
});

describe('a bare name', () => {
  const files = {
    'data/classique/map.txt': '',
    'work/classique/map.txt': '',
    'work/voisin/map.txt': '',
    'home/packs/voisin/map.txt': '',
    'home/packs/Été/map.txt': '',
  };

  it.each([
    ['classique', 'classique'],
    ['Classique', 'classique'],
    ['voisin', 'given/voisin'],
    ['ete', 'user/Été'],
    ['user/voisin', 'user/voisin'],
    ['given/classique', 'given/classique'],
  ])('%s means %s', async (name, id) => {
    expect((await disk(files, 'work/classique').host.readPack(name))?.id).toBe(id);
  });

  it.each(['', '.', '..', '../home', 'user/..', 'user/../packs', 'given/../data', 'nowhere', '__proto__'])(
    '%j means no pack',
    async (name) => {
      expect(await disk(files, 'work/classique').host.readPack(name)).toBeUndefined();
    },
  );
});

describe('reading a pack', () => {
  it('gives text as its very bytes and media by name, under an accented folder', async () => {
    const windows1252 = Uint8Array.of(0xc9, 0x6c, 0x9c);
    const { host } = disk(
      {
        'Élève n°1/maps/forêt.txt': windows1252,
        'Élève n°1/sprites/creatures/é.png': '',
        'Élève n°1/README.md': '',
        'Élève n°1/._player.txt': '',
        'Élève n°1/__MACOSX/player.txt': '',
      },
      'Élève n°1',
    );
    expect(await host.readPack('given/Élève n°1')).toEqual({
      id: 'given/Élève n°1',
      files: new Map([['maps/forêt.txt', windows1252]]),
      media: ['sprites/creatures/é.png'],
      mediaStamps: [expect.any(String)],
      unread: new Map(),
    });
  });

  it('reads a file at the size limit, and refuses a larger one unopened', async () => {
    const { host, root } = disk({ 'data/a/full.txt': '', 'data/a/over.txt': '' });
    truncateSync(join(root, 'data/a/full.txt'), LIMITS.fileBytes);
    truncateSync(join(root, 'data/a/over.txt'), LIMITS.fileBytes + 1);
    const pack = (await host.readPack('a'))!;
    expect([...pack.files.keys()]).toEqual(['full.txt']);
    expect(codes(pack.unread)).toEqual({ 'over.txt': 'file-too-large' });
  });

  it('warns of files saved in a form that the game cannot read', async () => {
    const { host } = disk({
      'data/a/player.txt.rtf': '',
      'data/a/sprites/x.JPG': '',
      'data/a/photo.jpg': '',
      'data/a/wild': '',
      'data/a/LICENSE': '',
    });
    expect(codes((await host.readPack('a'))!.unread)).toEqual({
      'player.txt.rtf': 'not-plain-text',
      'sprites/x.JPG': 'not-png',
      wild: 'not-plain-text',
    });
  });

  it.skipIf(process.platform === 'win32')(
    'reports a broken link, and ends on a link that loops',
    async () => {
      const { host, root } = disk({ 'data/a/map.txt': '', 'data/b/map.txt': '' });
      symlinkSync('gone', join(root, 'data/a/player.txt'));
      symlinkSync('.', join(root, 'data/b/again'));
      expect(codes((await host.readPack('a'))!.unread)).toEqual({ 'player.txt': 'file-unreadable' });
      expect(Object.values(codes((await host.readPack('b'))!.unread))).toEqual(['folder-too-deep']);
    },
  );

  it('stops in a folder with far too many files to be a pack', async () => {
    const { host, root } = disk({ 'data/a/photos/0': '' });
    for (let file = 1; file <= MAX_FILES; file++) writeFileSync(join(root, 'data/a/photos', `${file}`), '');
    expect(codes((await host.readPack('a'))!.unread)).toEqual({ photos: 'too-many-files' });
  });
});

describe('awaiting a change', () => {
  const ids = ['user/mod', 'classique'];
  const files = {
    'data/classique/map.txt': 'old',
    'home/packs/mod/player.txt': 'old',
    'home/packs/mod/sprites/hero.png': 'old',
  };
  const edits: Record<string, (mod: string) => void> = {
    'an edit of the same length': (mod) => writeFiles(mod, { 'player.txt': 'new' }),
    'a picture': (mod) => writeFiles(mod, { 'sprites/hero.png': 'newer' }),
    'a new map': (mod) => writeFiles(mod, { 'maps/cave.txt': '' }),
    'an edit of the base': (mod) => writeFiles(mod, { '../../../data/classique/map.txt': 'newer' }),
    'a deleted file': (mod) => rmSync(join(mod, 'player.txt')),
    'a deleted pack': (mod) => rmSync(mod, { recursive: true }),
    'a save by renaming': (mod) => {
      writeFiles(mod, { '.swap': 'new' });
      renameSync(join(mod, '.swap'), join(mod, 'player.txt'));
    },
  };

  it.each(Object.keys(edits))('notices %s', async (edit) => {
    const { host, root } = disk(files);
    const before = await host.authoring.awaitChange(ids);
    const waiting = host.authoring.awaitChange(ids, before);
    setTimeout(() => edits[edit](join(root, 'home/packs/mod')), 50);
    expect(await waiting).not.toBe(before);
  });

  it('gives up by itself, with the same revision, when only an editor’s litter comes', async () => {
    const { host, root } = disk(files);
    const before = await host.authoring.awaitChange(ids);
    writeFiles(root, { 'home/packs/mod/.player.txt.swp': '', 'home/packs/mod/player.txt~': '' });
    expect(await host.authoring.awaitChange(ids, before)).toBe(before);
  });
});
