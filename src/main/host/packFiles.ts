import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { PackFolder } from '../../model/pack/PackFolder';
import type { Complaint } from '../../model/pack/Problem';
import { roleHintedBy } from '../../model/pack/reading/fileRoles';
import { isCsv, sheetMeantBy, sheetNamed } from '../../model/pack/spreadsheets/sheetFiles';
import { LIMITS, PARCEL_LIMITS } from '../../model/storage/limits';
import { fileComplaints } from './fileComplaints';
import { codeOf } from './systemErrors';

/** Where a pack lies. With `only`, it is that one file of the folder, whatever its name. */
export interface PackLocation {
  readonly id: string;
  readonly folder: string;
  readonly only?: string;
}

export type PackEntry = { readonly path: string } & (
  | { readonly kind: 'text' | 'media'; readonly stamp: string }
  | { readonly kind: 'unread'; readonly complaint: Complaint }
);

type UnreadEntry = Extract<PackEntry, { kind: 'unread' }>;

export const MAX_FILES = 20_000;
export const MEDIA = /\.(png|ogg|mp3|wav)$/i;
const TEXT = /\.txt$/i;
const CONTROL = /\p{Cc}/u;
const DOCUMENT = /\.(rtf|docx?|odt)$/i;
const SPREADSHEET = /\.(xlsx?|ods|csv|tsv)$/i;
/** Such as `player`, but not `LICENSE`. */
const NO_EXTENSION = /(^|\/)(?=[^/]*[a-z])[^./]+$/;
const OTHER_PICTURE = /^sprites\/.*\.(jpe?g|gif|bmp|webp)$/i;
/** What editors, archivers and systems leave behind. macOS keeps a folder's icon in `Icon` and a carriage return. */
export const LITTER = /^(\.|~\$|__MACOSX$|node_modules$|Icon\r$)/;

/** Names, sizes and times alone, in a stable order: no file is opened. */
export async function listEntries({ folder, only }: PackLocation): Promise<readonly PackEntry[]> {
  let filesLeft = MAX_FILES;

  async function visitFolder(prefix: string, depth: number): Promise<PackEntry[]> {
    const path = prefix.slice(0, -1) || '.';
    if (depth > PARCEL_LIMITS.depth) return [unread(path, fileComplaints.tooDeep)];
    if (filesLeft < 0) return [];
    const names = (await readdir(join(folder, prefix))).filter((name) => !LITTER.test(name)).sort();
    if (filesLeft < 0) return [];
    filesLeft -= names.length;
    if (filesLeft < 0) return [unread(path, fileComplaints.tooManyFiles(MAX_FILES))];
    return (await Promise.all(names.map((name) => visit(prefix + name, depth)))).flat();
  }

  async function visit(path: string, depth: number): Promise<PackEntry[]> {
    const kind = path === only ? 'text' : kindOf(path);
    let isFolder = false;
    try {
      const facts = await stat(join(folder, path));
      isFolder = facts.isDirectory();
      if (isFolder) return await visitFolder(`${path}/`, depth + 1);
      if (kind === undefined) return misformatted(path);
      // A map is named after its file, and such a name can be neither typed nor shown.
      if (kind === 'text' && CONTROL.test(path)) return [unread(path, fileComplaints.controlInName)];
      // Opening a pipe or a device could wait for ever.
      if (!facts.isFile()) return [unread(path, fileComplaints.unreadable('EFTYPE'))];
      if (facts.size > LIMITS.fileBytes) return [unread(path, fileComplaints.tooLarge)];
      return [{ path, kind, stamp: [facts.size, facts.mtimeMs, facts.ctimeMs, facts.ino].join() }];
    } catch (failure) {
      return isFolder || kind ? [unread(path, fileComplaints.unreadable(codeOf(failure)))] : [];
    }
  }

  if (only !== undefined) return visit(only, 0);
  const entries = await visitFolder('', 0).catch((failure: unknown) => [
    unread('.', fileComplaints.unreadable(codeOf(failure))),
  ]);
  const isSource = sourcesAmong(entries.map(({ path }) => path));
  return entries.filter(({ path }) => !isSource(path));
}

