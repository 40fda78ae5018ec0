import type { BlockedReason } from './actions';
import type { Goods } from './content/Script';
import type { HERO, SceneEffect, SceneSound } from './content/staging';
import type { Item, Stack, Stat, Stats, StatusId, TypeId } from './content/tables';
import type { BARRIERS, Prop } from './content/terrain';
import type { Text } from './content/Text';
import type { Guard } from './content/Trait';
import type { CreatureLook } from './creature/Creature';
import type { Hit, TraitMark } from './duel/Hit';
import type { Cell } from './geometry';
import type { ArenaEnding, Scene, Side } from './scenes';

/** For the player's side. Only a duel on even terms can be drawn. */
export type DuelResult = 'won' | 'lost' | 'fled' | 'caught' | 'drawn';

/** What stands in the way, or lies ahead. */
export type Obstacle = (typeof BARRIERS)[number] | 'edge' | 'person' | 'door';

/** One walker of a scene: the hero, or a person by rank in the map's things. */
export interface Walked {
  readonly who: typeof HERO | number;
  /** From the cell that they start on. Two that are not neighbours have a ledge between them. */
  readonly path: readonly Cell[];
  /** Cells a second. */
  readonly pace: number;
}

/** What a script's scene does. The map's scene holds how things stand afterwards. */
export type StagingEvent =
  /** They all set off together. */
  | { readonly type: 'marched'; readonly walkers: readonly Walked[] }
  | { readonly type: 'faced'; readonly who: readonly Walked['who'][] }
  | { readonly type: 'paused'; readonly seconds: number }
  | { readonly type: 'sounded'; readonly sound: SceneSound }
  | { readonly type: 'effectPlayed'; readonly effect: SceneEffect; readonly cells: readonly Cell[] }
  /** The scene has a new `music`, `tint` or `exhibit`, or has lost it. */
  | { readonly type: 'musicChanged' }
  | { readonly type: 'tinted' }
  | { readonly type: 'exhibited' };

export type WorldEvent =
  | StagingEvent
  /** `back` is the map showing again, after a duel or a side game. */
  | {
      readonly type: 'entered';
      readonly by: 'start' | 'door' | 'edge' | 'warp' | 'defeat' | 'back';
    }
  | { readonly type: 'walked'; readonly from: Cell; readonly gait: 'step' | 'jump' | 'slide' }
  | { readonly type: 'bumped'; readonly obstacle: Obstacle }
  /** Comes just before the step onto its cell. */
  | { readonly type: 'cleared'; readonly cell: Cell; readonly prop: Prop }
  /** By the ground underfoot. `amount` is what the whole team has lost. */
  | { readonly type: 'hurt'; readonly amount: number }
  /** Night has fallen or day has broken: the scene tells which. */
  | { readonly type: 'timeChanged' }
  /** Someone turned or took a step, or something appeared or went: the scene tells. Nobody waits for it. */
  | { readonly type: 'stirred' }
  /** A trainer, by rank in the map's things, walks up from `from` to where the scene has them. */
  | { readonly type: 'spotted'; readonly thing: number; readonly from: Cell }
  | { readonly type: 'said'; readonly text: Text; readonly speaker?: Text }
  /** Comes just before the question's choices are offered. */
  | { readonly type: 'asked'; readonly text: Text; readonly speaker?: Text }
  | { readonly type: 'received'; readonly goods: Goods }
  | { readonly type: 'gave'; readonly goods: Goods }
  | { readonly type: 'joined'; readonly creature: CreatureLook; readonly where: 'team' | 'storage' }
  | { readonly type: 'parted'; readonly creature: CreatureLook; readonly hasFallen?: true }
  | { readonly type: 'renamed'; readonly creature: CreatureLook; readonly from: Text }
  | { readonly type: 'levelSet'; readonly creature: CreatureLook; readonly level: number }
  | { readonly type: 'moveForgotten' | 'moveKnown'; readonly creature: CreatureLook; readonly move: Text }
  | { readonly type: 'questChanged'; readonly quest: Text; readonly news: 'begun' | 'advanced' | 'done' }
  | { readonly type: 'teamHealed' }
  | { readonly type: 'sorted'; readonly list: 'bag' | 'storage' }
  /** Who went into storage, who came out of it, or who took another rank in the team. */
  | {
      readonly type: 'teamChanged';
      readonly stored?: Text;
      readonly withdrawn?: Text;
      readonly moved?: { readonly name: Text; readonly to: number };
    }
  | {
      readonly type: 'tended';
      readonly item: Item;
      readonly creature: CreatureLook;
      readonly hpGained: number;
    }
  /** What a creature now holds, and what went back into the bag. */
  | {
      readonly type: 'heldChanged';
      readonly creature: CreatureLook;
      readonly given?: Item;
      readonly taken?: Item;
    }
  | { readonly type: 'repelStarted'; readonly item: Item; readonly steps: number }
  | { readonly type: 'repelEnded' }
  | { readonly type: 'journalChanged'; readonly text: Text }
  | { readonly type: 'defeated'; readonly moneyLost: number }
  | { readonly type: 'bought' | 'sold'; readonly stack: Stack; readonly total: number }
  | { readonly type: 'gameWon' };

