// A word processor takes each row of a grid for a sentence, and gives it a capital: the tree `t` becomes the mark `T`.
import type { Terrains } from '../../content/terrain';
import type { Cell } from '../../geometry';
import { bySign } from './legend';
import type { MarkKind } from './markSections';
import { signAt, type Grid } from './readGrid';

/**
 * The first cell of a mark that seems to be such a capital. A mark with a section may well stand on the left edge,
 * so it takes two of three signs: its row goes on with the small letter, it opens several rows and none kept a small
 * first letter, or it is also drawn away from the edge, which says nothing of an object.
 */
export function strayCapital(
  grid: Grid,
  mark: string,
  kind: MarkKind | undefined,
  { grounds, props }: Terrains,
): Cell | undefined {
  const small = mark.toLowerCase();
  const cells = grid.marks.get(mark) ?? [];
  const onEdge = cells.filter(({ x }) => x === 0);
  if (onEdge.length === 0 || !bySign([...grounds, ...props]).has(small)) return undefined;
  const goesOn = onEdge.some(({ y }) => signAt(grid, { x: 1, y }) === small);
  const isEveryRow = onEdge.length > 1 && !grid.rows.some(({ text }) => /^[a-z]/.test(text));
  const isInsideToo =
    kind !== 'object' && cells.some(({ x, y }) => x > 1 && signAt(grid, { x: x - 1, y }) !== mark);
  if (!kind) return onEdge.length === cells.length && (goesOn || isEveryRow) ? onEdge[0] : undefined;
  return [goesOn, isEveryRow, isInsideToo].filter(Boolean).length > 1 ? onEdge[0] : undefined;
}
