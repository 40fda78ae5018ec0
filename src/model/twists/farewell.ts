import { isStanding, type Creature } from '../creature/Creature';
import { leaveTeam, type Household } from '../story/household';

/**
 * Takes the fainted out of the team, and gives them. What they held goes to the bag. A team that is left empty is made
 * up from storage, and a player who has nobody else keeps their lead, so that the game can always go on.
 */
export function partWithFallen(household: Household<Creature>, teamSize: number): readonly Creature[] {
  const { team, storage } = household;
  const isAlone = ![...team, ...storage].some(isStanding);
  const fallen = team.filter((creature, rank) => !isStanding(creature) && !(isAlone && rank === 0));
  for (const creature of fallen) leaveTeam(creature, household);
  if (team.length === 0) team.push(...storage.splice(0, teamSize));
  return fallen;
}
