import type { Content } from '../../content/Content';
import type { Goods } from '../../content/Script';
import { priceOf } from '../../shop/Shop';
import { type Relevance } from './Relevance';

export interface CountedRange {
  readonly least: number;
  readonly most: number;
  /** A value beyond them is brought back by multiples of this, so that an even counter stays even. */
  readonly stride?: number;
}

/** How far a number that goes both ways is counted beyond what is asked of it, at least. */
const LEAST_MARGIN = 8;

/**
 * How far each number is counted: as far as conditions ask, and beyond that by twice all that the pack's lines can
 * take away, so that a player who is richer still has no other choices.
 */
export class Bounds {
  constructor(
    private readonly content: Content,
    private readonly relevance: Relevance,
    private readonly isAnyBall: (id: string) => boolean,
  ) {}

  counterRange(id: string): CountedRange {
    const { facts, changes } = this.relevance;
    const asked = [...facts].flatMap((fact) =>
      fact.type === 'counter' && fact.counter === id ? [fact.least] : [],
    );
    const counts = changes.flatMap((change) =>
      change.type === 'count' && change.counter === id ? [change] : [],
    );
    const margin = (sign: number): number => {
      const back = sum(counts.map(({ amount, isRelative }) => (isRelative ? Math.max(0, amount * sign) : 0)));
      return back === 0 ? 0 : Math.max(LEAST_MARGIN, 2 * back);
    };
    const stride =
      counts.reduce(
        (all, { amount, isRelative }) => (isRelative ? commonDivisor(all, Math.abs(amount)) : all),
        0,
      ) || 1;
    return {
      least: Math.min(0, ...asked) - stride - margin(1),
      most: Math.max(1, ...asked) + stride - 1 + margin(-1),
      stride,
    };
  }

  itemRange(id: string): CountedRange {
    const amountOf = (goods: Goods): number => countOf(id, goods);
    const item = this.content.items.get(id);
    const { changes, pickups } = this.relevance;
    const gifts = [
      ...changes.flatMap((change) => (change.type === 'give' ? [change.goods] : [])),
      ...[...pickups.map(({ stack }) => stack), ...this.content.start.bag].map((stack): Goods => ({
        type: 'items',
        stack,
      })),
    ];
    const canBeSold = item && !this.isAnyBall(id) && this.relevance.has('money') && priceOf('sell', item) > 0;
    return {
      least: 0,
      most: Math.max(this.needOf(id) + this.taken(amountOf), canBeSold ? sum(gifts.map(amountOf)) : 1),
    };
  }

  /** How many of an item the story can have a use for. */
  private needOf(id: string): number {
    const facts = [...this.relevance.facts];
    const use = this.content.items.get(id)?.use.type;
    const species = facts.map((fact) => {
      if (fact.type === 'caught') return fact.count;
      return 'kin' in fact ? fact.kin.count : Number(fact.type === 'hasCaught');
    });
    const asked = Math.max(
      0,
      ...facts.map((fact) => (fact.type === 'has' && fact.item === id ? fact.count : 0)),
    );
    const taken = this.taken((goods) => countOf(id, goods));
    return asked + taken + (use === 'ball' || use === 'evolve' ? Math.max(1, sum(species)) : 0);
  }

  purseSize(): number {
    const { facts, stock } = this.relevance;
    const asked = Math.max(0, ...[...facts].map((fact) => (fact.type === 'money' ? fact.amount : 0)));
    const taken = this.taken((goods) => (goods.type === 'money' ? goods.amount : 0));
    const prices = [...stock].map(({ price }) => price);
    const [ball] = [...stock]
      .filter(({ id }) => this.isAnyBall(id))
      .sort((one, other) => one.price - other.price);
    const wanted = [...stock].filter(
      (item) => this.relevance.hasItem(item) && (item === ball || !this.isAnyBall(item.id)),
    );
    const bought = sum(wanted.map((item) => item.price * this.needOf(item.id)));
    const atFirst = this.relevance.isCoarse ? 0 : this.content.start.money;
    return Math.max(2 * (asked + taken + bought), atFirst, ...prices) + LEAST_MARGIN;
  }

  private taken(amountOf: (goods: Goods) => number): number {
    return sum(this.relevance.changes.map((change) => (change.type === 'take' ? amountOf(change.goods) : 0)));
  }
}

function countOf(item: string, goods: Goods): number {
  return goods.type === 'items' && goods.stack.item.id === item ? goods.stack.count : 0;
}

function commonDivisor(one: number, other: number): number {
  return other === 0 ? one : commonDivisor(other, one % other);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
