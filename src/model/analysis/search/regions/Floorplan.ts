import { clausesIn, type Fact } from '../../../content/Condition';
import { groundAt, isInside, wildsAt, type GameMap, type Person, type Thing } from '../../../content/GameMap';
import { terrainsIn, type Ground, type Prop, type Terrain } from '../../../content/terrain';
import { ahead, DIRECTIONS, type Cell } from '../../../geometry';
import { cellsInSight, cellsOf, type MapModel } from '../../../map/MapModel';
import { isStroller, ROAMING_DISTANCE } from '../../../map/wandering';
import type { Pose } from '../../../scenes';
import { priceOf } from '../../../shop/Shop';
import { isUsedUp, subjectOf, subjectWritten } from '../Relevance';
import { isUncounted, type Subject } from '../Subject';
import { cellsWithin, EVENTFUL, isAlways, SOLID } from './kinds';
import { freeRangeOf } from './strollers';

/** What each cell of a map is to the search. */
export class Floorplan {
  readonly map: GameMap;
  /** By rank, those who stroll where they can always get out of the way, with the cells that they come to. */
  readonly freeStrollers = new Map<number, readonly Cell[]>();
  /** Whether a prop that was cleared away can make a difference later. */
  readonly minds: (prop: Cell) => boolean;
  private readonly bare: Int16Array;

  constructor(
    readonly model: MapModel,
    private readonly subject: Subject,
  ) {
    const map = (this.map = model.map);
    this.bare = this.terrainKinds();
    for (const thing of map.things) if (thing.kind !== 'person') this.lay(this.bare, thing, thing);
    const atHome = this.kindsWith(new Map(), false);
    const walkers = new Set(
      subject.relevance.scenes.flatMap((change) =>
        change.type === 'walk' && change.map === map.id
          ? change.walks.map(({ who }) => `${map.id}/${who}`)
          : [],
      ),
    );
    map.things.forEach((thing, rank) => {
      const range =
        isStroller(thing) &&
        !walkers.has(thing.id) &&
        freeRangeOf(thing, model, atHome, subject.variables.isCoarse);
      if (range) this.freeStrollers.set(rank, range);
    });
    const hasScenes = subject.relevance.hasScenesOn(map);
    const fleeting = new Set(
      map.terrains.props.filter(
        (prop, rank) =>
          map.props.includes(rank) &&
          prop?.needs &&
          clausesIn(prop.needs).some(({ fact, negated }) => negated || !this.lasts(fact)),
      ),
    );
    this.minds = (cell) => {
      const prop = map.terrains.props[map.props[this.indexOf(cell)] ?? 0];
      return hasScenes || fleeting.has(prop) || this.isScripted(prop) || model.watchersOf(cell).length > 0;
    };
  }

  indexOf({ x, y }: Cell): number {
    return y * this.map.width + x;
  }

  /** The kinds of its cells, with people where they stand. */
  kindsWith(moved: ReadonlyMap<number, Pose>, withStrollers = true): Int16Array {
    const people = [...this.map.things.entries()].filter(
      (entry): entry is [number, Person] =>
        entry[1].kind === 'person' &&
        (!isStroller(entry[1]) || (withStrollers && !this.freeStrollers.has(entry[0]))),
    );
    const kinds = people.length > 0 ? this.bare.slice() : this.bare;
    for (const [rank, person] of people) this.lay(kinds, person, moved.get(rank) ?? person);
    for (const [rank, person] of people.filter(([, one]) => !isUncounted(one, this.subject)))
      for (const cell of cellsSwayedBy(person, moved.get(rank) ?? person)) this.enliven(kinds, cell);
    return kinds;
  }

  /** Whether the hero may come to face this cell, and examine it, with no way to turn to it from where they are. */
  isExamined(cell: Cell): boolean {
    const { map, model, subject } = this;
    const prop = isInside(map, cell) ? map.terrains.props[map.props[this.indexOf(cell)] ?? 0] : undefined;
    return (
      this.isScripted(prop) ||
      this.isScripted(groundAt(map, cell)) ||
      model
        .thingsOn(cell)
        .some((thing) => thing.kind === 'object' && subject.relevance.hasScript(thing.script))
    );
  }

  /** A press against a wall leads through a door underfoot, or turns a hero whom a chore may then crowd off the cell. */
  mindsBumpsOn(cell: Cell): boolean {
    return this.subject.chores.length > 0 || this.model.thingsOn(cell).some(({ kind }) => kind === 'door');
  }

