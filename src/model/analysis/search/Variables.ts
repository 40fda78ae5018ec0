import type { Content } from '../../content/Content';
import type { Goods } from '../../content/Script';
import type { Item } from '../../content/tables';
import { isStanding } from '../../creature/Creature';
import type { Position, Progress } from '../../Progress';
import { countInBag } from '../../shop/bag';
import { priceOf } from '../../shop/Shop';
import { clockOf } from '../../story/facts';
import type { Budget } from './Budget';
import { Households } from './Households';
import { Numbering } from './Numbering';
import { subjectOf, type Relevance } from './Relevance';
import type { State } from './sets/Rewrite';

/** One thing that the search keeps count of. A new game has them all at 0, until its opening is played. */
export interface Variable {
  readonly rank: number;
  /** It is counted no further than these. */
  readonly least: number;
  readonly most: number;
  valueIn(progress: Progress): number;
}

/** The sets of a progress that hold ids. */
export type Roll = 'flags' | 'beaten' | 'lostTo' | 'wildGone' | 'itemsTaken' | 'caught';

type Range = Pick<Variable, 'least' | 'most'>;

const YES_OR_NO: Range = { least: 0, most: 1 };
const UNBOUNDED: Range = { least: 0, most: Infinity };
/** Variables rank as the search meets them. Those that the whole game changes come last, which keeps sets small. */
const SHARED_RANKS = 1_000_000;
/** How far a number that goes both ways is counted beyond what is asked of it, at least. */
const LEAST_MARGIN = 8;

export function isUsedUp({ use }: Item): boolean {
  return use.type !== 'key' && use.type !== 'badge' && use.type !== 'treasure' && use.type !== 'hold';
}

export function clamp(value: number, { least, most }: Range): number {
  return Math.max(least, Math.min(most, value));
}

/**
 * The variables of one search. A number is counted as far as conditions ask for, and beyond that by twice all that
 * the pack's lines can take away, so that a player who is richer still has no other choices.
 */
export class Variables {
  readonly isCoarse: boolean;
  readonly households: Households;
  readonly refuges: Numbering<Position>;
  readonly money: Variable;
  /** What a shop would pay for the items that nothing asks for: those that can be used up, and the others. */
  readonly supplies: Variable;
  readonly treasure: Variable;
  /** The clock less the hero's x and y. A step changes it by 0 or by 2, so it holds for every cell of a region. */
  readonly phase: Variable;
  readonly refuge: Variable;
  readonly household: Variable;
  readonly catalogue: Variable;
  readonly hasCreature: Variable;
  private readonly anyBalls: ReadonlySet<string>;
  private readonly named = new Map<string, Variable>();

  constructor(
    private readonly content: Content,
    private readonly relevance: Relevance,
    /** Spare items are as good as sold. */
    readonly sellsAtOnce: boolean,
    private readonly budget: Budget,
  ) {
    const isCoarse = (this.isCoarse = relevance.isCoarse);
    const { day } = content.rules;
    const { map, x, y, facing = 'down' } = content.start.spot;
    const shared = (name: string, matters: boolean, range: Range, valueIn: Variable['valueIn']): Variable =>
      this.add(name, matters ? range : { least: 0, most: 0 }, valueIn, SHARED_RANKS);
    const worth = (isSupply: boolean) => (progress: Progress) =>
      progress.bag
        .filter(({ item }) => relevance.isSpare(item) && (this.poolOf(item) === this.supplies) === isSupply)
        .reduce((total, { item, count }) => total + priceOf('sell', item, count), 0);
    const counts = [...relevance.facts].flatMap((fact) => (fact.type === 'caught' ? [fact.count] : []));
    const asked = new Set([...relevance.facts].map(subjectOf));
    const balls = relevance.items.filter(({ id, use }) => use.type === 'ball' && !asked.has(`item ${id}`));
    this.anyBalls = new Set(isCoarse ? balls.map(({ id }) => id) : []);
    const purse = { least: 0, most: this.purseSize() };
    const hasCoins = relevance.has('money');
    this.households = new Households(content, relevance);
    this.refuges = new Numbering<Position>((spot) => `${spot.map} ${spot.x} ${spot.y} ${spot.facing}`, {
      ...{ map, x, y, facing },
    });
    this.hasCreature = this.add('creature', YES_OR_NO, ({ team }) => Number(team.some(isStanding)));
    this.catalogue = shared(
      'catalogue',
      true,
      { least: 0, most: Math.max(0, ...counts) },
      (at) => at.caught.size,
    );
    this.household = shared('household', this.households.matter, UNBOUNDED, (at) =>
      this.households.numberOf(at),
    );
    this.refuge = shared('refuge', true, UNBOUNDED, ({ refuge }) => this.refuges.numberOf(refuge));
    this.treasure = shared('treasure', hasCoins && !sellsAtOnce, purse, worth(false));
    this.supplies = shared('supplies', hasCoins && !isCoarse, purse, worth(true));
    this.money = shared('money', hasCoins, purse, (at) => at.money + (sellsAtOnce ? worth(false)(at) : 0));
    this.phase = shared('phase', !!day && relevance.has('night'), UNBOUNDED, (progress) =>
      this.timeOfDay(clockOf(progress) - progress.hero.x - progress.hero.y),
    );
  }