export async function readPackFolder(location: PackLocation): Promise<PackFolder> {
  const files = new Map<string, Uint8Array>();
  const stamps = new Map<string, string>();
  const unreadFiles = new Map<string, Complaint>();
  for (const entry of await listEntries(location)) {
    if (entry.kind === 'unread') unreadFiles.set(entry.path, entry.complaint);
    else if (entry.kind === 'media') stamps.set(entry.path, entry.stamp);
    else {
      try {
        files.set(entry.path, new Uint8Array(await readFile(join(location.folder, entry.path))));
      } catch (failure) {
        unreadFiles.set(entry.path, fileComplaints.unreadable(codeOf(failure)));
      }
    }
  }
  return {
    id: location.id,
    files,
    media: [...stamps.keys()],
    mediaStamps: [...stamps.values()],
    unread: unreadFiles,
    lone: location.only ? true : undefined,
  };
}

/** What `readPackFolder` would give, if these files lay in a folder. */
export function packFolderOf(id: string, contents: ReadonlyMap<string, Uint8Array>): PackFolder {
  // A folder is listed name by name, so `maps/a.txt` comes before `maps.txt`.
  const keyOf = (path: string): string => path.replaceAll('/', '\0');
  const sorted = [...contents].sort(([one], [other]) => (keyOf(one) < keyOf(other) ? -1 : 1));
  const paths = sorted.map(([path]) => path);
  const isSource = sourcesAmong(paths);
  const ignored = paths.filter((path) => kindOf(path) === undefined && !isSource(path)).flatMap(misformatted);
  return {
    id,
    files: new Map(sorted.filter(([path]) => kindOf(path) === 'text')),
    media: paths.filter((path) => kindOf(path) === 'media'),
    unread: new Map(ignored.map(({ path, complaint }) => [path, complaint])),
  };
}

/** The pack's `pack.txt` alone, however it is spelt. */
export async function readCover({ id, folder, only: loneFile }: PackLocation): Promise<PackFolder> {
  const names = loneFile ? [loneFile] : await readdir(folder).catch(() => []);
  const only = names.sort().find((name) => /^pack(\.txt)+$/i.test(name));
  if (only === undefined) return { id, files: new Map(), media: [], unread: new Map() };
  return { ...(await readPackFolder({ id, folder, only })), lone: undefined };
}

/** Any other `.csv` is left unopened, and so out of the pack's fingerprint. */
export function kindOf(path: string): 'text' | 'media' | undefined {
  return TEXT.test(path) || sheetNamed(path) ? 'text' : MEDIA.test(path) ? 'media' : undefined;
}

/** Tells the workbooks that a table was saved from, such as `species.xlsx` beside `species.csv`. */
function sourcesAmong(paths: readonly string[]): (path: string) => boolean {
  const tables = new Set(paths.flatMap((path) => sheetNamed(path) ?? []));
  return (path) => {
    const table = SPREADSHEET.test(path) && !isCsv(path) && sheetNamed(path.replace(SPREADSHEET, '.csv'));
    return table ? tables.has(table) : false;
  };
}

function spreadsheetComplaint(path: string): Complaint {
  const table = sheetMeantBy(path);
  if (table) return isCsv(path) ? fileComplaints.misnamedTable(table) : fileComplaints.notCsv(table);
  return roleHintedBy(path) ? fileComplaints.notPlainText : fileComplaints.unknownTable;
}

/** A file that its author surely meant for the game must not be passed over in silence. */
function misformatted(path: string): UnreadEntry[] {
  if (SPREADSHEET.test(path)) return [unread(path, spreadsheetComplaint(path))];
  if (DOCUMENT.test(path) || NO_EXTENSION.test(path)) return [unread(path, fileComplaints.notPlainText)];
  return OTHER_PICTURE.test(path) ? [unread(path, fileComplaints.notPng)] : [];
}

function unread(path: string, complaint: Complaint): UnreadEntry {
  return { path, kind: 'unread', complaint };
}
