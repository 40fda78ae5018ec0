// A zip holds a pack and each base that does not come with the game. In the zip a base is known by its folder alone,
// so a line that reaches it another way, such as `base = user/alice`, is given that folder's name.
import { realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { fetchFolders } from '../../controller/openPack';
import { toId } from '../../model/content/Text';
import { folderOf, type PackFolder } from '../../model/pack/PackFolder';
import { isReadByGame } from '../../model/pack/reading/emptyPack';
import { ProblemList } from '../../model/pack/reading/ProblemList';
import { readFolder } from '../../model/pack/reading/readFolder';
import { BLANK_PACK, DEFAULT_BASE, isShipped, ROOT_PACK } from '../../model/pack/shippedPacks';
import { kindOf } from '../host/packFiles';
import { exportsIn, isExport } from './earlierExports';
import type { ExportSource } from './ExportSource';
import { folderNameOf, freeName, nameOfPack } from './names';
import { blaming, readParcel, Refused, SizeGuard, type NamedParcel, type Parcel } from './Parcel';
import { renameBases } from './renameBases';
import { zipParcels } from './zips';

export interface PackZip {
  readonly bytes: Uint8Array;
  /** The names of the bases that it carries. */
  readonly bases: readonly string[];
}

/** A folder in which the game reads nothing would not be taken for a pack. */
const BARE_COVER = new TextEncoder().encode('[pack]\n');

/** `target` is where the zip is to be written, which is no part of it. */
export async function packAsZip(source: ExportSource, id: string, target?: string): Promise<PackZip> {
  const { folders, meanings } = await followBases(source, id);
  const [own, ...others] = folders;
  if (!own) throw new Refused('packGone', id);
  const names = await namesOf(own, others, source);
  const rename = async (name: string): Promise<string | undefined> => {
    const meant = meanings.get(name);
    const zipped = meant === undefined ? undefined : (names.get(meant) ?? name);
    return zipped !== undefined && toId(zipped) === toId(name) ? name : zipped;
  };
  const guard = new SizeGuard();
  const pack = async (folder: PackFolder): Promise<NamedParcel> => ({
    name: names.get(folder.id) ?? '',
    parcel: await renameBases(await filesOf(folder, source, guard, target), rename),
  });
  const top = await pack(own);
  if (!isReadable(top.parcel)) throw new Refused('emptyPack');
  const bases: NamedParcel[] = [];
  for (const base of others.filter((folder) => names.has(folder.id))) {
    const { name, parcel } = await pack(base).catch(blaming(folderOf(base.id)));
    bases.push({ name, parcel: isReadable(parcel) ? parcel : new Map(parcel).set('pack.txt', BARE_COVER) });
  }
  return { bytes: await zipParcels(top, bases), bases: bases.map(({ name }) => name) };
}

/** With the id of the pack that each name was taken for. */
async function followBases(
  source: ExportSource,
  id: string,
): Promise<{ folders: readonly PackFolder[]; meanings: ReadonlyMap<string, string> }> {
  const meanings = new Map<string, string>();
  const readPack = async (name: string): Promise<PackFolder | undefined> => {
    const folder = await source.readPack(name);
    if (folder) meanings.set(name, folder.id);
    return folder;
  };
  return { folders: await fetchFolders({ readPack, listPacks: () => source.listPacks() }, id), meanings };
}

/** The folder of each pack that goes in, by its id. A base never takes a shipped pack's name, which would hide it. */
async function namesOf(
  own: PackFolder,
  others: readonly PackFolder[],
  source: ExportSource,
): Promise<ReadonlyMap<string, string>> {
  const names = new Map([[own.id, nameOfPack(own)]]);
  const listed = (await source.listPacks()).map(({ id }) => id).filter(isShipped);
  const shipped = [ROOT_PACK, DEFAULT_BASE, BLANK_PACK, ...listed];
  for (const { id } of others.filter((folder) => !isShipped(folder.id)))
    names.set(id, freeName(folderNameOf(folderOf(id)) ?? 'pack', '', [...shipped, ...names.values()]));
  return names;
}

async function filesOf(
  folder: PackFolder,
  source: ExportSource,
  guard: SizeGuard,
  target?: string,
): Promise<Parcel> {
  const contents = await source.contentsOf(folder.id);
  if (!('folder' in contents))
    return new Map([...contents].filter(([path, bytes]) => kindOf(path) ?? !isExport(bytes)));
  const isEarlier = exportsIn(contents.folder);
  const isLeftOut = async (path: string): Promise<boolean> =>
    (await isEarlier(path)) ||
    (!kindOf(path) && (await realpath(join(contents.folder, path)).catch(() => '')) === target);
  const parcel = await readParcel(contents, { links: 'inside', guard, isLeftOut });
  return folder.lone
    ? new Map([...parcel].map(([file, bytes]) => [nameByRole(folder) ?? file, bytes]))
    : parcel;
}

/** A file given alone is read whatever its name. In a folder, it has to have its role's. */
function nameByRole(lone: PackFolder): string | undefined {
  if ([...lone.files.keys()].some(isReadByGame)) return undefined;
  const { classic, tables, sheets } = readFolder(lone, new ProblemList([lone.id]));
  const [role] = [...classic.keys(), ...tables.keys(), ...sheets.keys()];
  return role && `${role === 'roster' ? 'pokemons' : role}.${sheets.size > 0 ? 'csv' : 'txt'}`;
}

function isReadable(parcel: Parcel): boolean {
  return [...parcel.keys()].some(isReadByGame);
}