  timeOfDay(clock: number): number {
    const length = this.content.rules.day?.length ?? 1;
    return ((clock % length) + length) % length;
  }

  entryOf(roll: Roll, id: string): Variable {
    const name = `${roll} ${id}`;
    return this.named.get(name) ?? this.add(name, YES_OR_NO, (progress) => Number(progress[roll].has(id)));
  }

  knows(roll: Roll, id: string): boolean {
    return this.named.has(`${roll} ${id}`);
  }

  counter(id: string): Variable {
    const name = `counter ${id}`;
    return (
      this.named.get(name) ?? this.add(name, this.counterRange(id), ({ counters }) => counters.get(id) ?? 0)
    );
  }

  poolOf(item: Item): Variable {
    if (this.sellsAtOnce) return this.money;
    return isUsedUp(item) && !this.isCoarse ? this.supplies : this.treasure;
  }

  /** With coarse means, the balls that the story does not ask for by name are all counted together. */
  isAnyBall(id: string): boolean {
    return this.anyBalls.has(id);
  }

  item(id: string): Variable {
    const ids = this.isAnyBall(id) ? [...this.anyBalls] : [id];
    const name = `item ${ids.join()}`;
    return (
      this.named.get(name) ??
      this.add(name, this.itemRange(id), ({ bag }) => sum(ids.map((one) => countInBag(bag, one))))
    );
  }

  stateOf(progress: Progress): State {
    const values = [...this.named.values()].map(
      (one) => [one.rank, one.most === one.least ? 0 : clamp(one.valueIn(progress), one)] as const,
    );
    return new Map(values.filter(([, value]) => value !== 0));
  }

  private add(name: string, range: Range, valueIn: Variable['valueIn'], firstRank = 0): Variable {
    this.budget.spend('facts');
    const variable = { rank: firstRank + this.named.size, ...range, valueIn };
    this.named.set(name, variable);
    return variable;
  }

  private counterRange(id: string): Range {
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
    return { least: Math.min(0, ...asked) - 1 - margin(1), most: Math.max(1, ...asked) + margin(-1) };
  }

  private itemRange(id: string): Range {
    const amountOf = (goods: Goods): number =>
      goods.type === 'items' && goods.stack.item.id === id ? goods.stack.count : 0;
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
    const taken = this.taken((goods) =>
      goods.type === 'items' && goods.stack.item.id === id ? goods.stack.count : 0,
    );
    return asked + taken + (use === 'ball' || use === 'evolve' ? Math.max(1, sum(species)) : 0);
  }

  private purseSize(): number {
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
    return Math.max(2 * (asked + taken + bought), ...prices) + LEAST_MARGIN;
  }

  private taken(amountOf: (goods: Goods) => number): number {
    return sum(this.relevance.changes.map((change) => (change.type === 'take' ? amountOf(change.goods) : 0)));
  }
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
