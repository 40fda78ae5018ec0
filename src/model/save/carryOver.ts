import { statusIn, type Content } from '../content/Content';
import { SILENCE, type SceneMood } from '../content/staging';
import type { Item } from '../content/tables';
import type { Text } from '../content/Text';
import { know } from '../creature/createCreature';
import { copyOf, lookOf, type Creature, type CreatureLook } from '../creature/Creature';
import { levelOf, speciesOf, takeShapeOf } from '../creature/levels';
import type { Adjustment } from '../menu/notices';
import { digestOf } from './digest';
import { byKind, clueIn, KINDS, PLACED, type Kind } from './outline/kinds';
import { wholeItem } from './outline/portraits';
import { GONE, inPresentTerms, type Successors } from './outline/recognise';
import { itemsOwned, moveFinder, referencesOf } from './outline/references';
import type { Portrait, Portraits, Save, Standing } from './schema';

/** A pack's two versions, and what ties them. */
export interface PackEdit {
  readonly before: Portraits;
  readonly successors: Successors;
  readonly content: Content;
}

function goneId(kind: Kind, id: string): string {
  return PLACED.includes(kind) && !id.startsWith(GONE) ? GONE + id : id;
}

/** A creature that follows its species takes the pack's present figures, so that an author's edits reach it. */
function refresh(creature: Creature, content: Content): void {
  if (creature.status && !statusIn(content, creature.status.id)) creature.status = undefined;
  if (creature.growth === 'own') return;
  const species = speciesOf(creature, content);
  if (!species) {
    creature.taughtUpTo ??= levelOf(creature);
    return;
  }
  takeShapeOf(creature, species);
  const { taughtUpTo, moves } = creature;
  if (taughtUpTo === undefined) return;
  for (const { level, move } of species.learns) {
    if (level <= taughtUpTo || level > levelOf(creature) || moves.some((known) => known.move === move))
      continue;
    // The player chooses what to forget, at the next level.
    if (moves.length >= content.rules.movesKnown) return;
    moves.push(know(move));
  }
  creature.taughtUpTo = undefined;
}

/** A tune that has left the pack gives way to the map's own. */
function carryMood({ music, tint }: SceneMood, { tunes }: Content): SceneMood {
  return { music: music === SILENCE || tunes.has(music ?? '') ? music : undefined, tint };
}

/** The same progress in the terms of the present pack. What the pack no longer has is kept as it was. */
export function carryOver(standing: Standing, { before, successors, content }: PackEdit): Standing {
  const portrayed = byKind((kind) => new Map(before[kind].map(({ id, clues }) => [id, clues])));
  const idNow = (kind: Kind, id: string): string =>
    successors[kind].get(id) ?? (portrayed[kind].has(id) ? goneId(kind, id) : id);
  const idsNow = (kind: Kind, ids: readonly string[]): string[] => [
    ...new Set(ids.map((id) => idNow(kind, id))),
  ];
  const idOfMove = moveFinder(before.moves);

  const carryItem = (item: Item): Item => {
    const id = idNow('items', item.id);
    const wasListed =
      clueIn('items', portrayed.items.get(item.id) ?? '', 'whole') === digestOf(wholeItem(item));
    return (wasListed && content.items.get(id)) || { ...item, id };
  };
  const carryCreature = (held: Creature): Creature => {
    const creature = { ...copyOf(held), species: idNow('species', held.species) };
    for (const known of creature.moves) {
      const id = idOfMove(known.move);
      const move = id !== undefined && successors.moves.has(id) && content.moves.get(idNow('moves', id));
      if (!move) continue;
      const { charges } = move;
      const isFull = known.chargesLeft === known.move.charges;
      known.chargesLeft =
        isFull || charges === undefined ? charges : Math.min(charges, known.chargesLeft ?? charges);
      known.move = move;
    }
    if (creature.held) creature.held = carryItem(creature.held);
    refresh(creature, content);
    return creature;
  };
  const carryLook = (look: CreatureLook): CreatureLook => {
    const species = idNow('species', look.species);
    const wasListed =
      clueIn('species', portrayed.species.get(look.species) ?? '', 'name') === digestOf(look.name);
    return lookOf({ ...look, ...(wasListed && content.species.get(species)), species });
  };

  return {
    ...standing,
    team: standing.team.map(carryCreature),
    storage: standing.storage.map(carryCreature),
    bag: standing.bag.map(({ item, count }) => ({ item: carryItem(item), count })),
    flags: idsNow('flags', standing.flags),
    counters: standing.counters?.map(([id, value]) => [idNow('counters', id), value]),
    beaten: idsNow('trainers', standing.beaten),
    lostTo: standing.lostTo && idsNow('trainers', standing.lostTo),
    mood: standing.mood && carryMood(standing.mood, content),
    wildGone: idsNow('wild', standing.wildGone),
    itemsTaken: idsNow('parcels', standing.itemsTaken),
    seen: standing.seen.map(carryLook),
    caught: idsNow('species', standing.caught),
  };
}

/** What the save depends on and the pack no longer has: its portraits, and a word of each not told before. */
export function findLosses(
  save: Save,
  { before, successors }: PackEdit,
): { readonly portraits?: Portraits; readonly adjustments: readonly Adjustment[] } {
  const used = referencesOf(save, before, save.leftovers);
  const lost = byKind((kind) =>
    before[kind].filter(({ id }) => used[kind].has(id) && !successors[kind].has(id)),
  );
  if (KINDS.every((kind) => lost[kind].length === 0)) return { adjustments: [] };
  const names = namesHeld(save, before);
  const adjustments = KINDS.flatMap((kind) => {
    const told = new Set(save.leftovers?.portraits?.[kind].map(({ id }) => id));
    // An item that was only picked up once is told as a parcel.
    const news = lost[kind].filter(
      ({ id }) => !told.has(id) && (kind !== 'items' || names.has(`items ${id}`)),
    );
    return news.map(({ id, name }): Adjustment => ({
      type: 'gone',
      kind,
      name: name ?? names.get(`${kind} ${id}`) ?? id,
    }));
  });
  const keep = (kind: Kind, portrait: Portrait): Portrait => ({
    ...inPresentTerms(kind, portrait, successors),
    id: goneId(kind, portrait.id),
  });
  return { portraits: byKind((kind) => lost[kind].map((portrait) => keep(kind, portrait))), adjustments };
}

/** By kind and id, the names of what the save holds by value. */
function namesHeld(standing: Standing, before: Portraits): ReadonlyMap<string, Text> {
  const { team, storage, seen } = standing;
  const creatures = [...team, ...storage];
  const idOf = moveFinder(before.moves);
  return new Map([
    ...[...creatures, ...seen].map(({ species, name }) => [`species ${species}`, name] as const),
    ...creatures.flatMap(({ moves }) => moves.map(({ move }) => [`moves ${idOf(move)}`, move.name] as const)),
    ...itemsOwned(standing).map((item) => [`items ${item.id}`, item.name] as const),
  ]);
}
