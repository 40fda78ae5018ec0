import type { Content } from '../../content/Content';
import type { Portrait, Portraits } from '../schema';
import { BLANK, byKind, clueIn, KINDS, PLACED, weightsOf, type Kind } from './kinds';
import { markOf } from './mentions';
import { portraitsOf } from './portraits';

/** For each kind, the present id of each thing that was known again. */
export type Successors = Readonly<Record<Kind, ReadonlyMap<string, string>>>;

/** Goes before the id of a placed thing that has gone, since another may be given its mark. */
export const GONE = '~';

/** The weight of shared features from which two things are taken for one. */
const CONVINCING = 4;
const SAME_MAP = 1;
const SAME_MAKING = { parcels: CONVINCING, wild: 3 };

interface Suspect extends Portrait {
  readonly features: readonly string[];
}

function likeness(kind: Kind, weights: readonly number[], old: Suspect, now: Suspect): number {
  let total = old.map !== undefined && old.map === now.map ? SAME_MAP : 0;
  if (kind === 'parcels' || kind === 'wild') {
    if (old.of === now.of) total += SAME_MAKING[kind];
    // A parcel that holds something else is another, or a key put where a potion was could never be had.
    else if (kind === 'parcels') return 0;
  }
  weights.forEach((weight, rank) => {
    if (old.features[rank] !== BLANK && old.features[rank] === now.features[rank]) total += weight;
  });
  return total;
}

/** The one that scores most, if it convinces and none does as well. */
function clearBest(suspects: Iterable<Suspect>, score: (suspect: Suspect) => number): Suspect | undefined {
  let best: Suspect | undefined;
  let most = CONVINCING - 1;
  for (const suspect of suspects) {
    const own = score(suspect);
    if (own >= most) best = own > most ? suspect : undefined;
    most = Math.max(most, own);
  }
  return best;
}

/** Pairs those that are each other's clear best. A pair that leaves may settle a doubt, so it goes round again. */
function pairByLikeness(
  kind: Kind,
  gone: readonly Portrait[],
  come: readonly Portrait[],
): [string, string][] {
  const weights = weightsOf(kind);
  const suspect = (portrait: Portrait): Suspect => ({ ...portrait, features: portrait.clues.split(' ') });
  const [olds, nows] = [new Set(gone.map(suspect)), new Set(come.map(suspect))];
  const pairs: [string, string][] = [];
  for (let before = -1; pairs.length > before;) {
    before = pairs.length;
    for (const old of olds) {
      const now = clearBest(nows, (one) => likeness(kind, weights, old, one));
      if (!now || clearBest(olds, (one) => likeness(kind, weights, one, now)) !== old) continue;
      pairs.push([old.id, now.id]);
      olds.delete(old);
      nows.delete(now);
    }
  }
  return pairs;
}

/** The same portrait, with the present ids of the things that it names. */
export function inPresentTerms(
  kind: Kind,
  portrait: Portrait,
  { maps, items, species }: Successors,
): Portrait {
  const { map, of } = portrait;
  return {
    ...portrait,
    ...(map !== undefined && { map: maps.get(map) ?? map }),
    ...(of !== undefined && { of: (kind === 'wild' ? species : items).get(of) ?? of }),
  };
}

function expectedId(kind: Kind, { id, map }: Portrait, { maps }: Successors): string {
  if (!PLACED.includes(kind)) return id;
  const plain = id.startsWith(GONE) ? id.slice(GONE.length) : id;
  return map !== undefined && plain.startsWith(`${map}/`)
    ? `${maps.get(map) ?? map}/${markOf(plain, map)}`
    : plain;
}

/**
 * A map is often renamed by "Save as", so its copy was already there when it went. It is told from a look-alike,
 * such as another town's clinic, by this: at that time, nothing led to one of the two.
 */
function copyOfMap(
  gone: Portrait,
  before: readonly Portrait[],
  present: readonly Portrait[],
): Portrait | undefined {
  const features = ['name', 'terrain', 'marks', 'things', 'words'] as const;
  const isUnused = (map?: Portrait): boolean => clueIn('maps', map?.clues ?? '', 'mentions') === BLANK;
  const [copy, another] = present.filter(
    ({ id, clues }) =>
      !isUnused({ id, clues }) &&
      features.every((feature) => clueIn('maps', clues, feature) === clueIn('maps', gone.clues, feature)) &&
      (isUnused(gone) || isUnused(before.find((map) => map.id === id))),
  );
  return another ? undefined : copy;
}

/**
 * Finds what each thing of an earlier version of a pack has become. A name that its author chose decides, then
 * the names listed under `also`. For the rest, a thing that has gone is the newcomer most like it, if there is
 * no doubt.
 */
export function recognise(before: Portraits, content: Content): Successors {
  const present = portraitsOf(content);
  const spellings: Partial<Successors> = content.spellings;
  const successors = byKind(() => new Map<string, string>());
  for (const kind of KINDS) {
    const byId = new Map(present[kind].map((portrait) => [portrait.id, portrait]));
    const unclaimed = new Map(byId);
    const missing: Portrait[] = [];
    for (const written of before[kind]) {
      const old = inPresentTerms(kind, written, successors);
      const namesake = byId.get(expectedId(kind, written, successors));
      const isSame =
        !PLACED.includes(kind) ||
        old.clues === '' ||
        (old.clues === namesake?.clues && old.of === namesake.of);
      const id = namesake && isSame ? namesake.id : spellings[kind]?.get(old.id);
      if (id === undefined) missing.push(old);
      else successors[kind].set(old.id, id);
    }
    for (const id of successors[kind].values()) unclaimed.delete(id);
    if (missing.length === 0) continue;
    for (const [old, now] of pairByLikeness(kind, missing, [...unclaimed.values()]))
      successors[kind].set(old, now);
    for (const old of kind === 'maps' ? missing : []) {
      const copy = successors.maps.has(old.id) ? undefined : copyOfMap(old, before.maps, present.maps);
      if (copy) successors.maps.set(old.id, copy.id);
    }
  }
  return successors;
}
