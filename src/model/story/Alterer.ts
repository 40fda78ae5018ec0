import type { Alteration, Verb } from '../content/Script';
import { lookOf, type Creature } from '../creature/Creature';
import { Growth } from '../creature/Growth';
import { jumpToLevel, learn, rankOfMove, type Lessons, type Pupil } from '../creature/lessons';
import { at } from '../GameState';
import type { World } from '../map/World';
import { noteCaught } from '../Progress';
import { HINTS } from './hints';
import { levelAfter, membersIn } from './household';
import { Question } from './Question';
import type { Telling } from './Telling';

/** Changes creatures for one script: a name, a level or a move. */
export class Alterer {
  /** The player is asked once a script. */
  private chosen: Creature | undefined;

  constructor(private readonly world: World) {}

  *alter({ whom, alteration }: Extract<Verb, { type: 'alter' }>): Telling {
    const { world } = this;
    const { team } = world.progress;
    for (const creature of whom === 'chosen' && team.length > 1
      ? [yield* this.ask()]
      : membersIn(team, whom)) {
      const pupil = { creature, member: team.indexOf(creature), context: world };
      yield new Growth(undergo(alteration, pupil), () => world.scene());
      noteCaught(world.progress, creature);
    }
    world.tell({ type: 'stirred' });
  }

  private *ask(): Telling<Creature> {
    const { world, chosen } = this;
    const { team } = world.progress;
    if (chosen && team.includes(chosen)) return chosen;
    const text = HINTS.whichCreature;
    const choices = team.map(({ name }) => name);
    const question = new Question(world, { kind: 'question', text, choices, isAboutTeam: true });
    world.emit({ type: 'asked', text });
    yield question;
    return (this.chosen = at(team, question.answer));
  }
}

function* undergo(alteration: Alteration, pupil: Pupil): Lessons {
  const { creature, context } = pupil;
  if (alteration.type === 'level') return yield* jumpToLevel(pupil, levelAfter(alteration, creature));
  if (alteration.type === 'name') {
    const from = creature.name;
    if (from === alteration.name) return;
    creature.speciesName ??= from;
    creature.name = alteration.name;
    return context.emit({ type: 'renamed', creature: lookOf(creature), from });
  }
  const { move } = alteration;
  const rank = rankOfMove(creature, move);
  const about = { creature: lookOf(creature), move: move.name };
  if (alteration.type === 'learn') {
    if (rank < 0) yield* learn(pupil, move);
    else context.emit({ type: 'moveKnown', ...about });
  } else if (rank >= 0 && creature.moves.length > 1) {
    creature.moves.splice(rank, 1);
    context.emit({ type: 'moveForgotten', ...about });
  }
}
