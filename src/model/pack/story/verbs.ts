import type { KeyedLine } from '../sections/entries';

/** What follows each word of a script: a text, a value, nothing, or a value if need be. */
export const VERB_FORMS = {
  say: 'text',
  narrate: 'text',
  speaker: 'text',
  ask: 'text',
  choice: 'text',
  journal: 'text',
  credit: 'text',
  if: 'value',
  'else if': 'value',
  set: 'value',
  unset: 'value',
  give: 'value',
  take: 'value',
  wild: 'value',
  shop: 'value',
  warp: 'value',
  duel: 'optional',
  nim: 'optional',
  else: 'alone',
  end: 'alone',
  heal: 'alone',
  arena: 'alone',
  ending: 'alone',
  afterwards: 'alone',
} as const;

export type VerbWord = keyof typeof VERB_FORMS;
export const VERBS = Object.keys(VERB_FORMS) as readonly VerbWord[];
export type ScriptLine = KeyedLine<VerbWord>;
