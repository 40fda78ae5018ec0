import type { Container } from 'pixi.js';
import { framesIn, type Sprites } from '../Sprites';
import { QuadBatch, Piece } from './QuadBatch';

/** `selected` has a gold ring 2 pixels outside it. `inset` is sunk into paper, `well` into the dark. */
export type PanelStyle = 'paper' | 'selected' | 'dim' | 'dark' | 'inset' | 'well';

const CELL = 8;
const MARGIN = 2;

/** Where the two ends and the stretched middle lie along one side. */
function slices(length: number): readonly { readonly at: number; readonly size: number }[] {
  return [
    { at: -MARGIN, size: CELL },
    { at: CELL - MARGIN, size: Math.max(0, length + 2 * (MARGIN - CELL)) },
    { at: length + MARGIN - CELL, size: CELL },
  ];
}

/** The picture `ui/panel-STYLE`, stretched. Children added to it are placed from its top left. */
export function panel(
  sprites: Sprites,
  x: number,
  y: number,
  width: number,
  height: number,
  style: PanelStyle = 'paper',
): Container {
  const batch = new QuadBatch();
  const sheet = sprites.get(`ui/panel-${style}`);
  const frames = framesIn(sheet, CELL, CELL);
  batch.position.set(x, y);
  slices(height).forEach((down, row) =>
    slices(width).forEach((across, column) => {
      const texture = frames[(row * 3 + column) % frames.length] ?? sheet;
      batch.lay(new Piece(texture, across.at, down.at, across.size, down.size));
    }),
  );
  return batch;
}
