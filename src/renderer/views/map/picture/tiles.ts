// Which ground tiles go where. Borders lie on a dual grid: each tile covers the meeting point of four cells.
import { isGym, isRoom, type GroundLook, type Setting } from '../../../../model/content/terrain';
import { ahead } from '../../../../model/geometry';
import { hash } from '../../../paint/noise';
import { GROUND_STYLES } from '../land/grounds';
import { isTree, isWet, SIDES, sidesWhere, type PlotLookup, type Plot } from '../land/Plot';
import { CELL } from './Stamp';
import { copingOf } from './wallStyles';

/** Puts down the 16 px tile of that rank in a sheet, by its top left. The rank wraps round. */
export type LayTile = (sheet: string, rank: number, left: number, top: number) => void;

export const ALL_CORNERS = 15;
const LONGEST_BRIDGE = 12;
const BEDS = Object.values(GROUND_STYLES).flatMap(({ bed }) => bed ?? []);

/** Of the four cells from `x y`, those that pass: top left 1, top right 2, bottom left 4, bottom right 8. */
export function cornersWhere(x: number, y: number, test: (x: number, y: number) => boolean): number {
  return (
    Number(test(x, y)) |
    (Number(test(x + 1, y)) << 1) |
    (Number(test(x, y + 1)) << 2) |
    (Number(test(x + 1, y + 1)) << 3)
  );
}

export function layBorder(lay: LayTile, sheet: string, corners: number, x: number, y: number): void {
  if (corners === 0) return;
  lay(sheet, corners + 16 * Math.floor(hash(x, y, 9) * 24), (x + 0.5) * CELL, (y + 0.5) * CELL);
}

export function isOpenWater(land: PlotLookup, x: number, y: number, reach: number): boolean {
  for (let down = -reach; down <= reach; down++) {
    for (let across = -reach; across <= reach; across++) {
      if (Math.abs(across * down) < 4 && !isWet(land(x + across, y + down))) return false;
    }
  }
  return true;
}

/** A ford, or a water of another colour that can be crossed. */
function isShallow({ crossing, groundDye }: Plot): boolean {
  return crossing === 'wading' || (crossing === 'raft' && groundDye !== undefined);
}

/** Grounds that fill their cell exactly. */
function layFloor(land: PlotLookup, x: number, y: number, lay: LayTile): void {
  const { ground, setting, base } = land(x, y);
  const isOnLawn = setting === 'greenhouse' && ground === 'path';
  const bare = isRoom(setting) && !isOnLawn && !base && !GROUND_STYLES[ground].base;
  const tiled =
    bare &&
    ground !== 'floor' &&
    (isGym(setting) || sidesWhere(land, x, y, (plot) => plot.ground === 'tiles') > 0);
  if (ground === 'tiles' || tiled) lay('tiles/tiles', (x + y) & 1, x * CELL, y * CELL);
  else if (ground === 'floor' || bare) lay('tiles/floor', Math.floor(hash(x, y, 2) * 8), x * CELL, y * CELL);
}

function layGrounds(land: PlotLookup, x: number, y: number, lay: LayTile): void {
  const plots = [land(x, y), land(x + 1, y), land(x, y + 1), land(x + 1, y + 1)];
  const where = (test: (plot: Plot) => boolean): number =>
    plots.reduce((bits, plot, rank) => bits | (Number(test(plot)) << rank), 0);
  const of = (ground: GroundLook): number => where((plot) => plot.ground === ground);
  const border = (sheet: string, corners: number): void => layBorder(lay, sheet, corners, x, y);
  const { setting } = land(x, y);
  const [sand, path, paving, wet] = [of('sand'), of('path'), of('paving'), where(isWet)];

  border(
    'tiles/undergrowth',
    where((plot) => isTree(plot) && plot.ground === 'grass'),
  );
  if (sand) border('tiles/sand', sand | path | paving | wet | where((plot) => plot.prop === 'wall'));
  // A road runs on under the end of a bridge.
  const road = path || paving ? path | paving | of('bridge') : 0;
  if (setting === 'cave') border('tiles/cave-path', road);
  else if (sand || isRoom(setting)) border('tiles/sand-path', path && road);
  else border('tiles/path', road);
  border('tiles/paving', paving);
  for (const bed of BEDS)
    border(
      bed,
      where((plot) => GROUND_STYLES[plot.ground].bed === bed),
    );
  const banks = setting === 'cave' ? '-cave' : isRoom(setting) ? '-pool' : '';
  border(`tiles/water${sand ? '-sand' : banks}`, wet);
  if (wet !== ALL_CORNERS) return;
  const deep = (reach: number): number =>
    cornersWhere(
      x,
      y,
      (column, row) => !isShallow(land(column, row)) && isOpenWater(land, column, row, reach),
    );
  border('tiles/water-deep', deep(1));
  border('tiles/water-deeper', deep(2));
}

/** A bridge runs towards the banks that it reaches. If it reaches some both ways, or none, along its length. */
export function bridgeRunsAcross(land: PlotLookup, x: number, y: number): boolean {
  const measure = (across: number, down: number): { length: number; moored: boolean } => {
    const ends = [-1, 1].map((way) => {
      const groundAt = (far: number): GroundLook => land(x + across * far * way, y + down * far * way).ground;
      let far = 1;
      while (far < LONGEST_BRIDGE && groundAt(far) === 'bridge') far++;
      return { far, moored: groundAt(far) !== 'water' };
    });
    return { length: ends.reduce((sum, { far }) => sum + far, 0), moored: ends.some(({ moored }) => moored) };
  };
  const [across, along] = [measure(1, 0), measure(0, 1)];
  return across.moored === along.moored ? across.length > along.length : across.moored;
}

