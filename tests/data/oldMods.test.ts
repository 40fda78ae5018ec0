// A mod written for release 0.1.0 holds edited copies of that release's files, and is now laid over today's adventure.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadContent } from '../../src/model/pack/loadContent';
import { BASE, folder, shipped, withShortTunes } from '../model/pack/classic/mod';
import { FIRST_ADVENTURE } from '../support/releasedPacks';

const ADVENTURE = withShortTunes(shipped('aventure'));
const OLD_MAPS = readdirSync(join(FIRST_ADVENTURE, 'maps')).map((name) => `maps/${name}`);
const OLD_TABLES = ['species.txt', 'moves.txt', 'items.txt', 'statuses.txt'];

function errorsOfMod(paths: readonly string[], start = ''): string[] {
  const copies = Object.fromEntries(paths.map((path) => [path, readFileSync(join(FIRST_ADVENTURE, path))]));
  const mod = folder('given/mod', { ...copies, 'pack.txt': `[pack]\nbase = aventure\n${start}` });
  return loadContent([mod, ADVENTURE, BASE])
    .problems.filter(({ severity }) => severity === 'error')
    .map(({ pack, file, line, message }) => `${pack}/${file}:${line} ${message.en}`);
}

describe('a mod of the adventure of 0.1.0 loads', () => {
  it.each(OLD_MAPS)('with its own %s', (path) => {
    expect(errorsOfMod([path])).toEqual([]);
  });

  it('with all 32 maps', () => {
    expect(OLD_MAPS).toHaveLength(32);
    expect(errorsOfMod(OLD_MAPS)).toEqual([]);
  });

  it('with its own species, moves, items and statuses', () => {
    expect(errorsOfMod(OLD_TABLES)).toEqual([]);
  });

  it('with its own start', () => {
    expect(errorsOfMod([], '[start]\nat = home X\ngive = Mulotin 5\nsay = Off we go.')).toEqual([]);
  });
});
