import type { Cell, Spot } from '../geometry';
import type { Condition } from './Condition';
import type { Place } from './Place';
import type { Text } from './Text';

/** What each sign of the region's grid shows. Those that a map's grid has too mean the same there. */
export const REGION_SIGNS = {
  ...({ '~': 'water', '.': 'grass', w: 'tallGrass', '*': 'flowers', c: 'crops', s: 'sand' } as const),
  ...({ t: 'trees', p: 'pines', f: 'blossom', a: 'autumn', y: 'palms', r: 'marsh', l: 'lavender' } as const),
  ...({ n: 'hills', '^': 'mountains', i: 'snow', o: 'canyon' } as const),
  ...({ ':': 'road', '=': 'bridge', '+': 'railway', '-': 'seaLane' } as const),
} as const;
export type RegionFeature = (typeof REGION_SIGNS)[keyof typeof REGION_SIGNS];

export const LARGEST_REGION = { width: 60, height: 24 } as const;
/** The size of the map on screen, and so of a pack's own picture of it. */
export const REGION_PICTURE = { width: 480, height: 192 } as const;

export const PLACE_LOOKS = [
  ...(['spot', 'village', 'town', 'port', 'stilts', 'station', 'castle', 'tower'] as const),
  ...(['lighthouse', 'mill', 'cave', 'forest', 'lake', 'ship'] as const),
] as const;
export const ROOF_COLOURS = ['red', 'blue', 'green', 'yellow', 'purple', 'pink', 'brown', 'grey'] as const;

/** Where fast travel comes down, while `needs` holds. */
export interface Landing {
  readonly to: Spot;
  readonly needs: Condition;
  readonly place: Place;
}

/** A `[place]` of `region.txt`, at its cell of the grid. */
export interface RegionPlace extends Cell {
  readonly mark: string;
  readonly name: Text;
  readonly about?: Text;
  readonly look: (typeof PLACE_LOOKS)[number];
  readonly colour: (typeof ROOF_COLOURS)[number];
  /** It lies under clouds while this fails. */
  readonly when: Condition;
  /** Those that it lists, then those that are nearer to one of them than to any other place's. */
  readonly maps: readonly string[];
  /** Those of them that fast travel leaves from, while `travel` holds. */
  readonly departures: readonly string[];
  readonly travel: Condition;
  readonly landing?: Landing;
}

/** It only reads the facts, so a save holds nothing for it. */
export interface RegionMap {
  readonly name?: Text;
  /** `regions/NAME`, shown in place of the game's drawing. */
  readonly picture?: string;
  readonly rows: readonly string[];
  readonly places: readonly RegionPlace[];
}

/** Nothing for a mark. */
export function featureOf(sign: string): RegionFeature | undefined {
  return Object.hasOwn(REGION_SIGNS, sign) ? REGION_SIGNS[sign as keyof typeof REGION_SIGNS] : undefined;
}

export function placeHolding(map: string, region: RegionMap | undefined): RegionPlace | undefined {
  return region?.places.find(({ maps }) => maps.includes(map));
}

/** What must hold for fast travel to leave from a map. Nothing if it never does. */
export function departureFrom(map: string, region: RegionMap | undefined): Condition | undefined {
  return region?.places.find(({ departures }) => departures.includes(map))?.travel;
}

export type ServedPlace = RegionPlace & { readonly landing: Landing };

export function destinationsIn(region: RegionMap | undefined): readonly ServedPlace[] {
  return region?.places.filter((place): place is ServedPlace => place.landing !== undefined) ?? [];
}
