import { ALWAYS, clausesIn, type Condition } from '../content/Condition';
import type { Content } from '../content/Content';
import { groundAt, propAt, type GameMap } from '../content/GameMap';
import { terrainsIn, type Terrain } from '../content/terrain';
import { inLanguage } from '../content/Text';
import { chanceOf, type Effect, type Moment, type Trait } from '../content/Trait';
import type { ClassicGame } from './classic/readClassicGame';
import type { PackFolder } from './PackFolder';
import { ProblemList } from './reading/ProblemList';
import { readFolder } from './reading/readFolder';

/** What fits in so many characters is kept on one line. */
const LINE_WIDTH = 160;
/** Any other file fills the part of its own name. */
const PARTS_OF_FILE: ReadonlyMap<string, readonly string[]> = new Map([
  ['pack', ['name', 'about', 'author', 'goal', 'creaturesTab', 'start']],
  ['player', ['start']],
  ['map', ['maps']],
  ['pictures', ['standIns']],
]);

/**
 * A pack as JSON. It holds no path or line number, so two spellings of one game give the same text.
 * The parts that `own` has files for come before those of its bases.
 */
export function dumpContent(content: Content, records: ClassicGame | undefined, own?: PackFolder): string {
  const { id, name, about, author, goal, start, rules, roster, standIns } = content;
  const ownTerrain = terrainsIn(content.terrains).filter(isAuthored);
  const understood = {
    // A pack that gives itself no name goes by its folder's, which is a path.
    name: typeof name === 'string' && [id, id.split('/').at(-1)].includes(name) ? undefined : name,
    about,
    author,
    goal,
    creaturesTab: content.creaturesTab,
    start,
    trainers: records?.trainers,
    wild: records?.wild,
    roster,
    maps: [...content.maps.values()].map(dumpMap),
    rules: { ...rules, damage: rules.damage.spell() },
    types: [...content.types.values()],
    statuses: [...content.statuses.values()].map(dumpStatus),
    traits: [...content.traits.values()],
    moves: [...content.moves.values()],
    items: [...content.items.values()],
    species: [...content.species.values()],
    teams: content.teams,
    quests: content.quests.length > 0 ? content.quests : undefined,
    region: content.region,
    terrain: ownTerrain.length > 0 ? ownTerrain : undefined,
    nouns: [...content.nouns.values()],
    standIns,
  };
  const written = own ? partsWrittenIn(own) : [];
  const parts = Object.entries(understood);
  const ordered = [
    ...parts.filter(([key]) => written.includes(key)),
    ...parts.filter(([key]) => !written.includes(key)),
  ];
  return layOut(JSON.parse(JSON.stringify(Object.fromEntries(ordered), plainValue)), '');
}

/** First the six keys that most statuses are made of, as they hold at all times; then all its rules. */
function dumpStatus({ id, name, about, look, lasts, reactions, modifiers, hastes, guards }: Trait): object {
  const plain = reactions.filter(({ onlyIf }) => !onlyIf);
  const effectsOn = (moment: Moment): readonly Effect[] =>
    plain.flatMap(({ on, effects }) => (on === moment ? effects : []));
  const hurt = effectsOn('turnStart')
    .filter((one) => one.type === 'hurt')
    .find(({ target }) => target === 'self');
  const none = { value: 0, percent: false };
  return {
    ...{ id, name, about, look, damage: hurt?.amount ?? none, drains: hurt?.drains ?? false },
    blockChance: chanceOf({ reactions: plain }, 'attacking', 'block'),
    blockDamage: effectsOn('attacking').find((one) => one.type === 'block')?.amount ?? none,
    endsWhenHit: plain.some(({ on, isUsedUp }) => on === 'hit' && isUsedUp),
    damageFactor: modifiers.find(({ of, onlyIf }) => of === 'dealt' && !onlyIf)?.factor ?? 1,
    ...{ lasts, reactions, modifiers, hastes, guards },
  };
}

function partsWrittenIn(folder: PackFolder): readonly string[] {
  const { classic, tables, sheets, maps } = readFolder(folder, new ProblemList([]));
  const files = [...classic.keys(), ...tables.keys(), ...sheets.keys(), ...(maps.size > 0 ? ['map'] : [])];
  return files.flatMap((file) => PARTS_OF_FILE.get(file) ?? file);
}

function layOut(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const entries = Object.entries(value).map(
    ([key, entry]) => (isList ? '' : `${JSON.stringify(key)}: `) + layOut(entry, inner),
  );
  const [open, close] = isList ? '[]' : '{}';
  const line = entries.join(', ');
  return inner.length + line.length <= LINE_WIDTH && !line.includes('\n')
    ? `${open}${line}${close}`
    : `${open}\n${inner}${entries.join(`,\n${inner}`)}\n${indent}${close}`;
}

function isAuthored({ name, colour, tiles, needs, hurts, script }: Terrain): boolean {
  return [name, colour, tiles, needs, hurts, script].some(Boolean);
}

/** A list of clauses, all of which must hold. One with `or`, brackets or `=` is given as its tree. */
function dumpCondition(condition: Condition): unknown {
  const isClause = (part: Condition): boolean =>
    !('of' in part) || (part.type === 'not' && isClause(part.of));
  return condition.type === 'all' && condition.of.every(isClause) ? clausesIn(condition) : condition;
}

function plainValue(key: string, value: unknown): unknown {
  if (key === 'place' || key === 'conditionPlace') return undefined;
  if (['when', 'needs', 'condition', 'unless', 'done', 'travel'].includes(key) && value)
    return dumpCondition(value as Condition);
  if (value === Infinity) return 'unlimited';
  return value instanceof Map ? [...value].map((pair: readonly unknown[]) => pair.join(' ')) : value;
}

function dumpMap(map: GameMap): object {
  const rows = Array.from({ length: map.height }, (_, y) => dumpRow(map, y));
  const usual = map.wilds.find(({ name, when, grounds }) => !name && !grounds && when === ALWAYS);
  const others = map.wilds.filter((list) => list !== usual);
  const wilds = {
    wild: usual && { ...usual, when: undefined },
    wilds: others.length > 0 ? others : undefined,
  };
  return {
    ...map,
    ...wilds,
    terrains: undefined,
    grounds: undefined,
    props: undefined,
    marks: undefined,
    rows,
  };
}

function nameOf({ name, look }: Terrain): string {
  return name === undefined ? look : inLanguage(name, 'en');
}

/** Such as `9 grass, 2 tallGrass, 1 grass+tree`. */
function dumpRow(map: GameMap, y: number): string {
  const runs: { terrain: string; length: number }[] = [];
  for (let x = 0; x < map.width; x++) {
    const [ground, prop] = [groundAt(map, { x, y }), propAt(map, { x, y })];
    const terrain = prop ? `${nameOf(ground)}+${nameOf(prop)}` : nameOf(ground);
    const last = runs.at(-1);
    if (last?.terrain === terrain) last.length++;
    else runs.push({ terrain, length: 1 });
  }
  return runs.map(({ terrain, length }) => `${length} ${terrain}`).join(', ');
}
