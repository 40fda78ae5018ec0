// What several pages of Versus are built from.
import type { TypeId } from '../../../model/content/tables';
import type { Side } from '../../../model/scenes';
import { numberOf } from '../../../model/versus/Match';
import { colours, TONES, typeBadge, type LabelStyle } from '../../widgets';
import { fitLabel } from '../duel/lettering';
import type { PageDrawing } from '../menu/PageDrawing';
import { SEAT_TONES } from './looks';

export const BAND_HEIGHT = 15;
export const FRONT_SIDE = 96;

/** A line that takes small letters rather than be cut. */
export function drawFitted(
  drawing: PageDrawing,
  text: string,
  x: number,
  y: number,
  width: number,
  style?: LabelStyle,
): void {
  drawing.add(fitLabel(drawing.context.sprites, text, x, y, width, style));
}

/** A side's colour, number and name. The last `kept` pixels are left free. */
export function drawBand(
  drawing: PageDrawing,
  side: Side,
  name: string,
  { x, y, width }: { readonly x: number; readonly y: number; readonly width: number },
  kept = 0,
): void {
  const { deep, shadow } = TONES[SEAT_TONES[side]];
  drawing
    .shapes()
    .box(x, y, width, BAND_HEIGHT, deep, 2)
    .box(x, y, width, BAND_HEIGHT - 1, shadow, 2)
    .box(x + 1, y + 1, 13, BAND_HEIGHT - 3, colours.white, 2);
  drawing.text(String(numberOf(side)), x + 7, y + 2, { align: 'centre', colour: shadow });
  drawFitted(drawing, name, x + 18, y + 2, width - 21 - kept, { colour: colours.white, shadow: deep });
}

/** Returns the x after them. */
export function drawTypeIcons(drawing: PageDrawing, types: readonly TypeId[], x: number, y: number): number {
  types.forEach((type, rank) => drawing.add(typeBadge(drawing.context, type), x + rank * 14, y));
  return x + types.length * 14 + (types.length > 0 ? 1 : 0);
}

export function drawEmblem(
  drawing: PageDrawing,
  name: string,
  x: number,
  middle: number,
  tint: number,
): void {
  const emblem = drawing.picture(`ui/emblems/${name}`, x, 0);
  emblem.y = middle - Math.ceil(emblem.height / 2);
  emblem.tint = tint;
}
