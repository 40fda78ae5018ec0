// What a bot that has given up still lacks: the gates that it can walk up to, that would lead somewhere, and that are shut.
import type { Fact } from '../content/Condition';
import type { Content } from '../content/Content';
import { hasHidingPlaces, type Thing } from '../content/GameMap';
import { meaningOf } from '../content/meaning';
import type { Place } from '../content/Place';
import { allScripts, changesIn, scriptsOf, stepsOf } from '../content/scripts';
import type { Text } from '../content/Text';
import type { Spot } from '../geometry';
import { entriesLeft } from '../map/wild';
import { seededRandom } from '../Random';
import { countInBag } from '../shop/bag';
import { holds, type Facts } from '../story/facts';
import { ballsIn } from './bot/habits';
import { isMilestone } from './bot/milestones';
import type { Mind } from './bot/Mind';
import { Navigator } from './bot/Navigator';
import { Range } from './bot/Range';
import { isBygone, movesHero, type Clause, type Gate, type Site, type Term } from './gates';
import { Exploration } from './reach/Exploration';

const MOST_LACKS = 5;
const MOST_ALTERNATIVES = 3;
const MOST_CELLS = 300_000;

type Hindrance = 'beyondReach' | 'noBall';

/** One thing that is not as a condition wants it. With `negated`, it is there and must not be. */
export type Need = { readonly negated: boolean } & (
  | { readonly type: 'flag' | 'beaten'; readonly name: Text }
  | { readonly type: 'item' | 'counter'; readonly name: Text; readonly has: number; readonly least: number }
  | { readonly type: 'money' | 'catalogue'; readonly has: number; readonly least: number }
  | {
      readonly type: 'inTeam' | 'caught';
      readonly name: Text;
      readonly level: number;
      readonly count: number;
      /** The exploration proves that none can be had, or the bot would catch one if it had a ball. */
      readonly hindrance?: Hindrance;
    }
  | { readonly type: 'company'; readonly name: Text }
);

export interface Lack {
  readonly what: Thing['kind'] | 'terrain' | 'arrival' | 'wild';
  readonly name?: Text;
  /** Its own cell, or for what has none the hero's, beside it. */
  readonly spot: Spot;
  readonly effect: Gate['effect'];
  /** Of the condition. */
  readonly place: Place;
  /** Any one of these would do. */
  readonly ways: readonly (readonly Need[])[];
}

function needOf(
  { fact, negated }: Clause,
  content: Content,
  facts: Facts,
  hindranceTo: (fact: Fact) => Hindrance | undefined,
): readonly Need[] {
  switch (fact.type) {
    case 'flag':
      return [{ type: 'flag', negated, name: fact.flag }];
    case 'beaten': {
      const beats = changesIn(allScripts(content).flatMap(stepsOf)).filter(
        (change) => change.type === 'beat',
      );
      const name = beats.find(({ trainer }) => trainer.id === fact.trainer)?.trainer.name ?? fact.trainer;
      return [{ type: 'beaten', negated, name }];
    }
    case 'has': {
      const name = content.items.get(fact.item)?.name ?? fact.item;
      return [{ type: 'item', negated, name, has: countInBag(facts.bag, fact.item), least: fact.count }];
    }
    case 'counter': {
      const has = facts.counters.get(fact.counter) ?? 0;
      return [{ type: 'counter', negated, name: fact.counter, has, least: fact.least }];
    }
    case 'money':
      return [{ type: 'money', negated, has: facts.money, least: fact.amount }];
    case 'caught':
      return [{ type: 'catalogue', negated, has: facts.caught.size, least: fact.count }];
    case 'inTeam': {
      const { name, level, count } = fact.kin;
      return [{ type: 'inTeam', negated, name, level, count, hindrance: hindranceTo(fact) }];
    }
    case 'hasCaught': {
      const name = content.species.get(fact.species)?.name ?? fact.species;
      return [{ type: 'caught', negated, name, level: 1, count: 1, hindrance: hindranceTo(fact) }];
    }
    case 'canSpare':
      return [{ type: 'company', negated, name: fact.kin.name }];
    case 'night':
    case 'chance':
    case 'won':
      return [];
  }
}

