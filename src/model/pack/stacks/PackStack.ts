import { toId } from '../../content/Text';
import { folderOf, type PackFolder } from '../PackFolder';
import type { Report } from '../Problem';
import { MOST_PACKS, nearestPack, walkAmong, type BaseWalk, type MissingBase } from '../reading/bases';
import { ROOT_PACK } from '../shippedPacks';
import { baseComplaints } from './complaints';
import { builtOnAmong, layOrder } from './layOrder';

/** What people put between two names, in place of a comma. */
const JOINER = /\s*[+&/|]\s*|\s+(?:(?:and|et)\s+)?/i;

function suggestionFor(name: string, installed: readonly string[]): string | undefined {
  const known = new Set([ROOT_PACK, ...installed].map((id) => toId(folderOf(id))));
  const parts = name.split(JOINER, MOST_PACKS);
  const isList = parts.length > 1 && parts.every((part) => known.has(toId(part)));
  return isList ? parts.join(', ') : nearestPack(name, installed);
}

/** How the folders of a pack stand to each other. They run from the pack itself down to `base`. */
export class PackStack {
  /** Directly or not. */
  readonly isBuiltOn: (upper: string, lower: string) => boolean;
  private readonly walk: BaseWalk;
  private readonly missing: readonly MissingBase[];
  private readonly hasRoot: boolean;

  constructor(folders: readonly PackFolder[]) {
    this.walk = walkAmong(folders);
    this.isBuiltOn = builtOnAmong(this.walk.packs);
    this.hasRoot = folders.at(-1)?.id === ROOT_PACK;
    // A pack that names no base can do without `classique`, as long as `base` is there.
    this.missing = this.walk.missing.filter(({ line }) => line ?? !this.hasRoot);
  }

  get isTooTall(): boolean {
    return this.walk.excess !== undefined;
  }

  /** Whether every base was found, with no loop. */
  get isWhole(): boolean {
    const hasLoop = this.walk.slips.some(({ complaint }) => complaint.severity === 'error');
    return this.hasRoot && this.missing.length === 0 && !hasLoop && !this.isTooTall;
  }

  /** Whether any pack has several bases. If none has, nothing can clash. */
  get hasBranches(): boolean {
    return this.walk.packs.some(({ bases }) => bases.length > 1);
  }

  get missingNames(): readonly string[] {
    return [...new Set(this.missing.map(({ name }) => name.text))];
  }

  /** The names under which a missing base may arrive. */
  get awaited(): readonly string[] {
    return [...this.missingNames, ...this.missing.flatMap(({ line }) => line?.text ?? [])];
  }

  /** Whether an author has put this pack in a list of several. If not, it only came along under another. */
  isListed(id: string): boolean {
    return this.walk.packs.some(({ bases }) => bases.length > 1 && bases.some((base) => base.id === id));
  }

  /** Whether neither pack is built on the other, so that neither author knew what the other wrote. */
  areApart(one: string, other: string): boolean {
    return one !== other && !this.isBuiltOn(one, other) && !this.isBuiltOn(other, one);
  }

  /** Tells what is wrong with the `base` lines. */
  check(installed: readonly string[], report: Report): void {
    const { packs, slips, excess } = this.walk;
    if (excess) return report(excess, baseComplaints.tooMany(MOST_PACKS));
    for (const { place, complaint } of slips) report(place, complaint);
    for (const { name } of this.missing)
      report(name.place, baseComplaints.missing(name.text, suggestionFor(name.text, installed)));
    layOrder(packs, report);
  }
}
