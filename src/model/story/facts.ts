import { canBe, type Condition, type Fact } from '../content/Condition';
import { isNightAt, stepsToChange } from '../content/daylight';
import type { Change } from '../content/meaning';
import { LARGEST_COUNT, type Verb } from '../content/Script';
import type { Progress } from '../Progress';
import { addToBag, countInBag, handOver } from '../shop/bag';
import { canSpare, kinIn, levelAfter, membersIn, partWith, type Household } from './household';

/** All that a condition can ask about, and that a script can change of it. */
export type Facts = Household &
  Pick<Progress, 'flags' | 'counters' | 'money' | 'beaten' | 'caught' | 'steps' | 'stepsSkipped'>;

export type ChanceFact = Extract<Fact, { type: 'chance' }>;

/** `won` is how the running script's last contest went, and `isLucky` how its dice fall. */
export function holds(
  condition: Condition,
  progress: Facts,
  won = false,
  isLucky: (fact: ChanceFact) => boolean = () => false,
): boolean {
  return canBe(
    true,
    condition,
    (wanted, fact) => (fact.type === 'chance' ? isLucky(fact) : isTrue(fact, progress, won)) === wanted,
  );
}

/** The time, in steps since the first dawn. */
export function clockOf({ steps, stepsSkipped }: Pick<Facts, 'steps' | 'stepsSkipped'>): number {
  return steps + stepsSkipped;
}

function isTrue(fact: Exclude<Fact, ChanceFact>, progress: Facts, won: boolean): boolean {
  switch (fact.type) {
    case 'flag':
      return progress.flags.has(fact.flag);
    case 'has':
      return countInBag(progress.bag, fact.item) >= fact.count;
    case 'money':
      return progress.money >= fact.amount;
    case 'beaten':
      return progress.beaten.has(fact.trainer);
    case 'caught':
      return progress.caught.size >= fact.count;
    case 'hasCaught':
      return progress.caught.has(fact.species);
    case 'inTeam':
      return kinIn(progress.team, fact.kin).length >= fact.kin.count;
    case 'canSpare':
      return canSpare(fact.kin, progress);
    case 'counter':
      return (progress.counters.get(fact.counter) ?? 0) >= fact.least;
    case 'night':
      return isNightAt(fact.cycle, clockOf(progress));
    case 'won':
      return won;
  }
}

function count({ counter, amount, isRelative }: Extract<Verb, { type: 'count' }>, { counters }: Facts): void {
  const total = amount + (isRelative ? (counters.get(counter) ?? 0) : 0);
  if (total === 0) counters.delete(counter);
  else counters.set(counter, Math.max(-LARGEST_COUNT, Math.min(LARGEST_COUNT, total)));
}

/** Changes the facts in place: a game's own, or a copy that the bot imagines. */
export function applyChange(change: Change, facts: Facts): void {
  switch (change.type) {
    case 'set':
      return void facts.flags[change.value ? 'add' : 'delete'](change.flag);
    case 'count':
      return count(change, facts);
    case 'time': {
      const isSoAlready = isNightAt(change.cycle, clockOf(facts)) === change.isNight;
      return void (facts.stepsSkipped += isSoAlready ? 0 : stepsToChange(change.cycle, clockOf(facts)));
    }
    case 'takeCreature':
      return partWith(change, facts);
    case 'give':
      if (change.goods.type === 'items') return addToBag(facts.bag, change.goods.stack);
      return void (facts.money += change.goods.amount);
    case 'take':
      if (change.goods.type === 'items') return void handOver(facts.bag, change.goods.stack);
      return void (facts.money = Math.max(0, facts.money - change.goods.amount));
    case 'giveCreature':
      return void facts.caught.add(change.creature.species);
    case 'beat':
      facts.money += change.trainer.prize;
      return void facts.beaten.add(change.trainer.id);
    default:
      change.type satisfies
        'heal' | 'recover' | 'alter' | 'shop' | 'warp' | 'walk' | 'face' | 'ending' | 'result';
  }
}

/** In a game, `Story` makes and changes real creatures. Here a sketch of each is enough. */
function imagineTeam(change: Change, { team }: Facts): void {
  if (change.type === 'giveCreature') team.push({ ...change.creature, hp: 1 });
  if (change.type !== 'alter' || change.alteration.type !== 'level') return;
  for (const member of membersIn(team, change.whom))
    team[team.indexOf(member)] = { ...member, level: levelAfter(change.alteration, member) };
}

export function afterChanges(changes: readonly Change[], before: Facts): Facts {
  const { flags, counters, beaten, caught, bag, team, storage, money, steps, stepsSkipped } = before;
  const facts = {
    ...{
      flags: new Set(flags),
      counters: new Map(counters),
      beaten: new Set(beaten),
      caught: new Set(caught),
    },
    ...{ bag: [...bag], team: [...team], storage: [...storage], money, steps, stepsSkipped },
  };
  for (const change of changes) {
    applyChange(change, facts);
    imagineTeam(change, facts);
  }
  return facts;
}
