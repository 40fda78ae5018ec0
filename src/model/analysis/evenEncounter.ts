import type { Content } from '../content/Content';
import type { Team } from '../content/tables';
import { createCreature } from '../creature/createCreature';
import type { Encounter, Party } from '../duel/Encounter';

/** Rested, with a full bag. */
export function partyOf({ team, bag }: Pick<Team, 'team' | 'bag'>, content: Content): Party {
  return {
    team: team.map((spec) => createCreature(spec, content)),
    bag: bag.filter(({ count }) => count > 0),
  };
}

/** Neither side has the tie, and whoever plays it chooses for both. */
export function evenEncounter(player: Party, foe: Party): Encounter {
  return { against: 'versus', setting: 'gym', heroName: '', player, foe, prize: 0, givesExperience: false };
}
