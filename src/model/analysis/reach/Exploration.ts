import type { Content } from '../../content/Content';
import {
  groundAt,
  isInside,
  terrainAt,
  wildsAt,
  type Door,
  type Thing,
  type Wild,
} from '../../content/GameMap';
import { destinationsIn, type ServedPlace, type RegionMap } from '../../content/RegionMap';
import { changesIn, scriptsOf, stepsOf } from '../../content/scripts';
import type { Terrain } from '../../content/terrain';
import { ahead, DIRECTIONS, distance, sameCell, type Cell, type Direction, type Spot } from '../../geometry';
import { heeds } from '../../map/MapModel';
import { stride, type Advance, type Land } from '../../map/stride';
import { stagedMapsOf } from '../search/stagedMaps';
import { LIVELY, WALL } from './calmCells';
import { fickleThingsOf } from './fickleThings';
import { keysOfItem, Possibilities } from './Possibilities';
import { movesNobody, Scripts } from './Scripts';
import { Troupe } from './Troupe';
import { Ways } from './Ways';

/** A cell, and the presses from it that may come to do something new. */
interface Revisit {
  readonly spot: Spot;
  readonly directions: Set<Direction>;
}

/** Everywhere that a player could ever stand, and everything that they could ever set off. */
export class Exploration {
  readonly possibilities: Possibilities;
  readonly ways: Ways;
  readonly troupe: Troupe;
  readonly scripts: Scripts;
  /** Walked on or spoken to. */
  readonly used = new Set<Thing>();
  /** Come up against, whether or not it then gave way. */
  readonly met = new Set<Thing | Terrain>();
  /** The maps that fast travel may leave from, and the places that it may come to. */
  readonly departures = new Set<string>();
  readonly destinations = new Set<ServedPlace>();
  /** False when the budget ran out, in which case nothing is proved. */
  readonly isComplete: boolean;
  private readonly fickle: ReadonlySet<Thing>;
  private queue: Spot[] = [];
  private readonly entered = new Set<string>();
  /** The lists that are met on calm cells, whose conditions may come to hold later. */
  private readonly grass = new Set<Wild>();
  /** Cells beside something that depends on the story, looked at again whenever a new fact comes within reach. */
  private readonly sensitive = new Map<string, Map<number, Revisit>>();
  private readonly banks = new Map<string, Map<Terrain, Spot | undefined>>();
  /** Each map's, when it was last looked at. */
  private readonly counts = new Map<string, number>();

  /** A hasty one does not follow people to where scenes leave them, and takes no last look at everything. */
  constructor(content: Content, budget: number, granted: readonly string[] = [], isHasty = false) {
    const { spot, script } = content.start;
    const possibilities = (this.possibilities = new Possibilities(content, granted));
    this.ways = new Ways(content);
    const troupe = (this.troupe = new Troupe(possibilities, this.ways, isHasty));
    const staged = [...(isHasty ? [] : stagedMapsOf(content))].flatMap(
      (id) => content.maps.get(id)?.things ?? [],
    );
    this.fickle = new Set([...fickleThingsOf(content), ...staged]);
    this.scripts = new Scripts(possibilities, troupe, (from, to) => this.link(from, to));
    let cells = 0;
    const isAffordable = (): boolean => cells + troupe.ends.cost <= budget;
    this.reach(spot);
    // A round looks again only at the maps whose own conditions have moved, but the last one looks at all.
    for (let [facts, isThorough] = [-1, false]; isAffordable();) {
      this.travel(content.region);
      const known = possibilities.count + troupe.size + this.destinations.size;
      const isStill = facts === known;
      if (isStill && (isThorough || isHasty)) break;
      [facts, isThorough] = [known, isStill];
      const again = [...this.sensitive].flatMap(([map, spots]) =>
        this.hasMoved(map) || isStill ? [...spots.values()] : [],
      );
      const stirred = troupe.startRound().flatMap((map) => this.ways.spotsOn(map, true));
      this.scripts.run(script, spot);
      this.queue = [...this.queue, ...stirred];
      cells += again.length;
      for (const { spot: from, directions } of isAffordable() ? again : [])
        this.visit(from, isStill ? DIRECTIONS : [...directions]);
      for (const from of this.queue) {
        cells++;
        if (!isAffordable()) break;
        this.visit(from, DIRECTIONS);
      }
      this.queue = [];
      this.scripts.hunt([...this.grass]);
      possibilities.growCreatures();
    }
    this.isComplete = isAffordable();
  }

