// What each step of a script puts before the player, and what they make of it. What it changes is in `meaningOf`.
import { Arena } from '../arena/Arena';
import type { Branch, Change } from '../content/meaning';
import type { Step } from '../content/Script';
import type { Trainer } from '../content/tables';
import type { Text } from '../content/Text';
import type { Creature } from '../creature/Creature';
import { Duel } from '../duel/Duel';
import type { Encounter } from '../duel/Encounter';
import { at } from '../GameState';
import type { Cause } from '../map/Approach';
import { drawNamed } from '../map/wild';
import type { World } from '../map/World';
import { Nim } from '../nim/Nim';
import { noteCaught, noteSeen } from '../Progress';
import { partWithFallen } from '../twists/farewell';
import { withCounts } from './blanks';
import { homeGround, trainerEncounter, wildEncounter } from './deeds';
import type { Director } from './Director';
import { HINTS } from './hints';
import { Question } from './Question';
import type { Telling } from './Telling';

export type Reply = Pick<Branch, 'answer' | 'result'> & {
  readonly caught?: Creature;
  /** Those who fainted, and have left the team for good. */
  readonly fallen?: readonly Creature[];
  /** No creature came, so the map never left the screen. */
  readonly isUnfought?: boolean;
};

export function* present(step: Step, world: World, cause: Cause, director: Director): Telling<Reply> {
  const { progress, content } = world;
  const filled = (text: Text): Text => withCounts(text, content, progress);
  switch (step.type) {
    case 'say':
      world.emit({ type: 'said', text: filled(step.text), speaker: step.speaker && filled(step.speaker) });
      return {};
    case 'journal':
      progress.journal = step.text;
      world.emit({ type: 'journalChanged', text: filled(step.text) });
      return {};
    case 'ask': {
      const [text, speaker] = [filled(step.text), step.speaker && filled(step.speaker)];
      const choices = step.choices.map((choice) => filled(choice.text));
      const question = new Question(world, { kind: 'question', text, speaker, choices, place: step.place });
      world.emit({ type: 'asked', text, speaker });
      yield question;
      return { answer: question.answer };
    }
    case 'duel':
      return yield* fight(
        world,
        trainerEncounter(asMet(step.trainer, world), homeGround(world), content),
        step,
      );
    case 'wildDuel':
      return yield* fight(world, wildEncounter(step.creature, homeGround(world), content), step);
    case 'wildRoll':
      return yield* rollWild(step, world);
    case 'nim': {
      const teller = typeof cause === 'object' && cause.kind === 'person' ? cause : undefined;
      const opponent = teller && { name: teller.name, look: teller.look };
      const sticks = step.sticks ?? content.rules.nimSticks;
      return {
        result: (yield new Nim(world, { level: step.level, sticks, opponent })) === 'won' ? 'won' : 'lost',
      };
    }
    case 'arena':
      return { result: (yield new Arena(world, progress.heroName)) === 'won' ? 'won' : 'lost' };
    case 'wait':
    case 'sound':
    case 'music':
    case 'tint':
    case 'show':
    case 'effect':
      director.stage(step);
      return {};
    default:
      step.type satisfies 'if' | Change['type'];
      return {};
  }
}

/** Hard mode makes no `expert` of anyone: that is kept for the duels that an author has chosen. */
function asMet(trainer: Trainer, { isHard }: World): Trainer {
  return isHard && trainer.level !== 'expert' ? { ...trainer, level: 'clever' } : trainer;
}

function* rollWild(step: Extract<Step, { type: 'wildRoll' }>, world: World): Telling<Reply> {
  const drawn = drawNamed(step.list, step.map, world);
  if (!drawn) {
    world.emit({ type: 'said', text: HINTS.nothingShows });
    return { result: 'fled', isUnfought: true };
  }
  const reply = yield* fight(world, wildEncounter(drawn.creature, homeGround(world), world.content), step);
  if (reply.result === 'won' && drawn.usesUp !== undefined) world.progress.wildGone.add(drawn.usesUp);
  return reply;
}

function* fight(world: World, encounter: Encounter, step: Step): Telling<Reply> {
  const { progress, content } = world;
  // A duel that may be lost costs nothing.
  const isFinal = progress.twists.farewell && !('mayLose' in step && step.mayLose);
  const duel = new Duel(world, isFinal ? { ...encounter, isFinal } : encounter);
  const outcome = yield duel;
  for (const foe of duel.foesMet) noteSeen(progress, foe);
  // An evolution adds a species to the catalogue.
  for (const creature of progress.team) noteCaught(progress, creature);
  const fallen = isFinal ? partWithFallen(progress, content.rules.teamSize) : undefined;
  if (outcome === 'caught') return { result: 'won', caught: at(encounter.foe.team, 0), fallen };
  return { result: outcome === 'won' || outcome === 'lost' ? outcome : 'fled', fallen };
}
