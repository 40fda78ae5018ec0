import { describe, expect, it } from 'vitest';
import { loadContent } from '../../../../src/model/pack/loadContent';
import { warning } from '../../../../src/model/pack/Problem';
import { BASE, folder, load, namesOf, PLAYER, ROSTER, SMALL_GAME } from '../classic/mod';

describe('a pack', () => {
  it('takes from its base the files that it lacks', () => {
    const { content, records } = load({ 'player.txt': PLAYER });
    expect(content!.start.name).toBe('Zoé');
    expect(namesOf(records!.wild)).toEqual(['Miaous']);
  });

  it('may be pokemons.txt alone', () => {
    const { content, problems } = load({ 'pokemons.txt': ROSTER });
    expect(problems).toEqual([]);
    expect(content!.roster).toHaveLength(2);
  });

  it.each(['Joueur.TXT', 'PLAYER.txt', 'player.txt.txt', 'jouéur.txt'.normalize('NFD')])(
    'may call its player %s',
    (file) => {
      expect(load({ [file]: PLAYER }).content!.start.name).toBe('Zoé');
    },
  );

  it('replaces a classic file even with an empty one under its other name', () => {
    const { content, records } = load({ 'Pokémon.txt': '', 'dresseurs.txt': '', 'carte.txt': '1 1 3' });
    expect(records).toMatchObject({ wild: [], trainers: [] });
    expect(content!.maps.get('map')).toMatchObject({ things: [], wilds: [] });
  });

  it('may not have two files for one role', () => {
    const { content, problems } = load({ 'player.txt': PLAYER, 'joueur.txt': PLAYER });
    expect(content).toBeUndefined();
    expect(problems).toMatchObject([
      { code: 'duplicate-file', file: 'player.txt', message: { en: expect.stringContaining('joueur.txt') } },
    ]);
  });

  it.each([
    ['trainer.txt', 'trainers.txt'],
    ['player - Copie.txt', 'player.txt'],
    ['map/town.txt', 'maps/town.txt'],
  ])('is warned that %s has no role', (file, suggestion) => {
    expect(load({ [file]: 'x' }).problems).toMatchObject([
      {
        severity: 'warning',
        code: 'unknown-file',
        file,
        message: { en: expect.stringContaining(`"${suggestion}"`) },
      },
    ]);
  });

  it('may hold a read-me, a licence and notes on its tunes', () => {
    const files = [
      'README.txt',
      'Lisez-moi.txt',
      'LICENSE.txt',
      'licence.txt',
      'music/readme.txt',
      '._player.txt',
    ];
    expect(load(Object.fromEntries(files.map((file) => [file, 'x']))).problems).toEqual([]);
  });

  it('is told of the files that could not be read', () => {
    const unread = new Map([['player.csv', warning('not-plain-text', { en: 'en', fr: 'fr' })()]]);
    const { problems } = loadContent([{ ...folder('given/mod', {}), unread }, SMALL_GAME, BASE]);
    expect(problems).toMatchObject([{ file: 'player.csv', code: 'not-plain-text' }]);
  });

  it('is not blamed for the names of a table that could not be read', () => {
    const { problems } = load({ 'types.txt': '{\\rtf1 [Son]}', 'pokemons.txt': 'A Son 1 1 1\nB,1' });
    expect(problems).toMatchObject([{ file: 'types.txt', code: 'not-text' }]);
  });

  it('needs a player for its classic map', () => {
    const mod = folder('given/mod', { 'pack.txt': '[pack]\nbase = base', 'map.txt': '1 1 3' });
    expect(loadContent([mod, BASE]).problems).toMatchObject([{ code: 'missing-player' }]);
  });
});
