import type { Report } from '../Problem';
import { complaints, hint } from './complaints';
import type { Phrase } from './Phrase';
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
