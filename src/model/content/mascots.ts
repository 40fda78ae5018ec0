import type { Content } from './Content';
import { allScripts, stepsOf } from './scripts';
import type { CreatureSpec } from './tables';

function youngestFirst(specs: readonly CreatureSpec[]): readonly CreatureSpec[] {
  return specs.toSorted((one, other) => (one.level ?? 0) - (other.level ?? 0));
}

/**
 * The creatures that stand for a game, with the likeliest first: those that the hero starts with or is given, then
 * the youngest of those that are fought. Any that the author has put together from parts go before the rest.
 */
export function mascotsOf(content: Content): readonly CreatureSpec[] {
  const steps = allScripts(content).flatMap(stepsOf);
  const given = steps.flatMap((step) => (step.type === 'giveCreature' ? [step.creature] : []));
  const fought = [
    ...[...content.maps.values()].flatMap(({ wilds }) =>
      wilds.flatMap(({ entries }) => entries.map(({ creature }) => creature)),
    ),
    ...steps.flatMap((step) =>
      step.type === 'duel' ? step.trainer.team : step.type === 'wildDuel' ? [step.creature] : [],
    ),
  ];
  const all = [...content.start.team, ...youngestFirst(given), ...youngestFirst(fought)];
  const isMade = ({ species }: CreatureSpec): number =>
    Number(content.species.get(species)?.anatomy !== undefined);
  return [...new Map(all.map((spec) => [spec.species, spec])).values()].sort(
    (one, other) => isMade(other) - isMade(one),
  );
}
