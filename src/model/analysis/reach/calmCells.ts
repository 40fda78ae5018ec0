import { isInside, type GameMap, type Thing } from '../../content/GameMap';
import type { Terrain } from '../../content/terrain';
import type { Cell } from '../../geometry';
import { cellsInSight, cellsOf } from '../../map/MapModel';
import { isStroller, ROAMING_DISTANCE } from '../../map/wandering';
import { cellsWithin, isAlways } from '../search/regions/kinds';

/** What a cell is to the survey: one to look at closely, a wall, or ground from which each step is only a step. */
export const [LIVELY, WALL, OPEN, CALM] = [0, 1, 2, 3];

function kindOf(terrain: Terrain | undefined): number {
  if (!terrain || terrain.needs || terrain.script || terrain.jump || terrain.talkOver || terrain.slides)
    return LIVELY;
  return terrain.blocks ? WALL : OPEN;
}

function isMereWall(thing: Thing): boolean {
  return thing.kind === 'object' && thing.script.length === 0 && isAlways(thing.when);
}

/** A calm cell is open and has only walls and open cells beside it, so that the survey crosses it without a look. */
export function kindsOn(map: GameMap): Uint8Array {
  const { width, height, terrains, edges } = map;
  const [byGround, byProp] = [terrains.grounds.map(kindOf), terrains.props.map(kindOf)];
  const kinds = map.grounds.map((ground, index) => {
    const prop = map.props[index];
    return (prop ? byProp[prop] === WALL && WALL : byGround[ground]) || LIVELY;
  });
  const enliven = ({ x, y }: Cell): void => void (x >= 0 && x < width && (kinds[y * width + x] = LIVELY));
  for (const cell of map.things.filter(isMereWall).flatMap(cellsOf))
    if (isInside(map, cell) && kinds[cell.y * width + cell.x] === OPEN) kinds[cell.y * width + cell.x] = WALL;
  for (const thing of map.things.filter((one) => !isMereWall(one))) {
    (isStroller(thing) ? cellsWithin(thing, ROAMING_DISTANCE) : cellsOf(thing)).forEach(enliven);
    if (thing.kind === 'person') cellsInSight(thing).forEach(enliven);
  }
  const isQuiet = (index: number, isOnMap: boolean, edge: unknown): boolean =>
    isOnMap ? kinds[index] !== LIVELY : !edge;
  for (let index = 0; index < kinds.length; index++) {
    const x = index % width;
    const isCalm =
      kinds[index] === OPEN &&
      isQuiet(index - 1, x > 0, edges.left) &&
      isQuiet(index + 1, x < width - 1, edges.right) &&
      isQuiet(index - width, index >= width, edges.up) &&
      isQuiet(index + width, index < width * (height - 1), edges.down);
    if (isCalm) kinds[index] = CALM;
  }
  return kinds;
}
