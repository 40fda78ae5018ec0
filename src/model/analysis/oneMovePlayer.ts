import type { IAction } from '../actions';
import type { Content } from '../content/Content';
import { meanHits, strengthOf } from '../content/moveStrength';
import type { Move } from '../content/tables';
import type { Creature } from '../creature/Creature';
import { at } from '../GameState';
import type { Player } from './playDuel';

/** What a move promises whoever stands opposite. */
function strengthOnPaper(move: Move, user: Creature, { rules }: Content): number {
  const isOwnType = move.type === undefined || user.types.includes(move.type);
  return move.effects.reduce((total, effect) => {
    const { min = 0, max = 0, isPower } = strengthOf(effect) ?? {};
    return total + ((min + max) / 2) * meanHits(effect) * (isPower && isOwnType ? rules.sameTypeFactor : 1);
  }, 0);
}

/** Repeats each creature's strongest move while it has charges, with no item and no switch by choice. */
export function oneMovePlayer(content: Content): Player {
  return (duel) => {
    const { team, active } = duel.prompt();
    const user = at(team, active);
    let best: { readonly action: IAction; readonly strength: number } | undefined;
    for (const [rank, { move }] of user.moves.entries()) {
      const action: IAction = { type: 'attack', move: rank };
      const strength = strengthOnPaper(move, user, content);
      if (strength > (best?.strength ?? -1) && !duel.refusal(action)) best = { action, strength };
    }
    return best?.action ?? duel.actions().find((action) => !duel.refusal(action)) ?? { type: 'wait' };
  };
}
