// The expert opponent. It tries each thing that it could do on copies of the duel, plays each copy some turns further
// by the real rules, and keeps what turns out best. So it understands any trait that the rules do. Each round of
// trials drops the worse half of its options, and all the options of a trial meet the same imagined luck.
import type { IAction } from '../../actions';
import { at, type PlayContext } from '../../GameState';
import { chance, seededRandom } from '../../Random';
import type { Side } from '../../scenes';
import type { Camp } from '../Camp';
import { allowedActions, duelRefusal, isDown, type Standpoint } from '../choices';
import type { Fight } from '../Fight';
import { chooseAction } from '../opponent';
import { copyFight, facesHabit, imagine } from './imagine';

/** About how many turns it plays in its head for one choice. Time is never counted, so seeded duels repeat. */
const POSITIONS = 600;
const TURNS_AHEAD = 6;
const MOST_OPTIONS = 32;
/** What a creature is worth for standing at all, beside 1 for all its HP. */
const STANDING_WORTH = 0.4;
const ITEM_WORTH = 0.1;
/** A lead is worth more for coming early, as later turns are less sure. */
const EARLY_WORTH = 0.5;
const SAME_MOVE: IAction = { type: 'attack', move: 0 };

interface Option {
  readonly action: IAction;
  total: number;
}

export function lookAhead(real: Fight, side: Side): IAction {
  const { content, isEasy, isHard } = real.context;
  const contextOf = (trial: number): PlayContext => ({
    content,
    isEasy,
    isHard,
    random: seededRandom(real.turns * POSITIONS + trial),
    emit: () => undefined,
  });
  const fight = imagine(real, side, contextOf(0));
  const hasHabit = facesHabit(real, side);
  let options = optionsOf(fight.standpoint(side)).map((action): Option => ({ action, total: 0 }));
  const rounds = Math.ceil(Math.log2(options.length));
  for (let trial = 0; options.length > 1;) {
    const trials = Math.max(1, Math.floor(POSITIONS / (rounds * options.length * TURNS_AHEAD)));
    for (const end = trial + trials; trial < end; trial++)
      for (const option of options)
        option.total += playOut(copyFight(fight, contextOf(trial)), side, option.action, hasHabit);
    options = options
      .toSorted((one, other) => other.total - one.total)
      .slice(0, Math.ceil(options.length / 2));
  }
  return at(options, 0).action;
}

function optionsOf(standpoint: Standpoint): readonly IAction[] {
  return allowedActions(standpoint)
    .filter(({ type }) => type !== 'flee' && type !== 'throwBall')
    .slice(0, MOST_OPTIONS);
}

/** Plays an action, then both sides by a quick opponent's habits, and says how far ahead that leaves `side`. */
function playOut(fight: Fight, side: Side, action: IAction, hasHabit: boolean): number {
  const { random } = fight.context;
  const mine = fight.standpoint(side);
  const theirs = fight.standpoint(side === 'player' ? 'foe' : 'player');
  // Half the time, a foe that has kept to one move is taken to go on with it, however unwisely.
  const repeater = hasHabit && chance(random, 50) ? theirs.own.active : undefined;
  const theirLevel = chance(random, 50) ? 'clever' : 'greedy';
  let first: IAction | undefined = action;
  if (isDown(mine) && action.type === 'switch') {
    fight.replace(mine, action.creature);
    first = undefined;
  }
  let lead = 0;
  let leadOnTheWay = 0;
  for (let turn = 0; turn < TURNS_AHEAD; turn++) {
    replaceFallen(fight);
    if (!fight.result) {
      const own = { by: mine, action: first ?? chooseAction('clever', mine, random) };
      const repeats = theirs.own.active === repeater && !duelRefusal(SAME_MOVE, theirs);
      const other = { by: theirs, action: repeats ? SAME_MOVE : chooseAction(theirLevel, theirs, random) };
      if (side === 'player') fight.playTurn(own, other);
      else fight.playTurn(other, own);
    }
    first = undefined;
    lead = worthOf(mine.own) - worthOf(theirs.own);
    leadOnTheWay += lead / TURNS_AHEAD;
  }
  return lead + EARLY_WORTH * leadOnTheWay;
}

function replaceFallen(fight: Fight): void {
  while (!fight.result) {
    const bereft = [fight.foe, fight.player].find(isDown);
    const action = bereft && chooseAction('clever', bereft, fight.context.random);
    if (!bereft || action?.type !== 'switch') return;
    fight.replace(bereft, action.creature);
  }
}

function worthOf({ team, bag }: Camp): number {
  let worth = 0;
  for (const { hp, maxHp } of team) if (hp > 0) worth += STANDING_WORTH + hp / maxHp;
  for (const { count } of bag) worth += count * ITEM_WORTH;
  return worth;
}
