import type { Reaction } from '../../content/Trait';
import { yesOrNo } from '../sections/values';
import { loss, NO_LOSS, type StatusRule } from './StatusRule';

export const damage: StatusRule<'damage' | 'drains'> = (fields, status) => {
  fields.dependsOn('drains', 'damage');
  const amount = fields.read('damage', loss) ?? NO_LOSS;
  const drains = fields.read('drains', yesOrNo) ?? false;
  const hurt: Reaction = {
    on: 'turnStart',
    chance: 100,
    effects: [{ type: 'hurt', status, amount, drains }],
  };
  return { keys: { damage: amount, drains }, reactions: amount.value > 0 ? [hurt] : [] };
};
