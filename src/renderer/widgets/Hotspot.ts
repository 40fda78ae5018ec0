import { Container, type Rectangle } from 'pixi.js';
import type { Side } from '../../model/scenes';
import type { Command } from '../../model/settings/commands';
import type { SeatCommand } from '../../model/settings/seatKeys';

/** A click stands for a key or for one player's keys in a versus, or brings the cursor to an entry out of sight. */
export type Click =
  Command | { readonly side: Side; readonly code: readonly SeatCommand[] } | { readonly reveal: number };

/** An unseen part of a page that answers the mouse without being an entry. `area` is in its parent's pixels. */
export class Hotspot extends Container {
  constructor(
    private readonly area: Rectangle,
    private readonly click: Click,
  ) {
    super();
  }

  /** What a click at a point does, among everything that `thing` holds. */
  static clickAt(thing: Container, x: number, y: number): Click | undefined {
    if (thing instanceof Hotspot) return thing.area.contains(x, y) ? thing.click : undefined;
    for (const child of thing.children.toReversed()) {
      const click = child.visible ? Hotspot.clickAt(child, x - thing.x, y - thing.y) : undefined;
      if (click) return click;
    }
    return undefined;
  }
}
