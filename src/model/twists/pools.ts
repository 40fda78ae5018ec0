// Which species a shuffle may move, so that the game can still be finished.
import { Relevance } from '../analysis/search/Relevance';
import type { Fact } from '../content/Condition';
import type { Content } from '../content/Content';
import { allScripts, stepsOf } from '../content/scripts';
import type { CreatureSpec, Species } from '../content/tables';
import { lineOf } from '../story/speciesGained';

/** One with numbers of its own, as in a classic file, is not just its species. */
function speciesOf(specs: readonly CreatureSpec[], content: Content): readonly Species[] {
  return [...new Set(specs.flatMap(({ species, stats }) => (!stats && content.species.get(species)) || []))];
}

function speciesIn(facts: ReadonlySet<Fact>): ReadonlySet<string> {
  return new Set(
    [...facts].flatMap((fact) =>
      fact.type === 'hasCaught' ? fact.species : 'kin' in fact ? fact.kin.species : [],
    ),
  );
}

/** Whether the way to the end may take coins, supplies, a stone or balls that no shop sells: a catch may earn those. */
function needsMeans({ unfollowed, stock }: Relevance, content: Content): boolean {
  const types = new Set([...unfollowed].map(({ type }) => type));
  if (types.has('money') || types.has('has')) return true;
  const asked = speciesIn(unfollowed);
  if (asked.size === 0 && !types.has('caught')) return false;
  const byStone = [...content.species.values()].flatMap(({ itemEvolutions = [] }) =>
    itemEvolutions.flatMap(({ into }) => [...lineOf(into, content)]),
  );
  return byStone.some((form) => asked.has(form)) || ![...stock].some(({ use }) => use.type === 'ball');
}

/**
 * The wild species that may move. One stays if the way to the end asks for it or for what it grows into. If that way
 * counts catches, only those move that count for one wherever they are: no gift, no relative, and as easy to catch.
 */
export function wildPool(content: Content): readonly Species[] {
  const blind = new Relevance(content, 'blind');
  const { changes, wildCreatures } = blind;
  const facts = needsMeans(blind, content) ? new Relevance(content, 'exact').facts : blind.unfollowed;
  const asked = speciesIn(facts);
  const listed = [...content.maps.values()].flatMap(({ wilds }) => wilds.flatMap(({ entries }) => entries));
  const specs = new Set(listed.map(({ creature }) => creature));
  const pool = speciesOf([...specs], content).filter(
    ({ id, catchRate }) => catchRate !== 0 && ![...lineOf(id, content)].some((form) => asked.has(form)),
  );
  if (![...facts].some(({ type }) => type === 'caught')) return pool;
  const gifts = changes.flatMap((change) => (change.type === 'giveCreature' ? change.creature : []));
  const named = [
    ...content.start.team,
    ...gifts,
    ...wildCreatures.filter((one) => one.stats || !specs.has(one)),
  ];
  const lines = [...content.species.keys()].map((id) => lineOf(id, content)).filter(({ size }) => size > 1);
  const tied = new Set([...named.map(({ species }) => species), ...lines.flatMap((line) => [...line])]);
  return pool.filter(({ id }) => !tied.has(id));
}

export function trainersPool(content: Content): readonly Species[] {
  const steps = allScripts(content).flatMap(stepsOf);
  const teams = steps.flatMap((step) => (step.type === 'duel' ? step.trainer.team : []));
  return speciesOf(teams, content);
}
