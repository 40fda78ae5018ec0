import type { Content } from '../content/Content';
import type { Move, TypeId } from '../content/tables';
import type { Guard, Haste, Modifier, Reaction, Trait, TraitRule } from '../content/Trait';
import type { Creature } from '../creature/Creature';
import { abilityOf } from '../creature/levels';
import type { Side } from '../scenes';
import type { Forecast, TraitMark } from './Hit';
import { weaknessesOf } from './weaknesses';

/** What the two sides share. */
export interface Field {
  readonly content: Content;
  /** The map's weather, which comes back when another ends. */
  readonly usualWeather: Trait | undefined;
  /** Change it with `setWeather`. */
  weather: Trait | undefined;
  /** `Infinity` for the usual one. */
  weatherTurns: number;
  readonly fighters: Fighter[];
  /** The reactions under way, outermost first, and how many the outermost has set off. */
  readonly chain: { readonly bearer: Fighter; readonly reaction: Reaction }[];
  setOff: number;
}

export function fieldOf(content: Content, usualWeather: Trait | undefined): Field {
  return {
    content,
    usualWeather,
    weather: usualWeather,
    weatherTurns: Infinity,
    fighters: [],
    chain: [],
    setOff: 0,
  };
}

/** A rule, and whose it is. */
export interface BorneRule<Rule extends TraitRule> {
  readonly rule: Rule;
  readonly mark: TraitMark;
}

/** The rules of all a fighter's traits, in the order in which they answer. */
export interface BorneRules {
  readonly reactions: readonly BorneRule<Reaction>[];
  readonly modifiers: readonly BorneRule<Modifier>[];
  readonly hastes: readonly BorneRule<Haste>[];
  readonly guards: readonly BorneRule<Guard>[];
}

/** The forecasts of a fighter's moves, with what `forecastsOf` worked them out from. */
export interface Outlook {
  readonly forecasts: readonly Forecast[];
  readonly target: Fighter;
  readonly ownShifts: Fighter['shifts'];
  readonly targetShifts: Fighter['shifts'];
  readonly ownTraits: BorneRules;
  readonly targetTraits: BorneRules;
  /** If so, what follows does not count. */
  readonly isSteady: boolean;
  readonly ownHp: number;
  readonly targetHp: number;
  readonly ownStage: Fighter['stage'];
  readonly targetStage: Fighter['stage'];
}

/** A creature, with what holds of it only until the duel ends. */
export interface Fighter {
  readonly creature: Creature;
  readonly side: Side;
  readonly field: Field;
  /** In the order of `STATS`, once it has any. Replaced, never changed in place. */
  shifts: readonly number[] | undefined;
  /** Maximum HP that exhaustion has taken for good. */
  exhausted: number;
  /** It has not acted since a status last blocked it. */
  stunned: boolean;
  fought: boolean;
  /** How far it has got since it was last sent out. It has `arrived` once its traits have answered its entry. */
  stage: 'sentOut' | 'arrived' | 'settled' | 'fallen';
  /** Until it is used up. */
  ability: Trait | undefined;
  /** The moves that the other side has seen it use. */
  readonly movesShown: Move[];
  /** The last weather that it was said to be sheltered from, which is said only once. */
  shelteredFrom: string | undefined;
  /** The type chart, as it bears on this creature. Read it through `typeFactor`. */
  readonly weaknesses: ReadonlyMap<TypeId, number>;
  /** Read them through `traitsOf`. Whatever changes its status, item, ability or weather clears this. */
  rules: BorneRules | undefined;
  outlook: Outlook | undefined;
}

export function fighterOf(creature: Creature, side: Side, field: Field): Fighter {
  const fighter: Fighter = {
    creature,
    side,
    field,
    shifts: undefined,
    exhausted: 0,
    stunned: false,
    fought: false,
    stage: 'sentOut',
    ability: abilityOf(creature, field.content),
    movesShown: [],
    shelteredFrom: undefined,
    weaknesses: weaknessesOf(creature.types, field.content),
    rules: undefined,
    outlook: undefined,
  };
  field.fighters.push(fighter);
  return fighter;
}

export function setStatus(fighter: Fighter, status: Creature['status']): void {
  fighter.creature.status = status;
  fighter.rules = undefined;
}

export function setWeather(field: Field, weather: Trait | undefined, turns: number): void {
  field.weather = weather;
  field.weatherTurns = turns;
  for (const fighter of field.fighters) fighter.rules = undefined;
}

/** Says how many HP it really lost. */
export function loseHp({ creature }: Fighter, amount: number): number {
  const lost = Math.min(amount, creature.hp);
  creature.hp -= lost;
  return lost;
}

export function ceilingOf(fighter: Fighter): number {
  return Math.max(0, fighter.creature.maxHp - fighter.exhausted);
}
