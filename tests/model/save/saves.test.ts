import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readSave } from '../../../src/model/save/readSave';
import { restoreSave } from '../../../src/model/save/restoreSave';
import { takeSave } from '../../../src/model/save/takeSave';
import { classicPack, gridPack, shippedPack } from '../../support/packs';
import { playing, scenario } from '../../support/scenario';

const VERSION_1 = readFileSync(new URL('../../fixtures/saves/version-1.json', import.meta.url), 'utf8');
const edited = (changes: object) => JSON.stringify({ ...JSON.parse(VERSION_1), ...changes });

it('opens a real file of version 1 whole', async () => {
  const { content } = await shippedPack('classique');
  const { save } = readSave(VERSION_1);
  const { progress, adjustments } = restoreSave(save, content);
  const { savedAt, secondsPlayed, team, bag, beaten, wildGone, random } = JSON.parse(VERSION_1);
  // Six of its wild creatures have since left the pack.
  expect(adjustments).toMatchObject(Array(6).fill({ type: 'gone', kind: 'wild' }));
  expect(JSON.parse(JSON.stringify(takeSave(progress, content, { savedAt, secondsPlayed })))).toMatchObject({
    team,
    bag,
    beaten,
    wildGone: wildGone.map((id) => expect.stringContaining(id)),
    random,
  });
  expect(beaten.length * wildGone.length).toBeGreaterThan(0);
});

it.each([
  ['cut in half', VERSION_1.slice(0, VERSION_1.length / 2)],
  ['emptied', ''],
  ['of the wrong shape', '{"team": []}'],
  ['a bare null', 'null'],
  ['with negative money', edited({ money: -1 })],
  ['with dead luck', edited({ random: [0, 0, 0, 0] })],
])('calls a file %s damaged', (_, text) => {
  expect(readSave(text).state).toBe('damaged');
});

it('tells a newer version from damage, whatever its shape', () => {
  expect(readSave('{"format": "hautes-herbes-save", "version": 3}').state).toBe('newer');
});

describe('when the pack has changed', () => {
  const CELLAR = {
    'maps/cellar.txt': '[grid]\nS\n[spot S]',
    'species.txt': '[Mulotin]\ntypes = Normal\nmoves = Nudge',
  };
  const saved = () =>
    playing(
      gridPack('X.', { ...CELLAR, 'pack.txt': 'give = Mulotin 5\nwarp = cellar S' }),
    ).session.game.snapshot()!;

  it('keeps the team whole and says what moved, though its species and map are gone', () => {
    const save = saved();
    const { progress, adjustments } = restoreSave(save, gridPack('X.').content);
    expect(progress.team).toMatchObject(JSON.parse(JSON.stringify(save.team)));
    expect(progress.hero).toMatchObject({ map: 'home', x: 0, y: 0 });
    expect(adjustments).toEqual([
      { type: 'movedToSafety', lostMap: true },
      { type: 'gone', kind: 'maps', name: 'cellar' },
      { type: 'gone', kind: 'species', name: 'Mulotin' },
    ]);
  });

  it('gives creatures of a species its new figures', () => {
    const { content } = gridPack('X.', { ...CELLAR, 'moves.txt': '[Nudge]\npower = 77' });
    expect(restoreSave(saved(), content).progress.team[1].moves[0].move.effects).toMatchObject([
      { power: 77 },
    ]);
  });

  it('moves the player off a tree that has grown there', () => {
    const save = scenario('.@7').session.game.snapshot()!;
    const { progress, adjustments } = restoreSave(save, classicPack('@T7').content);
    expect([progress.hero.x, adjustments]).toEqual([
      0,
      [{ type: 'movedToSafety', lostMap: false }, { type: 'refugeMoved' }],
    ]);
  });

  it('remembers a beaten trainer by name, though lines were added above', () => {
    const game = scenario('.7"\n@..');
    game.press('ArrowRight');
    game.attack();
    game.attack();
    const trainers = 'Nouveau\nMiaous, 5, 9; Leche, 1, 1, 9\n\nMichMich\nMiaous, 5, 9; Leche, 1, 1, 9';
    const later = scenario('7.7\n...\n@..', { 'trainers.txt': trainers });
    later.session.load(game.session.game.snapshot()!);
    later.press('ArrowRight');
    expect(later.opponent).toBeUndefined();
    later.press('ArrowLeft', 'ArrowLeft');
    expect(later.opponent).toBe('Nouveau');
  });
});
