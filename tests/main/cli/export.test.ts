import { chmodSync, readdirSync, readFileSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { DiskHost } from '../../../src/main/host/DiskHost';
import { findPlaces } from '../../../src/main/places';
import { PAGE_MARK } from '../../../src/main/share/PageTemplate';
import { PLAYER } from '../../model/pack/classic/mod';
import { classicMap } from '../../support/packs';
import { cliWith } from '../support/cli';
import { QUICK_GAME, under } from '../support/quickGame';
import { scratch, writeFiles } from '../support/scratch';
import { zipOf } from '../support/zipOf';

const ON_COMMON = { 'jeu/pack.txt': '[pack]\nbase = commun', ...under('commun', QUICK_GAME) };
const UNWINNABLE = {
  'pack.txt': '[pack]\nbase = base\ngoal = ending\n[start]\nat = a 0 0',
  'maps/a.txt': '[grid]\n.tA\n[trigger A]\nending',
};

/** A folder that is also the per-user one. Paths are given from it. */
function desk(files: Record<string, string | Uint8Array>) {
  const root = scratch(files);
  const at = (path: string) => join(root, path);
  const run = (...args: string[]) => cliWith({ HAUTES_HERBES_HOME: root }, ...args);
  const exporting = (pack: string, file: string) => run('export', at(pack), at(file));
  const zipped = async (pack: string, file = 'out.zip') => {
    expect(await exporting(pack, file)).toMatchObject({ code: 0, stderr: '' });
    return readFileSync(at(file));
  };
  return { root, at, run, exporting, zipped };
}

describe('export, to a zip', () => {
  it('says what it wrote, after the warnings', async () => {
    const { exporting, at } = desk({ ...ON_COMMON, 'jeu/specis.txt': '' });
    const { code, stdout } = await exporting('jeu', 'a.zip');
    expect([code, stdout]).toEqual([0, expect.stringMatching(/specis.txt:1:1: warning/)]);
    expect(stdout).toContain(
      `Wrote ${at('a.zip')} (1 KB).\nWhat the pack is built on goes with it: commun.\n`,
    );
  });

  it('gives the same bytes for the same pack, however it comes and whenever', async () => {
    const files = (form: string) => ({ ...ON_COMMON, ['jeu/été.md'.normalize(form)]: 'é', 'jeu/f.md': '' });
    const first = await desk(files('NFC')).zipped('jeu');
    const other = desk({ ...under('packs', files('NFD')), 'hand.zip': zipOf(files('NFD')), 'a.zip': first });
    chmodSync(other.at('packs/jeu/pack.txt'), 0o700);
    utimesSync(other.at('packs/jeu/pack.txt'), 1e9, 1e9);
    vi.stubEnv('TZ', 'Pacific/Auckland');
    vi.stubGlobal('CompressionStream', undefined);
    onTestFinished(() => void (vi.unstubAllEnvs(), vi.unstubAllGlobals()));
    await other.run('export', 'JEU', other.at('named.zip'));
    await new DiskHost(findPlaces({ HAUTES_HERBES_HOME: other.root })).authoring.exportPack('user/jeu');
    for (const file of ['named.zip', 'exports/jeu.zip']) expect(readFileSync(other.at(file))).toEqual(first);
    for (const pack of ['packs/jeu', 'hand.zip', 'a.zip']) expect(await other.zipped(pack)).toEqual(first);
  });

  it('leaves out backups and the exports that lie in the pack, and no other zip or page', async () => {
    const own = { 'jeu/art.zip': zipOf({ 'a.psd': '' }), 'jeu/notes.html': '<p>' };
    const { zipped } = desk({
      ...under('jeu', QUICK_GAME),
      ...own,
      'jeu/a.html': PAGE_MARK,
      'jeu/a.zip': 'torn',
      'jeu/map.txt.bak': '',
    });
    const first = await zipped('jeu', 'jeu/a.zip');
    expect(await zipped('jeu', 'jeu/b.zip')).toEqual(first);
    expect(Object.keys(unzipSync(first)).filter((path) => !path.endsWith('.txt'))).toEqual(Object.keys(own));
  });

  it('gives a lone file the name of its role', async () => {
    const { zipped } = desk({ 'map (2).txt': classicMap('.7\n@.'), 'diary.txt': 'private' });
    expect(Object.keys(unzipSync(await zipped('map (2).txt')))).toEqual(['map (2)/map.txt']);
  });

  it('is read with its own bases before any other, zipped or unpacked by hand', async () => {
    const zip = await desk({ ...ON_COMMON, 'commun/player.txt': PLAYER.replace('Zoé', 'Inside') }).zipped(
      'jeu',
    );
    const others = { ...under('commun', QUICK_GAME), ...under('packs/commun', QUICK_GAME) };
    const { run, at, root } = desk({ 'jeu.zip': zip, 'mod/pack.txt': '[pack]\nbase = jeu', ...others });
    writeFiles(root, under('unpacked', unzipSync(zip)));
    for (const pack of ['jeu.zip', 'unpacked/jeu', 'mod'])
      expect(JSON.parse((await run('dump', at(pack))).stdout).start.name).toBe('Inside');
  });

  it('has a base’s problems located in the zip', async () => {
    const { run, at } = desk({ 'a.zip': zipOf({ ...ON_COMMON, 'commun/wild.txt': 'Miaous' }) });
    expect((await run('check', at('a.zip'))).stdout).toContain(`${at('a.zip/commun/wild.txt')}:1:`);
  });
});

describe('export refuses', () => {
  it.each([
    ['a slip in the text', 'a.zip', { 'wild.txt': 'Miaous' }],
    ['nothing that the game reads', 'a.HTM', { 'devoir.docx': '' }],
    ['no way to win', 'a.zip', UNWINNABLE],
  ])('a pack with %s, as check lists it, and keeps the earlier %s', async (_, file, files) => {
    const { exporting, run, at, root } = desk({ ...under('jeu', files), [file]: 'earlier' });
    const { code, stdout, stderr } = await exporting('jeu', file);
    expect([code, stderr]).toEqual([1, 'Nothing was written. Mend the errors above, then export again.\n']);
    expect(stdout).toContain(': error: ');
    expect((await run('check', at('jeu'))).stdout).toContain(stdout);
    expect([readFileSync(at(file), 'utf8'), readdirSync(root).sort()]).toEqual(['earlier', [file, 'jeu']]);
  });

  it.each([
    ['jeu.zip', 'commun', 2, 'it is a folder'],
    ['jeu.zip', 'jeu.zip', 2, 'the pack is read from it'],
    ['mod', 'jeu.zip', 2, 'the pack is read from it'],
    ['commun', 'commun/player.txt', 2, 'another kind of file'],
    ['commun', 'commun/species.csv', 2, 'another kind of file'],
    ['commun', 'commun/notes.md', 2, 'no earlier export'],
    ['commun', 'out.7z', 2, 'another kind of file'],
    ['commun', 'no/out.zip', 1, 'there is no folder'],
  ])('to write %s to %s', async (pack, file, code, why) => {
    const { exporting, root, at } = desk({
      ...under('commun', { ...QUICK_GAME, 'notes.md': 'mine' }),
      'jeu.zip': zipOf(QUICK_GAME),
      'mod/pack.txt': '[pack]\nbase = jeu',
    });
    const everything = () =>
      readdirSync(root, { recursive: true, encoding: 'utf8' }).map((path) => [
        path,
        path.includes('.') && readFileSync(at(path)),
      ]);
    const before = everything();
    expect(await exporting(pack, file)).toEqual({ code, stdout: '', stderr: expect.stringContaining(why) });
    expect(everything()).toEqual(before);
  });

  // Nothing is read-only for root.
  it.runIf(process.getuid?.())('a file that is read-only', async () => {
    const { exporting, at } = desk({ ...under('jeu', QUICK_GAME), 'a.zip': '' });
    chmodSync(at('a.zip'), 0o444);
    expect(await exporting('jeu', 'a.zip')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('denied'),
    });
  });

  it.skipIf(process.platform === 'win32').each(['a.zip', 'a.html'])(
    'a link out of the pack, in %s',
    async (file) => {
      const { exporting, at, root } = desk({ ...ON_COMMON, 'diary.txt': '# private' });
      symlinkSync(at('diary.txt'), at('commun/items.txt'));
      expect(await exporting('jeu', file)).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/^commun\/items.txt: The pack holds a link/),
      });
      expect(readdirSync(root)).not.toContain(file);
    },
  );
});
