import type { Report } from '../Problem';
import { complaints, hint } from './complaints';
import { slice, splitFirst, type Phrase } from './Phrase';
import { recognise, suggest } from './vocabulary';

/** A misspelt kind of section is reported, then taken for the nearest, so that it is the only mistake. */
export function readKind<Kind extends string>(
  { text, place }: Phrase,
  kinds: readonly Kind[],
  report: Report,
): Kind | undefined {
  const kind = recognise(text, kinds);
  if (kind) return kind;
  const suggestion = suggest(text, kinds);
  report(place, complaints.unknown('section', text, hint(suggestion, kinds)));
  return suggestion === undefined ? undefined : recognise(suggestion, kinds);
}

const LONE_KINDS = ['pack', 'start', 'rules', 'map', 'grid', 'wild', 'arrival', 'region'];
const MARKED_KINDS = ['person', 'trainer', 'object', 'sign', 'door', 'item', 'trigger', 'spot', 'place'];
const HALF_BRACKETED = /^[^=[\]]{1,60}\]$/;
const OTHER_BRACKETS = /^[({][^=(){}]{1,60}[)}]$/;
const PROPER_NAME = /^\p{Lu}[\p{L}'’-]*( [\p{L}'’-]+){0,2}$/u;

/** The title that a line was meant for, if it opens a paragraph and lacks its brackets. */
export function unbracketedTitle(line: Phrase, mayBeAName: boolean): Phrase | undefined {
  const { text } = line;
  if (HALF_BRACKETED.test(text)) return slice(line, 0, text.length - 1);
  if (OTHER_BRACKETS.test(text)) return slice(line, 1, text.length - 1);
  if (mayBeAName) return PROPER_NAME.test(text) ? line : undefined;
  if (text.includes('=')) return undefined;
  const [word, rest] = splitFirst(line);
  const kinds = rest.text === '' ? LONE_KINDS : rest.text.length === 1 ? MARKED_KINDS : ['trainer'];
  return recognise(word.text, kinds) && !rest.text.includes(' ') ? line : undefined;
}
