import type { Content } from '../content/Content';
import { chanceOf, type Modifier, type Status, type Trait } from '../content/Trait';
import type { Creature } from '../creature/Creature';
import type { Factor } from './Hit';

const NONE: readonly Trait[] = [];

export function statusOf({ status }: Creature, content: Content): Status | undefined {
  return status && content.statuses.get(status.id);
}

/** All that answers for a creature, in the order in which it does. */
export function traitsOf(creature: Creature, content: Content): readonly Trait[] {
  const status = statusOf(creature, content);
  return status ? [status] : NONE;
}

/** Adds to a list the factors that a creature's traits put on a number. */
export function addFactors(
  factors: Factor[],
  creature: Creature,
  on: Modifier['of'],
  content: Content,
): Factor[] {
  for (const { kind, modifiers } of traitsOf(creature, content))
    for (const { of, factor } of modifiers) if (of === on) factors.push({ cause: kind, factor });
  return factors;
}

export function alwaysBlocks(trait: Trait): boolean {
  return chanceOf(trait, 'attacking', 'block') >= 100;
}

export function isBlocked(creature: Creature, content: Content): boolean {
  return traitsOf(creature, content).some(alwaysBlocks);
}
