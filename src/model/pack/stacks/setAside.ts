// What is left of a game whose start is not played. One that the author listed keeps its maps, to be linked with the
// winner's. One that only came along, as `aventure` does under a pack of creatures, gives its tables and nothing more:
// its maps would be out of reach, or broken by a namesake, and its rules would change the game that was chosen.
import type { TableFile } from '../PackLayer';
import { overlook } from '../Problem';
import type { SortedFolder } from '../reading/readFolder';
import { toSlug, type Phrase } from '../sections/Phrase';
import { readSections } from '../sections/readSections';
import { recognise } from '../sections/vocabulary';
import type { StartingLayer } from '../settings/readPackFiles';
import type { PackStack } from './PackStack';

export type StackedLayer = SortedFolder & StartingLayer;

export interface LostGame {
  /** The pack that has the start and those of its bases that the winner lacks. */
  readonly layers: readonly SortedFolder[];
  /** The pack whose start is played in its place. */
  readonly winner: string;
}

/** They may name what maps hold, so they go where the maps go. */
const TIED_TO_MAPS: readonly TableFile[] = ['quests', 'terrain', 'region'];
const LEADING_KEYS = ['to', 'warp', 'north', 'south', 'east', 'west'];

/** As a slug that begins with the name of the map. */
export function spotSlug({ text }: Phrase): string {
  return `${toSlug(text.replace(/[,+]/g, ' '))}-`;
}

function destinationsOf({ maps, tables }: SortedFolder): string[] {
  return [...maps.values(), tables.get('pack') ?? []]
    .flat()
    .flatMap((source) => readSections(source, overlook))
    .flatMap(({ lines }) => lines)
    .flatMap(({ key, value }) => (value && recognise(key.text, LEADING_KEYS) ? [spotSlug(value)] : []));
}

function mapsOf(layers: readonly SortedFolder[]): string[] {
  return layers.flatMap(({ maps }) => [...maps.keys()].map(toSlug));
}

function isWorldWanted(game: LostGame, all: readonly SortedFolder[], stack: PackStack): boolean {
  if (game.layers.some(({ id }) => stack.isListed(id))) return true;
  const others = all.filter((layer) => !game.layers.includes(layer));
  const taken = new Set(mapsOf(others));
  const own = mapsOf(game.layers).filter((map) => !taken.has(map));
  return others
    .filter(({ id }) => game.layers.some((layer) => stack.isBuiltOn(id, layer.id)))
    .some((mod) =>
      stack.isBuiltOn(mod.id, game.winner)
        ? destinationsOf(mod).some((spot) => own.some((map) => spot.startsWith(`${map}-`)))
        : mod.maps.size > 0 || TIED_TO_MAPS.some((table) => mod.tables.has(table)),
    );
}

function withoutWorld(layer: SortedFolder): SortedFolder {
  const dropped: readonly TableFile[] = [...TIED_TO_MAPS, 'pack', 'teams'];
  return {
    ...layer,
    maps: new Map(),
    tables: new Map([...layer.tables].filter(([name]) => !dropped.includes(name))),
  };
}

export function setAside(
  layers: readonly SortedFolder[],
  games: readonly LostGame[],
  stack: PackStack,
): readonly StackedLayer[] {
  const aside = new Set(games.flatMap((game) => game.layers));
  // A classic game has no such world to lose, and its pack.txt gives its creatures their French articles.
  const wanted = games.filter(
    (game) => mapsOf(game.layers).length === 0 || isWorldWanted(game, layers, stack),
  );
  // There is room for one classic map. If it is free, a lost game's stays, with its people, for a door to lead to.
  const hasClassicMap = layers.some((layer) => !aside.has(layer) && layer.classic.has('map'));
  return layers.map((layer) => {
    if (!aside.has(layer)) return layer;
    const files = [...layer.classic].filter(([role]) =>
      hasClassicMap ? role === 'roster' : role !== 'player',
    );
    const kept = wanted.some((game) => game.layers.includes(layer)) ? layer : withoutWorld(layer);
    return { ...kept, classic: new Map(files), isSetAside: true };
  });
}
