// Decides where each base of a zip goes, so that the game plays on the very bases that it was exported with and no
// other pack changes. From the lowest up, a base is:
// - not installed, if a namesake already has the same files and stands on the same bases;
// - put in the place of the one that came with the version being updated, if that one is as it came and serves no other;
// - or else installed under a free name, which the packs that arrive with it are given in their `base` lines.
import { toId } from '../../model/content/Text';
import { folderOf } from '../../model/pack/PackFolder';
import { declaredId } from '../../model/pack/settings/packCover';
import type { BaseFate } from '../../model/menu/workshop';
import { packFolderOf, readCover, type PackLocation } from '../host/packFiles';
import { carriedAs, digestOf, marked, readInstalled } from './carriedMark';
import type { Arrival } from './HomeFolder';
import type { InstalledPacks } from './InstalledPacks';
import { folderNameOf, freeName } from './names';
import type { NamedParcel, Parcel } from './Parcel';
import { renameBases } from './renameBases';

export interface BasePlan {
  readonly fates: readonly BaseFate[];
  /** The bases to write, from the lowest up. */
  readonly arrivals: readonly Arrival[];
  /** The pack itself, built on its bases as they are named here. */
  readonly parcel: Parcel;
}

/** `taken` are the names that no new pack may have. `updated` is the id of the pack that the zip's replaces. */
export async function placeBases(
  zip: { readonly parcel: Parcel; readonly bases: readonly NamedParcel[] },
  installed: InstalledPacks,
  taken: readonly string[],
  updated?: string,
): Promise<BasePlan> {
  const forerunners = await forerunnersOf(zip.bases, installed, updated);
  const fates = new Map<string, BaseFate>();
  const newName = (name: string): string | undefined => fates.get(toId(name))?.name;

  async function fateOf(base: NamedParcel): Promise<BaseFate> {
    const wanted = folderNameOf(base.name) ?? 'pack';
    const forerunner = forerunners.get(base);
    const chosen = [...fates.values()].map(({ name }) => name);
    const leaving = [updated, ...forerunners.values(), ...chosen.map((name) => `user/${name}`)];
    const namesakes = installed.packs.filter(
      ({ id }) => id === forerunner || (!leaving.includes(id) && isNamesake(folderOf(id), wanted)),
    );
    const same = await sameAmong(namesakes, base.parcel, installed, newName);
    if (same) return { fate: 'reused', name: folderOf(same.id) };
    if (forerunner) return { fate: 'updated', name: folderOf(forerunner) };
    if (freeName(wanted, '', [...taken, ...chosen]) === wanted) return { fate: 'added', name: wanted };
    const others = [...installed.awaited, ...zip.bases.map(({ name }) => name)];
    return { fate: 'renamed', name: freeName(wanted, '', [...taken, ...chosen, ...others]) };
  }

  for (const base of zip.bases) fates.set(toId(base.name), await fateOf(base));
  const rebased = (parcel: Parcel): Promise<Parcel> =>
    renameBases(parcel, async (name) => (toId(newName(name) ?? '') === toId(name) ? name : newName(name)));
  const arrivals: Arrival[] = [];
  for (const base of zip.bases) {
    const { fate, name } = fates.get(toId(base.name)) ?? { fate: 'added', name: base.name };
    if (fate === 'reused') continue;
    arrivals.push({
      name,
      parcel: marked(await rebased(base.parcel), base.name),
      isUpdate: fate === 'updated',
    });
  }
  return { fates: [...fates.values()], arrivals, parcel: await rebased(zip.parcel) };
}

/** `alice 2` is one of `alice`: an earlier zip may have put it there. */
function isNamesake(name: string, wanted: string): boolean {
  return [name, name.replace(/ \d+$/, '')].map(toId).includes(toId(wanted));
}

/** Both sides' `base` lines are spelt as ids, since one name may mean two packs, and two names one. */
async function sameAmong(
  namesakes: readonly PackLocation[],
  arriving: Parcel,
  installed: InstalledPacks,
  newName: (name: string) => string | undefined,
): Promise<PackLocation | undefined> {
  const idOf = async (name: string): Promise<string | undefined> =>
    newName(name) === undefined ? installed.meaningOf(name) : `user/${newName(name)}`;
  const wanted = digestOf(await renameBases(arriving, idOf));
  for (const pack of namesakes) {
    const parcel = (await isReachable(pack.id, installed)) ? await readInstalled(pack.folder) : undefined;
    if (parcel && digestOf(await renameBases(parcel, (name) => installed.meaningOf(name))) === wanted)
      return pack;
  }
  return undefined;
}

/** A shipped pack of the same name hides it. */
async function isReachable(id: string, installed: InstalledPacks): Promise<boolean> {
  return (await installed.meaningOf(folderOf(id))) === id;
}

/** For each base that has one, the id of the pack whose place it may take. */
async function forerunnersOf(
  bases: readonly NamedParcel[],
  installed: InstalledPacks,
  updated?: string,
): Promise<ReadonlyMap<NamedParcel, string>> {
  const found = new Map<NamedParcel, string>();
  if (updated === undefined) return found;
  const stack = installed.under(updated);
  for (const pack of installed.packs.filter(({ id }) => id !== updated && stack.has(id))) {
    const zippedAs = await carriedAs(pack.folder);
    const base = bases.find(({ name }) => zippedAs !== undefined && toId(name) === toId(zippedAs));
    if (!base || !(await isReachable(pack.id, installed))) continue;
    const [oldId, newId] = [await readCover(pack), packFolderOf(base.name, base.parcel)].map(declaredId);
    if (!oldId || !newId || oldId === newId) found.set(base, pack.id);
  }
  const ids = [...found.values()];
  const servesNoOther = (id: string): boolean =>
    installed.over(id, updated).every((one) => ids.includes(one));
  return new Map([...found].filter(([, id]) => servesNoOther(id)));
}
