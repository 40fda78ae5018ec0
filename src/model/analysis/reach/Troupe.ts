import type { Person } from '../../content/GameMap';
import { HERO, type Actor, type Movement, type SceneTarget, type Walk } from '../../content/staging';
import { ahead, DIRECTIONS, distance, sameCell, type Cell, type Spot } from '../../geometry';
import { cellKey } from '../../map/findPath';
import { ROAMING_DISTANCE } from '../../map/wandering';
import { isStroller, type Possibilities } from './Possibilities';
import { WalkEnds, type Walker } from './WalkEnds';

/** Where scenes may put people and the hero. Someone whom a scene moves or turns may face any way. */
export class Troupe {
  /** The walks to a goal that may be played, each with whether it may get there. */
  readonly arrivals = new Map<Walk, boolean>();
  /** It grows with each cell that is found for someone. */
  size = 0;
  private readonly stirred = new Set<string>();
  private readonly stands = new Map<string, Map<Person, Map<number, Cell>>>();
  private readonly ends: WalkEnds;
  private readonly known = new Map<Walk, Map<string, readonly Cell[]>>();

  constructor(private readonly possibilities: Possibilities) {
    this.ends = new WalkEnds(possibilities);
  }

  get cellsSeen(): number {
    return this.ends.cellsSeen;
  }

  /** Begins a round. Gives the maps on which someone was found a new cell in the last one. */
  startRound(): readonly string[] {
    const maps = [...this.stirred];
    this.stirred.clear();
    this.known.clear();
    this.ends.forget();
    return maps;
  }

  /** Those whom a scene may have left on a cell. */
  on(map: string, cell: Cell): readonly Person[] {
    const stands = this.stands.get(map);
    return stands ? [...stands].flatMap(([person, cells]) => (cells.has(cellKey(cell)) ? [person] : [])) : [];
  }

  /** The trainers who may see a spot from where a scene has left them, each with that cell. */
  watching(spot: Spot): readonly (readonly [Person, Cell])[] {
    const isInSight = ({ challenge }: Person, cell: Cell): boolean =>
      (cell.x === spot.x) !== (cell.y === spot.y) && distance(cell, spot) <= (challenge?.sight ?? 0);
    return [...(this.stands.get(spot.map) ?? [])].flatMap(([person, cells]) =>
      [...cells.values()].filter((cell) => isInSight(person, cell)).map((cell) => [person, cell] as const),
    );
  }

  /** Lets someone be spoken to wherever they stroll, since a walk of the hero's depends on where it starts. */
  letStroll(map: string, person: Person): void {
    if (isStroller(person)) this.place(map, person, this.cellsOf(map, person));
  }

  /** Gives the cells on which the hero may end, the likeliest first; none if they do not walk. */
  play(movement: Movement, hero: Spot): readonly Cell[] {
    const { map } = hero;
    if (movement.type === 'face') {
      for (const person of movement.turns.flatMap(({ who }) => this.castOf(map, who)))
        this.place(map, person, [person]);
      return [];
    }
    let heroEnds: readonly Cell[] = [];
    for (const walk of movement.walks) {
      const heroCells = [hero, ...heroEnds];
      if (walk.who === HERO) heroEnds = this.endsOf(walk, hero, undefined, heroCells, map);
      for (const person of walk.who === HERO ? [] : this.castOf(map, walk.who)) {
        this.possibilities.letWalk(person);
        const starts = this.cellsOf(map, person, hero);
        const ends = starts.flatMap((start) => this.endsOf(walk, start, person, heroCells, map));
        this.place(map, person, [person, ...ends]);
      }
    }
    return heroEnds;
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
    const { possibilities } = this;
    const known = [person, ...(this.stands.get(map)?.get(person)?.values() ?? [])];
    const isFree = (cell: Cell): boolean =>
      !possibilities.mapModel(map).obstacleAt(cell, possibilities.doorless.presence(map));
    const reach = Array.from({ length: 2 * ROAMING_DISTANCE + 1 }, (_, rank) => rank - ROAMING_DISTANCE);
    const strolled = (isStroller(person) ? reach : [])
      .flatMap((across) => reach.map((down) => ({ x: person.x + across, y: person.y + down })))
      .filter((cell) => distance(cell, person) <= ROAMING_DISTANCE);
    const sight = person.challenge?.sight ?? 0;
    const comeUp = DIRECTIONS.flatMap((side) => {
      const isWatched = (cell: Cell): boolean =>
        hero !== undefined &&
        distance(cell, hero) <= sight &&
        sameCell(ahead(hero, side, distance(cell, hero)), cell);
      return hero && known.some(isWatched) ? [ahead(hero, side)] : [];
    });
    return distinct([...known, ...strolled, ...comeUp.filter(isFree)]);
  }

  private place(map: string, person: Person, cells: readonly Cell[]): void {
    const stands = this.stands.get(map) ?? new Map<Person, Map<number, Cell>>();
    const own = stands.get(person) ?? new Map<number, Cell>();
    this.stands.set(map, stands.set(person, own));
    for (const cell of cells.filter((one) => !own.has(cellKey(one)))) {
      own.set(cellKey(cell), cell);
      this.stirred.add(map);
      this.size++;
    }
  }

  private goalsOf(target: SceneTarget, who: Actor, heroCells: readonly Cell[], map: string): readonly Cell[] {
    if (target === HERO) return heroCells;
    const others = target.mark === undefined || target.mark === who ? [] : this.castOf(map, target.mark);
    return [...target.cells, ...others.flatMap((person) => this.cellsOf(map, person, heroCells[0]))];
  }

  /** A walk is worked out once for each start in a round, since the exploration goes round again while anything grows. */
  private endsOf(
    walk: Walk,
    from: Cell,
    self: Person | undefined,
    heroCells: readonly Cell[],
    map: string,
  ): readonly Cell[] {
    const known = this.known.get(walk) ?? new Map<string, readonly Cell[]>();
    const key = [map, self && cellKey(self), ...[from, ...heroCells].map(cellKey)].join();
    const ends = known.get(key) ?? distinct(this.findEnds(walk, from, self, heroCells, map));
    this.known.set(walk, known.set(key, ends));
    return ends;
  }

  private findEnds(
    walk: Walk,
    from: Cell,
    self: Person | undefined,
    heroCells: readonly Cell[],
    map: string,
  ): readonly Cell[] {
    const others = this.castOf(map).filter((person) => person !== self);
    const crowd = [
      ...(self ? heroCells : []),
      ...others.flatMap((one) => this.cellsOf(map, one, heroCells[0])),
    ];
    const taken = new Set(crowd.map(cellKey));
    const walker: Walker = { map, isHero: !self, mayBeTaken: (cell) => taken.has(cellKey(cell)) };
    if (!('to' in walk)) return this.ends.along(from, walk.direction, walk.cells, walker).toReversed();
    return distinct(this.goalsOf(walk.to, walk.who, heroCells, map)).flatMap((goal) => {
      const ends = this.ends.towards(from, goal, walker);
      this.arrivals.set(
        walk,
        this.arrivals.get(walk) === true || ends.some((end) => distance(end, goal) <= 1),
      );
      return ends;
    });
  }
}

function distinct(cells: readonly Cell[]): readonly Cell[] {
  return [...new Map(cells.map((cell) => [cellKey(cell), cell])).values()];
}
