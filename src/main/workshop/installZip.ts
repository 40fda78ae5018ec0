import { join } from 'node:path';
import type { Delivery, Placing, Twin } from '../../controller/Host';
import { folderOf } from '../../model/pack/PackFolder';
import { isReadByGame } from '../../model/pack/reading/emptyPack';
import type { PackShelf } from '../host/PackShelf';
import type { SaveShelf } from '../host/SaveShelf';
import { findTwin } from './findTwin';
import type { HomeFolder } from './HomeFolder';
import { InstalledPacks } from './InstalledPacks';
import { freeName, nameOfZipped } from './names';
import { Refused } from './Parcel';
import { placeBases } from './placeBases';
import { unzipParcel } from './zips';

export interface Shelves {
  readonly home: HomeFolder;
  readonly shelf: PackShelf;
  readonly saves: SaveShelf;
}

/** Installs a zip's pack and its bases. A pack to replace is one of the user's, by its exact id. */
export async function installZip(
  { home, shelf, saves }: Shelves,
  fileName: string,
  bytes: Uint8Array,
  placing?: Placing,
): Promise<Delivery | Twin> {
  const zip = await unzipParcel(bytes);
  if (![...zip.parcel.keys()].some(isReadByGame)) throw new Refused('notAPack');
  const wanted = nameOfZipped(zip.root.at(-1), fileName);
  const updated = typeof placing === 'object' ? placing.replace : undefined;
  return home.amongPacks(async (names) => {
    const installed = await InstalledPacks.survey(shelf);
    // A `base` line would find these before any of the user's.
    const hiding = [...(await shelf.packsOf('shipped')), ...(await shelf.packsOf('given'))];
    const taken = [...names, ...hiding.map(({ id }) => folderOf(id))];
    const { fates, arrivals, parcel } = await placeBases(zip, installed, taken, updated);
    const bases = fates.map(({ name }) => name);
    // A game may look much like its own base, and is no new version of it.
    const suspects = installed.packs.filter(({ id }) => !bases.includes(folderOf(id)));
    const twin = placing ? undefined : await findTwin(wanted, zip.parcel, suspects);
    if (twin) return twin;
    const name = updated === undefined ? freeName(wanted, '', [...names, ...bases]) : folderOf(updated);
    const all = [...arrivals, { name, parcel, isUpdate: updated !== undefined }];
    const replaced = all.filter(({ isUpdate }) => isUpdate).map((pack) => `user/${pack.name}`);
    await keepingSaves(saves, replaced, () => home.shelve(all));
    return {
      id: `user/${name}`,
      path: join(home.packs, name),
      leftOut: zip.leftOut,
      bases: fates,
      builtOnIt: updated === undefined ? [] : installed.over(updated).map(folderOf),
    };
  });
}

function keepingSaves(
  saves: SaveShelf,
  [id, ...others]: readonly string[],
  change: () => Promise<void>,
): Promise<void> {
  return id === undefined ? change() : saves.across(id, () => keepingSaves(saves, others, change));
}
