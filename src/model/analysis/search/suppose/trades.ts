import type { Step } from '../../../content/Script';
import type { Item } from '../../../content/tables';
import { priceOf } from '../../../shop/Shop';
import type { Subject } from '../Subject';
import type { Variable } from '../Variables';
import type { Ledger } from './Ledger';
import type { Trial } from './Trial';

/**
 * One purchase or sale. What the story asks for is bought and sold one by one. The rest only counts for the coins
 * that it wastes or brings in: it is bought and sold back, kept one at a time, and sold all together. With coarse
 * means, only the cheapest of it is bought, until the purse is empty, and only the cheapest ball.
 */
export function supposeTrade(
  { stock, place }: Step & { type: 'shop' },
  subject: Subject,
  trial: Trial,
  ledger: Ledger,
): void {
  const { relevance, variables } = subject;
  const { money, isCoarse } = variables;
  const holds = ({ id }: Item, count: number): boolean => ledger.isTrue({ type: 'has', item: id, count });
  const canPay = ({ price }: Item): boolean => ledger.isTrue({ type: 'money', amount: price });
  const buy = (item: Item): void => {
    if (!canPay(item)) return;
    trial.note({ type: 'buy', item, place });
    trial.add(money, -item.price);
    ledger.receive({ item, count: 1 });
  };
  const squander = (item: Item): void => {
    const loss = item.price - priceOf('sell', item);
    if (!canPay(item)) return;
    trial.note({ type: isCoarse ? 'spendAll' : loss < item.price ? 'squander' : 'buy', item, place });
    if (!isCoarse) return trial.add(money, -loss);
    trial.change(
      money,
      `spent on ${item.price} ${loss}`,
      (coins) => item.price - loss + ((coins - item.price) % loss),
    );
  };
  const sell = (item: Item): void => {
    if (!holds(item, 1)) return;
    trial.note({ type: 'sell', item, place });
    ledger.receive({ item, count: -1 });
    trial.add(money, priceOf('sell', item));
  };
  const sellAll = (pool: Variable): void => {
    const worth = trial.read(pool);
    if (worth > 0) trial.note({ type: 'sell', place });
    trial.set(pool, 0);
    trial.add(money, worth);
  };
  // One more than is counted could not be sold back. If none can, it still costs its price.
  const hasEnough = (item: Item): boolean =>
    priceOf('sell', item) > 0 && holds(item, variables.item(item.id).most);
  const byPrice = stock.toSorted((one, other) => one.price - other.price);
  const ball = byPrice.find(({ id }) => variables.isAnyBall(id));
  const wanted = stock.filter(
    (item) => relevance.hasItem(item) && (item === ball || !variables.isAnyBall(item.id)),
  );
  const others = byPrice.filter((item) => !wanted.includes(item) && item.price > 0 && money.most > 0);
  const pools = [variables.treasure, variables.supplies].filter(({ most }) => most > 0);
  const keep = (pool: Variable): readonly (() => unknown)[] => {
    const item = others.find((one) => relevance.isSpare(one) && variables.poolOf(one) === pool);
    return item && !isCoarse ? [() => trial.test(pool, '>=1', (worth) => worth >= 1) || buy(item)] : [];
  };
  trial.choose<() => unknown>([
    () => undefined,
    ...wanted.map((item) => () => hasEnough(item) || buy(item)),
    ...relevance.items
      .filter((item) => priceOf('sell', item) > 0 && !variables.isAnyBall(item.id))
      .map((item) => () => sell(item)),
    ...pools.map((pool) => () => sellAll(pool)),
    ...others.slice(0, isCoarse ? 1 : undefined).map((item) => () => squander(item)),
    ...pools.flatMap(keep),
  ])();
}
