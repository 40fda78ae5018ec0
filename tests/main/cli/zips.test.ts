import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js/index-native.js';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { LIMITS, PARCEL_LIMITS } from '../../../src/model/storage/limits';
import { PLAYER } from '../../model/pack/classic/mod';
import { cli, cliWith } from '../support/cli';
import { QUICK_GAME, under } from '../support/quickGame';
import { scratch } from '../support/scratch';
import { withRawName, zipOf } from '../support/zipOf';

type Files = Record<string, string | Uint8Array>;

const FAULTY = { 'wild.txt': '# mine\nMiaous\t5\t12\tGriffe\t9\t3\t15' };
const SLOPPY = {
  ...QUICK_GAME,
  'specis.txt': '',
  'rapport.docx': 'PK',
  'sprites/people/hero.png': PNG.sync.write(new PNG({ width: 16, height: 24 })),
  'sprites/people/rival.png': 'GIF89a',
  'sprites/people/herro.jpg': '',
};
const on = (base: string) => `[pack]\nbase = ${base}`;
const jsonOf = async (...args: string[]) => JSON.parse((await cli(...args, '--json')).stdout);

describe('check, given a zip', () => {
  it.each([
    ['errors', FAULTY, 'minimum-above-maximum'],
    ['warnings', SLOPPY, 'picture-size'],
    ['nothing but a document', { 'devoir.docx': 'PK' }, 'empty-pack'],
    [
      'no way to win',
      {
        'pack.txt': '[pack]\nbase = base\ngoal = ending\n[start]\nat = a 0 0',
        'maps/a.txt': '[grid]\n.tA\n[trigger A]\nending',
      },
      '"finishable": "no"',
    ],
  ])('says of a pack with %s what it says of its folder', async (_, files, told) => {
    const root = scratch({
      ...under('jeu', files),
      'a.zip': zipOf(under('jeu', files)),
      'jeu.zip': zipOf(files),
    });
    const [folder, wrapped, bare] = ['jeu', 'a.zip', 'jeu.zip'].map((name) => join(root, name));
    const json = await cli('check', folder, '--json');
    expect(json.stdout).toContain(told);
    expect(await cli('check', wrapped, '--json')).toEqual(json);
    expect(await cli('check', bare, '--json')).toEqual(json);
    const { stdout } = await cli('check', wrapped);
    expect(stdout.replaceAll(join(wrapped, 'jeu'), folder).replaceAll(wrapped, folder)).toBe(
      (await cli('check', folder)).stdout,
    );
  });

  it('tabulates folders and the zips of every system, and leaves nothing behind', async () => {
    const files = {
      ...under('folder', QUICK_GAME),
      'mac.zip': withRawName(
        zipOf({
          ...under('foXXXXt', QUICK_GAME),
          '__MACOSX/foXXXXt/._player.txt': '\0',
          'foXXXXt/Icon\r': '',
        }),
        'XXXX',
        Buffer.from('rê'.normalize('NFD')),
      ),
      'torn.zip': zipOf(FAULTY).subarray(0, 50),
      'windows.ZIP': withRawName(
        zipOf({ 'XXX\\wild.txt': FAULTY['wild.txt'], 'XXX\\Thumbs.db': '' }),
        'XXX',
        Buffer.from([0x90, 0x74, 0x82]),
      ),
    };
    const [root, home] = [scratch(files), scratch()];
    const names = readdirSync(root).sort();
    const { code, stdout } = await cliWith(
      { HAUTES_HERBES_HOME: home },
      'check',
      ...names.map((name) => join(root, name)),
    );
    expect(code).toBe(1);
    expect(stdout).toContain(`${join(root, 'windows.ZIP', 'Été', 'wild.txt')}:2:20: error`);
    expect(stdout).toMatch(
      /folder +0 +0 +yes.*\n.*mac.zip +0 +0 +yes.*\n.*torn.zip +1 +0 +unknown +unknown +zip-damaged\n.*ZIP +1 .*wild.txt:2 /,
    );
    expect([readdirSync(root).sort(), readdirSync(home)]).toEqual([names, []]);
  });

  it('names what lies beside the pack’s folder', async () => {
    const zip = join(scratch({ 'a.zip': zipOf({ 'README.txt': '', ...under('jeu', QUICK_GAME) }) }), 'a.zip');
    expect(await cli('check', zip)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('no problem'),
      stderr: expect.stringContaining('not read: README.txt'),
    });
  });

  async function lockedZip() {
    const writer = new ZipWriter(new Uint8ArrayWriter(), { useWebWorkers: false, password: 'secret' });
    await writer.add('pack.txt', new Uint8ArrayReader(new Uint8Array(1)));
    return writer.close();
  }

  it.each<[string, string, RegExp, () => Uint8Array | Promise<Uint8Array>]>([
    ['a.zip', 'zip-locked', /password/, lockedZip],
    ['a.zip', 'empty-pack', /no file/, () => zipOf({})],
    ['a.zip', 'zip-in-zip', /jeu\.zip.*Unpack/, () => zipOf({ 'jeu.zip': zipOf({}), 'jeu.html': '' })],
    ['a.zip', 'not-a-zip', /not a zip/, () => new Uint8Array()],
    ['a.7z', 'not-a-zip', /unpack it/, () => Buffer.from('7z')],
    [
      'a.zip',
      'zip-damaged',
      /at "jeu\/pack.txt"/,
      () => withRawName(zipOf({ 'jeu/pack.txt': ['abc', { level: 0 }] }), 'abc', Buffer.from('abd')),
    ],
    [
      'a.zip',
      'file-too-large',
      /"map.txt".*16 MB/,
      () => zipOf({ 'map.txt': new Uint8Array(LIMITS.fileBytes + 1) }),
    ],
    ['a.zip', 'zip-bad-name', /"maps\/why\?.txt"/, () => zipOf({ 'pack.txt': '', 'maps/why?.txt': '' })],
    ['a.zip', 'zip-several-packs', /"a, b"/, () => zipOf({ 'a/pack.txt': '', 'b/player.txt': '' })],
  ])('refuses %s with %s', async (name, code, message, make) => {
    expect(await jsonOf('check', join(scratch({ [name]: await make() }), name))).toMatchObject({
      problems: [{ severity: 'error', code, message: expect.stringMatching(message) }],
      finishable: 'unknown',
    });
  });

  it('refuses too large a zip', async () => {
    const zip = join(scratch({ 'a.zip': '' }), 'a.zip');
    truncateSync(zip, PARCEL_LIMITS.zipBytes + 1);
    expect((await cli('check', zip)).stdout).toContain(
      `${zip}:1:1: error: This zip is over the limit of 64 MB.`,
    );
  });
});

