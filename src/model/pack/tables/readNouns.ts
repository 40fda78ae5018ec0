// French puts an article before a name, and only the pack knows which. A name of which it says nothing gets none.
import { GENDERS, type Gender, type Noun } from '../../content/tables';
import { inLanguage, toId } from '../../content/Text';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import type { Fields } from '../sections/Fields';
import type { Phrase } from '../sections/Phrase';
import { oneOf } from '../sections/values';
import { tableComplaints } from './complaints';
import { nameOf, type TableRow, type NamedTable } from './mergeTable';

export interface TableOfNouns<T> extends NamedTable<T> {
  readonly nouns: readonly Noun[];
}

/**
 * A mod that renames an entry in French does not inherit the grammar of the old name. `plural` is the key for that,
 * in a table that has one.
 */
export function readNoun<Key extends string>(
  row: TableRow<Key | 'name' | 'also' | 'gender'>,
  layers: readonly PackLayer[],
  plural?: Key,
): Noun {
  const { fields } = row;
  const layerOf = (phrase?: Phrase): number => layers.findIndex(({ id }) => id === phrase?.place.pack);
  const named = layerOf(fields.versionIn('name', 'fr'));
  const holds = (key: Key | 'gender'): boolean => layerOf(fields.written(key)) >= named;
  return {
    name: inLanguage(nameOf(row), 'fr'),
    gender: holds('gender') ? fields.read('gender', oneOf(GENDERS)) : undefined,
    plural: plural && holds(plural) ? fields.read(plural, ({ text }) => text) : undefined,
  };
}

/** The lists of a pack.txt, which serve for the names of the classic files. */
export function readListedNouns<Key extends string>(pack: Fields<Key | Gender>, report: Report): Noun[] {
  const listed = new Map<string, Noun>();
  for (const gender of GENDERS) {
    for (const { text, place } of pack.list(gender, (phrase) => phrase)) {
      if ((listed.get(toId(text))?.gender ?? gender) !== gender)
        report(place, tableComplaints.twoGenders(text));
      listed.set(toId(text), { name: text, gender });
    }
  }
  return [...listed.values()];
}

/** What a table's entry says counts over the lists. Two entries of one name that disagree get no article. */
export function indexNouns(listed: readonly Noun[], inTables: readonly Noun[]): ReadonlyMap<string, Noun> {
  const told = new Map<string, Noun>();
  const nouns = new Map(listed.map((noun) => [toId(noun.name), noun]));
  for (const noun of inTables.filter(({ gender, plural }) => gender ?? plural)) {
    const id = toId(noun.name);
    const namesake = told.get(id);
    if (namesake) told.set(id, namesake.gender === noun.gender ? namesake : { name: noun.name });
    else told.set(id, { ...noun, gender: noun.gender ?? nouns.get(id)?.gender });
  }
  return new Map([...nouns, ...told]);
}
