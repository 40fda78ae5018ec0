import type { Stack } from '../content/tables';
import type { Creature } from '../creature/Creature';
import type { Side } from '../scenes';

export type BySide<T> = Readonly<Record<Side, T>>;

/** Player 1, then player 2. */
export const SEATS: readonly Side[] = ['player', 'foe'];

export function bySide<T>(valueOf: (side: Side) => T): BySide<T> {
  return { player: valueOf('player'), foe: valueOf('foe') };
}

export function rivalOf(side: Side): Side {
  return side === 'player' ? 'foe' : 'player';
}

export function numberOf(side: Side): number {
  return SEATS.indexOf(side) + 1;
}

export interface Contender {
  readonly name: string;
  readonly team: readonly Readonly<Creature>[];
  readonly bag: readonly Stack[];
}

export interface VersusScore extends BySide<number> {
  readonly draws: number;
}

export const NO_SCORE: VersusScore = { player: 0, foe: 0, draws: 0 };

/** A duel of two people. It holds both teams by value, so that its replay needs no save. */
export interface Match extends BySide<Contender> {
  readonly type: 'versus';
  /** Of the duels before this one. */
  readonly score: VersusScore;
}

export interface MatchVerdict {
  readonly contenders: BySide<Contender>;
  /** Nobody, in a draw. */
  readonly winner?: Side;
  readonly wasGivenUp: boolean;
  readonly score: VersusScore;
}
