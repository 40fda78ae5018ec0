import { toId } from '../../content/Text';
import type { PackLayer } from '../../pack/PackLayer';
import { overlook } from '../../pack/Problem';
import { decodeBytes, LINE_BREAK } from '../../pack/reading/decodeFile';
import { ProblemList } from '../../pack/reading/ProblemList';
import { readFolder } from '../../pack/reading/readFolder';
import { keysOf } from '../../pack/sections/Fields';
import type { Section, SectionLine } from '../../pack/sections/readSections';
import { readRows, type SheetRow } from '../../pack/spreadsheets/readRows';
import { NAMING, tableSections } from '../../pack/tables/mergeTable';
import { ANATOMY_KEYS } from '../../pack/tables/readAnatomy';
import type { ReadPack } from '../OpenFiles';
import { STAT_KEYS } from './Tweak';

/** Where a species comes from, beside the pack's own species.txt. */
export interface SpeciesOrigin {
  readonly isInBase: boolean;
  /** The keys that the pack's own spreadsheet gives it. With a row there, it has `name` at least. */
  readonly sheetKeys: ReadonlySet<string>;
}

/** The columns that the maker could hide. */
const SCHEMA = {
  ...NAMING,
  ...ANATOMY_KEYS,
  ...keysOf('list', ['types', 'moves']),
  ...keysOf('value', ['picture', 'ability', ...Object.values(STAT_KEYS)]),
};

export function originOf(id: string, { folders, names }: ReadPack): SpeciesOrigin {
  const [own, ...bases] = folders.map((folder) => readFolder(folder, new ProblemList([])));
  const isIt = ({ title }: Section): boolean => names.species.find(title.text)?.id === id;
  const isKnown = (name: string): boolean => names.species.find(name) !== undefined;
  const rowIn = ({ sheets }: PackLayer): SheetRow | undefined => {
    const sheet = sheets.get('species');
    return sheet && readRows(sheet, 'species', SCHEMA, isKnown, overlook)?.rows.find(isIt);
  };
  const row = own && rowIn(own);
  const given = row?.values.filter(({ isFiller }) => !isFiller).map(({ key }) => key);
  return {
    isInBase: bases.some((base) => tableSections(base, 'species', overlook).some(isIt) || rowIn(base)),
    sheetKeys: new Set(given && ['name', ...given]),
  };
}

/** Whether the pack's own files hold a name on more lines than those that give it. */
export function isNamedIn(
  { folders: [own] }: ReadPack,
  name: string,
  givenBy: readonly SectionLine[],
): boolean {
  const words = (text: string): string =>
    ` ${toId(text)
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  const sought = words(name);
  const count = (texts: readonly string[]): number =>
    texts.filter((text) => words(text).includes(sought)).length;
  const lines = [...(own?.files.values() ?? [])].flatMap((bytes) => decodeBytes(bytes).split(LINE_BREAK));
  return count(lines) > count(givenBy.map(({ value }) => value?.text ?? ''));
}
