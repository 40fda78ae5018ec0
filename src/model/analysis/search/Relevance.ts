import { ALWAYS, clausesIn, type Condition, type Fact } from '../../content/Condition';
import type { Content } from '../../content/Content';
import { groundAt, wildsAt, type GameMap, type Pickup } from '../../content/GameMap';
import { meaningOf, type Branch, type Change } from '../../content/meaning';
import { destinationsIn } from '../../content/RegionMap';
import type { Goods, Script, Step } from '../../content/Script';
import { allScripts, changesIn, isMovement, scriptsOf, stepsOf } from '../../content/scripts';
import type { Movement } from '../../content/staging';
import type { CreatureSpec, Item } from '../../content/tables';
import { terrainsIn, type Terrain } from '../../content/terrain';
import { distance } from '../../geometry';
import { isStroller, ROAMING_DISTANCE } from '../../map/wandering';
import { priceOf } from '../../shop/Shop';
import { lineOf } from '../../story/speciesGained';
import { exitWalksOf } from './exitWalks';
import { stagedMapsOf } from './stagedMaps';

const ABOUT_SPECIES: readonly Fact['type'][] = ['caught', 'hasCaught', 'inTeam', 'canSpare'];

/**
 * How closely a search counts. A `coarse` one takes it that more coins and balls never hurt, and so tries only keeping
 * them and wasting them all. It follows no species for the sake of a gift, and lets a stroller step aside wherever there
 * is room. A `blind` one follows no coins, supplies, species or time at all: any question about them may go either way.
 */
export type Grain = 'exact' | 'coarse' | 'blind';

export function isUsedUp({ use }: Item): boolean {
  return use.type !== 'key' && use.type !== 'badge' && use.type !== 'treasure' && use.type !== 'hold';
}

/** The name of what a fact reads, which the lines that change it share. */
export function subjectOf(fact: Fact): string {
  if (fact.type === 'flag') return `flag ${fact.flag}`;
  if (fact.type === 'has') return `item ${fact.item}`;
  if (fact.type === 'counter') return `counter ${fact.counter}`;
  if (fact.type === 'beaten') return `trainer ${fact.trainer}`;
  if (fact.type === 'hasCaught') return `caught ${fact.species}`;
  if (fact.type === 'inTeam' || fact.type === 'canSpare') return 'team';
  return fact.type satisfies 'money' | 'caught' | 'night' | 'chance' | 'won';
}

/** The name of the fact that a change writes, if it is a plain one. */
export function subjectWritten(change: Change): string | undefined {
  if (change.type === 'set') return `flag ${change.flag}`;
  if (change.type === 'count') return `counter ${change.counter}`;
  if (change.type === 'beat') return `trainer ${change.trainer.id}`;
  if (change.type !== 'give' && change.type !== 'take') return undefined;
  return change.goods.type === 'money' ? 'money' : `item ${change.goods.stack.item.id}`;
}

/**
 * What bears on the end of the game. A line does if it moves someone, starts a duel, ends the game or changes a fact
 * that matters; a fact does if it opens a way or decides on such a line. The search skips all the rest, so a side
 * quest for a potion costs it nothing.
 */
export class Relevance {
  /** Those that matter, as conditions ask them. */
  readonly facts = new Set<Fact>();
  /** Those that matter too, and that a blind search leaves open. */
  readonly unfollowed = new Set<Fact>();
  /** Each line as often as things have it. */
  readonly changes: readonly Change[];
  readonly pickups: readonly Pickup[];
  readonly wildCreatures: readonly CreatureSpec[];
  readonly stock: ReadonlySet<Item>;
  /** The items that matter. */
  readonly items: readonly Item[];
  /** The trainers to whom a duel may be lost at no cost. */
  readonly lenientTrainers: ReadonlySet<string>;
  /** The trainers who stand on a map, and challenge until they are beaten. */
  readonly challengers: ReadonlySet<string>;
  readonly scenes: readonly Movement[];
  /** What wild creatures hold. */
  private readonly loot: readonly Item[];
  private staged: ReadonlySet<string> | undefined;
  private readonly subjects = new Set<string>();
  /** The subjects that matter for their own sake, and not for the coins or the balls that they bring. */
  private readonly keys: Set<string> | undefined;
  private readonly steps = new Set<Step>();
  private readonly exits: ReadonlySet<Step>;
  private readonly kept = new Set<Pickup>();

