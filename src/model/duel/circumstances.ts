import type { Circumstance, MoveFact } from '../content/Circumstance';
import { isBlow, strengthOf } from '../content/moveStrength';
import type { Move } from '../content/tables';
import type { Aim } from './effects/EffectRules';
import type { Fighter } from './Fighter';
import { typeFactor } from './typeFactor';

/** Whether a rule's `when` holds for its bearer. `aim` is the move under way, whichever of the two uses it. */
export function holds(when: Circumstance | undefined, bearer: Fighter, foe: Fighter, aim?: Aim): boolean {
  if (when === undefined) return true;
  switch (when.type) {
    case 'all':
      for (const part of when.of) if (!holds(part, bearer, foe, aim)) return false;
      return true;
    case 'any':
      for (const part of when.of) if (holds(part, bearer, foe, aim)) return true;
      return false;
    case 'not':
      return !holds(when.of, bearer, foe, aim);
    case 'moveType':
    case 'moveKind':
    case 'power':
      return aim?.move !== undefined && isTrueOfMove(when, aim.move, aim);
    case 'weather':
      return isNamed(bearer.field.weather, when.id);
    case 'hp': {
      const { hp, maxHp } = (when.ofFoe ? foe : bearer).creature;
      const { value, percent } = when.amount;
      const excess = percent ? hp * 100 - value * maxHp : hp - value;
      return when.isAbove ? excess > 0 : excess < 0;
    }
    case 'fullHp': {
      const { hp, maxHp } = (when.ofFoe ? foe : bearer).creature;
      return hp === maxHp;
    }
    case 'type':
      return (when.ofFoe ? foe : bearer).creature.types.includes(when.id);
    case 'status':
      return isNamed((when.ofFoe ? foe : bearer).creature.status, when.id);
    case 'firstTurn':
      return (when.ofFoe ? foe : bearer).stage !== 'settled';
  }
}

function isNamed(present: { readonly id: string } | undefined, id: string | undefined): boolean {
  return present !== undefined && (id === undefined || id === present.id);
}

function isTrueOfMove(fact: MoveFact, { effects }: Move, { type, target }: Aim): boolean {
  if (fact.type === 'moveType') return type === fact.id;
  const blow = effects.find(isBlow);
  if (!blow) return false;
  if (fact.type === 'power') {
    const strength = strengthOf(blow)?.max ?? 0;
    return fact.isAbove ? strength > fact.value : strength < fact.value;
  }
  if (fact.kind === 'effective') return blow.type === 'powerDamage' && typeFactor(type, target) > 1;
  return (blow.type === 'powerDamage' && blow.isSpecial === true) === (fact.kind === 'special');
}
