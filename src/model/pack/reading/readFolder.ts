import { toId } from '../../content/Text';
import { creatureFormat } from '../classic/creatureFormat';
import type { PackFolder, SourceFile } from '../PackFolder';
import type { PackLayer, TableFile } from '../PackLayer';
import { sheetComplaints } from '../spreadsheets/complaints';
import { readSheet, tableHeldBy } from '../spreadsheets/readSheet';
import type { Sheet } from '../spreadsheets/Sheet';
import { isCsv, sheetMeantBy, sheetNamed, type SheetFile } from '../spreadsheets/sheetFiles';
import { decodeFile } from './decodeFile';
import { fileComplaints } from './fileComplaints';
import { roleHintedBy, roleOf, type ClassicRole, type FileRole } from './fileRoles';
import type { ProblemList } from './ProblemList';

export interface SortedFolder extends PackLayer {
  readonly classic: ReadonlyMap<ClassicRole, SourceFile>;
}

/** Decodes a folder's files and sorts them by role. */
export function readFolder(folder: PackFolder, problems: ProblemList): SortedFolder {
  const classic = new Map<ClassicRole, SourceFile>();
  const tables = new Map<TableFile, SourceFile>();
  const sheets = new Map<TableFile, Sheet>();
  const maps = new Map<string, SourceFile>();
  const scores = new Map<string, SourceFile>();
  const holders = new Map<string, string>();
  const innerPacks = new Set<string>();
  for (const file of [...folder.files.keys(), ...folder.unread.keys()].sort()) {
    const top = { pack: folder.id, file, line: 1, column: 1 };
    const role = folder.lone ? roleOfLoneFile(folder, file, problems) : roleOf(file);
    if (role.kind === 'unknown' && role.inner === undefined)
      problems.report(top, fileComplaints.noRole(role.suggestion ?? placeForGrid(folder, file)));
    if (role.kind === 'unknown' && role.inner !== undefined && !innerPacks.has(role.inner)) {
      innerPacks.add(role.inner);
      problems.report(top, fileComplaints.innerPack(role.inner));
    }
    if (role.kind === 'unknown' || role.kind === 'other') {
      const unread = folder.unread.get(file);
      if (unread && role.kind === 'other') problems.report(top, unread);
      continue;
    }
    const isFirst = (key: string): boolean => {
      const holder = holders.get(key);
      if (holder === undefined) holders.set(key, file);
      else problems.report(top, fileComplaints.sameRole(holder));
      return holder === undefined;
    };
    if (role.kind === 'table' && role.isSheet) {
      const sheet = isFirst(`sheet ${role.name}`) && readSheetOf(folder, file, role.name, problems);
      if (sheet) sheets.set(role.name, sheet);
      continue;
    }
    const source = readSource(folder, file, problems);
    const claim = <Name extends string>(shelf: Map<Name, SourceFile>, name: Name): void => {
      if (isFirst(`${role.kind} ${toId(name)}`)) shelf.set(name, source);
    };
    if (role.kind === 'table') claim(tables, role.name);
    else if (role.kind === 'classic')
      claim(classic, (role.toldByContent && creatureFormat(source)) || role.name);
    else claim(role.kind === 'map' ? maps : scores, role.name);
  }
  return { id: folder.id, classic, tables, sheets, maps, scores, media: folder.media };
}

/** Where a file belongs, if it draws a map. */
function placeForGrid({ id, files }: PackFolder, file: string): string | undefined {
  const bytes = files.get(file);
  const source = bytes && decodeFile(id, file, bytes, () => undefined);
  const hasGrid = source?.lines.some((line) => /^\[(grid|grille)\]/i.test(line.trimStart()));
  return hasGrid ? `maps/${file.split('/').at(-1)}` : undefined;
}

function roleOfLoneFile(folder: PackFolder, file: string, problems: ProblemList): FileRole {
  const hinted = roleHintedBy(file);
  const bytes = folder.files.get(file);
  const held =
    isCsv(file) &&
    hinted?.kind !== 'classic' &&
    bytes &&
    (sheetNamed(file) ?? tableHeldBy(bytes, sheetMeantBy(file)));
  if (held && !sheetNamed(file))
    problems.report({ pack: folder.id, file, line: 1, column: 1 }, sheetComplaints.misnamed(held));
  if (held) return { kind: 'table', name: held, isSheet: true };
  if (hinted) return hinted;
  const source = readSource(folder, file, problems);
  if (creatureFormat(source) === 'roster') return { kind: 'classic', name: 'roster', toldByContent: false };
  problems.report({ pack: folder.id, file, line: 1, column: 1 }, fileComplaints.loneWithoutRole());
  return { kind: 'other' };
}

function readSheetOf(
  { id: pack, files, unread }: PackFolder,
  file: string,
  table: SheetFile,
  problems: ProblemList,
): Sheet | undefined {
  const [bytes, failure] = [files.get(file), unread.get(file)];
  if (failure) problems.report({ pack, file, line: 1, column: 1 }, failure);
  return (
    bytes &&
    readSheet({ pack, file }, bytes, table, problems.report, (sheet) => problems.rememberSheet(sheet))
  );
}

/** A file that cannot be read counts as empty, so that the others are still checked. */
function readSource(
  { id: pack, files, unread }: PackFolder,
  file: string,
  problems: ProblemList,
): SourceFile {
  const [bytes, failure] = [files.get(file), unread.get(file)];
  if (failure) problems.report({ pack, file, line: 1, column: 1 }, failure);
  const source = bytes && decodeFile(pack, file, bytes, problems.report);
  if (source) problems.remember(source);
  else problems.close({ pack, file });
  return source ?? { pack, file, lines: [] };
}
