import { Rectangle, Sprite, Texture, type Container } from 'pixi.js';
import type { Cell } from '../../../model/geometry';
import type { Sprites } from '../../Sprites';
import type { Plot } from './land/Plot';
import { CELL, FLAT } from './picture/Stamp';
import { framesOf, standAt } from './StampPool';

/** In pixels: how high a deck is, and how deep a ford. */
const DEPTHS = { raft: -2, wading: 4 };
/** From a walker's foot to that of the picture. */
const BELOW_FOOT = { raft: 5, wading: 2 };
/** A walker who bumps into the water leans over it by less than this share of a cell. */
const BRINK = 0.15;

const cropped = new WeakMap<Texture, Texture[]>();

/** A picture without its lowest rows. */
export function sunk(texture: Texture, rows: number): Texture {
  const { x, y, width, height } = texture.frame;
  if (rows <= 0 || rows >= height) return texture;
  const known = cropped.get(texture) ?? [];
  cropped.set(texture, known);
  return (known[rows] ??= new Texture({
    source: texture.source,
    frame: new Rectangle(x, y, width, height - rows),
  }));
}

/** One of the two cells that a walker is between, and the share of them that is over it. */
export interface Footing {
  readonly cell: Cell;
  readonly crossing: Plot['crossing'];
  readonly share: number;
}

/** The raft under a walker, or the rings round their legs. */
export class Wake {
  readonly raft = new Sprite({ visible: false, zIndex: FLAT + 3 });
  readonly rings = new Sprite({ visible: false, zIndex: FLAT + 3 });

  constructor(
    private readonly sprites: Sprites,
    layer: Container,
  ) {
    layer.addChild(this.raft, this.rings);
  }

  /** Returns how many pixels the walker sinks; on a raft, they rise. */
  show(footings: readonly Footing[], foot: Cell): number {
    return Math.round(
      this.lay('raft', this.raft, footings, foot) + this.lay('wading', this.rings, footings, foot),
    );
  }

  private lay(kind: keyof typeof DEPTHS, sprite: Sprite, footings: readonly Footing[], foot: Cell): number {
    const over = footings.filter(({ crossing }) => crossing === kind);
    const share = over.reduce((sum, footing) => sum + footing.share, 0);
    sprite.visible = share > (kind === 'raft' ? BRINK : 0.5);
    if (!sprite.visible) return 0;
    const frames = framesOf(this.sprites, `tiles/${kind}`);
    sprite.texture = frames.at(Math.floor((foot.x + foot.y) / 5) % frames.length) ?? sprite.texture;
    sprite.alpha = Math.min(1, (share - BRINK) * 4);
    // A raft waits by the bank while it is boarded or left.
    const moored = kind === 'raft' && share < 1 && over.length === 1 ? over[0]?.cell : undefined;
    const { x, y } = moored ? { x: (moored.x + 0.5) * CELL, y: (moored.y + 1) * CELL - 1 } : foot;
    standAt(sprite, x, y + BELOW_FOOT[kind]);
    return DEPTHS[kind] * Math.max(0, share * 2 - 1);
  }
}
