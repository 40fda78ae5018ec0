import { HERO } from '../../../model/content/staging';
import type { EventOf } from '../../../model/events';
import { distance, sameCell, type Cell } from '../../../model/geometry';
import type { MapScene, Pose } from '../../../model/scenes';
import type { ViewContext } from '../View';
import { cameraOn, isInSight } from './camera';
import type { Effects } from './Effects';
import { hop, type HeroAndFollower } from './HeroAndFollower';
import { GROUND_STYLES } from './land/grounds';
import type { MapStage } from './MapStage';
import { stretchesOf, March, type Stretch, type Poser } from './March';
import { debrisOf, spectacleOf } from './spectacles';
import { between, facingTowards, strideFrame } from './Walker';

const MILLISECONDS = { alert: 650, approach: 200, makeWay: 200, cut: 140 } as const;

/** Moves the hero and the people along the paths that the model has given them, and times what plays round them. */
export class Choreographer {
  constructor(
    private readonly context: ViewContext,
    private readonly stage: MapStage,
    private readonly party: HeroAndFollower,
    private readonly effects: Effects,
  ) {}

  /** Where the people who have left their posts stand, in the landscape. */
  crowdIn({ moved, absent }: MapScene): readonly Cell[] {
    return [...moved].flatMap(([rank, pose]) =>
      absent.has(rank) ? [] : [this.stage.landscape.locate(pose)],
    );
  }

  /** What the hero's foot throws up, as it comes down on a cell of the landscape. */
  land(cell: Cell, isJump: boolean): void {
    const { stage, party } = this;
    const { growth } = GROUND_STYLES[stage.land(cell.x, cell.y).ground];
    const thrown = growth?.thrown ?? (isJump ? 'tiles/dust' : undefined);
    if (thrown && !this.context.settings.reducedMotion) stage.ambience.burst(thrown, party.hero.foot);
  }

  /** `speech` is the room that the camera will have made for the speech box. */
  march({ walkers }: EventOf<'marched'>, scene: MapScene, speech: number): void {
    const { landscape, crowd } = this.stage;
    const { timeline } = this.context;
    // Whatever is out of sight of where the hero ends happens while the hero walks, or is never seen.
    const camera = landscape.locate(cameraOn(scene.hero, landscape.home.region.map, speech));
    const march = new March();
    let isHeroWalking = false;
    for (const { who, path, pace } of walkers) {
      const stretches = stretchesOf({ path: path.map((cell) => landscape.locate(cell)), pace });
      const end = who === HERO ? scene.hero : scene.moved.get(who);
      const [first] = stretches;
      if (!first || !end) continue;
      isHeroWalking ||= who === HERO;
      const poser = who === HERO ? this.leadHero(stretches, end) : this.leadPerson(who, stretches, end);
      march.add(stretches, poser, (cell) => who === HERO || isInSight(cell, camera));
    }
    const makeWay = (): void => {
      const draw = this.party.makeWay(this.crowdIn(scene));
      if (draw) timeline.tween(MILLISECONDS.makeWay, draw);
    };
    if (!isHeroWalking) makeWay();
    march.playOn(timeline);
    timeline.call(() => crowd.releaseAll(this.party.hero.at));
    if (isHeroWalking) timeline.call(makeWay);
  }

  /** A trainer is startled, and walks up. */
  spot({ thing, from: cell }: EventOf<'spotted'>, scene: MapScene): void {
    const { timeline, sprites } = this.context;
    const { landscape, crowd } = this.stage;
    const end = scene.moved.get(thing);
    const [from, to] = [landscape.locate(cell), landscape.locate(end ?? cell)];
    const cells = distance(from, to);
    const walker = crowd.lead(thing, landscape, end);
    const facing = end?.facing ?? walker?.facing ?? 'down';
    walker?.pose(from, facing);
    const alert = spectacleOf({ type: 'builtIn', name: 'exclamation' }, sprites);
    timeline
      .tween(MILLISECONDS.alert, this.effects.begin(alert, [from]))
      .tween(cells * MILLISECONDS.approach, (progress) =>
        walker?.pose(between(from, to, progress), facing, progress < 1 ? strideFrame(progress * cells) : 0),
      )
      .call(() => crowd.releaseAll(this.party.hero.at));
  }

  /** One that is out of sight takes no time, unless it shakes the ground. */
  playEffect({ effect, cells }: EventOf<'effectPlayed'>): void {
    const { stage, effects, context } = this;
    const spectacle = spectacleOf(effect, context.sprites);
    const seen = cells
      .filter((cell) => isInSight(cell, stage.centre))
      .map((cell) => stage.landscape.locate(cell));
    if (seen.length > 0 || spectacle.shake)
      context.timeline.tween(spectacle.milliseconds, effects.begin(spectacle, seen));
  }

  cut({ cell, prop }: EventOf<'cleared'>): void {
    this.effects.launch(debrisOf(prop), this.stage.landscape.locate(cell));
    this.context.timeline.pause(MILLISECONDS.cut);
  }

  private leadPerson(rank: number, stretches: readonly Stretch[], end: Pose): Poser {
    const walker = this.stage.crowd.lead(rank, this.stage.landscape, end);
    const [first] = stretches;
    if (walker && first && !sameCell(walker.at, first.from))
      walker.pose(first.from, facingTowards(first.from, first.to));
    return (step, progress) => {
      const stretch = stretches[step];
      if (!stretch || !walker) return;
      const { from, to, isJump } = stretch;
      if (progress === 1) return walker.pose(to, end.facing);
      const lift = isJump ? hop(progress) : 0;
      walker.pose(between(from, to, progress), facingTowards(from, to), strideFrame(step + progress), lift);
    };
  }

  private leadHero(stretches: readonly Stretch[], end: Pose): Poser {
    const { party, context, stage } = this;
    let begun = -1;
    let draw: ((progress: number) => void) | undefined;
    return (step, progress) => {
      // Steps that are hurried past are still taken, so that the follower ends behind the hero.
      for (const { from, to, isJump } of stretches.slice(begun + 1, step + 1)) {
        const gait = isJump ? 'jump' : 'step';
        if (++begun === step && progress < 1) {
          const { origin } = stage.landscape.home;
          if (step > 0) this.land(from, stretches[step - 1]?.isJump === true);
          context.cue({ gait, cell: { x: to.x - origin.x, y: to.y - origin.y } });
        }
        draw = party.step(from, to, facingTowards(from, to), gait);
      }
      draw?.(progress);
      if (progress === 1) party.poseHero(party.hero.at, end.facing);
    };
  }
}
