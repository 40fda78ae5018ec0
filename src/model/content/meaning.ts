// What a line of script means, written once. `Story` takes the branch that the player takes, the bot follows each
// one that it could take, and `check` each one that may ever be taken. None of them reads a verb for its effect.
import type { Condition } from './Condition';
import type { Script, Verb } from './Script';
import type { Trainer } from './tables';

/** What a script does to the game, as opposed to what it shows. */
export type Change =
  | Extract<Verb, { type: 'set' | 'count' | 'time' | 'give' | 'take' | 'heal' | 'shop' | 'ending' }>
  | Extract<Verb, { type: 'giveCreature' | 'takeCreature' | 'alter' | 'warp' | 'walk' | 'face' }>
  /** The team is whole again after a duel that could be lost. Unlike `heal`, it makes no refuge. */
  | { readonly type: 'recover'; readonly trainer?: Trainer }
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
  /** By a defeat, or by turning the hero back to where they came from. */
  readonly endsScript?: 'defeat' | 'turnBack';
}

function contest(result: Branch['result'], more: Partial<Branch> = {}, ...gains: readonly Change[]): Branch {
  return { result, changes: [{ type: 'result', won: result === 'won' }, ...gains], ...more };
}

const FIGHT = { needsCreature: true };

function loss({ mayLose, trainer }: { readonly mayLose?: boolean; readonly trainer?: Trainer }): Branch {
  return mayLose
    ? contest('lost', FIGHT, { type: 'recover', trainer })
    : contest('lost', { ...FIGHT, endsScript: 'defeat' });
}

export function meaningOf(verb: Verb): readonly Branch[] {
  switch (verb.type) {
    case 'say':
    case 'journal':
    case 'wait':
    case 'sound':
    case 'music':
    case 'tint':
    case 'show':
    case 'effect':
      return [{ changes: [] }];
    case 'if':
      return [
        { when: verb.condition, changes: [], inner: verb.then },
        { when: { type: 'not', of: verb.condition }, changes: [], inner: verb.otherwise },
      ];
    case 'ask':
      return verb.choices.map(({ script }, answer) => ({ answer, changes: [], inner: script }));
    case 'duel':
      return [contest('won', FIGHT, { type: 'beat', trainer: verb.trainer }), loss(verb)];
    case 'wildDuel':
    case 'wildRoll':
      return [contest('won', FIGHT), contest('fled', FIGHT), loss(verb)];
    case 'takeCreature': {
      if (verb.isTrade) return [{ changes: [verb] }];
      const when: Condition = { type: 'canSpare', kin: verb.kin };
      // Going on would pay the player for a creature that they keep.
      return [
        { when, changes: [verb] },
        { when: { type: 'not', of: when }, changes: [], endsScript: 'turnBack' },
      ];
    }
    case 'nim':
    case 'arena':
      return [contest('won'), contest('lost')];
    default:
      return [{ changes: [verb] }];
  }
}
