import { access, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import * as v from 'valibot';
import { folderOf } from '../../model/pack/PackFolder';
import { isShipped } from '../../model/pack/shippedPacks';
import { freeName } from '../workshop/names';
import { listEntries, type PackLocation } from './packFiles';
import {
  hasMovedTo,
  identitySchema,
  inodeOf,
  isSuccessor,
  sight,
  type Identity,
  type Sighting,
} from './packIdentity';
import type { PackShelf } from './PackShelf';
import { isPlainName } from './plainName';
import { replaceFile } from './replaceFile';
import { SaveFolder } from './SaveFolder';
import { withLock } from './withLock';

const RECORD = 'pack.json';
const MOST_INODES = 8;
const ORIGINS = ['user', 'given'] as const;
const recordSchema = v.pipe(v.string(), v.trim(), v.parseJson(), identitySchema);

export function isPackId(id: string): boolean {
  return isPlainName(id.replace(/^(user|given)\//, ''));
}

/** What is known of a pack that is being played. It outlasts the pack's folder, which may be renamed meanwhile. */
interface Binding {
  readonly location: PackLocation;
  readonly stamps: string;
  readonly pack: Sighting;
  /** Under `saves/`. There is none until the first save. */
  readonly folder?: string;
}

function exists(path: string): Promise<boolean> {
  return access(path).then(
    () => true,
    () => false,
  );
}

/**
 * Finds the saves of a pack. A shipped pack's are under its id. Any other's are in the folder whose `pack.json`
 * describes that pack, whatever either is now called.
 */
export class SaveShelf {
  private readonly root: string;
  private readonly bindings = new Map<string, Binding>();

  constructor(
    private readonly home: string,
    private readonly packs: PackShelf,
  ) {
    this.root = join(home, 'saves');
  }

  async forReading(id: string): Promise<SaveFolder | undefined> {
    const location = await this.locate(id);
    const formerName = id.startsWith('given/') ? id.normalize() : undefined;
    if (location && !isShipped(location.id))
      await this.bind(id, location, (pack) => this.search(location, pack));
    if (location && formerName) await this.inherit(id, formerName).catch(() => undefined);
    const binding = this.bindings.get(id);
    return binding && !binding.folder ? undefined : this.open(binding?.folder ?? location?.id ?? id);
  }

  async forWriting(id: string): Promise<SaveFolder> {
    const location = await this.locate(id);
    if (location && !isShipped(location.id)) {
      const before = this.bindings.get(id);
      await this.bind(id, location, async (pack) => before?.folder ?? this.search(location, pack));
    }
    const binding = this.bindings.get(id);
    return this.open(binding ? (binding.folder ?? (await this.found(id, binding))) : (location?.id ?? id));
  }

  /** Whatever the pack holds once `change` is done, it keeps its saves. */
  async across<T>(id: string, change: () => Promise<T>): Promise<T> {
    await this.forReading(id);
    const folder = this.bindings.get(id)?.folder;
    const result = await change();
    const location = await this.locate(id);
    if (location) await this.bind(id, location, async () => folder);
    return result;
  }

  private open(folder: string): SaveFolder {
    return new SaveFolder(join(this.root, folder.normalize()));
  }

  private async locate(id: string): Promise<PackLocation | undefined> {
    if (!isPackId(id)) throw new RangeError(`Not a pack's id: ${id}`);
    if (isShipped(id)) return { id, folder: '' };
    const location = await this.packs.locate(id);
    return location && (await exists(location.folder)) ? this.packs.byItsName(location) : undefined;
  }

  private async bind(
    id: string,
    location: PackLocation,
    choose: (pack: Sighting) => Promise<string | undefined>,
  ): Promise<void> {
    const before = this.bindings.get(id);
    const stamps = JSON.stringify(await listEntries(location));
    const pack = before?.stamps === stamps ? before.pack : await sight(location);
    const folder = await choose(pack);
    this.bindings.set(id, { location, stamps, pack, folder });
    // Saves that cannot be written can still be read.
    if (folder && (pack !== before?.pack || folder !== before.folder))
      await this.note(folder, pack).catch(() => undefined);
  }

  private async search({ id }: PackLocation, pack: Sighting): Promise<string | undefined> {
    const records = await this.records();
    const [inode] = pack.inodes;
    const sure =
      records.find(({ known }) => inode && known?.inodes[0] === inode) ??
      // A copy took over while this folder was out of sight. Sharing is better than losing sight of the saves.
      records.find(({ known }) => inode && known?.inodes.includes(inode)) ??
      records.find(({ known }) => known && isSuccessor(known, pack)) ??
      // Release 0.1.0 went by the folder's name.
      records.find(({ folder, known }) => !known && id.startsWith('user/') && folder === id.normalize());
    if (sure) return sure.folder;
    for (const { folder, known } of records)
      if (known && hasMovedTo(known, pack) && !(await this.isStillThere(known))) return folder;
    return undefined;
  }

  /** While a pack is in its place, under any name, one like it is a copy, and may be somebody else's. */
  private async isStillThere({ place, inodes: [inode] }: Identity): Promise<boolean> {
    const path = place.startsWith('user/') ? join(this.home, 'packs', folderOf(place)) : place;
    if (await exists(path)) return true;
    const neighbours = await readdir(dirname(path)).catch(() => []);
    const inodes = await Promise.all(neighbours.map((name) => inodeOf(join(dirname(path), name))));
    return inode !== undefined && inodes.includes(inode);
  }

  private async records(): Promise<readonly { readonly folder: string; readonly known?: Identity }[]> {
    const listings = ORIGINS.map(async (origin) =>
      (await readdir(join(this.root, origin)).catch(() => [])).sort().map((name) => `${origin}/${name}`),
    );
    const folders = (await Promise.all(listings)).flat();
    return Promise.all(
      folders.map(async (folder) => ({ folder: folder.normalize(), known: await this.recordIn(folder) })),
    );
  }

  private async recordIn(folder: string): Promise<Identity | undefined> {
    const record = v.safeParse(
      recordSchema,
      await readFile(join(this.root, folder, RECORD), 'utf8').catch(() => ''),
    );
    return record.success ? record.output : undefined;
  }

  private async note(folder: string, { place, id, fingerprint, lines, ...pack }: Sighting): Promise<void> {
    const before = await this.recordIn(folder);
    const inodes = [...new Set([...pack.inodes, ...(before?.inodes ?? [])])].slice(0, MOST_INODES);
    const [path, text] = [join(this.root, folder), JSON.stringify({ place, inodes, id, fingerprint, lines })];
    if (text !== JSON.stringify(before)) await withLock(path, () => replaceFile(join(path, RECORD), text));
  }

  /** Makes the folder for a pack's first save. */
  private found(id: string, binding: Binding): Promise<string> {
    const { location, pack } = binding;
    const origin = location.id.startsWith('user/') ? 'user' : 'given';
    return withLock(join(this.root, origin), async () => {
      const name = freeName(folderOf(location.id).normalize(), '', await readdir(join(this.root, origin)));
      // Another copy of the game may have just made it.
      const folder = (await this.search(location, pack)) ?? `${origin}/${name}`;
      await this.note(folder, pack);
      this.bindings.set(id, { ...binding, folder });
      return folder;
    });
  }

  /**
   * Release 0.1.0 saved all given folders of one name together, and nothing says whose those saves are. Each such
   * pack gets a copy of them, once.
   */
  private async inherit(id: string, formerName: string): Promise<void> {
    const former = join(this.root, formerName);
    if (!(await exists(former)) || (await exists(join(former, RECORD)))) return;
    const own = await this.forWriting(id);
    const receipt = join(own.path, `.inherited-${basename(former)}`);
    if (await exists(receipt)) return;
    await own.takeCopiesFrom(new SaveFolder(former));
    await writeFile(receipt, '');
  }
}
