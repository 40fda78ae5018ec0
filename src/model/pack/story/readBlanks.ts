import { hint } from '../sections/complaints';
import { slice, type Phrase } from '../sections/Phrase';
import { spells } from '../sections/vocabulary';
import { storyComplaints } from './complaints';
import type { Scope } from './Scope';

/** A text with each blank in the one spelling that the game fills in. */
export function readBlanks(phrase: Phrase, { counters, report }: Pick<Scope, 'counters' | 'report'>): string {
  return phrase.text.replace(/\{[^{}]*\}/g, (blank, index: number) => {
    const name = blank.slice(1, -1);
    const id = spells(name, 'player') ? 'player' : counters.read(name);
    if (id !== undefined) return `{${id}}`;
    const { place } = slice(phrase, index, index + blank.length);
    report(place, storyComplaints.unknownBlank(blank, hint(counters.nearest(name))));
    return blank;
  });
}
