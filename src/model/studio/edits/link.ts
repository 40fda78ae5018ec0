import { propAt } from '../../content/GameMap';
import { isRoom } from '../../content/terrain';
import { sameSpot, type Cell, type Spot } from '../../geometry';
import type { Draft } from '../../pack/maps/draftMap';
import { EditRefused, type NewLine } from '../Edit';
import { buildingAround, pieceAt } from '../marks';
import type { OpenFiles } from '../OpenFiles';
import { place } from './things';

/** A building has its door drawn already. Elsewhere the player must be able to see that there is one. */
function lookOn(draft: Draft, cell: Cell): string | undefined {
  if (buildingAround(draft, cell)) return undefined;
  const isInWall = propAt(draft.landform, cell)?.blocks === 'wall';
  if (isRoom(draft.setting)) return isInWall ? 'mat' : 'stairs-up';
  if (draft.setting === 'cave') return isInWall ? 'daylight' : 'ladder';
  return isInWall ? 'cave-mouth' : 'stairs-down';
}

/** The mark of the door on a spot, which is made if there is none. */
function doorOn(files: OpenFiles, at: Spot): string {
  const draft = files.draft(at.map);
  const mark = pieceAt(draft, at)?.mark;
  if (mark !== undefined && draft.doors.has(mark)) return mark;
  const look = lookOn(draft, at);
  const lines: readonly NewLine[] = look === undefined ? [] : [['look', look]];
  return place(files, { at, kind: 'door', lines });
}

/** Two doors that lead to each other. */
export function link(files: OpenFiles, from: Spot, to: Spot): void {
  if (sameSpot(from, to)) throw new EditRefused('taken');
  const [near, far] = [doorOn(files, from), doorOn(files, to)];
  files.open({ map: from.map }).setValue(`door ${near}`, 'to', `${to.map} ${far}`);
  files.open({ map: to.map }).setValue(`door ${far}`, 'to', `${from.map} ${near}`);
}