  constructor(
    private readonly content: Content,
    readonly grain: Grain,
  ) {
    const maps = [...content.maps.values()];
    const scripts = allScripts(content);
    const wilds = maps.flatMap((map) => map.wilds);
    const things = maps.flatMap((map) => map.things);
    const repeats = things.flatMap(scriptsOf).filter((script, rank, all) => all[rank - 1] === script);
    const changes = (this.changes = changesIn([...scripts, ...repeats].flatMap(stepsOf)));
    this.exits = exitWalksOf(content);
    this.scenes = changes.filter(isMovement);
    this.challengers = new Set(
      things.flatMap((thing) => (thing.kind === 'person' && thing.challenge?.trainer.id) || []),
    );
    this.pickups = things.filter((thing) => thing.kind === 'item');
    this.stock = new Set(changes.flatMap((change) => (change.type === 'shop' ? change.stock : [])));
    this.wildCreatures = [
      ...wilds.flatMap(({ entries }) => entries),
      ...scripts.flatMap(stepsOf).filter((step) => step.type === 'wildDuel'),
    ].map(({ creature }) => creature);
    this.loot = [...new Set(this.wildCreatures.flatMap(({ held }) => held ?? []))];
    for (const { when } of [...things.filter(({ kind }) => kind !== 'item'), ...wilds]) this.read(when);
    for (const door of things.filter((thing) => thing.kind === 'door')) this.read(door.needs);
    for (const { needs = ALWAYS, unless = ALWAYS } of terrainsIn(content.terrains))
      this.read({ type: 'all', of: [needs, unless] });
    const destinations = destinationsIn(content.region);
    for (const { when, landing } of destinations) this.read({ type: 'all', of: [when, landing.needs] });
    for (const { travel } of destinations.length > 0 ? (content.region?.places ?? []) : []) this.read(travel);
    for (const script of scripts) this.watchChanges(script, maps);
    this.settle(scripts, maps);
    const balls = [...content.items.values()]
      .filter(({ use }) => use.type === 'ball')
      .map(({ id }) => `item ${id}`);
    const asked = new Set([...this.facts].map(subjectOf));
    this.keys = new Set(
      [...this.subjects].filter((one) => one !== 'money' && (asked.has(one) || !balls.includes(one))),
    );
    if (content.goal === 'everything') for (const id of this.challengers) this.keys.add(`trainer ${id}`);
    this.settle(scripts, maps);
    const owned = [...content.start.bag, ...this.pickups.map(({ stack }) => stack)].map(({ item }) => item);
    // A classic file may give an item that no table has.
    const items = new Map([...owned.map((item) => [item.id, item] as const), ...content.items]);
    this.items = [...items.values()].filter((item) => this.hasItem(item));
    this.lenientTrainers = new Set(
      changes.flatMap((one) => (one.type === 'recover' && one.trainer ? [one.trainer.id] : [])),
    );
  }

  get isCoarse(): boolean {
    return this.grain === 'coarse';
  }

  /** Whether a creature of a wild list is no more to this search than a way to be beaten. */
  get skipsWild(): boolean {
    return this.grain === 'blind' && this.loot.every((item) => !this.hasItem(item));
  }

  leavesOpen(fact: Fact): boolean {
    if (this.grain !== 'blind') return false;
    if (fact.type !== 'has')
      return fact.type === 'night' || fact.type === 'money' || ABOUT_SPECIES.includes(fact.type);
    const item = this.content.items.get(fact.item);
    return !item || isUsedUp(item) || this.stock.has(item);
  }

