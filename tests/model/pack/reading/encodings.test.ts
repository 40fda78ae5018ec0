import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../../../src/model/storage/limits';
import { dumpOf, load, PLAYER, problemsIn, ROSTER, type Files } from '../classic/mod';

const GAME = {
  'player.txt': PLAYER,
  'trainers.txt': PLAYER,
  'wild.txt': 'Élektor 10 40 Cœur d’orage 10 15 15\n',
  'map.txt': 'départ 1 1\n2 1 7\n4 4 3\n',
  'pokemons.txt': ROSTER,
  'pack.txt': '[pack]\nname = Été\n',
};

const windows1252 = (text: string) =>
  Buffer.from(text.replaceAll('œ', '\x9c').replaceAll('’', '\x92'), 'latin1');
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe('every file', () => {
  it.each<[string, (text: string) => string | Uint8Array]>([
    ['UTF-8 with a BOM', (text) => `\ufeff${text}`],
    ['UTF-16 LE', (text) => utf16(`\ufeff${text}`)],
    ['UTF-16 BE', (text) => utf16(`\ufeff${text}`).swap16()],
    ['Windows-1252', windows1252],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['CR', (text) => text.replaceAll('\n', '\r')],
    ['decomposed accents', (text) => text.normalize('NFD')],
    ['blank lines and trailing spaces', (text) => `\n${text.replaceAll('\n', ' \t\n\n')}`],
    ['no final line break', (text) => text.trimEnd()],
    ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['zero-width spaces', (text) => text.replaceAll(' ', ' \u200b')],
    ['curly quotes', (text) => text.replace(/"(.*)"/, '“$1”')],
    ['an end-of-file mark', (text) => `${text}\x1a`],
  ])('reads the same with %s', (_, save) => {
    const saved: Files = Object.fromEntries(Object.entries(GAME).map(([path, text]) => [path, save(text)]));
    expect(dumpOf(saved)).toBe(dumpOf(GAME));
    expect(problemsIn(saved)).toEqual([]);
  });

  it('keeps names as written', () => {
    const [creature] = load({ 'player.txt': windows1252(PLAYER) }).content!.start.team;
    expect([creature!.name, creature!.moves![0]!.name]).toEqual(['Élektor', 'Cœur d’orage']);
  });

  it('warns of accents that another program has damaged', () => {
    expect(problemsIn({ 'player.txt': PLAYER.replace('é', 'Ã©') })).toEqual(['1:3 damaged-accent']);
  });

  it.each(['Léa', 'Voilà', 'Cœur', 'L’or'])(
    'points at %s in UTF-8, once a line in Windows-1252 is added',
    (name) => {
      const bytes = Buffer.concat([windows1252('# été\n'), Buffer.from(`[pack]\nname = ${name}\n`)]);
      expect(problemsIn({ 'pack.txt': bytes })).toEqual([expect.stringMatching(/^3:\d+ damaged-accent$/)]);
    },
  );

  it.each([
    [utf16('Sacha'), '1:1 not-text'],
    ['{\\rtf1\\ansi Sacha}', '1:1 not-text'],
    ['PK\x03\x04word', '1:1 not-text'],
    ['Zoé\nMi\x1baous', '2:3 control-character'],
    [new Uint8Array(LIMITS.fileBytes + 1), '1:1 file-too-large'],
  ])('is refused with one message when it cannot be text (%#)', (bytes, expected) => {
    expect(problemsIn({ 'player.txt': bytes })).toEqual([expected]);
  });

  it('holds at most 20,000 entries', () => {
    const wild = (count: number) => ({ 'wild.txt': 'A 1 1 B 1 1 1\n'.repeat(count) });
    expect(problemsIn(wild(20_000))).toEqual([]);
    expect(problemsIn(wild(20_002))).toEqual(['20001:1 too-many-entries']);
  }, 60_000);

  it('is not read to its end when it has too many names, or too long a line', () => {
    expect(problemsIn({ 'player.txt': 'A 1\n'.repeat(500_000) })).toEqual(['400001:1 too-many-entries']);
    expect(problemsIn({ 'map.txt': '1 '.repeat(600_000) })).toEqual(['1:1000001 line-too-long']);
  }, 60_000);

  it.each(['map.txt', 'pokemons.txt'])(
    'is given up on after 20,000 errors, as %s',
    (file) => {
      expect(problemsIn({ [file]: 'mot\n'.repeat(30_000) })).toContain('20002:1 not-read');
    },
    60_000,
  );

  it('counts the problems past the first thousand', () => {
    const { problems } = load({ 'map.txt': '1 1 9\n'.repeat(1200) });
    expect(problems).toHaveLength(1001);
    expect(problems.at(-1)).toMatchObject({ line: 1001, message: { en: expect.stringContaining('200') } });
  });
});
