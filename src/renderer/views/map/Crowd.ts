import type { Container } from 'pixi.js';
import { distance, type Cell } from '../../../model/geometry';
import type { MapScene, Pose } from '../../../model/scenes';
import type { Sprites } from '../../Sprites';
import type { Landscape } from './land/Landscape';
import type { PlotLookup } from './land/Plot';
import type { Area } from './land/Region';
import { thingsShown } from './picture/things';
import type { StampPool } from './StampPool';
import { facingTowards, personOutfit, strideFrame, Walker } from './Walker';

const STROLL_MILLISECONDS = 260;
/** Someone moved further than this, in cells, is simply there. */
const LONGEST_STROLL = 3;
const SPEAKING_DISTANCE = 2;

interface Member {
  readonly walker: Walker;
  goal: Pose;
  walked: number;
  /** While the timeline moves them. */
  led: boolean;
}

function approach(value: number, goal: number, most: number): number {
  return Math.abs(goal - value) <= most ? goal : value + Math.sign(goal - value) * most;
}

/** The people in sight. They stroll by themselves to where the scene has them. */
export class Crowd {
  private readonly members = new Map<string, Member>();

  constructor(
    private readonly sprites: Sprites,
    private readonly layer: Container,
    private readonly land: PlotLookup,
    private readonly stamps: Pick<StampPool, 'hides'>,
  ) {}

  gather(landscape: Landscape, scene: MapScene, area: Area): void {
    const present = new Set<string>();
    landscape.placements.forEach((placement, placed) => {
      const { region, origin } = placement;
      const home = placement === landscape.home;
      const near = thingsShown(placement, area, home ? scene.absent : undefined).map(({ rank }) => rank);
      const strayed = home ? [...scene.moved.keys()].filter((rank) => !scene.absent.has(rank)) : [];
      for (const rank of new Set([...near, ...strayed])) {
        const person = region.map.things[rank];
        if (person?.kind !== 'person') continue;
        const pose = (home && scene.moved.get(rank)) || person;
        const goal = { x: origin.x + pose.x, y: origin.y + pose.y, facing: pose.facing };
        if (goal.x < area.left || goal.x > area.right || goal.y < area.top || goal.y > area.bottom) continue;
        const key = `${placed} ${rank}`;
        present.add(key);
        this.send(key, person.look, goal);
      }
    });
    for (const [key, { walker, led }] of this.members) {
      if (led || present.has(key)) continue;
      walker.destroy();
      this.members.delete(key);
    }
  }

  /** Hands over someone of the hero's map, in sight or not, until `releaseAll`. `end` is where they are to be left. */
  lead(rank: number, landscape: Landscape, end?: Pose): Walker | undefined {
    const person = landscape.home.region.map.things[rank];
    if (person?.kind !== 'person') return undefined;
    const pose = end ?? person;
    const { x, y } = landscape.locate(pose);
    const member = this.send(`0 ${rank}`, person.look, { x, y, facing: pose.facing });
    member.led = true;
    return member.walker;
  }

  /** Someone who has walked up to the hero must be seen, even from under a tree. */
  releaseAll(hero: Cell): void {
    for (const member of this.members.values()) {
      const { walker, led } = member;
      const isNear = distance(walker.at, hero) <= SPEAKING_DISTANCE;
      if (led) walker.showThrough(isNear && this.stamps.hides(walker.foot.x, walker.foot.y));
      member.led = false;
    }
  }

  /** The middle of the cell that someone is walking to, if a point of the landscape lies on them. */
  goalOfStrollerAt({ x, y }: Cell): Cell | undefined {
    for (const { walker, goal } of this.members.values()) {
      const [across, down] = [x - walker.at.x, y - walker.at.y];
      const isOnThem = across >= 0 && across < 1 && down >= -0.5 && down < 1;
      if (isOnThem && distance(walker.at, goal) > 0) return { x: goal.x + 0.5, y: goal.y + 0.5 };
    }
    return undefined;
  }

  tick(milliseconds: number): void {
    const reach = milliseconds / STROLL_MILLISECONDS;
    for (const member of this.members.values()) {
      const { walker, goal } = member;
      if (member.led) continue;
      if (distance(walker.at, goal) === 0) {
        if (walker.facing !== goal.facing) walker.pose(goal, goal.facing);
        continue;
      }
      walker.showThrough(false);
      const x = approach(walker.at.x, goal.x, reach);
      const at = { x, y: x === walker.at.x ? approach(walker.at.y, goal.y, reach) : walker.at.y };
      const arrived = distance(at, goal) === 0;
      member.walked = arrived ? Math.round(member.walked) : member.walked + reach;
      walker.pose(at, facingTowards(walker.at, goal), arrived ? 0 : strideFrame(member.walked));
    }
  }

  clear(): void {
    for (const { walker } of this.members.values()) walker.destroy();
    this.members.clear();
  }

  private send(key: string, look: string, goal: Pose): Member {
    const known = this.members.get(key);
    const member = known ?? {
      walker: new Walker(this.sprites, this.layer, this.land, personOutfit(this.sprites, look)),
      goal,
      walked: 0,
      led: false,
    };
    this.members.set(key, member);
    member.goal = goal;
    if (!known || (!member.led && distance(member.walker.at, goal) > LONGEST_STROLL))
      member.walker.pose(goal, goal.facing);
    return member;
  }
}
