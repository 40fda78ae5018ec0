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
import { checkBases } from './reading/bases';
import { withoutDoubts, type Unread } from './reading/doubts';
import { ProblemList } from './reading/ProblemList';
import { readFolder } from './reading/readFolder';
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
  const layers = folders.map((folder) => readFolder(folder, problems)).reverse();
  const id = folders[0]?.id;
  if (id === undefined) return { problems: [] };
  const lacksBase = !checkBases(folders, installed.ids, report);
  const unread: Unread[] = layers.flatMap((layer) => [
    ...[...layer.tables].flatMap(([name, file]) => (problems.isClosed(file) ? [name] : [])),
    ...[...layer.maps.values()].flatMap((file) => (problems.isClosed(file) ? ['map' as const] : [])),
  ]);
  if (lacksBase) unread.push('base', ...(installed.root ? [] : ['terrain' as const]));

  const roots =
    lacksBase && installed.root ? [readFolder(installed.root, new ProblemList([])), ...layers] : layers;
  const terrain = readTerrains(roots, report);
  const { names, opening, ...tables } = readTables(layers, terrain, report);
  const files = new Map(layers.flatMap(({ classic }) => [...classic]));
  const counters = new Counters();
  const house = files.has('map') ? readHouse(layers, names, counters, report) : undefined;
  const vocabulary = vocabularyOf(names, tables.standIns);
  const records = readClassicGame(files, id, vocabulary, house, problems);
  const { start, ...world } = readWorld(
    layers,
    { names, opening, goal: tables.goal, terrain, counters },
    records.world,
    report,
  );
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
  return { content, records, names, problems: problems.sorted() };
}
