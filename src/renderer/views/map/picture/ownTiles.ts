// A pack's own pictures as ground and walls.
import type { Cell } from '../../../../model/geometry';
import { mix, pack } from '../../../paint/dye';
import { INK, WHITE } from '../../../paint/palette';
import { SIDES, sidesWhere, type OwnTile, type Plot, type PlotLookup } from '../land/Plot';
import { wrap, type Pixels, type Recolour } from './Pixels';
import { CELL } from './Stamp';
import { cornersWhere, layBorder, wallPart } from './tiles';

export interface OwnBrush {
  readonly target: Pixels;
  /** Where the target lies in the landscape, in pixels. */
  readonly origin: Cell;
  pixelsOf(tile: OwnTile): Pixels;
}

const [DARK, LIGHT] = [pack(INK), pack(WHITE)];
/** How much ink or white is mixed into a wall's tile, to give it some height. */
const RELIEF = { outline: 0.8, top: 0.42, foot: 0.25, brink: 0.3 };

function layWhole(tile: OwnTile, x: number, y: number, brush: OwnBrush, recolour?: Recolour): void {
  const { target, origin } = brush;
  const pixels = brush.pixelsOf(tile);
  const [left, top] = [x * CELL - origin.x, y * CELL - origin.y];
  if (left < 0 || top < 0) return;
  if (pixels.width % CELL !== 0 || pixels.height % CELL !== 0) {
    target.fill(pixels, origin.x, origin.y, left, top, CELL);
    if (recolour) target.recolour(left, top, CELL, recolour);
    return;
  }
  const [columns, rows] = [pixels.width / CELL, pixels.height / CELL];
  const rank = tile.layout === 'frames' ? 0 : wrap(y, rows) * columns + wrap(x, columns);
  target.draw(pixels, rank, CELL, CELL, left, top, recolour);
}

function layBorders(
  land: PlotLookup,
  { x, y }: Cell,
  brush: OwnBrush,
  tileOf: (plot: Plot) => OwnTile | undefined,
): void {
  const { target, origin } = brush;
  const isSheet = (column: number, row: number): boolean => tileOf(land(column, row))?.layout === 'borders';
  if (cornersWhere(x, y, isSheet) === 0) return;
  for (const tile of new Set([0, 1, 2, 3].map((rank) => tileOf(land(x + (rank & 1), y + (rank >> 1)))))) {
    if (tile?.layout !== 'borders') continue;
    const corners = cornersWhere(x, y, (column, row) => tileOf(land(column, row)) === tile);
    layBorder(
      (_, rank, left, top) =>
        target.draw(brush.pixelsOf(tile), rank, CELL, CELL, left - origin.x, top - origin.y),
      tile.picture,
      corners,
      x,
      y,
    );
  }
}

const groundTileOf = ({ tile }: Plot): OwnTile | undefined => tile;
const wallTileOf = ({ wallTile }: Plot): OwnTile | undefined => wallTile;

export function layOwnGround(land: PlotLookup, x: number, y: number, brush: OwnBrush): void {
  const { tile } = land(x, y);
  if (tile && tile.layout !== 'borders') layWhole(tile, x, y, brush);
  layBorders(land, { x, y }, brush, groundTileOf);
}

/** A flat tile would pass for a floor, so a wall gets an outline, a dark top and a lit brink. */
function reliefOf(land: PlotLookup, x: number, y: number): Recolour {
  const joined = sidesWhere(land, x, y, ({ prop }) => prop === 'wall');
  const isTop = wallPart(land, x, y) === 'top';
  const hasBrink = !isTop && (!(joined & SIDES.up) || wallPart(land, x, y - 1) === 'top');
  return (tone, left, top) => {
    const [across, down] = [left % CELL, top % CELL];
    const rim =
      (down === 0 ? SIDES.up : down === CELL - 1 ? SIDES.down : 0) |
      (across === 0 ? SIDES.left : across === CELL - 1 ? SIDES.right : 0);
    if (rim & ~joined) return mix(tone, DARK, RELIEF.outline);
    if (isTop) return mix(tone, DARK, RELIEF.top);
    if (hasBrink && down < 2) return mix(tone, LIGHT, RELIEF.brink);
    return !(joined & SIDES.down) && down > CELL - 4 ? mix(tone, DARK, RELIEF.foot) : tone;
  };
}

export function layOwnWall(land: PlotLookup, x: number, y: number, brush: OwnBrush): void {
  const { wallTile } = land(x, y);
  if (wallTile && wallTile.layout !== 'borders') layWhole(wallTile, x, y, brush, reliefOf(land, x, y));
  layBorders(land, { x, y }, brush, wallTileOf);
}
