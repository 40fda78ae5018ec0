// Levers that must be pulled in some order, or from some side. Trying them blindly would take the bot all day.
import type { World } from '../../map/World';
import { isContest } from './foresee';
import { imagine } from './imagine';
import type { Leg } from './Legs';
import type { Mind } from './Mind';
import { legsTo, Navigator } from './Navigator';
import type { Route } from './Traveller';

/** The ways that a room's levers can stand, each with the lever that the hero is at. */
const MOST_POSITIONS = 80;
const CELLS_A_POSITION = 4000;

interface PuzzleState {
  readonly world: World;
  /** The way to the first lever. None for the game as it stands. */
  readonly opening?: Route;
}

/** It changes a flag with no contest to win, so what comes of it is known beforehand. */
function isLever({ course }: Leg): boolean {
  return course?.changesFlags === true && !course.deeds.some(isContest);
}

/** The way to the first of the fewest levers, all on one map, after which something new is within reach. */
export function leverToPull({ world, goals, random }: Mind, within: number): Route | undefined {
  const states: PuzzleState[] = [{ world }];
  const known = new Set<string>();
  for (const { world: then, opening } of states) {
    const room = opening && then.progress.hero.map;
    const noteLever = (route: Route, { course, to, script }: Leg): void => {
      const flags = course?.facts.flags ?? then.progress.flags;
      const key = JSON.stringify([to.map, script?.[0]?.place.line, to.x >> 1, to.y >> 1, [...flags].sort()]);
      if (known.has(key) || known.size >= MOST_POSITIONS) return;
      known.add(key);
      const after = imagine(world, { flags, hero: { ...to, facing: 'down' }, people: new Map() });
      states.push({ world: after, opening: opening ?? route });
    };
    const found = new Navigator(then, random, CELLS_A_POSITION).route({
      within: opening ? Infinity : within,
      isHasty: true,
      wants: (leg, from) => {
        if (isLever(leg) && (!room || leg.to.map === room)) noteLever(legsTo({ leg, from }), leg);
        return opening !== undefined && (!goals.visits.has(leg.to.map) || goals.isProgress(leg));
      },
      avoids: (leg) => isLever(leg) || goals.isFeared(leg.course) || (!!room && leg.to.map !== room),
    });
    if (found) return opening;
  }
  return undefined;
}
