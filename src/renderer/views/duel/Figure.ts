import { Container, Sprite } from 'pixi.js';
import type { CreatureLook } from '../../../model/creature/Creature';
import type { Side } from '../../../model/scenes';
import type { ViewContext } from '../View';
import type { Point } from './layout';
import { empty } from './lettering';

export interface Stance {
  readonly x?: number;
  readonly y?: number;
  readonly size?: number;
  /** The share of it that is under the ground. */
  readonly sunk?: number;
  /** From 0 to 1: how much it shines. */
  readonly glow?: number;
  /** How many pixels it ripples by, and where the ripple has got to. */
  readonly ripple?: { readonly width: number; readonly phase: number };
  readonly tint?: number;
  readonly alpha?: number;
}

/** The usual side of a picture, the largest that fits unshrunk, and the share of it below the feet. */
const ROOM = {
  foe: { usual: 96, largest: 128, underfoot: 4 / 96 },
  player: { usual: 136, largest: 160, underfoot: 8 / 136 },
} as const;
const MOST_BANDS = 34;
const BREATH_MILLISECONDS = 1900;

/** A creature on its platform. It is cut into bands, so that it can breathe and sink on whole pixels. */
export class Figure {
  readonly root = new Container({ visible: false });
  private readonly shadow: Sprite;
  private readonly body = new Container();
  private readonly bands = new Container();
  private readonly shine = new Container();
  private stance: Stance = {};
  private fit = { scale: 1, mirror: 1, height: 0, underfoot: 0 };
  private clock: number;

  constructor(
    private readonly context: ViewContext,
    private readonly side: Side,
    feet: Point,
  ) {
    const texture = context.sprites.get(side === 'foe' ? 'effects/shadow' : 'effects/shadow-wide');
    this.shadow = new Sprite({ texture, anchor: 0.5, y: side === 'foe' ? -2 : -5 });
    this.clock = side === 'foe' ? BREATH_MILLISECONDS / 3 : 0;
    this.body.addChild(this.bands, this.shine);
    this.root.addChild(this.shadow, this.body);
    this.root.position.copyFrom(feet);
  }

  show(look: CreatureLook, stance: Stance = {}): void {
    const { sprites } = this.context;
    const { name, exact } = sprites.creature(look, this.side === 'foe' ? 'front' : 'back');
    const texture = sprites.get(name);
    const { width, height } = texture;
    const { usual, largest, underfoot } = ROOM[this.side];
    const longest = Math.max(width, height);
    const divisor = Math.ceil(longest / largest);
    const scale = divisor > 1 ? 1 / divisor : Math.max(1, Math.floor(usual / longest));
    this.fit = { scale, mirror: exact ? 1 : -1, height, underfoot: Math.round(height * scale * underfoot) };
    const count = bandCount(height, divisor);
    empty(this.bands);
    empty(this.shine);
    for (let rank = 0; rank < count; rank++) {
      this.bands.addChild(new Sprite(sprites.frame(name, rank, width, height / count)));
    }
    // Light added three times over whitens nearly every colour, with no filter.
    for (let layer = 0; layer < 3; layer++) this.shine.addChild(new Sprite({ texture, blendMode: 'add' }));
    this.body.pivot.set(Math.floor((width * scale) / 2) / scale, height - this.fit.underfoot / scale);
    this.root.visible = true;
    this.pose(stance);
  }

  hide(): void {
    this.root.visible = false;
  }

  /** What is left out is as at rest. */
  pose(stance: Stance = {}): void {
    this.stance = stance;
    this.draw();
  }

  tick(milliseconds: number): void {
    if (this.context.settings.reducedMotion) return;
    this.clock += milliseconds;
    this.draw();
  }

  private draw(): void {
    const { x = 0, y = 0, size = 1, sunk = 0, glow = 0, ripple, tint = 0xffffff, alpha = 1 } = this.stance;
    const { scale, mirror, height } = this.fit;
    this.body.position.set(Math.round(x), Math.round(y));
    this.body.scale.set(scale * size * mirror, scale * size);
    this.body.tint = tint;
    this.root.alpha = alpha;
    this.shadow.x = Math.round(x);
    this.shadow.alpha = Math.min(1, size) * (1 - sunk);
    this.shine.visible = glow > 0;
    this.shine.alpha = glow;
    const count = this.bands.children.length;
    const breath = glow > 0 ? 0 : 1 - Math.cos((this.clock / BREATH_MILLISECONDS) * Math.PI * 2);
    const lowered = Math.floor(sunk * count);
    this.bands.children.forEach((band, rank) => {
      const depth = rank / count;
      const settled = Number(depth < 0.75 && breath > 0.6) + Number(depth < 0.55 && breath > 1.5);
      band.x = ripple ? Math.round(Math.sin(ripple.phase + depth * 11) * ripple.width) / scale : 0;
      band.y = ((rank + lowered) * height) / count + settled / Math.min(1, scale);
      band.visible = rank + lowered < count;
    });
  }
}

/** As many equal bands as still fall on whole pixels once shrunk. */
function bandCount(height: number, divisor: number): number {
  let count = MOST_BANDS;
  while (count > 1 && height % (count * divisor) !== 0) count--;
  return count;
}
