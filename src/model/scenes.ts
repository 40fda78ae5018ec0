import type { Hour } from './content/daylight';
import type { Exhibit, SceneMood } from './content/staging';
import type { NimLevel, Stat, Trainer } from './content/tables';
import type { OwnSetting, Setting, Terrain } from './content/terrain';
import type { Text } from './content/Text';
import type { Creature, CreatureLook } from './creature/Creature';
import type { Cell, Direction } from './geometry';

export interface Pose extends Cell {
  readonly facing: Direction;
}

/** What the goal `everything` still asks for. */
export interface Remaining {
  readonly trainers: number;
  readonly wild: number;
}

/** Things are named by their rank in the map's `things`. The collections are never changed in place. */
export interface MapScene extends SceneMood {
  readonly kind: 'map';
  readonly map: string;
  readonly hero: Pose;
  readonly heroName: string;
  /** Since the game began. */
  readonly steps: number;
  /** The lead creature, which walks behind. */
  readonly follower?: CreatureLook;
  /** Taken, or with a condition that fails. */
  readonly absent: ReadonlySet<number>;
  /** People who are not as the map has them. */
  readonly moved: ReadonlyMap<number, Pose>;
  /** The doors whose `needs` fails. */
  readonly locked?: ReadonlySet<number>;
  /** The terrains whose `needs` holds. */
  readonly opened?: ReadonlySet<Terrain>;
  /** The cells whose prop the hero has cleared away. */
  readonly cleared?: readonly Cell[];
  readonly remaining?: Remaining;
  /** Absent in a pack with no `day length`. */
  readonly hour?: Hour;
  /** What a script is holding up. */
  readonly exhibit?: Exhibit;
}

export interface FighterScene {
  readonly creature: Readonly<Creature>;
  /** Its rank in the team. */
  readonly member: number;
  /** As raised or lowered in this duel; the creature holds the base. */
  readonly stats: Readonly<Record<Stat, number>>;
  /** For each of its team, whether it can still fight. */
  readonly standing: readonly boolean[];
  /** The id of its ability's trait, until that is used up. */
  readonly ability?: string;
}

/** What a duel's backdrop takes from the map that it is fought on. */
export interface DuelSurroundings {
  readonly ownSetting?: OwnSetting;
  readonly hour?: Hour;
}

export interface DuelScene {
  readonly kind: 'duel';
  readonly against: 'wild' | 'trainer' | 'arena' | 'versus';
  readonly setting: Setting;
  readonly surroundings?: DuelSurroundings;
  readonly heroName: string;
  readonly trainer?: Trainer;
  /** In a versus, the name of the other side; the first is `heroName`. */
  readonly rivalName?: string;
  /** Between two people: whose choice is awaited. */
  readonly chooser?: Side;
  /** The id of a trait. With no `turns`, it does not end. */
  readonly weather?: { readonly id: string; readonly turns?: number };
  readonly turn: number;
  readonly player: FighterScene;
  readonly foe: FighterScene;
  /** The player's share of its level's cost, from 0 to 1; absent where a duel gives no experience. */
  readonly experience?: number;
  /** In the arena, as it stood when the duel began. */
  readonly score?: ArenaScore;
}

export interface ArenaScore {
  readonly wins: number;
  readonly losses: number;
  readonly winsNeeded: number;
  readonly lossesAllowed: number;
}

export interface ArenaScene extends ArenaScore {
  readonly kind: 'arena';
  /** Those at 0 HP are out. */
  readonly roster: readonly Readonly<Creature>[];
  readonly ending?: ArenaEnding;
}

export type Stick = 'on' | 'selected' | 'off';

export interface NimScene {
  readonly kind: 'nim';
  readonly level: NimLevel;
  /** The person of the story who plays, if any. */
  readonly opponent?: { readonly name?: Text; readonly look: string };
  readonly sticks: readonly Stick[];
  readonly turn: Side;
  readonly winner?: Side;
}

export interface VictoryScene {
  readonly kind: 'victory';
  readonly heroName: string;
  readonly team: readonly Readonly<Creature>[];
  readonly credits: readonly Text[];
  readonly trainersBeaten: number;
  readonly speciesCaught: number;
  readonly steps: number;
}

/** A scene shares nothing mutable with the model. */
export type Scene = MapScene | DuelScene | ArenaScene | NimScene | VictoryScene;

export type Side = 'player' | 'foe';

export type ArenaEnding = 'wins' | 'losses' | 'tooFew';