  has(subject: string): boolean {
    return this.subjects.has(subject);
  }

  opensWay(subject: string): boolean {
    return this.keys?.has(subject) === true;
  }

  hasStep(step: Step): boolean {
    // The grass makes up a step for each of its duels.
    return step.type === 'wildDuel' || this.steps.has(step);
  }

  hasScript(script: Script = []): boolean {
    return script.some((step) => this.steps.has(step));
  }

  hasPickup(pickup: Pickup): boolean {
    return this.kept.has(pickup);
  }

  hasItem({ id }: Item): boolean {
    return this.has(`item ${id}`);
  }

  hasScenesOn(map: GameMap): boolean {
    return (this.staged ??= stagedMapsOf(this.content)).has(map.id);
  }

  /** Whether it has anything that a coarse search counts otherwise. */
  get hasMeans(): boolean {
    const hasStrollers = [...this.content.maps.values()].some(({ things }) => things.some(isStroller));
    return this.has('money') || this.items.some(({ use }) => use.type === 'ball') || hasStrollers;
  }

  /** Whether the story asks what the player has caught, or has in the team. */
  get hasSpecies(): boolean {
    return this.has('species');
  }

  /** An item that nothing asks for, but that a shop pays for in a game where coins matter. */
  isSpare(item: Item): boolean {
    return this.has('money') && this.stock.size > 0 && !this.hasItem(item) && priceOf('sell', item) > 0;
  }

  /** Whether or not it follows them. */
  private get asksForSpecies(): boolean {
    return this.hasSpecies || [...this.unfollowed].some(({ type }) => ABOUT_SPECIES.includes(type));
  }

  private get size(): number {
    return this.subjects.size + this.facts.size + this.unfollowed.size + this.steps.size + this.kept.size;
  }

  private settle(scripts: readonly Script[], maps: readonly GameMap[]): void {
    for (let known = -1; known !== this.size;) {
      known = this.size;
      const fishing = terrainsIn(this.content.terrains).filter((terrain) => this.isMereFishing(terrain));
      for (const script of scripts)
        if (fishing.every((terrain) => terrain.script !== script)) this.sift(script);
      for (const map of maps) this.siftPickups(map);
      this.followMeans();
    }
  }

  private read(condition: Condition): void {
    for (const { fact } of clausesIn(condition)) {
      if (this.isCoarse && this.keys && ABOUT_SPECIES.includes(fact.type)) continue;
      if (this.leavesOpen(fact)) {
        this.unfollowed.add(fact);
        continue;
      }
      this.facts.add(fact);
      this.subjects.add(subjectOf(fact));
      if (ABOUT_SPECIES.includes(fact.type)) this.subjects.add('species');
    }
  }

  /** The game itself asks whether anything has changed: after a rest that ends in defeat, and between arrivals. */
  private watchChanges(script: Script, maps: readonly GameMap[]): void {
    const changes = changesIn(stepsOf(script));
    const does = (type: Change['type']): boolean => changes.some((change) => change.type === type);
    if (
      !(does('heal') && does('result')) &&
      !(does('warp') && maps.some(({ arrival }) => arrival === script))
    )
      return;
    for (const change of changes.filter(({ type }) => type === 'set' || type === 'count' || type === 'beat'))
      this.subjects.add(subjectWritten(change) ?? '');
  }

  /** Each cell of a bank would otherwise be tried with each answer and each end of a duel. */
  private isMereFishing({ script, blocks, needs, jump }: Terrain): boolean {
    if (!script || !blocks || needs || jump || !this.skipsWild) return false;
    const isIdle = ({ changes, needsCreature }: Branch): boolean =>
      !needsCreature && !changes.some((change) => this.matters(change));
    return stepsOf(script).every((step) =>
      step.type === 'wildRoll' ? !step.map : meaningOf(step).every(isIdle),
    );
  }