describe('the base of a zip', () => {
  const hero = (name: string) => ({ 'player.txt': PLAYER.replace('Zoé', name) });
  const MOD = { 'class/mod.zip': zipOf({ 'jeu/pack.txt': on('Commun') }) };
  const INSTALLED = under('packs/commun', hero('Installed'));
  async function heroOf(files: Files, pack = 'class/mod.zip') {
    const root = scratch(files);
    const { stdout } = await cliWith({ HAUTES_HERBES_HOME: root }, 'dump', join(root, pack));
    return JSON.parse(stdout).start.name;
  }

  it.each([
    ['Installed', {}],
    ['Folder', under('class/commun', hero('Folder'))],
    ['Zip', { 'class/commun.zip': zipOf(under('jeu', hero('Zip'))) }],
    ['Inner', { 'class/a.zip': 'torn', 'class/v2.zip': zipOf(under('commun', hero('Inner'))) }],
  ])('is a neighbour before an installed pack (%s)', async (name, files) => {
    expect(await heroOf({ ...MOD, ...INSTALLED, ...files })).toBe(name);
  });

  it('serves a folder too, unless the game would give it another', async () => {
    const files = { 'class/mod/pack.txt': on('commun'), 'class/commun.zip': zipOf(hero('Zip')) };
    expect(await heroOf(files, 'class/mod')).toBe('Zip');
    expect(await heroOf({ ...files, ...INSTALLED }, 'class/mod')).toBe('Installed');
  });

  it('has its problems located in its own zip, and is missed or circular as a folder is', async () => {
    const check = async (files: Files) =>
      (await cli('check', join(scratch({ ...MOD, ...files }), 'class/mod.zip'))).stdout;
    expect(await check({ 'class/commun.zip': zipOf(FAULTY) })).toMatch(/commun.zip.wild.txt:2:20/);
    expect(await check({})).toMatch(/mod.zip.jeu.pack.txt:2:8: .*missing-base/);
    expect(await check({ 'class/commun.zip': zipOf({ 'pack.txt': on('jeu') }) })).toContain(
      'jeu → commun → jeu',
    );
  });
});

describe('the other commands', () => {
  const both = () => {
    const root = scratch({ ...under('jeu', QUICK_GAME), 'jeu.zip': zipOf(QUICK_GAME) });
    return [join(root, 'jeu'), join(root, 'jeu.zip')];
  };

  it.each(['dump', 'duel Pikachu Miaous --seed 1', 'autoplay', 'simulate --duels 1'])(
    '%s takes a zip as it takes a folder',
    async (line) => {
      const [command, ...rest] = line.split(' ');
      const [folder, zip] = both();
      expect(await cli(command, zip, ...rest)).toEqual({ ...(await cli(command, folder, ...rest)), code: 0 });
    },
  );

  it('tournament enters a zip beside a folder', async () => {
    const { ranking } = await jsonOf('tournament', ...both(), '--duels', '1');
    expect(ranking.map(({ team }: { team: string }) => team.replace(/\(.*jeu/, '(jeu')).sort()).toEqual([
      'Ada (jeu)',
      'Ada (jeu.zip)',
    ]);
  });

  it('replay finds the zip that was recorded', async () => {
    const file = join(scratch(), 'game.json');
    await cli('autoplay', both()[1], '--record', file);
    expect(JSON.parse(readFileSync(file, 'utf8')).folder).toMatch(/jeu.zip$/);
    expect(await cli('replay', file)).toMatchObject({ code: 0, stderr: '' });
  });

  it('serve says how to play a zip', async () => {
    expect(await cli('serve', both()[1])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('drop the zip'),
    });
  });
});
