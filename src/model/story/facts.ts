import { canBe, type Condition, type Fact } from '../content/Condition';
import type { Change } from '../content/meaning';
import type { Progress } from '../Progress';
import { addToBag, countInBag, handOver } from '../shop/bag';

/** All that a condition can ask about, and that a script can change of it. */
export type Facts = Pick<Progress, 'flags' | 'bag' | 'money' | 'beaten' | 'caught'>;

/** `won` is how the running script's last contest went. */
export function holds(condition: Condition, progress: Facts, won = false): boolean {
  return canBe(true, condition, (wanted, fact) => isTrue(fact, progress, won) === wanted);
}

function isTrue(fact: Fact, progress: Facts, won: boolean): boolean {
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
    case 'won':
      return won;
  }
}

/** Changes the facts in place: a game's own, or a copy that the bot imagines. */
export function applyChange(change: Change, facts: Facts): void {
  switch (change.type) {
    case 'set':
      return void facts.flags[change.value ? 'add' : 'delete'](change.flag);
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
      change.type satisfies 'heal' | 'shop' | 'warp' | 'ending' | 'result';
  }
}

export function afterChanges(changes: readonly Change[], before: Facts): Facts {
  const { flags, bag, money, beaten, caught } = before;
  const sets = { flags: new Set(flags), beaten: new Set(beaten), caught: new Set(caught) };
  const facts = { ...sets, bag: [...bag], money };
  for (const change of changes) applyChange(change, facts);
  return facts;
}
