import { expect, it } from 'vitest';
import { creature, duelOf, pecker, shifts } from '../../../support/duelOf';
import { classicPack } from '../../../support/packs';

it.each([
  ['attaque+', 'player', 'attack', 60],
  ['attaque-', 'player', 'attack', 40],
  ['defense+', 'player', 'defence', 60],
  ['defense-', 'player', 'defence', 40],
  ['attaque+e', 'foe', 'attack', 60],
  ['attaque-e', 'foe', 'attack', 40],
  ['defense+e', 'foe', 'defence', 60],
  ['defense-e', 'foe', 'defence', 40],
])('%s changes the %s’s %s', (effect, side, stat, value) => {
  const { roster } = classicPack('@.', {
    'pokemons.txt': `A\tEau\t9\t9\t9\nCri,${effect},10\n\nB\tEau\t9\t9\t9\nCharge,5`,
  }).content;
  const duel = duelOf(creature([...roster[0].moves]), pecker());
  duel.attack();
  expect(duel.duel.scene()[side].stats[stat]).toBe(value);
});

it('keeps a stat between a quarter of its base and four times it, and leaves the base alone', () => {
  const [own, other] = [
    creature([shifts('foe', 'defence', -10), shifts('self', 'attack', 90)]),
    pecker({ defence: 48 }),
  ];
  const duel = duelOf(own, other);
  for (let turn = 0; turn < 10; turn++) duel.attack(turn % 2);
  expect(duel.duel.scene()).toMatchObject({
    foe: { stats: { defence: 12 } },
    player: { stats: { attack: 200 } },
  });
  expect([own.attack, other.defence]).toEqual([50, 48]);
});
