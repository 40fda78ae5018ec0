import type { BlockedReason } from '../actions';
import type { Item, Stack } from '../content/tables';
import type { Text } from '../content/Text';
import type { Creature, KnownMove } from '../creature/Creature';
import type { Forecast } from '../duel/Hit';
import type { Side } from '../scenes';
import type { Input } from '../settings/bindings';
import type { SeatBindings, SeatCommand } from '../settings/seatKeys';
import type { BySide, Contender, MatchVerdict, VersusScore } from '../versus/Match';
import type { SlotSummary } from './saves';

export type VersusWord =
  | 'versus'
  | 'fight'
  | 'rematch'
  | 'changeTeams'
  | 'pickTeam'
  | 'addCreature'
  | 'holdItem'
  | 'leadTeam'
  | 'dropCreature'
  | 'swapPads';

/** Where a team comes from. */
export type LineupOrigin =
  | { readonly kind: 'save'; readonly slot: SlotSummary }
  | { readonly kind: 'team' | 'start' | 'trainer' | 'picked' };

/** What a player has in hand. With no `pad`, which counts from 1, it is their half of the keyboard. */
export interface SeatDevice {
  readonly pad?: number;
  /** It is the screen, where a choice is tapped and needs no code. */
  readonly isTouch?: boolean;
  readonly inputs: SeatBindings<Input>;
}

export type VersusLabel = { readonly kind: 'versus' } & (
  | { readonly of: 'side'; readonly side: Side; readonly origin: LineupOrigin; readonly contender: Contender }
  | {
      readonly of: 'lineup';
      readonly origin: LineupOrigin;
      readonly name: Text;
      readonly team: readonly Readonly<Creature>[];
    }
  | { readonly of: 'device'; readonly side: Side; readonly device: SeatDevice }
  | { readonly of: 'levels' | 'bags'; readonly isOn: boolean }
  /** That of a picked team. Left and right change it. */
  | { readonly of: 'level'; readonly level: number }
  | { readonly of: 'member'; readonly creature: Readonly<Creature> }
  | { readonly of: 'held'; readonly item?: Item }
  | { readonly of: 'quitter'; readonly side: Side; readonly name: string }
);

/** One thing that a player may do this turn, and the presses that choose it. */
export type CodedChoice = { readonly code: readonly SeatCommand[]; readonly blocked?: BlockedReason } & (
  | { readonly kind: 'move'; readonly known: Readonly<KnownMove>; readonly forecast: Forecast }
  | { readonly kind: 'wait' }
  | { readonly kind: 'switch'; readonly creature: Readonly<Creature> }
  | { readonly kind: 'item'; readonly stack: Stack; readonly creature: Readonly<Creature> }
);

/** All that shows of one player. Nothing in it depends on what they have chosen, or begun to press. */
export interface SeatScene {
  readonly name: string;
  readonly device: SeatDevice;
  /** `refused` is still choosing, after a code that led nowhere. `idle` waits for the other's replacement. */
  readonly state: 'choosing' | 'refused' | 'ready' | 'idle';
  readonly mustReplace: boolean;
  /** Those always in sight: the moves, or else the replacements. */
  readonly choices: readonly CodedChoice[];
  /** One page, from 0, of every choice. */
  readonly sheet?: {
    readonly choices: readonly CodedChoice[];
    readonly page: number;
    readonly pages: number;
  };
}

export type VersusSubject =
  /** Entries, in two columns: the sides, their devices, the two options, then words. */
  | { readonly kind: 'versusSetup'; readonly score: VersusScore }
  /** Entries: `pickTeam`, then the ready-made teams. */
  | { readonly kind: 'versusTeams'; readonly side: Side }
  /** Entries: the members, then what changes the team. */
  | { readonly kind: 'versusPicking'; readonly side: Side; readonly size: number; readonly most: number }
  | { readonly kind: 'versusCreatures' }
  | { readonly kind: 'versusHeld'; readonly creature: Readonly<Creature> }
  /** It has no entries, as a cursor would give a choice away. */
  | {
      readonly kind: 'versusTurn';
      readonly seats: BySide<SeatScene>;
      readonly pause: readonly Input[];
      readonly log: readonly Input[];
    }
  | { readonly kind: 'versusGiveUp' }
  /** Entries: words. It opens `UNPOINTED`. */
  | ({ readonly kind: 'versusResult' } & MatchVerdict);

export function isVersusSubject(subject: { readonly kind: string }): subject is VersusSubject {
  return subject.kind.startsWith('versus');
}
