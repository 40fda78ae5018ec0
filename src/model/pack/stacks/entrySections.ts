import type { PackLayer, TableFile } from '../PackLayer';
import { overlook } from '../Problem';
import type { Section } from '../sections/readSections';
import { readRows, type SheetTable } from '../spreadsheets/readRows';
import { SHEET_FILES } from '../spreadsheets/sheetFiles';
import { tableSections } from '../tables/mergeTable';
import { SCHEMA as MOVES } from '../tables/readMoves';
import { SCHEMA as SPECIES } from '../tables/readSpecies';
import { SCHEMA as TYPES } from '../tables/readTypes';
import type { NamedTables } from './plainSpelling';

const SCHEMAS = { species: SPECIES, moves: MOVES, types: TYPES } as const;

export function sheetOf(layer: PackLayer, file: TableFile, names: NamedTables): SheetTable | undefined {
  const [sheet, table] = [layer.sheets.get(file), SHEET_FILES.find((name) => name === file)];
  if (!sheet || !table) return undefined;
  return readRows(sheet, table, SCHEMAS[table], (name) => names[table].find(name) !== undefined, overlook);
}

/** What a layer says in one table: the rows of its spreadsheet, then the text file, which is laid over them. */
export function entrySections(layer: PackLayer, file: TableFile, names: NamedTables): readonly Section[] {
  return [...(sheetOf(layer, file, names)?.rows ?? []), ...tableSections(layer, file, overlook)];
}
