import { hint } from '../sections/complaints';
import { slice, type Phrase } from '../sections/Phrase';
import { spells } from '../sections/vocabulary';
import { storyComplaints } from './complaints';
import type { Scope } from './Scope';

/** A text with each blank in the one spelling that the game fills in. */
export function readBlanks(
  phrase: Phrase,
  { counters, replacements, report }: Pick<Scope, 'counters' | 'replacements' | 'report'>,
): string {
  return phrase.text.replace(/\{[^{}]*\}/g, (blank, index: number) => {
    const name = blank.slice(1, -1);
    const { place } = slice(phrase, index, index + blank.length);
    const id = spells(name, 'player') ? 'player' : counters.read({ text: name, place }, replacements);
    if (id !== undefined) return `{${id}}`;
    report(place, storyComplaints.unknownBlank(blank, hint(counters.nearest(name))));
    return blank;
  });
}
