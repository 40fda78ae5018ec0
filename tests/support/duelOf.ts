import type { IAction } from '../../src/model/actions';
import type { MoveEffect, Item, Move } from '../../src/model/content/tables';
import { know } from '../../src/model/creature/createCreature';
import type { Creature } from '../../src/model/creature/Creature';
import { Duel } from '../../src/model/duel/Duel';
import type { Encounter } from '../../src/model/duel/Encounter';
import type { GameEvent } from '../../src/model/events';
import { classicPack } from './packs';
import { scriptedRolls } from './rolls';

export const PLAIN = classicPack('@.').content;

const move = (effect: MoveEffect, rest: Partial<Move> = {}): Move => ({
  name: 'Move',
  accuracy: 100,
  effects: [effect],
  ...rest,
});
export const range = (min: number, max = min, rest: Partial<Move> = {}) =>
  move({ type: 'rangeDamage', min, max }, rest);
export const power = (value: number, rest: Partial<Move> = {}) =>
  move({ type: 'powerDamage', power: value }, rest);
export const inflicts = (status: string, turns: number) =>
  move({ type: 'status', status, turns, chance: 100 });
export const shifts = (target, stat, value: number) =>
  move({ type: 'stat', target, stat, by: { value, percent: false } });

const item = (id: string, use: Item['use']): Item => ({ id, name: id, price: 0, use });
export const berry = (value: number, count = 1) => ({
  item: item('berry', { type: 'heal', amount: { value, percent: false } }),
  count,
});
export const ball = (chance: number, count = 1) => ({ item: item('ball', { type: 'ball', chance }), count });

export function creature(moves: Move[], rest: Partial<Creature> = {}): Creature {
  const maxHp = rest.maxHp ?? 100;
  const usual = {
    species: 'test',
    name: 'Test',
    types: [],
    level: 10,
    experience: 0,
    growth: 'own' as const,
  };
  return { ...usual, hp: maxHp, maxHp, attack: 50, defence: 50, speed: 50, moves: moves.map(know), ...rest };
}

/** Takes 1 HP a turn and spends no roll. */
export const pecker = (rest: Partial<Creature> = {}) => creature([range(1)], rest);

/** Two inline teams. The opponent is greedy unless told otherwise, so that only the rule under test rolls. */
export function duelOf(
  own: Creature | Creature[],
  other: Creature | Creature[],
  options: Partial<Encounter> & Record<string, unknown> = {},
) {
  const { rules = {}, bag = [], foeBag = [], content = PLAIN, ...encounter } = options;
  const rolls = scriptedRolls();
  const events: GameEvent[] = [];
  const duel = new Duel(
    {
      content: { ...content, rules: { ...content.rules, ...rules } },
      random: rolls,
      emit: (event) => events.push(event),
    },
    {
      ...{
        against: 'wild',
        setting: 'meadow',
        heroName: 'Sacha',
        level: 'greedy',
        prize: 0,
        givesExperience: false,
      },
      player: { team: [own].flat(), bag },
      foe: { team: [other].flat(), bag: foeBag },
      ...encounter,
    },
  );
  let last = duel.enter();
  const play = (action: IAction, ...luck: number[]) => {
    const reason = duel.refusal(action);
    if (reason) throw new Error(`Refused: ${reason}`);
    rolls.add(...luck);
    events.length = 0;
    last = duel.nextState(action);
  };
  return {
    duel,
    play,
    attack: (rank = 0, ...luck: number[]) => play({ type: 'attack', move: rank }, ...luck),
    /** Of the last action. */
    events: (type: GameEvent['type']) => events.filter((event) => event.type === type),
    allowed: () => duel.actions().filter((action) => !duel.refusal(action)),
    outcome: () => (last.type === 'pop' ? last.outcome : undefined),
  };
}