  private reach(spot: Spot): void {
    if (!this.entered.has(spot.map)) this.letPeopleStroll(spot.map);
    if (this.ways.add(spot)) this.queue.push(spot);
  }

  private travel(region: RegionMap | undefined): void {
    const { possibilities } = this;
    for (const { departures, travel } of region?.places ?? [])
      for (const map of departures)
        if (this.entered.has(map) && possibilities.mayHold(travel)) this.departures.add(map);
    for (const destination of this.departures.size > 0 ? destinationsIn(region) : []) {
      const { to, needs } = destination.landing;
      if (!possibilities.mayHold(destination.when) || !possibilities.mayHold(needs)) continue;
      this.destinations.add(destination);
      this.reach(to);
      this.scripts.run(possibilities.mapModel(to.map).map.arrival, to);
    }
  }

  /** A stroller may come up to a counter, or to the edge of the water. */
  private letPeopleStroll(map: string): void {
    this.entered.add(map);
    this.counts.set(map, this.possibilities.countOn(map));
    for (const thing of this.possibilities.mapModel(map).map.things)
      if (thing.kind === 'person') this.troupe.letStroll(map, thing);
  }

  private crossCalm(from: Spot): boolean {
    const crossing = this.ways.cross(from);
    for (const spot of crossing?.beyond ?? []) this.queue.push(spot);
    for (const spot of crossing?.samples ?? []) this.noteGrass(spot);
    return crossing !== undefined;
  }

  private link(from: Spot, to: Spot): void {
    this.reach(to);
    this.ways.link(from, to);
  }

  private lookAgainAt(spot: Spot, direction?: Direction): void {
    const revisits = this.sensitive.get(spot.map) ?? new Map<number, Revisit>();
    const revisit = revisits.get(this.ways.keyOf(spot)) ?? { spot, directions: new Set() };
    if (direction) revisit.directions.add(direction);
    this.sensitive.set(spot.map, revisits.set(this.ways.keyOf(spot), revisit));
  }

  private hasMoved(map: string): boolean {
    const [last, now] = [this.counts.get(map), this.possibilities.countOn(map)];
    this.counts.set(map, now);
    return now !== last;
  }

  private visit(from: Spot, directions: Iterable<Direction>): void {
    if (this.crossCalm(from)) return;
    this.stand(from);
    for (const direction of directions) if (!this.goesPlainly(from, direction)) this.go(from, direction);
  }

  /** However the hero came to a cell, a trainer may see them there, and a thing may crowd them off it. */
  private stand(spot: Spot): void {
    this.beWatched(spot, spot);
    const things = this.possibilities.mapModel(spot.map).thingsOn(spot);
    if (things.length === 0) return;
    this.lookAgainAt(spot);
    if (things.some(isDoor)) for (const side of DIRECTIONS) this.lookAgainAt(spot, side);
    for (const beside of this.scripts.besideCover(spot)) this.link(spot, beside);
  }

  private noteGrass(spot: Spot): void {
    for (const list of wildsAt(this.possibilities.mapModel(spot.map).map, spot)) this.grass.add(list);
  }

  /** A step into a wall or onto open ground needs no closer look. */
  private goesPlainly(from: Spot, direction: Direction): boolean {
    const { x, y } = ahead(from, direction);
    const to = { map: from.map, x, y };
    const model = this.possibilities.mapModel(from.map);
    const kind = this.ways.kindAt(to);
    if (model.thingsOn(from).some(isDoor)) return false;
    if (kind === LIVELY) return this.isMoreOfTheSame(from, to);
    if (kind === WALL) return true;
    this.link(from, to);
    this.noteGrass(to);
    return true;
  }

