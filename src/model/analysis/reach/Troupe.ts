import type { Person } from '../../content/GameMap';
import {
  directionOf,
  HERO,
  type Actor,
  type Movement,
  type SceneTarget,
  type Walk,
} from '../../content/staging';
import { ahead, DIRECTIONS, distance, sameCell, type Cell, type Spot } from '../../geometry';
import { cellKey } from '../../map/findPath';
import { ROAMING_DISTANCE } from '../../map/wandering';
import { isStroller } from '../../map/wandering';
import { OPEN } from './calmCells';
import type { Possibilities } from './Possibilities';
import { WalkEnds, type Mover } from './WalkEnds';
import type { Ways } from './Ways';

const NOBODY: readonly never[] = [];

/** The person who has been spoken to, and who is therefore known to be on one of these cells. */
export interface Addressee {
  readonly person: Person;
  readonly cells: readonly Cell[];
}

/** What a line of a scene may come to. */
export interface Blocking {
  /** The likeliest first; none if the hero does not walk. */
  readonly heroEnds: readonly Cell[];
  readonly speaker?: Addressee;
}

interface MapLook {
  readonly key: string;
  /** The map's count of possibilities when it was taken. */
  readonly count: number;
}

/** Where scenes may put people and the hero. Someone whom a scene moves or turns may face any way. */
export class Troupe {
  /** The walks to a goal that may be played, each with whether it may get there. */
  readonly arrivals = new Map<Walk, boolean>();
  readonly ends: WalkEnds;
  /** It grows with each cell that is found for someone. */
  size = 0;
  private readonly stirred = new Set<string>();
  private readonly stands = new Map<string, Map<Person, Map<number, Cell>>>();
  /** What each line has come to, for as long as its map stays as it was. */
  private readonly played = new Map<string, Map<Movement, Map<string, Blocking>>>();
  private readonly looks = new Map<string, MapLook>();

  constructor(
    private readonly possibilities: Possibilities,
    private readonly ways: Ways,
    /** It only notes who walks, and whether they may arrive from their post. */
    readonly isHasty: boolean,
  ) {
    this.ends = new WalkEnds(possibilities, (spot) => ways.kindAt(spot) >= OPEN);
  }

  /** Begins a round of the exploration. Gives the maps on which someone was found a new cell in the last one. */
  startRound(): readonly string[] {
    const maps = [...this.stirred];
    for (const [map, before] of this.looks) {
      const look = this.possibilities.countOn(map) === before.count ? before : this.lookOf(map);
      const hasChanged = look.key !== before.key;
      if (hasChanged) this.ends.forget(map);
      if (hasChanged || this.stirred.has(map)) this.played.delete(map);
      this.looks.set(map, look);
    }
    this.stirred.clear();
    return maps;
  }

  /** Those whom a scene may have left on a cell. */
  on(map: string, cell: Cell): readonly Person[] {
    const stands = this.stands.get(map);
    return stands ? [...stands.keys()].filter((person) => stands.get(person)?.has(cellKey(cell))) : NOBODY;
  }

  /** The trainers who may see a spot from where a scene has left them, each with that cell. */
  watching(spot: Spot): readonly (readonly [Person, Cell])[] {
    const stands = this.stands.get(spot.map);
    if (!stands) return NOBODY;
    return [...stands].flatMap(([person, cells]) => {
      const sight = person.challenge?.sight ?? 0;
      const isInSight = (cell: Cell): boolean =>
        (cell.x === spot.x) !== (cell.y === spot.y) && distance(cell, spot) <= sight;
      return (sight > 0 ? [...cells.values()] : []).filter(isInSight).map((cell) => [person, cell] as const);
    });
  }

  /** Lets someone be spoken to wherever they stroll. */
  letStroll(map: string, person: Person): void {
    if (isStroller(person)) this.place(map, person, this.cellsOf(map, person));
  }

  /** A hero with no `facing` may face any way. */
  play(movement: Movement, hero: Spot, speaker: Addressee | undefined): Blocking {
    const { map } = hero;
    if (!this.looks.has(map)) this.looks.set(map, this.lookOf(map));
    const lines = this.played.get(map) ?? new Map<Movement, Map<string, Blocking>>();
    const known = lines.get(movement) ?? new Map<string, Blocking>();
    const cells = [hero, ...(speaker ? [speaker.person, ...speaker.cells] : [])];
    const key = [hero.facing, ...cells.map(cellKey)].join();
    const blocking = known.get(key) ?? this.block(movement, hero, speaker);
    this.played.set(map, lines.set(movement, known.set(key, blocking)));
    return blocking;
  }

  private block(movement: Movement, hero: Spot, speaker: Addressee | undefined): Blocking {
    const { map } = hero;
    let blocking: Blocking = { heroEnds: [], speaker };
    for (const { who } of movement.type === 'face' && !this.isHasty ? movement.turns : [])
      for (const person of this.castOf(map, who)) this.place(map, person, [person]);
    for (const walk of movement.type === 'walk' ? movement.walks : []) {
      const heroCells = [hero, ...blocking.heroEnds];
      if (walk.who === HERO)
        blocking = { ...blocking, heroEnds: this.endsOf(walk, [hero], undefined, heroCells, hero) };
      for (const person of this.castOf(map, walk.who)) {
        this.possibilities.letWalk(person, map);
        if (this.isHasty && (!('to' in walk) || this.arrivals.get(walk))) continue;
        const known = blocking.speaker?.person === person ? blocking.speaker.cells : undefined;
        const cells = this.endsOf(walk, known ?? this.cellsOf(map, person, hero), person, heroCells, hero);
        if (!this.isHasty) this.place(map, person, [person, ...cells]);
        if (known) blocking = { ...blocking, speaker: { person, cells } };
      }
    }
    return blocking;
  }