/** Whether opening a gate would bring anything that the bot has not had. */
function leadsOn({ effect, site, steps }: Gate, { goals, world }: Mind, range: Range): boolean {
  if (site.type === 'wild')
    return world.content.goal === 'everything' && site.wild.finite && hasHidingPlaces(site.map, site.wild)
      ? entriesLeft(site.wild, world).length > 0
      : false;
  if (effect === 'leaves' && site.type === 'thing') return range.isCutOffBy(site.thing, site.map.id);
  if (site.type === 'thing' && site.thing.kind === 'item') {
    const key = world.mapModel(site.map.id).keyOf(site.map.things.indexOf(site.thing));
    return !world.progress.itemsTaken.has(key);
  }
  const isNew = (step: Gate['steps'][number]): boolean =>
    !goals.done.has(step) &&
    meaningOf(step).some(
      (branch) =>
        isMilestone(branch) ||
        branch.changes.some(
          (change) => movesHero(change) || ['count', 'walk', 'beat', 'takeCreature'].includes(change.type),
        ),
    );
  return steps.length === 0 || steps.some(isNew);
}

function isEnding({ steps }: Gate): boolean {
  return steps.some(({ type }) => type === 'ending');
}

/** Levers may since have shut the way to a script that the bot has played. */
function visitTo(site: Site, { goals }: Mind): Spot | undefined {
  if (site.type === 'arrival') return goals.visits.get(site.map.id);
  const scripts = site.type === 'thing' ? scriptsOf(site.thing) : [];
  return scripts.map((script) => goals.visits.get(script)).find(Boolean);
}

function subjectOf({ site }: Gate, beside: Spot): Pick<Lack, 'what' | 'name' | 'spot'> {
  const { map, x, y } = site.type === 'thing' ? { ...site.thing, map: site.map.id } : beside;
  const spot = { map, x, y };
  if (site.type === 'terrain') return { what: 'terrain', name: site.terrain.name, spot };
  if (site.type !== 'thing') return { what: site.type, spot };
  return { what: site.thing.kind, name: 'name' in site.thing ? site.thing.name : undefined, spot };
}

/** Those that hold an ending come first, then those that bar a way. */
export function lacksOf(gates: readonly Gate[], mind: Mind): readonly Lack[] {
  const { world, asked } = mind;
  const { content, progress } = world;
  const range = new Range(world, new Navigator(world, seededRandom(0), MOST_CELLS), () => false);
  let exploration: Exploration | undefined;
  const hindranceTo = (fact: Fact): Hindrance | undefined => {
    exploration ??= new Exploration(content, MOST_CELLS);
    if (exploration.isComplete && !exploration.possibilities.mayHold(fact)) return 'beyondReach';
    return asked.hasQuarry(progress) && ballsIn(progress.bag) === 0 ? 'noBall' : undefined;
  };
  const needsOf = (term: Term): readonly Need[] =>
    term
      .filter(({ fact, negated }) => holds(fact, progress) === negated)
      .flatMap((clause) => needOf(clause, content, progress, hindranceTo));
  const urgency = (gate: Gate): number =>
    isEnding(gate) ? 2 : Number(gate.effect === 'opens' || gate.effect === 'leaves');
  const lacks = new Map<string, Lack>();
  for (const gate of gates.toSorted((one, other) => urgency(other) - urgency(one))) {
    const { effect, place, site, terms } = gate;
    const beside = range.spotBy(site) ?? (effect === 'branches' ? visitTo(site, mind) : undefined);
    if (!beside || lacks.size >= MOST_LACKS || !leadsOn(gate, mind, range)) continue;
    // An ending that has been missed for good is still worth telling.
    const ways = terms
      .filter((term) => isEnding(gate) || !isBygone(term, (fact) => asked.isLasting(fact, progress)))
      .map(needsOf);
    const key = `${place.file}:${place.line}`;
    if (ways.length > 0 && ways.every((needs) => needs.length > 0) && !lacks.has(key))
      lacks.set(key, { ...subjectOf(gate, beside), effect, place, ways: ways.slice(0, MOST_ALTERNATIVES) });
  }
  return [...lacks.values()];
}
