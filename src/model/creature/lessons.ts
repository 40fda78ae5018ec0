// How a creature grows: by experience after a win, one level at a time, or by an item.
import type { Move, Species } from '../content/tables';
import { inLanguage } from '../content/Text';
import { at, type PlayContext } from '../GameState';
import type { Prompt } from '../prompts';
import { know, statsOf } from './createCreature';
import { lookOf, type Creature, type KnownMove } from './Creature';
import { experienceToNext, levelOf, levelUp, setLevel, speciesOf, takeShapeOf, TOP_LEVEL } from './levels';

/** Stops at each move that needs room, and is told which one to forget, if any. */
export type Lessons<Result = void> = Generator<Prompt, Result, number | undefined>;

/** `member` is its rank in the team. */
export interface Pupil {
  readonly creature: Creature;
  readonly member: number;
  readonly context: PlayContext;
}

export function* growAll(team: readonly Creature[], gains: readonly number[], context: PlayContext): Lessons {
  for (const [member, creature] of team.entries()) {
    const amount = gains[member] ?? 0;
    if (amount <= 0 || levelOf(creature) >= TOP_LEVEL) continue;
    creature.experience += amount;
    context.emit({ type: 'experienceGained', member, creature: lookOf(creature), amount });
    while (levelOf(creature) < TOP_LEVEL && creature.experience >= experienceToNext(creature)) {
      yield* gainLevel({ creature, member, context });
    }
  }
}

function* gainLevel(pupil: Pupil): Lessons {
  const { creature, member, context } = pupil;
  const { content } = context;
  const before = statsOf(creature);
  levelUp(creature, content);
  const level = levelOf(creature);
  context.emit({
    type: 'levelledUp',
    member,
    creature: lookOf(creature),
    level,
    before,
    after: statsOf(creature),
  });
  yield* matureAtLevel(pupil);
}

function* matureAtLevel(pupil: Pupil): Lessons {
  const { creature, context } = pupil;
  const offered = new Set<Move>();
  yield* learnAtLevel(pupil, offered);
  const evolution = speciesOf(creature, context.content)?.evolution;
  const isDue = evolution && levelOf(creature) >= evolution.level;
  const into = isDue && context.content.species.get(evolution.into);
  if (into) yield* evolve(pupil, into, offered);
}

/** A script's change of level. On the way up, the creature learns and evolves as it would have by experience. */
export function* jumpToLevel(pupil: Pupil, level: number): Lessons {
  const { creature, context } = pupil;
  const { content } = context;
  if (level === levelOf(creature)) return;
  context.emit({ type: 'levelSet', creature: lookOf(creature), level });
  while (levelOf(creature) < level) {
    setLevel(creature, levelOf(creature) + 1, content);
    yield* matureAtLevel(pupil);
  }
  setLevel(creature, level, content);
}

/** `offered` are the moves that it has just been offered, which its new form does not offer again. */
export function* evolve(pupil: Pupil, into: Species, offered = new Set<Move>()): Lessons {
  const { creature, member, context } = pupil;
  const from = lookOf(creature);
  context.noteOutgrown?.(from);
  takeShapeOf(creature, into);
  context.emit({ type: 'evolved', member, creature: lookOf(creature), from });
  yield* learnAtLevel(pupil, offered);
}

function* learnAtLevel(pupil: Pupil, offered: Set<Move>): Lessons {
  const { creature, context } = pupil;
  const species = speciesOf(creature, context.content);
  if (!species) return;
  const taughtUpTo = creature.taughtUpTo ?? levelOf(creature) - 1;
  creature.taughtUpTo = undefined;
  for (const { level, move } of species.learns) {
    if (level <= taughtUpTo || level > levelOf(creature) || offered.has(move)) continue;
    offered.add(move);
    if (!creature.moves.some((known) => known.move === move)) yield* learn(pupil, move);
  }
}

/** A save holds moves by value, so they are told apart by name. It is -1 for one that the creature does not know. */
export function rankOfMove({ moves }: Readonly<Creature>, { name }: Move): number {
  return moves.findIndex(({ move }) => inLanguage(move.name, 'en') === inLanguage(name, 'en'));
}

/** Says whether the move was learnt. It comes fully charged, unless `charged` says otherwise. */
export function* learn(
  { creature, member, context }: Pupil,
  move: Move,
  charged: (forgotten?: KnownMove) => KnownMove = () => know(move),
): Lessons<boolean> {
  const about = { member, creature: lookOf(creature), move: move.name };
  if (creature.moves.length < context.content.rules.movesKnown) {
    creature.moves.push(charged());
    context.emit({ type: 'moveLearnt', ...about });
    return true;
  }
  context.emit({ type: 'moveOffered', ...about });
  const forget = yield { kind: 'forget', creature, ...charged() };
  if (forget === undefined) {
    context.emit({ type: 'moveDeclined', ...about });
    return false;
  }
  const forgotten = at(creature.moves, forget).move.name;
  creature.moves[forget] = charged(at(creature.moves, forget));
  context.emit({ type: 'moveLearnt', ...about, forgotten });
  return true;
}
