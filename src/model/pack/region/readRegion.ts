// region.txt. The last pack to have one gives it whole, as with a map. A mod knows nothing of its base's, and may have
// replaced a map or a flag that it names: so what no longer fits in a base's is left out, and `readWorld` says nothing.
import { ALWAYS, NEVER, type Condition } from '../../content/Condition';
import type { GameMap } from '../../content/GameMap';
import {
  PLACE_LOOKS,
  ROOF_COLOURS,
  type Landing,
  type RegionMap,
  type RegionPlace,
} from '../../content/RegionMap';
import { isOutdoors } from '../../content/terrain';
import { mapComplaints } from '../maps/complaints';
import { isMark } from '../maps/legend';
import { topOf } from '../PackFolder';
import type { PackLayer } from '../PackLayer';
import type { Report } from '../Problem';
import { complaints } from '../sections/complaints';
import { Fields, keysOf } from '../sections/Fields';
import { splitFirst, type Phrase } from '../sections/Phrase';
import { readSections, type Section } from '../sections/readSections';
import { readKind } from '../sections/titles';
import { oneOf, slug, type Reader } from '../sections/values';
import { recognise } from '../sections/vocabulary';
import { readCondition } from '../story/readCondition';
import type { Scope } from '../story/Scope';
import { annexMaps } from './annexMaps';
import { regionComplaints } from './complaints';
import { readRegionGrid } from './readRegionGrid';

const HEAD = { name: 'text', picture: 'value', travel: 'choice' } as const;
const PLACE = {
  ...({ name: 'text', about: 'text', maps: 'list', travel: 'choice' } as const),
  ...keysOf('value', ['look', 'colour', 'when', 'to', 'needs']),
};
type PlaceFields = Fields<keyof typeof PLACE>;

/** The game that the region is a map of. */
export interface Charted {
  readonly maps: ReadonlyMap<string, GameMap>;
  /** The map on which it starts. */
  readonly start: string | undefined;
  readonly mapNamed: Reader<string>;
  /** With the report that it is given. */
  readonly scopeOf: (report: Report) => Scope;
}

interface Parts {
  readonly head?: Section;
  readonly grid?: Section;
  readonly places: ReadonlyMap<string, PlaceFields>;
}

function sortSections(sections: readonly Section[], report: Report): Parts {
  const known = new Map<string, Section>();
  const places = new Map<string, PlaceFields>();
  for (const section of sections) {
    const { title } = section;
    const [word, rest] = splitFirst(title);
    const kind = readKind(word, ['region', 'grid', 'place'], report);
    const mark = rest.text.toUpperCase();
    const key = kind === 'place' ? mark : kind;
    const twin = known.get(key ?? '');
    if (kind === 'place' && !isMark(mark)) report(title.place, mapComplaints.needsMark(word.text));
    else if (twin) report(title.place, complaints.duplicateSection(title.text, twin.title.place.line));
    else if (key) known.set(key, section);
    if (kind !== 'place' || known.get(mark) !== section) continue;
    const fields = new Fields(title, PLACE, report);
    fields.add(section);
    places.set(mark, fields);
  }
  return { head: known.get('region'), grid: known.get('grid'), places };
}

/** Gives nothing if reading it found an error, though the reader may have made a guess. */
function strictly<T>(read: (phrase: Phrase, scope: Scope) => T, { scopeOf }: Charted): Reader<T> {
  return (phrase, report) => {
    let isSound = true;
    const value = read(
      phrase,
      scopeOf((place, complaint) => {
        isSound &&= complaint.severity !== 'error';
        report(place, complaint);
      }),
    );
    return isSound ? value : undefined;
  };
}

function conditionIn<Key extends string>(fields: Fields<Key>, key: Key, game: Charted): Condition {
  const read = (phrase: Phrase, scope: Scope): Condition => {
    const answer = recognise(phrase.text, ['yes', 'no']);
    if (answer && !scope.flags.isRaised(phrase.text)) return answer === 'yes' ? ALWAYS : NEVER;
    return readCondition(phrase, scope);
  };
  return fields.written(key) ? (fields.read(key, strictly(read, game)) ?? NEVER) : ALWAYS;
}

