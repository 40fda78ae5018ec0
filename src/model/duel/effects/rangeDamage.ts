import { roll } from '../../Random';
import { foreseenTotal, land } from '../damage';
import type { RulesFor } from './EffectRules';

export const rangeDamage: RulesFor<'rangeDamage'> = {
  aim: () => 'foe',
  apply({ min, max }, aim, context) {
    const base = roll(context.random, min, max);
    const source = { kind: 'range', min, max } as const;
    return land({ source, base, factors: [], product: base, isUseless: false }, aim, context);
  },
  forecast: ({ min, max }, aim) => ({
    min: foreseenTotal(min, min === 0, aim),
    max: foreseenTotal(max, max === 0, aim),
    typeFactor: 1,
  }),
  canHurt: ({ max }) => max > 0,
  worth: () => 0,
};
