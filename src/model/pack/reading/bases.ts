// Follows the `base` lines from a pack down to `base`. The walk asks for each name as it meets it, so the same one
// serves to fetch the folders from a host and, later, to tell how those folders stand to each other.
import type { Place } from '../../content/Place';
import { toId } from '../../content/Text';
import { nearest } from '../nearest';
import { folderOf, topOf, type PackFolder } from '../PackFolder';
import type { Complaint } from '../Problem';
import { listOf, slice, type Phrase } from '../sections/Phrase';
import { baseLines } from '../settings/packCover';
import { DEFAULT_BASE, ROOT_PACK } from '../shippedPacks';
import { baseComplaints } from '../stacks/complaints';

/** In one game, the pack itself and `base` included. */
export const MOST_PACKS = 50;

export interface NamedBase {
  readonly name: Phrase;
  readonly id: string;
}

export interface WalkedPack {
  readonly folder: PackFolder;
  /** Those that were found and close no loop, as they are listed. */
  readonly bases: readonly NamedBase[];
}

export interface BaseSlip {
  readonly place: Place;
  readonly complaint: Complaint;
}

export interface MissingBase {
  readonly name: Phrase;
  /** The line that lists it, which may be meant as one name. Absent for a pack that has no such line. */
  readonly line?: Phrase;
}

export interface BaseWalk {
  /** Each after its bases, and those of an earlier name before those of a later one. */
  readonly packs: WalkedPack[];
  readonly missing: MissingBase[];
  readonly slips: BaseSlip[];
  /** The first name past the limit, where the walk stopped. */
  excess?: Place;
}

/** Yields a name, and is given the pack that it means, if any. */
type Seeking<T> = Generator<string, T, PackFolder | undefined>;

const EMPTY_ITEM = /(?<=^|[,;])\s*[,;]/;
const QUOTED = /^["“«].+["”»]$/;

export function namesIn(line: Phrase): Phrase[] {
  return listOf(line).map((name) => (QUOTED.test(name.text) ? slice(name, 1, name.text.length - 1) : name));
}

export function* walkBases(top: PackFolder): Seeking<BaseWalk> {
  const walk: BaseWalk = { packs: [], missing: [], slips: [] };
  const answers = new Map<string, PackFolder | undefined>();
  const met = new Set([top.id]);

  function* find({ text }: Phrase): Seeking<PackFolder | undefined> {
    if (!answers.has(text)) answers.set(text, yield text);
    return answers.get(text);
  }

  /** A folder's name may have a comma in it, so a line is first tried whole. */
  function* split(line: Phrase): Seeking<Phrase[]> {
    if (yield* find(line)) return [line];
    const empty = EMPTY_ITEM.exec(line.text);
    if (empty) walk.slips.push({ place: slice(line, empty.index).place, complaint: baseComplaints.empty() });
    return namesIn(line);
  }

  function* wantedBy(folder: PackFolder): Seeking<MissingBase[]> {
    const lines = baseLines(folder);
    walk.excess ??= lines.flatMap(namesIn)[MOST_PACKS]?.place;
    const wanted: MissingBase[] = [];
    for (const line of walk.excess ? [] : lines)
      for (const name of yield* split(line)) wanted.push({ name, line });
    const place = topOf({ pack: folder.id, file: 'pack.txt' });
    return wanted.length > 0 ? wanted : [{ name: { text: DEFAULT_BASE, place } }];
  }

  function* visit(folder: PackFolder, path: readonly string[]): Seeking<void> {
    const bases: NamedBase[] = [];
    const listed = new Set<string>();
    for (const wanted of folder.id === ROOT_PACK ? [] : yield* wantedBy(folder)) {
      if (walk.excess) break;
      const { name } = wanted;
      const slip = (complaint: Complaint): void => void walk.slips.push({ place: name.place, complaint });
      const base = yield* find(name);
      const id = base?.id ?? `missing/${toId(name.text)}`;
      const isNew = !met.has(id);
      if (met.add(id).size > MOST_PACKS) walk.excess = name.place;
      else if (listed.has(id)) slip(baseComplaints.twice(name.text));
      else if (!base) walk.missing.push(wanted);
      else if (path.includes(id))
        slip(baseComplaints.loop([...path.slice(path.indexOf(id)).map(folderOf), name.text]));
      else {
        if (isNew) yield* visit(base, [...path, id]);
        bases.push({ name, id });
      }
      listed.add(id);
    }
    walk.packs.push({ folder, bases });
  }

  yield* visit(top, [top.id]);
  return walk;
}

/** A host looks among the shipped packs, then beside a given folder, then among the user's. */
function originRank({ id }: PackFolder): number {
  return ['given/', 'user/'].findIndex((origin) => id.startsWith(origin));
}

/** The same walk over folders that are fetched already, the pack's own being the first. */
export function walkAmong([top, ...others]: readonly PackFolder[]): BaseWalk {
  if (!top) return { packs: [], missing: [], slips: [] };
  const meant = (name: string): PackFolder | undefined => {
    const isNamed = ({ id }: PackFolder): boolean => [id, folderOf(id)].map(toId).includes(toId(name));
    const looseness = ({ id }: PackFolder): number => Number(![id, folderOf(id)].includes(name));
    // A namesake of the pack itself is only here because the host took the name for it.
    const [base] = others
      .filter(isNamed)
      .sort((one, other) => originRank(one) - originRank(other) || looseness(one) - looseness(other));
    return base ?? [top].find(isNamed);
  };
  const walk = walkBases(top);
  let step = walk.next();
  while (!step.done) step = walk.next(meant(step.value));
  return step.value;
}

export function nearestPack(name: string, packIds: readonly string[]): string | undefined {
  return nearest(folderOf(name), [ROOT_PACK, DEFAULT_BASE, ...packIds.map(folderOf)]);
}
