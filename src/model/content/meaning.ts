// What a line of script means, written once. `Story` takes the branch that the player takes, the bot follows each
// one that it could take, and `check` each one that may ever be taken. None of them reads a verb for its effect.
import type { Condition } from './Condition';
import type { Script, Verb } from './Script';
import type { Trainer } from './tables';

/** What a script does to the game, as opposed to what it shows. */
export type Change =
  | Extract<Verb, { type: 'set' | 'give' | 'take' | 'giveCreature' | 'heal' | 'shop' | 'warp' | 'ending' }>
  | { readonly type: 'beat'; readonly trainer: Trainer }
  /** How a contest went, for the condition `won`. */
  | { readonly type: 'result'; readonly won: boolean };

/** One way that a step can go. */
export interface Branch {
  /** It is taken only while this holds, on this answer, or on this result of a contest. */
  readonly when?: Condition;
  readonly answer?: number;
  readonly result?: 'won' | 'lost' | 'fled';
  /** A hero with no creature cannot take it: they are turned back, and the script ends. */
  readonly needsCreature?: boolean;
  readonly changes: readonly Change[];
  /** Played before the next step. */
  readonly inner?: Script;
  readonly endsScript?: boolean;
}

function contest(result: Branch['result'], more: Partial<Branch> = {}, ...gains: readonly Change[]): Branch {
  return { result, changes: [{ type: 'result', won: result === 'won' }, ...gains], ...more };
}

const FIGHT = { needsCreature: true };
const DEFEAT = contest('lost', { ...FIGHT, endsScript: true });

export function meaningOf(verb: Verb): readonly Branch[] {
  switch (verb.type) {
    case 'say':
    case 'journal':
      return [{ changes: [] }];
    case 'if':
      return [
        { when: verb.condition, changes: [], inner: verb.then },
        { when: { type: 'not', of: verb.condition }, changes: [], inner: verb.otherwise },
      ];
    case 'ask':
      return verb.choices.map(({ script }, answer) => ({ answer, changes: [], inner: script }));
    case 'duel':
      return [contest('won', FIGHT, { type: 'beat', trainer: verb.trainer }), DEFEAT];
    case 'wildDuel':
      return [contest('won', FIGHT), contest('fled', FIGHT), DEFEAT];
    case 'nim':
    case 'arena':
      return [contest('won'), contest('lost')];
    default:
      return [{ changes: [verb] }];
  }
}
