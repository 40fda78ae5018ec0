import type { Content } from '../../content/Content';
import { statsAt, statsOf } from '../../creature/createCreature';
import type { Creature } from '../../creature/Creature';
import { levelOf } from '../../creature/levels';
import { digestOf } from '../digest';
import type { Portrait, Portraits, Save } from '../schema';
import { cluesFrom } from './kinds';
import { lessonsOf, portrayItem, portrayMove, wholeMove } from './portraits';

function once(portraits: readonly Portrait[]): readonly Portrait[] {
  return [...new Map(portraits.map((portrait) => [portrait.id, portrait])).values()];
}

/** A trainer, a parcel or a wild creature, of which there is only the id. */
function bare(id: string): Portrait {
  return { id, clues: '', map: id.includes('/') ? id.split('/')[0] : undefined };
}

/** A species that gives this very creature, in case its own was renamed. */
function guessSpecies(creature: Creature, content: Content): Portrait {
  const { species: id, name, types } = creature;
  const figures = digestOf([statsOf(creature), types]);
  const [like] = content.species.has(id)
    ? []
    : [...content.species.values()].filter(
        (species) => digestOf([statsAt(species.base, levelOf(creature)), species.types]) === figures,
      );
  const known = new Set(creature.moves.map(({ move }) => digestOf(wholeMove(move))));
  const isTaught = like?.learns.some(({ move }) => known.has(digestOf(wholeMove(move))));
  const lessons = like && isTaught ? lessonsOf(like) : undefined;
  return { id, clues: cluesFrom('species', { name, types, base: like?.base, lessons }) };
}

/** What can be told of its pack from a save that has no outline: its ids, and what it holds by value. */
export function guessPortraits(save: Save, content: Content): Portraits {
  const creatures = [...save.team, ...save.storage].filter(({ growth }) => growth === 'species');
  const placed = {
    trainers: save.beaten.map(bare),
    parcels: save.itemsTaken.map(bare),
    wild: save.wildGone.map(bare),
  };
  const maps = [
    save.refuge.map,
    ...Object.values(placed).flatMap((all) => all.flatMap(({ map }) => map ?? [])),
  ];
  // A classic file gives its items numbers of their own.
  const classic = new Set(content.start.bag.map(({ item }) => item.id));
  const owned = new Set(creatures.map(({ species }) => species));
  const met = save.seen.filter(({ species }) => !owned.has(species) && content.species.has(species));
  return {
    ...placed,
    maps: once([
      ...maps.map((id) => ({ id, clues: '' })),
      { id: save.hero.map, clues: cluesFrom('maps', { name: save.place }), name: save.place },
    ]),
    species: once([
      ...met.map(({ species }) => ({ id: species, clues: '' })),
      ...creatures.map((creature) => guessSpecies(creature, content)),
    ]),
    moves: once(
      creatures.flatMap(({ moves }) =>
        moves.map(({ move }) => portrayMove(`#${digestOf(wholeMove(move))}`, move)),
      ),
    ),
    items: save.bag.flatMap(({ item }) => (classic.has(item.id) ? [] : [portrayItem(item)])),
    counters: [],
    flags: save.flags.map((id) => ({ id, clues: '' })),
  };
}
