import { ALWAYS } from '../../content/Condition';
import type { Person, WildEntry } from '../../content/GameMap';
import type { CreatureSpec, Trainer } from '../../content/tables';
import { inLanguage, toId } from '../../content/Text';
import { hashText } from '../../Random';
import type { Mark } from './readMarks';
import type { Owner } from './readOwners';

/** A classic record has no field for a look, so its name picks one. Reordering these changes everybody's. */
const LOOKS = [
  'boy',
  'sailor',
  'girl',
  'farmer',
  'fisher',
  'king',
  'mystic',
  'granny',
  'grandpa',
  'scholar',
  'rival',
  'chef',
  'miner',
  'guard',
  'hiker',
] as const;

/** Gives `name#1`, `name#2`… so that a save survives lines being added or moved. */
function ranker(): (name: string) => string {
  const ranks = new Map<string, number>();
  return (name) => {
    const id = toId(name);
    const rank = (ranks.get(id) ?? 0) + 1;
    ranks.set(id, rank);
    return `${id}#${rank}`;
  };
}

/** The nth record stands on the nth cell. */
export function placeTrainers(
  map: string,
  cells: readonly Mark[],
  records: readonly Owner[],
): readonly Person[] {
  const idFor = ranker();
  return records.flatMap(({ name, team, bag, place }, at): Person[] => {
    const cell = cells[at];
    if (!cell) return [];
    const look = LOOKS[hashText(toId(name)) % LOOKS.length] ?? LOOKS[0];
    const trainer: Trainer = { id: idFor(name), name, look, team, bag, level: 'clever', prize: 0 };
    return [
      {
        kind: 'person',
        id: `${map}/${trainer.id}`,
        x: cell.x,
        y: cell.y,
        place: cell.place,
        when: ALWAYS,
        name,
        look,
        facing: 'down',
        movement: 'stand',
        script: [],
        challenge: { trainer, sight: 1, frontOnly: true, script: [{ type: 'duel', trainer, place }] },
      },
    ];
  });
}

export function wildEntries(creatures: readonly CreatureSpec[]): readonly WildEntry[] {
  const idFor = ranker();
  return creatures.map((creature) => ({ id: idFor(inLanguage(creature.name, 'fr')), creature, weight: 1 }));
}
