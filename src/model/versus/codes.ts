// Each choice of a turn has a code: a few presses that show nothing. No code begins another, so the last press of one
// is known to be the last.
import type { IAction } from '../actions';
import type { Move } from '../content/tables';
import { know } from '../creature/createCreature';
import { at } from '../GameState';
import type { Direction } from '../geometry';
import type { CodedChoice } from '../menu/versus';
import type { VersusSide } from '../prompts';
import type { SeatCommand } from '../settings/seatKeys';

export interface CodedAction {
  readonly choice: CodedChoice;
  readonly action: IAction;
}

/** In reading order, on two columns. */
const WAYS: readonly Direction[] = ['up', 'right', 'left', 'down'];

/** Four choices take one press each. With more, the last directions each open four codes that are a press longer. */
export function codeOf(rank: number, total: number): readonly Direction[] {
  let length = 1;
  while (WAYS.length ** length < total) length++;
  const short = length === 1 ? 0 : Math.floor((WAYS.length ** length - total) / (WAYS.length - 1));
  const [value, presses] = rank < short ? [rank, length - 1] : [rank + short * (WAYS.length - 1), length];
  return [...value.toString(WAYS.length).padStart(presses, '0')].map((digit) => at(WAYS, Number(digit)));
}

function coded(group: readonly CodedAction[], ...start: readonly SeatCommand[]): readonly CodedAction[] {
  return group.map(({ choice, action }, rank) => ({
    action,
    choice: { ...choice, code: [...start, ...codeOf(rank, group.length)] },
  }));
}

/** Moves, switches, then items. A member keeps its code all through a duel, so those that cannot come in have one too. */
export function codedActions({ duel, offers }: VersusSide, lastResort: Move): readonly CodedAction[] {
  const all = offers.flatMap(({ action, blocked }): CodedAction[] => {
    const shared = { code: [], blocked };
    switch (action.type) {
      case 'attack':
      case 'lastResort': {
        const { moves } = at(duel.team, duel.active);
        const known = action.type === 'attack' ? at(moves, action.move) : know(lastResort);
        const choice = { ...shared, kind: 'move', known, forecast: duel.forecast(known.move) } as const;
        // A creature that cannot attack is only offered to wait.
        return offers.some((offer) => offer.action.type === 'wait') ? [] : [{ action, choice }];
      }
      case 'wait':
        return [{ action, choice: { ...shared, kind: 'wait' } }];
      case 'switch':
        return [{ action, choice: { ...shared, kind: 'switch', creature: at(duel.team, action.creature) } }];
      case 'useItem': {
        const [stack, creature] = [at(duel.bag, action.item), at(duel.team, action.creature)];
        return blocked ? [] : [{ action, choice: { ...shared, kind: 'item', stack, creature } }];
      }
      default:
        return [];
    }
  });
  const of = (...kinds: readonly CodedChoice['kind'][]): readonly CodedAction[] =>
    all.filter(({ choice }) => kinds.includes(choice.kind));
  if (duel.mustReplace) return coded(all.filter(({ choice }) => !choice.blocked));
  return [...coded(of('move', 'wait')), ...coded(of('switch'), 'team'), ...coded(of('item'), 'bag')];
}
