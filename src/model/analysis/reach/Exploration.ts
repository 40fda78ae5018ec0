import { ALWAYS } from '../../content/Condition';
import type { Content } from '../../content/Content';
import { isInside, terrainAt, wildsAt, type Door, type Thing } from '../../content/GameMap';
import { meaningOf, type Change } from '../../content/meaning';
import type { Script, Step } from '../../content/Script';
import { changesIn, stepsOf } from '../../content/scripts';
import { ahead, DIRECTIONS, distance, type Direction, type Spot } from '../../geometry';
import { atlasOf, cellsOf, heeds } from '../../map/MapModel';
import { cellsAround } from '../../map/room';
import { stride, type Advance, type Land } from '../../map/stride';
import { keysGained, keysHeld, Possibilities } from './Possibilities';
import { Ways } from './Ways';

/** Everywhere that a player could ever stand, and everything that they could ever set off. */
export class Exploration {
  readonly possibilities: Possibilities;
  readonly ways: Ways;
  /** Walked on or spoken to. */
  readonly used = new Set<Thing>();
  /** Come up against, whether or not it then gave way. */
  readonly met = new Set<Thing>();
  readonly steps = new Set<Step>();
  readonly endings: Spot[] = [];
  /** The maps whose wild creatures can be met. */
  readonly hunted = new Set<string>();
  /** False when the budget ran out, in which case nothing is proved. */
  readonly isComplete: boolean;
  private queue: Spot[] = [];
  /** Cells beside something that depends on the story, looked at again whenever a new fact comes within reach. */
  private readonly sensitive = new Map<number, Spot>();

  constructor(
    content: Content,
    private budget: number,
    granted: readonly string[] = [],
  ) {
    const { spot, bag, script } = content.start;
    const owned = bag.map(({ item }) => `item ${item.id}`);
    this.possibilities = new Possibilities(atlasOf(content), new Set([...owned, ...granted]));
    this.ways = new Ways(content);
    this.reach(spot);
    for (let facts = -1; facts !== this.possibilities.count && this.budget >= 0;) {
      facts = this.possibilities.count;
      this.run(script, spot);
      this.queue = [...this.queue, ...this.sensitive.values()];
      for (const from of this.queue) {
        if (--this.budget < 0) break;
        this.stand(from);
        for (const direction of DIRECTIONS) this.go(from, direction);
      }
      this.queue = [];
    }
    this.isComplete = this.budget >= 0;
  }

  private reach(spot: Spot): void {
    if (this.ways.add(spot)) this.queue.push(spot);
  }

  private link(from: Spot, to: Spot): void {
    this.reach(to);
    this.ways.link(from, to);
  }

  /** However the hero came to a cell, a trainer may see them there, and a thing may crowd them off it. */
  private stand(spot: Spot): void {
    const { possibilities } = this;
    const model = possibilities.mapModel(spot.map);
    if (model.isBare(spot)) return;
    this.sensitive.set(this.ways.keyOf(spot), spot);
    for (const watcher of model.watchersOf(spot)) this.beSeen(watcher, spot, spot);
    const presence = possibilities.doorless.presence(spot.map);
    for (const thing of model.thingsOn(spot)) {
      const isSolid = thing.kind === 'person' || (thing.kind === 'object' && !model.doorAt(spot, presence));
      if (!isSolid || !possibilities.mayHold(thing.when)) continue;
      for (const cell of cellsAround(cellsOf(thing), model, presence))
        this.link(spot, { map: spot.map, ...cell });
    }
  }

  /** One press of a direction, followed across any ice. */
  private go(from: Spot, direction: Direction): void {
    const { open, doorless, crowded } = this.possibilities;
    const sliding = [from];
    for (const here of sliding) {
      const isStoryNear = this.lookAhead(from, here, direction);
      const lands: readonly Land[] = isStoryNear ? [open, doorless] : [open];
      let slidesOn: Spot | undefined;
      for (const land of lands) {
        const next = stride(here, direction, land);
        if (next.kind === 'locked' || next.kind === 'blocked') {
          if (here !== from) this.link(from, here);
          if (next.kind === 'locked') this.knock(next.door, from);
        } else if (this.tread(from, here, next, land)) slidesOn = next.to;
      }
      if (here !== from && isStoryNear && !('to' in stride(here, direction, crowded))) this.link(from, here);
      if (slidesOn) sliding.push(slidesOn);
    }
  }

  /** Speaks to whatever may be ahead. Says whether the step may depend on the story. */
  private lookAhead(from: Spot, here: Spot, direction: Direction): boolean {
    const model = this.possibilities.mapModel(here.map);
    const near = ahead(here, direction);
    const { talkOver, jump } = terrainAt(model.map, near);
    const beyond = talkOver || jump ? model.thingsOn(ahead(near, direction)) : [];
    const things = model.thingsOn(near);
    for (const thing of talkOver ? [...things, ...beyond] : things) {
      if (!this.possibilities.mayHold(thing.when)) continue;
      this.met.add(thing);
      if (thing.kind === 'object' || (thing.kind === 'person' && heeds(thing, here))) this.use(thing, from);
    }
    const leavesMap = !isInside(model.map, near) && model.map.edges[direction] !== undefined;
    const mayChange = things.length + beyond.length > 0 || leavesMap;
    if (mayChange) this.sensitive.set(this.ways.keyOf(from), from);
    return mayChange;
  }

