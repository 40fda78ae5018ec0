import type { GameMap } from '../../../model/content/GameMap';
import type { Cell } from '../../../model/map/geometry';
import { SCREEN } from '../View';
import { CELL } from './picture/Stamp';

/** Pixels from the middle of the screen to the furthest that a room's walls may go. Speech covers the foot. */
const REACH = { sideways: SCREEN.width / 2 - 8, up: SCREEN.height / 2 - 8, down: 72 };

function frame(at: number, cells: number, before: number, after: number): number {
  const least = before / CELL - 0.5;
  const most = cells - after / CELL - 0.5;
  return least > most ? Math.max((cells - 1) / 2, most) : Math.max(least, Math.min(most, at));
}

/** What the middle of the screen shows: the hero, except in a room, which has nothing to see beyond its walls. */
export function cameraOn(hero: Cell, map: Pick<GameMap, 'setting' | 'edges' | 'width' | 'height'>): Cell {
  const isRoom = map.setting === 'indoor' || map.setting === 'gym';
  if (!isRoom || Object.values(map.edges).some(Boolean)) return hero;
  return {
    x: frame(hero.x, map.width, REACH.sideways, REACH.sideways),
    y: frame(hero.y, map.height, REACH.up, REACH.down),
  };
}