  /** All that bears on a walk there. Each of these only ever grows or only ever shrinks, so counting is enough. */
  private lookOf(map: string): MapLook {
    const { possibilities } = this;
    const { open, doorless, crowded } = possibilities;
    const needs = open
      .mapModel(map)
      .map.things.flatMap((thing) => (thing.kind === 'door' ? [thing.needs] : []));
    const key = [open, doorless, crowded]
      .map((land) => [
        land.presence(map).absent.size,
        land.presence(map).opened?.size,
        needs.filter(land.holds).length,
      ])
      .join();
    return { key, count: possibilities.countOn(map) };
  }

  private castOf(map: string, actor?: Actor): readonly Person[] {
    const { possibilities } = this;
    return possibilities
      .mapModel(map)
      .map.things.filter((thing) => thing.kind === 'person')
      .filter(
        ({ id, when }) => (actor === undefined || id === `${map}/${actor}`) && possibilities.mayHold(when),
      );
  }

  /** Their post, and wherever a scene, a stroll or their coming up to the hero may have taken them. */
  private cellsOf(map: string, person: Person, hero?: Cell): readonly Cell[] {
    const known = [person, ...(this.stands.get(map)?.get(person)?.values() ?? [])];
    const reach = Array.from({ length: 2 * ROAMING_DISTANCE + 1 }, (_, rank) => rank - ROAMING_DISTANCE);
    const strolled = (isStroller(person) ? reach : [])
      .flatMap((across) => reach.map((down) => ({ x: person.x + across, y: person.y + down })))
      .filter((cell) => distance(cell, person) <= ROAMING_DISTANCE);
    const sight = person.challenge?.sight ?? 0;
    const comeUp = (hero && sight > 0 ? DIRECTIONS : []).flatMap((side) => {
      const from = hero ?? person;
      const isWatching = (cell: Cell): boolean =>
        distance(cell, from) <= sight && sameCell(ahead(from, side, distance(cell, from)), cell);
      return known.some(isWatching) ? [ahead(from, side)] : [];
    });
    return distinct([...known, ...strolled, ...comeUp]);
  }

  private place(map: string, person: Person, cells: readonly Cell[]): void {
    const stands = this.stands.get(map) ?? new Map<Person, Map<number, Cell>>();
    const own = stands.get(person) ?? new Map<number, Cell>();
    this.stands.set(map, stands.set(person, own));
    for (const cell of distinct(cells).filter((one) => !own.has(cellKey(one)))) {
      own.set(cellKey(cell), cell);
      this.stirred.add(map);
      for (const side of DIRECTIONS)
        for (let steps = 0; steps <= (person.challenge?.sight ?? 0); steps++)
          this.ways.enliven({ map, ...ahead(cell, side, steps) });
      this.size++;
    }
  }

  private goalsOf(target: SceneTarget, who: Actor, heroCells: readonly Cell[], map: string): readonly Cell[] {
    if (target === HERO) return heroCells;
    const others = target.mark === undefined || target.mark === who ? [] : this.castOf(map, target.mark);
    return distinct([
      ...target.cells,
      ...others.flatMap((person) => this.cellsOf(map, person, heroCells[0])),
    ]);
  }

  /** With no `self`, it is the hero's walk. */
  private endsOf(
    walk: Walk,
    starts: readonly Cell[],
    self: Person | undefined,
    heroCells: readonly Cell[],
    { map, facing }: Spot,
  ): readonly Cell[] {
    const others = this.castOf(map).filter((person) => person !== self);
    const crowd = new Map<number, (Person | typeof HERO)[]>();
    const seat = (who: Person | typeof HERO, cells: readonly Cell[]): void => {
      for (const key of cells.map(cellKey)) crowd.set(key, [...(crowd.get(key) ?? NOBODY), who]);
    };
    if (self) seat(HERO, heroCells);
    for (const one of others) seat(one, this.cellsOf(map, one, heroCells[0]));
    const walker: Mover = { map, isHero: !self, othersOn: (cell) => crowd.get(cellKey(cell)) ?? NOBODY };
    if (!('to' in walk)) {
      const facings = facing ? [facing] : DIRECTIONS;
      const directions = new Set(facings.map((one) => directionOf(walk.direction, one)));
      return distinct(
        [...directions].flatMap((way) =>
          starts.flatMap((from) => this.ends.along(from, way, walk.cells, walker)),
        ),
      );
    }
    const ends = this.goalsOf(walk.to, walk.who, heroCells, map).flatMap((goal) => {
      const isBesideHero = (from: Cell): boolean =>
        walk.to === HERO && heroCells.length === 1 && distance(from, goal) === 1;
      const near = [
        ...starts.filter(isBesideHero),
        ...this.ends.towards(
          starts.filter((from) => !isBesideHero(from)),
          goal,
          walker,
        ),
      ];
      this.arrivals.set(
        walk,
        this.arrivals.get(walk) === true || near.some((end) => distance(end, goal) <= 1),
      );
      return near;
    });
    return distinct(ends);
  }
}

function distinct(cells: readonly Cell[]): readonly Cell[] {
  return [...new Map(cells.map((cell) => [cellKey(cell), cell])).values()];
}