function landingIn(fields: PlaceFields, game: Charted): Landing | undefined {
  fields.dependsOn('needs', 'to');
  const to = fields.read(
    'to',
    strictly((phrase, { spot, report }) => spot(phrase, report), game),
  );
  const needs = conditionIn(fields, 'needs', game);
  const place = fields.written('to')?.place;
  return to && place && { to: { ...to, facing: to.facing ?? 'down' }, needs, place };
}

/** The mark of the place that lists each map. */
function listedMaps(places: Parts['places'], { mapNamed }: Charted): ReadonlyMap<string, string> {
  const owners = new Map<string, string>();
  for (const [mark, fields] of places)
    fields.list('maps', (phrase, report) => {
      const id = mapNamed(phrase, report);
      const owner = owners.get(id ?? '');
      if (id !== undefined && owner) report(phrase.place, regionComplaints.mapTwice(id, owner));
      else if (id !== undefined) owners.set(id, mark);
      return id;
    });
  return owners;
}

/** Places that add no condition of their own share one object, which `check` then asks about only once. */
function both(one: Condition, other: Condition): Condition {
  if (one === ALWAYS || other === ALWAYS) return one === ALWAYS ? other : one;
  return { type: 'all', of: [one, other] };
}

export function readRegion(
  layers: readonly PackLayer[],
  game: Charted,
  report: Report,
): RegionMap | undefined {
  const rank = layers.findLastIndex(({ tables }) => tables.has('region'));
  const source = layers[rank]?.tables.get('region');
  const sections = source ? readSections(source, report) : [];
  if (!source || sections.length === 0) return undefined;
  const parts = sortSections(sections, report);
  const head = new Fields(parts.head?.title ?? { text: '', place: topOf(source) }, HEAD, report);
  if (parts.head) head.add(parts.head);
  if (!parts.grid?.rows.length) report(parts.grid?.title.place ?? topOf(source), regionComplaints.noGrid());
  const grid = parts.grid?.rows.length ? readRegionGrid(parts.grid.rows, report) : undefined;
  for (const [mark, { place }] of grid?.marks ?? [])
    if (!parts.places.has(mark)) report(place, regionComplaints.markWithoutPlace(mark));

  const listed = listedMaps(parts.places, game);
  const owners = annexMaps(listed, game.maps);
  const mods = layers.slice(rank + 1).map(({ id }) => id);
  // A map that a mod adds may be meant to be hard to leave, or belong to another game altogether.
  const isForeseen = (id: string): boolean =>
    listed.has(id) || !mods.includes(game.maps.get(id)?.place.pack ?? '');
  const usualTravel = conditionIn(head, 'travel', game);
  const places = [...parts.places].flatMap(([mark, fields]): RegionPlace[] => {
    const maps = [...owners].flatMap(([id, owner]) => (owner === mark ? (game.maps.get(id) ?? []) : []));
    const name = fields.text('name') ?? maps[0]?.name;
    const [cell, landing] = [grid?.marks.get(mark), landingIn(fields, game)];
    const isDescribed =
      name !== undefined || !fields.understood || (fields.written('maps') && maps.length === 0);
    if (!isDescribed) report(fields.title.place, regionComplaints.nameless());
    if (grid && !cell) report(fields.title.place, regionComplaints.placeWithoutMark(mark));
    const isHome = owners.get(game.start ?? '') === mark;
    if (landing && !isHome && !fields.written('needs') && !fields.written('when') && fields.understood)
      report(landing.place, regionComplaints.openFromStart());
    const place = {
      ...{ mark, name: name ?? maps[0]?.id ?? mark, about: fields.text('about'), landing },
      look: fields.read('look', oneOf(PLACE_LOOKS)) ?? (landing ? 'village' : 'spot'),
      colour: fields.read('colour', oneOf(ROOF_COLOURS)) ?? 'red',
      when: conditionIn(fields, 'when', game),
      maps: maps.map(({ id }) => id),
      departures: maps.filter(({ id, setting }) => isOutdoors(setting) && isForeseen(id)).map(({ id }) => id),
      travel: both(usualTravel, conditionIn(fields, 'travel', game)),
    };
    return cell ? [{ ...place, x: cell.x, y: cell.y }] : [];
  });
  const region = grid && {
    name: head.text('name'),
    picture: head.read('picture', slug),
    rows: grid.rows,
    places,
  };
  return isForeseen(game.start ?? '') ? region : undefined;
}
