// Where the touch controls go, round a picture that is as large as the screen allows. All in CSS pixels.
import type { Size } from '../../model/geometry';

/** The tools, then the pad, as style.css sizes them. */
const BELOW = { least: 222, usual: 400 };
const WIDTHS = { cross: 151, buttons: 63, tools: 45 };

export interface TouchLayout {
  readonly layout: 'below' | 'beside';
  /** The controls that lie over the picture, and so let it show through. */
  readonly covering: readonly string[];
  /** Where the picture starts. Upright it is high up, clear of a keyboard. */
  readonly top: number;
}

export function touchLayout(room: Size, picture: Size): TouchLayout {
  const spare = room.height - picture.height;
  if (spare >= BELOW.least)
    return { layout: 'below', covering: [], top: Math.max(0, spare - BELOW.usual) / 2 };
  const margin = (room.width - picture.width) / 2;
  const covering = Object.entries(WIDTHS).flatMap(([name, width]) => (margin < width ? [name] : []));
  return { layout: 'beside', covering, top: spare / 2 };
}
