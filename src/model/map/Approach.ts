import type { Person, Thing } from '../content/GameMap';
import { DIRECTIONS, distance, sameSpot, type Direction, type Spot } from '../geometry';
import type { Position } from '../Progress';
import type { Found } from './MapModel';
import { coverOf } from './room';
import { spotsInReach } from './spotsInReach';
import { stride } from './stride';
import type { World } from './World';

const LARGEST_RING = 2000;

/** What set a script off. */
export type Cause = Thing | 'opening' | 'arrival' | 'grass' | 'terrain' | 'tool';

/**
 * One action on the map, until the game is at rest again. It remembers where the hero came from, which is
 * the one place known to be on the near side of whoever bars the way, and who has had their turn.
 */
export class Approach {
  private readonly refugeBefore: Position;
  private readonly factsBefore: string;
  private readonly couldFight: boolean;
  private readonly watching: readonly Found<Person>[];
  private readonly trainersMet = new Set<string>();

  /** A game that is opening has no `origin`. */
  constructor(
    private readonly world: World,
    readonly origin: Position | undefined,
  ) {
    this.refugeBefore = world.progress.refuge;
    this.factsBefore = world.tally();
    this.watching = origin ? world.challengersAt(origin) : [];
    this.couldFight = this.watching.length > 0 && world.canFight;
  }

  /** A trainer challenges once an action, so that a defeat always gives the controls back. */
  meet(trainer: string): void {
    this.trainersMet.add(trainer);
  }

  nextChallenger(): Found<Person> | undefined {
    const { world } = this;
    return world
      .challengersAt(world.progress.hero)
      .find(({ thing }) => !this.hasMet(thing) && !this.isSparedBy(thing));
  }

  /**
   * A defeat leaves the hero under the winner's eyes when the game starts there. If one step across the line
   * is all that the cell allows, that step would go past them, so it brings the rematch instead.
   */
  guardAgainst(direction: Direction): Found<Person> | undefined {
    const { world } = this;
    const { hero, refuge } = world.progress;
    const guard = this.watching.find(
      ({ thing }) => insists(thing) && !thing.challenge?.frontOnly && thing.facing !== direction,
    );
    const ways = guard ? DIRECTIONS.filter((side) => 'to' in stride(hero, side, world)) : [];
    const isOnlyWay = ways.length === 1 && ways.includes(direction);
    return isOnlyWay && world.canFight && sameSpot(hero, refuge) ? guard : undefined;
  }

  /** The hero is sent away from this cell, so a rest just taken on it must not lead back to it. */
  giveUpCell(): void {
    const { refuge, hero } = this.world.progress;
    if (refuge !== this.refugeBefore && sameSpot(refuge, hero)) this.pullRefugeBack();
  }

  /** Where a defeat leads: the refuge, unless that is the very ground that the winner guards. */
  retreat(cause: Cause): Position {
    const { progress } = this.world;
    if (!this.origin || sameSpot(this.origin, progress.refuge) || !this.guardsRefuge(cause))
      return progress.refuge;
    // A gate that has shut behind the hero would keep them from the rematch.
    if (coverOf(this.origin, this.world)?.kind === 'object') return progress.refuge;
    this.pullRefugeBack();
    return this.origin;
  }

  private pullRefugeBack(): void {
    const { progress } = this.world;
    if (this.origin && progress.refuge !== this.refugeBefore) progress.refuge = this.origin;
  }

  private guardsRefuge(cause: Cause): boolean {
    const { world } = this;
    const { refuge, hero } = world.progress;
    if (cause === 'grass') return false;
    const trigger = typeof cause === 'object' && cause.kind === 'trigger' ? cause.id : undefined;
    const underfoot = world.mapModel(refuge.map).thingsOn(refuge);
    return (
      sameSpot(refuge, hero) ||
      underfoot.some(({ id }) => id === trigger) ||
      world.challengersAt(refuge).some(({ thing }) => this.hasMet(thing)) ||
      this.restedBesideTheRing()
    );
  }

  /**
   * A script has led the hero to a rest from which one can walk on through the duel's own cell. If it has changed
   * nothing else, the same step leads to the same duel.
   */
  private restedBesideTheRing(): boolean {
    const { world } = this;
    const { refuge, hero } = world.progress;
    if (refuge === this.refugeBefore || world.tally() !== this.factsBefore) return false;
    return [...spotsInReach(refuge, world, LARGEST_RING)].some((spot) => sameSpot(spot, hero));
  }

  private hasMet({ challenge }: Person): boolean {
    return challenge !== undefined && this.trainersMet.has(challenge.trainer.id);
  }

  private isSparedBy(trainer: Person): boolean {
    const { origin, world } = this;
    if (!origin || !this.watching.some(({ thing }) => thing === trainer)) return false;
    return this.couldFight === world.canFight && letsGo(trainer, origin, world.progress.hero, world.canFight);
  }
}

/**
 * Whether a trainer who already saw the hero at `from` leaves them alone at `to`. Standing still is always
 * allowed. So is backing away from a duel that cannot be declined or fought, or the line would be a trap.
 */
export function letsGo(trainer: Person, from: Spot, to: Spot, canFight: boolean): boolean {
  const backsAway = distance(trainer, to) > distance(trainer, from);
  return sameSpot(from, to) || (backsAway && (insists(trainer) || !canFight));
}

function insists({ challenge }: Person): boolean {
  return challenge?.script.some(({ type }) => type === 'duel') === true;
}
