// People zip a pack's contents, its folder, or a folder around that, with a README or a report beside it. The pack is
// the outermost folder in which the game reads something. A folder named `maps`, `music` or `sprites` is part of the
// pack around it, unless it holds a pack of its own.
import { overlook } from '../../model/pack/Problem';
import { decodeFile } from '../../model/pack/reading/decodeFile';
import { isReadByGame } from '../../model/pack/reading/emptyPack';
import { roleOf } from '../../model/pack/reading/fileRoles';
import { splitFirst } from '../../model/pack/sections/Phrase';
import { readSections } from '../../model/pack/sections/readSections';
import { recognise } from '../../model/pack/sections/vocabulary';

/** The folders that lead to a file, and its name. */
export type Trail = readonly string[];

export interface ZippedFile {
  readonly names: Trail;
  read(): Promise<Uint8Array>;
}

const SECTIONS = { map: ['map', 'grid'], score: ['tune', 'part'] } as const;

export function liesIn(folder: Trail, file: Trail): boolean {
  return file.length > folder.length && folder.every((name, rank) => file[rank] === name);
}

/** The folder of each pack among these files, which all share their first `depth` folders. */
export async function packRoots(files: readonly ZippedFile[], depth = 0): Promise<readonly Trail[]> {
  const here = files[0]?.names.slice(0, depth) ?? [];
  const isRead = ({ names }: ZippedFile): boolean => isReadByGame(names.slice(depth).join('/'));
  const folders = new Map<string, ZippedFile[]>();
  for (const file of files) {
    const [name = '', ...rest] = file.names.slice(depth);
    if (rest.length === 0) {
      if (isRead(file) && !(await isMapOrTune(file))) return [here];
    } else if (folders.has(name)) folders.get(name)?.push(file);
    else folders.set(name, [file]);
  }
  const roots: Trail[] = [];
  for (const held of folders.values()) {
    const inner = await packRoots(held, depth + 1);
    if (inner.length === 0 && held.some(isRead)) return [here];
    roots.push(...inner);
  }
  return roots;
}

/** Only its text tells `music/wild.txt`, a tune, from the wild creatures of a pack named Music. */
async function isMapOrTune({ names, read }: ZippedFile): Promise<boolean> {
  const { kind } = roleOf(names.slice(-2).join('/'));
  if (kind !== 'map' && kind !== 'score') return false;
  const source = decodeFile('', '', await read(), overlook);
  const sections = source ? readSections(source, overlook) : [];
  return sections.some(({ title }) => recognise(splitFirst(title)[0].text, SECTIONS[kind]));
}
