import { canBe, type Condition, type Fact } from '../../content/Condition';
import type { Content } from '../../content/Content';
import type { Thing } from '../../content/GameMap';
import type { Change } from '../../content/meaning';
import type { CreatureSpec, Item } from '../../content/tables';
import { terrainsIn } from '../../content/terrain';
import { atlasOf, type Presence } from '../../map/MapModel';
import type { Land } from '../../map/stride';
import { isStroller } from '../../map/wandering';
import { MapDoubts } from './MapDoubts';
import { Tallies } from './Tallies';

/** Any ball will do to catch what has been met. */
const BALL = 'ball';

/** The name of a fact that has to be earned. Money, levels, wins and the time of day are taken to be within reach. */
export function keyOf(fact: Fact): string | undefined {
  if (fact.type === 'flag') return `flag ${fact.flag}`;
  if (fact.type === 'has') return `item ${fact.item}`;
  if (fact.type === 'beaten') return `trainer ${fact.trainer}`;
  if (fact.type === 'hasCaught') return `species ${fact.species}`;
  if (fact.type === 'inTeam') return `species ${fact.kin.species}`;
  if (fact.type === 'counter') return `counter ${fact.counter}`;
  return void (fact.type satisfies 'money' | 'caught' | 'won' | 'canSpare' | 'night' | 'chance');
}

export function keysOfItem({ id, use }: Item): readonly string[] {
  return use.type === 'ball' ? [`item ${id}`, BALL] : [`item ${id}`];
}

/** What a creature holds can be taken from it, once it is the player's. */
function keysHeld({ held }: CreatureSpec): readonly string[] {
  return held ? keysOfItem(held) : [];
}

function keysOwned(creature: CreatureSpec): readonly string[] {
  return [`species ${creature.species}`, ...keysHeld(creature)];
}

/** The facts that a change makes true, by those names. */
export function keysGained(change: Change): readonly string[] {
  if (change.type === 'set') return change.value ? [`flag ${change.flag}`] : [];
  if (change.type === 'give') return change.goods.type === 'items' ? keysOfItem(change.goods.stack.item) : [];
  if (change.type === 'shop') return change.stock.flatMap(keysOfItem);
  if (change.type === 'beat') return [`trainer ${change.trainer.id}`];
  if (change.type === 'giveCreature') return keysOwned(change.creature);
  change.type satisfies
    | 'take'
    | 'heal'
    | 'warp'
    | 'ending'
    | 'result'
    | 'walk'
    | 'face'
    | 'count'
    | 'time'
    | 'takeCreature'
    | 'alter'
    | 'recover';
  return [];
}

/**
 * The facts that may come true, in any order and at any time. This errs on the generous side,
 * so whatever it rules out is truly impossible.
 */
export class Possibilities {
  readonly mapModel: Land['mapModel'];
  readonly tallies: Tallies;
  /** Every obstacle that may be gone is gone, and every door that may be there is there. */
  readonly open = this.land((thing) =>
    thing.kind === 'door' ? this.mayHold(thing.when) : !this.mayYield(thing),
  );
  /** The same, without the doors that may be missing, whose cells can then be walked over. */
  readonly doorless = this.land((thing) => !this.mayYield(thing));
  /** Everything that may be there is there, and every door or terrain that may be shut is shut. */
  readonly crowded = this.land(
    (thing) => this.mayHold(thing.when),
    (needs) => !this.mayFail(needs),
  );
  private readonly known: Set<string>;
  private readonly wild = new Set<string>();
  private readonly walkers = new Set<Thing>();
  private readonly walkersOn = new Map<string, number>();
  private readonly doubts = new Map<string, MapDoubts>();

  /** A counter that is `granted` may have any value. */
  constructor(
    private readonly content: Content,
    granted: readonly string[],
  ) {
    const { bag, team } = content.start;
    this.mapModel = atlasOf(content);
    this.tallies = new Tallies(content);
    this.known = new Set([
      ...bag.flatMap(({ item }) => keysOfItem(item)),
      ...team.flatMap(keysOwned),
      ...granted,
    ]);
  }

