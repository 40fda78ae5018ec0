import { mkdirSync, symlinkSync, truncateSync } from 'node:fs';
import { join, sep } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { classIn } from '../../../src/main/cli/handIns';
import { runCli } from '../../../src/main/cli/runCli';
import { Terminal } from '../../../src/main/cli/Terminal';
import { cli } from '../support/cli';
import { QUICK_GAME, under } from '../support/quickGame';
import { scratch } from '../support/scratch';
import { zipOf } from '../support/zipOf';

const slashed = (path: string) => path.replaceAll(sep, '/');
const handInsOf = async (folder: string) =>
  (await classIn(folder))?.handIns.map(({ path, kind }) => `${kind} ${slashed(path)}`);

describe('a class’s folder', () => {
  it('lists what each pupil handed in, in natural order', async () => {
    const folder = scratch({
      'eleve 10.ZIP': '',
      'Élève 2/pack.txt': '',
      'Élève 2/old.zip': '',
      'Élève 2.html': '',
      'Zoé_12_assignsubmission_file_/jeu.zip': '',
      'Zoé_12_assignsubmission_file_/jeu.html': '',
      'Zoé_12_assignsubmission_file_/captures/1.png': '',
      'bob/Bureau/v1/maps/ville.txt': '',
      'bob/Bureau/v2/Joueur.txt': '',
      'chloe/a.html': '',
      'chloe/b.html': '',
      'dan.rar': '',
      'Farid.html': '',
      'gus/devoir.docx': '',
      '__MACOSX/bob/._pack.txt': '',
      '._dan.zip': '',
    });
    mkdirSync(join(folder, 'Anne'));
    expect(await handInsOf(folder)).toEqual([
      'nothing Anne',
      'pack bob/Bureau/v1',
      'pack bob/Bureau/v2',
      'page chloe/a.html',
      'archive dan.rar',
      'pack Élève 2',
      'archive eleve 10.ZIP',
      'page Farid.html',
      'nothing gus',
      'archive Zoé_12_assignsubmission_file_/jeu.zip',
    ]);
  });

  it('names its other files, but neither litter nor the report that is being written', async () => {
    const files = { 'a.zip': '', 'bob.docx': 'PK', 'class.csv': '', 'Thumbs.db': 'x', '.DS_Store': 'x' };
    expect((await classIn(scratch(files)))?.strays).toEqual(['bob.docx']);
  });

  it.each([
    'pack.txt',
    'Carte.txt.txt',
    'species.csv',
    'Maps/ville.txt',
    'sprites/people/hero.png',
    'music/a.ogg',
  ])('is a pack if it has %s, whatever else it holds', async (file) => {
    expect(await classIn(scratch({ [file]: '', 'old.zip': '', 'v1/pack.txt': '' }))).toBeUndefined();
  });

  it.skipIf(process.platform === 'win32')('is not searched for ever through links', async () => {
    const folder = scratch({ 'a.zip': '', 'bob/notes.txt': '' });
    for (const name of 'abcdefgh') symlinkSync('.', join(folder, 'bob', name));
    expect(await handInsOf(folder)).toEqual(['archive a.zip', 'nothing bob']);
  });
});

describe('check of a class', () => {
  const on = (base: string) => ({ 'pack.txt': `[pack]\nbase = ${base}` });

  it('gives each a row, and finds the teacher’s base but no pupil’s copy of one', async () => {
    const folder = scratch({
      ...under('commun', QUICK_GAME),
      'anne_1_assignsubmission_file_/jeu.zip': zipOf(under('jeu', on('commun'))),
      'bob.zip': zipOf(under('secret', QUICK_GAME)),
      ...under('chloe', on('secret')),
      'dan.7z': '7z',
      'eve.html': '<!doctype html>',
      'farid/devoir.pdf': '',
      ...under('gus', { 'a.txt': '', 'b.txt': '', 'pack.txt': '' }),
      'notes.txt': 'Well done',
    });
    for (const file of ['a.txt', 'b.txt', 'pack.txt']) truncateSync(join(folder, 'gus', file), 11 * 2 ** 20);
    const { code, stdout, stderr } = await cli('check', folder, '--csv', '--cores', '2');
    const columns = ['path', 'errors', 'finishable', 'maps', 'creatures', 'trainers', 'code'];
    const rows = parse<Record<string, string>>(stdout, { bom: true, columns: true });
    expect(
      rows.map((row) =>
        slashed(
          columns
            .map((name) => row[name])
            .join()
            .replace(folder + sep, ''),
        ),
      ),
    ).toEqual([
      'anne_1_assignsubmission_file_/jeu.zip,0,yes,1,2,1,',
      'bob.zip,0,yes,1,2,1,',
      'chloe,1,unknown,,,,missing-base',
      'commun,0,yes,1,2,1,',
      'dan.7z,1,unknown,,,,not-a-zip',
      'eve.html,1,unknown,,,,not-a-pack',
      'farid,1,unknown,,,,empty-pack',
      'gus,1,unknown,,,,pack-too-large',
    ]);
    expect([code, stderr]).toEqual([1, `${folder}: neither packs nor zips, and not checked: notes.txt\n`]);
  });

  it('is a list even for one pupil, counts the problems that it leaves out, and shows its progress', async () => {
    const strays = Object.fromEntries(Array.from({ length: 120 }, (_, rank) => [`a${rank}.txt`, '']));
    const folder = scratch(under('anne', { ...strays, 'wild.txt': 'Miaous 5 12 Griffe 9 3 15' }));
    const written = { stdout: '', progress: '' };
    const terminal = new Terminal(
      { write: (text) => (written.stdout += text) },
      { isTTY: true, write: (text) => (written.progress += text) },
    );
    await runCli(['check', folder, '--json'], terminal, { LANG: 'C', HAUTES_HERBES_HOME: scratch() });
    const rows = JSON.parse(written.stdout);
    expect(rows).toMatchObject([{ path: join(folder, 'anne'), errors: 1, warnings: 120 }]);
    expect(rows[0].problems).toHaveLength(100);
    expect(rows[0].problems.at(-1).code).toBe('minimum-above-maximum');
    expect(rows[0]).not.toHaveProperty('maps');
    expect(written.progress).toMatch(/░ 0\/1.*█ 1\/1/s);
  });
});

describe('the counts', () => {
  const countsOf = async (files: Record<string, string>) => {
    const { maps, creatures, trainers } = JSON.parse((await cli('check', scratch(files), '--json')).stdout);
    return [maps, creatures, trainers];
  };

  it('leave out the maps and species of a base that the game does not use', async () => {
    const files = {
      'pack.txt': '[pack]\nbase = exemple\ngoal = ending\n[start]\nat = pre X\ngive = Radinou 5',
      'maps/pre.txt':
        '[grid]\nXEwAB\n[spot X]\n[trigger E]\nending\n[wild]\ncreatures = Mulotin 2, Mulotin 3\n' +
        '[trainer A]\nname = Ada\nteam = Mulotin 2, Cairnou 2\n[person B]\nduel = A',
      'maps/oubli.txt': '[grid]\n..',
    };
    // Radinou evolves into Dormousse. The one trainer is fought from two places.
    expect(await countsOf(files)).toEqual([2, 4, 1]);
  });

  it('are the base’s for a mod of its game', async () => {
    expect(await countsOf({ 'pack.txt': '[pack]\nbase = exemple' })).toEqual([6, 10, 3]);
  });
});
