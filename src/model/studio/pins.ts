import type { GameMap } from '../content/GameMap';
import type { Cell } from '../geometry';
import { PackDocument } from '../pack/PackDocument';
import type { PackFolder } from '../pack/PackFolder';
import type { Problem } from '../pack/Problem';
import { splitFirst } from '../pack/sections/Phrase';

/** A message of `check`, on the tile that it is about. */
export interface Pin extends Cell {
  readonly problem: Problem;
}

/** A line of the grid is about its cell, and a line of a mark's section about that mark. The others have no tile. */
export function pinsOn(
  map: GameMap,
  problems: readonly Problem[],
  folders: readonly PackFolder[],
): readonly Pin[] {
  const { pack, file } = map.place;
  const own = problems.filter((problem) => problem.pack === pack && problem.file === file);
  if (own.length === 0) return [];
  const document = new PackDocument(folders.find(({ id }) => id === pack)?.files.get(file));
  const { rows } = document;
  const cellOf = ({ line, column }: Problem): Cell | undefined => {
    const [, across, down] = (map.plain && /^\D*(\d+)\D+(\d+)/.exec(document.lineAt(line))) || [];
    if (down !== undefined) return { x: Number(across), y: Number(down) };
    const section = document.sections.findLast(({ title }) => title.place.line <= line);
    const row = section?.rows.find(({ place }) => place.line === line);
    if (section && row) return { x: column - row.place.column, y: section.rows.indexOf(row) };
    const mark = section ? splitFirst(section.title)[1].text.toUpperCase() : '';
    const y = mark.length === 1 ? rows.findIndex((text) => text.includes(mark)) : -1;
    return y < 0 ? undefined : { x: rows[y]?.indexOf(mark) ?? 0, y };
  };
  return own.flatMap((problem) => {
    const cell = cellOf(problem);
    return cell ? [{ x: Math.min(cell.x, map.width - 1), y: Math.min(cell.y, map.height - 1), problem }] : [];
  });
}
