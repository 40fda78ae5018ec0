import type { Content } from '../content/Content';
import { classicComplaints } from './classic/classicComplaints';
import { readClassicGame, type ClassicGame } from './classic/readClassicGame';
import { translateRoster } from './classic/translateRoster';
import { vocabularyOf } from './classic/Vocabulary';
import { readHouse } from './maps/readHouse';
import { readWorld } from './maps/readWorld';
import type { PackFolder } from './PackFolder';
import type { Problem } from './Problem';
import { checkBases } from './reading/bases';
import { withoutDoubts } from './reading/doubts';
import { ProblemList } from './reading/ProblemList';
import { readFolder } from './reading/readFolder';
import { readTables } from './tables/readTables';

/** The same in both languages, and for anybody. */
const NAMELESS_HERO = 'Lou';

export interface Loaded {
  /** Absent when any problem is an error. */
  readonly content?: Content;
  /** The classic records as written, even those that the map leaves out. */
  readonly records?: ClassicGame;
  readonly problems: readonly Problem[];
}

/**
 * Folders run from the pack itself down to `base`. The game, live reload and `check` all come through here.
 * `otherPacks` only serves to suggest a name when a base is missing.
 */
export function loadContent(folders: readonly PackFolder[], otherPacks: readonly string[] = []): Loaded {
  const problems = new ProblemList(folders.map(({ id }) => id));
  const { report } = problems;
  const layers = folders.map((folder) => readFolder(folder, problems)).reverse();
  const id = folders[0]?.id;
  if (id === undefined) return { problems: [] };
  const lacksBase = !checkBases(folders, otherPacks, report);
  const unread = layers.flatMap((layer) => [
    ...[...layer.tables].flatMap(([name, file]) => (problems.isClosed(file) ? [name] : [])),
    ...[...layer.maps.values()].flatMap((file) => (problems.isClosed(file) ? ['map' as const] : [])),
  ]);

  const tables = readTables(layers, report);
  const files = new Map(layers.flatMap(({ classic }) => [...classic]));
  const house = files.has('map') ? readHouse(layers, tables, report) : undefined;
  const records = readClassicGame(files, id, vocabularyOf(tables), house, problems);
  const { maps, start } = readWorld(layers, tables, records.world, report);
  const [classicMap] = records.world?.maps ?? [];
  if (classicMap && !files.has('player') && start?.spot.map === classicMap.id && start.script.length === 0) {
    report(classicMap.place, classicComplaints.noPlayerFile());
  }
  if (!start || problems.hasError()) return { problems: withoutDoubts(problems.sorted(), unread, lacksBase) };

  const { name, about, goal, rules, types, statuses, moves, items, species, standIns } = tables;
  const { player } = records;
  const roster = translateRoster(records.roster, tables);
  const content: Content = {
    ...{ id, name, about, goal, rules, types, statuses, moves, items, species, standIns, maps, roster },
    creaturesTab: tables.creaturesTab,
    nouns: tables.nouns,
    spellings: tables.spellings,
    tunes: tables.tunes,
    start: {
      ...start,
      name: start.name ?? player?.name ?? NAMELESS_HERO,
      team: player?.team ?? [],
      bag: player?.bag ?? [],
    },
  };
  return { content, records, problems: problems.sorted() };
}
