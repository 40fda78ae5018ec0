import { lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { changeFiles, isPackText } from '../../../src/main/workshop/changeFiles';
import { scratch } from '../support/scratch';

const change = (path: string, before?: string, after?: string) => ({
  path,
  before: before === undefined ? undefined : Buffer.from(before),
  after: after === undefined ? undefined : Buffer.from(after),
});

it.each([
  ['has changed', change('maps/b.txt', 'old', 'new')],
  ['has appeared', change('maps/b.txt', undefined, 'new')],
  ['has gone', change('maps/c.txt', 'old', 'new')],
  ['that is to be removed has changed', change('maps/b.txt', 'old')],
])('nothing is written if one file %s', async (_, second) => {
  const folder = scratch({ 'maps/a.txt': 'old', 'maps/b.txt': 'typed' });
  expect(await changeFiles(folder, [change('maps/a.txt', 'old', 'new'), second])).toBe('conflict');
  expect(
    readdirSync(join(folder, 'maps')).map((name) => readFileSync(join(folder, 'maps', name), 'utf8')),
  ).toEqual(['old', 'typed']);
});

it('the first file is put back if the second cannot be written', async () => {
  const folder = scratch({ 'maps/a.txt': 'old', 'maps/b.txt': 'old' });
  mkdirSync(join(folder, 'maps', 'b.txt.tmp'));
  await expect(
    changeFiles(
      folder,
      ['a', 'b'].map((name) => change(`maps/${name}.txt`, 'old', 'new')),
    ),
  ).rejects.toThrow();
  expect(readFileSync(join(folder, 'maps', 'a.txt'), 'utf8')).toBe('old');
});

it.skipIf(process.platform === 'win32')(
  'a link stays a link, and its file is the one that changes',
  async () => {
    const folder = scratch({ 'shared.txt': 'old' });
    symlinkSync(join(folder, 'shared.txt'), join(folder, 'species.txt'));
    await changeFiles(folder, [change('species.txt', 'old', 'new')]);
    expect([
      lstatSync(join(folder, 'species.txt')).isSymbolicLink(),
      readFileSync(join(folder, 'shared.txt'), 'utf8'),
    ]).toEqual([true, 'new']);
  },
);

it('only a text file of the pack may be named', () => {
  const paths = [
    'maps/Forêt.txt',
    'Carte.txt',
    'pack.txt.txt',
    '../pack.txt',
    'maps/../../a.txt',
    '/pack.txt',
    'maps/..\\a.txt',
    'maps/c:a.txt',
    'notes.txt',
    'species.csv',
  ];
  expect(paths.filter(isPackText)).toEqual(paths.slice(0, 3));
});
