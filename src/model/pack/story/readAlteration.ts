// `rename`, `level`, `teach` and `forget`.
import type { Alteration, Members, Verb } from '../../content/Script';
import { TOP_LEVEL } from '../../creature/levels';
import { overlook } from '../Problem';
import { isSigned } from '../reading/numerals';
import { complaints, hint } from '../sections/complaints';
import { splitLastNumber, withoutFinalComma, type Phrase } from '../sections/Phrase';
import { whole } from '../sections/values';
import { recognise, suggest } from '../sections/vocabulary';
import { readLevel, splitAtWord } from '../tables/levels';
import { storyComplaints } from './complaints';
import { EXAMPLES } from './examples';
import type { Scope } from './Scope';

export type AlterationWord = 'rename' | 'level' | 'teach' | 'forget';

export const GROUPS = ['first', 'team', 'chosen'] as const;
/** As long as a name can be and still fit wherever one is shown. */
const LONGEST_NAME = 16;

function readMembers(
  { text, place }: Phrase,
  { names, report }: Pick<Scope, 'names' | 'report'>,
): Members | undefined {
  const species = names.species.find(text);
  if (species) return { species: species.id, name: species.name, level: 1, count: 1 };
  const near = (): string | undefined => names.species.nearest(text) ?? suggest(text, GROUPS);
  return (
    recognise(text, GROUPS) ?? void report(place, complaints.unknown('species', text, hint(near(), GROUPS)))
  );
}

/** Who is meant, and the rest of the line. */
function partsOf(
  word: AlterationWord,
  value: Phrase,
  { names, report }: Scope,
): [who?: Phrase, what?: Phrase] {
  if (word === 'level') {
    const [who, level] = splitLastNumber(value);
    return who.text !== '' && /\d/.test(level.text) ? [withoutFinalComma(who), level] : [];
  }
  const isWho = (phrase: Phrase): boolean => readMembers(phrase, { names, report: overlook }) !== undefined;
  if (word === 'rename') return splitAtWord(value, 'to', isWho, report);
  const isMove = ({ text }: Phrase): boolean => names.moves.find(text) !== undefined;
  const [move, who] = splitAtWord(value, word === 'teach' ? 'to' : 'from', isMove, report);
  return [who, move];
}

function readChange(word: AlterationWord, what: Phrase, { names, report }: Scope): Alteration | undefined {
  if (word === 'rename') {
    if ([...what.text].length <= LONGEST_NAME) return { type: 'name', name: what.text };
    return void report(what.place, storyComplaints.nameTooLong(LONGEST_NAME));
  }
  if (word === 'level') {
    const isRelative = isSigned(what.text);
    const level = (isRelative ? whole(-TOP_LEVEL, TOP_LEVEL) : readLevel)(what, report);
    return level === undefined ? undefined : { type: 'level', level, isRelative };
  }
  const move = names.moves.read(what, report);
  return move && { type: word === 'teach' ? 'learn' : 'forget', move };
}

export function readAlteration(word: AlterationWord, value: Phrase, scope: Scope): Verb[] {
  const [who, what] = partsOf(word, value, scope);
  if (!who || !what) {
    scope.report(value.place, complaints.shape(EXAMPLES[word]));
    return [];
  }
  const [whom, alteration] = [readMembers(who, scope), readChange(word, what, scope)];
  return whom && alteration ? [{ type: 'alter', whom, alteration }] : [];
}
