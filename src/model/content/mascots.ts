import type { Content } from './Content';
import { allScripts, stepsOf } from './scripts';
import type { CreatureSpec } from './tables';

/**
 * The creatures that stand for a game, with the likeliest first: those that the hero starts with or is given, then
 * those met in the wild. Any that the author has put together from parts go before the rest.
 */
export function mascotsOf(content: Content): readonly CreatureSpec[] {
  const given = allScripts(content)
    .flatMap(stepsOf)
    .flatMap((step) => (step.type === 'giveCreature' ? [step.creature] : []));
  const wild = [...content.maps.values()]
    .flatMap(({ wilds }) => wilds)
    .flatMap(({ entries }) => entries.map(({ creature }) => creature));
  const youngestFirst = (specs: readonly CreatureSpec[]): readonly CreatureSpec[] =>
    specs.toSorted((one, other) => (one.level ?? 0) - (other.level ?? 0));
  const all = [...content.start.team, ...youngestFirst(given), ...youngestFirst(wild)];
  const isMade = ({ species }: CreatureSpec): number =>
    Number(content.species.get(species)?.anatomy !== undefined);
  return [...new Map(all.map((spec) => [spec.species, spec])).values()].sort(
    (one, other) => isMade(other) - isMade(one),
  );
}
