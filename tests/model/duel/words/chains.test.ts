import { expect, it } from 'vitest';
import { createCreature } from '../../../../src/model/creature/createCreature';
import { duelOf } from '../../../support/duelOf';
import { expectOnly, game, loadGame } from '../../pack/sections/game';

it('stops traits that set each other off, ten answers after the first, and says so', () => {
  const { content } = loadGame({
    'traits.txt': '[Spite]\non = being hit\ndamage = 1',
    'species.txt': '[Mulotin]\ntypes = Normal\nability = Spite\nmoves = Nudge, Big eyes',
  });
  const [own, other] = [['nudge'], ['big eyes']].map(([move]) =>
    createCreature({ species: 'mulotin', name: '', moves: [content.moves.get(move)] }, content),
  );
  const duel = duelOf(own, other, { content, level: 'random' });
  duel.attack(0, 0);
  expect(duel.events('damaged').filter(({ cause }) => cause === 'trait')).toHaveLength(11);
  expect(duel.events('chainStopped')).toMatchObject([{ side: 'player', trait: { name: 'Spite' } }]);
});

it.each([
  '[Spite]\n¦on = being hit\ndamage = 1',
  '[Spite]\ndamage factor = 2\n¦on = status\npower = 10\non = being hit\nstatus = Burn',
  '[Spite]\nimmune to = Fire\n¦on = immunity\ntype = Fire\nfoe attack = -1',
])('warns the pack of %j', (text) => {
  expectOnly('endless-chain', { 'traits.txt': text }, '10');
});

it.each([
  'on = being hit\nfoe loses = 5',
  'on = being hit\ndamage = 5\nused up = yes',
  'on = being hit\nwhen = move is physical\ndamage = 5',
  'on = hitting\ndamage = 5',
])('has nothing to say of %j', (rule) => {
  expect(game({ 'traits.txt': `[Spite]\n${rule}` }).traits.has('spite')).toBe(true);
});
