import type { Condition } from '../content/Condition';
import type { Content } from '../content/Content';
import { hourAt, type Hour } from '../content/daylight';
import type { Person } from '../content/GameMap';
import type { Change } from '../content/meaning';
import type { Script } from '../content/Script';
import type { Exhibit, SceneMood } from '../content/staging';
import { terrainsIn, type Terrain } from '../content/terrain';
import { isStanding, lookOf, type CreatureLook } from '../creature/Creature';
import type { GameEvent } from '../events';
import type { PlayContext } from '../GameState';
import type { Cell, Spot } from '../geometry';
import { noteCaught, type Progress } from '../Progress';
import type { Random } from '../Random';
import type { MapScene, Pose, Remaining } from '../scenes';
import { applyChange, clockOf, holds, type ChanceFact } from '../story/facts';
import { quarryOf, type Quarry } from './goal';
import { atlasOf, type Found, type MapModel, type Presence } from './MapModel';
import type { Land } from './stride';

/** A pack's maps as one player's progress has left them. */
export class World implements PlayContext, Land {
  readonly random: Random;
  /** What the running script lays over the map. It ends with the script, so no save holds it. */
  overlay: SceneMood & { readonly exhibit?: Exhibit } = {};
  private gated: readonly Terrain[] | undefined;
  private readonly quarry: Quarry | undefined;
  // Both follow from the progress, and are kept so that a step does not cost a pass over the map.
  private readonly presences = new Map<string, Presence>();
  private left: Remaining | undefined;

  constructor(
    readonly content: Content,
    readonly progress: Progress,
    readonly emit: (event: GameEvent) => void = () => undefined,
    readonly mapModel: Land['mapModel'] = atlasOf(content),
  ) {
    this.random = progress.random;
    this.quarry = content.goal === 'everything' ? quarryOf(content) : undefined;
  }

  get here(): MapModel {
    return this.mapModel(this.progress.hero.map);
  }

  get present(): Presence {
    return this.presence(this.progress.hero.map);
  }

  get isEasy(): boolean {
    return this.progress.easy;
  }

  get isHard(): boolean {
    return this.progress.twists.hard === true;
  }

  get canFight(): boolean {
    return this.progress.team.some(isStanding);
  }

  get hour(): Hour | undefined {
    const { day } = this.content.rules;
    return day && hourAt(day, clockOf(this.progress));
  }

  get remaining(): Remaining | undefined {
    const { quarry, progress } = this;
    this.left ??= quarry && {
      trainers: [...quarry.trainers].filter((id) => !progress.beaten.has(id)).length,
      wild: [...quarry.wild].filter((id) => !progress.wildGone.has(id)).length,
    };
    return this.left;
  }

  /** Emits an event that follows a change in the facts of the world. */
  tell(event: GameEvent): void {
    this.reconsider();
    this.emit(event);
  }

  reconsider(): void {
    this.presences.clear();
    this.left = undefined;
  }

  presence(id: string): Presence {
    const presence = this.presences.get(id) ?? this.survey(this.mapModel(id));
    this.presences.set(id, presence);
    return presence;
  }

  holds(condition: Condition, won?: boolean, isLucky?: (fact: ChanceFact) => boolean): boolean {
    return holds(condition, this.progress, won, isLucky);
  }

  apply(change: Change): void {
    applyChange(change, this.progress);
  }

  /** Enough to tell that a script has moved the story on. Items spent in a duel open no way, so only keys count. */
  tally(): string {
    const { flags, counters, beaten, bag } = this.progress;
    return `${flags.size} ${[...counters].join()} ${beaten.size} ${bag.filter(({ item }) => item.use.type === 'key').length}`;
  }

  /** For whoever must look at every fact at once. */
  wholeProgress(): Progress {
    return this.progress;
  }

  /** The script of a trainer who is still to be fought. */
  challengeOf({ challenge }: Person): Script | undefined {
    const isDue = challenge && !this.progress.beaten.has(challenge.trainer.id);
    return isDue ? challenge.script : undefined;
  }

  /** The trainers who see a spot, and will challenge whoever is on it. */
  challengersAt(spot: Spot): readonly Found<Person>[] {
    const seeing = this.mapModel(spot.map).trainersSeeing(spot, this.presence(spot.map));
    const { lostTo } = this.progress;
    return seeing.filter(
      ({ thing }) => this.challengeOf(thing) && !lostTo.has(thing.challenge?.trainer.id ?? ''),
    );
  }

  noteOutgrown(form: CreatureLook): void {
    if (!this.progress.caught.has(form.species)) noteCaught(this.progress, form);
  }

  moveHero({ map, x, y, facing = this.progress.hero.facing }: Spot): void {
    if (map !== this.progress.hero.map) this.leaveMap();
    this.progress.hero = { map, x, y, facing };
  }

  /** Behind the player's back, people go back to their places and what was cleared grows again. */
  leaveMap(): void {
    this.presences.delete(this.progress.hero.map);
    Object.assign(this.progress, { people: new Map(), cleared: [], mood: {} });
  }

  sendEveryoneHome(): void {
    this.progress.people = new Map();
    this.reconsider();
  }

  /** With no pose, the person is back where the map has them. */
  movePerson(rank: number, pose: Pose | undefined): void {
    const { present } = this;
    this.progress.people = withEntry(this.progress.people, this.here.keyOf(rank), pose);
    this.presences.set(this.progress.hero.map, { ...present, moved: withEntry(present.moved, rank, pose) });
  }

  clear({ x, y }: Cell): void {
    const { present, progress } = this;
    progress.cleared = [...progress.cleared, { x, y }];
    this.presences.set(progress.hero.map, { ...present, cleared: progress.cleared });
  }

  scene(): MapScene {
    const { overlay } = this;
    const { hero, heroName, steps, team, mood } = this.progress;
    const lead = team.find(isStanding);
    return {
      kind: 'map',
      map: hero.map,
      hero: { x: hero.x, y: hero.y, facing: hero.facing },
      heroName,
      steps,
      follower: lead && lookOf(lead),
      ...this.present,
      remaining: this.remaining,
      hour: this.hour,
      music: overlay.music ?? mood.music,
      tint: overlay.tint ?? mood.tint,
      exhibit: overlay.exhibit,
    };
  }

  private survey(model: MapModel): Presence {
    const absent = new Set<number>();
    const moved = new Map<number, Pose>();
    const locked = new Set<number>();
    model.map.things.forEach((thing, rank) => {
      const key = model.keyOf(rank);
      if (!this.holds(thing.when) || (thing.kind === 'item' && this.progress.itemsTaken.has(key)))
        absent.add(rank);
      if (thing.kind === 'door' && !this.holds(thing.needs)) locked.add(rank);
      const pose = thing.kind === 'person' ? this.progress.people.get(key) : undefined;
      if (pose) moved.set(rank, pose);
    });
    this.gated ??= terrainsIn(this.content.terrains).filter(({ needs }) => needs);
    if (this.gated.length === 0) return { absent, moved, locked };
    const opened = new Set(this.gated.filter(({ needs }) => needs && this.holds(needs)));
    const { hero, cleared } = this.progress;
    return { absent, moved, locked, opened, cleared: model.map.id === hero.map ? cleared : [] };
  }
}

function withEntry<K, V>(entries: ReadonlyMap<K, V>, key: K, value: V | undefined): ReadonlyMap<K, V> {
  const changed = new Map(entries);
  if (value === undefined) changed.delete(key);
  else changed.set(key, value);
  return changed;
}
