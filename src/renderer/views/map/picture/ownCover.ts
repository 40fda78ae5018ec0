import { mix, pack } from '../../../paint/dye';
import { INK } from '../../../paint/palette';
import type { OwnTile } from '../land/Plot';
import { wrap, type Pixels } from './Pixels';
import { CELL, frameSize } from './Stamp';

/** How much ink is mixed into the upper edge, which would otherwise be lost against clothes. */
const OUTLINE = 0.45;
/** The column of a sheet of borders that is the plain ground. */
const PLAIN = 15;

/** One of the game's covers, filled with a pack's ground so that it lines up with the cell beneath. */
export function ownCover(name: string, shape: Pixels, ground: Pixels, layout: OwnTile['layout']): Pixels {
  const { width, height } = frameSize(name, shape.width, shape.height);
  // A border tile lies across the corner of a cell.
  const [left, shift] = layout === 'borders' ? [PLAIN * CELL, CELL / 2] : [0, 0];
  const [key, ink] = [pack(ground.keyTone()), pack(INK)];
  return shape.repainted((_, x, y) => {
    const across = wrap((x % width) - ((width - CELL) >> 1) + shift, Math.min(CELL, ground.width));
    const down = wrap(y + 1 - height + shift, Math.min(CELL, ground.height));
    const tone = ground.toneAt(left + across, down) ?? key;
    return shape.toneAt(x, y - 1) === undefined ? mix(tone, ink, OUTLINE) : tone;
  });
}
