import { yesOrNo } from '../sections/values';
import { loss, NO_LOSS, type StatusRule } from './StatusRule';

export const damage: StatusRule<'damage' | 'drains'> = (fields, status) => {
  fields.dependsOn('drains', 'damage');
  const amount = fields.read('damage', loss) ?? NO_LOSS;
  const drains = fields.read('drains', yesOrNo) ?? false;
  return {
    keys: { damage: amount, drains },
    reactions: [{ on: 'turnStart', chance: 100, effects: [{ type: 'hurt', status, amount, drains }] }],
  };
};
