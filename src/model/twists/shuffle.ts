// A shuffle trades species for others of about the same strength. Levels, held items, gifts and the creatures that a
// script names stay as they are, so that the story's lines stay true.
import type { Content } from '../content/Content';
import type { GameMap } from '../content/GameMap';
import type { CreatureSpec, Species } from '../content/tables';
import { at } from '../GameState';
import { hashText, roll, seededRandom } from '../Random';
import { trainersPool, wildPool } from './pools';

/** How many species, next to one another in strength, trade places. */
const BAND = 12;

type Trades = ReadonlyMap<string, Species>;

function strengthOf({ base }: Species): number {
  const { maxHp, attack, defence, speed, specialAttack = attack, specialDefence = defence } = base;
  return maxHp + attack + defence + speed + specialAttack + specialDefence;
}

/** Each band goes round in one ring, so no species stays where it was, and none is lost. */
function tradesAmong(pool: readonly Species[], seed: string): Trades {
  const random = seededRandom(hashText(seed));
  const ranked = pool.toSorted(
    (one, other) => strengthOf(one) - strengthOf(other) || (one.id < other.id ? -1 : 1),
  );
  const bands = Math.ceil(ranked.length / BAND);
  const trades = new Map<string, Species>();
  for (let band = 0; band < bands; band++) {
    const edge = (rank: number): number => Math.round((rank * ranked.length) / bands);
    const ring: Species[] = [];
    for (const one of ranked.slice(edge(band), edge(band + 1)))
      ring.splice(roll(random, 0, ring.length), 0, one);
    ring.forEach(({ id }, rank) => trades.set(id, at(ring, (rank + 1) % ring.length)));
  }
  return trades;
}

/** Moves that are written out stay: they are how an author makes a first duel gentle. */
function traded(spec: CreatureSpec, trades: Trades): CreatureSpec {
  const species = spec.stats ? undefined : trades.get(spec.species);
  if (!species || species.id === spec.species) return spec;
  return { species: species.id, name: species.name, level: spec.level, moves: spec.moves, held: spec.held };
}

export function canShuffle(content: Content): boolean {
  return trainersPool(content).length > 1 || wildPool(content).length > 1;
}

export function shuffled(content: Content, seed: string): Content {
  // Friends read a seed out to one another.
  const spoken = seed.trim().toLowerCase();
  const wild = tradesAmong(wildPool(content), `wild ${spoken}`);
  const teams = tradesAmong(trainersPool(content), `teams ${spoken}`);
  const restocked = (map: GameMap): GameMap => ({
    ...map,
    wilds: map.wilds.map((list) => ({
      ...list,
      entries: list.entries.map((entry) => ({ ...entry, creature: traded(entry.creature, wild) })),
    })),
  });
  return {
    ...content,
    maps: new Map([...content.maps].map(([id, map]) => [id, restocked(map)])),
    recruit: (spec) => traded(spec, teams),
  };
}
