import type { IAction } from '../actions';
import type { Move } from '../content/tables';
import { isStanding } from '../creature/Creature';
import { pick, type Random } from '../Random';
import { hasCharges, needsLastResort, type Standpoint } from './choices';
import type { QuickLevel } from './order';
import { bestReserve, expectedDamage, moveWorth, race, remedyToUse, switchToMake } from './tactics';
import { isBlocked } from './traits';

const WAIT: IAction = { type: 'wait' };

interface Attack {
  readonly action: IAction;
  readonly move: Move;
}

function attacksOf(standpoint: Standpoint): readonly Attack[] {
  const attacks: Attack[] = [];
  standpoint.own.active.creature.moves.forEach((known, move) => {
    if (hasCharges(known)) attacks.push({ action: { type: 'attack', move }, move: known.move });
  });
  if (needsLastResort(standpoint)) {
    attacks.push({ action: { type: 'lastResort' }, move: standpoint.content.rules.lastResort });
  }
  return attacks;
}

function best(attacks: readonly Attack[], worth: (move: Move) => number): IAction {
  const worths = attacks.map(({ move }) => worth(move));
  return attacks[worths.indexOf(Math.max(...worths))]?.action ?? WAIT;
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
  const attacks = attacksOf(standpoint);
  return level === 'random'
    ? pick(random, attacks).action
    : best(attacks, (move) => expectedDamage(move, own.active, other.active, content));
}

function cleverAction(standpoint: Standpoint): IAction {
  const { own, other, content } = standpoint;
  const odds = race(own.active, other.active, content);
  const manoeuvre = remedyToUse(standpoint, odds) ?? switchToMake(standpoint, odds);
  if (manoeuvre) return manoeuvre;
  return isBlocked(own.active, other.active)
    ? WAIT
    : best(attacksOf(standpoint), moveWorth(standpoint, odds));
}