  private isScripted(terrain: Terrain | undefined): boolean {
    return this.subject.relevance.hasScript(terrain?.script);
  }

  private lasts(fact: Fact): boolean {
    const { relevance, content } = this.subject;
    const item = fact.type === 'has' ? content.items.get(fact.item) : undefined;
    const isUndone = relevance.changes.some((change) =>
      fact.type === 'inTeam'
        ? change.type === 'takeCreature'
        : (change.type === 'take' || (change.type === 'set' && !change.value)) &&
          subjectWritten(change) === subjectOf(fact),
    );
    const isSpent = item && (isUsedUp(item) || priceOf('sell', item) > 0);
    return !isUndone && !isSpent && !['night', 'money', 'counter'].includes(fact.type);
  }

  private terrainKinds(): Int16Array {
    const { map } = this;
    const { grounds, props } = map.terrains;
    const byGround = Int16Array.from(grounds, (ground, rank) => this.kindOf(ground, rank, undefined));
    const kinds = new Int16Array(map.grounds.length);
    const known = new Map<number, number>();
    for (let index = 0; index < kinds.length; index++) {
      const ground = map.grounds[index] ?? 0;
      const pair = (map.props[index] ?? 0) * grounds.length + ground;
      if (pair !== ground && !known.has(pair))
        known.set(pair, this.kindOf(grounds[ground], ground, props[map.props[index] ?? 0]));
      kinds[index] = (pair === ground ? byGround[ground] : known.get(pair)) ?? SOLID;
    }
    const isEntered = (terrain: Terrain | undefined): boolean =>
      this.isScripted(terrain) && (!terrain?.blocks || !!terrain.needs || !!terrain.jump);
    if (terrainsIn(map.terrains).some(isEntered))
      kinds.forEach((_, index) => {
        if (isEntered(props[map.props[index] ?? 0]) || isEntered(grounds[map.grounds[index] ?? 0]))
          this.enlivenAround(kinds, { x: index % map.width, y: Math.floor(index / map.width) });
      });
    return kinds;
  }

  /** Whoever is on a ground that needs something can go on over it, so it makes regions of its own. */
  private kindOf(ground: Ground | undefined, rank: number, prop: Prop | undefined): number {
    const top = prop ?? ground;
    if (!ground || !top) return SOLID;
    if (top.jump || top.talkOver || this.isScripted(top) || prop?.needs) return EVENTFUL;
    if (top.blocks && !top.needs) return SOLID;
    if (ground.slides || (prop && ground.needs)) return EVENTFUL;
    return ground.needs ? rank + 1 : 0;
  }

  private lay(kinds: Int16Array, thing: Thing, at: Cell): void {
    const { relevance } = this.subject;
    if (thing.kind === 'item' && !relevance.hasPickup(thing)) return;
    if (thing.kind === 'trigger' && !relevance.hasScript(thing.script) && wildsAt(this.map, at).length === 0)
      return;
    const isInert =
      (thing.kind === 'object' ||
        (thing.kind === 'person' &&
          !isStroller(thing) &&
          (!thing.challenge || isUncounted(thing, this.subject)))) &&
      isAlways(thing.when) &&
      !relevance.hasScript(thing.script);
    for (const cell of thing.kind === 'object' ? cellsOf(thing) : [at]) {
      if (!isInside(this.map, cell)) continue;
      const index = this.indexOf(cell);
      kinds[index] = isInert && kinds[index] !== EVENTFUL ? SOLID : EVENTFUL;
    }
    if (thing.kind === 'door' && this.isExamined(at)) this.enlivenAround(kinds, at);
  }

  private enlivenAround(kinds: Int16Array, cell: Cell): void {
    for (const direction of DIRECTIONS) this.enliven(kinds, ahead(cell, direction));
  }

  private enliven(kinds: Int16Array, cell: Cell): void {
    if (isInside(this.map, cell) && kinds[this.indexOf(cell)] !== SOLID) kinds[this.indexOf(cell)] = EVENTFUL;
  }
}

/** A trainer who turns by themselves, so that the player can wait for any facing. */
export function isTurner(thing: Thing): thing is Person {
  return thing.kind === 'person' && thing.challenge !== undefined && thing.movement !== 'stand';
}

/** Those that a trainer sees, or that a stroller may step on. */
function cellsSwayedBy(person: Person, pose: Pose): readonly Cell[] {
  return isStroller(person) ? cellsWithin(person, ROAMING_DISTANCE) : cellsInSight(person, pose);
}
