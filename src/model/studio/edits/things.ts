import { isInside } from '../../content/GameMap';
import { sameSpot, type Cell, type Spot } from '../../geometry';
import { cellsIn, type Block } from '../../pack/maps/blocks';
import type { Draft } from '../../pack/maps/draftMap';
import { isMark } from '../../pack/maps/legend';
import { signAt } from '../../pack/maps/readGrid';
import { covers, withDabs } from '../brushes';
import { EditRefused, type Dab, type Edit } from '../Edit';
import { addressOf, buildingAround, freeMark, pieceAt, signUnder, type MapPiece } from '../marks';
import type { OpenFiles } from '../OpenFiles';
import { spelt } from './text';

export function stamp(files: OpenFiles, map: string, dabs: readonly Dab[]): void {
  const document = files.open({ map });
  document.setRows(withDabs(document.rows, dabs));
}

function checkRoom({ grid }: Draft, block: Block, isFree: (cell: Cell) => boolean = () => false): void {
  for (const cell of cellsIn(block)) {
    if (!isInside(grid, cell)) throw new EditRefused('outside');
    if (isMark(signAt(grid, cell)) && !isFree(cell)) throw new EditRefused('taken');
  }
}

/** Gives its mark. Scenery of one look shares a mark, since a map has only 36. */
export function place(files: OpenFiles, edit: Omit<Extract<Edit, { type: 'place' }>, 'type'>): string {
  const { at, kind, lines, size = { width: 1, height: 1 } } = edit;
  const [draft, document] = [files.draft(at.map), files.open({ map: at.map })];
  const block = { x: at.x, y: at.y, ...size };
  checkRoom(draft, block, (cell) => kind === 'door' && buildingAround(draft, cell) !== undefined);
  const isAlone = (mark: string): boolean =>
    draft.features.filter((one) => one.mark.text === mark).length === 1;
  const twin = draft.features.find(
    (one) =>
      kind === 'object' &&
      edit.size &&
      one.look === lines[0]?.[1] &&
      document.find(`object ${one.mark.text}`)?.lines.length === 1 &&
      isAlone(one.mark.text),
  );
  const mark = twin?.mark.text ?? freeMark(draft, kind === 'door');
  stamp(
    files,
    at.map,
    Array.from(cellsIn(block), (cell) => ({ ...cell, sign: mark })),
  );
  const written = lines.map(([key, value]) => document.lineOf(key, spelt(key, value, document)));
  if (!twin) document.addSection(`${kind} ${mark}`, written);
  return mark;
}

function pieceOrRefuse(draft: Draft, at: Cell): MapPiece {
  const piece = pieceAt(draft, at);
  if (!piece) throw new EditRefused('nothingThere');
  return piece;
}

/** What a piece leaves behind. A building closes over its door. */
function clearing(draft: Draft, { block, mark }: MapPiece): readonly Dab[] {
  const building = draft.doors.has(mark) ? buildingAround(draft, block) : undefined;
  return Array.from(cellsIn(block), (cell) => ({
    ...cell,
    sign: building?.mark.text ?? signUnder(draft, cell),
  }));
}

/** A building takes its doors along. */
export function move(files: OpenFiles, at: Spot, to: Cell): void {
  const draft = files.draft(at.map);
  const piece = pieceOrRefuse(draft, at);
  const shifted = ({ x, y }: Cell): Cell => ({ x: x + to.x - at.x, y: y + to.y - at.y });
  const isDoorway = (cell: Cell): boolean =>
    draft.doors.has(piece.mark) &&
    !draft.doors.has(signAt(draft.grid, cell)) &&
    !!buildingAround(draft, cell);
  checkRoom(
    draft,
    { ...piece.block, ...shifted(piece.block) },
    (cell) => covers(piece.block, cell) || isDoorway(cell),
  );
  const moved = Array.from(cellsIn(piece.block), (cell) => ({
    ...shifted(cell),
    sign: signAt(draft.grid, cell),
  }));
  stamp(files, at.map, [...clearing(draft, piece), ...moved]);
}

/** A building goes with its doors, and a door with the one that leads back to it. */
export function remove(files: OpenFiles, at: Spot): void {
  const { block } = pieceOrRefuse(files.draft(at.map), at);
  const doorsOn = (map: string): readonly (Spot & { to: Spot })[] =>
    files
      .map(map)
      .things.flatMap((one) => (one.kind === 'door' ? [{ map, x: one.x, y: one.y, to: one.to }] : []));
  const doors = doorsOn(at.map).filter((door) => covers(block, door));
  const returns = doors.flatMap((door) =>
    files.map(door.to.map).plain
      ? []
      : doorsOn(door.to.map).filter((back) => sameSpot(back, door.to) && sameSpot(back.to, door)),
  );
  const gone = [...doors, ...returns, ...(doors.some((door) => sameSpot(door, at)) ? [] : [at])];
  for (const spot of gone.filter((one, rank) => gone.findIndex((other) => sameSpot(one, other)) === rank))
    removeOne(files, spot);
}

function removeOne(files: OpenFiles, at: Spot): void {
  const [draft, document] = [files.draft(at.map), files.open({ map: at.map })];
  const piece = pieceOrRefuse(draft, at);
  stamp(files, at.map, clearing(draft, piece));
  if (document.rows.some((row) => row.includes(piece.mark))) return;
  for (const feature of piece.features.toReversed()) {
    const { title, rank } = addressOf(feature, draft);
    document.removeSection(title, rank);
  }
}

/** The spot that the game starts on is moved if it is on this map. */
export function placeStart(files: OpenFiles, at: Spot): void {
  const { spot } = files.pack.content.start;
  const piece = spot.map === at.map ? pieceAt(files.draft(at.map), spot) : undefined;
  if (piece?.features.every(({ kind }) => kind === 'spot')) return move(files, spot, at);
  const mark = place(files, { at, kind: 'spot', lines: [['facing', 'down']] });
  files.open({ table: 'pack' }).setValue('start', 'at', `${at.map} ${mark}`);
}

export function placeEnding(files: OpenFiles, at: Spot): void {
  place(files, { at, kind: 'trigger', lines: [['look', 'pad'], ['ending']] });
  const document = files.open({ table: 'pack' });
  if (files.pack.content.goal !== 'ending')
    document.setValue('pack', 'goal', spelt('goal', 'ending', document));
}
