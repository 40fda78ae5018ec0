import { Container } from 'pixi.js';
import { HERO } from '../../../model/content/staging';
import type { Beat, EventOf } from '../../../model/events';
import { ahead, distance, sameCell, type Cell } from '../../../model/geometry';
import type { MapPoint } from '../../../model/map/aim';
import type { MapScene } from '../../../model/scenes';
import { opensSpeech } from '../hud/speech';
import type { SceneView, ViewContext } from '../View';
import { Sky } from '../weather/Sky';
import { Choreographer } from './Choreographer';
import { Effects } from './Effects';
import { HeroAndFollower } from './HeroAndFollower';
import type { Placement } from './land/Landscape';
import { MapPointing, type Pointing } from './MapPointing';
import { MapStage } from './MapStage';
import { CELL } from './picture/Stamp';
import { Wash } from './Wash';

const MILLISECONDS = { step: 180, jump: 400, slide: 90, bump: 150, makeRoom: 250, turn: 220, tint: 550 };
const NUDGE_PIXELS = 2;

interface Shown {
  readonly stage: MapStage;
  readonly party: HeroAndFollower;
  readonly effects: Effects;
  readonly choreographer: Choreographer;
  readonly pointer: MapPointing;
  scene: MapScene;
}

/** The overworld: turns the beats of a walk or of a scene into motion. */
export class MapView implements SceneView<MapScene> {
  readonly root = new Container();
  pointing: Pointing = {};
  private readonly sky: Sky;
  private readonly wash = new Wash();
  private shown?: Shown;
  private clock = 0;
  /** From the first words spoken to the hero's next step, so that the camera holds still through a talk. */
  private isTalking = false;
  /** The hero has come from behind the curtain, and no frame has shown it yet. */
  private hasJustEntered = false;

  constructor(private readonly context: ViewContext) {
    this.sky = new Sky(context);
  }

  /** Where the camera is, in cells of the present map. */
  get centre(): Cell | undefined {
    return this.shown?.stage.centre;
  }

  /** `point` and `slack` are in pixels of the screen. */
  aimAt(point: Cell, slack?: number): MapPoint | undefined {
    return this.shown?.pointer.aimAt(point, this.shown.scene, slack);
  }

  show(scene: MapScene): void {
    this.match(scene);
  }

  update({ event, scene }: Beat<MapScene>): void {
    if (opensSpeech(event)) this.isTalking = true;
    else if (event.type === 'walked' || event.type === 'entered') this.isTalking = false;
    // The follower keeps its old shape until the ceremony is over.
    if (event.type === 'evolved') return;
    if (opensSpeech(event) || 'member' in event) return void this.match(scene);
    switch (event.type) {
      case 'walked':
        return this.walk(event, scene);
      case 'entered':
        return this.enter(event, scene);
      case 'bumped':
        return this.bump(scene);
      case 'spotted':
        return this.match(scene).choreographer.spot(event, scene);
      case 'marched': {
        const start = event.walkers.find(({ who }) => who === HERO)?.path[0];
        return this.match(scene, start).choreographer.march(event, scene, Number(this.isTalking));
      }
      case 'faced':
        return this.rest(scene, MILLISECONDS.turn);
      case 'paused':
        return this.rest(scene, event.seconds * 1000);
      case 'effectPlayed':
        return this.match(scene).choreographer.playEffect(event);
      case 'tinted':
        return this.tint(scene);
      case 'cleared':
        return this.match(scene).choreographer.cut(event);
      case 'hurt': {
        const { effects, party } = this.match(scene);
        return effects.hurt(party.hero, event.amount);
      }
      default:
        event.type satisfies
          | ('stirred' | 'teamChanged' | 'sorted' | 'gameWon' | 'timeChanged')
          | ('sounded' | 'musicChanged' | 'exhibited');
        this.match(scene);
    }
  }

  tick(milliseconds: number): void {
    if (!this.context.settings.reducedMotion) this.clock += milliseconds;
    this.hasJustEntered = false;
    this.makeRoom(milliseconds);
    this.wash.tick(milliseconds);
    this.shown?.effects.tick(milliseconds);
    this.shown?.stage.tick(milliseconds, this.clock);
    this.shown?.pointer.show(milliseconds, this.pointing, this.shown.scene);
    this.sky.tick(milliseconds, this.shown?.stage.world.position);
  }

  destroy(): void {
    this.shown?.stage.destroy();
    this.root.destroy({ children: true });
  }

