import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { columnLetter } from '../../../../src/model/pack/spreadsheets/Sheet';
import { LIMITS } from '../../../../src/model/storage/limits';
import { describePosition } from '../../../../src/renderer/text/problemPlace';
import { game, loadGame } from '../sections/game';
import { problemsIn } from './sheets';

const ROWS = [
  ['Nom', 'Type', 'Puissance', 'Précision', 'Description'],
  ['Grêle d’œufs', 'Glace', '40', '87,5 %', 'Dure ; froide, "vive".'],
  ['Bise', 'Vol', '25', '', ''],
];
const AS_TEXT = `[Grêle d’œufs]\ntype = Ice\npower = 40\naccuracy = 87.5 %\nabout = Dure ; froide, "vive".
[Bise]\ntype = Flying\npower = 25`;

const saved = (rows = ROWS, options = {}) => stringify(rows, { delimiter: ';', ...options });
const withHoles = (hole: string) => saved(ROWS.map((row) => row.map((cell) => cell || hole)));

describe('a spreadsheet gives what the text file would', () => {
  it.each<[string, string | Uint8Array]>([
    ['with semicolons', saved()],
    ['with commas', saved(ROWS, { delimiter: ',' })],
    ['with tabs', saved(ROWS, { delimiter: '\t' })],
    ['with every cell in quotes', saved(ROWS, { quoted: true, quoted_empty: true })],
    ['with Windows’ line ends', saved(ROWS, { record_delimiter: 'windows' })],
    ['with an old Mac’s', saved(ROWS, { record_delimiter: 'mac' })],
    ['in UTF-8 with its mark', `\ufeff${saved()}`],
    ['in Windows-1252', iconv.encode(saved(), 'win1252')],
    ['in UTF-16', iconv.encode(saved(ROWS, { delimiter: '\t' }), 'utf16le', { addBOM: true })],
    ['with decomposed accents', saved().normalize('NFD')],
    ['after a line that names the separator', `sep=;\r\n${saved()}`],
    ['under a title', `Mes attaques, version 2, par Zoé, 4e B, en mai;;;;\nNom;Zoé;;;\n\n${saved()}`],
    ['with empty rows', saved(ROWS.flatMap((row) => [row, ['', '', '', '', '']])) + ';;;;\n'.repeat(100_000)],
    ['with empty columns on both sides', saved(ROWS.map((row) => ['', ...row, '', '']))],
    ['with its columns in another order', saved(ROWS.map((row) => row.toReversed()))],
    ['with its headers repeated', saved([ROWS[0], ROWS[1], ROWS[0], ROWS[2]])],
    ['with English headers in capitals', saved([['MOVE', 'TYPE', 'PWR', 'ACC.', 'ABOUT'], ...ROWS.slice(1)])],
    ['with spaces around its cells', saved().replaceAll(/;(?=\S)/g, ' ; ')],
    ['with numbers in the scientific format', saved().replace('40', '4,00E+01')],
    ['with a comment', `${saved()}# à revoir;;;;`],
    ...['NA', '#N/A', 'N/A', '-', 'NULL'].map((hole): [string, string] => [
      `with ${hole} for nothing`,
      withHoles(hole),
    ]),
  ])('%s', (_how, file) => {
    expect(game({ 'moves.csv': file }).moves).toEqual(game({ 'moves.txt': AS_TEXT }).moves);
  });

  it('under a name in any case, or with a doubled extension', () => {
    for (const name of ['Moves.CSV', 'moves.csv.csv', 'moves.txt.csv'])
      expect(game({ [name]: saved() }).moves.has('bise')).toBe(true);
  });

  it('and keeps a quote that was typed inside a cell', () => {
    expect(
      game({ 'moves.csv': 'name,power,about\nRuler,12,It is 12" long.' }).moves.get('ruler')?.about,
    ).toBe('It is 12" long.');
  });
});