  private knock(door: Door, from: Spot): void {
    this.met.add(door);
    if (this.possibilities.mayFail(door.needs)) this.run(door.locked, from);
  }

  /** Steps onto a cell. Says whether the player may slide on from it. */
  private tread(from: Spot, previous: Spot, { to, slides = false }: Advance, land: Land): boolean {
    const model = land.mapModel(to.map);
    const crossed = to.map !== previous.map;
    if (crossed) this.run(model.map.arrival, to);
    // A rest on arriving may make this cell the place that a defeat leads back to.
    const changes = crossed ? changesIn(stepsOf(model.map.arrival)) : [];
    if (changes.some(({ type }) => type === 'heal')) this.link(from, to);
    const things = model.thingsOn(to).filter(({ when }) => this.possibilities.mayHold(when));
    const stays = things.map((thing) =>
      thing.kind === 'item' || thing.kind === 'trigger' ? this.use(thing, from) : true,
    );
    const door = model.doorAt(to, land.presence(to.map));
    if (door) {
      this.knock(door, from);
      this.used.add(door);
      this.link(from, door.to);
      this.run(land.mapModel(door.to.map).map.arrival, door.to);
      return false;
    }
    if (things.some((thing, rank) => !stays[rank] && !this.possibilities.mayFail(thing.when))) return false;
    for (const watcher of model.watchersOf(to)) this.beSeen(watcher, from, to);
    if (wildsAt(model.map, to).length > 0 && !this.hunted.has(to.map)) {
      this.hunted.add(to.map);
      const wild = model.map.wilds.flatMap(({ entries }) => entries);
      for (const key of wild.flatMap(({ creature }) => keysHeld(creature))) this.possibilities.allow(key);
    }
    const mayBeStopped = (): boolean =>
      things.some(({ kind }) => kind === 'trigger') ||
      model.watchersOf(to).length > 0 ||
      model.map.things.some(isStroller);
    if (!slides || mayBeStopped()) this.link(from, to);
    return slides;
  }

  /** A trainer's eye crosses what the player cannot: an open door, ice, a trigger that turns them back. */
  private beSeen(watcher: Thing, from: Spot, to: Spot): void {
    const { possibilities } = this;
    const model = possibilities.mapModel(to.map);
    const presence = possibilities.open.presence(to.map);
    const [across, down] = [Math.sign(to.x - watcher.x), Math.sign(to.y - watcher.y)];
    const between = Array.from({ length: distance(watcher, to) - 1 }, (_, rank) => ({
      x: watcher.x + across * (rank + 1),
      y: watcher.y + down * (rank + 1),
    }));
    this.sensitive.set(this.ways.keyOf(from), from);
    const isHidden = between.some((cell) => model.blocksSight(cell, presence));
    if (watcher.kind === 'person' && !isHidden && possibilities.mayHold(watcher.when))
      this.use(watcher, from);
  }

  /** Says whether the player may be left where they were. */
  private use(thing: Exclude<Thing, Door>, from: Spot): boolean {
    this.used.add(thing);
    if (thing.kind === 'item') this.possibilities.allow(`item ${thing.stack.item.id}`);
    if (thing.kind === 'person' && thing.challenge) this.run(thing.challenge.script, from);
    return thing.kind === 'item' || this.run(thing.script, from);
  }

  /** Follows every branch that may be taken. Says whether one of them may leave the player where they were. */
  private run(script: Script, from: Spot, entered: ReadonlySet<string> = new Set()): boolean {
    let here = from;
    let mayStay = true;
    for (const step of script) {
      this.steps.add(step);
      if (step.type === 'wildDuel') for (const key of keysHeld(step.creature)) this.possibilities.allow(key);
      const branches = meaningOf(step).filter(({ when = ALWAYS }) => this.possibilities.mayHold(when));
      const stays = branches.map(({ changes, inner = [] }) => {
        const before = here;
        for (const change of changes) here = this.make(change, here, entered);
        return this.run(inner, here, entered) && here === before;
      });
      mayStay &&= stays.includes(true);
    }
    return mayStay;
  }

  /** Gives where the player then is. */
  private make(change: Change, from: Spot, entered: ReadonlySet<string>): Spot {
    for (const key of keysGained(change)) this.possibilities.allow(key);
    if (change.type === 'ending') this.endings.push(from);
    if (change.type !== 'warp') return from;
    const { to } = change;
    this.link(from, to);
    const { arrival } = this.possibilities.mapModel(to.map).map;
    if (!entered.has(to.map)) this.run(arrival, to, new Set(entered).add(to.map));
    return { ...to };
  }
}

function isStroller(thing: Thing): boolean {
  return thing.kind === 'person' && thing.movement === 'wander';
}
