import type { KeyedLine } from '../sections/entries';
import { keysOf } from '../sections/Fields';

/** What follows each word of a script: a text, a value, nothing, or a value if need be. */
export const VERB_FORMS = {
  ...keysOf('text', ['say', 'narrate', 'speaker', 'ask', 'choice', 'journal', 'credit']),
  ...keysOf('value', ['if', 'else if', 'set', 'unset', 'give', 'take', 'wild', 'shop', 'warp']),
  ...keysOf('value', ['add', 'counter', 'time', 'rename', 'level', 'teach', 'forget']),
  ...keysOf('value', ['walk', 'face', 'wait', 'sound', 'music', 'tune', 'tint', 'fade', 'show', 'effect']),
  duel: 'optional',
  nim: 'optional',
  ...keysOf('alone', ['else', 'end', 'heal', 'arena', 'ending', 'afterwards']),
} as const;

export type VerbWord = keyof typeof VERB_FORMS;
export const VERBS = Object.keys(VERB_FORMS) as readonly VerbWord[];
export type ScriptLine = KeyedLine<VerbWord>;
