import type { BagOrder, BlockedReason, StorageOrder } from '../actions';
import type { Landmark } from '../analysis/surroundings';
import type { Hour } from '../content/daylight';
import type { RegionPlace } from '../content/RegionMap';
import type { Item, NimLevel, Species, Stack } from '../content/tables';
import type { Text } from '../content/Text';
import type { Creature, CreatureLook, KnownMove } from '../creature/Creature';
import type { CreatureSource } from '../creature/habitats';
import type { LevelProgress } from '../creature/levels';
import type { Forecast } from '../duel/Hit';
import type { Beat } from '../events';
import type { RegionScene } from '../map/travel';
import type { Problem } from '../pack/Problem';
import type { DuelScene, Remaining, Stick } from '../scenes';
import type { BindingScene } from '../settings/bindings';
import type { QuestReport } from '../story/quests';
import type { Twists } from '../twists/Twists';
import type { MakerLabel, MakerSubject } from './maker';
import type { Notice, PackSummary } from './notices';
import type { OptionScene } from './options';
import type { SaveSubject, SaveWord, SlotSummary } from './saves';
import type { FieldLabel, StudioSubject } from './studio';
import type { TwistLabel } from './twists';
import type { VersusLabel, VersusSubject, VersusWord } from './versus';
import type { WorkshopLabel, WorkshopSubject, WorkshopWord } from './workshop';

/** The game's own menu words, which the renderer translates. */
export type Word =
  | WorkshopWord
  | SaveWord
  | VersusWord
  | BagOrder
  | StorageOrder
  | 'continue'
  | 'newGame'
  | 'load'
  | 'arena'
  | 'nim'
  | 'mods'
  | 'options'
  | 'controls'
  | 'reset'
  | 'resume'
  | 'team'
  | 'bag'
  | 'storage'
  | 'catalogue'
  | 'quests'
  | 'region'
  | 'save'
  | 'toTitle'
  | 'summary'
  | 'move'
  | 'store'
  | 'withdraw'
  | 'swap'
  | 'takeItem'
  | 'relearn'
  | 'sort'
  | 'giveUp'
  | 'attacks'
  | 'creatures'
  | 'items'
  | 'flee'
  | 'wait'
  | 'keepMoves'
  | 'buy'
  | 'sell'
  | 'play'
  | 'playAgain'
  | 'keepPlaying'
  | 'erase'
  | 'retry'
  | 'yes'
  | 'no'
  | 'ok'
  | 'back';

export type EntryLabel =
  | WorkshopLabel
  | FieldLabel
  | MakerLabel
  | VersusLabel
  | TwistLabel
  | { readonly kind: 'word'; readonly word: Word }
  | { readonly kind: 'text'; readonly text: Text }
  /** On the title, it names the chosen pack and opens the list. */
  | { readonly kind: 'pack'; readonly pack: PackSummary }
  | { readonly kind: 'slot'; readonly slot: SlotSummary }
  | { readonly kind: 'move'; readonly known: Readonly<KnownMove>; readonly forecast?: Forecast }
  /** `moves` is how much of them the page shows beside it. */
  | {
      readonly kind: 'creature';
      readonly creature: Readonly<Creature>;
      readonly moves?: 'named' | 'described';
      /** It is the one that stands in the duel. */
      readonly isActive?: boolean;
    }
  /** In a shop's stock, the count is what the player already has. The bag also lists what has a `holder`. */
  | { readonly kind: 'item'; readonly stack: Stack; readonly price?: number; readonly holder?: CreatureLook }
  /** A creature's ability, or the item that it holds. */
  | { readonly kind: 'trait'; readonly creature: Readonly<Creature>; readonly of: 'ability' | 'item' }
  | {
      readonly kind: 'species';
      readonly number: number;
      readonly look: CreatureLook;
      readonly species?: Species;
      readonly known: 'no' | 'seen' | 'caught';
      /** The first of the player's own, in the team or in storage. */
      readonly owned?: Readonly<Creature>;
    }
  /** `turned` is how many leaves the player has gone forward, or back, in a quest too long for one. */
  | {
      readonly kind: 'quest';
      readonly quest: QuestReport;
      readonly heroName: string;
      readonly turned: number;
    }
  /** `here` is where the hero is, which a screen reader gives its bearing from. */
  | { readonly kind: 'place'; readonly place: RegionPlace; readonly here?: RegionPlace }
  /** Where a species is found. One that is `hidden` lies under the region's clouds, and has no name or place. */
  | {
      readonly kind: 'haunt';
      readonly where: 'map' | 'hidden' | 'nowhere';
      readonly name?: Text;
      readonly place?: RegionPlace;
      readonly sources: readonly CreatureSource[];
    }
  | { readonly kind: 'stick'; readonly number: number; readonly stick: Stick }
  | { readonly kind: 'nimLevel'; readonly level: NimLevel }
  /** Left and right change it. */
  | { readonly kind: 'number'; readonly of: 'sticks' | 'quantity'; readonly value: number }
  | ({ readonly kind: 'option' } & OptionScene)
  | ({ readonly kind: 'binding' } & BindingScene)
  | { readonly kind: 'landmark'; readonly landmark: Landmark }
  | { readonly kind: 'beat'; readonly beat: Beat<DuelScene> }
  | { readonly kind: 'problem'; readonly problem: Problem };

