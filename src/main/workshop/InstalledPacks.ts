import { walkBases } from '../../model/pack/reading/bases';
import type { PackFolder } from '../../model/pack/PackFolder';
import { readCover, type PackLocation } from '../host/packFiles';
import type { PackShelf } from '../host/PackShelf';

/** The user's packs at one moment, and what each is built on. */
export class InstalledPacks {
  private constructor(
    private readonly shelf: PackShelf,
    readonly packs: readonly PackLocation[],
    /** By id, the bases that each pack names itself. */
    private readonly bases: ReadonlyMap<string, readonly string[]>,
    /** The names that some `base` line asks for in vain. */
    readonly awaited: readonly string[],
  ) {}

  static async survey(shelf: PackShelf): Promise<InstalledPacks> {
    const covers = new Map<string, PackFolder | undefined>();
    const coverOf = async (name: string): Promise<PackFolder | undefined> => {
      const location = covers.has(name) ? undefined : await shelf.locate(name);
      if (location) covers.set(name, await readCover(await shelf.byItsName(location)));
      return covers.get(name);
    };
    const [bases, awaited] = [new Map<string, readonly string[]>(), new Array<string>()];
    // The folder that is being played may be built on the user's packs too.
    for (const { id } of (await shelf.list()).filter(({ origin }) => origin !== 'shipped')) {
      const top = await coverOf(id);
      if (!top) continue;
      const walk = walkBases(top);
      let step = walk.next();
      while (!step.done) step = walk.next(await coverOf(step.value));
      for (const pack of step.value.packs)
        bases.set(
          pack.folder.id,
          pack.bases.map((base) => base.id),
        );
      awaited.push(...step.value.missing.map(({ name }) => name.text));
    }
    return new InstalledPacks(shelf, await shelf.packsOf('user'), bases, awaited);
  }

  /** The id of the pack that a `base` line would get by this name. */
  async meaningOf(name: string): Promise<string | undefined> {
    const location = await this.shelf.locate(name);
    return location && (await this.shelf.byItsName(location)).id;
  }

  /** All that a pack is built on, directly or not, without going through `barrier`. */
  under(id: string, barrier?: string): ReadonlySet<string> {
    const found = new Set(this.bases.get(id));
    for (const base of found)
      if (base !== barrier) for (const lower of this.bases.get(base) ?? []) found.add(lower);
    return found;
  }

  /** The packs that are built on this one, directly or not, without going through `barrier`. */
  over(id: string, barrier?: string): readonly string[] {
    return [...this.bases.keys()].filter(
      (other) => other !== id && other !== barrier && this.under(other, barrier).has(id),
    );
  }
}
