import { colours, Shapes } from '../widgets';
import { SCREEN } from './View';

export const FOOTER = { y: 236, height: 34, textY: 248 } as const;

/** The dark band along the bottom of a side game, where the `result` page comes to lie. */
export function footer(): Shapes {
  return new Shapes()
    .box(0, FOOTER.y, SCREEN.width, FOOTER.height, colours.night)
    .box(0, FOOTER.y, SCREEN.width, 1, colours.midnight)
    .box(0, FOOTER.y + 1, SCREEN.width, 1, colours.dusk);
}
