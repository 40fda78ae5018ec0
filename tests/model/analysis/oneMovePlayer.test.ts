import { expect, it } from 'vitest';
import { oneMovePlayer } from '../../../src/model/analysis/oneMovePlayer';
import { seededRandom } from '../../../src/model/Random';
import { berry, creature, duelOf, inflicts, pecker, PLAIN, power } from '../../support/duelOf';

const content = { ...PLAIN, rules: { ...PLAIN.rules, sameTypeFactor: 1.5 } };
const choiceIn = ({ duel }) => oneMovePlayer(content)(duel, seededRandom(1));

it('takes the strongest move, its own type counted, whoever stands opposite', () => {
  const moves = [inflicts('poison', 3), power(50, { type: 'water' }), power(40, { type: 'normal' })];
  const own = creature(moves, { types: ['normal'], hp: 1 });
  const game = duelOf(own, pecker({ types: ['ghost'] }), { content, bag: [berry(50)] });
  expect(choiceIn(game)).toEqual({ type: 'attack', move: 2 });
});

it('takes the next strongest once the charges run out', () => {
  const own = creature([power(20), power(60, { charges: 1 }), power(40)]);
  const game = duelOf(own, pecker({ maxHp: 9999 }), { content });
  game.play(choiceIn(game));
  expect(choiceIn(game)).toEqual({ type: 'attack', move: 2 });
});

it('sends out the next in line when one falls', () => {
  const game = duelOf([pecker({ hp: 1 }), pecker(), pecker()], pecker(), { content });
  game.play(choiceIn(game));
  expect(choiceIn(game)).toEqual({ type: 'switch', creature: 1 });
});

it('counts every hit of a move', () => {
  const flurry = power(20, { effects: [{ type: 'powerDamage', power: 20, hits: { min: 2, max: 4 } }] });
  const game = duelOf(creature([power(50), flurry]), pecker(), { content });
  expect(choiceIn(game)).toEqual({ type: 'attack', move: 1 });
});
