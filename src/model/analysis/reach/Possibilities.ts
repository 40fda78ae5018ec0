import { canBe, type Condition, type Fact } from '../../content/Condition';
import type { Thing } from '../../content/GameMap';
import type { Change } from '../../content/meaning';
import type { CreatureSpec } from '../../content/tables';
import { terrainsIn } from '../../content/terrain';
import type { Presence } from '../../map/MapModel';
import type { Land } from '../../map/stride';

/** The name of a fact that has to be earned. Money, catches and wins are taken to be always within reach. */
export function keyOf(fact: Fact): string | undefined {
  if (fact.type === 'flag') return `flag ${fact.flag}`;
  if (fact.type === 'has') return `item ${fact.item}`;
  if (fact.type === 'beaten') return `trainer ${fact.trainer}`;
  return void (fact.type satisfies
    'money' | 'caught' | 'won' | 'hasCaught' | 'inTeam' | 'canSpare' | 'counter' | 'night' | 'chance');
}

/** What a creature holds can be taken from it, once it is the player's. */
export function keysHeld({ held }: CreatureSpec): readonly string[] {
  return held ? [`item ${held.id}`] : [];
}

/** The facts that a change makes true, by those names. */
export function keysGained(change: Change): readonly string[] {
  if (change.type === 'set') return change.value ? [`flag ${change.flag}`] : [];
  if (change.type === 'give')
    return change.goods.type === 'items' ? [`item ${change.goods.stack.item.id}`] : [];
  if (change.type === 'shop') return change.stock.map(({ id }) => `item ${id}`);
  if (change.type === 'beat') return [`trainer ${change.trainer.id}`];
  if (change.type === 'giveCreature') return keysHeld(change.creature);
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
  /** Every obstacle that may be gone is gone, and every door that may be there is there. */
  readonly open = this.land((thing) =>
    thing.kind === 'door' ? this.mayHold(thing.when) : !this.mayYield(thing),
  );
  /** The same, without the doors that may be missing, whose cells can then be walked over. */
  readonly doorless = this.land((thing) => !this.mayYield(thing));
  /** Everything that may be there is there, and every door that may be locked is locked. */
  readonly crowded: Land = {
    ...this.land((thing) => this.mayHold(thing.when)),
    holds: (condition) => !this.mayFail(condition),
  };

  constructor(
    readonly mapModel: Land['mapModel'],
    private readonly known: Set<string>,
  ) {}

  get count(): number {
    return this.known.size;
  }

  has(key: string): boolean {
    return this.known.has(key);
  }

  allow(key: string): void {
    this.known.add(key);
  }

  mayHold(condition: Condition): boolean {
    return canBe(true, condition, this.mayBe);
  }

  mayFail(condition: Condition): boolean {
    return canBe(false, condition, this.mayBe);
  }

  /** Any fact may be false, as all are at first. */
  private readonly mayBe = (wanted: boolean, fact: Fact): boolean => {
    const key = keyOf(fact);
    return !wanted || key === undefined || this.known.has(key);
  };

  private mayYield(thing: Thing): boolean {
    return (
      this.mayFail(thing.when) || (thing.kind === 'person' && thing.movement === 'wander' && !thing.challenge)
    );
  }

  private land(isThere: (thing: Thing) => boolean): Land {
    const presences = new Map<string, Presence & { readonly facts: number }>();
    return {
      mapModel: (id) => this.mapModel(id),
      holds: (condition) => this.mayHold(condition),
      presence: (id) => {
        const kept = presences.get(id);
        if (kept?.facts === this.count) return kept;
        const { things, terrains } = this.mapModel(id).map;
        const ranksOf = (test: (thing: Thing) => boolean): ReadonlySet<number> =>
          new Set(things.flatMap((thing, rank) => (test(thing) ? [rank] : [])));
        const absent = ranksOf((thing) => !isThere(thing));
        const locked = ranksOf(
          (thing) => thing.kind === 'door' && !this.mayFail(thing.when) && !this.mayHold(thing.needs),
        );
        const opened = new Set(terrainsIn(terrains).filter(({ needs }) => needs && this.mayHold(needs)));
        const presence = { absent, moved: new Map(), locked, opened, facts: this.count };
        presences.set(id, presence);
        return presence;
      },
    };
  }
}
