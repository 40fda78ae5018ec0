import type { IAction } from '../../actions';
import type { Kin } from '../../content/Condition';
import { isStanding, type Creature } from '../../creature/Creature';
import { levelOf, speciesOf, TOP_LEVEL } from '../../creature/levels';
import { holds } from '../../story/facts';
import { kinIn } from '../../story/household';
import { lineOf } from '../../story/speciesGained';
import type { Clause } from '../gates';
import { oneOf, type Candidate } from './Asked';
import { changesOf } from './foresee';
import { ballsIn } from './habits';
import type { Leg } from './Legs';
import type { Mind } from './Mind';
import { CALM, type Plan } from './PromptAnswerer';

/** Over a whole game, the outings that it makes to catch or to train. One creature in a hundred takes about 3000. */
const MOST_OUTINGS = 25_000;
/** So many outings that teach a pupil nothing, and it gives up on its level. */
const MOST_IDLE_OUTINGS = 1000;
/** One duel may be worth more than a level. */
const LEVELS_OF_SAFETY = 2;

/** Gets the creatures that a gate asks for: out of storage, by catching them, by evolving them or by training them. */
export class Breeder {
  private outings = 0;
  private idleOutings = 0;
  private experience = '';
  /** Each creature that was sent for, and how many times the game had then moved on. */
  private readonly summoned = new Map<Creature, number>();

  constructor(private readonly mind: Mind) {}

  /** A creature cannot refuse to evolve, so one that the story asks for waits in storage when it is about to. */
  shelter(): IAction | undefined {
    const { model, asked, traveller } = this.mind;
    const creature = model.progress.team.findIndex(
      (member, rank) =>
        asked.isInDemand(member) &&
        levelOf(member) + LEVELS_OF_SAFETY >=
          (speciesOf(member, model.content)?.evolution?.level ?? Infinity) &&
        this.summoned.get(member) !== traveller.advances &&
        !model.refusal({ type: 'store', creature: rank }),
    );
    return creature < 0 ? undefined : { type: 'store', creature };
  }

  /** Works at a clause until it holds, or nothing more can be done for it. */
  *satisfy(clause: Clause): Plan {
    const { model, traveller, navigator, answerer } = this.mind;
    while (holds(clause.fact, model.progress) === clause.negated && this.outings++ < MOST_OUTINGS) {
      const move = this.nextMove(clause);
      if (!move || traveller.hasWon || navigator.isExhausted) break;
      yield* move;
    }
    answerer.hunted = undefined;
    answerer.shoppingList = [];
  }

  private nextMove({ fact, negated }: Clause): Plan | undefined {
    const { team, storage } = this.mind.model.progress;
    if (fact.type === 'inTeam' && negated)
      return this.play({ type: 'store', creature: team.findLastIndex((one) => kinIn([one], fact.kin)[0]) });
    if (negated) return undefined;
    if (fact.type === 'canSpare') return this.findCompany(fact.kin);
    if (fact.type === 'caught') return this.findNovelty();
    if (fact.type !== 'inTeam' && fact.type !== 'hasCaught') return undefined;
    const { asked, model } = this.mind;
    const kin = fact.type === 'inTeam' ? fact.kin : oneOf(fact.species);
    const [stored] = kinIn(storage, kin);
    if (stored) return this.summon(stored, kin);
    const [pupil] = [...team, ...storage]
      .filter((one) => asked.mayBecome(one, kin) && kinIn([one], kin).length === 0)
      .sort((one, other) => levelOf(other) - levelOf(one));
    return this.hunt((wild) => asked.helps(wild, kin, model.progress)) ?? (pupil && this.raise(pupil, kin));
  }

  /** A script takes no creature that is the last able to fight. */
  private findCompany(kin: Kin): Plan | undefined {
    const { model, traveller, answerer } = this.mind;
    const { team, storage } = model.progress;
    const rest = team.length + storage.length > kin.count && traveller.findRest();
    answerer.hunted = () => true;
    return rest ? traveller.follow(rest, true) : this.hunt(() => true);
  }

  /** One more species for the catalogue, caught or grown. */
  private findNovelty(): Plan | undefined {
    const { model, answerer } = this.mind;
    const { content, progress } = model;
    const isNovel = ({ species }: Candidate): boolean =>
      !progress.caught.has(species) && content.species.get(species)?.catchRate !== 0;
    answerer.hunted = isNovel;
    const hunt = this.hunt(isNovel);
    if (hunt) return hunt;
    for (const pupil of [...progress.team, ...progress.storage]) {
      const novelty = [...lineOf(pupil.species, content)].find((species) => !progress.caught.has(species));
      const lesson = novelty !== undefined && this.raise(pupil, oneOf(novelty));
      if (lesson) return lesson;
    }
    return undefined;
  }

