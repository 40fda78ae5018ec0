// The quick opponents ask for the forecast of every move at every turn, and most turns change none of them. So a
// fighter keeps its last ones, with all that they were worked out from.
import { isFleeting } from '../content/Circumstance';
import type { TraitRule } from '../content/Trait';
import type { BorneRule, Fighter, Outlook } from './Fighter';
import { forecast } from './forecast';
import type { Forecast } from './Hit';
import { traitsOf } from './traits';

function isFleetingRule({ rule }: BorneRule<TraitRule>): boolean {
  return isFleeting(rule.onlyIf);
}

function isSteady(fighter: Fighter): boolean {
  const { modifiers, guards } = traitsOf(fighter);
  return !modifiers.some(isFleetingRule) && !guards.some(isFleetingRule);
}

function stillHolds(outlook: Outlook, user: Fighter, target: Fighter): boolean {
  return (
    outlook.target === target &&
    outlook.ownShifts === user.shifts &&
    outlook.targetShifts === target.shifts &&
    outlook.ownTraits === traitsOf(user) &&
    outlook.targetTraits === traitsOf(target) &&
    (outlook.isSteady ||
      (outlook.ownHp === user.creature.hp &&
        outlook.targetHp === target.creature.hp &&
        outlook.ownStage === user.stage &&
        outlook.targetStage === target.stage))
  );
}

/** One for each move that the user knows. */
export function forecastsOf(user: Fighter, target: Fighter): readonly Forecast[] {
  if (user.outlook && stillHolds(user.outlook, user, target)) return user.outlook.forecasts;
  user.outlook = {
    forecasts: user.creature.moves.map(({ move }) => forecast(move, user, target, user.field.content)),
    target,
    ownShifts: user.shifts,
    targetShifts: target.shifts,
    ownTraits: traitsOf(user),
    targetTraits: traitsOf(target),
    isSteady: isSteady(user) && isSteady(target),
    ownHp: user.creature.hp,
    targetHp: target.creature.hp,
    ownStage: user.stage,
    targetStage: target.stage,
  };
  return user.outlook.forecasts;
}
