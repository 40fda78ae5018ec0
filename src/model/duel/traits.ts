// The one place that finds a creature's traits, and the questions that the rules put to them. None of this changes
// the duel, so forecasts and opponents ask the same questions. `moves.ts` plays the reactions.
// They are asked dozens of times a turn, of very short lists, where a loop by rank is faster than `for…of`.
import { statusIn, type Content } from '../content/Content';
import { STATS, type Stat } from '../content/tables';
import type { Text } from '../content/Text';
import {
  chanceOf,
  type Guard,
  type Haste,
  type Modifier,
  type Reaction,
  type Trait,
  type TraitKind,
  type TraitRule,
} from '../content/Trait';
import { baseStat, type Creature } from '../creature/Creature';
import { heldTraitOf } from '../creature/levels';
import { holds } from './circumstances';
import type { Aim } from './effects/EffectRules';
import type { BorneRule, BorneRules, Fighter } from './Fighter';
import type { TraitMark } from './Hit';

export function statusOf({ status }: Creature, content: Content): Trait | undefined {
  return status && statusIn(content, status.id);
}

/** All that answers for a creature. */
export function traitsOf(fighter: Fighter): BorneRules {
  return (fighter.rules ??= gatherRules(fighter));
}

function gatherRules({ creature, ability, side, field: { content, weather } }: Fighter): BorneRules {
  const reactions: BorneRule<Reaction>[] = [];
  const modifiers: BorneRule<Modifier>[] = [];
  const hastes: BorneRule<Haste>[] = [];
  const guards: BorneRule<Guard>[] = [];
  const add = (kind: TraitKind, trait: Trait | undefined, name?: Text): void => {
    if (!trait) return;
    const mark = { kind, id: trait.id, name: name ?? trait.name, side };
    for (const rule of trait.reactions) reactions.push({ rule, mark });
    for (const rule of trait.modifiers) modifiers.push({ rule, mark });
    for (const rule of trait.hastes) hastes.push({ rule, mark });
    for (const rule of trait.guards) guards.push({ rule, mark });
  };
  add('weather', weather);
  add('status', statusOf(creature, content));
  add('ability', ability);
  add('item', heldTraitOf(creature, content), creature.held?.name);
  return { reactions, modifiers, hastes, guards };
}

/** The guard that keeps something off a creature, if one does. */
export function guardOf(
  bearer: Fighter,
  foe: Fighter,
  against: Guard['against'],
  id?: string,
  aim?: Aim,
): BorneRule<Guard> | undefined {
  const { guards } = traitsOf(bearer);
  for (let rank = 0; rank < guards.length; rank++) {
    const guard = guards[rank];
    if (guard?.rule.against !== against) continue;
    const { rule, mark } = guard;
    if (rule.id !== id || !holds(rule.onlyIf, bearer, foe, aim)) continue;
    // Asking a weather whether it is kept off would never end.
    if (against === 'weather' || !shelterFrom(mark, bearer, foe)) return guard;
  }
  return undefined;
}

/** A weather does nothing, good or bad, to a creature that is immune to it. */
export function shelterFrom(mark: TraitMark, bearer: Fighter, foe: Fighter): BorneRule<Guard> | undefined {
  return mark.kind === 'weather' ? guardOf(bearer, foe, 'weather', mark.id) : undefined;
}

function counts({ rule, mark }: BorneRule<TraitRule>, bearer: Fighter, foe: Fighter, aim?: Aim): boolean {
  return holds(rule.onlyIf, bearer, foe, aim) && !shelterFrom(mark, bearer, foe);
}

/** Multiplies a number by the factors that a creature's traits put on it, and lists them in `notes`. */
export function bend(
  value: number,
  of: Modifier['of'],
  bearer: Fighter,
  foe: Fighter,
  aim?: Aim,
  notes?: BorneRule<Modifier>[],
): number {
  let bent = value;
  const { modifiers } = traitsOf(bearer);
  for (let rank = 0; rank < modifiers.length; rank++) {
    const modifier = modifiers[rank];
    if (modifier?.rule.of !== of || !counts(modifier, bearer, foe, aim)) continue;
    bent *= modifier.rule.factor;
    notes?.push(modifier);
  }
  return bent;
}

/** As the duel has raised or lowered it, and as the creature's traits bend it. */
export function statOf(
  fighter: Fighter,
  stat: Stat,
  foe: Fighter,
  aim?: Aim,
  notes?: BorneRule<Modifier>[],
): number {
  return Math.round(bend(shiftedStat(fighter, stat), stat, fighter, foe, aim, notes));
}

export function shiftedStat({ creature, shifts }: Fighter, stat: Stat): number {
  return baseStat(creature, stat) + (shifts?.[STATS.indexOf(stat)] ?? 0);
}

/** What a creature's traits add to the priority of its move. */
export function hasteOf(bearer: Fighter, foe: Fighter, aim?: Aim, notes?: BorneRule<TraitRule>[]): number {
  let priority = 0;
  const { hastes } = traitsOf(bearer);
  for (let rank = 0; rank < hastes.length; rank++) {
    const haste = hastes[rank];
    if (!haste || !counts(haste, bearer, foe, aim)) continue;
    priority += haste.rule.priority;
    notes?.push(haste);
  }
  return priority;
}

export function alwaysBlocks(trait: Trait): boolean {
  return chanceOf(trait, 'attacking', 'block') >= 100;
}

/** Whether it is sure not to be let attack. */
export function isBlocked(bearer: Fighter, foe: Fighter): boolean {
  const { reactions } = traitsOf(bearer);
  for (let rank = 0; rank < reactions.length; rank++) {
    const reaction = reactions[rank];
    if (reaction?.rule.on === 'attacking' && reaction.rule.chance >= 100 && counts(reaction, bearer, foe))
      return true;
  }
  return false;
}
