// Two authors may write one thing in two ways: `Feu` and `Fire`, `10` and `10 %`, `oui` and `yes`. These give one
// spelling for all of them, which only serves to compare.
import { inLanguage, toId } from '../../content/Text';
import type { SourceFile } from '../PackFolder';
import { plainNumeral } from '../reading/numerals';
import { quantitiesOf, type Phrase } from '../sections/Phrase';
import type { SectionLine } from '../sections/readSections';
import { SYNONYMS } from '../sections/synonyms';
import type { TableNames } from '../tables/TableNames';

export const NAMED_TABLES = ['species', 'moves', 'items', 'types', 'statuses', 'traits'] as const;
export type NamedTables = Pick<TableNames, (typeof NAMED_TABLES)[number]>;

/** Where a spelling stands for two words, the first counts. */
const WORDS: ReadonlyMap<string, string> = new Map(
  Object.entries(SYNONYMS)
    .flatMap(([word, others]) => [word, ...others.split(', ')].map((one) => [fold(one), word] as const))
    .reverse(),
);
/** For any other key, `20` is so many points and `20 %` a share. */
const ALWAYS_A_SHARE = /chance$|experience$|^(accuracy|catch rate|defeat cost|recoil|drain)$/;
const NUMBER = /^[+-]?\d*\.?\d+$/;
const NAME_THEN_LEVEL = /^(.{1,80}?)(?: (?:level|niveau))? (x?\d+)$/i;
/** The lists whose order means nothing. */
const UNORDERED = / against$|^(fears|resists|ignores|also|names|evolves|immune to)$/;

function fold(word: string): string {
  return toId(word.replace(/[-_]/g, ' '));
}

export function plainWord(typed: string): string {
  return WORDS.get(fold(typed)) ?? toId(typed);
}

/** An entry of a table, by whichever of its names. */
export function plainName(typed: string, table: keyof NamedTables, names: NamedTables): string | undefined {
  const entry = names[table].find(typed);
  return entry && toId(inLanguage(entry.name, 'en'));
}

function plainItem(text: string, key: string, names: NamedTables): string {
  const numeral = plainNumeral(text.replace(/%$/, ''));
  if (NUMBER.test(numeral))
    return `${Number(numeral)}${text.endsWith('%') && !ALWAYS_A_SHARE.test(key) ? '%' : ''}`;
  const nameOf = (typed: string): string | undefined =>
    NAMED_TABLES.reduce<string | undefined>(
      (found, table) => found ?? plainName(typed, table, names),
      undefined,
    );
  const [, name = text, level = ''] = nameOf(text) ? [] : (NAME_THEN_LEVEL.exec(text) ?? []);
  return `${nameOf(name) ?? plainWord(name).replace(/ /g, '')} ${level}`;
}

/** `values` are those of each line that has the key. */
export function plainValue(key: string, values: readonly Phrase[], names: NamedTables): string {
  const items = values.flatMap(quantitiesOf).map(({ text }) => plainItem(text, key, names));
  return (UNORDERED.test(key) ? items.sort() : items).join();
}

/** Lines whose order counts, as a script's does. */
export function plainLines(lines: readonly SectionLine[]): string {
  return lines.map(({ key, value }) => `${plainWord(key.text)}=${plainWord(value?.text ?? '')}`).join('\n');
}

/** A whole file, but for its blank lines, its indentation and its comments. A row of walls has no space. */
export function plainFile({ lines }: SourceFile): string {
  return lines
    .map((line) => line.trim())
    .filter((line) => line !== '' && !/^(# |\/\/|; )/.test(line))
    .join('\n');
}
