import type { BlockedReason, IAction } from '../actions';
import type { Item } from '../content/tables';
import { at, pop, STAY, type GameState, type Transition } from '../GameState';
import type { World } from '../map/World';
import type { Prompt } from '../prompts';
import type { Scene } from '../scenes';
import { addToBag, takeFromBag } from './bag';

export const MOST_PER_PURCHASE = 99;

function resalePrice(item: Item): number {
  return item.use.type === 'key' || item.use.type === 'badge' ? 0 : Math.floor(item.price / 2);
}

export type Trade = 'buy' | 'sell';

/** The coins that change hands. It is 0 for what a shop will not take. */
export function priceOf(trade: Trade, item: Item, count = 1): number {
  return (trade === 'buy' ? item.price : resalePrice(item)) * count;
}

export class Shop implements GameState {
  constructor(
    private readonly world: World,
    private readonly stock: readonly Item[],
  ) {}

  actions(): readonly IAction[] {
    return [
      ...this.stock.map((_, item): IAction => ({ type: 'buy', item, count: 1 })),
      ...this.world.progress.bag.map((_, item): IAction => ({ type: 'sell', item, count: 1 })),
      { type: 'leave' },
    ];
  }

  refusal(action: IAction): BlockedReason | undefined {
    if (action.type === 'leave') return undefined;
    if (action.type !== 'buy' && action.type !== 'sell') return 'notNow';
    if (!Number.isInteger(action.count) || action.count < 1) return 'notNow';
    const { bag, money } = this.world.progress;
    if (action.type === 'buy') {
      const item = this.stock[action.item];
      if (!item || action.count > MOST_PER_PURCHASE) return 'notNow';
      return priceOf('buy', item, action.count) > money ? 'tooExpensive' : undefined;
    }
    const held = bag[action.item];
    if (!held || held.count < action.count) return 'notNow';
    return priceOf('sell', held.item) === 0 ? 'notForSale' : undefined;
  }

  nextState(action: IAction): Transition {
    if (action.type === 'buy') this.buy(at(this.stock, action.item), action.count);
    else if (action.type === 'sell') this.sell(action.item, action.count);
    else return pop('done');
    return STAY;
  }

  prompt(): Prompt {
    return { kind: 'shop', stock: this.stock };
  }

  scene(): Scene {
    return this.world.scene();
  }

  private buy(item: Item, count: number): void {
    const total = priceOf('buy', item, count);
    this.world.progress.money -= total;
    addToBag(this.world.progress.bag, { item, count });
    this.world.tell({ type: 'bought', stack: { item, count }, total });
  }

  private sell(rank: number, count: number): void {
    const { item } = at(this.world.progress.bag, rank);
    const total = priceOf('sell', item, takeFromBag(this.world.progress.bag, rank, count));
    this.world.progress.money += total;
    this.world.tell({ type: 'sold', stack: { item, count }, total });
  }
}
