import { Sprite, Texture, type BLEND_MODES } from 'pixi.js';
import { SCREEN } from '../View';

/** One colour over the whole screen, hidden at first. Both renderers have these blend modes. */
export function wash(
  blendMode: BLEND_MODES & ('normal' | 'add' | 'multiply'),
  tint: number | string = 0xffffff,
): Sprite {
  return new Sprite({ texture: Texture.WHITE, ...SCREEN, blendMode, tint, visible: false });
}

export function setWash(sprite: Sprite, alpha: number): void {
  sprite.alpha = alpha;
  sprite.visible = alpha > 0;
}
