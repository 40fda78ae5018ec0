// What one side can know of a duel, as a duel that can be played. The look-ahead reads the real one through here alone.
import type { Content } from '../../content/Content';
import type { Move } from '../../content/tables';
import { inLanguage } from '../../content/Text';
import { know, latestMoves } from '../../creature/createCreature';
import { copyOf, isStanding, type Creature } from '../../creature/Creature';
import { levelOf, speciesOf } from '../../creature/levels';
import { at, type PlayContext } from '../../GameState';
import type { Side } from '../../scenes';
import type { Camp } from '../Camp';
import type { Party } from '../Encounter';
import { Fight } from '../Fight';
import { setWeather, type Fighter } from '../Fighter';

/** The moves that it has shown, then those usual for its species and level. Failing both, the thinker's own. */
function guessMoves({ creature, movesShown }: Fighter, own: Creature, content: Content): readonly Move[] {
  const { movesKnown, lastResort } = content.rules;
  const species = speciesOf(creature, content);
  const usual = species ? latestMoves(species, levelOf(creature), movesKnown).toReversed() : [];
  // Moves are held by value, so two are the same by their name.
  const nameOf = ({ name }: Move): string => inLanguage(name, 'en');
  const shown = movesShown.filter((move) => move !== lastResort);
  const moves = [...shown, ...usual.filter((move) => !shown.some((one) => nameOf(one) === nameOf(move)))];
  return moves.length > 0 ? moves.slice(0, movesKnown) : own.moves.map(({ move }) => move);
}

/** All that can be told of one that has not come out is whether it stands. It is taken to be like the one that has. */
function stranger(like: Creature, stands: boolean): Creature {
  const hp = stands ? like.maxHp : 0;
  return { ...copyOf(like), growth: 'own', types: [], hp, status: undefined, held: undefined };
}

/** Its bag cannot be seen, so it is taken to be empty. */
function guessParty({ fighters, active }: Camp, own: Creature, content: Content): Party {
  const seen = (fighter: Fighter): Creature => ({
    ...fighter.creature,
    moves: guessMoves(fighter, own, content).map(know),
  });
  const team = fighters.map((one) =>
    one.fought ? seen(one) : stranger(seen(active), isStanding(one.creature)),
  );
  return { team, bag: [] };
}

function copyParty({ team, bag }: Camp): Party {
  return { team: team.map(copyOf), bag: [...bag] };
}

/** Brings a new camp to the point that another has reached. */
function catchUp(camp: Camp, { fighters, member, justSwitched }: Camp): void {
  fighters.forEach((from, rank) => {
    if (!from.fought) return;
    const to = at(camp.fighters, rank);
    to.shifts = from.shifts;
    to.exhausted = from.exhausted;
    to.stunned = from.stunned;
    to.fought = true;
    to.stage = from.stage;
    to.ability = from.ability;
  });
  camp.active = at(camp.fighters, member);
  camp.justSwitched = justSwitched;
}

function sameDuelWith(fight: Fight, player: Party, foe: Party, context: PlayContext): Fight {
  const { usualWeather, weather, weatherTurns } = fight.field;
  const copy = new Fight(context, { against: fight.player.against, player, foe, weather: usualWeather?.id });
  copy.turns = fight.turns;
  setWeather(copy.field, weather, weatherTurns);
  catchUp(copy.player.own, fight.player.own);
  catchUp(copy.foe.own, fight.foe.own);
  return copy;
}

export function copyFight(fight: Fight, context: PlayContext): Fight {
  return sameDuelWith(fight, copyParty(fight.player.own), copyParty(fight.foe.own), context);
}

/** The duel as `side` can see it, with guesses for the rest. */
export function imagine(fight: Fight, side: Side, context: PlayContext): Fight {
  const { own, other, content } = fight.standpoint(side);
  const [mine, theirs] = [copyParty(own), guessParty(other, own.active.creature, content)];
  return side === 'player'
    ? sameDuelWith(fight, mine, theirs, context)
    : sameDuelWith(fight, theirs, mine, context);
}

/** Whether the creature opposite has used one move and no other. It is then the first of those imagined. */
export function facesHabit(fight: Fight, side: Side): boolean {
  return fight.standpoint(side).other.active.movesShown.length === 1;
}
