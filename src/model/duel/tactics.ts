import type { IAction } from '../actions';
import type { Content } from '../content/Content';
import { isBlow } from '../content/moveStrength';
import type { Item, Move } from '../content/tables';
import { points, whyUseless } from '../creature/care';
import { isStanding } from '../creature/Creature';
import { hasCharges, type Standpoint } from './choices';
import { rulesOf } from './effects/all';
import type { Race } from './effects/EffectRules';
import { ceilingOf, type Fighter } from './Fighter';
import type { Forecast } from './Hit';
import { forecastsOf } from './outlook';
import { isBlocked } from './traits';

/** Beyond so many turns, nothing is worth planning for. */
const HORIZON = 8;

function hitChance(move: Move, content: Content): number {
  return content.rules.accuracy ? Math.min(1, move.accuracy / 100) : 1;
}

export function expectedDamage(move: Move, { min, max }: Forecast, content: Content): number {
  return ((min + max) / 2) * hitChance(move, content);
}

function bestDamage(user: Fighter, target: Fighter, content: Content): number {
  const forecasts = forecastsOf(user, target);
  let best = 1;
  let rank = 0;
  for (const known of user.creature.moves) {
    const forecast = forecasts[rank++];
    if (forecast && hasCharges(known)) best = Math.max(best, expectedDamage(known.move, forecast, content));
  }
  return best;
}

export function race(own: Fighter, other: Fighter, content: Content): Race {
  const dealt = bestDamage(own, other, content);
  const taken = bestDamage(other, own, content);
  const turnsToWin = Math.ceil(other.creature.hp / dealt);
  const turnsToFall = Math.ceil(own.creature.hp / taken);
  return { dealt, taken, turnsToWin, turnsToFall, turnsLeft: Math.min(HORIZON, turnsToWin, turnsToFall) };
}

export type MoveWorth = (move: Move, forecast: Forecast) => number;

/** Rates each move in HP of damage, counting what its effects will bring before the race ends. */
export function moveWorth({ own, other, content }: Standpoint, odds: Race): MoveWorth {
  const aim = {
    user: own.active,
    target: other.active,
    content,
    type: undefined,
    move: undefined,
    trait: undefined,
  };
  const { hp } = other.active.creature;
  return (move, { min, max, typeFactor }) => {
    if (typeFactor === 0) return 0;
    const knockout = min >= hp ? hp * HORIZON : 0;
    const damage = (min + max) / 2;
    let effects = 0;
    for (const effect of move.effects) {
      const worth = rulesOf(effect).worth(effect, aim, odds, rulesOf);
      effects += effect.type === 'stat' ? worth * ((move.statChance ?? 100) / 100) : worth;
      if (isBlow(effect)) effects += (damage * ((effect.drain ?? 0) - (effect.recoil ?? 0))) / 200;
    }
    // Of two that would finish the foe, the one that goes first.
    return (knockout ? knockout + (move.priority ?? 0) : damage + effects) * hitChance(move, content);
  };
}

/** Heals a creature that is in danger, unless it can finish the foe at once. */
export function remedyToUse({ own, other }: Standpoint, odds: Race): IAction | undefined {
  if (own.bag.length === 0) return undefined;
  const { creature } = own.active;
  const ceiling = ceilingOf(own.active);
  const blocked = isBlocked(own.active, other.active);
  if (odds.turnsToWin === 1 && !blocked) return undefined;
  const helps = ({ use }: Item): boolean => {
    if (use.type === 'cure') return blocked;
    if (use.type === 'refill') return !creature.moves.some(hasCharges);
    if (use.type !== 'heal') return false;
    const healed = Math.min(ceiling, creature.hp + points(use.amount, creature.maxHp));
    const saves = odds.turnsToFall === 1 && healed > odds.taken;
    return saves || creature.hp * 3 <= creature.maxHp;
  };
  const item = own.bag.findIndex((stack) => !whyUseless(stack.item, creature, ceiling) && helps(stack.item));
  return item < 0 ? undefined : { type: 'useItem', item, creature: own.member };
}

/** By how many turns each of the team would win its race; the one that is out, and the fallen, count for nothing. */
function leadsOfReserves({ own, other, content }: Standpoint): readonly number[] {
  return own.fighters.map((fighter) =>
    fighter !== own.active && isStanding(fighter.creature)
      ? leadIn(race(fighter, other.active, content))
      : -Infinity,
  );
}

function leadIn({ turnsToFall, turnsToWin }: Race): number {
  return turnsToFall - turnsToWin;
}

export function bestReserve(standpoint: Standpoint): number {
  const leads = leadsOfReserves(standpoint);
  return leads.indexOf(Math.max(...leads));
}

/** Leaves a race that is plainly lost for one that a reserve wins, even after the blow that it takes coming in. */
export function switchToMake(standpoint: Standpoint, odds: Race): IAction | undefined {
  const { own } = standpoint;
  if (own.justSwitched || own.fighters.length === 1) return undefined;
  if (leadIn(odds) > -2) return undefined;
  const isWorthIt = Math.max(...leadsOfReserves(standpoint)) >= 2;
  return isWorthIt ? { type: 'switch', creature: bestReserve(standpoint) } : undefined;
}
