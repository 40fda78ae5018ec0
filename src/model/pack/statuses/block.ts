import { percent } from '../sections/values';
import { loss, NO_LOSS, type StatusRule } from './StatusRule';

export const block: StatusRule<'block chance' | 'block damage'> = (fields, status) => {
  const chance = fields.read('block chance', percent()) ?? 0;
  fields.dependsOn('block damage', 'block chance');
  const amount = fields.read('block damage', loss) ?? NO_LOSS;
  return {
    keys: { blockChance: chance, blockDamage: amount },
    reactions: [{ on: 'attacking', chance, effects: [{ type: 'block', status, amount }] }],
  };
};
