// Why a door, a gate, a terrain or a branch of a script never opens.
import { clausesIn, type Condition, type Fact } from '../../content/Condition';
import type { Content } from '../../content/Content';
import type { Thing } from '../../content/GameMap';
import { meaningOf } from '../../content/meaning';
import type { Place } from '../../content/Place';
import type { Script, Step } from '../../content/Script';
import { allScripts, changesIn, stepsOf } from '../../content/scripts';
import type { Terrain } from '../../content/terrain';
import type { Complaint, Problem } from '../../pack/Problem';
import type { Clause } from '../gates';
import { problem, reachComplaints } from './complaints';
import { Exploration } from './Exploration';
import { keyOf, keysGained, type Possibilities } from './Possibilities';

/** Each lock that never opens costs one more exploration, to see where its key lies. */
const MOST_LOCKS_EXPLAINED = 8;

export type Lock = Thing | Terrain;

/** A clause that is never as a condition needs it, if the condition never holds. */
function missingClause(condition: Condition, possibilities: Possibilities): Clause | undefined {
  if (possibilities.mayHold(condition)) return undefined;
  return clausesIn(condition).find(
    ({ fact, negated }) => !possibilities[negated ? 'mayFail' : 'mayHold'](fact),
  );
}

/** A flag is not to blame if every line that would set it waits for something else, such as a key. */
function causeOf(clause: Clause, content: Content, exploration: Exploration, followed: Set<string>): Clause {
  const key = keyOf(clause.fact);
  if (clause.fact.type !== 'flag' || key === undefined || followed.has(key)) return clause;
  const settersIn = (script: Script): readonly Step[] =>
    stepsOf(script).filter((step) => changesIn([step]).flatMap(keysGained).includes(key));
  const guards = [...exploration.scripts.steps].flatMap(meaningOf).flatMap(({ when, inner = [] }) => {
    const missing = when && settersIn(inner).length > 0 && missingClause(when, exploration.possibilities);
    return missing ? [{ missing, setters: settersIn(inner) }] : [];
  });
  const isGuarded = (step: Step): boolean => guards.some(({ setters }) => setters.includes(step));
  const [first] = allScripts(content).flatMap(settersIn).every(isGuarded) ? guards : [];
  return first ? causeOf(first.missing, content, exploration, followed.add(key)) : clause;
}

/** What a door or a terrain needs, or what would make a gate go. */
function openingOf(lock: Lock, possibilities: Possibilities): Condition | undefined {
  if (!('kind' in lock) || lock.kind === 'door') return lock.needs;
  const isGate = (lock.kind === 'object' || lock.kind === 'person') && !possibilities.mayYield(lock);
  return isGate ? { type: 'not', of: lock.when } : undefined;
}

/** For the facts that the loader cannot know to be out of reach. */
function shortfallOf(
  { fact, negated }: Clause,
  content: Content,
  { tallies }: Possibilities,
): Complaint | undefined {
  if (fact.type === 'inTeam') return reachComplaints.speciesNeverHad(fact.kin.name);
  if (fact.type === 'hasCaught')
    return reachComplaints.speciesNeverHad(content.species.get(fact.species)?.name ?? fact.species);
  if (fact.type !== 'counter') return undefined;
  const { low, high } = tallies.spanOf(fact.counter);
  return reachComplaints.counterFallsShort(fact.counter, fact.least - Number(negated), negated ? low : high);
}

/** Where a fact can be had once it is granted, which it could not be before. */
function sourceOf(fact: Fact, key: string, before: Exploration, beyond: Exploration): Place | undefined {
  const { steps, hunted } = beyond.scripts;
  const isSpecies = ({ species }: { readonly species: string }): boolean => `species ${species}` === key;
  const sources = [
    ...[...steps].filter((step) => changesIn([step]).flatMap(keysGained).includes(key)),
    ...[...beyond.used].filter((thing) => thing.kind === 'item' && `item ${thing.stack.item.id}` === key),
    ...[...steps].filter(
      (step) =>
        !before.scripts.steps.has(step) &&
        ((step.type === 'count' &&
          fact.type === 'counter' &&
          step.counter === fact.counter &&
          step.amount > 0) ||
          (step.type === 'wildDuel' && isSpecies(step.creature))),
    ),
    ...[...hunted].filter(
      (list) => !before.scripts.hunted.has(list) && list.entries.some(({ creature }) => isSpecies(creature)),
    ),
  ];
  return sources[0]?.place;
}

export function lockFindings(
  content: Content,
  exploration: Exploration,
  budget: number,
): ReadonlyMap<Lock, Problem> {
  const { possibilities } = exploration;
  const locks = new Map<Lock, Problem>();
  for (const lock of exploration.met) {
    const opening = openingOf(lock, possibilities);
    const missing = opening && missingClause(opening, possibilities);
    const clause = missing && causeOf(missing, content, exploration, new Set());
    const key = clause && keyOf(clause.fact);
    if (!clause || !lock.place || key === undefined || locks.size >= MOST_LOCKS_EXPLAINED) continue;
    const source = sourceOf(clause.fact, key, exploration, new Exploration(content, budget, [key]));
    const item = clause.fact.type === 'has' ? content.items.get(clause.fact.item) : undefined;
    const name = item?.name ?? key.slice(key.indexOf(' ') + 1);
    const complaint = source
      ? reachComplaints.keyBehindDoor(name, source)
      : (shortfallOf(clause, content, possibilities) ?? reachComplaints.neverOpens(name));
    locks.set(lock, problem(lock.place, complaint));
  }
  return locks;
}

/** Lines that wait for a number or a creature that never comes. */
export function branchFindings(
  content: Content,
  { scripts, possibilities }: Exploration,
): readonly Problem[] {
  return [...scripts.steps].flatMap((step) =>
    meaningOf(step).flatMap(({ when, inner = [] }) => {
      const clause = when && inner.length > 0 && missingClause(when, possibilities);
      const complaint = clause && shortfallOf(clause, content, possibilities);
      return complaint ? [problem(step.place, complaint)] : [];
    }),
  );
}
