import type { IAction } from '../../model/actions';
import type { Item } from '../../model/content/tables';
import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { ModelState } from '../../model/ModelState';
import { countInBag } from '../../model/shop/bag';
import { MOST_PER_PURCHASE, priceOf, type Trade } from '../../model/shop/Shop';
import { backEntry, offer, word, type Menus } from './Menus';

interface Ware {
  readonly trade: Trade;
  readonly item: Item;
  readonly price: number;
  readonly owned: number;
  order(count: number): IAction;
}

export function shopPage(stock: readonly Item[], model: ModelState, menus: Menus): Page {
  const { progress } = model;
  const leave = (): void => menus.act({ type: 'leave' });
  const wares = (trade: Trade): readonly Ware[] => {
    const stacks =
      trade === 'buy'
        ? stock.map((item) => ({ item, count: countInBag(progress.bag, item.id) }))
        : progress.bag;
    const all = stacks.map(({ item, count: owned }, rank): Ware => ({
      trade,
      item,
      owned,
      price: priceOf(trade, item),
      order: (count) => ({ type: trade, item: rank, count }),
    }));
    return trade === 'buy' ? all : all.filter(({ price }) => price > 0);
  };
  const counter = (trade: Trade): MenuEntry =>
    word(trade, () =>
      menus.menu.open({
        read: () => ({
          subject: { kind: 'wares', trade, money: progress.money },
          entries: [...wares(trade).map((ware) => wareEntry(ware, model, menus)), backEntry(menus)],
        }),
      }),
    );
  return {
    back: leave,
    read: () => ({
      subject: { kind: 'shop', money: progress.money },
      entries: [counter('buy'), counter('sell'), word('back', leave)],
    }),
  };
}

function wareEntry(ware: Ware, model: ModelState, menus: Menus): MenuEntry {
  const label = { kind: 'item', stack: { item: ware.item, count: ware.owned }, price: ware.price } as const;
  return offer(label, ware.order(1), menus, () => menus.menu.open(quantityPage(ware, model, menus)));
}

function quantityPage({ trade, item, order }: Ware, model: ModelState, menus: Menus): Page {
  let most = 1;
  while (most < MOST_PER_PURCHASE && !model.refusal(order(most + 1))) most++;
  let count = 1;
  const adjust = (by: number): void => {
    count = ((count - 1 + by + most) % most) + 1;
  };
  const choose = (): void => {
    menus.menu.close();
    menus.actInPlace(order(count));
  };
  return {
    // There is one entry, so up and down are free to count too.
    neighbour: (cursor, direction) => {
      adjust(direction === 'up' ? 1 : -1);
      menus.menu.refresh();
      return cursor;
    },
    read: () => ({
      subject: { kind: 'quantity', trade, item, total: priceOf(trade, item, count) },
      entries: [{ label: { kind: 'number', of: 'quantity', value: count }, adjust, choose }],
    }),
  };
}
