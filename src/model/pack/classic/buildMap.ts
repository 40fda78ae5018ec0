import { ALWAYS } from '../../content/Condition';
import type { GameMap, Thing, Wild } from '../../content/GameMap';
import type { Place } from '../../content/Place';
import type { Terrain, Terrains } from '../../content/terrain';
import { ahead } from '../../geometry';
import { hashText } from '../../Random';
import type { House } from '../maps/readHouse';
import type { ClassicWorld } from '../maps/readWorld';
import type { Report } from '../Problem';
import { placeTrainers } from './cast';
import { HOUSE, Layout } from './Layout';
import { mapComplaints } from './mapComplaints';
import type { Mark, Marks } from './readMarks';
import { withinLimit, type Owner } from './readOwners';

const MAP_ID = 'map';
/** What a classic map's marks would be in a grid. */
const SIGNS = { open: 'g', grass: 'w', tree: 't', plant: 'b' } as const;
const HOUSE_LOOKS = ['house-red', 'house-blue', 'house-green', 'house-straw', 'house-stone'] as const;

interface MapParts {
  readonly marks: Marks;
  readonly trainers: readonly Owner[];
  readonly wild?: Wild;
  readonly house?: House;
  readonly terrains: Terrains;
  readonly place: Place;
}

/** The classic map comes first, then the room of each of its houses. */
export function buildMap(
  { marks, trainers, wild, house, terrains, place }: MapParts,
  report: Report,
): ClassicWorld {
  let spareFrom = trainers.length;
  const manned = marks.marks.filter(({ kind }) => kind !== 'trainer' || spareFrom-- > 0);
  const layout = new Layout({ ...marks, marks: manned }, report);
  const { width, height, kept } = layout;
  const start = layout.start(marks.start);
  if (!start) report(place, mapComplaints.noFreeCell());
  const grounds = new Uint8Array(width * height);
  const props = new Uint8Array(width * height);
  const rankOf = (list: readonly (Terrain | undefined)[], sign: string): number =>
    list.findIndex((terrain) => terrain?.signs.includes(sign));
  grounds.fill(rankOf(terrains.grounds, SIGNS.open));
  for (const { kind, x, y } of kept) {
    if (kind === 'grass') grounds[y * width + x] = rankOf(terrains.grounds, SIGNS.grass);
    else if (kind === 'tree' || kind === 'plant') props[y * width + x] = rankOf(terrains.props, SIGNS[kind]);
  }
  const plots = withinLimit(
    kept.filter(({ kind }) => kind === 'house'),
    report,
  );
  const homes = plots.map((plot) => buildHouse(plot, layout, house, report));
  const people = placeTrainers(
    MAP_ID,
    kept.filter(({ kind }) => kind === 'trainer'),
    trainers,
  );
  const map: GameMap = {
    id: MAP_ID,
    setting: 'meadow',
    plain: true,
    width,
    height,
    terrains,
    grounds,
    props,
    edges: {},
    things: [...homes.flatMap(({ things }) => things), ...people],
    // With no tall grass the wild list cannot be met, so it does not count.
    wilds: wild && kept.some(({ kind }) => kind === 'grass') ? [wild] : [],
    arrival: [],
    place,
  };
  return {
    maps: [map, ...homes.flatMap(({ room }) => room ?? [])],
    start: { map: MAP_ID, x: 0, y: 0, ...start, facing: 'down' },
  };
}

function buildHouse(
  { x, y, place }: Mark,
  layout: Layout,
  house: House | undefined,
  report: Report,
): { things: readonly Thing[]; room?: GameMap } {
  const roomId = `house-${x}-${y}`;
  const id = `${MAP_ID}/${roomId}`;
  const door = { x: x + HOUSE.door.x, y: y + HOUSE.door.y };
  const doorstep = ahead(door, 'down');
  const look = HOUSE_LOOKS[hashText(roomId) % HOUSE_LOOKS.length] ?? HOUSE_LOOKS[0];
  const { width, height } = HOUSE;
  const walls: Thing = { kind: 'object', id, x, y, width, height, look, when: ALWAYS, script: [], place };
  const enterable = layout.isFree(doorstep);
  if (!enterable) report(place, mapComplaints.blockedDoor(doorstep));
  if (!enterable || !house) return { things: [walls] };
  const { map: room, entrance } = house(roomId, { map: MAP_ID, ...doorstep, facing: 'down' });
  const way: Thing = {
    kind: 'door',
    id: `${id}-door`,
    ...door,
    to: entrance,
    when: ALWAYS,
    needs: ALWAYS,
    locked: [],
    place,
  };
  return { things: [walls, way], room };
}