/** `side` is the one affected, and `name` its creature. For `attacked` and its like, the one that acts. */
type Sided<T> = T & {
  readonly side: Side;
  readonly name: Text;
  /** An item, and what it does, may be for a creature that is not in the field. */
  readonly isBenched?: boolean;
  /** The trait that did it, if one did. */
  readonly trait?: TraitMark;
};

type HealingCause = 'move' | 'item' | 'drain' | 'status' | 'trait';

export type DuelEvent =
  | { readonly type: 'duelStarted' }
  | { readonly type: 'turnStarted'; readonly turn: number }
  /** The duel goes on. Statuses count down with no event, so only this scene is sure to be up to date. */
  | { readonly type: 'turnEnded'; readonly next: number }
  /** What follows is this side's doing, and belongs in its half of the message box. */
  | { readonly type: 'acting'; readonly side: Side }
  /** Between two people: this side has made its choice, which stays hidden until the other has too. */
  | { readonly type: 'chose'; readonly side: Side }
  /** A trait has changed the order of the turn: its bearer goes first, or last. */
  | Sided<{ readonly type: 'reordered'; readonly trait: TraitMark; readonly isFirst: boolean }>
  /** The first of each side replaces nobody. */
  | Sided<{ readonly type: 'sentOut'; readonly replaces?: Text }>
  | Sided<{ readonly type: 'withdrew' }>
  | Sided<{
      readonly type: 'attacked';
      readonly move: Text;
      readonly moveType?: TypeId;
      readonly harms: boolean;
    }>
  | Sided<{ readonly type: 'missed' }>
  | Sided<{ readonly type: 'blocked'; readonly status: StatusId }>
  /** `amount` is the whole blow, even when the creature had less left. */
  | Sided<{ readonly type: 'damaged'; readonly amount: number; readonly cause: 'move'; readonly hit: Hit }>
  | Sided<{
      readonly type: 'damaged';
      readonly amount: number;
      readonly cause: 'status';
      readonly status: StatusId;
    }>
  | Sided<{ readonly type: 'damaged'; readonly amount: number; readonly cause: 'exhaustion' | 'recoil' }>
  /** A trait's own blow has a `hit`. */
  | Sided<{
      readonly type: 'damaged';
      readonly amount: number;
      readonly cause: 'trait';
      readonly trait: TraitMark;
      readonly hit?: Hit;
    }>
  /** After the last `damaged` of a blow of several hits. */
  | Sided<{ readonly type: 'hitsCounted'; readonly hits: number }>
  /** `id` is the type, the status or the weather that was turned away. */
  | Sided<{
      readonly type: 'guarded';
      readonly trait: TraitMark;
      readonly against: Guard['against'];
      readonly id?: string;
    }>
  /** A held item is gone, or an ability is spent for this duel. */
  | Sided<{ readonly type: 'usedUp'; readonly trait: TraitMark }>
  /** Traits were setting each other off, and this one was not let answer. */
  | Sided<{ readonly type: 'chainStopped'; readonly trait: TraitMark }>
  /** With no `turns`, it is the map's own, and does not end. */
  | {
      readonly type: 'weatherStarted';
      readonly weather: string;
      readonly turns?: number;
      readonly trait?: TraitMark;
    }
  | { readonly type: 'weatherEnded'; readonly weather: string }
  | Sided<{ readonly type: 'healed'; readonly amount: number; readonly cause: HealingCause }>
  /** `by` is 0 when the stat is at its bound. */
  | Sided<{
      readonly type: 'statChanged';
      readonly stat: Stat;
      readonly by: number;
      readonly raising: boolean;
    }>
  | Sided<{ readonly type: 'statusGiven'; readonly status: StatusId; readonly turns: number }>
  | Sided<{ readonly type: 'statusFailed'; readonly status: StatusId }>
  | Sided<{ readonly type: 'statusEnded'; readonly status: StatusId }>
  | Sided<{ readonly type: 'usedItem'; readonly item: Item }>
  | Sided<{
      readonly type: 'ballThrown';
      readonly item: Item;
      readonly wobbles: number;
      readonly caught: boolean;
    }>
  | Sided<{ readonly type: 'fainted' }>
  | { readonly type: 'duelEnded'; readonly result: DuelResult; readonly prize: number };

