import { describe, expect, it } from 'vitest';
import { dumpContent } from '../../../../src/model/pack/dumpContent';
import { loadContent } from '../../../../src/model/pack/loadContent';
import { BASE, folder, load, problemsIn, shipped, type Files } from '../classic/mod';

const SAMPLE = Object.fromEntries(
  [...shipped('exemple').files].map(([path, bytes]) => [path, Buffer.from(bytes).toString()]),
);
const NOT_TEXT = '\0\0\x01\0\0\0\x02';

function codesWith(files: Files) {
  return loadContent([folder('given/mod', { ...SAMPLE, ...files }), BASE]).problems.map(({ code }) => code);
}

describe('one slip gives one message', () => {
  it.each([
    ['player.txt', 'Zoé\nMiaous, 7, 35; Griffe, 1-5, 3', '2:24 dashed-range'],
    ['pokemons.txt', 'A\tFeu\t10\t10\t10\tCharge,50', '1:1 bad-creature-line'],
  ])('in %s: %j', (file, text, problem) => {
    expect(problemsIn({ [file]: text })).toEqual([problem]);
  });

  it('for an attack short of a number, which it names', () => {
    const { problems } = load({ 'player.txt': 'Zoé\nPikachu, 7, 35; Griffe, 1, 2' });
    expect(problems.map(({ message }) => message.en)).toEqual([
      expect.stringContaining('"Griffe" has only 2'),
    ]);
  });

  it.each(['species.txt', 'pack.txt', 'maps/sentier.txt'])(
    'for any title of %s that lost a bracket',
    (file) => {
      for (const [title, inside] of SAMPLE[file].matchAll(/^\[(.*)\]$/gm)) {
        for (const slip of [`${inside}]`, inside, `(${inside})`])
          expect(codesWith({ [file]: SAMPLE[file].replace(`\n${title}\n`, `\n${slip}\n`) }), slip).toEqual([
            'unbracketed-title',
          ]);
      }
    },
  );

  it.each([
    ['maps/boutique.txt', '[grid]', '[grd]', 'unknown-section'],
    ['maps/village.txt', '  ending', '  endig', 'unknown-key'],
    ['maps/grotte.txt', 'set = cave seen', 'se = cave seen', 'unknown-key'],
  ])('in %s, with %j misspelt', (file, right, wrong, code) => {
    expect(codesWith({ [file]: SAMPLE[file].replace(right, wrong) })).toEqual([code]);
  });

  it('for a misspelt base', () => {
    const mod = folder('given/mod', {
      ...SAMPLE,
      'pack.txt': SAMPLE['pack.txt'].replace(/^base = base/m, 'base = bse'),
    });
    expect(loadContent([mod], { ids: [], root: BASE }).problems.map(({ code }) => code)).toEqual([
      'missing-base',
    ]);
  });

  it.each(Object.keys(SAMPLE))('when %s is not text', (file) => {
    expect(codesWith({ [file]: NOT_TEXT })).toEqual(['not-text']);
  });
});

describe('the other files are checked in the same run', () => {
  it('when a table is not text', () => {
    expect(codesWith({ 'species.txt': NOT_TEXT, 'player.txt': 'Zoé\nRat, 1' })).toEqual([
      'one-number',
      'not-text',
    ]);
  });

  it('when the base cannot be found', () => {
    const mod = folder('given/mod', { 'pack.txt': '[pack]\nbase = clasique', 'player.txt': 'Zoé\nRat, 1' });
    expect(loadContent([mod], { ids: [], root: BASE }).problems.map(({ code }) => code)).toEqual([
      'missing-base',
      'one-number',
    ]);
  });
});

describe('a file in the wrong place', () => {
  it('is told once for a whole pack that was unzipped one folder too deep', () => {
    const { problems } = load({ 'Zoé/player.txt': '', 'Zoé/wild.txt': '', 'Zoé/maps/a.txt': '' });
    expect(problems).toMatchObject([
      { code: 'inner-pack', message: { en: expect.stringContaining('"Zoé"') } },
    ]);
  });

  it.each(['village.txt', 'cartes/village.txt'])('is sent from %s to the maps', (file) => {
    expect(load({ [file]: '[grille]\n..' }).problems[0].message.en).toContain('"maps/village.txt"');
  });
});

describe('a whole pack that went through a spreadsheet', () => {
  const dumpAfter = (save: (line: string) => string) => {
    const saved = Object.entries(SAMPLE).map(([path, text]) => [
      path,
      text.split('\n').map(save).join('\r\n'),
    ]);
    const { content, records, problems } = loadContent([
      folder('given/mod', Object.fromEntries(saved)),
      BASE,
    ]);
    expect(problems).toEqual([]);
    return dumpContent(content!, records);
  };
  const quoted = (line: string) => line && `"${line.replaceAll('"', '""')}"`;

  it.each([';', ';;;', ',,,', '\t\t'])('reads the same, grids included, with empty cells %j', (cells) => {
    const clean = dumpAfter((line) => line);
    expect(dumpAfter((line) => line + cells)).toBe(clean);
    expect(dumpAfter((line) => quoted(line) + cells)).toBe(clean);
  });
});
