import type { Content, Start } from '../../content/Content';
import type { GameMap } from '../../content/GameMap';
import type { Spot } from '../../geometry';
import { merged } from '../../merged';
import type { SourceFile } from '../PackFolder';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { readRegion } from '../region/readRegion';
import { toSlug } from '../sections/Phrase';
import { whole, yesOrNo } from '../sections/values';
import type { StartSection } from '../settings/readPackFiles';
import type { PackStack } from '../stacks/PackStack';
import { checkStory } from '../story/checkStory';
import type { Counters } from '../story/Counters';
import { declareNames } from '../story/declareNames';
import { Flags } from '../story/Flags';
import { likelyTest } from '../story/readCondition';
import { readQuests } from '../story/readQuests';
import { readScript } from '../story/readScript';
import type { Scope } from '../story/Scope';
import type { ScriptLine } from '../story/verbs';
import type { Tables } from '../tables/readTables';
import { Atlas } from './Atlas';
import { mapComplaints } from './complaints';
import { draftMap, scriptLinesOf } from './draftMap';
import { finishMap } from './finishMap';
import { joinEdges } from './joinEdges';
import type { TerrainDraft } from './readTerrains';
import type { MapScope } from './readThings';
import { checkNamedLists } from './readWild';
import { Replacements } from './Replacements';
import { spotsOrNearest, trainerOrFormer } from './standIns';

/** The map of map.txt, on which `start` lies, and the rooms of its houses. */
export interface ClassicWorld {
  readonly maps: readonly GameMap[];
  readonly start: Spot;
}

export interface MapsAndStart extends Pick<Content, 'maps' | 'terrains' | 'quests' | 'region'> {
  /** Absent only once an error is reported. */
  readonly start?: Omit<Start, 'name' | 'team' | 'bag'> & { readonly name?: string };
  /** Every line that a script of the game may play. */
  readonly scriptLines: readonly ScriptLine[];
}

interface WorldSources extends Pick<Tables, 'names' | 'opening' | 'goal'> {
  readonly terrain: TerrainDraft;
  readonly counters: Counters;
  readonly stack: PackStack;
}

/** A mod's map replaces its base's of the same name. */
function mapSources(layers: readonly PackLayer[], report: Report): Map<string, SourceFile> {
  const sources = new Map<string, SourceFile>();
  for (const [name, source] of layers.flatMap(({ maps }) => [...maps])) {
    const { pack, file } = source;
    const twin = sources.get(toSlug(name));
    if (twin?.pack === pack) report({ pack, file, line: 1, column: 1 }, mapComplaints.twoFiles(twin.file));
    else sources.set(toSlug(name), source);
  }
  return sources;
}

function readStart(
  { fields, script }: StartSection,
  scope: Scope,
  usualSpot: Spot | undefined,
): MapsAndStart['start'] {
  const spot = fields.written('at') ? fields.read('at', scope.spot) : usualSpot;
  if (!spot && !fields.written('at') && fields.understood)
    scope.report(fields.title.place, mapComplaints.noStart());
  const venue = { map: spot?.map, draft: scope.drafts.get(spot?.map ?? '') };
  const start = {
    name: fields.read('hero', ({ text }) => text),
    askName: fields.read('ask name', yesOrNo) ?? false,
    money: fields.read('money', whole(0)) ?? 0,
    script: readScript(script, { ...scope, venue }, { garbled: !fields.understood }),
  };
  return spot && { spot, ...start };
}

/** Layers run from `base` up. The classic map is kept unless one of maps/ takes its name or nothing leads to it. */
export function readWorld(
  layers: readonly PackLayer[],
  { names, opening, goal, terrain, counters, stack }: WorldSources,
  classic: ClassicWorld | undefined,
  passOn: Report,
): MapsAndStart {
  // A word that meant nothing may have been the `set` or the `ending` that seems to be missing.
  let isGarbled = !opening.fields.understood;
  let isSound = true;
  const inherited = layers.slice(0, -1).flatMap(({ tables }) => tables.get('region') ?? []);
  const report: Report = (place, complaint) => {
    if (inherited.some(({ pack, file }) => pack === place.pack && file === place.file)) return;
    isSound &&= complaint.severity !== 'error';
    isGarbled ||= complaint.code === 'unknown-key';
    passOn(place, complaint);
  };
  const sources = mapSources(layers, report);
  const drafts = [...sources].map(([id, source]) => draftMap(id, source, names, report));
  const classicMap = classic?.maps.find(({ id }) => id === classic.start.map && !sources.has(id));
  const atlas = new Atlas(drafts, classicMap);
  const replacements = new Replacements(layers, opening, stack, names, report);
  const flags = new Flags();
  const scriptLines = [...drafts.flatMap(scriptLinesOf), ...opening.script, ...terrain.scriptLines];
  declareNames([...scriptLines, ...opening.unplayed], { flags, counters });
  const draftsById = new Map(drafts.map((draft) => [draft.id, draft]));
  let endings = 0;
  const scopeOf = (here?: string, complain = report): MapScope => ({
    names,
    flags,
    counters,
    report: complain,
    venue: { map: here, draft: draftsById.get(here ?? '') },
    drafts: draftsById,
    replacements,
    spot: (phrase) => spotsOrNearest(phrase, { atlas, replacements, here }, complain)[0],
    doorway: (phrase) => spotsOrNearest(phrase, { atlas, replacements, here }, complain),
    trainer: (phrase, tell) => trainerOrFormer(phrase, { atlas, replacements, here }, tell),
    noteEnding: () => void endings++,
  });
  const edges = joinEdges(drafts, atlas, replacements, report);
  const ownMaps = drafts.map((draft) => finishMap(draft, edges.get(draft.id) ?? {}, scopeOf(draft.id)));
  const start = readStart(opening, scopeOf(), classicMap && classic?.start);
  const terrains = terrain.finish(scopeOf());
  const quests = readQuests(layers, scopeOf());
  const region = readRegion(
    layers,
    {
      maps: new Map([...(classic?.maps ?? []), ...ownMaps].map((map) => [map.id, map])),
      start: start?.spot.map,
      mapNamed: (phrase, complain) => (atlas.find(phrase.text) ?? atlas.destination(phrase, complain))?.id,
      scopeOf: (complain) => scopeOf(undefined, complain),
    },
    report,
  );
  if (!isGarbled && drafts.every(({ complete }) => complete)) {
    flags.check(
      (text) => likelyTest(text, { names, counters }),
      report,
      (test) => replacements.excusesFlag(test),
    );
    if (start && isSound) {
      const world = { maps: new Map(ownMaps.map((map) => [map.id, map])), start, terrains };
      checkNamedLists(drafts, world, report);
      checkStory(world, scopeOf());
    }
    if (goal === 'ending' && endings === 0) report(opening.goalPlace, mapComplaints.noEnding());
  }
  const isUsed =
    classicMap && (!start || start.spot.map === classicMap.id || atlas.destinations.has(classicMap.id));
  const leftOut = isUsed ? undefined : classic?.maps.find(({ id }) => id === classic.start.map);
  if (leftOut && leftOut.place.pack === layers.at(-1)?.id)
    report(leftOut.place, mapComplaints.unusedClassicMap(leftOut.id));
  const classicMaps = (isUsed ? (classic?.maps ?? []) : []).map((map) => ({
    ...map,
    edges: edges.get(map.id) ?? map.edges,
  }));
  const maps = new Map([...classicMaps, ...ownMaps].map((map) => [map.id, merged(map, { terrains })]));
  return { maps, terrains, quests, region, start, scriptLines };
}
