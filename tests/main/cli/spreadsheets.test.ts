import { parse } from 'csv-parse/sync';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { toCsv } from '../../../src/main/cli/toCsv';
import { fingerprintOf } from '../../../src/model/save/replay';
import { cli } from '../support/cli';
import { disk } from '../support/disk';
import { QUICK_GAME, under } from '../support/quickGame';
import { scratch, writeFiles } from '../support/scratch';
import { zipOf } from '../support/zipOf';

const TABLES = {
  'species.csv': 'Nom;Type;PV\nBlob;Feu;60\nGoutte;Eau;40',
  'moves.csv': 'Nom;Type;Puissance\nFlammette;Feu;30',
};
const FAULTY = { 'species.csv': 'Nom;Type;PV\nBlob;Feu;beaucoup' };
const problemsOf = async (path: string) => JSON.parse((await cli('check', path, '--json')).stdout).problems;

describe('check', () => {
  it('gives the row, the column’s letter and its header', async () => {
    const pack = scratch(FAULTY);
    expect((await cli('check', pack, '--lang', 'fr')).stdout.split('\n').slice(0, 3)).toEqual([
      `${join(pack, 'species.csv')}:2:3: erreur : ligne 2, colonne C (PV) : Il faut un nombre ici, et non « beaucoup ». [not-a-number]`,
      '  2 | Blob; Feu; beaucoup',
      '    |            ^',
    ]);
    expect(await problemsOf(pack)).toMatchObject([{ line: 2, column: 3, cell: 'C2', header: 'PV' }]);
  });

  it('finds a missing picture in its cell', async () => {
    const pack = scratch({ ...QUICK_GAME, 'species.csv': 'Nom;Type;Image\nBlob;Feu;braizel' });
    expect(await problemsOf(pack)).toMatchObject([
      { cell: 'C2', message: expect.stringContaining('braisel') },
    ]);
  });

  it('reads a table in a zip', async () => {
    const root = scratch({ 'mod.zip': zipOf(under('mod', FAULTY)) });
    expect(await problemsOf(join(root, 'mod.zip'))).toMatchObject([{ file: 'species.csv', cell: 'C2' }]);
  });

  it.each([
    ['mesCreatures_v2.csv', 'rename it "species.csv"'],
    ['Liste des capacités.csv', 'rename it "moves.csv"'],
    ['efficacité.csv', 'rename it "types.csv"'],
    ['tables/moves.csv', 'at the top of the pack'],
    ['species.csv.txt', 'Did you mean "species.csv"?'],
    ['species.xlsx', '"CSV UTF-8" as "species.csv"'],
    ['Classeur1.csv', '"species.csv", "moves.csv" and "types.csv"'],
    ['player.csv', 'a name that ends in .txt'],
  ])('says what to do with %s', async (file, advice) => {
    expect(await problemsOf(scratch({ ...QUICK_GAME, [file]: 'a;"b' }))).toMatchObject([
      { severity: 'warning', file, message: expect.stringContaining(advice) },
    ]);
  });

  it('says nothing of the workbook that a table was saved from', async () => {
    expect(await problemsOf(scratch({ ...QUICK_GAME, ...TABLES, 'species.ods': 'PK' }))).toEqual([]);
  });

  it('reads a table that is given alone under another name, and says which name it needs', async () => {
    const file = join(scratch({ 'Classeur1.csv': FAULTY['species.csv'] }), 'Classeur1.csv');
    expect(await problemsOf(file)).toMatchObject([
      { message: expect.stringContaining('"species.csv"') },
      { cell: 'C2' },
    ]);
  });
});

describe('the host', () => {
  it('notices that a table was saved', async () => {
    const { host, root } = disk(under('home/packs/mod', TABLES));
    const before = await host.authoring.awaitChange(['user/mod']);
    writeFiles(join(root, 'home/packs/mod'), FAULTY);
    expect(await host.authoring.awaitChange(['user/mod'], before)).not.toBe(before);
  });

  it('copies tables with their pack', async () => {
    const { host } = disk(under('data/jeu', TABLES));
    await host.authoring.copyPack('jeu', 'Mine');
    expect([...(await host.readPack('user/Mine'))!.files.keys()]).toEqual([
      'moves.csv',
      'pack.txt',
      'species.csv',
    ]);
  });

  it('counts a table in a replay’s fingerprint, and no other spreadsheet', async () => {
    const fingerprint = async (more: object) =>
      fingerprintOf([(await disk(under('data/jeu', { ...QUICK_GAME, ...more })).host.readPack('jeu'))!]);
    expect(await fingerprint({ 'notes.csv': 'a;b' })).toBe(await fingerprint({}));
    expect(await fingerprint(TABLES)).not.toBe(await fingerprint({}));
  });
});

describe('a report in CSV', () => {
  it('has the separator and the decimals of its language', () => {
    expect([toCsv([['a', 0.5]], 'en'), toCsv([['a', 0.5]], 'fr')]).toEqual([['a,0.5'], ['a;0,5']]);
  });

  it('starts with the mark that Excel needs, if it has accents', () => {
    expect(toCsv([['é']], 'en')).toEqual(['\ufeffé']);
  });

  it('keeps a negative number a number, and a text a text', () => {
    expect(toCsv([[-3, '-3']], 'en')).toEqual(["-3,'-3"]);
  });

  it.each(['=1', '+1', '-1', '@A', '\t=1', '\r=1', ' =1', 'a;=1', 'a,=1', 'a;"=1', 'a\n=1'])(
    'makes no formula of %j, in a spreadsheet of either language',
    (text) => {
      for (const [language, own, other] of [
        ['en', ',', ';'],
        ['fr', ';', ','],
      ] as const) {
        const [line, ...rest] = toCsv([['x', text]], language);
        const cells = [...parse(line, { delimiter: own })[0], ...line.split(other)];
        expect([rest, cells.filter((cell) => /^([\t\r]|[\s"]*[-=+@])/.test(cell))]).toEqual([[], []]);
      }
    },
  );

  it('of a duel has a row for each thing that is told', async () => {
    const duel = ['duel', scratch(TABLES), 'Blob 10', 'Goutte 10', '--seed', '3'];
    const { stdout } = await cli(...duel, '--csv');
    const rows = parse<Record<string, string>>(stdout, { columns: true, bom: true });
    expect(rows.map(({ text }) => text).join(' ')).toBe(
      (await cli(...duel)).stdout.trim().replaceAll('\n', ' '),
    );
    const blow = rows.find(({ event }) => event === 'damaged')!;
    expect(Number(rows[0].foe_hp) - Number(blow.amount)).toBe(Number(blow.foe_hp));
  });

  it.each(['en', 'fr'])('of a pack’s tables reads back as the same tables (%s)', async (language) => {
    const files: Record<string, string> = { 'pack.txt': '[pack]\nbase = aventure' };
    const dump = (pack: string, table: string) =>
      cli('dump', pack, '--csv', '--table', table, '--lang', language);
    for (const table of ['species', 'moves', 'types'])
      files[`${table}.csv`] = (await dump('aventure', table)).stdout;
    const [original, again] = await Promise.all(
      ['aventure', scratch(files)].map((pack) => cli('dump', pack)),
    );
    const [before, after] = [original, again].map(({ stdout }) => JSON.parse(stdout));
    expect([again.stderr, after.species, after.moves, after.types]).toEqual([
      '',
      before.species,
      before.moves,
      before.types,
    ]);
  });

  it('of a table that does not exist is a wrong call', async () => {
    expect(await cli('dump', 'classique', '--csv', '--table', 'items')).toMatchObject({
      code: 2,
      stdout: '',
    });
  });
});
