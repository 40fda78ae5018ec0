import type { Item, Move } from '../../content/tables';
import { digestOf } from '../digest';
import type { Leftovers, Portrait, Portraits, Standing } from '../schema';
import { clueIn, type Kind } from './kinds';
import { wholeMove } from './portraits';

/** Finds the table's id for a move that is held by value. A move with numbers of its own has none. */
export function moveFinder(portraits: readonly Portrait[]): (move: Move) => string | undefined {
  const ids = new Map(portraits.map(({ id, clues }) => [clueIn('moves', clues, 'whole'), id]));
  return (move) => ids.get(digestOf(wholeMove(move)));
}

export function mapsUnderfoot({ hero, refuge }: Standing, leftovers: Leftovers = {}): ReadonlySet<string> {
  const positions = [hero, refuge, leftovers.hero?.wanted, leftovers.refuge?.wanted];
  return new Set(positions.flatMap((position) => position?.map ?? []));
}

/** Those in the bag, and those that creatures hold. */
export function itemsOwned({ bag, team, storage }: Standing): readonly Item[] {
  return [...bag.map(({ item }) => item), ...[...team, ...storage].flatMap(({ held }) => held ?? [])];
}

/** The ids that a save depends on. */
export function referencesOf(
  standing: Standing,
  portraits: Portraits,
  leftovers?: Leftovers,
): Record<Kind, ReadonlySet<string>> {
  const creatures = [...standing.team, ...standing.storage];
  const idOf = moveFinder(portraits.moves);
  const placed = {
    trainers: new Set([...standing.beaten, ...(standing.lostTo ?? [])]),
    parcels: new Set(standing.itemsTaken),
    wild: new Set(standing.wildGone),
  };
  const used = (kind: keyof typeof placed): Portrait[] =>
    portraits[kind].filter(({ id }) => placed[kind].has(id));
  const things = [...used('trainers'), ...used('parcels'), ...used('wild')];
  return {
    ...placed,
    maps: new Set([...mapsUnderfoot(standing, leftovers), ...things.flatMap(({ map }) => map ?? [])]),
    species: new Set([...creatures, ...standing.seen].map(({ species }) => species)),
    moves: new Set(creatures.flatMap(({ moves }) => moves.flatMap(({ move }) => idOf(move) ?? []))),
    items: new Set([
      ...itemsOwned(standing).map(({ id }) => id),
      ...used('parcels').flatMap(({ of }) => of ?? []),
    ]),
    flags: new Set(standing.flags),
    counters: new Set(standing.counters?.map(([id]) => id)),
  };
}
