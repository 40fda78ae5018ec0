import { roll } from '../../Random';
import { hitOf, land } from '../damage';
import type { RulesFor } from './EffectRules';

export const rangeDamage: RulesFor<'rangeDamage'> = {
  aim: () => 'foe',
  apply({ min, max }, aim, context) {
    const hit = hitOf({ kind: 'range', min, max }, roll(context.random, min, max), [], aim, context.isEasy);
    return land(hit, aim.target, context);
  },
  forecast({ min, max }, aim) {
    const source = { kind: 'range', min, max } as const;
    return [hitOf(source, min, [], aim), hitOf(source, max, [], aim)];
  },
  canHurt: ({ max }) => max > 0,
  worth: () => 0,
};
