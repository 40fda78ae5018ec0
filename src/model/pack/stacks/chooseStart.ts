// Tables and maps add up, but a game starts in one way. Were two starts merged key by key, the hero would stand in one
// author's village with the other's team, opening script and goal. So of several bases that are each a game, one gives
// the start whole, and the others are set aside.
import type { Place } from '../../content/Place';
import { topOf } from '../PackFolder';
import type { Report } from '../Problem';
import type { SortedFolder } from '../reading/readFolder';
import { toSlug } from '../sections/Phrase';
import { spells } from '../sections/vocabulary';
import { DEFAULT_BASE } from '../shippedPacks';
import { clashComplaints } from './clashComplaints';
import { linesUnder } from './packSections';
import type { PackStack } from './PackStack';
import { plainFile, plainLines } from './plainSpelling';
import { setAside, spotSlug, type LostGame, type StackedLayer } from './setAside';

/** A pack that says where a game starts, with `at` or with a classic map. */
interface OwnStart {
  readonly layer: SortedFolder;
  readonly place: Place;
  /** As a slug that begins with the name of the map. */
  readonly spot: string;
}

const CLASSIC_MAP = 'map';

function ownStartOf(layer: SortedFolder): OwnStart | undefined {
  const at = linesUnder(layer, 'start').find(({ key }) => spells(key.text, 'at'))?.value;
  if (at && !spells(at.text, 'none')) return { layer, place: at.place, spot: spotSlug(at) };
  const map = layer.classic.get('map');
  return map && { layer, place: topOf(map), spot: `${CLASSIC_MAP}-` };
}

/** The length of the name of the layer's map that the spot lies on, or 0. `town 2 X` is not on `town`, if both exist. */
function fitOf({ maps, classic }: SortedFolder, spot: string): number {
  const names = [...maps.keys(), ...(classic.has('map') ? [CLASSIC_MAP] : [])].map(toSlug);
  return names.reduce((best, name) => (spot.startsWith(`${name}-`) ? Math.max(best, name.length) : best), 0);
}

/** Two copies of one game start alike. */
function plainStart(layer: SortedFolder): string {
  const goal = linesUnder(layer, 'pack').filter(({ key }) => spells(key.text, 'goal'));
  const files = (['map', 'player'] as const).flatMap((role) => layer.classic.get(role) ?? []);
  return [plainLines([...linesUnder(layer, 'start'), ...goal]), ...files.map(plainFile)].join('\n');
}

/** Layers run from `base` up. */
export function chooseStart(
  layers: readonly SortedFolder[],
  stack: PackStack,
  report: Report,
): readonly StackedLayer[] {
  const top = layers.at(-1);
  if (!top || !stack.hasBranches) return layers;
  const starts = layers.flatMap((layer) => ownStartOf(layer) ?? []);
  const lineOf = (upper: SortedFolder): SortedFolder[] =>
    layers.filter((layer) => layer === upper || stack.isBuiltOn(upper.id, layer.id));
  /** Those under a pack that no other start under it replaces. */
  const startsUnder = ({ id }: SortedFolder): OwnStart[] => {
    const under = starts.filter(({ layer }) => stack.isBuiltOn(id, layer.id));
    return under.filter((one) => !under.some((other) => stack.isBuiltOn(other.layer.id, one.layer.id)));
  };
  /** Nobody misses `classique` when it only came with a pack that names no base and adds nothing to its map. */
  const isMissed = ({ layer: { id } }: OwnStart): boolean =>
    id !== DEFAULT_BASE ||
    stack.isListed(id) ||
    layers.some(
      (mod) => stack.isBuiltOn(mod.id, id) && (mod.classic.has('trainers') || mod.classic.has('wild')),
    );

  const lost: LostGame[] = [];
  const chosen = starts.filter(({ layer }) => layer === top);
  /** A pack that says where to start has chosen the game that this map is in. Otherwise the later one wins. */
  const winnerAmong = (rivals: readonly OwnStart[]): OwnStart => {
    const fit = ({ layer }: OwnStart, spot: string): number =>
      Math.max(...lineOf(layer).map((one) => fitOf(one, spot)));
    const spot = chosen.find((start) => rivals.some((one) => fit(one, start.spot) > 0))?.spot ?? '';
    return rivals.reduce((best, one) => (fit(one, spot) >= fit(best, spot) ? one : best));
  };
  let rivals = startsUnder(top);
  while (rivals.length > 0) {
    const winner = winnerAmong(rivals);
    const kept = lineOf(winner.layer);
    for (const loser of rivals.filter((one) => one !== winner)) {
      lost.push({
        layers: lineOf(loser.layer).filter((layer) => !kept.includes(layer)),
        winner: winner.layer.id,
      });
      if (chosen.length === 0 && isMissed(loser) && plainStart(loser.layer) !== plainStart(winner.layer))
        report(winner.place, clashComplaints.start({ loser: loser.place, winner: winner.place }));
    }
    chosen.push(winner);
    rivals = startsUnder(winner.layer);
  }
  return setAside(layers, lost, stack);
}
