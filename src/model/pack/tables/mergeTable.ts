import { toId, type Text } from '../../content/Text';
import { LIMITS } from '../../storage/limits';
import type { PackLayer, TableFile } from '../PackLayer';
import type { Report } from '../Problem';
import { complaints, type NameKind } from '../sections/complaints';
import type { KeyedLine } from '../sections/entries';
import { Fields, type Schema } from '../sections/Fields';
import { Names } from '../sections/Names';
import { listOf, type Phrase } from '../sections/Phrase';
import { readSections, type Section } from '../sections/readSections';

/** Every entry may have a name for the screen, and other spellings for the files. */
export const NAMING = { name: 'text', also: 'list' } as const;
type NamingKey = keyof typeof NAMING;

export interface TableRow<Key extends string, Verb extends string = never> {
  readonly id: string;
  readonly fields: Fields<Key>;
  /** The lines whose order counts, from each of its sections. */
  readonly runs: (readonly KeyedLine<Verb>[])[];
}

export interface MergedTable<Key extends string, Verb extends string = never> {
  readonly rows: readonly TableRow<Key, Verb>[];
  /** Each name that an entry has had in any layer. */
  readonly spellings: ReadonlyMap<string, { readonly written: string; readonly row: TableRow<Key, Verb> }>;
}

export interface NamedTable<T> {
  readonly byId: ReadonlyMap<string, T>;
  readonly names: Names<T>;
  /** The id that each name stands for. */
  readonly ids: ReadonlyMap<string, string>;
}

/** The sections of a table that have a title, or none at all if there are too many. */
export function tableSections(layer: PackLayer, file: TableFile, report: Report): Section[] {
  const source = layer.tables.get(file);
  const sections = source ? readSections(source, report, true) : [];
  const excess = sections[LIMITS.tableEntries];
  if (excess) report(excess.title.place, complaints.tooMany(LIMITS.tableEntries));
  return sections.slice(0, LIMITS.tableEntries).filter(({ title }) => {
    if (title.text === '') report(title.place, complaints.emptyTitle());
    return title.text !== '';
  });
}

function namesOf<Key extends string>(fields: Fields<Key | NamingKey>): Phrase[] {
  return [...fields.versions('name'), ...fields.versions('also').flatMap(listOf)];
}

/** Lays each pack's table over its base's. A mod may call an entry by any of its names. */
export function mergeTable<Key extends string, Verb extends string = never>(
  layers: readonly PackLayer[],
  file: TableFile,
  schema: Schema<Key | NamingKey>,
  report: Report,
  verbs: readonly Verb[] = [],
): MergedTable<Key | NamingKey, Verb> {
  type Merged = TableRow<Key | NamingKey, Verb>;
  const rows: Merged[] = [];
  const spellings = new Map<string, { written: string; row: Merged }>();
  for (const layer of layers) {
    const described = new Map<Merged, number>();
    for (const section of tableSections(layer, file, report)) {
      const { title } = section;
      const id = toId(title.text);
      const row = spellings.get(id)?.row ?? { id, fields: new Fields(title, schema, report), runs: [] };
      const line = described.get(row);
      if (line !== undefined) {
        report(title.place, complaints.duplicateSection(title.text, line));
        continue;
      }
      if (!spellings.has(id)) {
        rows.push(row);
        spellings.set(id, { written: title.text, row });
      }
      described.set(row, title.place.line);
      row.runs.push(row.fields.add(section, verbs));
    }
    for (const row of described.keys()) {
      for (const { text, place } of namesOf(row.fields)) {
        const owner = spellings.get(toId(text))?.row;
        if (!owner) spellings.set(toId(text), { written: text, row });
        else if (owner !== row && text !== '' && place.pack === layer.id) {
          report(place, complaints.sharedName(text, owner.fields.title.text));
        }
      }
    }
  }
  return { rows, spellings };
}

export function nameOf<Key extends string>({ fields }: Pick<TableRow<Key | NamingKey>, 'fields'>): Text {
  return fields.text('name', fields.title.text);
}

/** An entry with a mistake is still built, so that what refers to it stays quiet. */
export function buildTable<Key extends string, Verb extends string, T>(
  { rows, spellings }: MergedTable<Key, Verb>,
  noun: NameKind,
  build: (row: TableRow<Key, Verb>) => T,
): NamedTable<T> {
  const byId = new Map(rows.map((row) => [row.id, build(row)]));
  const names = new Names<T>(noun);
  for (const { written, row } of spellings.values()) {
    const value = byId.get(row.id);
    if (value !== undefined) names.add(written, value);
  }
  return { byId, names, ids: new Map([...spellings].map(([spelling, { row }]) => [spelling, row.id])) };
}
