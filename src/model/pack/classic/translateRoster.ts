import type { CreatureSpec, Move } from '../../content/tables';
import { inLanguage } from '../../content/Text';
import { inOneShape } from '../tables/oneShape';
import type { Tables } from '../tables/readTables';

/** `pokemons.txt` has one language, so a creature of the species table borrows its names from the tables. */
export function translateRoster(
  roster: readonly CreatureSpec[],
  tables: Pick<Tables, 'names' | 'species'>,
): readonly CreatureSpec[] {
  const translated = (move: Move): Move => ({
    name: tables.names.moves.find(inLanguage(move.name, 'fr'))?.name ?? move.name,
    type: move.type,
    charges: move.charges,
    accuracy: move.accuracy,
    effects: move.effects.map(inOneShape),
  });
  return roster.map((creature) => {
    const species = tables.species.get(creature.species);
    return species ? { ...creature, name: species.name, moves: creature.moves?.map(translated) } : creature;
  });
}
