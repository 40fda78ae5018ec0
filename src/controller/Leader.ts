import type { Content } from '../model/content/Content';
import { distance, sameSpot } from '../model/geometry';
import { cellAimed, spotOf, targetOf, type MapPoint, type GoalMark, type Target } from '../model/map/aim';
import { atlasOf } from '../model/map/MapModel';
import type { Land } from '../model/map/stride';
import { planTrip } from '../model/map/trip';
import { World } from '../model/map/World';
import type { ModelState } from '../model/ModelState';
import { seededRandom } from '../model/Random';
import type { Guide } from './Guide';

/** Where the finger or the mouse is at this moment. The map scrolls under it. */
export type AimNow = () => MapPoint | undefined;

/** A press that lasts longer is no tap. */
const HOLD_MS = 400;
/** A finger held so many cells from the hero makes them run. */
const RUNNING_CELLS = 7;

/**
 * Leads the hero by a finger or the mouse. A tap gives the Guide a whole route. A press that is held or dragged gives
 * it a new one at each step, towards wherever it then is, and speaks to nobody.
 */
export class Leader {
  /** Each tap makes a new one, which the map shows. */
  mark: GoalMark | undefined;
  private isLeading = false;
  private isHurried = false;
  private press: { readonly aimNow: AimNow; heldFor: number; isRoaming: boolean } | undefined;
  /** The last thing that was tried in vain while roaming, so that it is not tried at each frame. */
  private tried = '';
  private readonly atlases = new WeakMap<Content, Land['mapModel']>();

  constructor(private readonly guide: Guide) {}

  get isWalking(): boolean {
    return this.isLeading && this.guide.isWalking;
  }

  get isRunning(): boolean {
    return this.isLeading && this.isHurried;
  }

  start(aimNow: AimNow, model: ModelState): void {
    const aim = aimNow();
    if (aim?.map !== model.progress.hero.map) return;
    const world = this.worldOf(model);
    const target = targetOf(aim, world);
    this.isHurried = false;
    this.tried = '';
    this.go(target, world, false);
    // A slow tap on someone is still a tap.
    this.press = { aimNow, heldFor: target.kind === 'ground' ? 0 : -Infinity, isRoaming: false };
  }

  hurry(): void {
    this.isHurried = true;
  }

  drag(): void {
    if (this.press) this.press.isRoaming = true;
  }

  letGo(): void {
    if (this.press?.isRoaming) this.stop();
    this.press = undefined;
  }

  stop(): void {
    if (this.isLeading) this.guide.stop();
    this.isLeading = false;
    this.press = this.mark = undefined;
  }

  tick(milliseconds: number): void {
    if (this.press && (this.press.heldFor += milliseconds) >= HOLD_MS) this.drag();
  }

  /** Call it before each step. */
  steer(model: ModelState): void {
    const aim = this.press?.isRoaming ? this.press.aimNow() : undefined;
    if (aim?.map === model.progress.hero.map) return this.roam(aim, model);
    if (this.guide.isWalking) return;
    this.isLeading = false;
    if (this.mark?.isReachable) this.mark = undefined;
  }

  private roam(aim: MapPoint, model: ModelState): void {
    const { hero, steps, moments } = model.progress;
    const cell = cellAimed(aim);
    const attempt = `${steps} ${moments} ${cell.x} ${cell.y}`;
    if (attempt === this.tried) return;
    this.tried = attempt;
    const world = this.worldOf(model);
    this.isHurried = distance(cell, hero) >= RUNNING_CELLS;
    this.go({ kind: 'ground', cell, spot: spotOf(aim.map, cell, world) }, world, true);
  }

  private go(target: Target, world: World, isRoaming: boolean): void {
    const { hero } = world.progress;
    const { paces, arrives } = planTrip(target, world, isRoaming);
    this.guide.follow(paces, hero);
    this.isLeading = true;
    const isIdle = paces.length === 0 && sameSpot(target.spot, hero);
    this.mark = isRoaming || isIdle ? undefined : { ...target.spot, isReachable: arrives };
  }

  /** A copy, with luck of its own: pointing must change nothing in the game. */
  private worldOf({ content, progress }: ModelState): World {
    const atlas = this.atlases.get(content) ?? atlasOf(content);
    this.atlases.set(content, atlas);
    return new World(content, { ...progress, random: seededRandom(0) }, undefined, atlas);
  }
}
