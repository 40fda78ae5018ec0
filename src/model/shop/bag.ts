import type { Item, Stack } from '../content/tables';

/** A classic file may give an item another value than the pack's table does, and the two stay apart. */
function isSameItem(one: Item, other: Item): boolean {
  return one.id === other.id && one.use.type === other.use.type && strength(one) === strength(other);
}

function strength({ use }: Item): number {
  if ('amount' in use) return use.amount.value;
  return 'chance' in use ? use.chance : 0;
}

export function addToBag(bag: Stack[], { item, count }: Stack): void {
  const rank = bag.findIndex((stack) => isSameItem(stack.item, item));
  const held = bag[rank];
  if (held) bag[rank] = { item, count: held.count + count };
  else if (count > 0) bag.push({ item, count });
}

/** Takes up to `count` from one stack, and says how many it took. */
export function takeFromBag(bag: Stack[], rank: number, count = 1): number {
  const held = bag[rank];
  if (!held) return 0;
  if (held.count > count) bag[rank] = { item: held.item, count: held.count - count };
  else bag.splice(rank, 1);
  return Math.min(count, held.count);
}

/** Takes up to `count` of an item, whatever stacks it lies in, and says how many it took. */
export function handOver(bag: Stack[], { item, count }: Stack): number {
  let taken = 0;
  for (let rank = bag.length - 1; rank >= 0 && taken < count; rank--) {
    if (bag[rank]?.item.id === item.id) taken += takeFromBag(bag, rank, count - taken);
  }
  return taken;
}

export function countInBag(bag: readonly Stack[], id: string): number {
  return bag.reduce((total, { item, count }) => total + (item.id === id ? count : 0), 0);
}
