import type { ClassicGame } from './classic/readClassicGame';
import type { Content } from './Content';
import { groundAt, propAt, type GameMap } from './GameMap';

/** A pack as JSON. It holds no path or line number, so two spellings of one game give the same text. */
export function dumpContent(content: Content, records: ClassicGame | undefined): string {
  const { id, name, about, goal, start, rules, roster, standIns } = content;
  const understood = {
    // A pack that gives itself no name goes by its folder's, which is a path.
    name: typeof name === 'string' && [id, id.split('/').at(-1)].includes(name) ? undefined : name,
    about,
    goal,
    start,
    trainers: records?.trainers,
    wild: records?.wild,
    roster,
    maps: [...content.maps.values()].map(dumpMap),
    rules: { ...rules, damage: rules.damage.spell() },
    types: [...content.types.values()],
    statuses: [...content.statuses.values()],
    moves: [...content.moves.values()],
    items: [...content.items.values()],
    species: [...content.species.values()],
    standIns,
  };
  return JSON.stringify(understood, plainValue, 2);
}

function plainValue(key: string, value: unknown): unknown {
  if (key === 'place') return undefined;
  if (value === Infinity) return 'unlimited';
  return value instanceof Map ? [...value].map((pair: readonly unknown[]) => pair.join(' ')) : value;
}

function dumpMap(map: GameMap): object {
  const rows = Array.from({ length: map.height }, (_, y) => dumpRow(map, y));
  return { ...map, grounds: undefined, props: undefined, marks: undefined, rows };
}

/** Such as `9 grass, 2 tallGrass, 1 grass+tree`. */
function dumpRow(map: GameMap, y: number): string {
  const runs: { terrain: string; length: number }[] = [];
  for (let x = 0; x < map.width; x++) {
    const [ground, prop] = [groundAt(map, { x, y }), propAt(map, { x, y })];
    const terrain = prop === 'none' ? ground : `${ground}+${prop}`;
    const last = runs.at(-1);
    if (last?.terrain === terrain) last.length++;
    else runs.push({ terrain, length: 1 });
  }
  return runs.map(({ terrain, length }) => `${length} ${terrain}`).join(', ');
}
