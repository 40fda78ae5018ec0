import { join, sep } from 'node:path';
import { describe, expect, it } from 'vitest';
import { PLAYER, ROSTER } from '../../model/pack/classic/mod';
import { cli } from '../support/cli';
import { QUICK_GAME, under } from '../support/quickGame';
import { scratch } from '../support/scratch';

const FAULTY = { 'wild.txt': '# mine\nMiaous\t5\t12\tGriffe\t9\t3\t15' };
const problemsOf = async (path: string) => JSON.parse((await cli('check', path, '--json')).stdout).problems;

describe('check', () => {
  it('finds nothing wrong with the classic game', async () => {
    expect(await cli('check', 'classique')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('no problem'),
    });
  });

  it('shows file, line, column and cause, above the line and a caret', async () => {
    const folder = scratch(FAULTY);
    const { code, stdout } = await cli('check', folder);
    expect(code).toBe(1);
    expect(stdout.split('\n').slice(0, 3)).toEqual([
      `${join(folder, 'wild.txt')}:2:20: error: The minimum damage of "Griffe" (9) is above its maximum (3). [minimum-above-maximum]`,
      '  2 | Miaous\t5\t12\tGriffe\t9\t3\t15',
      '    |       \t \t  \t      \t^',
    ]);
  });

  it('shows only the part of a long line that is near the caret', async () => {
    const good = 'Miaous 5 12 Griffe 3 9 15 '.repeat(40);
    const { stdout } = await cli('check', scratch({ 'wild.txt': `${good}Mewtwo 0 5 Laser 1 1 1 ${good}` }));
    const [, line, caret] = stdout.split('\n');
    expect(line).toMatch(/^ {2}1 \| ….{100}…$/);
    expect(line![caret!.indexOf('^')]).toBe('0');
  });

  it('writes JSON, in the language asked for', async () => {
    const { code, stdout } = await cli('check', scratch(FAULTY), '--json', '--lang', 'fr');
    expect(code).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      problems: [
        {
          severity: 'error',
          file: 'wild.txt',
          line: 2,
          column: 20,
          code: 'minimum-above-maximum',
          message: expect.stringContaining('dépasse'),
        },
      ],
      finishable: 'unknown',
      deadEnds: 'unknown',
    });
  });

  it('succeeds with warnings, and calls a missing path a wrong call', async () => {
    expect(await cli('check', scratch({ ...QUICK_GAME, 'notes.txt': '' }))).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('1 warning.'),
    });
    expect((await cli('check', join(scratch(), 'nowhere'))).code).toBe(2);
  });

  it('ends with one table for many folders', async () => {
    const root = scratch({ ...under('anne', QUICK_GAME), 'basile/wild.txt': FAULTY['wild.txt'] });
    const { code, stdout } = await cli('check', join(root, 'anne'), join(root, 'basile'));
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /anne +0 +0 +yes +none +1 +2 +1\n.*basile +1 +0 +unknown +unknown +wild.txt:2 minimum-above-maximum\n\nWithout errors: 1 of 2.\n$/,
    );
  });

  it('writes a row of CSV for each pack, in which no name is a formula', async () => {
    const root = scratch({
      ...under('anne', QUICK_GAME),
      'basile/=1+1.txt': '',
      ...under('basile', QUICK_GAME),
      'chloe/wild.txt': FAULTY['wild.txt'],
    });
    const { code, stdout } = await cli(
      'check',
      ...['anne', 'basile', 'chloe'].map((name) => join(root, name)),
      '--csv',
    );
    expect([code, ...stdout.replaceAll(root + sep, '').split('\n')]).toEqual([
      1,
      'path,errors,warnings,finishable,dead_ends,file,line,code,message,limit,maps,creatures,trainers',
      'anne,0,0,yes,none,,,,,,1,2,1',
      expect.stringMatching(/^basile,0,1,yes,\w+,'=1\+1.txt,1,unknown-file,"The game reads no file/),
      'chloe,1,0,unknown,unknown,wild.txt,2,minimum-above-maximum,"The minimum damage of ""Griffe"" (9) is above its maximum (3).",,,,',
      '',
    ]);
  });

  it('calls --csv with --json a wrong call', async () => {
    expect(await cli('check', 'classique', '--csv', '--json')).toEqual({
      code: 2,
      stdout: '',
      stderr: 'Choose --json or --csv, not both.\n',
    });
  });

  it('reads a single file by the role in its name, and refuses one that says nothing', async () => {
    const folder = scratch({ 'wild (2).txt': FAULTY['wild.txt'], 'essai.txt': PLAYER });
    expect(await problemsOf(join(folder, 'wild (2).txt'))).toMatchObject([{ code: 'minimum-above-maximum' }]);
    expect(await problemsOf(join(folder, 'essai.txt'))).toMatchObject([
      { severity: 'error', code: 'unknown-file' },
    ]);
  });

  it('names a missing base, and the nearest pack', async () => {
    expect(await problemsOf(scratch({ 'pack.txt': '[pack]\nbase = clasique' }))).toMatchObject([
      { code: 'missing-base', line: 2, column: 8, message: expect.stringContaining('"classique"') },
    ]);
  });

  it('follows a chain of bases, and stops at a circle', async () => {
    const on = (base: string) => `[pack]\nbase = ${base}`;
    const root = scratch({
      'a/pack.txt': on('b'),
      'b/pack.txt': on('a'),
      'c/pack.txt': on('d'),
      'd/player.txt': PLAYER,
    });
    expect(await problemsOf(join(root, 'a'))).toMatchObject([
      { code: 'base-cycle', message: expect.stringContaining('a → b → a') },
    ]);
    expect(JSON.parse((await cli('dump', join(root, 'c'))).stdout).start.name).toBe('Zoé');
  });
});

describe('dump', () => {
  it('prints the same for two spellings of a game, wherever they lie', async () => {
    const root = scratch({
      'one/player.txt': 'Zoé\nÉlektor, 10, 40; Tonnerre, 10, 15, 15\nBaie rouge, 10, 2\n',
      'one/map.txt': '2, 1, 7\n2, 4, 1\n',
      'Année dernière/Joueur.txt': Buffer.from(
        '\ufeffZoé Élektor 10 40 Tonnerre 10 15 15 Baie rouge 10 2',
        'utf16le',
      ),
      'Année dernière/Carte.txt': '\n\n2 1 7\n2 4 1',
    });
    const [one, other] = [
      await cli('dump', join(root, 'one')),
      await cli('dump', join(root, 'Année dernière')),
    ];
    expect(JSON.parse(one.stdout).start.team).toMatchObject([{ name: 'Élektor', level: 10 }]);
    expect(other.stdout).toBe(one.stdout);
  });

  it('prints the same for a roster as a file, under any name, or as a folder', async () => {
    const root = scratch({ 'mod/pokemons.txt': ROSTER, 'tp.txt': ROSTER });
    const { stdout } = await cli('dump', join(root, 'mod'));
    expect(JSON.parse(stdout).roster).toHaveLength(2);
    expect((await cli('dump', join(root, 'mod', 'pokemons.txt'))).stdout).toBe(stdout);
    expect((await cli('dump', join(root, 'tp.txt'))).stdout).toBe(stdout);
  });

  it('prints only the problems of a faulty pack', async () => {
    expect(await cli('dump', scratch(FAULTY))).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('wild.txt:2:20'),
    });
  });
});
