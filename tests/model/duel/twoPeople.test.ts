import { expect, it } from 'vitest';
import { duelIn } from '../../support/duelIn';

const ATTACK = { type: 'attack', move: 0 } as const;
const SWITCH = { type: 'switch', creature: 1 } as const;
const FILES = { 'moves.txt': '[Blast]\ndamage = 999\nrecoil = 100 %' };
const versus = (own: string, other: string) =>
  duelIn(FILES, own, other, { against: 'versus', level: undefined, rules: { speedOrder: true } });

it('shows nothing of the first choice until the second is made', () => {
  const [attacking, switching] = [ATTACK, SWITCH].map((action) => {
    const duel = versus('Blob 50, Blob 40', 'Blob 40');
    duel.play(action);
    return [duel.events('chose'), duel.duel.scene()];
  });
  expect(attacking).toEqual(switching);
  expect(attacking[1]).toMatchObject({ chooser: 'foe' });
});

it('puts a switch before an attack, then the faster, and draws lots for a tie', () => {
  const first = (other: string, action, ...luck: number[]) => {
    const duel = versus('Blob 50', `${other}, Blob 1`);
    duel.play(ATTACK);
    duel.play(action, ...luck);
    return duel.events('acting')[0].side;
  };
  const firsts = [
    first('Blob 9', SWITCH),
    first('Blob 9', ATTACK),
    first('Blob 50', ATTACK, 50),
    first('Blob 50', ATTACK, 51),
  ];
  expect(firsts).toEqual(['foe', 'player', 'player', 'foe']);
});

it('lets the foe choose its replacement', () => {
  const duel = versus('Blob 50 (Blast)', 'Blob 1, Blob 2, Blob 3');
  for (const action of [ATTACK, ATTACK, { type: 'switch', creature: 2 }]) duel.play(action);
  expect(duel.duel.scene()).toMatchObject({ chooser: 'player', foe: { member: 2 } });
});

it('hides two replacements from each other, and is drawn when both teams fall', () => {
  const duel = versus('Blob 50 (Blast), Blob 50 (Blast)', 'Blob 49, Blob 49');
  for (const one of duel.mine) one.hp = 1;
  for (const action of [ATTACK, ATTACK, SWITCH]) duel.play(action);
  expect(duel.events('sentOut')).toEqual([]);
  for (const action of [SWITCH, ATTACK, ATTACK]) duel.play(action);
  expect(duel.outcome()).toBe('drawn');
});