  private makeRoom(milliseconds: number): void {
    if (!this.shown || this.shown.stage.speech === Number(this.isTalking)) return;
    const { stage, party } = this.shown;
    const share = this.context.settings.reducedMotion ? 1 : milliseconds / MILLISECONDS.makeRoom;
    stage.speech = this.isTalking ? Math.min(1, stage.speech + share) : Math.max(0, stage.speech - share);
    stage.lookAt(party.hero.at);
  }

  /** Takes everything from the scene but where the hero stands. */
  private adopt(scene: MapScene, arrival?: Placement): Shown {
    if (scene.map !== this.shown?.scene.map)
      this.sky.set(this.context.content.maps.get(scene.map)?.weather, arrival !== undefined);
    const shown = (this.shown ??= this.build(scene));
    shown.scene = scene;
    if (arrival) this.wash.driftTo(scene.tint);
    else this.wash.set(scene.tint);
    shown.stage.setScene(scene, arrival);
    shown.party.setFollower(scene.follower);
    return shown;
  }

  private build(scene: MapScene): Shown {
    const { sprites, content } = this.context;
    const stage = new MapStage(sprites, content, scene);
    const party = new HeroAndFollower(sprites, stage);
    const effects = new Effects(this.context, stage);
    this.root.addChild(stage.world, stage.ambience.gloom, this.sky.root, this.wash.root, effects.flash);
    return {
      stage,
      party,
      effects,
      choreographer: new Choreographer(this.context, stage, party, effects),
      pointer: new MapPointing(this.context, stage),
      scene,
    };
  }

  /** Shows the scene with the hero on `cell`. The follower keeps its place unless the hero was elsewhere. */
  private match(scene: MapScene, cell: Cell = scene.hero): Shown {
    const sameMap = this.shown?.scene.map === scene.map;
    const shown = this.adopt(scene);
    const { stage, party } = shown;
    const at = stage.landscape.locate(cell);
    const { facing } = scene.hero;
    if (sameMap && sameCell(party.hero.at, at)) party.poseHero(at, facing);
    else {
      party.arrive(at, facing);
      party.makeWay(shown.choreographer.crowdIn(scene))?.(1);
    }
    return shown;
  }

  private enter({ by }: EventOf<'entered'>, scene: MapScene): void {
    // The curtain is down, so there is no need to glide.
    if (this.shown) this.shown.stage.speech = 0;
    if (by === 'edge') return this.cross(scene);
    this.match(scene).effects.finish();
    this.hasJustEntered = true;
  }

  /** The hero stays put in the landscape, whose home becomes the next map; the step itself is the next beat. */
  private cross(scene: MapScene): void {
    const { shown } = this;
    const arrival = shown?.stage.landscape.placements.find(
      ({ region, origin }) =>
        region.map.id === scene.map &&
        distance(shown.party.hero.at, { x: origin.x + scene.hero.x, y: origin.y + scene.hero.y }) <= 2,
    );
    if (!arrival) return this.show(scene);
    const { party } = this.adopt(scene, arrival);
    party.poseHero(party.hero.at, scene.hero.facing);
  }

  private walk({ from, gait }: EventOf<'walked'>, scene: MapScene): void {
    const { stage, party, choreographer } = this.match(scene, from);
    const to = stage.landscape.locate(scene.hero);
    this.context.timeline
      .tween(MILLISECONDS[gait], party.step(stage.landscape.locate(from), to, scene.hero.facing, gait))
      .call(() => choreographer.land(to, gait === 'jump'));
  }

  private bump(scene: MapScene): void {
    const { hero } = this.match(scene).party;
    const { at, facing } = hero;
    const reach = this.context.settings.reducedMotion ? 0 : NUDGE_PIXELS / CELL;
    this.context.timeline.tween(MILLISECONDS.bump, (progress) => {
      if (progress < 0.6)
        hero.pose(ahead(at, facing, Math.sin((progress / 0.6) * Math.PI) * reach), facing, 1);
      else hero.pose(at, facing);
    });
  }

  private rest(scene: MapScene, milliseconds: number): void {
    this.match(scene);
    this.context.timeline.pause(milliseconds);
  }

  /** A map that is tinted as the hero comes in is never seen without it. */
  private tint(scene: MapScene): void {
    const { wash } = this;
    const isAtOnce = this.hasJustEntered && (scene.tint?.strength ?? 0) > wash.strength;
    if (!isAtOnce && !wash.holds(scene.tint))
      this.context.timeline.tween(MILLISECONDS.tint, wash.fadeTo(scene.tint));
    this.match(scene);
  }
}