/** Where a bridge meets a bank, its deck goes on for half a cell. */
function layBridge(land: PlotLookup, x: number, y: number, lay: LayTile): void {
  if (land(x, y).ground !== 'bridge') return;
  const across = bridgeRunsAcross(land, x, y);
  const sheet = across ? 'tiles/bridge-across' : 'tiles/bridge-along';
  const sides = sidesWhere(land, x, y, (plot) => plot.ground === 'bridge');
  let joined = sides;
  for (const way of across ? (['left', 'right'] as const) : (['up', 'down'] as const)) {
    const bank = ahead({ x, y }, way);
    if (isWet(land(bank.x, bank.y))) continue;
    joined |= SIDES[way];
    lay(sheet, sides, ((x + bank.x) * CELL) / 2, ((y + bank.y) * CELL) / 2);
  }
  lay(sheet, joined, x * CELL, y * CELL);
}

function layLedge(land: PlotLookup, x: number, y: number, lay: LayTile): void {
  const { prop, setting } = land(x, y);
  const way = ['ledgeDown', 'ledgeLeft', 'ledgeRight'].indexOf(prop);
  if (way < 0) return;
  const sides = sidesWhere(land, x, y, (plot) => plot.prop === prop || plot.prop === 'wall');
  const ends = way === 0 ? sides >> 2 : sides & (SIDES.up | SIDES.down);
  const sheet = setting === 'cave' || isRoom(setting) ? 'tiles/ledge-stone' : 'tiles/ledge';
  lay(sheet, way * 4 + ends, x * CELL, y * CELL);
}

export function isSolid({ prop, ground }: Plot): boolean {
  return prop === 'wall' || ground === 'void';
}

/** A wall shows its face where open ground lies below it, two cells high if there is room, and else its top. */
export function wallPart(land: PlotLookup, x: number, y: number): 'foot' | 'upper' | 'top' | undefined {
  const solid = (row: number): boolean => isSolid(land(x, row));
  if (!solid(y)) return undefined;
  if (!solid(y + 1)) return 'foot';
  return !solid(y + 2) && solid(y - 1) ? 'upper' : 'top';
}

export function wallsOf({ wallsLike, setting }: Plot): Setting {
  return wallsLike ?? setting;
}

export function wallSheet(setting: Setting): string {
  if (isGym(setting)) return 'tiles/gym-wall';
  return setting === 'indoor' || setting === 'cave' ? `tiles/${setting}-wall` : 'tiles/cliff';
}

function layWallFace(land: PlotLookup, x: number, y: number, lay: LayTile): void {
  const setting = wallsOf(land(x, y));
  const part = isRoom(setting) && wallPart(land, x, y);
  if (part !== 'foot' && part !== 'upper') return;
  const { wallStyle } = land(x, y);
  const row = part === 'foot' ? 1 : 0;
  if (wallStyle) lay(`tiles/wall-${wallStyle}`, row * 4 + (x & 3), x * CELL, y * CELL);
  else lay(wallSheet(setting), row, x * CELL, y * CELL);
}

function layWalls(land: PlotLookup, x: number, y: number, lay: LayTile): void {
  const walls = cornersWhere(x, y, (column, row) => wallPart(land, column, row) !== undefined);
  if (walls === 0) return;
  const setting = wallsOf(land(x, y));
  // Rock would stick out from under a pack's own walls.
  if (!isRoom(setting) && cornersWhere(x, y, (column, row) => !!land(column, row).wallTile) === walls) return;
  const sheet = wallSheet(setting);
  const isTop = (column: number, row: number): boolean => wallPart(land, column, row) === 'top';
  // One cell of cliff top alone would be a speck in the rock.
  const isWide = (column: number, row: number): boolean =>
    isRoom(setting) ||
    isTop(column - 1, row) ||
    isTop(column + 1, row) ||
    isTop(column, row - 1) ||
    isTop(column, row + 1);
  const tops = cornersWhere(x, y, (column, row) => isTop(column, row) && isWide(column, row));
  if (!isRoom(setting) && tops !== ALL_CORNERS) layBorder(lay, sheet, walls, x, y);
  const { wallStyle } = land(x, y);
  layBorder(lay, wallStyle ? copingOf(wallStyle) : `${sheet}-top`, tops, x, y);
}

/** A room lies on a dark patterned cloth, which begins a cell away from its floor and the faces of its walls. */
function layBeyond(land: PlotLookup, x: number, y: number, lay: LayTile): void {
  if (!isRoom(land(x, y).setting)) return;
  const isFar = (column: number, row: number): boolean =>
    [-1, 0, 1].every((across) =>
      [-1, 0, 1, 2, 3].every((down) => isSolid(land(column + across, row + down))),
    );
  layBorder(lay, 'tiles/beyond', cornersWhere(x, y, isFar), x, y);
}

/** Each pass covers the whole chunk before the next begins. */
export const GROUND_PASSES = [layFloor, layGrounds] as const;
export const RAISED_PASSES = [layBridge, layLedge] as const;
export const WALL_PASSES = [layWallFace, layWalls, layBeyond] as const;
