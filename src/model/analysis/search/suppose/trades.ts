import type { Step } from '../../../content/Script';
import type { Item } from '../../../content/tables';
import { priceOf } from '../../../shop/Shop';
import type { Subject } from '../Subject';
import { isUsedUp, type Variable } from '../Variables';
import type { Ledger } from './Ledger';
import type { Trial } from './Trial';

/**
 * One purchase or sale. What the story asks for is bought and sold one by one. The rest only counts for the coins
 * that it wastes or brings in: it is bought and sold back, kept one at a time, and sold all together.
 */
export function supposeTrade({ stock, place }: Step & { type: 'shop' }, { relevance, variables }: Subject, trial: Trial, ledger: Ledger): void {
  const { money } = variables;
  const holds = ({ id }: Item, count: number): boolean => ledger.isTrue({ type: 'has', item: id, count });
  const canPay = (amount: number): boolean => ledger.isTrue({ type: 'money', amount });
  const isEmpty = (pool: Variable): boolean => !trial.test(pool, '>=1', (worth) => worth >= 1);
  const buy = (item: Item): void => {
    if (!canPay(item.price)) return;
    trial.add(money, -item.price);
    ledger.receive({ item, count: 1 });
    trial.note({ type: 'buy', item, count: 1, place });
  };
  const squander = (item: Item, count: number): void => {
    const loss = item.price - priceOf('sell', item);
    if (!canPay(item.price + (count - 1) * loss)) return;
    trial.add(money, -count * loss);
    trial.note({ type: priceOf('sell', item) > 0 ? 'squander' : 'buy', item, count, place });
  };
  const sell = (item: Item): void => {
    if (!holds(item, 1)) return;
    ledger.receive({ item, count: -1 });
    trial.add(money, priceOf('sell', item));
    trial.note({ type: 'sell', item, place });
  };
  const sellAll = (pool: Variable): void => {
    const worth = trial.read(pool);
    trial.set(pool, 0);
    trial.add(money, worth);
    if (worth > 0) trial.note({ type: 'sell', place });
  };
  const others = stock.filter((item) => !relevance.hasItem(item) && item.price > 0 && money.most > 0);
  const byPrice = others.toSorted((one, other) => one.price - other.price);
  const pools = money.most > 0 ? [variables.treasure, variables.supplies] : [];
  trial.choose<() => unknown>([
    () => undefined,
    ...stock
      .filter((item) => relevance.hasItem(item))
      .map((item) => () => holds(item, variables.item(item.id).most) || buy(item)),
    ...relevance.items.filter((item) => priceOf('sell', item) > 0).map((item) => () => sell(item)),
    ...pools.map((pool) => () => sellAll(pool)),
    ...byPrice.flatMap((item) => doublings(money.most / item.price).map((count) => () => squander(item, count))),
    ...pools.flatMap((pool) => {
      const item = byPrice.find((one) => relevance.isSpare(one) && isUsedUp(one) === (pool === variables.supplies));
      return item ? [() => isEmpty(pool) && buy(item)] : [];
    }),
  ])();
}

/** 1, 2, 4 and so on, which add up to any number in few steps. */
export function doublings(most: number): readonly number[] {
  return Array.from({ length: Math.max(1, Math.floor(Math.log2(most)) + 1) }, (_, rank) => 2 ** rank);
}
