import { expect, it } from 'vitest';
import { ModelState } from '../../src/model/ModelState';
import { newProgress } from '../../src/model/Progress';
import { classicPack } from '../support/packs';
import { scriptedRolls } from '../support/rolls';

/** `S` wins any duel against `w` in two turns. */
function arenaOf(kinds: string, rules = '') {
  const roster = [...kinds].map(
    (kind, rank) => `${kind}${'i'.repeat(rank)}\tNormal\t40\t50\t50\nCharge,${kind === 'S' ? 50 : 5}`,
  );
  const { content } = classicPack('@.', {
    'pokemons.txt': roster.join('\n\n'),
    'pack.txt': `[rules]\n${rules}`,
  });
  const rolls = scriptedRolls();
  const model = new ModelState(content, newProgress(content, rolls), { type: 'arena' });
  model.start();
  const bout = (creature: number, ...luck: number[]) => {
    rolls.add(...luck);
    model.nextState({ type: 'pick', creature });
    while (model.scene().kind === 'duel') model.nextState({ type: 'attack', move: 0 });
    return model.scene();
  };
  return { model, rolls, bout };
}

it('heals the survivor, puts the fainted out, and ends at two wins', () => {
  const { model, bout } = arenaOf('Swwww');
  expect(bout(0, 1)).toMatchObject({
    wins: 1,
    ending: undefined,
    roster: [40, 40, 0, 40, 40].map((hp) => ({ hp })),
  });
  expect(model.refusal({ type: 'pick', creature: 2 })).toBe('fainted');
  expect(bout(0, 0)).toMatchObject({ wins: 2, ending: 'wins' });
});

it('ends at two losses', () => {
  const { bout } = arenaOf('Swww');
  bout(1, 0);
  expect(bout(2, 0)).toMatchObject({ losses: 2, ending: 'losses' });
});

it('ends when fewer than two creatures remain', () => {
  expect(arenaOf('Sw').bout(0)).toMatchObject({ wins: 1, ending: 'tooFew' });
});

it('takes its limits from the pack', () => {
  expect(arenaOf('Sww', 'arena wins = 1').bout(0, 0).ending).toBe('wins');
  expect(arenaOf('Sww', 'arena losses = 1').bout(1, 0).ending).toBe('losses');
});

it('allows no item, switch or flight', () => {
  const { model } = arenaOf('Sw');
  model.nextState({ type: 'pick', creature: 0 });
  expect(model.offers().filter(({ blocked }) => !blocked)).toEqual([{ action: { type: 'attack', move: 0 } }]);
});
