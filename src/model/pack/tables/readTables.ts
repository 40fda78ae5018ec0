import type { Content } from '../../content/Content';
import { readSettings } from '../maps/readSettings';
import type { TerrainDraft } from '../maps/readTerrains';
import { readTunes, tuneNamed } from '../music/readTunes';
import type { PackLayer } from '../PackLayer';
import { pictureIn } from '../pictures/pictureIn';
import type { Report } from '../Problem';
import { readPackFiles, type StartSection } from '../settings/readPackFiles';
import { readRules } from '../settings/readRules';
import { readTraits } from '../traits/readTraits';
import { checkEvolvers, readItems } from './readItems';
import { readMoves } from './readMoves';
import { indexNouns } from './readNouns';
import { readSpecies } from './readSpecies';
import { readStandIns } from './readStandIns';
import { readTeams } from './readTeams';
import { readTypes } from './readTypes';
import type { TableNames } from './TableNames';

export interface Tables extends Omit<
  Content,
  'id' | 'start' | 'maps' | 'roster' | 'terrains' | 'quests' | 'region' | 'counters'
> {
  readonly names: TableNames;
  /** What pack.txt says of the start, which means something only once the maps are known. */
  readonly opening: StartSection;
}

/** Layers run from `base` up to the pack itself. */
export function readTables(
  layers: readonly PackLayer[],
  { terrains, ground }: TerrainDraft,
  report: Report,
): Tables {
  const types = readTypes(layers, report);
  const { statuses, traits, names: ids } = readTraits(layers, types.idNames, report);
  const moves = readMoves(layers, ids, report);
  const items = readItems(layers, { ...ids, moves: moves.names }, report);
  const species = readSpecies(
    layers,
    { types: types.names, moves, items: items.names, trait: ids.trait },
    report,
  );
  checkEvolvers(items, species.byId, report);
  const tunes = readTunes(layers, report);
  const { cover, goal, creaturesTab, listedNouns, opening, ...files } = readPackFiles(layers, report);
  const rules = readRules(files.rules, moves.names);
  const pictures = new Set(layers.flatMap(({ media }) => media.flatMap((file) => pictureIn(file) ?? [])));
  const namedTunes = new Set<string>();
  const scenery = { ground, pictures, tune: tuneNamed(tunes, namedTunes) };
  const names: TableNames = {
    types: types.names,
    statuses: statuses.names,
    traits: traits.names,
    moves: moves.names,
    items: items.names,
    species: species.names,
    ...scenery,
    terrains,
    setting: readSettings(layers, scenery, report),
    day: rules.day,
  };
  return {
    ...cover,
    goal,
    creaturesTab,
    rules,
    types: types.byId,
    statuses: statuses.byId,
    traits: traits.byId,
    moves: moves.byId,
    items: items.byId,
    species: species.byId,
    spellings: { species: species.ids, moves: moves.ids, items: items.ids },
    nouns: indexNouns(listedNouns, [...items.nouns, ...species.nouns]),
    standIns: readStandIns(layers, types.names, report),
    tunes,
    namedTunes,
    teams: readTeams(layers, names, report),
    names,
    opening,
  };
}