describe('a problem in a spreadsheet', () => {
  it('is located by the row and the column that the spreadsheet shows, in both languages', () => {
    const file =
      'sep=;\nMes attaques\n\nNom;Description;Puissance\nBise;"Sur\r\ntrois\nlignes";20\nGel;;fort';
    const [problem] = loadGame({ 'moves.csv': file }).problems;
    expect(problem).toMatchObject({ file: 'moves.csv', line: 5, column: 3, code: 'not-a-number' });
    expect(describePosition(problem, 'en')).toBe('row 5, column C (Puissance)');
    expect(describePosition(problem, 'fr')).toBe('ligne 5, colonne C (Puissance)');
  });

  it('points at the faulty word of a list', () => {
    const [{ source, cell }] = loadGame({
      'species.csv': 'name,type,moves\nBlob,Fire,"Nudge, Cindre 4"',
    }).problems;
    expect([cell?.letter, source?.slice(cell!.caret - 1)]).toEqual(['C', 'Cindre 4']);
  });

  it('has columns that go on past Z', () => {
    expect([0, 25, 26, 701, 702].map(columnLetter)).toEqual(['A', 'Z', 'AA', 'ZZ', 'AAA']);
  });

  it.each([
    ['name;power;hits\nGust;9;02-mai', 'C2 date-in-cell'],
    ['name;power;hits\nGust;9;5-Feb', 'C2 date-in-cell'],
    ['name;damage\nGust;03/09/2026', 'B2 date-in-cell'],
    ['name;damage\nGust;2026-09-03', 'B2 date-in-cell'],
    ['name;damage\nGust;46268', 'B2 date-in-cell'],
    ['name;power\nGust;#DIV/0!', 'B2 failed-formula'],
    ['name;power;about\nGust;9;#NOM?', 'C2 failed-formula'],
    ['name;power\nGust;1,200', 'B2 not-whole'],
    ['name,accuracy,power\nGust,0,85,40', 'D2 extra-cell'],
    ['name;power\n;40', 'A2 empty-title'],
    ['name;power\nGust;4\ngust;5', 'A3 duplicate-section'],
    ['name;power;Puissance\nGust;4;5', 'C1 duplicate-column'],
    ['name;power\nGust;"4\nGale;5', 'B2 unclosed-quote'],
    ['name;about;power\nGust;"Oh;4\nGale;"Ah";5', 'B2 unclosed-quote'],
    ['name;power;about\nGust;4;a\u0007', 'C2 control-character'],
    ['name;power\nGust;4\nÃ©clair;5', 'A3 damaged-accent'],
    ['name;power\nGust;4\nTotal;4', 'A3 row-left-out'],
    ['name;power\nGust;4\nSee the notes;', 'A3 row-left-out'],
  ])('%j has %s', (file, problem) => {
    expect(problemsIn({ 'moves.csv': file })).toEqual([`moves.csv ${problem}`]);
  });

  it('is the only one, when the whole table is lost by it', () => {
    const files = { 'moves.csv': 'name;power\nGust;"4', 'species.txt': '[Blob]\ntype = Fire\nmoves = Gust' };
    expect(problemsIn(files)).toEqual(['moves.csv B2 unclosed-quote']);
  });

  it('is always in a cell that exists, whatever the file holds', () => {
    const piece = fc.constantFrom(...';|;|;|\n|\n|"|,|Feu|Eau|2|0,5|-1|NA|Blob|02-mai|# |aucun'.split('|'));
    const headers = { species: 'nom;type;évolue;niv évo', moves: 'nom;puissance;chance', types: ';Feu;Eau' };
    fc.assert(
      fc.property(
        fc.constantFrom(...Object.entries(headers)),
        fc.array(piece, { size: 'medium' }),
        ([name, header], body) => {
          const { content, problems } = loadGame({ [`${name}.csv`]: `${header}\n${body.join('')}` });
          expect(content === undefined).toBe(problems.some(({ severity }) => severity === 'error'));
          for (const { file, cell, source, code } of problems)
            if (file.endsWith('.csv') && code !== 'no-header')
              expect(cell!.caret).toBeLessThanOrEqual(source!.length + 1);
        },
      ),
      { seed: 17, numRuns: 150 },
    );
  });
});

describe('spare columns', () => {
  it('are named in one message, with the key that one may be a slip for', () => {
    const { content, problems } = loadGame({
      'moves.csv': 'N°;name;power;chargs;;Empty\n1;Gust;9;5;x;\n2;Gale;9;?;;',
    });
    expect(content?.moves.get('gale')?.charges).toBeUndefined();
    expect(problems.map(({ message }) => message.en)).toEqual([
      expect.stringContaining('A "N°", D "chargs" (did you mean "charges"?), E.'),
    ]);
  });

  it('are not named when their header starts with #', () => {
    expect(problemsIn({ 'moves.csv': '#;name;power;# power\n1;Gust;9;8' })).toEqual([]);
  });
});

describe('a file that is no table leaves the pack playable', () => {
  it.each([
    ['', 'moves.csv :1 no-header'],
    ['Griffe;3;9;15', 'moves.csv :1 no-header'],
    ['Nom;Idée\nGriffe;à faire', 'moves.csv A1 no-header'],
    ['PK\u0003\u0004', 'moves.csv :1 not-plain-text'],
  ])('%j', (file, problem) => {
    expect(problemsIn({ 'moves.csv': file })).toEqual([problem]);
    expect(loadGame({ 'moves.csv': file }).content).toBeDefined();
  });
});

describe('the limits', () => {
  it('refuse the entry that is one too many', () => {
    const rows = Array.from({ length: LIMITS.tableEntries + 1 }, (_, rank) => `m${rank};1`);
    expect(problemsIn({ 'moves.csv': `name;power\n${rows.join('\n')}` })).toEqual([
      'moves.csv A20002 too-many-entries',
    ]);
  });

  it.each([
    [`Gust;1${';'.repeat(1_000_000)}x`, ':1 table-too-large'],
    [`${'\n'.repeat(50_000)}Gust;1`, ':1 table-too-large'],
    [`Gust;${'1,'.repeat(100_000)}`, 'B2 unclosed-quote'],
  ])('refuse too many cells or rows, and too long a row (%#)', (rows, problem) => {
    expect(problemsIn({ 'moves.csv': `name;power\n${rows}` })).toEqual([`moves.csv ${problem}`]);
  });
});
