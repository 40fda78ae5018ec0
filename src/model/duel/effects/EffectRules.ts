import type { Content } from '../../content/Content';
import type { Move, TypeId } from '../../content/tables';
import type { Effect } from '../../content/Trait';
import type { PlayContext } from '../../GameState';
import type { Fighter } from '../Fighter';
import type { Forecast, TraitMark } from '../Hit';

/** Who does it to whom. The user of a trait's effect is its bearer. */
export interface Aim {
  readonly user: Fighter;
  readonly target: Fighter;
  readonly content: Content;
  /** The type that the move strikes with. */
  readonly type: TypeId | undefined;
  /** It is either a move's doing or a trait's. */
  readonly move: Move | undefined;
  readonly trait: TraitMark | undefined;
}

/** A trait that did `nothing` is not used up. `stop` cuts off the rest of the move. */
export type EffectOutcome = 'nothing' | 'done' | 'statusGiven' | 'stop';

/** Two creatures trading their best blows. */
export interface Race {
  readonly dealt: number;
  readonly taken: number;
  readonly turnsToWin: number;
  readonly turnsToFall: number;
  /** As many as are worth planning for. */
  readonly turnsLeft: number;
}

/** An effect that brings a trait is judged by the trait's own effects, so it is handed the table. */
export type RulesOf = (effect: Effect) => EffectRules<Effect>;

/** All that the duel and the opponents know of one kind of effect. */
export interface EffectRules<E extends Effect> {
  aim(effect: E): 'self' | 'foe';
  /** A trait acts again and again, so it says nothing when it does nothing. Of a blow, this is one hit. */
  apply(effect: E, aim: Aim, context: PlayContext): EffectOutcome;
  /** Its lightest and heaviest hit, with no critical one, if it is a blow. */
  readonly forecast: ((effect: E, aim: Aim) => Omit<Forecast, 'type'>) | undefined;
  /** Whether it can lower the HP of whoever it is aimed at. */
  canHurt(effect: E, aim: Aim, rulesOf: RulesOf): boolean;
  /** What it brings its user before the race ends, in HP of damage, beyond its forecast. */
  worth(effect: E, aim: Aim, race: Race, rulesOf: RulesOf): number;
}

export type RulesFor<T extends Effect['type']> = EffectRules<Extract<Effect, { type: T }>>;