/** These follow a win, over the duel's scene, or an item, on the map. `member` is the rank in the team. */
export type GrowthEvent = { readonly member: number; readonly creature: CreatureLook } & (
  | { readonly type: 'experienceGained'; readonly amount: number }
  | { readonly type: 'levelledUp'; readonly level: number; readonly before: Stats; readonly after: Stats }
  | { readonly type: 'moveLearnt'; readonly move: Text; readonly forgotten?: Text }
  | { readonly type: 'moveOffered' | 'moveDeclined'; readonly move: Text }
  | { readonly type: 'evolved'; readonly from: CreatureLook }
);

export type ArenaEvent =
  /** The selection screen shows: at first, and after each duel. */
  | { readonly type: 'arenaOpened' }
  | { readonly type: 'picked'; readonly side: Side; readonly creature: number }
  | { readonly type: 'arenaEnded'; readonly ending: ArenaEnding };

export type NimEvent =
  | { readonly type: 'nimOpened' }
  | { readonly type: 'stickToggled'; readonly side: Side; readonly stick: number }
  | { readonly type: 'sticksTaken'; readonly side: Side; readonly sticks: readonly number[] }
  | { readonly type: 'nimEnded'; readonly winner: Side };

type RefusalEvent = { readonly type: 'refused'; readonly reason: BlockedReason };

/** What can happen on each kind of scene. Wording, sound and animation each answer for every one, or do not compile. */
export type EventOn<S extends Scene> =
  | RefusalEvent
  | {
      map: WorldEvent | GrowthEvent;
      victory: WorldEvent;
      duel: DuelEvent | GrowthEvent;
      arena: ArenaEvent;
      nim: NimEvent;
    }[S['kind']];

/** Events hold facts and the pack's own texts; the wording is the renderer's. */
export type GameEvent = EventOn<Scene>;

export type EventOf<T extends GameEvent['type']> = Extract<GameEvent, { type: T }>;

/** An event, with how things stand just after it. */
export interface Beat<S extends Scene = Scene> {
  readonly event: EventOn<S>;
  readonly scene: S;
}

export function isOn<K extends Scene['kind']>(
  beat: Beat,
  kind: K,
): beat is Beat<Extract<Scene, { kind: K }>> {
  return beat.scene.kind === kind;
}

const STEPS: ReadonlySet<GameEvent['type']> = new Set([
  'walked',
  'bumped',
  'stirred',
  'cleared',
  'hurt',
  'timeChanged',
]);

/** Walking about: nobody waits for it, and it is not worth a save. */
export function isStep({ type }: GameEvent): boolean {
  return STEPS.has(type);
}
