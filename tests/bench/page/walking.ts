import type { Content } from '../../../src/model/content/Content';
import { groundAt, type GameMap } from '../../../src/model/content/GameMap';
import { createCreature } from '../../../src/model/creature/createCreature';
import { ahead, DIRECTIONS, distance, type Cell, type Direction } from '../../../src/model/geometry';
import { MapModel } from '../../../src/model/map/MapModel';
import type { Progress } from '../../../src/model/Progress';
import type { Stroke } from './probe';
import { FRAME_MS, withGame } from './probedGame';
import { scriptTimes } from './scriptTimes';

const ARROWS = { up: 'ArrowUp', down: 'ArrowDown', left: 'ArrowLeft', right: 'ArrowRight' };
const STEP_MS = 180;
const ROAMING_DISTANCE = 2;
/** For the curtain to lift. */
const OPENING_FRAMES = 60;

export interface Walk {
  map: string;
  from: Cell;
  route: Direction[];
}

/** The longest of the shortest ways from a cell, over cells where nothing can interrupt a walk. */
function farthest(model: MapModel, from: Cell) {
  const { map } = model;
  const roamers = map.things.filter((thing) => thing.kind === 'person' && thing.movement === 'wander');
  const isQuiet = (cell: Cell) =>
    !model.obstacleAt(cell, { absent: new Set(), moved: new Map() }) &&
    model.thingsOn(cell).length + model.watchersOf(cell).length === 0 &&
    !groundAt(map, cell).slides &&
    !(map.wilds.length > 0 && groundAt(map, cell).hides) &&
    roamers.every((roamer) => distance(roamer, cell) > ROAMING_DISTANCE);
  const ways = new Map([[`${from.x} ${from.y}`, { to: from, route: [] as Direction[] }]]);
  for (const { to, route } of isQuiet(from) ? ways.values() : []) {
    for (const direction of DIRECTIONS) {
      const next = ahead(to, direction);
      const key = `${next.x} ${next.y}`;
      if (!ways.has(key) && isQuiet(next)) ways.set(key, { to: next, route: [...route, direction] });
    }
  }
  return [...ways.values()].at(-1)!;
}

/** To and fro between the two ends of a map. */
export function tourOf(map: GameMap, steps: number): Walk {
  const model = new MapModel(map);
  const row = Math.floor(map.height / 2);
  const tries = Array.from({ length: map.width }, (_, x) => farthest(model, { x, y: row }));
  const from = tries.reduce((best, way) => (way.route.length > best.route.length ? way : best)).to;
  const route: Direction[] = [];
  for (let at = from; route.length < steps;) {
    const way = farthest(model, at);
    if (way.route.length === 0) throw new Error(`There is nowhere to walk in ${map.id}.`);
    route.push(...way.route);
    at = way.to;
  }
  return { map: map.id, from, route: route.slice(0, steps) };
}

/** A key is held all along, and changed in the middle of the step before a turn. */
function strokesOf(route: Direction[]) {
  const frames: Stroke[][] = Array.from({ length: Math.ceil((route.length * STEP_MS) / FRAME_MS) }, () => []);
  [...route, undefined].forEach((direction, step) => {
    const before = route[step - 1];
    const strokes = frames[Math.max(0, Math.round(((step - 0.5) * STEP_MS) / FRAME_MS))];
    if (direction === before) return;
    if (direction) strokes.push(['keydown', ARROWS[direction]]);
    if (before) strokes.push(['keyup', ARROWS[before]]);
  });
  return frames;
}

/** The script time of each frame of a walk, with a creature following. */
export function walkTimes(pack: string, content: Content, { map, from, route }: Walk) {
  const prepare = (progress: Progress) => {
    const [{ id, name }] = content.species.values();
    progress.hero = { map, x: from.x, y: from.y, facing: route[0] };
    progress.team.push(createCreature({ species: id, name, level: 5 }, content));
  };
  return withGame(
    pack,
    async (game) => {
      const play = (frames: Stroke[][]) =>
        game.page.evaluate(
          async ([all, milliseconds]) => {
            for (const strokes of all) await probe.frame(milliseconds, strokes);
          },
          [frames, FRAME_MS] as const,
        );
      await play(Array(OPENING_FRAMES).fill([]));
      const times = await scriptTimes(game, () => play(strokesOf(route)));
      const { steps } = await game.progress();
      if (steps !== route.length) throw new Error(`The hero took ${steps} steps out of ${route.length}.`);
      return times;
    },
    prepare,
  );
}
