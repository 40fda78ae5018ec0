import type { BlockedReason, IAction } from '../actions';
import type { Move } from '../content/tables';
import { at, pop, STAY, type GameState, type PlayContext, type Transition } from '../GameState';
import type { Prompt } from '../prompts';
import type { Scene } from '../scenes';
import { know, statsOf } from './createCreature';
import { lookOf, type Creature } from './Creature';
import { experienceToNext, levelOf, levelUp, speciesOf, takeShapeOf, TOP_LEVEL } from './levels';

/** Stops at each move that needs room, and is told which one to forget, if any. */
type Lessons = Generator<Prompt, void, number | undefined>;

/** Experience after a win, one level at a time: stats, new moves, evolution. */
export class Growth implements GameState {
  private readonly lessons = this.growAll();
  private question: Prompt = { kind: 'map' };

  constructor(
    private readonly context: PlayContext,
    private readonly team: readonly Creature[],
    private readonly gains: readonly number[],
    readonly scene: () => Scene,
  ) {}

  enter(): Transition {
    return this.proceed(undefined);
  }

  actions(): readonly IAction[] {
    const known = this.question.kind === 'forget' ? this.question.creature.moves : [];
    return [...known.map((_, move): IAction => ({ type: 'forget', move })), { type: 'leave' }];
  }

  refusal(action: IAction): BlockedReason | undefined {
    if (action.type === 'leave') return undefined;
    const { question } = this;
    return action.type === 'forget' && question.kind === 'forget' && question.creature.moves[action.move]
      ? undefined
      : 'notNow';
  }

  nextState(action: IAction): Transition {
    return this.proceed(action.type === 'forget' ? action.move : undefined);
  }

  prompt(): Prompt {
    return this.question;
  }

  private proceed(forget: number | undefined): Transition {
    const next = this.lessons.next(forget);
    if (next.done) return pop('done');
    this.question = next.value;
    return STAY;
  }

  private *growAll(): Lessons {
    for (const [member, creature] of this.team.entries()) {
      const amount = this.gains[member] ?? 0;
      if (amount <= 0 || levelOf(creature) >= TOP_LEVEL) continue;
      creature.experience += amount;
      this.context.emit({ type: 'experienceGained', member, creature: lookOf(creature), amount });
      while (levelOf(creature) < TOP_LEVEL && creature.experience >= experienceToNext(creature)) {
        yield* this.gainLevel(creature, member);
      }
    }
  }

  private *gainLevel(creature: Creature, member: number): Lessons {
    const { content } = this.context;
    const before = statsOf(creature);
    levelUp(creature, content);
    const level = levelOf(creature);
    const from = lookOf(creature);
    this.context.emit({
      type: 'levelledUp',
      member,
      creature: from,
      level,
      before,
      after: statsOf(creature),
    });
    const offered = new Set<Move>();
    yield* this.learnAtLevel(creature, member, offered);
    const evolution = speciesOf(creature, content)?.evolution;
    const into = evolution && level >= evolution.level ? content.species.get(evolution.into) : undefined;
    if (!into) return;
    this.context.noteOutgrown?.(from);
    takeShapeOf(creature, into);
    this.context.emit({ type: 'evolved', member, creature: lookOf(creature), from });
    yield* this.learnAtLevel(creature, member, offered);
  }

  private *learnAtLevel(creature: Creature, member: number, offered: Set<Move>): Lessons {
    const species = speciesOf(creature, this.context.content);
    if (!species) return;
    const taughtUpTo = creature.taughtUpTo ?? levelOf(creature) - 1;
    delete creature.taughtUpTo;
    for (const { level, move } of species.learns) {
      if (level <= taughtUpTo || level > levelOf(creature) || offered.has(move)) continue;
      offered.add(move);
      if (!creature.moves.some((known) => known.move === move)) yield* this.learn(creature, member, move);
    }
  }

  private *learn(creature: Creature, member: number, move: Move): Lessons {
    const about = { member, creature: lookOf(creature), move: move.name };
    if (creature.moves.length < this.context.content.rules.movesKnown) {
      creature.moves.push(know(move));
      return this.context.emit({ type: 'moveLearnt', ...about });
    }
    this.context.emit({ type: 'moveOffered', ...about });
    const forget = yield { kind: 'forget', creature, move };
    if (forget === undefined) return this.context.emit({ type: 'moveDeclined', ...about });
    const forgotten = at(creature.moves, forget).move.name;
    creature.moves[forget] = know(move);
    this.context.emit({ type: 'moveLearnt', ...about, forgotten });
  }
}
