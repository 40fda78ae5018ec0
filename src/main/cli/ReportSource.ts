import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import type { PackListing } from '../../controller/Host';
import { toId } from '../../model/content/Text';
import type { Size } from '../../model/geometry';
import type { PackFolder } from '../../model/pack/PackFolder';
import { pictureIn } from '../../model/pack/pictures/pictureIn';
import { isShipped } from '../../model/pack/shippedPacks';
import { LITTER, type PackLocation } from '../host/packFiles';
import { foldersAround } from '../host/PackShelf';
import type { ExportSource } from '../workshop/ExportSource';
import { nameOfZipped } from '../workshop/names';
import { Refused, type Parcel } from '../workshop/Parcel';
import { sizesAmong, sizesIn } from '../workshop/pictureSizes';
import type { FoundPack } from './findPack';
import { asPackFolder, folderNameAt, openZip, ZIP, type ZippedPack } from './ZippedPack';

/** The packs on disk and, for the commands that only read, zips too: the one given, the bases in it, and its neighbours. */
export class ReportSource implements ExportSource {
  private readonly zips = new Map<string, ZippedPack>();
  /** By name, the ids of the bases that came inside a zip. */
  private readonly carried = new Map<string, string>();
  /** The names that have been looked for. None may change its meaning halfway through a game's bases. */
  private readonly sought = new Set<string>();
  private readonly opened: string[] = [];

  private constructor(
    private readonly found: FoundPack,
    /** That of the pack that was asked for. */
    readonly id: string,
  ) {}

  static async open(found: FoundPack): Promise<ReportSource> {
    if (!found.isZip) return new ReportSource(found, found.id);
    const zip = await openZip(found.folder);
    const source = new ReportSource(found, `given/${nameOfZipped(zip.folderName, basename(found.folder))}`);
    source.add(source.id, found.folder, zip);
    return source;
  }

  /** The files of the given zip that are no part of its pack. */
  get leftOut(): readonly string[] {
    return this.zips.get(this.id)?.leftOut ?? [];
  }

  /** The paths of the zips that have been read. */
  get zipFiles(): readonly string[] {
    return this.opened;
  }

  async listPacks(): Promise<readonly PackListing[]> {
    const { host, id, isZip } = this.found;
    return (await host.listPacks()).filter((listing) => !isZip || listing.id !== id);
  }

  /**
   * A folder keeps the base that the game would give it. For a zip, a base inside it comes first, and a neighbour
   * before an installed pack.
   */
  async readPack(name: string): Promise<PackFolder | undefined> {
    const { host, isGiven, isZip } = this.found;
    const id = this.carried.get(toId(name)) ?? name;
    const zip = this.zips.get(id);
    if (zip) return asPackFolder(id, zip);
    this.sought.add(toId(name));
    const onDisk = await host.locatePack(name);
    const isLoop = isZip && toId(`given/${name}`) === toId(this.id) && this.carried.size > 0;
    if (isLoop && !(onDisk && isShipped(onDisk.id))) return this.readPack(this.id);
    const mayBeZipped = isGiven && (!onDisk || (isZip && onDisk.id.startsWith('user/')));
    const neighbour = mayBeZipped ? await this.zippedNeighbour(name) : undefined;
    return neighbour === undefined ? host.readPack(name) : this.readPack(neighbour);
  }

  async contentsOf(id: string): Promise<PackLocation | Parcel> {
    const contents = this.zips.get(id)?.parcel ?? (await this.found.host.locatePack(id));
    if (!contents) throw new Refused('packGone', id);
    return contents;
  }

  /** Where a pack's files are, for a message to name. */
  async pathOf(id: string): Promise<string | undefined> {
    return this.zips.get(id)?.path ?? (await this.found.host.locatePack(id))?.folder;
  }

  async pictureSizes({ id, media }: PackFolder): Promise<ReadonlyMap<string, Size>> {
    const [zip, pictures] = [this.zips.get(id), media.filter(pictureIn)];
    return zip ? sizesAmong(zip.parcel, pictures) : sizesIn((await this.pathOf(id)) ?? '', pictures);
  }

  private add(id: string, file: string, zip: ZippedPack): void {
    this.opened.push(file);
    this.zips.set(id, zip);
    for (const { name, parcel } of zip.bases) {
      const baseId = `given/${name}`;
      if (this.sought.has(toId(name)) || this.carried.has(toId(name)) || this.zips.has(baseId)) continue;
      this.carried.set(toId(name), baseId);
      this.zips.set(baseId, { path: join(dirname(zip.path), name), parcel, bases: [], leftOut: [] });
    }
  }

  /** The id of a zip beside the given pack that has this name, or else holds a folder that has. */
  private async zippedNeighbour(name: string): Promise<string | undefined> {
    const zipsIn = async (parent: string): Promise<readonly string[]> =>
      (await readdir(parent).catch(() => []))
        .filter((file) => ZIP.test(file) && !LITTER.test(file))
        .sort()
        .map((file) => join(parent, file))
        .filter((path) => path !== this.found.folder);
    const paths = (await Promise.all(foldersAround(this.found).map(zipsIn))).flat();
    const isWanted = (one: string | undefined): boolean => one !== undefined && toId(one) === toId(name);
    const open = async (path: string, known: string): Promise<string> => {
      const id = `given/${known}`;
      if (!this.zips.has(id)) this.add(id, path, await openZip(path));
      return id;
    };
    const stemOf = (path: string): string => basename(path).replace(ZIP, '');
    const named = paths.find((path) => isWanted(stemOf(path)));
    if (named) return open(named, stemOf(named));
    // In a class, a zip that holds a folder of that name is most likely another pupil's copy of the base.
    for (const path of paths.filter((one) => dirname(one) !== this.found.classFolder)) {
      const folderName = await folderNameAt(path);
      if (folderName && isWanted(folderName)) return open(path, folderName);
    }
    return undefined;
  }
}
