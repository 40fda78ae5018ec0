import type { IAction, Offer } from './actions';
import type { Item, Move, OpponentLevel, Stack } from './content/tables';
import type { Place } from './content/Place';
import type { Text } from './content/Text';
import type { Creature, KnownMove } from './creature/Creature';
import type { Forecast } from './duel/Hit';
import type { Random } from './Random';
import type { ArenaScene, NimScene, Side } from './scenes';
import type { BySide, MatchVerdict } from './versus/Match';

export interface DuelPrompt {
  readonly kind: 'duel';
  /** Whose team and bag these are: the foe's only between two people. */
  readonly side: Side;
  readonly mustReplace: boolean;
  readonly team: readonly Readonly<Creature>[];
  readonly active: number;
  readonly bag: readonly Stack[];
  forecast(move: Move): Forecast;
  /** What an opponent of that level would play in the player's place. Its luck is not the game's. */
  suggest(level: OpponentLevel, random: Random): IAction;
}

export interface VersusSide {
  readonly name: string;
  readonly duel: DuelPrompt;
  readonly offers: readonly Offer[];
}

export interface VersusTurnPrompt {
  readonly kind: 'versusTurn';
  readonly sides: BySide<VersusSide>;
  /** Both, unless only one has a creature to replace. */
  readonly choosers: readonly Side[];
}

export type VersusPrompt = VersusTurnPrompt | ({ readonly kind: 'versusResult' } & MatchVerdict);

/** What the current state is asking, with what a menu or a bot needs to answer. */
export type Prompt =
  | { readonly kind: 'map' | 'victory' }
  | DuelPrompt
  | VersusPrompt
  /** The new move, with the charges that it would come with. */
  | ({ readonly kind: 'forget'; readonly creature: Readonly<Creature> } & Readonly<KnownMove>)
  | {
      readonly kind: 'question';
      readonly text: Text;
      readonly speaker?: Text;
      readonly choices: readonly Text[];
      /** The line that asks it. */
      readonly place?: Place;
      /** The rules ask which of the team is meant, and the script goes the same way whatever the answer. */
      readonly isAboutTeam?: boolean;
    }
  | { readonly kind: 'shop'; readonly stock: readonly Item[] }
  | ArenaScene
  | NimScene;