  /** It grows with each thing that becomes possible. */
  get count(): number {
    return this.known.size + this.tallies.size + this.wild.size + this.walkers.size;
  }

  /** It grows with each thing that becomes possible on one map. */
  countOn(map: string): number {
    const doubts = this.doubts.get(map) ?? new MapDoubts(this.mapModel(map).map, this);
    this.doubts.set(map, doubts);
    return (this.walkersOn.get(map) ?? 0) - doubts.size;
  }

  has(key: string): boolean {
    return this.known.has(key);
  }

  allow(keys: readonly string[]): void {
    for (const key of keys) this.known.add(key);
  }

  make(change: Change): void {
    if (change.type === 'count') this.tallies.add(change);
    this.allow(keysGained(change));
  }

  meet(creature: CreatureSpec): void {
    if (this.content.species.get(creature.species)?.catchRate !== 0) this.wild.add(creature.species);
    this.allow(keysHeld(creature));
  }

  /** A scene may take them from their post. */
  letWalk(person: Thing, map: string): void {
    if (!this.walkers.has(person)) this.walkersOn.set(map, (this.walkersOn.get(map) ?? 0) + 1);
    this.walkers.add(person);
  }

  /** What has been met may be caught, and what is owned may evolve. */
  growCreatures(): void {
    if (this.has(BALL)) this.allow([...this.wild].map((species) => `species ${species}`));
    for (const { id, evolution, itemEvolutions = [] } of this.content.species.values()) {
      if (!this.has(`species ${id}`)) continue;
      if (evolution) this.known.add(`species ${evolution.into}`);
      for (const { item, into } of itemEvolutions)
        if (this.has(`item ${item}`)) this.known.add(`species ${into}`);
    }
  }

  mayHold(condition: Condition): boolean {
    return canBe(true, condition, this.mayBe);
  }

  mayFail(condition: Condition): boolean {
    return canBe(false, condition, this.mayBe);
  }

  mayYield(thing: Thing): boolean {
    return this.mayFail(thing.when) || this.walkers.has(thing) || isStroller(thing);
  }

  /** Any fact that is earned may be false, as it is at first or once it is stored away. */
  private readonly mayBe = (wanted: boolean, fact: Fact): boolean => {
    if (fact.type === 'chance') return wanted ? fact.percent > 0 : fact.percent < 100;
    if (!wanted && fact.type !== 'counter') return true;
    const key = keyOf(fact);
    if (key === undefined || this.known.has(key)) return true;
    if (fact.type !== 'counter') return false;
    const { low, high } = this.tallies.spanOf(fact.counter);
    return wanted ? high >= fact.least : low < fact.least;
  };

  private land(
    isThere: (thing: Thing) => boolean,
    holds = (needs: Condition): boolean => this.mayHold(needs),
  ): Land {
    const presences = new Map<string, Presence & { readonly facts: number }>();
    return {
      mapModel: (id) => this.mapModel(id),
      holds,
      presence: (id) => {
        const kept = presences.get(id);
        const facts = this.countOn(id);
        if (kept?.facts === facts) return kept;
        const { things, terrains } = this.mapModel(id).map;
        const ranksOf = (test: (thing: Thing) => boolean): ReadonlySet<number> => {
          const ranks = new Set<number>();
          things.forEach((thing, rank) => test(thing) && ranks.add(rank));
          return ranks;
        };
        const absent = ranksOf((thing) => !isThere(thing));
        const locked = ranksOf(
          (thing) => thing.kind === 'door' && !this.mayFail(thing.when) && !this.mayHold(thing.needs),
        );
        const opened = new Set(terrainsIn(terrains).filter(({ needs }) => needs && holds(needs)));
        const presence = { absent, moved: new Map(), locked, opened, facts };
        presences.set(id, presence);
        return presence;
      },
    };
  }
}
