import type { Condition, Fact } from '../content/Script';
import type { Progress } from '../Progress';
import { countInBag } from '../shop/bag';

/** All that a condition can ask about. */
export type Facts = Readonly<Pick<Progress, 'flags' | 'bag' | 'money' | 'beaten' | 'caught'>>;

/** `won` is how the running script's last contest went. */
export function holds(condition: Condition, progress: Facts, won = false): boolean {
  return condition.every(({ fact, negated }) => isTrue(fact, progress, won) !== negated);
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
