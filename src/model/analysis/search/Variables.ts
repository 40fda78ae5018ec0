import type { Content } from '../../content/Content';
import type { Item } from '../../content/tables';
import { isStanding } from '../../creature/Creature';
import type { Position, Progress } from '../../Progress';
import { countInBag } from '../../shop/bag';
import { priceOf } from '../../shop/Shop';
import { clockOf } from '../../story/facts';
import { Bounds, sum, type CountedRange } from './Bounds';
import type { Budget } from './Budget';
import { Households } from './Households';
import { Numbering } from './Numbering';
import { isUsedUp, subjectOf, type Relevance } from './Relevance';
import type { State } from './sets/Rewrite';

/** One thing that the search keeps count of. A new game has them all at 0, until its opening is played. */
export interface Variable extends CountedRange {
  readonly rank: number;
  valueIn(progress: Progress): number;
}

/** The sets of a progress that hold ids. */
export type Roll = 'flags' | 'beaten' | 'lostTo' | 'wildGone' | 'itemsTaken' | 'caught';

const YES_OR_NO: CountedRange = { least: 0, most: 1 };
const UNBOUNDED: CountedRange = { least: 0, most: Infinity };
/** Variables rank as the search meets them. Those that the whole game changes come last, which keeps sets small. */
const SHARED_RANKS = 1_000_000;

/** A guess is no fact of the game: it has a rank below 0, and is either yes or no each time that it is made. */
export function isGuess(rank: number): boolean {
  return rank < 0;
}

/** All guesses share it. */
export const GUESS_SLOT = 0;

/** A small number for each variable, to keep something about it in an array. */
export function slotOf(rank: number): number {
  return isGuess(rank) ? GUESS_SLOT : (rank % SHARED_RANKS) + 1;
}

export function clamp(value: number, { least, most, stride = 1 }: CountedRange): number {
  if (value < least) return value + Math.ceil((least - value) / stride) * stride;
  return value > most ? value - Math.ceil((value - most) / stride) * stride : value;
}

/** The variables of one search. */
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
  private readonly bounds: Bounds;
  private readonly anyBalls: ReadonlySet<string>;
  private readonly named = new Map<string, Variable>();
  private readonly entries: Partial<Record<Roll, Map<string, Variable>>> = {};
  private readonly guesses = new Map<string, Variable>();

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
    const shared = (
      name: string,
      matters: boolean,
      range: CountedRange,
      valueIn: Variable['valueIn'],
    ): Variable => this.add(name, matters ? range : { least: 0, most: 0 }, valueIn, SHARED_RANKS);
    const worth = (isSupply: boolean) => (progress: Progress) =>
      progress.bag
        .filter(({ item }) => relevance.isSpare(item) && (this.poolOf(item) === this.supplies) === isSupply)
        .reduce((total, { item, count }) => total + priceOf('sell', item, count), 0);
    const counts = [...relevance.facts].flatMap((fact) => (fact.type === 'caught' ? [fact.count] : []));
    const asked = new Set([...relevance.facts].map(subjectOf));
    const balls = relevance.items.filter(({ id, use }) => use.type === 'ball' && !asked.has(`item ${id}`));
    this.anyBalls = new Set(isCoarse ? balls.map(({ id }) => id) : []);
    this.bounds = new Bounds(content, relevance, (id) => this.isAnyBall(id));
    const purse = { least: 0, most: this.bounds.purseSize() };
    const hasCoins = relevance.has('money');
    this.households = new Households(content, relevance);
    this.refuges = new Numbering<Position>((spot) => `${spot.map} ${spot.x} ${spot.y} ${spot.facing}`, {
      map,
      x,
      y,
      facing,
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
    const entries = (this.entries[roll] ??= new Map<string, Variable>());
    const known = entries.get(id);
    if (known) return known;
    const entry = this.add(`${roll} ${id}`, YES_OR_NO, (progress) => Number(progress[roll].has(id)));
    entries.set(id, entry);
    return entry;
  }

  knows(roll: Roll, id: string): boolean {
    return this.entries[roll]?.has(id) === true;
  }

  counter(id: string): Variable {
    const name = `counter ${id}`;
    return (
      this.named.get(name) ??
      this.add(name, this.bounds.counterRange(id), ({ counters }) => counters.get(id) ?? 0)
    );
  }

  guess(name: string): Variable {
    const guess = this.guesses.get(name) ?? { rank: -1 - this.guesses.size, ...YES_OR_NO, valueIn: () => 0 };
    this.guesses.set(name, guess);
    return guess;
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
      this.add(name, this.bounds.itemRange(id), ({ bag }) => sum(ids.map((one) => countInBag(bag, one))))
    );
  }

  stateOf(progress: Progress): State {
    const state = new Map<number, number>();
    for (const one of this.named.values()) {
      const value = one.most === one.least ? 0 : clamp(one.valueIn(progress), one);
      if (value !== 0) state.set(one.rank, value);
    }
    return state;
  }

  private add(name: string, range: CountedRange, valueIn: Variable['valueIn'], firstRank = 0): Variable {
    this.budget.spend('facts');
    const variable = { rank: firstRank + this.named.size, ...range, valueIn };
    this.named.set(name, variable);
    return variable;
  }
}