  private hunt(isQuarry: (wild: Candidate) => boolean): Plan | undefined {
    const { model, traveller, goals } = this.mind;
    const route = traveller.seek((leg) => !goals.isFeared(leg.course) && goals.wildOn(leg).some(isQuarry));
    if (!route) return undefined;
    // Fleeing spares the team, but a script would count it as a contest lost.
    if (ballsIn(model.progress.bag) > 0) return this.setOut(route, !route.some(({ course }) => course));
    const givesBall = ({ course }: Leg): boolean =>
      !goals.isFeared(course) &&
      changesOf(course).some(
        (one) =>
          one.type === 'give' && one.goods.type === 'items' && one.goods.stack.item.use.type === 'ball',
      );
    const errand = traveller.findShop() ?? traveller.seek(givesBall);
    return errand && traveller.follow(errand);
  }

  private raise(pupil: Creature, kin: Kin): Plan | undefined {
    const { model, traveller, asked, answerer } = this.mind;
    const { team, bag } = model.progress;
    const creature = team.indexOf(pupil);
    if (creature < 0) return this.summon(pupil, kin);
    const { evolution, itemEvolutions = [] } = speciesOf(pupil, model.content) ?? {};
    const leadsOn = ({ into }: { readonly into: string }): boolean =>
      asked.mayBecome({ ...pupil, species: into }, kin);
    const stones = itemEvolutions.filter(leadsOn).map(({ item }) => item);
    const item = bag.findIndex((stack) => stones.includes(stack.item.id));
    if (item >= 0) return this.play({ type: 'useItem', item, creature });
    if (pupil.species === kin.species || (evolution && leadsOn(evolution)))
      return this.train(pupil, creature);
    answerer.shoppingList = stones;
    const errand = traveller.findShop();
    return errand && traveller.follow(errand);
  }

  private train(pupil: Creature, creature: number): Plan | undefined {
    const { model, traveller, goals } = this.mind;
    const { experience, sharedExperience } = model.content.rules;
    const gathered = `${pupil.species} ${levelOf(pupil)} ${pupil.experience}`;
    this.idleOutings = gathered === this.experience ? this.idleOutings + 1 : 0;
    this.experience = gathered;
    if (levelOf(pupil) >= TOP_LEVEL || this.idleOutings > MOST_IDLE_OUTINGS) return undefined;
    const route = experience > 0 && traveller.seek((leg) => goals.isHunt(leg));
    if (creature > 0 && (!route || sharedExperience === 0))
      return this.play({ type: 'reorder', creature, to: 0 });
    if (!route) return this.findTutor(pupil);
    const rest = !isStanding(pupil) && traveller.findRest();
    return rest ? traveller.follow(rest, true) : this.setOut(route, false);
  }

  /** A script that raises the lead's level. */
  private findTutor(lead: Creature): Plan | undefined {
    const { traveller, goals } = this.mind;
    const route = traveller.seek(({ course }) => {
      const [after] = course?.facts.team ?? [];
      return after?.species === lead.species && levelOf(after) > levelOf(lead) && !goals.isFeared(course);
    });
    return route && traveller.follow(route);
  }

  private *setOut(route: readonly Leg[], flees: boolean): Plan {
    const { traveller } = this.mind;
    const rest = traveller.isWeary && traveller.findRest();
    traveller.restsSinceProgress = 0;
    traveller.timekeeper.startAfresh();
    yield* rest ? traveller.follow(rest, true) : traveller.follow(route, flees);
  }

  /** In a full team it takes the place of the weakest, of those that the story does not ask for if there are any. */
  private summon(creature: Creature, kin: Kin): Plan | undefined {
    const { model, asked, traveller } = this.mind;
    const { team, storage } = model.progress;
    const stored = storage.indexOf(creature);
    const worth = (member: Creature): number => levelOf(member) + (asked.isInDemand(member) ? TOP_LEVEL : 0);
    const swaps = team
      .filter((member) => kinIn([member], kin).length === 0)
      .sort((one, other) => worth(one) - worth(other))
      .map((member): IAction => ({ type: 'swap', stored, creature: team.indexOf(member) }));
    const action = [{ type: 'withdraw', stored } as const, ...swaps].find((one) => !model.refusal(one));
    this.summoned.set(creature, traveller.advances);
    return action && this.play(action);
  }

  private play(action: IAction): Plan | undefined {
    return this.mind.model.refusal(action) ? undefined : this.playOut(action);
  }

  private *playOut(action: IAction): Plan {
    yield action;
    yield* this.mind.answerer.settle(CALM);
  }
}
