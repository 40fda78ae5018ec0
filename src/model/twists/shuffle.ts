// A shuffle trades species for others of about the same strength. Levels, held items, gifts and the creatures that a
// script names stay as they are, so that the story's lines stay true.
import { Relevance } from '../analysis/search/Relevance';
import type { Fact } from '../content/Condition';
import type { Content } from '../content/Content';
import type { GameMap } from '../content/GameMap';
import { allScripts, stepsOf } from '../content/scripts';
import type { CreatureSpec, Species } from '../content/tables';
import { at } from '../GameState';
import { hashText, roll, seededRandom } from '../Random';
import { lineOf } from '../story/speciesGained';

/** How many species, next to one another in strength, trade places. */
const BAND = 12;

type Trades = ReadonlyMap<string, Species>;

function strengthOf({ base }: Species): number {
  const { maxHp, attack, defence, speed, specialAttack = attack, specialDefence = defence } = base;
  return maxHp + attack + defence + speed + specialAttack + specialDefence;
}

/** One with numbers of its own, as in a classic file, is not just its species. */
function speciesOf(specs: readonly CreatureSpec[], content: Content): readonly Species[] {
  return [...new Set(specs.flatMap(({ species, stats }) => (!stats && content.species.get(species)) || []))];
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

function speciesIn(facts: ReadonlySet<Fact>): ReadonlySet<string> {
  return new Set(
    [...facts].flatMap((fact) =>
      fact.type === 'hasCaught' ? fact.species : 'kin' in fact ? fact.kin.species : [],
    ),
  );
}

/** Whether the way to the end may take coins, supplies, a stone or balls that no shop sells: a catch may earn those. */
function needsMeans({ unfollowed, stock }: Relevance, content: Content): boolean {
  const types = new Set([...unfollowed].map(({ type }) => type));
  if (types.has('money') || types.has('has')) return true;
  const asked = speciesIn(unfollowed);
  if (asked.size === 0 && !types.has('caught')) return false;
  const byStone = [...content.species.values()].flatMap(({ itemEvolutions = [] }) =>
    itemEvolutions.flatMap(({ into }) => [...lineOf(into, content)]),
  );
  return byStone.some((form) => asked.has(form)) || ![...stock].some(({ use }) => use.type === 'ball');
}

/**
 * The wild species that may move. One stays if the way to the end asks for it or for what it grows into. If that way
 * counts catches, only those move that count for one wherever they are: no gift, no relative, and as easy to catch.
 */
function wildPool(content: Content): readonly Species[] {
  const blind = new Relevance(content, 'blind');
  const { changes, wildCreatures } = blind;
  const facts = needsMeans(blind, content) ? new Relevance(content, 'exact').facts : blind.unfollowed;
  const asked = speciesIn(facts);
  const listed = [...content.maps.values()].flatMap(({ wilds }) => wilds.flatMap(({ entries }) => entries));
  const specs = new Set(listed.map(({ creature }) => creature));
  const pool = speciesOf([...specs], content).filter(
    ({ id, catchRate }) => catchRate !== 0 && ![...lineOf(id, content)].some((form) => asked.has(form)),
  );
  if (![...facts].some(({ type }) => type === 'caught')) return pool;
  const gifts = changes.flatMap((change) => (change.type === 'giveCreature' ? change.creature : []));
  const named = [
    ...content.start.team,
    ...gifts,
    ...wildCreatures.filter((one) => one.stats || !specs.has(one)),
  ];
  const lines = [...content.species.keys()].map((id) => lineOf(id, content)).filter(({ size }) => size > 1);
  const tied = new Set([...named.map(({ species }) => species), ...lines.flatMap((line) => [...line])]);
  return pool.filter(({ id }) => !tied.has(id));
}

function trainersPool(content: Content): readonly Species[] {
  const steps = allScripts(content).flatMap(stepsOf);
  const teams = steps.flatMap((step) => (step.type === 'duel' ? step.trainer.team : []));
  return speciesOf(teams, content);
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
