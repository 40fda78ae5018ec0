// What a scene can put before the player: walks, sounds, pictures and light.
import { OPPOSITE, type Cell, type Direction } from '../geometry';
import type { Item, TypeId } from './tables';
import type { Text } from './Text';

export const HERO = 'hero';

/** `HERO`, or a mark, which stands for every person who is drawn with it. */
export type Actor = string;

/** The hero, or some cells. The people of a `mark` count where they now stand. */
export type SceneTarget = typeof HERO | { readonly mark?: string; readonly cells: readonly Cell[] };

/** Cells a second. */
export const PACES = { slow: 2.5, normal: 5, fast: 10 } as const;

/** The hero's alone, since an author knows which way anyone else faces. */
export const RELATIVE_HEADINGS = ['forward', 'back'] as const;

export type Heading = Direction | (typeof RELATIVE_HEADINGS)[number];

export function directionOf(heading: Heading, facing: Direction): Direction {
  if (heading === 'back') return OPPOSITE[facing];
  return heading === 'forward' ? facing : heading;
}

export type Walk = { readonly who: Actor; readonly pace: number } & (
  { readonly to: SceneTarget } | { readonly direction: Heading; readonly cells: number }
);

export interface Turn {
  readonly who: Actor;
  readonly toward: Direction | SceneTarget;
}

export interface Tint {
  /** `#rrggbb`. */
  readonly colour: string;
  /** Per cent; at 100 nothing else is seen. */
  readonly strength: number;
}

export const SCENE_SOUNDS = [
  ...(['bell', 'knock', 'door', 'click', 'splash', 'thunder', 'crash', 'rumble'] as const),
  ...(['whistle', 'horn', 'magic', 'coins', 'fanfare', 'alarm'] as const),
] as const;

export const SCENE_EFFECTS = [
  ...(['exclamation', 'question', 'hearts', 'sleep', 'sparkle', 'smoke'] as const),
  ...(['splash', 'leaves', 'fire', 'lightning', 'dust', 'quake'] as const),
] as const;

interface SpeciesLook {
  readonly species: string;
  readonly name: Text;
  readonly types: readonly TypeId[];
}

export type SceneSound =
  | { readonly type: 'builtIn'; readonly name: (typeof SCENE_SOUNDS)[number] }
  | { readonly type: 'cry'; readonly of: SpeciesLook }
  /** One of the pack's tunes, played once. */
  | { readonly type: 'tune'; readonly name: string };

export type SceneEffect =
  | { readonly type: 'builtIn'; readonly name: (typeof SCENE_EFFECTS)[number] }
  /** `effects/NAME`, a row of square frames. */
  | { readonly type: 'picture'; readonly name: string };

export type Exhibit =
  | { readonly type: 'creature'; readonly look: SpeciesLook }
  | { readonly type: 'item'; readonly item: Item }
  /** `name` is the picture's whole name, and `caption` what the author called it. */
  | { readonly type: 'picture'; readonly name: string; readonly caption: string };

/** The name of no tune. */
export const SILENCE = '';

/** What a script lays over the map. Where a part is absent, the map has its own. */
export interface SceneMood {
  readonly music?: string;
  readonly tint?: Tint;
}

/** Those that name marks hold the map that has them, and do nothing on another. */
export type Movement = { readonly map?: string } & (
  | { readonly type: 'walk'; readonly walks: readonly Walk[] }
  | { readonly type: 'face'; readonly turns: readonly Turn[] }
);

/** These change no fact. One that `stays` lasts until the map is left, and any other until its script ends. */
export type Staging =
  | { readonly type: 'wait'; readonly seconds: number }
  | { readonly type: 'sound'; readonly sound: SceneSound }
  | { readonly type: 'music'; readonly music?: string; readonly stays: boolean }
  | { readonly type: 'tint'; readonly tint?: Tint; readonly stays: boolean }
  | { readonly type: 'show'; readonly exhibit?: Exhibit }
  | {
      readonly type: 'effect';
      readonly effect: SceneEffect;
      readonly on: SceneTarget;
      readonly map?: string;
    };
