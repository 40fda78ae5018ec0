import type { Content } from '../content/Content';
import { classicComplaints } from './classic/classicComplaints';
import { readClassicGame, type ClassicGame } from './classic/readClassicGame';
import { translateRoster } from './classic/translateRoster';
import { vocabularyOf } from './classic/Vocabulary';
import { readHouse } from './maps/readHouse';
import { readTerrains } from './maps/readTerrains';
import { readWorld } from './maps/readWorld';
import type { PackFolder } from './PackFolder';
import type { Problem } from './Problem';
import { withoutDoubts, type Unread } from './reading/doubts';
import { ProblemList } from './reading/ProblemList';
import { readFolder } from './reading/readFolder';
import { ROOT_PACK } from './shippedPacks';
import { chooseStart } from './stacks/chooseStart';
import { PackStack } from './stacks/PackStack';
import { reportClashes } from './stacks/reportClashes';
import { Counters } from './story/Counters';
import { readTables } from './tables/readTables';
import type { TableNames } from './tables/TableNames';

/** The same in both languages, and for anybody. */
const NAMELESS_HERO = 'Lou';

/** Only of use when a base is missing: to suggest a name, and to read the maps' grids all the same. */
export interface Installed {
  readonly ids: readonly string[];
  readonly root?: PackFolder;
}

export interface Loaded {
  /** Absent when any problem is an error. */
  readonly content?: Content;
  /** The classic records as written, even those that the map leaves out. */
  readonly records?: ClassicGame;
  /** For reading more of the pack's own words, such as a team on the command line. */
  readonly names?: TableNames;
  readonly problems: readonly Problem[];
}

/** Folders run from the pack itself down to `base`. The game, live reload and `check` all come through here. */
export function loadContent(folders: readonly PackFolder[], installed: Installed = { ids: [] }): Loaded {
  const problems = new ProblemList(folders.map(({ id }) => id));
  const { report } = problems;
  const sorted = folders.map((folder) => readFolder(folder, problems)).reverse();
  const id = folders[0]?.id;
  if (id === undefined) return { problems: [] };
  const stack = new PackStack(folders);
  stack.check(installed.ids, report);
  if (stack.isTooTall) return { problems: problems.sorted() };
  const layers = chooseStart(sorted, stack, report);
  const unread: Unread[] = layers.flatMap((layer) => [
    ...[...layer.tables].flatMap(([name, file]) => (problems.isClosed(file) ? [name] : [])),
    ...[...layer.maps.values()].flatMap((file) => (problems.isClosed(file) ? ['map' as const] : [])),
  ]);
  const lacksRoot = layers[0]?.id !== ROOT_PACK;
  if (!stack.isWhole) unread.push('base');
  if (lacksRoot && !installed.root) unread.push('terrain');

  const roots =
    lacksRoot && installed.root ? [readFolder(installed.root, new ProblemList([])), ...layers] : layers;
  const terrain = readTerrains(roots, stack, report);
  const { names, opening, ...tables } = readTables(layers, terrain, report);
  const files = new Map(layers.flatMap(({ classic }) => [...classic]));
  const counters = new Counters();
  const house = files.has('map') ? readHouse(layers, names, counters, report) : undefined;
  const vocabulary = vocabularyOf(names, tables.standIns);
  const records = readClassicGame(files, id, vocabulary, house, problems);
  const { start, scriptLines, ...world } = readWorld(
    layers,
    { names, opening, goal: tables.goal, terrain, counters, stack },
    records.world,
    report,
  );
  if (stack.isWhole) reportClashes(layers, stack, { names, scriptLines }, report);
  const [classicMap] = records.world?.maps ?? [];
  if (classicMap && !files.has('player') && start?.spot.map === classicMap.id && start.script.length === 0) {
    report(classicMap.place, classicComplaints.noPlayerFile());
  }
  if (!start || problems.hasError()) return { problems: withoutDoubts(problems.sorted(), unread) };

  const { player } = records;
  const roster = translateRoster(records.roster, { names, species: tables.species });
  const name = start.name ?? player?.name ?? NAMELESS_HERO;
  const hero = { name, team: player?.team ?? [], bag: player?.bag ?? [] };
  const content: Content = {
    ...tables,
    ...world,
    counters: counters.ids,
    id,
    roster,
    start: { ...start, ...hero },
  };
  // The trainers of a game that is set aside are nowhere to be met, unless a door leads to its map.
  const isLeftOut =
    layers.some(({ isSetAside, classic }) => isSetAside && classic.has('map')) &&
    !world.maps.has(classicMap?.id ?? '');
  const met = isLeftOut ? { ...records, trainers: [], wild: [] } : records;
  return { content, records: met, names, problems: problems.sorted() };
}
