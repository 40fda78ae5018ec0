import { Sprite, type Container, type Texture } from 'pixi.js';
import type { Colour } from '../../paint/palette';
import { framesIn, type Sprites } from '../../Sprites';
import { CELL, frameSize, type Stamp } from './picture/Stamp';
import { dyedTexture } from './textures';

/** Anything lower cannot hide a walker. */
const TALL = 30;

/** The frames of a map picture, in reading order. */
export function framesOf(sprites: Sprites, picture: string, dye?: Colour): readonly Texture[] {
  const whole = dyedTexture(sprites, picture, dye);
  const { width, height } = frameSize(picture, whole.width, whole.height);
  return framesIn(whole, width, height);
}

function framesOfStamp(sprites: Sprites, { picture, dye, isTile, isNamesake }: Stamp): readonly Texture[] {
  if (isNamesake) return [sprites.get(picture)];
  return isTile ? framesIn(dyedTexture(sprites, picture, dye), CELL, CELL) : framesOf(sprites, picture, dye);
}

/** Sets a sprite down by the middle of its bottom edge, on whole pixels. */
export function standAt(sprite: Sprite, x: number, y: number): void {
  sprite.position.set(Math.round(x) - (sprite.width >> 1), Math.round(y) - sprite.height);
}

interface Shown {
  readonly sprite: Sprite;
  readonly frames: readonly Texture[];
}

/** Shows stamps with sprites that are used again as the view moves. */
export class StampPool {
  private readonly shown = new Map<Stamp, Shown>();
  private readonly spare: Sprite[] = [];
  private clock = 0;

  constructor(
    private readonly sprites: Sprites,
    private readonly layer: Container,
    private readonly framesFor = framesOfStamp,
  ) {}

  show(stamps: readonly Stamp[]): void {
    const wanted = new Set(stamps);
    for (const [stamp, { sprite }] of this.shown) {
      if (wanted.has(stamp)) continue;
      sprite.visible = false;
      this.spare.push(sprite);
      this.shown.delete(stamp);
    }
    for (const stamp of stamps) if (!this.shown.has(stamp)) this.add(stamp);
  }

  animate(clock: number): void {
    this.clock = clock;
    this.shown.forEach((shown, stamp) => {
      if (stamp.pace) this.turn(stamp, shown);
    });
  }

  fade(alpha: number): void {
    for (const { sprite } of this.shown.values()) sprite.alpha = alpha;
  }

  /** Whether something tall stands in front of a walker whose foot is there. */
  hides(x: number, foot: number): boolean {
    for (const { sprite } of this.shown.values()) {
      if (sprite.zIndex <= foot || sprite.y > foot - 6 || sprite.texture.height <= TALL) continue;
      if (x + 4 > sprite.x && x - 4 < sprite.x + sprite.texture.width) return true;
    }
    return false;
  }

  private add(stamp: Stamp): void {
    const frames = this.framesFor(this.sprites, stamp);
    const sprite = this.spare.pop() ?? this.layer.addChild(new Sprite());
    const shown = { sprite, frames };
    this.turn(stamp, shown);
    standAt(sprite, stamp.x, stamp.y);
    // The small share of x keeps the order of level neighbours the same, whichever sprites they get.
    sprite.zIndex = (stamp.depth ?? stamp.y) + stamp.x / 1e6;
    sprite.visible = true;
    this.shown.set(stamp, shown);
  }

  private turn({ frame = 0, pace, stride = 1 }: Stamp, { sprite, frames }: Shown): void {
    const texture = frames[(frame + (pace ? Math.floor(this.clock / pace) * stride : 0)) % frames.length];
    if (texture) sprite.texture = texture;
  }
}
