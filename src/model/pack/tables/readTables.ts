import type { Content } from '../../content/Content';
import type { CreatureType, Item, Move, Species } from '../../content/tables';
import type { Terrains } from '../../content/terrain';
import type { Status } from '../../content/Trait';
import { readTunes, tuneNamed } from '../music/readTunes';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import type { Names } from '../sections/Names';
import type { Reader } from '../sections/values';
import { readPackFiles, type StartSection } from '../settings/readPackFiles';
import { readRules } from '../settings/readRules';
import { readStatuses } from '../statuses/readStatuses';
import { readItems } from './readItems';
import { readMoves } from './readMoves';
import { indexNouns } from './readNouns';
import { readSpecies } from './readSpecies';
import { readStandIns } from './readStandIns';
import { readTypes } from './readTypes';

export interface TableNames {
  readonly types: Names<CreatureType>;
  readonly statuses: Names<Status>;
  readonly moves: Names<Move>;
  readonly items: Names<Item>;
  readonly species: Names<Species>;
  readonly tune: Reader<string>;
  readonly terrains: Terrains;
}

export interface Tables extends Omit<Content, 'id' | 'start' | 'maps' | 'roster'> {
  readonly names: TableNames;
  /** What pack.txt says of the start, which means something only once the maps are known. */
  readonly opening: StartSection;
}

/** Layers run from `base` up to the pack itself. */
export function readTables(layers: readonly PackLayer[], terrains: Terrains, report: Report): Tables {
  const types = readTypes(layers, report);
  const statuses = readStatuses(layers, report);
  const moves = readMoves(layers, { types: types.names, statuses: statuses.names }, report);
  const items = readItems(layers, statuses.names, report);
  const species = readSpecies(layers, { types: types.names, moves: moves.names }, report);
  const tunes = readTunes(layers, report);
  const { cover, goal, creaturesTab, listedNouns, rules, opening } = readPackFiles(layers, report);
  return {
    ...cover,
    goal,
    creaturesTab,
    rules: readRules(rules, moves.names),
    types: types.byId,
    statuses: statuses.byId,
    moves: moves.byId,
    items: items.byId,
    species: species.byId,
    spellings: { species: species.ids, moves: moves.ids, items: items.ids },
    nouns: indexNouns(listedNouns, [...items.nouns, ...species.nouns]),
    standIns: readStandIns(layers, types.names, report),
    tunes,
    terrains,
    names: {
      types: types.names,
      statuses: statuses.names,
      moves: moves.names,
      items: items.names,
      species: species.names,
      tune: tuneNamed(tunes),
      terrains,
    },
    opening,
  };
}
