import type { Sprites } from '../../Sprites';
import { colours, Label, TONES, type Shapes } from '../../widgets';
import { CELL } from '../map/picture/Stamp';

/** A cell that a trainer sees is gold, and dotted. */
export function paintWatched(shapes: Shapes, x: number, y: number, side = CELL): void {
  const middle = Math.floor(side / 2);
  shapes
    .box(x + 1, y + 1, side - 1, side - 1, colours.gold, 0, 0.6)
    .box(x + middle - 2, y + middle - 2, 5, 5, colours.ink, 1)
    .box(x + middle - 1, y + middle - 1, 3, 3, colours.white);
}

/** Its plate is drawn in `shapes`, and its letter is given. */
export function markTag(mark: string, shapes: Shapes, x: number, y: number, sprites: Sprites): Label {
  shapes.box(x, y, 9, 9, TONES.blue.deep, 1);
  return new Label(sprites, mark, { font: 'small', colour: colours.white, align: 'centre' }).at(x + 5, y + 2);
}