  /** One cell of a bank stands for all those of its map, where the water only plays a script. */
  private isMoreOfTheSame(from: Spot, to: Spot): boolean {
    const model = this.possibilities.mapModel(to.map);
    if (!isInside(model.map, to)) return false;
    const terrain = terrainAt(model.map, to);
    const { blocks, script, needs, jump, talkOver } = terrain;
    if (!blocks || !script || needs || jump || talkOver) return false;
    if (model.thingsOn(to).length + this.troupe.on(to.map, to).length > 0) return false;
    const banks = this.banks.get(to.map) ?? new Map<Terrain, Spot | undefined>();
    if (!banks.has(terrain))
      this.banks.set(to.map, banks.set(terrain, movesNobody(script) ? from : undefined));
    return !sameCell(banks.get(terrain) ?? from, from);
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
          if (next.kind === 'locked') this.knock(next.door, from, direction);
        } else if (this.tread(from, here, next, land, direction)) slidesOn = next.to;
      }
      const atWorst = isStoryNear ? stride(here, direction, crowded) : undefined;
      if (atWorst?.kind === 'blocked' && atWorst.shut && here === from)
        this.examine(atWorst.shut, from, direction);
      if (atWorst && here !== from && this.mayStop(here, direction, 'to' in atWorst)) this.link(from, here);
      if (slidesOn) sliding.push(slidesOn);
    }
  }

  /** Whether a slide may end here: at a gate, or at someone whom a scene has put in its way or beyond a ledge. */
  private mayStop(here: Spot, direction: Direction, isClear: boolean): boolean {
    return (
      !isClear || [1, 2].some((cells) => this.troupe.on(here.map, ahead(here, direction, cells)).length > 0)
    );
  }

  /** Speaks to whatever may be ahead. Says whether the step may depend on the story. */
  private lookAhead(from: Spot, here: Spot, direction: Direction): boolean {
    const model = this.possibilities.mapModel(here.map);
    const near = ahead(here, direction);
    const [terrain, ground] = [terrainAt(model.map, near), groundAt(model.map, near)];
    const { talkOver, jump } = terrain;
    const thingsOn = (cell: Cell): readonly Thing[] => [
      ...model.thingsOn(cell),
      ...this.troupe.on(here.map, cell),
    ];
    const beyond = talkOver || jump ? thingsOn(ahead(near, direction)) : [];
    const things = thingsOn(near);
    for (const thing of talkOver ? [...things, ...beyond] : things) {
      if (!this.possibilities.mayHold(thing.when)) continue;
      this.met.add(thing);
      if (thing.kind === 'object' || (thing.kind === 'person' && heeds(thing, here)))
        this.use(thing, here, from, direction, things.includes(thing) ? near : ahead(near, direction));
    }
    // The ground shows once its prop has been cut.
    const terrains = (terrain.needs && terrain !== ground ? [terrain, ground] : [terrain]).filter(
      isOfTheStory,
    );
    if (here === from) for (const one of terrains) this.examine(one, from, direction);
    const landsOnStory = jump !== undefined && isOfTheStory(terrainAt(model.map, ahead(near, direction)));
    const leavesMap = !isInside(model.map, near) && model.map.edges[direction] !== undefined;
    const fickle = [...things, ...beyond].filter((thing) => this.fickle.has(thing));
    const mayChange = terrains.length > 0 || landsOnStory || leavesMap;
    if (mayChange || fickle.some((thing) => here !== from || this.mayDoMore(thing)))
      this.lookAgainAt(from, direction);
    return mayChange || fickle.length > 0;
  }

  /** One that does nothing, and may already be out of the way, can never bring anything new to a step. */
  private mayDoMore(thing: Thing): boolean {
    const isForShow =
      (thing.kind === 'person' || thing.kind === 'object') &&
      scriptsOf(thing).every((script) => script.length === 0);
    return !isForShow || !this.possibilities.mayFail(thing.when);
  }

  private examine(terrain: Terrain, from: Spot, facing: Direction): void {
    this.met.add(terrain);
    this.scripts.run(terrain.script ?? [], from, from, { facing });
  }

  private knock(door: Door, from: Spot, facing: Direction): void {
    this.met.add(door);
    if (this.possibilities.mayFail(door.needs)) this.scripts.run(door.locked, from, from, { facing });
  }

  /** Steps onto a cell. Says whether the player may slide on from it. */
  private tread(
    from: Spot,
    previous: Spot,
    { to, slides = false }: Advance,
    land: Land,
    direction: Direction,
  ): boolean {
    const model = land.mapModel(to.map);
    const crossed = to.map !== previous.map;
    if (crossed) this.scripts.run(model.map.arrival, to);
    // A rest on arriving may make this cell the place that a defeat leads back to.
    const changes = crossed ? changesIn(stepsOf(model.map.arrival)) : [];
    if (changes.some(({ type }) => type === 'heal')) this.link(from, to);
    const things = model.thingsOn(to).filter(({ when }) => this.possibilities.mayHold(when));
    // An earlier script of the same step may have turned the hero.
    const facing = crossed || things.length > 1 ? undefined : direction;
    const stays = things.map((thing) =>
      thing.kind === 'item' || thing.kind === 'trigger' ? this.use(thing, to, from, facing) : true,
    );
    const door = model.doorAt(to, land.presence(to.map));
    if (door) {
      this.knock(door, from, direction);
      this.used.add(door);
      this.link(from, door.to);
      this.scripts.run(land.mapModel(door.to.map).map.arrival, door.to);
      return false;
    }
    if (things.some((thing, rank) => !stays[rank] && !this.possibilities.mayFail(thing.when))) return false;
    const isWatched = this.beWatched(from, to, direction);
    const lists = wildsAt(model.map, to);
    this.noteGrass(to);
    const mayBeStopped = (): boolean =>
      things.some((thing) => thing.kind === 'trigger' || (thing.kind === 'item' && thing.script)) ||
      isWatched ||
      lists.length > 0 ||
      model.map.things.some((thing) => thing.kind === 'person' && thing.movement === 'wander');
    if (!slides || mayBeStopped()) this.link(from, to);
    return slides;
  }

  /** A trainer's eye crosses what the player cannot: an open door, ice, a trigger that turns them back. */
  private beWatched(from: Spot, to: Spot, direction?: Direction): boolean {
    const { possibilities } = this;
    const model = possibilities.mapModel(to.map);
    if (model.isBare(to) && this.troupe.watching(to).length === 0) return false;
    const watchers = [...model.watchersOf(to).map((one) => [one, one] as const), ...this.troupe.watching(to)];
    for (const [watcher, post] of watchers) {
      const [across, down] = [Math.sign(to.x - post.x), Math.sign(to.y - post.y)];
      const between = Array.from({ length: distance(post, to) - 1 }, (_, rank) => ({
        x: post.x + across * (rank + 1),
        y: post.y + down * (rank + 1),
      }));
      const mayOpen = (cell: Cell): boolean =>
        isOfTheStory(terrainAt(model.map, cell)) ||
        model.thingsOn(cell).some((thing) => this.fickle.has(thing));
      if (this.fickle.has(watcher) || between.some(mayOpen)) this.lookAgainAt(from, direction);
      const presence = possibilities.open.presence(to.map);
      const mayBeCut = (cell: Cell): boolean => presence.opened?.has(terrainAt(model.map, cell)) === true;
      const isHidden = between.some((cell) => !mayBeCut(cell) && model.blocksSight(cell, presence));
      if (watcher.kind === 'person' && !isHidden && possibilities.mayHold(watcher.when))
        this.use(watcher, to, from);
    }
    return watchers.length > 0;
  }

  /** Says whether the player may be left where they were. */
  private use(thing: Exclude<Thing, Door>, at: Spot, via: Spot, facing?: Direction, where?: Cell): boolean {
    const speaker = thing.kind === 'person' && where ? { person: thing, cells: [where] } : undefined;
    this.used.add(thing);
    if (thing.kind === 'item') this.possibilities.allow(keysOfItem(thing.stack.item));
    if (thing.kind === 'person' && thing.challenge)
      this.scripts.run(thing.challenge.script, at, via, { speaker, facing });
    // Once an item is gone, its cell is like any other.
    return this.scripts.run(thing.script ?? [], at, via, { speaker, facing }) || thing.kind === 'item';
  }
}

function isDoor({ kind }: Thing): boolean {
  return kind === 'door';
}

function isOfTheStory({ needs, script }: Terrain): boolean {
  return needs !== undefined || script !== undefined;
}
