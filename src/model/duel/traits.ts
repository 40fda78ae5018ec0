// The one place that finds a creature's traits, and the questions that the rules put to them. None of this changes
// the duel, so forecasts and opponents ask the same questions. `moves.ts` plays the reactions.
import { statusIn, type Content } from '../content/Content';
import { STATS, type Stat } from '../content/tables';
import type { Text } from '../content/Text';
import {
  chanceOf,
  type Guard,
  type Modifier,
  type Trait,
  type TraitKind,
  type TraitRule,
} from '../content/Trait';
import { baseStat, type Creature } from '../creature/Creature';
import { heldTraitOf } from '../creature/levels';
import { holds } from './circumstances';
import type { Aim } from './effects/EffectRules';
import type { BorneTrait, Fighter, TraitCache } from './Fighter';
import type { TraitMark } from './Hit';

/** A rule that counted, and whose it is. */
export interface RuleAtWork<Rule extends TraitRule> {
  readonly rule: Rule;
  readonly mark: TraitMark;
}

export function statusOf({ status }: Creature, content: Content): Trait | undefined {
  return status && statusIn(content, status.id);
}

/** All that answers for a creature, in the order in which it does. */
export function traitsOf(fighter: Fighter): readonly BorneTrait[] {
  const { cache, creature } = fighter;
  const isCurrent =
    cache.status === (creature.status?.id ?? '') &&
    cache.held === creature.held &&
    cache.ability === fighter.ability &&
    cache.weather === fighter.field.weather;
  return (isCurrent ? cache : (fighter.cache = findTraits(fighter))).traits;
}

function findTraits({ creature, ability, side, field: { content, weather } }: Fighter): TraitCache {
  const traits: BorneTrait[] = [];
  const add = (kind: TraitKind, trait: Trait | undefined, name?: Text): void => {
    if (trait) traits.push({ trait, mark: { kind, id: trait.id, name: name ?? trait.name, side } });
  };
  add('weather', weather);
  add('status', statusOf(creature, content));
  add('ability', ability);
  add('item', heldTraitOf(creature, content), creature.held?.name);
  return { ability, held: creature.held, status: creature.status?.id ?? '', weather, traits };
}

/** The guard that keeps something off a creature, if one does. */
export function guardOf(
  bearer: Fighter,
  foe: Fighter,
  against: Guard['against'],
  id?: string,
  aim?: Aim,
): RuleAtWork<Guard> | undefined {
  for (const { trait, mark } of traitsOf(bearer)) {
    for (const rule of trait.guards) {
      if (rule.against !== against || rule.id !== id || !holds(rule.onlyIf, bearer, foe, aim)) continue;
      // Asking a weather whether it is kept off would never end.
      if (against === 'weather' || !shelterFrom(mark, bearer, foe)) return { rule, mark };
    }
  }
  return undefined;
}

/** A weather does nothing, good or bad, to a creature that is immune to it. */
export function shelterFrom(mark: TraitMark, bearer: Fighter, foe: Fighter): RuleAtWork<Guard> | undefined {
  return mark.kind === 'weather' ? guardOf(bearer, foe, 'weather', mark.id) : undefined;
}

function counts(rule: TraitRule, mark: TraitMark, bearer: Fighter, foe: Fighter, aim?: Aim): boolean {
  return holds(rule.onlyIf, bearer, foe, aim) && !shelterFrom(mark, bearer, foe);
}

/** Multiplies a number by the factors that a creature's traits put on it, and lists them in `notes`. */
export function bend(
  value: number,
  of: Modifier['of'],
  bearer: Fighter,
  foe: Fighter,
  aim?: Aim,
  notes?: RuleAtWork<Modifier>[],
): number {
  let bent = value;
  for (const { trait, mark } of traitsOf(bearer)) {
    for (const rule of trait.modifiers) {
      if (rule.of !== of || !counts(rule, mark, bearer, foe, aim)) continue;
      bent *= rule.factor;
      notes?.push({ rule, mark });
    }
  }
  return bent;
}

/** As the duel has raised or lowered it, and as the creature's traits bend it. */
export function statOf(
  fighter: Fighter,
  stat: Stat,
  foe: Fighter,
  aim?: Aim,
  notes?: RuleAtWork<Modifier>[],
): number {
  return Math.round(bend(shiftedStat(fighter, stat), stat, fighter, foe, aim, notes));
}

export function shiftedStat({ creature, shifts }: Fighter, stat: Stat): number {
  return baseStat(creature, stat) + (shifts[STATS.indexOf(stat)] ?? 0);
}

/** What a creature's traits add to the priority of its move. */
export function hasteOf(bearer: Fighter, foe: Fighter, aim?: Aim, notes?: RuleAtWork<TraitRule>[]): number {
  let priority = 0;
  for (const { trait, mark } of traitsOf(bearer)) {
    for (const rule of trait.hastes) {
      if (!counts(rule, mark, bearer, foe, aim)) continue;
      priority += rule.priority;
      notes?.push({ rule, mark });
    }
  }
  return priority;
}

export function alwaysBlocks(trait: Trait): boolean {
  return chanceOf(trait, 'attacking', 'block') >= 100;
}

/** Whether it is sure not to be let attack. */
export function isBlocked(bearer: Fighter, foe: Fighter): boolean {
  for (const { trait, mark } of traitsOf(bearer))
    for (const rule of trait.reactions)
      if (rule.on === 'attacking' && rule.chance >= 100 && counts(rule, mark, bearer, foe)) return true;
  return false;
}
