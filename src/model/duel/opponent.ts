import type { IAction } from '../actions';
import { isStanding } from '../creature/Creature';
import { at } from '../GameState';
import { pick, type Random } from '../Random';
import { attacksOf, type Standpoint } from './choices';
import { forecast } from './forecast';
import type { QuickLevel } from './order';
import { forecastsOf } from './outlook';
import {
  bestReserve,
  expectedDamage,
  moveWorth,
  race,
  remedyToUse,
  switchToMake,
  type MoveWorth,
} from './tactics';
import { isBlocked } from './traits';

const WAIT: IAction = { type: 'wait' };

/** The first of those that are worth the most. */
function bestAttack(standpoint: Standpoint, worthOf: MoveWorth): IAction {
  const { own, other, content } = standpoint;
  const forecasts = forecastsOf(own.active, other.active);
  const { lastResort } = content.rules;
  let best = WAIT;
  let bestWorth = -Infinity;
  for (const action of attacksOf(standpoint)) {
    const worth =
      action.type === 'attack'
        ? worthOf(at(own.active.creature.moves, action.move).move, at(forecasts, action.move))
        : worthOf(lastResort, forecast(lastResort, own.active, other.active, content));
    if (worth <= bestWorth) continue;
    best = action;
    bestWorth = worth;
  }
  return best;
}

/** What a quick opponent plays. Only the random level spends a roll. */
export function chooseAction(level: QuickLevel, standpoint: Standpoint, random: Random): IAction {
  const { own, other, content } = standpoint;
  if (!isStanding(own.active.creature)) {
    // A trainer's reserves come out in order, so that an author can keep the best for last.
    const chooses = level === 'clever' && (own.side === 'player' || standpoint.against === 'versus');
    return { type: 'switch', creature: chooses ? bestReserve(standpoint) : own.firstStanding };
  }
  if (level === 'clever') return cleverAction(standpoint);
  if (isBlocked(own.active, other.active)) return WAIT;
  return level === 'random'
    ? pick(random, attacksOf(standpoint))
    : bestAttack(standpoint, (move, foreseen) => expectedDamage(move, foreseen, content));
}

function cleverAction(standpoint: Standpoint): IAction {
  const { own, other, content } = standpoint;
  const odds = race(own.active, other.active, content);
  const manoeuvre = remedyToUse(standpoint, odds) ?? switchToMake(standpoint, odds);
  if (manoeuvre) return manoeuvre;
  return isBlocked(own.active, other.active) ? WAIT : bestAttack(standpoint, moveWorth(standpoint, odds));
}
