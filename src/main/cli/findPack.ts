import { stat } from 'node:fs/promises';
import { basename, dirname, resolve } from 'node:path';
import { nearest } from '../../model/pack/nearest';
import { roleHintedBy, roleOf } from '../../model/pack/reading/fileRoles';
import { DiskHost, type HostOptions } from '../host/DiskHost';
import { readCover, type PackLocation } from '../host/packFiles';
import { givenId, isShipped } from '../host/PackShelf';
import { EXIT, Refusal, type Call } from './Subcommand';
import { WORDING } from './wording';

/** What an argument names, with a host that reads it and its bases: `openPack(host, id)` loads it. */
export interface FoundPack extends PackLocation {
  readonly host: DiskHost;
  /** Whether it was named by a path, rather than as a shipped or a user's pack. */
  readonly isGiven: boolean;
}

type Seeker = Pick<Call, 'places' | 'commandsInstead'>;

/** A PATH: a shipped pack's name, else a folder or a file, else the name of one of the user's packs. */
export async function findPath(
  argument: string,
  { places, commandsInstead = [] }: Seeker,
): Promise<FoundPack> {
  const host = new DiskHost(places);
  const known = await host.locatePack(argument);
  const path = resolve(argument);
  const facts =
    (known && isShipped(known.id)) || argument === '' ? undefined : await stat(path).catch(() => undefined);
  if (facts) {
    const given = facts.isDirectory() ? { folder: path } : await locateFile(path);
    return { ...given, id: givenId(given), host: new DiskHost(places, { given }), isGiven: true };
  }
  if (known) return { ...known, host, isGiven: false };

  const names = (await host.listPacks()).map(({ id }) => id.replace('user/', ''));
  const near = nearest(argument, [...names, ...commandsInstead]);
  const list = names.join(', ');
  throw new Refusal(EXIT.wrongCall, {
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
  return {
    launch: { pack: pack?.id, seed: call.seed, language: call.chosenLanguage },
    given: pack?.isGiven ? { folder: pack.folder, only: pack.only } : undefined,
  };
}
