import { ALWAYS } from '../../content/Condition';
import type { Wild } from '../../content/GameMap';
import { meaningOf, type Change } from '../../content/meaning';
import type { Script, Step } from '../../content/Script';
import { isMovement, stepsOf } from '../../content/scripts';
import { HERO, type Movement } from '../../content/staging';
import type { Direction, Spot } from '../../geometry';
import { cellKey } from '../../map/findPath';
import { cellsOf } from '../../map/MapModel';
import { cellsAround } from '../../map/room';
import type { Possibilities } from './Possibilities';
import type { Addressee, Troupe } from './Troupe';

const ABOUT_PLACES: readonly Step['type'][] = ['warp', 'walk', 'face', 'ending'];

export function movesNobody(script: Script): boolean {
  return stepsOf(script).every(({ type }) => !ABOUT_PLACES.includes(type));
}

function movesOnlyOthers(script: Script): boolean {
  return stepsOf(script).every((step) =>
    step.type === 'walk'
      ? step.walks.every(({ who }) => who !== HERO)
      : step.type !== 'warp' && step.type !== 'ending',
  );
}

/** What is known of how the hero stands. */
export interface Bearing {
  readonly facing?: Direction;
  readonly speaker?: Addressee;
}

/** Where the hero is in a script, and the last cell on which they stood: a trigger may never let them rest on its own. */
interface Whereabouts extends Bearing {
  readonly at: Spot;
  readonly via: Spot;
}

/** Follows every branch of a script that may be taken, from every cell to which its earlier lines may have led. */
export class Scripts {
  readonly steps = new Set<Step>();
  readonly endings: Spot[] = [];
  /** The lists whose creatures can be met. */
  readonly hunted = new Set<Wild>();
  /** One that moves nobody does the same from every cell of a map, until more is possible. */
  private readonly lastRuns = new Map<
    Script,
    { isStill: boolean; facts: number; map: string; stays: boolean }
  >();

  constructor(
    private readonly possibilities: Possibilities,
    private readonly troupe: Troupe,
    private readonly link: (from: Spot, to: Spot) => void,
  ) {}

  /** Says whether it may leave the hero where they were. */
  run(script: Script, at: Spot, via = at, bearing: Bearing = {}): boolean {
    if (script.length === 0) return true;
    const facts = this.possibilities.count;
    const last = this.lastRuns.get(script);
    if (last?.isStill && last.facts === facts && last.map === at.map) return last.stays;
    const stays = this.follow(script, [{ at, via, ...bearing }], new Set()).some((place) => place.at === at);
    const isStill = last?.isStill ?? (this.troupe.isHasty ? movesOnlyOthers(script) : movesNobody(script));
    this.lastRuns.set(script, { isStill, facts, map: at.map, stays });
    return stays;
  }

  hunt(lists: readonly Wild[]): void {
    for (const list of lists) {
      if (this.hunted.has(list) || !this.possibilities.mayHold(list.when)) continue;
      this.hunted.add(list);
      for (const { creature } of list.entries) this.possibilities.meet(creature);
    }
  }

  /** The cells onto which a person or an object may crowd the hero, by coming onto their own. */
  besideCover(spot: Spot): readonly Spot[] {
    const { possibilities } = this;
    const model = possibilities.mapModel(spot.map);
    const presence = possibilities.doorless.presence(spot.map);
    return model.thingsOn(spot).flatMap((thing) => {
      const isSolid = thing.kind === 'person' || (thing.kind === 'object' && !model.doorAt(spot, presence));
      const cells =
        isSolid && possibilities.mayHold(thing.when) ? cellsAround(cellsOf(thing), model, presence) : [];
      return cells.map((cell) => ({ map: spot.map, ...cell }));
    });
  }

  /** A branch that ends the script leaves the hero where they have stood before, so it leads nowhere new. */
  private follow(
    script: Script,
    starts: readonly Whereabouts[],
    entered: ReadonlySet<string>,
  ): readonly Whereabouts[] {
    let places = starts;
    for (const step of script) {
      if (places.length === 0) break;
      this.steps.add(step);
      for (const { at } of places) this.meetWild(step, at);
      const ends: (readonly Whereabouts[])[] = [];
      for (const { when = ALWAYS, changes, inner = [], endsScript } of meaningOf(step)) {
        if (endsScript || !this.possibilities.mayHold(when)) continue;
        const after = changes.reduce((all, one) => this.make(one, all, entered), places);
        ends.push(this.follow(inner, after, entered));
      }
      places = ends.every((some) => some === ends[0]) ? (ends[0] ?? []) : distinct(ends.flat());
    }
    return places;
  }

  private meetWild(step: Step, { map }: Spot): void {
    if (step.type === 'wildDuel') this.possibilities.meet(step.creature);
    if (step.type !== 'wildRoll') return;
    this.hunt(
      this.possibilities.mapModel(step.map ?? map).map.wilds.filter(({ name }) => name === step.list),
    );
  }

  private make(
    change: Change,
    places: readonly Whereabouts[],
    entered: ReadonlySet<string>,
  ): readonly Whereabouts[] {
    if (places.length > 0) this.possibilities.make(change);
    if (change.type === 'ending') this.endings.push(...places.map(({ via }) => via));
    if (isMovement(change)) return distinct(places.flatMap((place) => this.move(change, place)));
    if (change.type !== 'warp') return places;
    return distinct(places.flatMap((place) => this.warp(change.to, place, entered)));
  }

  private warp(spot: Spot, place: Whereabouts, entered: ReadonlySet<string>): readonly Whereabouts[] {
    // A copy, since coming back to a cell is not staying on it.
    const to = { ...spot };
    this.link(place.via, to);
    const landed = { at: to, via: to };
    const { arrival } = this.possibilities.mapModel(to.map).map;
    if (entered.has(to.map) || to.map === place.at.map) return [landed];
    return [landed, ...this.follow(arrival, [landed], new Set(entered).add(to.map))];
  }

  private move(movement: Movement, place: Whereabouts): readonly Whereabouts[] {
    const { map } = place.at;
    if (movement.map !== undefined && movement.map !== map) return [place];
    return [place.at, ...this.besideCover(place.at)].flatMap((hero, crowded): readonly Whereabouts[] => {
      const { heroEnds, speaker } = this.troupe.play(
        movement,
        { map, x: hero.x, y: hero.y, facing: place.facing },
        place.speaker,
      );
      const isTurned = movement.type === 'face' && movement.turns.some(({ who }) => who === HERO);
      if (heroEnds.length === 0)
        return [{ at: place.at, via: place.via, speaker, facing: isTurned ? undefined : place.facing }];
      return heroEnds.map(({ x, y }, rank) => {
        const end = { map, x, y };
        this.link(place.via, end);
        // Only the likeliest end is held against the author as a place with no way back.
        if (rank + crowded > 0) this.link(end, place.via);
        return { at: end, via: end, speaker };
      });
    });
  }
}

function distinct(places: readonly Whereabouts[]): readonly Whereabouts[] {
  if (places.length < 2) return places;
  const keyOf = ({ at, via, speaker, facing }: Whereabouts): string =>
    [at.map, cellKey(at), at === via, facing, speaker?.cells.map(cellKey)].join();
  const firsts = new Map(places.toReversed().map((place) => [keyOf(place), place]));
  return [...firsts.values()].reverse();
}
