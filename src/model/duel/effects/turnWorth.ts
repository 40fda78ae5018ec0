import { needsMove } from '../../content/Circumstance';
import type { Trait, TraitRule } from '../../content/Trait';
import { holds } from '../circumstances';
import type { Fighter } from '../Fighter';
import type { Aim, Race, RulesOf } from './EffectRules';

/** The bearer of a trait is the user of its effects. */
export function asBearer(bearer: Fighter, foe: Fighter): Aim {
  const { content } = bearer.field;
  return { user: bearer, target: foe, content, type: undefined, move: undefined, trait: undefined };
}

/** Roughly what a trait would bring its bearer each turn, in HP of damage. */
export function turnWorth(trait: Trait, aim: Aim, race: Race, rulesOf: RulesOf): number {
  const { user, target } = aim;
  const counts = ({ onlyIf }: TraitRule): boolean =>
    !needsMove(onlyIf)
      ? holds(onlyIf, user, target)
      : user.creature.moves.some(({ move }) =>
          holds(onlyIf, user, target, { ...aim, type: move.type, move }),
        );
  let worth = 0;
  for (const reaction of trait.reactions) {
    if (!counts(reaction)) continue;
    for (const effect of reaction.effects) {
      // A trait may bring itself back, so those that it brings are not weighed.
      if (effect.type === 'status' || effect.type === 'weather') continue;
      worth += (reaction.chance / 100) * rulesOf(effect).worth(effect, aim, race, rulesOf);
    }
  }
  for (const modifier of trait.modifiers) {
    const { of, factor } = modifier;
    if (of !== 'speed' && counts(modifier)) worth += (of === 'taken' ? 1 - factor : factor - 1) * race.dealt;
  }
  return worth;
}
