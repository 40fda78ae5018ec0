import type { IAction } from '../actions';
import type { Content } from '../content/Content';
import type { Move } from '../content/tables';
import type { Creature } from '../creature/Creature';
import type { Player } from './playDuel';

/** What a move promises whoever stands opposite. */
function strengthOnPaper(move: Move, user: Creature, { rules }: Content): number {
  const isOwnType = move.type === undefined || user.types.includes(move.type);
  return move.effects.reduce((total, effect) => {
    if (effect.type === 'rangeDamage') return total + (effect.min + effect.max) / 2;
    return effect.type === 'powerDamage'
      ? total + effect.power * (isOwnType ? rules.sameTypeFactor : 1)
      : total;
  }, 0);
}

/** Repeats each creature's strongest move while it has charges, with no item and no switch by choice. */
export function oneMovePlayer(content: Content): Player {
  return (duel) => {
    const { team, active } = duel.prompt();
    const user = team[active];
    const appeal = (action: IAction): number => {
      const known = action.type === 'attack' ? user?.moves[action.move] : undefined;
      return user && known ? strengthOnPaper(known.move, user, content) : 0;
    };
    const allowed = duel.actions().filter((action) => !duel.refusal(action));
    const appeals = allowed.map(appeal);
    return allowed[appeals.indexOf(Math.max(...appeals))] ?? { type: 'wait' };
  };
}
