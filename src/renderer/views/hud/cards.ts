// The framed pictures that are held up above the speech box. Each has its top left corner at the origin.
import { Sprite, type Container, type Texture } from 'pixi.js';
import type { CreatureLook } from '../../../model/creature/Creature';
import type { Size } from '../../../model/geometry';
import type { Settings } from '../../../model/settings/Settings';
import type { Sprites } from '../../Sprites';
import { creatureFront, fitted, panel } from '../../widgets';

export const ITEM_CARD: Size = { width: 76, height: 78 };
export const CREATURE_CARD: Size = { width: 160, height: 122 };
export const RISE_MILLISECONDS = 160;
/** Round a picture, with the panel's shadow below it. */
const MOUNT = { side: 6, width: 12, height: 14 } as const;
/** A small picture is enlarged up to this size, and by this much at most. */
const ENLARGING = { side: 128, times: 3 } as const;

export function enlarged(texture: Texture, scale: number, x: number, y: number): Container {
  const picture = fitted(texture, 16);
  picture.scale.set(scale);
  picture.position.set(x, y);
  return picture;
}

export function itemCard(sprites: Sprites, texture: Texture): Container {
  const card = panel(sprites, 0, 0, ITEM_CARD.width, ITEM_CARD.height);
  card.addChild(new Sprite({ texture: sprites.get('ui/halo'), x: 6, y: 6 }), enlarged(texture, 3, 14, 14));
  return card;
}

export function creatureCard(sprites: Sprites, look: CreatureLook): Container {
  const card = panel(sprites, 0, 0, CREATURE_CARD.width, CREATURE_CARD.height);
  card.addChild(
    new Sprite({ texture: sprites.get('ui/glade'), x: 6, y: 6 }),
    creatureFront(sprites, look, 32, 11),
  );
  return card;
}

/** A whole number or one over a whole number, so that every pixel is as wide as the next. 0 if there is no room. */
export function scaleWithin({ width, height }: Size, room: Size): number {
  const most = Math.min((room.width - MOUNT.width) / width, (room.height - MOUNT.height) / height);
  if (most < 1) return most > 0 ? 1 / Math.ceil(1 / most) : 0;
  const wanted = Math.min(ENLARGING.times, ENLARGING.side / Math.max(width, height));
  return Math.max(1, Math.floor(Math.min(most, wanted)));
}

export function pictureCard(sprites: Sprites, texture: Texture, scale: number): Size & { card: Container } {
  const width = Math.ceil(texture.width * scale) + MOUNT.width;
  const height = Math.ceil(texture.height * scale) + MOUNT.height;
  const card = panel(sprites, 0, 0, width, height);
  card.addChild(new Sprite({ texture, scale, x: MOUNT.side, y: MOUNT.side }));
  return { card, width, height };
}

export function rise(root: Container, progress: number, { reducedMotion }: Settings): void {
  root.alpha = progress;
  if (!reducedMotion) root.y = Math.round(10 * (1 - progress) ** 2);
}
