import { Container, Sprite } from 'pixi.js';
import type { Beat, EventOf } from '../../../model/events';
import { ahead, distance, sameCell, type Cell } from '../../../model/geometry';
import type { MapScene } from '../../../model/scenes';
import { opensSpeech } from '../hud/speech';
import type { SceneView, ViewContext } from '../View';
import { Sky } from '../weather/Sky';
import { HeroAndFollower } from './HeroAndFollower';
import { GROUND_STYLES } from './land/grounds';
import type { Placement } from './land/Landscape';
import { MapStage } from './MapStage';
import { CELL } from './picture/Stamp';
import { standAt } from './StampPool';
import { between, strideFrame } from './Walker';

const MILLISECONDS = { step: 180, jump: 400, slide: 90, bump: 150, alert: 650, approach: 200, makeRoom: 250 };
const NUDGE_PIXELS = 2;
const ALERT = { above: 25, bounce: 5, zIndex: 1e7 };

interface Shown {
  readonly stage: MapStage;
  readonly party: HeroAndFollower;
  readonly alert: Sprite;
  scene: MapScene;
}

/** The overworld: turns the beats of a walk into motion. */
export class MapView implements SceneView<MapScene> {
  readonly root = new Container();
  private readonly sky: Sky;
  private shown?: Shown;
  private clock = 0;
  /** From the first words spoken to the hero's next step, so that the camera holds still through a talk. */
  private isTalking = false;

  constructor(private readonly context: ViewContext) {
    this.sky = new Sky(context);
  }

  /** Where the camera is, in cells of the present map. */
  get centre(): Cell | undefined {
    return this.shown?.stage.centre;
  }

  show(scene: MapScene): void {
    this.match(scene);
  }

  update({ event, scene }: Beat<MapScene>): void {
    if (opensSpeech(event)) this.isTalking = true;
    else if (event.type === 'walked' || event.type === 'entered') this.isTalking = false;
    // The curtain is down, so there is no need to glide.
    if (event.type === 'entered' && this.shown) this.shown.stage.speech = 0;
    if (event.type === 'walked') this.walk(event, scene);
    else if (event.type === 'entered' && event.by === 'edge') this.cross(scene);
    else if (event.type === 'bumped') this.bump(scene);
    else if (event.type === 'spotted') this.spot(event.thing, event.from, scene);
    // The follower keeps its old shape until the ceremony is over.
    else if (event.type !== 'evolved') {
      if (!opensSpeech(event) && !('member' in event))
        event.type satisfies
          | 'entered'
          | 'stirred'
          | 'teamChanged'
          | 'gameWon'
          | 'cleared'
          | 'marched'
          | 'faced'
          | 'paused'
          | 'sounded'
          | 'effectPlayed'
          | 'musicChanged'
          | 'tinted'
          | 'exhibited'
          | 'hurt'
          | 'timeChanged';
      this.match(scene);
    }
  }

  tick(milliseconds: number): void {
    if (!this.context.settings.reducedMotion) this.clock += milliseconds;
    this.makeRoom(milliseconds);
    this.shown?.stage.tick(milliseconds, this.clock);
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
    shown.stage.setScene(scene, arrival);
    shown.party.setFollower(scene.follower);
    return shown;
  }

  private build(scene: MapScene): Shown {
    const { sprites, content } = this.context;
    const stage = new MapStage(sprites, content, scene);
    const alert = new Sprite({ texture: sprites.get('tiles/alert'), zIndex: ALERT.zIndex, visible: false });
    stage.layer.addChild(alert);
    this.root.addChild(stage.world, stage.ambience.gloom, this.sky.root);
    return { stage, party: new HeroAndFollower(sprites, stage), alert, scene };
  }

  /** Shows the scene with the hero on `cell`. The follower keeps its place unless the hero was elsewhere. */
  private match(scene: MapScene, cell: Cell = scene.hero): Shown {
    const sameMap = this.shown?.scene.map === scene.map;
    const shown = this.adopt(scene);
    const { stage, party } = shown;
    const at = stage.landscape.locate(cell);
    const { facing } = scene.hero;
    if (sameMap && sameCell(party.hero.at, at)) party.poseHero(at, facing);
    else party.arrive(at, facing);
    return shown;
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
    const { timeline, settings } = this.context;
    const { stage, party } = this.match(scene, from);
    const to = stage.landscape.locate(scene.hero);
    const { growth } = GROUND_STYLES[stage.land(to.x, to.y).ground];
    const thrown = growth?.thrown ?? (gait === 'jump' ? 'tiles/dust' : undefined);
    timeline.tween(MILLISECONDS[gait], party.step(stage.landscape.locate(from), to, scene.hero.facing, gait));
    if (thrown && !settings.reducedMotion) timeline.call(() => stage.ambience.burst(thrown, party.hero.foot));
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

  private spot(rank: number, cell: Cell, scene: MapScene): void {
    const { timeline, settings } = this.context;
    const { stage, alert } = this.match(scene);
    const from = stage.landscape.locate(cell);
    const to = stage.landscape.locate(scene.moved.get(rank) ?? cell);
    const cells = distance(from, to);
    stage.crowd.lead(rank, from, 0, false);
    timeline
      .tween(MILLISECONDS.alert, (progress) => {
        const bounce = settings.reducedMotion
          ? 0
          : Math.sin(Math.min(1, progress * 4) * Math.PI) * ALERT.bounce;
        standAt(alert, (from.x + 0.5) * CELL, (from.y + 1) * CELL - ALERT.above - bounce);
        alert.visible = progress < 1;
      })
      .tween(cells * MILLISECONDS.approach, (progress) => {
        const arrived = progress === 1;
        stage.crowd.lead(
          rank,
          between(from, to, progress),
          arrived ? 0 : strideFrame(progress * cells),
          arrived,
        );
      });
  }
}
