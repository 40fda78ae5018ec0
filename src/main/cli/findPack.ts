import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { toId, type Translated } from '../../model/content/Text';
import { nearest } from '../../model/pack/nearest';
import { folderOf } from '../../model/pack/PackFolder';
import { roleHintedBy, roleOf } from '../../model/pack/reading/fileRoles';
import { DiskHost, type HostOptions } from '../host/DiskHost';
import { readCover, type PackLocation } from '../host/packFiles';
import { givenId, PackShelf } from '../host/PackShelf';
import type { Places } from '../places';
import type { HandIn } from './handIns';
import { describeChoice, type Meaning } from './meanings';
import { EXIT, Refusal, type Call } from './Subcommand';
import { WORDING } from './wording';
import { ARCHIVE, ZIP } from './ZippedPack';

/** What an argument names, with a host that reads it and its bases. Only a `ReportSource` reads a zip. */
export interface FoundPack extends PackLocation {
  readonly host: DiskHost;
  /** Whether it was named by a path, rather than as a shipped or a user's pack. */
  readonly isGiven: boolean;
  /** `folder` is then the path of the zip. */
  readonly isZip?: boolean;
  /** The folder of the class that it was found in. */
  readonly classFolder?: string;
  /** Says which was taken, when the argument could mean several things. */
  readonly choice?: Translated;
}

/** All but the host, which cannot be sent to another process. */
export type PackAddress = Omit<FoundPack, 'host'>;

type Seeker = Pick<Call, 'places' | 'commandsInstead'>;

/** A PATH: a folder, else the name of a shipped pack or of one of the user's, else a zip or a file. */
export async function findPath(argument: string, seeker: Seeker): Promise<FoundPack> {
  const { places } = seeker;
  const named = await packsNamed(argument, seeker);
  const [exact] = argument === '' ? [] : await meaningsAt([argument]);
  // Windows and macOS take a name in any capitals, so a pack's name must not hide a folder on Linux alone.
  const alike = named.length > 0 ? await meaningsAt(await namesAlike(argument)) : [];
  const folders = [exact ?? [], alike].flat().filter(({ kind }) => kind === 'folder');
  const [taken, ...others] = await distinct([folders, named, exact ?? [], alike].flat());
  if (!taken) throw await unknownPack(argument, seeker);
  const { id, path, kind } = taken;
  const choice = others.length > 0 ? describeChoice(argument, taken, others) : undefined;
  // Inside the folder of packs, a name is still that of an installed pack.
  const same = argument === basename(argument) ? named.find((pack) => pack.path === path)?.id : undefined;
  const known = id ?? same;
  if (known) return { id: known, folder: path, host: new DiskHost(places), isGiven: false, choice };
  const given = kind === 'file' ? await locateFile(path) : { folder: path };
  const host = new DiskHost(places, { given });
  return { ...given, id: givenId(given), host, isGiven: true, isZip: kind === 'zip', choice };
}

export function addressOf({ id, folder, only, isGiven, isZip, classFolder, choice }: FoundPack): PackAddress {
  return { id, folder, only, isGiven, isZip, classFolder, choice };
}

export function addressInClass(classFolder: string, { path, kind }: HandIn): PackAddress {
  const whole = join(classFolder, path);
  const given = kind === 'page' ? { folder: dirname(whole), only: basename(whole) } : { folder: whole };
  return { ...given, id: givenId(given), isGiven: true, isZip: kind === 'archive', classFolder };
}

export function foundAt(address: PackAddress, places: Places): FoundPack {
  return { ...address, host: new DiskHost(places, { given: address.isGiven ? address : undefined }) };
}

