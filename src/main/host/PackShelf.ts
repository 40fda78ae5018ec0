import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { PackListing } from '../../controller/Host';
import { toId } from '../../model/content/Text';
import { BLANK_PACK, ROOT_PACK } from '../../model/pack/shippedPacks';
import type { Places } from '../places';
import { LITTER, readCover, type PackLocation } from './packFiles';

type Origin = PackListing['origin'];

/** A folder named on the command line, or one file in it. */
export interface GivenPack {
  readonly folder: string;
  readonly only?: string;
  /** The folder of the class that it was found in, however deep. Its bases may lie there too. */
  readonly classFolder?: string;
}

/** Where a given pack's bases may lie, the nearest first. */
export function foldersAround({ folder, classFolder = dirname(folder) }: GivenPack): readonly string[] {
  return [...new Set([dirname(folder), classFolder])];
}

export function givenId(given: GivenPack): string {
  return `given/${given.only ?? (basename(given.folder) || 'root')}`;
}

/** Knows where packs lie. An id is only ever matched against real folders, never joined to a path. */
export class PackShelf {
  constructor(
    private readonly places: Places,
    private readonly given?: GivenPack,
  ) {}

  async list(): Promise<readonly PackListing[]> {
    const listing = (origin: Origin) => async (location: PackLocation) => ({
      id: location.id,
      origin,
      cover: await readCover(location),
    });
    const shipped = (await this.packsOf('shipped')).filter(({ id }) => id !== ROOT_PACK && id !== BLANK_PACK);
    return Promise.all([
      ...this.givenPacks().map(listing('given')),
      ...shipped.map(listing('shipped')),
      ...(await this.packsOf('user')).map(listing('user')),
    ]);
  }

  /** Takes an id, or a bare name in any case and with or without its accents. */
  async locate(id: string): Promise<PackLocation | undefined> {
    const given = this.givenPacks().find((location) => location.id === id);
    if (given) return given;
    for (const origin of ['shipped', 'given', 'user'] as const) {
      if (id.includes('/') && !id.startsWith(`${origin}/`)) continue;
      const wanted = id.includes('/') ? id : idOf(origin, id);
      const packs = await this.packsOf(origin);
      const found =
        packs.find((pack) => pack.id === wanted) ?? packs.find((pack) => toId(pack.id) === toId(wanted));
      if (found) return found;
    }
    return undefined;
  }

  /** A folder given by its path may be a shipped pack or one of the user's, and is then that pack. */
  async byItsName(location: PackLocation): Promise<PackLocation> {
    if (!location.id.startsWith('given/') || location.only !== undefined) return location;
    const path = await realpath(location.folder);
    for (const named of [...(await this.packsOf('shipped')), ...(await this.packsOf('user'))])
      if ((await realpath(named.folder)) === path) return named;
    return location;
  }

  private givenPacks(): readonly PackLocation[] {
    return this.given ? [{ ...this.given, id: givenId(this.given) }] : [];
  }

  /** For `given`, these are the given folder's neighbours, which it may name as its base. */
  async packsOf(origin: Origin): Promise<readonly PackLocation[]> {
    const parents = {
      shipped: [this.places.data],
      user: [join(this.places.home, 'packs')],
      given: this.given ? foldersAround(this.given) : [],
    }[origin];
    const packs: PackLocation[] = [];
    for (const parent of parents)
      for (const entry of await readdir(parent, { withFileTypes: true }).catch(() => [])) {
        const folder = join(parent, entry.name);
        const target = entry.isSymbolicLink() ? await stat(folder).catch(() => undefined) : entry;
        if (target?.isDirectory() && !LITTER.test(entry.name))
          packs.push({ id: idOf(origin, entry.name), folder });
      }
    return packs.sort((one, other) => one.id.localeCompare(other.id, 'fr'));
  }
}

function idOf(origin: Origin, name: string): string {
  return origin === 'shipped' ? name : `${origin}/${name}`;
}
