// What closes over a walker's feet.
import type { Texture } from 'pixi.js';
import { framesIn, type Sprites } from '../../Sprites';
import { GROUND_STYLES } from './land/grounds';
import type { Plot } from './land/Plot';
import { ownCover } from './picture/ownCover';
import { frameSize } from './picture/Stamp';
import { framesOf } from './StampPool';
import { dyedTexture, pixelsIn, versionOf } from './textures';

/** Its frames, from rest to wide open. Those of a pack's own ground are painted once, and kept with its picture. */
export function coverOf(
  sprites: Sprites,
  { ground, groundDye, cover }: Plot,
): readonly Texture[] | undefined {
  if (!cover) {
    const { growth } = GROUND_STYLES[ground];
    return growth && framesOf(sprites, growth.cover, groundDye);
  }
  const { shape, tile } = cover;
  const whole = versionOf(dyedTexture(sprites, tile.picture, tile.dye), shape, (pixels) =>
    ownCover(shape, pixelsIn(sprites.get(shape)), pixels, tile.layout),
  );
  const { width, height } = frameSize(shape, whole.width, whole.height);
  return framesIn(whole, width, height);
}
