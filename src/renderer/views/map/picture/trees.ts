import { isTree, SIDES, sidesWhere, type PlotLookup } from '../land/Plot';
import { CELL, luck, ovalShadow, type Sketch } from './Stamp';

/** The first frames of `tiles/bush` have no berries. */
const PLAIN_BUSHES = 2;
const FLANK_LEAN = 4;

function isDeepInWood(land: PlotLookup, x: number, y: number): boolean {
  const around = [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
    [0, -2],
    [0, 2],
  ] as const;
  return around.every(([across, down]) => isTree(land(x + across, y + down)));
}

/** Whether the crown of a tree here would cover a lane through the wood, so narrow that none of it would show. */
function hangsOverLane(land: PlotLookup, x: number, y: number): boolean {
  const wooded = (column: number, row: number): boolean => isTree(land(column, row));
  const isLane = (column: number, row: number): boolean =>
    land(column, row).prop === 'none' &&
    ((wooded(column - 1, row) && wooded(column + 1, row)) ||
      (wooded(column, row + 1) && (wooded(column, row - 1) || wooded(column, row - 2))));
  return isLane(x, y - 1) || isLane(x, y - 2) || isLane(x - 1, y - 1) || isLane(x + 1, y - 1);
}

/** Whether the crown of a tree here would hide something that the hero has to see, to cut it. */
function hangsOverGap(land: PlotLookup, x: number, y: number): boolean {
  for (let row = y - 2; row <= y; row++)
    for (let column = x - 1; column <= x + 1; column++) if (land(column, row).isGap) return true;
  return false;
}

/**
 * What a tree's cell shows. A crown is three cells wide and high, so a wood is thinned; but every cell along
 * its edge shows something, and low bushes line the side where crowns would hide the way.
 */
export function growthAt(land: PlotLookup, x: number, y: number): 'tree' | 'bush' | 'nothing' {
  const { prop } = land(x, y);
  const sides = sidesWhere(land, x, y, isTree);
  if (sides !== 0 && hangsOverGap(land, x, y)) return 'bush';
  const crowded = (sides & (sides - 1)) !== 0;
  if (!crowded || (prop !== 'tree' && prop !== 'pine')) return 'tree';
  if (hangsOverLane(land, x, y)) return 'bush';
  if (sides !== SIDES.all) {
    const farSide = (sides & (SIDES.up | SIDES.down)) === SIDES.down && land(x, y - 1).prop === 'none';
    const byTheRoad = [-1, 1].some((across) => ['path', 'paving'].includes(land(x + across, y).ground));
    return farSide || byTheRoad || (x + y) % 2 !== 0 ? 'bush' : 'tree';
  }
  if (isDeepInWood(land, x, y)) return y % 2 === 0 && (x + y / 2) % 2 === 0 ? 'tree' : 'nothing';
  return (x + y) % 2 === 0 ? 'tree' : 'nothing';
}

export function sketchTree(land: PlotLookup, x: number, y: number, { live, shadows }: Sketch): void {
  const { prop, propDye: dye } = land(x, y);
  const [middle, foot] = [x * CELL + 8, (y + 1) * CELL];
  const growth = growthAt(land, x, y);
  if (growth === 'nothing') return;
  if (growth === 'bush') {
    live.push({
      picture: 'tiles/bush',
      dye,
      x: middle,
      y: foot,
      frame: luck(x, y, 1, PLAIN_BUSHES),
      depth: foot - 4,
    });
    shadows.push(ovalShadow(middle, foot - 1, 9));
    return;
  }
  const sides = sidesWhere(land, x, y, isTree);
  const stray = sides === SIDES.all ? 5 : sides === 0 ? 0 : 2;
  // On the flank of a wood, a tree leans in so that its crown leaves the way clear.
  const lean = (sides & SIDES.right ? FLANK_LEAN : 0) - (sides & SIDES.left ? FLANK_LEAN : 0);
  const spot = {
    x: middle + lean + luck(x, y, 2, stray * 2 + 1) - stray,
    y: foot + 1 - luck(x, y, 3, isDeepInWood(land, x, y) ? CELL - 2 : stray + 1),
  };
  live.push({ picture: `tiles/${prop}`, dye, ...spot, frame: luck(x, y, 4, 6) });
  shadows.push(ovalShadow(spot.x, spot.y - 1, prop === 'pine' || prop === 'palm' ? 14 : 18));
  if (prop !== 'blossom' && prop !== 'autumn') return;
  const picture = prop === 'blossom' ? 'tiles/petals' : 'tiles/leaves';
  live.push({
    picture,
    dye,
    x: spot.x,
    y: spot.y + 8,
    frame: luck(x, y, 5, 16),
    pace: 190,
    depth: spot.y + 1,
  });
}
