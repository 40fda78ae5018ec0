// Every place where a pack asks for something before it lets the player on. The bot works towards those that it has
// come up against, and names them when it gives up.
import { ALWAYS, type Condition, type Fact } from '../content/Condition';
import type { Content } from '../content/Content';
import type { GameMap, Thing, Wild } from '../content/GameMap';
import { meaningOf, type Change } from '../content/meaning';
import type { Place } from '../content/Place';
import type { Script, Step } from '../content/Script';
import { changesIn, scriptsOf, stepsOf } from '../content/scripts';
import { HERO } from '../content/staging';
import { terrainsIn, type Terrain } from '../content/terrain';

const MOST_TERMS = 32;

export interface Clause {
  readonly fact: Fact;
  readonly negated: boolean;
}

/** Clauses that must all hold. */
export type Term = readonly Clause[];

export type Site =
  | { readonly type: 'thing'; readonly map: GameMap; readonly thing: Thing }
  | { readonly type: 'arrival'; readonly map: GameMap }
  | { readonly type: 'wild'; readonly map: GameMap; readonly wild: Wild }
  | { readonly type: 'terrain'; readonly terrain: Terrain };

export interface Gate {
  /** What the condition does: it lets the hero by, brings something, takes it away, or picks a script's branch. */
  readonly effect: 'opens' | 'appears' | 'leaves' | 'branches';
  readonly site: Site;
  readonly place: Place;
  /** Any one of these will do. */
  readonly terms: readonly Term[];
  /** The steps that it leads to. A branch that only spares the hero a push has none. */
  readonly steps: readonly Step[];
}

/** A condition as alternatives. The dice and the contest of a running script are left out: nothing prepares them. */
export function termsOf(condition: Condition, negated = false): readonly Term[] {
  if (!('of' in condition))
    return [condition.type === 'chance' || condition.type === 'won' ? [] : [{ fact: condition, negated }]];
  if (condition.type === 'not') return termsOf(condition.of, !negated);
  const parts = condition.of.map((part) => termsOf(part, negated));
  if ((condition.type === 'any') !== negated) return parts.flat().slice(0, MOST_TERMS);
  return parts.reduce(
    (terms, part) => terms.flatMap((term) => part.map((more) => [...term, ...more])).slice(0, MOST_TERMS),
    [[]],
  );
}

export function movesHero(change: Change): boolean {
  return change.type === 'warp' || (change.type === 'walk' && change.walks.some(({ who }) => who === HERO));
}

/** A branch matters if it does something, or if the other one sends the hero away. */
function branchGates(script: Script, path: readonly Condition[], site: Site): readonly Gate[] {
  return script.flatMap((step) => {
    const branches = meaningOf(step);
    return branches.flatMap((branch) => {
      const { when, changes, inner = [] } = branch;
      const longer = when ? [...path, when] : path;
      const deeper = branchGates(inner, longer, site);
      if (!when) return deeper;
      const steps = [...(changes.length > 0 ? [step] : []), ...stepsOf(inner)];
      const acts = changesIn(steps).length > 0;
      const others = branches.flatMap((other) => (other === branch ? [] : stepsOf(other.inner ?? [])));
      if (!acts && !changesIn(others).some(movesHero)) return deeper;
      const terms = termsOf({ type: 'all', of: longer });
      return [{ effect: 'branches', site, place: step.place, terms, steps: acts ? steps : [] }, ...deeper];
    });
  });
}

function thingGates(thing: Thing, map: GameMap): readonly Gate[] {
  const site: Site = { type: 'thing', map, thing };
  const scripts = scriptsOf(thing);
  const steps = scripts.flatMap(stepsOf);
  const { when, conditionPlace: place = thing.place } = thing;
  const gates = scripts.flatMap((script) => branchGates(script, [when], site));
  if (thing.kind === 'door') {
    const terms = termsOf({ type: 'all', of: [when, thing.needs] });
    return [{ effect: 'opens', site, place, terms, steps: [] }, ...gates];
  }
  const changes = changesIn(steps);
  if (thing.kind === 'item' || changes.length > 0)
    gates.unshift({ effect: 'appears', site, place, terms: termsOf(when), steps });
  if (thing.kind === 'trigger' ? changes.some(movesHero) : thing.kind !== 'item')
    gates.unshift({ effect: 'leaves', site, place, terms: termsOf(when, true), steps: [] });
  return gates;
}

export function gatesOf({ maps, terrains }: Content): readonly Gate[] {
  const onMaps = [...maps.values()].flatMap((map) => [
    ...map.things.flatMap((thing) => thingGates(thing, map)),
    ...branchGates(map.arrival, [], { type: 'arrival', map }),
    ...map.wilds.map((wild): Gate => {
      const site: Site = { type: 'wild', map, wild };
      return { effect: 'appears', site, place: wild.place, terms: termsOf(wild.when), steps: [] };
    }),
  ]);
  const ofTerrain = terrainsIn(terrains).flatMap((terrain): readonly Gate[] => {
    const site: Site = { type: 'terrain', terrain };
    const { needs = ALWAYS, script = [], place } = terrain;
    const branches = branchGates(script, [], site);
    return place ? [{ effect: 'opens', site, place, terms: termsOf(needs), steps: [] }, ...branches] : [];
  });
  return [...onMaps, ...ofTerrain].filter(({ terms }) => terms.some((term) => term.length > 0));
}

/** Whether a term asks to undo what nothing undoes: the mark of a scene that has been played. */
export function isBygone(term: Term, isLasting: (fact: Fact) => boolean): boolean {
  return term.some(({ fact, negated }) => negated && isLasting(fact));
}
