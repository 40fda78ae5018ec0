import { Container, Sprite } from 'pixi.js';
import type { Sprites } from '../Sprites';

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
  const children = slices(height).flatMap((down, row) =>
    slices(width).map((across, column) => {
      const texture = sprites.frame(`ui/panel-${style}`, row * 3 + column, CELL);
      return new Sprite({ texture, x: across.at, y: down.at, width: across.size, height: down.size });
    }),
  );
  return new Container({ x, y, children });
}
