import type { Step } from '../content/Script';
import {
  HERO,
  PACES,
  type SceneMood,
  type Movement,
  type Staging,
  type Turn,
  type Walk,
} from '../content/staging';
import { at } from '../GameState';
import { facingTo, nearestTo } from '../geometry';
import { castOf, cellsAt, planWalks, type PlannedWalk } from '../map/sceneWalks';
import { jailersAmong } from '../map/shutIn';
import type { World } from '../map/World';
import type { Pose } from '../scenes';

/** What is held up stays in sight through these, and is put away before any other line. */
const BESIDE_AN_EXHIBIT: ReadonlySet<Step['type']> = new Set([
  ...(['say', 'ask', 'if', 'set', 'count'] as const),
  ...(['wait', 'sound', 'music', 'tint', 'show'] as const),
]);

/** Stages one script's scene. It only moves people and emits what is to be seen: the views take the time. */
export class Director {
  /** The last walk of each person of this map, and every walk that has been played. */
  private walkers = new Map<number, Walk>();
  private walkersMap: string | undefined;
  private readonly played = new Set<Walk>();

  constructor(private readonly world: World) {}

  prepareFor({ type }: Step): void {
    if (this.world.overlay.exhibit && !BESIDE_AN_EXHIBIT.has(type)) this.stage({ type: 'show' });
  }

  stage(staging: Staging): void {
    const { world } = this;
    switch (staging.type) {
      case 'wait':
        return world.emit({ type: 'paused', seconds: staging.seconds });
      case 'sound':
        return world.emit({ type: 'sounded', sound: staging.sound });
      case 'music':
        this.lay('music', staging.music, staging.stays);
        return world.emit({ type: 'musicChanged' });
      case 'tint':
        this.lay('tint', staging.tint, staging.stays);
        return world.emit({ type: 'tinted' });
      case 'show':
        world.overlay = { ...world.overlay, exhibit: staging.exhibit };
        return world.emit({ type: 'exhibited' });
      case 'effect': {
        if (!this.isOn(staging.map)) return;
        const cells = cellsAt(staging.on, world.progress.hero, world);
        return world.emit({ type: 'effectPlayed', effect: staging.effect, cells });
      }
    }
  }

  move(movement: Movement): void {
    const { world } = this;
    if (!this.isOn(movement.map)) return;
    if (movement.type === 'face') return this.face(movement.turns);
    const { hero } = world.progress;
    if (this.walkersMap !== hero.map) [this.walkers, this.walkersMap] = [new Map(), hero.map];
    const plans = planWalks(movement.walks, hero, world);
    for (const walk of movement.walks) this.played.add(walk);
    for (const { who, walk } of plans) if (who !== HERO) this.walkers.set(who, walk);
    this.march(plans);
  }

  /** The script is over: the map gets its own look back, and nobody is left shutting the hero in. */
  finish(): void {
    const { world } = this;
    if (world.overlay.exhibit) this.stage({ type: 'show' });
    if (this.walkersMap === world.progress.hero.map) {
      for (const rank of jailersAmong(this.walkers, this.played, world)) this.sendHome(rank);
    }
    const { music, tint } = world.overlay;
    world.overlay = {};
    if (tint) world.emit({ type: 'tinted' });
    if (music !== undefined) world.emit({ type: 'musicChanged' });
  }

  private isOn(map: string | undefined): boolean {
    return map === undefined || map === this.world.progress.hero.map;
  }

  /** With no value, the map has its own again, whatever was to stay. */
  private lay<Part extends keyof SceneMood>(part: Part, value: SceneMood[Part], stays: boolean): void {
    const { world } = this;
    const { overlay, progress } = world;
    world.overlay = { ...overlay, [part]: stays ? undefined : value };
    if (stays || value === undefined) progress.mood = { ...progress.mood, [part]: value };
  }

  private place(who: PlannedWalk['who'], pose: Pose): void {
    const { world } = this;
    if (who === HERO) world.moveHero({ map: world.progress.hero.map, ...pose });
    else world.movePerson(who, pose);
  }

  private march(plans: readonly PlannedWalk[]): void {
    if (plans.length === 0) return;
    for (const { who, end } of plans) this.place(who, end);
    const walkers = plans.map(({ who, path, walk }) => ({ who, path, pace: walk.pace }));
    this.world.emit({ type: 'marched', walkers });
  }

  private face(turns: readonly Turn[]): void {
    const { world } = this;
    const turned = turns.flatMap(({ who: actor, toward }) =>
      castOf(actor, world.progress.hero, world).map(({ who, pose }) => {
        const isTarget = toward === HERO || typeof toward === 'object';
        const cell = isTarget ? nearestTo(pose, cellsAt(toward, world.progress.hero, world)) : undefined;
        const facing = isTarget ? facingTo(pose, cell ?? pose, pose.facing) : toward;
        this.place(who, { x: pose.x, y: pose.y, facing });
        return who;
      }),
    );
    if (turned.length > 0) world.emit({ type: 'faced', who: turned });
  }

  private sendHome(rank: number): void {
    const { world } = this;
    const { x, y, id } = at(world.here.map.things, rank);
    const walk = { who: id.slice(id.lastIndexOf('/') + 1), to: { cells: [{ x, y }] }, pace: PACES.normal };
    this.march(planWalks([walk], world.progress.hero, world, rank));
    world.movePerson(rank, undefined);
    world.emit({ type: 'stirred' });
  }
}
