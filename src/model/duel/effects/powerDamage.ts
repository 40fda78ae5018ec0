import type { FormulaInputs } from '../../content/Formula';
import type { Stat } from '../../content/tables';
import type { Modifier } from '../../content/Trait';
import { levelOf } from '../../creature/levels';
import { chance } from '../../Random';
import { foreseenTotal, HEAVIEST_BLOW, land } from '../damage';
import type { BorneRule } from '../Fighter';
import type { Factor, StatFactor } from '../Hit';
import { statOf } from '../traits';
import { typeFactor } from '../typeFactor';
import type { Aim, RulesFor } from './EffectRules';

interface Power {
  readonly power: number;
  readonly isSpecial?: boolean;
}

function inputsOf({ power, isSpecial }: Power, aim: Aim, notes?: BorneRule<Modifier>[]): FormulaInputs {
  const { user, target } = aim;
  return {
    power,
    attack: statOf(user, isSpecial ? 'specialAttack' : 'attack', target, aim, notes),
    defence: statOf(target, isSpecial ? 'specialDefence' : 'defence', user, aim, notes),
    level: levelOf(user.creature),
  };
}

function baseOf(inputs: FormulaInputs, { content }: Aim): number {
  return Math.min(HEAVIEST_BLOW, Math.max(0, content.rules.damage.evaluate(inputs) || 0));
}

function sameTypeFactor({ user, type, content }: Aim): number {
  return type !== undefined && user.creature.types.includes(type) ? content.rules.sameTypeFactor : 1;
}

function statFactorOf({ rule: { of, factor }, mark }: BorneRule<Modifier>): StatFactor {
  return { stat: of as Stat, factor, trait: mark };
}

export const powerDamage: RulesFor<'powerDamage'> = {
  aim: () => 'foe',
  apply(effect, aim, context) {
    const { target, content, type } = aim;
    const { criticalChance, criticalFactor } = content.rules;
    const isCritical = chance(context.random, criticalChance);
    const notes: BorneRule<Modifier>[] = [];
    const inputs = inputsOf(effect, aim, notes);
    const base = baseOf(inputs, aim);
    const byType = typeFactor(type, target);
    const sameType = sameTypeFactor(aim);
    const critical = isCritical && byType > 0 ? criticalFactor : 1;
    const factors: Factor[] = byType === 1 ? [] : [{ cause: 'type', factor: byType }];
    if (sameType !== 1) factors.push({ cause: 'sameType', factor: sameType });
    if (critical !== 1) factors.push({ cause: 'critical', factor: critical });
    const statFactors = notes.length > 0 ? notes.map(statFactorOf) : undefined;
    const source = { kind: 'power', inputs, type, isSpecial: effect.isSpecial, statFactors } as const;
    const product = base * byType * sameType * critical;
    return land({ source, base, factors, product, isUseless: byType === 0 }, aim, context);
  },
  forecast(effect, aim) {
    const byType = typeFactor(aim.type, aim.target);
    const product = baseOf(inputsOf(effect, aim), aim) * byType * sameTypeFactor(aim);
    const total = foreseenTotal(product, byType === 0, aim);
    return { min: total, max: total, typeFactor: byType };
  },
  canHurt: () => true,
  worth: () => 0,
};