/** For an id that the game wrote, which never means a folder of the same name. */
export async function findById(id: string, seeker: Seeker): Promise<FoundPack> {
  const host = new DiskHost(seeker.places);
  const known = await host.locatePack(id);
  return known ? { ...known, host, isGiven: false } : findPath(id.replace(/^given\//, ''), seeker);
}

/** Shipped packs come first, but not before one that is spelt exactly so. */
async function packsNamed(name: string, { places }: Seeker): Promise<readonly Meaning[]> {
  const shelf = new PackShelf(places);
  const packs: Meaning[] = [];
  for (const kind of ['shipped', 'user'] as const) {
    for (const { id, folder } of await shelf.packsOf(kind))
      if ([id, folderOf(id)].map(toId).includes(toId(name))) packs.push({ kind, id, path: folder });
  }
  const isExact = ({ id = '' }: Meaning): number => Number([id, folderOf(id)].includes(name));
  return packs.sort((one, other) => isExact(other) - isExact(one));
}

/** What lies in the current folder under this name, capitals, accents and `.zip` aside. */
async function namesAlike(name: string): Promise<readonly string[]> {
  const names = await readdir(process.cwd()).catch(() => []);
  return names.filter((one) => toId(one.replace(ZIP, '')) === toId(name)).sort();
}

async function meaningsAt(paths: readonly string[]): Promise<readonly Meaning[]> {
  const meanings: Meaning[] = [];
  for (const path of paths.map((one) => resolve(one))) {
    const facts = await stat(path).catch(() => undefined);
    if (facts)
      meanings.push({ kind: facts.isDirectory() ? 'folder' : ARCHIVE.test(path) ? 'zip' : 'file', path });
  }
  return meanings;
}

async function distinct(meanings: readonly Meaning[]): Promise<readonly Meaning[]> {
  const real = await Promise.all(meanings.map(({ path }) => realpath(path).catch(() => path)));
  return meanings.filter((_, rank) => real.indexOf(real[rank] ?? '') === rank);
}

async function unknownPack(argument: string, { places, commandsInstead = [] }: Seeker): Promise<Refusal> {
  const names = (await new DiskHost(places).listPacks()).map(({ id }) => folderOf(id));
  const near = (await namesAlike(argument))[0] ?? nearest(argument, [...names, ...commandsInstead]);
  const list = names.join(', ');
  return new Refusal(EXIT.wrongCall, {
    en: `No pack, folder or file is named “${argument}”. ${near ? WORDING.en.didYouMean(near) : `Packs: ${list}.`}`,
    fr: `Aucun pack, dossier ou fichier ne s’appelle « ${argument} ». ${near ? WORDING.fr.didYouMean(near) : `Packs : ${list}.`}`,
  });
}

/** A map or a table means little without its neighbours, so one that lies in a pack stands for that pack. */
async function locateFile(path: string): Promise<Omit<PackLocation, 'id'>> {
  const [folder, name] = [dirname(path), basename(path)];
  const inFolder = roleOf(`${basename(folder)}/${name}`).kind;
  if (inFolder === 'map' && roleHintedBy(name)?.kind !== 'classic') return { folder: dirname(folder) };
  const isTable = roleOf(name).kind === 'table';
  const isInPack = isTable && (await readCover({ id: folder, folder })).files.size > 0;
  return isInPack ? { folder } : { folder, only: name };
}

/** What a host needs to know, to play what the command line asked for. */
export async function hostOptionsOf(
  call: Seeker & Pick<Call, 'args' | 'seed' | 'chosenLanguage'>,
): Promise<HostOptions> {
  const [argument] = call.args;
  const pack = argument === undefined ? undefined : await findPath(argument, call);
  if (pack?.isZip) {
    throw new Refusal(EXIT.wrongCall, {
      en: `“${argument}” is an archive. To play it, unpack it, or start the game and drop the zip on its window.`,
      fr: `« ${argument} » est une archive. Pour y jouer, décompressez-la, ou lancez le jeu et déposez le zip sur sa fenêtre.`,
    });
  }
  return {
    launch: { pack: pack?.id, seed: call.seed, language: call.chosenLanguage },
    given: pack?.isGiven ? { folder: pack.folder, only: pack.only } : undefined,
  };
}
