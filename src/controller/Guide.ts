import type { IAction } from '../model/actions';
import { sameCell, type Spot } from '../model/geometry';
import type { Pace } from '../model/map/trip';
import type { Position } from '../model/Progress';

/** Walks the hero along a route, by the very actions that keys would give. */
export class Guide {
  private legs: readonly Pace[] = [];
  private expected: Spot | undefined;

  get isWalking(): boolean {
    return this.legs.length > 0;
  }

  follow(route: readonly Pace[], from: Spot): void {
    this.legs = route;
    this.expected = from;
  }

  stop(): void {
    this.legs = [];
  }

  /** Nothing once the route has ended, or the hero is no longer on it. */
  next(hero: Position): IAction | undefined {
    if (this.expected?.map !== hero.map || !sameCell(this.expected, hero)) this.stop();
    const [leg, ...rest] = this.legs;
    if (!leg) return undefined;
    const walk = { type: 'walk', direction: leg.direction } as const;
    // Walking into someone is how the hero turns to them.
    if (leg.speaks && hero.facing !== leg.direction) return walk;
    this.legs = rest;
    this.expected = leg.to;
    return leg.speaks ? { type: 'interact' } : walk;
  }
}
