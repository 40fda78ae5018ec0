import { isStanding, type Creature } from '../creature/Creature';
import { addToBag } from '../shop/bag';
import type { Household } from '../story/household';

/**
 * Takes the fainted out of the team, and gives them. What they held goes to the bag. A team that is left empty is made
 * up from storage, and a player who has nobody else keeps their lead, so that the game can always go on.
 */
export function partWithFallen(
  { team, storage, bag }: Household<Creature>,
  teamSize: number,
): readonly Creature[] {
  const isAlone = ![...team, ...storage].some(isStanding);
  const fallen = team.filter((creature, rank) => !isStanding(creature) && !(isAlone && rank === 0));
  for (const creature of fallen) {
    team.splice(team.indexOf(creature), 1);
    if (creature.held) addToBag(bag, { item: creature.held, count: 1 });
  }
  if (team.length === 0) team.push(...storage.splice(0, teamSize));
  return fallen;
}