/** Which page it is, with what it shows beside its entries. */
export type PageSubject =
  | WorkshopSubject
  | StudioSubject
  | MakerSubject
  | VersusSubject
  /** With a `game`, it is that game's own title. */
  | { readonly kind: 'title'; readonly game?: PackSummary }
  | { readonly kind: 'packs' }
  /** Entries: `play`, the twists, then the seed of a shuffle. */
  | { readonly kind: 'newGame' }
  /** Entries: the problems, then words. */
  | {
      readonly kind: 'problems';
      readonly pack: Text;
      readonly stillRunning: boolean;
      /** The last one has gone while the page was open. */
      readonly isMended?: boolean;
      /** The id of a pack that was chosen and would not open. */
      readonly refused?: string;
    }
  | SaveSubject
  /** A message or a question in a box, answered by words. */
  | { readonly kind: 'notice'; readonly notice: Notice }
  /** Entries: `ok`, `erase`, then a grid of letters, as texts. */
  | {
      readonly kind: 'naming';
      readonly of: 'hero' | 'pack' | 'author' | 'seed';
      readonly name: string;
      readonly longest: number;
    }
  | {
      readonly kind: 'pause';
      readonly heroName: string;
      readonly place?: Text;
      readonly hour?: Hour;
      /** Absent in a pack that has no money. */
      readonly money?: number;
      readonly badges: readonly Item[];
      readonly journal?: Text;
      readonly remaining?: Remaining;
      readonly secondsPlayed: number;
      readonly twists: Twists;
      /** The last autosave failed. */
      readonly isUnsaved?: boolean;
    }
  /** Entries: the options, then words. */
  | { readonly kind: 'options'; readonly isUnsaved: boolean }
  /** Entries: each command's key and button, then words. `swapped` has just lost its own to another. */
  | { readonly kind: 'controls'; readonly swapped?: BindingScene }
  /** Waits for a key or a button. */
  | { readonly kind: 'listening'; readonly binding: BindingScene; readonly isRefused: boolean }
  | { readonly kind: 'surroundings'; readonly place?: Text }
  /** Paused in a duel or a side game: words only. */
  | { readonly kind: 'break' }
  /** A member that is `moving`, or a stored one `incoming`, looks for a place; an `item` or a `question`, for a creature. */
  | {
      readonly kind: 'team';
      readonly moving?: number;
      readonly incoming?: Text;
      readonly item?: Item;
      readonly question?: Text;
    }
  /** A few words about the entry chosen on the page below. */
  | { readonly kind: 'actions' }
  /** Entries: its moves, then its ability and its held item. */
  | { readonly kind: 'summary'; readonly creature: Readonly<Creature>; readonly progress?: LevelProgress }
  /** Entries: the moves that it can learn again. */
  | { readonly kind: 'relearn'; readonly creature: Readonly<Creature> }
  /** In these two, `sort` comes last once there is something to sort. */
  | { readonly kind: 'bag' }
  | { readonly kind: 'storage' }
  | { readonly kind: 'catalogue'; readonly seen: number; readonly caught: number }
  /** Entries: the places that are shown. */
  | ({ readonly kind: 'region' } & RegionScene)
  /** Entries: its haunts. */
  | ({ readonly kind: 'haunts'; readonly look: CreatureLook } & RegionScene)
  /** Entries: the quests under way, then those that are done. */
  | { readonly kind: 'quests'; readonly underWay: number; readonly done: number }
  | { readonly kind: 'question'; readonly text: Text; readonly speaker?: Text }
  | { readonly kind: 'shop'; readonly money: number }
  | { readonly kind: 'wares'; readonly trade: 'buy' | 'sell'; readonly money: number }
  | { readonly kind: 'quantity'; readonly trade: 'buy' | 'sell'; readonly item: Item; readonly total: number }
  /** The four tabs, in two columns. */
  | { readonly kind: 'duelTabs' }
  /** In two columns, with `wait` last when the creature is blocked. */
  | { readonly kind: 'duelMoves' }
  | { readonly kind: 'duelTeam'; readonly purpose: 'switch' | 'replace' | 'item' }
  | { readonly kind: 'duelBag' }
  /** Entries: the beats worth telling, oldest first. */
  | { readonly kind: 'duelLog' }
  /** Entries: the moves known, then `keepMoves`. */
  | { readonly kind: 'forget'; readonly creature: Readonly<Creature>; readonly offered: KnownMove }
  /** Entries: the roster, in four columns. */
  | { readonly kind: 'arenaPick' }
  /** Entries: the three levels, the number of sticks. Choosing any starts the game. */
  | { readonly kind: 'nimSetup'; readonly level: NimLevel }
  /** Entries: one per stick, gone ones too, then `play`. */
  | { readonly kind: 'nim' }
  /** Words along the bottom of a last scene: victory, or the end of the arena or of Nim. It opens `UNPOINTED`. */
  | { readonly kind: 'result' };

export interface EntryScene {
  readonly label: EntryLabel;
  readonly blocked?: BlockedReason;
}

/** The cursor of a page on which no entry has been pointed at yet. */
export const UNPOINTED = -1;

export interface PageScene<T extends PageSubject = PageSubject> {
  readonly subject: T;
  readonly entries: readonly EntryScene[];
  readonly columns: number;
  readonly cursor: number;
}

export type PageOf<K extends PageSubject['kind']> = PageScene<Extract<PageSubject, { kind: K }>>;

export interface MenuNews {
  /** The last one has the cursor. Empty when no menu is open. */
  readonly pages: readonly PageScene[];
  /**
   * Two change nothing. With `asked`, the player wants to hear the page again. With `choosing`, what comes of the choice
   * is news of its own.
   */
  readonly cause: 'asked' | 'opened' | 'moved' | 'choosing' | 'chosen' | 'refused' | 'closed' | 'changed';
}