  private sift(script: Script): boolean {
    for (const step of script) {
      if (this.exits.has(step)) continue;
      const branches = meaningOf(step);
      const matters = branches.map(
        ({ changes, inner = [], needsCreature }) =>
          this.sift(inner) || needsCreature || changes.some((change) => this.matters(change)),
      );
      if (!matters.includes(true) || this.steps.has(step)) continue;
      this.steps.add(step);
      for (const { when = ALWAYS } of branches) this.read(when);
      if (step.type === 'takeCreature') this.read({ type: 'canSpare', kin: step.kin });
    }
    return this.hasScript(script);
  }

  /** Any script stops a slide, and nobody strolls onto an item. */
  private siftPickups(map: GameMap): void {
    const strollers = map.things.filter(isStroller);
    for (const item of map.things.filter((thing) => thing.kind === 'item')) {
      const stops = item.script?.length && (groundAt(map, item).slides || wildsAt(map, item).length > 0);
      const isInTheWay = stops || strollers.some((one) => distance(one, item) <= ROAMING_DISTANCE);
      const gives = this.isWanted({ type: 'items', stack: item.stack }) || this.hasScript(item.script);
      if (!isInTheWay && !gives) continue;
      this.kept.add(item);
      this.read(item.when);
    }
  }

  /** What it takes to get the things that matter: coins for an item, a ball or a stone for a species. */
  private followMeans(): void {
    const { subjects, content } = this;
    if ([...this.stock].some((item) => this.hasItem(item) && item.price > 0)) subjects.add('money');
    for (const change of this.changes)
      if (change.type === 'take' && change.goods.type === 'items' && this.isSpare(change.goods.stack.item))
        subjects.add(`item ${change.goods.stack.item.id}`);
    const { hasSpecies } = this;
    if (!hasSpecies && !this.loot.some((item) => this.hasItem(item))) return;
    for (const { id, use } of [...content.items.values(), ...content.start.bag.map(({ item }) => item)])
      if (
        use.type === 'ball' ? this.wildCreatures.length > 0 : use.type === 'evolve' && this.asksForFormBy(id)
      )
        subjects.add(`item ${id}`);
  }

  private asksForFormBy(stone: string): boolean {
    const { content } = this;
    const forms = [...content.species.values()]
      .flatMap(({ itemEvolutions = [] }) => itemEvolutions)
      .flatMap(({ item, into }) => (item === stone ? [...lineOf(into, content)] : []));
    const isNamed = (fact: Fact): boolean =>
      forms.includes(fact.type === 'hasCaught' ? fact.species : 'kin' in fact ? fact.kin.species : '');
    return this.isCoarse ? [...this.facts].some(isNamed) : this.hasSpecies;
  }

  private isWanted(goods: Goods): boolean {
    // Gifts of coins and balls are left for the second pass.
    const item = goods.type === 'items' ? goods.stack.item : undefined;
    if (!this.keys) return item !== undefined && item.use.type !== 'ball' && this.hasItem(item);
    return item ? this.hasItem(item) || this.isSpare(item) : this.has('money');
  }

  private matters(change: Change): boolean {
    switch (change.type) {
      case 'set':
      case 'count':
        return this.has(subjectWritten(change) ?? '');
      case 'time':
        return this.has('night');
      case 'give':
      case 'take':
        return this.isWanted(change.goods);
      case 'giveCreature': {
        const { held } = change.creature;
        return this.content.start.team.length === 0 || this.asksForSpecies || (!!held && this.hasItem(held));
      }
      case 'alter':
        return change.alteration.type === 'level' && this.asksForSpecies;
      case 'shop':
        return (
          this.has('money') ||
          [...this.content.items.values()].some(
            (item) => this.hasItem(item) && (change.stock.includes(item) || priceOf('sell', item) > 0),
          )
        );
      case 'result':
        return this.has('won');
      default:
        change.type satisfies
          'heal' | 'warp' | 'walk' | 'face' | 'ending' | 'takeCreature' | 'recover' | 'beat';
        return true;
    }
  }
}
