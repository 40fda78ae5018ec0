// Out of doors the hero is in the middle of the screen. A room or a cave has nothing to see beyond its walls, so
// the camera stops at them, and gives up the foot of the screen only while speech covers it.
import type { GameMap } from '../../../model/content/GameMap';
import type { Cell } from '../../../model/geometry';
import { SCREEN } from '../View';
import { isOutdoors } from './land/Plot';
import { CELL } from './picture/Stamp';

/** Cells from the middle of the screen to the furthest cell that shows whole, with the rim of its wall. */
const REACH = {
  sideways: (SCREEN.width / 2 - 8) / CELL - 0.5,
  upright: (SCREEN.height / 2 - 7) / CELL - 0.5,
};
/** The same, down to the speech box. */
const ABOVE_SPEECH = 4;
/** Cells from the middle of the screen to the furthest one on which a part of someone may show. */
const GLIMPSE = { sideways: 16, up: 9, down: 10 };

/** `centre` is what the middle of the screen shows. */
export function isInSight({ x, y }: Cell, centre: Cell): boolean {
  const below = y - centre.y;
  return Math.abs(x - centre.x) <= GLIMPSE.sideways && below >= -GLIMPSE.up && below <= GLIMPSE.down;
}

function frame(at: number, last: number, reach: number): number {
  return last <= reach * 2 ? last / 2 : Math.max(reach, Math.min(last - reach, at));
}

/** What the middle of the screen shows. `speech` goes from 0 to 1 as the camera makes room for the speech box. */
export function cameraOn(
  hero: Cell,
  map: Pick<GameMap, 'setting' | 'edges' | 'width' | 'height'>,
  speech = 0,
): Cell {
  if (isOutdoors(map.setting) || Object.values(map.edges).some(Boolean)) return hero;
  const lastRow = map.height - 1;
  // A room with space to spare sits high, where speech seldom has to move it.
  const high = Math.min(lastRow - ABOVE_SPEECH, REACH.upright);
  const silent = Math.max(frame(hero.y, lastRow, REACH.upright), high);
  // Whoever speaks may stand just below the hero.
  const speaking = Math.max(silent, Math.min(hero.y + 1, lastRow) - ABOVE_SPEECH);
  return { x: frame(hero.x, map.width - 1, REACH.sideways), y: silent + (speaking - silent) * speech };
}
