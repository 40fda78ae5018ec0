import type { GameMap } from '../../content/GameMap';
import type { Place } from '../../content/Place';
import { OPPOSITE, type Cell, type Direction } from '../../geometry';
import { LIMITS } from '../../storage/limits';
import type { Report } from '../Problem';
import { plainNumeral } from '../reading/numerals';
import { splitLastNumber } from '../sections/Phrase';
import { whole } from '../sections/values';
import type { Atlas, Territory } from './Atlas';
import { mapComplaints } from './complaints';
import type { Draft } from './draftMap';
import { replacementComplaints } from './replacementComplaints';
import type { Replacements } from './Replacements';

type Edges = { -readonly [Side in Direction]?: GameMap['edges'][Side] };

interface Link {
  readonly from: Territory;
  readonly side: Direction;
  readonly to: Territory;
  readonly shift: number;
  readonly place: Place;
}

export const SIDES = [
  ['north', 'up'],
  ['south', 'down'],
  ['west', 'left'],
  ['east', 'right'],
] as const;
const readShift = whole(-LIMITS.mapSide, LIMITS.mapSide);

function cellAlong({ width, height }: Territory, side: Direction, rank: number): Cell {
  if (side === 'up' || side === 'down') return { x: rank, y: side === 'up' ? 0 : height - 1 };
  return { x: side === 'left' ? 0 : width - 1, y: rank };
}

function isPassable({ from, side, to, shift }: Link): boolean {
  if (from.draft?.grid.sound === false || to.draft?.grid.sound === false) return true;
  const length = side === 'up' || side === 'down' ? from.width : from.height;
  return Array.from({ length }).some(
    (_, rank) =>
      from.isOpen(cellAlong(from, side, rank)) && to.isOpen(cellAlong(to, OPPOSITE[side], rank + shift)),
  );
}

/** Whether it is a mod's version of the neighbour that closed the way. If so, that is told. */
function excusesClosed(link: Link, replacements: Replacements): boolean {
  const { from, place } = link;
  const former = replacements.mapsKnownAt(place).find(({ draft }) => draft.id === link.to.id);
  const to = former?.atlas.find(link.to.id);
  if (!former || !to || !isPassable({ ...link, to })) return false;
  replacements.tell(former, `edge ${from.id}`, place, (loss) => replacementComplaints.edge(from.id, loss));
  return true;
}

/** `north = route`, or `north = route +3`. */
function linksOf({ id, header }: Draft, atlas: Atlas): Link[] {
  const from = atlas.find(id);
  return SIDES.flatMap(
    ([key, side]) =>
      header.read(key, (phrase, report): Link | undefined => {
        const [before, last] = splitLastNumber(phrase);
        const isShifted =
          /^[+-]?\d+$/.test(plainNumeral(last.text)) &&
          !atlas.find(phrase.text) &&
          (/^\D/.test(last.text) || atlas.find(before.text));
        const to = atlas.destination(isShifted ? before : phrase, report);
        const shift = isShifted ? readShift(last, report) : 0;
        return from && to && shift !== undefined ? { from, side, to, shift, place: phrase.place } : undefined;
      }) ?? [],
  );
}

/** The sides of each map. One that is given from a single map also leads back. */
export function joinEdges(
  drafts: readonly Draft[],
  atlas: Atlas,
  replacements: Replacements,
  report: Report,
): Map<string, Edges> {
  const edges = new Map<string, Edges>();
  const edgesOf = ({ id }: Territory): Edges => {
    const sides = edges.get(id) ?? {};
    edges.set(id, sides);
    return sides;
  };
  const links = drafts
    .flatMap((draft) => linksOf(draft, atlas))
    .filter((link) => {
      const passable = isPassable(link);
      if (!passable && !excusesClosed(link, replacements))
        report(link.place, mapComplaints.closedEdge(link.to.id));
      return passable;
    });
  for (const { from, side, to, shift } of links) edgesOf(from)[side] = { map: to.id, shift };
  const quarrels = new Set<string>();
  for (const { from, side, to, shift, place } of links) {
    const back = (edgesOf(to)[OPPOSITE[side]] ??= { map: from.id, shift: 0 - shift });
    if ((back.map === from.id && back.shift === -shift) || quarrels.has(`${to.id}/${from.id}`)) continue;
    quarrels.add(`${from.id}/${to.id}`);
    report(place, mapComplaints.oneWayEdge(to.id));
  }
  return edges;
}
