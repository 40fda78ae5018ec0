// The one product behind every blow. A forecast wants only its total. A real blow is worked out with a `Workings`,
// which keeps each factor for the log.
import type { Content } from '../content/Content';
import type { Move, TypeId } from '../content/tables';
import type { Effect, Modifier } from '../content/Trait';
import type { PlayContext } from '../GameState';
import type { Aim, EffectOutcome } from './effects/EffectRules';
import { loseHp, type BorneRule, type Fighter } from './Fighter';
import type { BlowSource, Factor, Hit, TraitMark } from './Hit';
import { spend, useGuard } from './losingTraits';
import { bend, guardOf } from './traits';
import { typeFactor } from './typeFactor';

/** Whatever a pack's formula gives, a blow stays a whole number that the screen can show. */
export const HEAVIEST_BLOW = 999_999_999;
const EASY_MODE: Factor = { cause: 'easy', factor: 0.5 };
const HARD_MODE: Factor = { cause: 'hard', factor: 1.25 };

export interface Workings {
  readonly source: BlowSource;
  readonly base: number;
  /** The blow's own factors, and its base multiplied by them. */
  readonly factors: Factor[];
  readonly product: number;
  /** Its target's types make it immune. */
  readonly isUseless: boolean;
}

/** Only a move with a power minds its target's types. */
export function hasPower(effects: readonly Effect[]): boolean {
  for (const { type } of effects) if (type === 'powerDamage') return true;
  return false;
}

/** An untyped power strikes with whichever of its user's types is best. */
function strikingType(effects: readonly Effect[], user: Fighter, target: Fighter): TypeId | undefined {
  if (!hasPower(effects)) return undefined;
  const { types } = user.creature;
  let best = types[0];
  for (let rank = 1; rank < types.length; rank++)
    if (typeFactor(types[rank], target) > typeFactor(best, target)) best = types[rank];
  return best;
}

export function aimOf(move: Move, user: Fighter, target: Fighter, content: Content): Aim {
  const type = move.type ?? strikingType(move.effects, user, target);
  return { user, target, content, type, move, trait: undefined };
}

export function traitAimOf(
  { type, effects }: { readonly type?: TypeId; readonly effects: readonly Effect[] },
  user: Fighter,
  target: Fighter,
  trait?: TraitMark,
): Aim {
  const { content } = user.field;
  return { user, target, content, type: type ?? strikingType(effects, user, target), move: undefined, trait };
}

/** However weakened, a blow takes 1 HP, unless it is `harmless` or its target's trait brings it to nothing. */
function totalOf(exact: number, isHarmless: boolean): number {
  return Math.min(HEAVIEST_BLOW, Math.max(isHarmless ? 0 : 1, Math.round(exact) || 0));
}

/** What a blow would take, from the product of its own factors. */
export function foreseenTotal(product: number, isHarmless: boolean, aim: Aim): number {
  const { user, target } = aim;
  const exact = bend(bend(product, 'dealt', user, target, aim), 'taken', target, user, aim);
  return totalOf(exact, isHarmless || (exact === 0 && isShieldedWhole(aim)));
}

function isShieldedWhole(aim: Aim): boolean {
  return bend(1, 'taken', aim.target, aim.user, aim) === 0;
}

/** Both creatures' traits, then the game's modes, then the blow falls. One that its target is immune to stops the move. */
export function land(workings: Workings, aim: Aim, context: PlayContext): EffectOutcome {
  const { source, base, factors, product, isUseless } = workings;
  const { user, target, trait } = aim;
  const { side, creature } = target;
  const atWork: BorneRule<Modifier>[] = [];
  let exact = bend(bend(product, 'dealt', user, target, aim, atWork), 'taken', target, user, aim, atWork);
  for (const { rule, mark } of atWork) factors.push({ cause: mark.kind, factor: rule.factor, trait: mark });
  if (context.isEasy && side === 'player') {
    factors.push(EASY_MODE);
    exact *= EASY_MODE.factor;
  }
  if (context.isHard && side === 'player') {
    factors.push(HARD_MODE);
    exact *= HARD_MODE.factor;
  }
  const rolledNothing = source.kind === 'range' && base === 0;
  const whole = totalOf(exact, isUseless || rolledNothing || (exact === 0 && isShieldedWhole(aim)));
  const endurance = whole >= creature.hp ? guardOf(target, user, 'knockout', undefined, aim) : undefined;
  const amount = endurance ? creature.hp - 1 : whole;
  const hit: Hit = { source, base, factors, exact, total: amount, enduredBy: endurance?.mark };
  loseHp(target, amount);
  const { name } = creature;
  if (trait) context.emit({ type: 'damaged', side, name, amount, cause: 'trait', trait, hit });
  else context.emit({ type: 'damaged', side, name, amount, cause: 'move', hit });
  if (isUseless) return 'stop';
  if (endurance) useGuard(endurance, target, context);
  for (const one of atWork) spend(one, one.rule.of === 'dealt' ? user : target, context);
  return 'done';
}
