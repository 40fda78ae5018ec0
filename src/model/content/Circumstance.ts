import type { Amount, StatusId, TypeId } from './tables';

/** About the move that is being used, by the bearer or against it. With no move, these are false. */
export type MoveFact =
  | { readonly type: 'moveType'; readonly id: TypeId }
  | { readonly type: 'moveKind'; readonly kind: 'special' | 'physical' | 'effective' }
  | { readonly type: 'power'; readonly isAbove: boolean; readonly value: number };

/** About the bearer, or the creature opposite. */
type FighterFact = { readonly ofFoe: boolean } & (
  | { readonly type: 'hp'; readonly isAbove: boolean; readonly amount: Amount }
  | { readonly type: 'fullHp' }
  | { readonly type: 'type'; readonly id: TypeId }
  /** Any status when none is named. */
  | { readonly type: 'status'; readonly id?: StatusId }
  | { readonly type: 'firstTurn' }
);

/** The `when` of a trait: what a story's `Condition` is to the world, this is to a duel. */
export type Circumstance =
  | MoveFact
  | FighterFact
  /** Any weather when none is named. */
  | { readonly type: 'weather'; readonly id?: string }
  | { readonly type: 'not'; readonly of: Circumstance }
  | { readonly type: 'all' | 'any'; readonly of: readonly Circumstance[] };

const MOVE_FACTS: readonly Circumstance['type'][] = ['moveType', 'moveKind', 'power'];
const FLEETING_FACTS: readonly Circumstance['type'][] = ['hp', 'fullHp', 'firstTurn'];

/** Whether it can hold only while a move is being used. */
export function needsMove(circumstance: Circumstance | undefined): boolean {
  if (circumstance?.type === 'all') return circumstance.of.some(needsMove);
  if (circumstance?.type === 'any') return circumstance.of.every(needsMove);
  return circumstance !== undefined && MOVE_FACTS.includes(circumstance.type);
}

function asksOf(types: readonly Circumstance['type'][], circumstance: Circumstance | undefined): boolean {
  if (circumstance === undefined) return false;
  const { type } = circumstance;
  if (type === 'not') return asksOf(types, circumstance.of);
  if (type === 'all' || type === 'any') return circumstance.of.some((part) => asksOf(types, part));
  return types.includes(type);
}

export function asksOfMove(circumstance: Circumstance | undefined): boolean {
  return asksOf(MOVE_FACTS, circumstance);
}

/** Whether it asks about HP or the first turn, which change while a creature's traits stay the same. */
export function isFleeting(circumstance: Circumstance | undefined): boolean {
  return asksOf(FLEETING_FACTS, circumstance);
}
