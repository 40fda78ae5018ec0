import type { Condition, Fact } from '../content/Script';
import type { Progress } from '../Progress';
import { countInBag } from '../shop/bag';

/** `won` is how the running script's last contest went. */
export function holds(condition: Condition, progress: Readonly<Progress>, won = false): boolean {
  return condition.every(({ fact, negated }) => isTrue(fact, progress, won) !== negated);
}

function isTrue(fact: Fact, progress: Readonly<Progress>, won: boolean): boolean {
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
