// Puts the packs of a stack in one order. A pack is always over its bases, and a later name of a list is over an
// earlier one unless that is ruled out already. Otherwise the order is that of the walk, in which a shared base comes
// once, before the first pack that needs it. `classique` sinks as low as it can: it is what a pack is built on when
// its author said nothing, and must not cover a game that somebody chose.
import { folderOf, type PackFolder } from '../PackFolder';
import { overlook, type Report } from '../Problem';
import type { WalkedPack } from '../reading/bases';
import { DEFAULT_BASE, ROOT_PACK } from '../shippedPacks';
import { baseComplaints } from './complaints';

/** For each pack, all those that must lie under it, each with the pack that says so. */
class Piling {
  private readonly under = new Map<string, Map<string, string>>();

  below(id: string): ReadonlyMap<string, string> {
    return this.under.get(id) ?? new Map();
  }

  put(upper: string, lower: string, by: string): void {
    if (this.below(upper).has(lower)) return;
    const lowers = [lower, ...this.below(lower).keys()];
    if (!this.under.has(upper)) this.under.set(upper, new Map());
    for (const [id, held] of this.under) {
      if (id !== upper && !held.has(upper)) continue;
      for (const one of lowers) if (!held.has(one)) held.set(one, by);
    }
  }
}

function pileByBases(packs: readonly WalkedPack[]): Piling {
  const piling = new Piling();
  for (const { folder, bases } of packs) for (const { id } of bases) piling.put(folder.id, id, folder.id);
  return piling;
}

/** Whether the first pack is built on the second, directly or not. Every pack is built on `base`. */
export function builtOnAmong(packs: readonly WalkedPack[]): (upper: string, lower: string) => boolean {
  const piling = pileByBases(packs);
  return (upper, lower) => upper !== lower && (lower === ROOT_PACK || piling.below(upper).has(lower));
}

/** Whose list is heeded first: a base's before that of a pack built on it, and a later base's before an earlier one's. */
function byAuthority(packs: readonly WalkedPack[]): readonly WalkedPack[] {
  const ordered = new Set<WalkedPack>();
  const add = (pack: WalkedPack | undefined): void => {
    if (!pack || ordered.has(pack)) return;
    for (const { id } of pack.bases.toReversed()) add(packs.find(({ folder }) => folder.id === id));
    ordered.add(pack);
  };
  add(packs.at(-1));
  return [...ordered];
}

function pileByLists(packs: readonly WalkedPack[], report: Report): Piling {
  const [piling, isBuiltOn] = [pileByBases(packs), builtOnAmong(packs)];
  for (const { folder, bases } of byAuthority(packs)) {
    bases.forEach(({ name, id }, rank) => {
      let isTold = false;
      for (const earlier of bases.slice(0, rank).reverse()) {
        const by = id === ROOT_PACK ? earlier.id : piling.below(earlier.id).get(id);
        if (by === undefined) piling.put(id, earlier.id, folder.id);
        else if (!isTold) {
          isTold = true;
          const complaint = isBuiltOn(earlier.id, id)
            ? baseComplaints.underItsMod(name.text, earlier.name.text)
            : baseComplaints.otherOrder(name.text, earlier.name.text, folderOf(by));
          report(name.place, complaint);
        }
      }
    });
  }
  return piling;
}

/** From the pack itself down to `base`. */
export function layOrder(packs: readonly WalkedPack[], report: Report = overlook): readonly PackFolder[] {
  const piling = pileByLists(packs, report);
  const depthOf = ({ id }: PackFolder): number => [DEFAULT_BASE, ROOT_PACK].indexOf(id);
  const waiting = packs.map(({ folder }) => folder).sort((one, other) => depthOf(other) - depthOf(one));
  const laid: PackFolder[] = [];
  while (waiting.length > 0) {
    const next = waiting.findIndex(({ id }) => !waiting.some((other) => piling.below(id).has(other.id)));
    laid.unshift(...waiting.splice(next, 1));
  }
  return laid;
}
