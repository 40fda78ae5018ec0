// Finds the reactions that may set each other off without end: those on a circle in the graph of moments, where a
// reaction leads from its own moment to each one that its effects bring.
import { needsMove } from '../../content/Circumstance';
import { isBlow } from '../../content/moveStrength';
import type { Moment, Reaction } from '../../content/Trait';

function momentsBrought({ effects, type, isUsedUp, onlyIf }: Reaction): readonly Moment[] {
  // A trait's doing is no move, so a rule that asks about one never answers it.
  if (isUsedUp || needsMove(onlyIf)) return [];
  return effects.flatMap((effect): Moment[] => {
    const mayBeTurnedAway: Moment[] = type !== undefined || effect.type === 'powerDamage' ? ['immunity'] : [];
    if (isBlow(effect)) return ['hit', ...mayBeTurnedAway];
    return effect.type === 'status' ? ['status', ...mayBeTurnedAway] : mayBeTurnedAway;
  });
}

export function endlessReactions(reactions: readonly Reaction[]): ReadonlySet<Reaction> {
  const next = new Map<Moment, Set<Moment>>();
  for (const one of reactions)
    next.set(one.on, new Set([...(next.get(one.on) ?? []), ...momentsBrought(one)]));
  const comesBack = (reaction: Reaction): boolean => {
    const reached = new Set(momentsBrought(reaction));
    for (const moment of reached) next.get(moment)?.forEach((further) => reached.add(further));
    return reached.has(reaction.on);
  };
  return new Set(reactions.filter(comesBack));
}
