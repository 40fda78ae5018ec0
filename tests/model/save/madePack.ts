import { pick, type Random } from '../../../src/model/Random';
import { packOf } from '../../support/packs';

/** A pack's parts, each under a key that no edit changes, so that a test knows what became of what. */
export function design() {
  return {
    maps: {
      town: { name: 'town', width: 8, top: 0, label: 'Bellwether' },
      cave: { name: 'cave', width: 7, top: 0, label: 'Dripping cave' },
    },
    species: { pup: { name: 'Pup', attack: 90 }, cub: { name: 'Cub', attack: 70 } },
    moves: { peck: { name: 'Peck', power: 200 }, slam: { name: 'Slam', power: 150 } },
    items: { key: { name: 'Gate key', price: 0 }, gem: { name: 'Gem', price: 30 } },
    flags: { met: { name: 'met' }, told: { name: 'told' } },
    trainers: {
      ada: { name: 'Ada', map: 'town', mark: 'A', x: 1, level: 2 },
      bob: { name: 'Bob', map: 'cave', mark: 'B', x: 1, level: 3 },
      eve: { name: 'Eve', map: 'cave', mark: 'E', x: 2, level: 4 },
    },
    parcels: {
      key: { map: 'town', mark: 'K', x: 3 },
      gem: { map: 'cave', mark: 'G', x: 3 },
    },
  } as Record<string, Record<string, Record<string, never>>> as Design;
}

type Part = { name: string; map: string; mark: string } & Record<string, number | string>;
export type Design = Record<
  'maps' | 'species' | 'moves' | 'items' | 'flags' | 'trainers' | 'parcels',
  Record<string, Part>
>;

function mapFile(made: Design, key: string) {
  const { width, top, label } = made.maps[key];
  const rows = [0, 1, 2].map(() => Array<string>(Number(width)).fill('.'));
  const [flag, other] = key === 'town' ? [made.flags.met, made.maps.cave] : [made.flags.told, made.maps.town];
  rows[1][0] = 'X';
  rows[2][0] = 'P';
  const sections = ['[spot X]', `[person P]\nsay = Welcome to ${label}.\nheal`];
  if (flag) sections.push(`if = ${flag.name}\nsay = Again?\nend\nset = ${flag.name}`);
  if (other) {
    rows[2][2] = '1';
    sections.push(`[door 1]\nto = ${other.name} X`);
  }
  for (const { name, map, mark, x, level } of Object.values(made.trainers)) {
    if (map !== key || Number(x) >= Number(width)) continue;
    rows[0][x] = mark;
    sections.push(
      `[trainer ${mark}]\nname = ${name}\nsight = 0\nteam = Dummy ${level}\nsay = I am level ${level}.\nduel`,
    );
  }
  for (const [item, { map, mark, x }] of Object.entries(made.parcels)) {
    if (map !== key || !made.items[item] || Number(x) >= Number(width)) continue;
    rows[2][x] = mark;
    sections.push(`[item ${mark}]\nitem = ${made.items[item].name}`);
  }
  const grid = [
    ...Array<string>(Number(top)).fill('t'.repeat(Number(width))),
    ...rows.map((row) => row.join('')),
  ];
  return `[map]\nname = ${label}\n[grid]\n${grid.join('\n')}\n${sections.join('\n')}`;
}

export function contentOf(made: Design) {
  const { maps, species, moves, items } = made;
  const moveOf = (key: string) => moves[key === 'pup' ? 'peck' : 'slam']?.name ?? 'Nudge';
  const table = (parts: Design['items'], keys: (part: Part, key: string) => string) =>
    Object.entries(parts)
      .map(([key, part]) => `[${part.name}]\n${keys(part, key)}`)
      .join('\n');
  const gifts = Object.values(species).map(({ name }) => `give = ${name} 20`);
  return packOf({
    'pack.txt': `goal = ending\n[start]\nat = ${maps.town.name} X\n${gifts.join('\n')}`,
    'species.txt': `[Dummy]\ntypes = Normal\nmoves = Nudge\n${table(species, ({ attack }, key) => `types = Normal\nattack = ${attack}\nmoves = ${moveOf(key)}`)}`,
    'moves.txt': table(moves, ({ power }) => `power = ${power}`),
    'items.txt': table(
      items,
      ({ price }, key) => `use = ${key === 'key' ? 'key' : 'treasure'}\nprice = ${price}`,
    ),
    'maps/end.txt': '[grid]\n.\n[arrival]\nending',
    ...Object.fromEntries(Object.keys(maps).map((key) => [`maps/${maps[key].name}.txt`, mapFile(made, key)])),
  }).content;
}

/** One edit that an author might make, in place. Gives what it was. */
export function editAtRandom(made: Design, random: Random): string {
  const kind = pick(random, Object.keys(made) as (keyof Design)[]);
  const keys = Object.keys(made[kind]);
  if (keys.length === 0) return 'nothing';
  const key = pick(random, keys);
  const part = made[kind][key];
  const placed = [...Object.values(made.trainers), ...Object.values(made.parcels)];
  const freeMark = () =>
    pick(
      random,
      [...'ABEGKMNQ'].filter((mark) => !placed.some((one) => one.mark === mark)),
    );
  const move = () => {
    const map = pick(random, Object.keys(made.maps));
    const isFree = (x: number) => !Object.values(made[kind]).some((one) => one.map === map && one.x === x);
    const free = [1, 3, 4, 5, 6].filter((x) => isFree(x) && x < Number(made.maps[map].width));
    if (free.length > 0) Object.assign(part, { map, x: pick(random, free) });
  };
  const rename = () => (part.name += 'o');
  const remove = () => key === 'town' || Reflect.deleteProperty(made[kind], key);
  const raise = (figure: string) => () => (part[figure] = Number(part[figure]) + 10);
  const remark = () => (part.mark = freeMark());
  const edits = {
    maps: { rename, remove, shrink: () => (part.width = 4), pad: () => (part.top = 2) },
    species: { rename, remove, tune: raise('attack') },
    moves: { rename, remove, tune: raise('power') },
    items: { rename, remove, tune: raise('price') },
    flags: { rename, remove },
    trainers: { rename, remove, move, remark },
    parcels: { remove, move, remark },
  }[kind];
  const [name, edit] = pick(random, Object.entries(edits));
  edit();
  return `${name} ${kind} ${key}`;
}
