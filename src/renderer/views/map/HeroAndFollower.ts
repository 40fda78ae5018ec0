import type { CreatureLook } from '../../../model/creature/Creature';
import {
  ahead,
  DIRECTIONS,
  distance,
  OPPOSITE,
  sameCell,
  type Cell,
  type Direction,
} from '../../../model/geometry';
import type { Sprites } from '../../Sprites';
import type { MapStage } from './MapStage';
import { between, creatureOutfit, facingTowards, personOutfit, strideFrame, Walker } from './Walker';

const JUMP_HEIGHT = 12;
/** A creature is larger than a cell, so it keeps this many pixels further from the hero. */
const ELBOW_ROOM = { x: 4, y: 3 };

/** How many pixels above the ground a jump has got. */
export function hop(progress: number): number {
  return Math.round(Math.sin(progress * Math.PI) * JUMP_HEIGHT);
}

/** The hero, whom the camera follows, and the lead creature one cell behind. */
export class HeroAndFollower {
  readonly hero: Walker;
  private follower?: { readonly species: string; readonly walker: Walker };
  /** The follower's cell: the hero's own until there is room for it to come out. */
  private trail: Cell = { x: 0, y: 0 };
  private steps = 0;

  constructor(
    private readonly sprites: Sprites,
    private readonly stage: MapStage,
  ) {
    this.hero = new Walker(sprites, stage.layer, stage.land, personOutfit(sprites, 'hero'));
  }

  setFollower(look: CreatureLook | undefined): void {
    if (look?.species === this.follower?.species) return;
    this.follower?.walker.destroy();
    const { sprites, stage } = this;
    this.follower = look && {
      species: look.species,
      walker: new Walker(sprites, stage.layer, stage.land, creatureOutfit(sprites, look)),
    };
    this.poseFollower(this.trail, this.hero.facing);
  }

  /** Sets both down afresh, the follower on a clear cell: behind the hero, or beside so that both show. */
  arrive(at: Cell, facing: Direction): void {
    const ways: readonly Direction[] = facing === 'up' || facing === 'down' ? ['left', 'right'] : [];
    const spots = [...ways, OPPOSITE[facing]].map((way) => ahead(at, way));
    this.trail = spots.find((spot) => this.stage.landscape.isClear(spot)) ?? at;
    this.poseHero(at, facing);
    this.poseFollower(this.trail, facing);
  }

  /** If the follower is on one of those cells, returns how to draw it moving to another side of the hero. */
  makeWay(taken: readonly Cell[]): ((progress: number) => void) | undefined {
    const { trail: from, hero, stage } = this;
    const isTaken = (cell: Cell): boolean => taken.some((other) => sameCell(cell, other));
    if (!this.follower || !isTaken(from)) return undefined;
    const free = DIRECTIONS.map((way) => ahead(hero.at, way)).filter(
      (cell) => stage.landscape.isClear(cell) && !isTaken(cell),
    );
    const to = free.find(({ x, y }) => x !== from.x && y !== from.y) ?? free[0] ?? hero.at;
    this.trail = to;
    return (progress) => {
      if (progress === 1) this.poseFollower(to, facingTowards(to, hero.at));
      else this.poseFollower(between(from, to, progress), facingTowards(from, to), strideFrame(progress));
    };
  }

  poseHero(at: Cell, facing: Direction, frame = 0, lift = 0): void {
    const { hero, stage } = this;
    hero.pose(at, facing, frame, lift);
    stage.lookAt(at);
    hero.showThrough(stage.stamps.hides(hero.foot.x, hero.foot.y));
  }

  /** Begins a step, and returns how to draw it at each progress from 0 to 1. */
  step(from: Cell, to: Cell, facing: Direction, gait: 'step' | 'jump' | 'slide'): (progress: number) => void {
    const behind = this.trail;
    const steps = this.steps++;
    const comesOut = sameCell(behind, from);
    const way = comesOut ? facing : facingTowards(behind, from);
    this.trail = from;
    return (progress) => {
      const stride = progress < 1 && gait !== 'slide' ? strideFrame(steps + progress) : 0;
      this.poseHero(between(from, to, progress), facing, stride, gait === 'jump' ? hop(progress) : 0);
      if (comesOut && progress < 0.5) return;
      this.poseFollower(
        between(behind, from, progress),
        way,
        stride,
        distance(behind, from) > 1 ? hop(progress) : 0,
      );
    };
  }

  private poseFollower(at: Cell, facing: Direction, frame = 0, lift = 0): void {
    const { hero, follower } = this;
    if (sameCell(at, hero.at)) return follower?.walker.hide();
    const aside = { x: (at.x - hero.at.x) * ELBOW_ROOM.x, y: (at.y - hero.at.y) * ELBOW_ROOM.y };
    follower?.walker.pose(at, facing, frame, lift, aside);
  }
}
