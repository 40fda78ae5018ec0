import { toId, type Text } from '../../content/Text';
import { LIMITS } from '../../storage/limits';
import type { PackLayer, TableFile } from '../PackLayer';
import type { Report } from '../Problem';
import { complaints, type NameKind } from '../sections/complaints';
import { readEntries, type KeyedLine } from '../sections/entries';
import { Fields, type Schema } from '../sections/Fields';
import { Names } from '../sections/Names';
import { listOf, type Phrase } from '../sections/Phrase';
import { readSections, type Section } from '../sections/readSections';
import { sheetComplaints } from '../spreadsheets/complaints';
import { checkAgreement } from '../spreadsheets/disagreements';
import { readRows, type SheetRow, type SheetTable } from '../spreadsheets/readRows';
import { isInSheet, SHEET_FILES } from '../spreadsheets/sheetFiles';

/** Every entry may have a name for the screen, and other spellings for the files. */
export const NAMING = { name: 'text', also: 'list' } as const;
type NamingKey = keyof typeof NAMING;

export interface TableRow<Key extends string, Verb extends string = never> {
  readonly id: string;
  readonly fields: Fields<Key>;
  /** The lines whose order counts, from each of its sections. */
  readonly runs: (readonly KeyedLine<Verb>[])[];
  /** Its name in each spreadsheet that has a row for it. */
  readonly inSheets: Phrase[];
}

export interface MergedTable<Key extends string, Verb extends string = never> {
  readonly rows: readonly TableRow<Key, Verb>[];
  /** Each name that an entry has had in any layer. */
  readonly spellings: ReadonlyMap<string, { readonly written: string; readonly row: TableRow<Key, Verb> }>;
  /** The spreadsheets among its files, from the lowest layer up. */
  readonly sheets: readonly SheetTable[];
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

/**
 * Lays each pack's table over its base's, and within a pack the text file over the spreadsheet. A later file may call
 * an entry by any of its names.
 */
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
  const sheets: SheetTable[] = [];

  /** Takes in one file, and gives the section that it has for each entry. */
  function layFile<Part extends Section>(
    sections: readonly Part[],
    lay: (row: Merged, section: Part) => void,
  ): ReadonlyMap<Merged, Part> {
    const described = new Map<Merged, Part>();
    for (const section of sections) {
      const { title } = section;
      const id = toId(title.text);
      const row = spellings.get(id)?.row ?? {
        id,
        fields: new Fields(title, schema, report),
        runs: [],
        inSheets: [],
      };
      const line = described.get(row)?.title.place.line;
      if (line !== undefined) {
        const twice = isInSheet(title.place) ? sheetComplaints.twoRows : complaints.duplicateSection;
        report(title.place, twice(title.text, line));
        continue;
      }
      if (!spellings.has(id)) {
        rows.push(row);
        spellings.set(id, { written: title.text, row });
      }
      described.set(row, section);
      lay(row, section);
    }
    for (const [row, { title }] of described) {
      for (const { text, place } of namesOf(row.fields)) {
        const owner = spellings.get(toId(text))?.row;
        if (!owner) spellings.set(toId(text), { written: text, row });
        else if (owner !== row && text !== '' && place.pack === title.place.pack) {
          report(place, complaints.sharedName(text, owner.fields.title.text));
        }
      }
    }
    return described;
  }

  for (const layer of layers) {
    const sections = tableSections(layer, file, report);
    const [sheet, table] = [layer.sheets.get(file), SHEET_FILES.find((name) => name === file)];
    const titles = new Set(sheet && sections.map(({ title }) => toId(title.text)));
    const isKnown = (name: string): boolean => spellings.has(toId(name)) || titles.has(toId(name));
    const read = sheet && table && readRows(sheet, table, schema, isKnown, report);
    if (read) sheets.push(read);
    const inSheet = layFile<SheetRow>(read?.rows ?? [], ({ fields, inSheets }, { title, lines, isSound }) => {
      inSheets.push(title);
      fields.lay(readEntries(lines, Object.keys(schema) as (Key | NamingKey)[], report), isSound);
    });
    layFile(sections, (row, section) => {
      const sheetRow = inSheet.get(row);
      if (sheetRow) checkAgreement(sheetRow, section, schema, report);
      row.runs.push(row.fields.add(section, verbs));
    });
  }
  return { rows, spellings, sheets };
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
