import type { PlayContext } from '../../GameState';
import type { Fighter } from '../Camp';
import type { RulesFor } from './EffectRules';

export function loseStatus({ side, creature }: Fighter, context: PlayContext): void {
  const status = creature.status?.id;
  creature.status = undefined;
  if (status !== undefined) context.emit({ type: 'statusEnded', side, name: creature.name, status });
}

export const endStatus: RulesFor<'endStatus'> = {
  aim: () => 'self',
  apply(_, { user }, context) {
    loseStatus(user, context);
    return 'done';
  },
  forecast: undefined,
  canHurt: () => false,
  worth: () => 0,
};
