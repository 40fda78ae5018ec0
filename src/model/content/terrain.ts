import type { Direction } from '../geometry';
import type { Condition } from './Condition';
import type { Place } from './Place';
import type { Script } from './Script';
import type { Tint } from './staging';
import type { Amount } from './tables';
import type { Text } from './Text';

/** What a terrain can look and sound like. Views are given these, and no rule reads them. */
export const GROUND_LOOKS = [
  ...(['grass', 'tallGrass', 'flowers', 'path', 'paving', 'sand', 'water', 'bridge', 'crops'] as const),
  ...(['cave', 'rubble', 'ice', 'floor', 'tiles', 'carpet', 'void'] as const),
] as const;
export type GroundLook = (typeof GROUND_LOOKS)[number];

const PLANTS = ['tree', 'pine', 'blossom', 'autumn', 'palm', 'bush'] as const;
const FURNITURE = ['lamp', 'barrel', 'crystal', 'table', 'shelf', 'counter', 'pot'] as const;
const LEDGES = ['ledgeDown', 'ledgeLeft', 'ledgeRight'] as const;
export const PROP_LOOKS = [...PLANTS, 'rock', 'fence', 'wall', ...FURNITURE, ...LEDGES] as const;
export type PropLook = (typeof PROP_LOOKS)[number];

export const BARRIERS = ['wall', 'water', 'tree', 'ledge', 'object'] as const;
export const FOOTINGS = ['bare', 'soil', 'wet', 'plain'] as const;

/** One section of `terrain.txt`. The keys that docs/stories.md leaves out are described in that of `base`. */
export interface Terrain<Look extends GroundLook | PropLook = GroundLook | PropLook> {
  readonly signs: string;
  readonly look: Look;
  /** Only an author's terrain has one. */
  readonly name?: Text;
  /** `#rrggbb`, which its look is dyed with. */
  readonly colour?: string;
  /** `tiles/NAME` is drawn in place of its look. */
  readonly tiles?: string;
  /** What the hero bumps into. One that does not block is walked on. */
  readonly blocks?: (typeof BARRIERS)[number];
  /** It stops blocking while this holds. A prop is then cleared away by the hero's step, until the map is left. */
  readonly needs?: Condition;
  /** It has `needs` and yet was said not to block: such a water is waded rather than crossed on a raft. */
  readonly isShallow?: boolean;
  /** What each step on it takes from each creature of the team, `unless` that holds. It leaves them 1 HP. */
  readonly hurts?: Amount;
  readonly unless?: Condition;
  /** Played when it is examined, and when its `needs` stops the hero. */
  readonly script?: Script;
  readonly place?: Place;
  readonly hides?: boolean;
  readonly slides?: boolean;
  readonly jump?: Direction;
  readonly talkOver?: boolean;
  readonly isNamed?: boolean;
  // The rest only serves to work out the ground under props and marks.
  readonly plainIn?: readonly Setting[];
  readonly isSoil?: boolean;
  readonly growsOn?: string;
  readonly spans?: boolean;
  readonly standsOn?: (typeof FOOTINGS)[number];
}

export type Ground = Terrain<GroundLook>;
export type Prop = Terrain<PropLook>;

/** A cell holds a ground and may hold a prop, each as a rank in these lists. The first prop is none. */
export interface Terrains {
  readonly grounds: readonly Ground[];
  readonly props: readonly (Prop | undefined)[];
}

export function terrainsIn({ grounds, props }: Terrains): readonly Terrain[] {
  return [...grounds, ...props.filter((prop) => prop !== undefined)];
}

/** What lies beyond the sides of a map. */
export const NOWHERE: Ground = { signs: '', look: 'void', blocks: 'wall' };

/** Halls for duels. They are built alike, and differ by their ground and their backdrop. */
const GYMS = ['gym', 'greenhouse', 'icehouse', 'quarry'] as const;

/** The kind of place: it sets the plain ground, what walls look like and the duel's backdrop. */
export const SETTINGS = ['meadow', 'forest', 'shore', 'mountain', 'cave', 'indoor', ...GYMS] as const;
export type Setting = (typeof SETTINGS)[number];

/** A section of `settings.txt`: how a place differs from the built-in setting that it is like. */
export interface OwnSetting {
  readonly id: string;
  /** The signs of its plain ground, which views also paint under borders and beyond a map's sides. */
  readonly ground?: string;
  /** Another setting's walls, a style, or `tiles/NAME`; and a colour to dye them with. */
  readonly walls?: {
    readonly like?: Setting;
    readonly style?: WallStyle;
    readonly tiles?: string;
    readonly colour?: string;
  };
  readonly light?: Tint;
  /** `backdrops/NAME`. With none, the built-in setting's is shown, under the `light`. */
  readonly backdrop?: string;
  /** For its maps that name none. */
  readonly music?: string;
}

// prettier-ignore
export const WALL_STYLES = [
  'stripes', 'damask', 'panelling', 'beams', 'planks', 'logs', 'bricks', 'stones', 'tiles', 'glass', 'ice', 'iron',
] as const;
export type WallStyle = (typeof WALL_STYLES)[number];

export function isGym(setting: Setting): boolean {
  return GYMS.some((gym) => gym === setting);
}

export function isOutdoors(setting: Setting): boolean {
  return setting !== 'cave' && !isRoom(setting);
}

export function isRoom(setting: Setting): boolean {
  return setting === 'indoor' || isGym(setting);
}
