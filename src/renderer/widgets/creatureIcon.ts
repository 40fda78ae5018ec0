import { Container, Sprite, type Texture } from 'pixi.js';
import type { CreatureLook } from '../../model/creature/Creature';
import type { Sprites } from '../Sprites';

/** A picture standing in a square, shrunk by a whole factor if a pack drew it larger. */
export function fitted(texture: Texture, side: number): Container {
  const divisor = Math.ceil(Math.max(texture.width, texture.height) / side);
  const sprite = new Sprite({ texture, scale: 1 / divisor });
  sprite.position.set(Math.floor((side - sprite.width) / 2), Math.floor(side - sprite.height));
  return new Container({ children: [sprite] });
}

/** 32×32. */
export function creatureIcon(sprites: Sprites, look: CreatureLook, x = 0, y = 0): Container {
  const icon = fitted(sprites.get(sprites.creature(look, 'icon').name), 32);
  icon.position.set(x, y);
  return icon;
}

/** 96×96, with its feet at y = 92. */
export function creatureFront(sprites: Sprites, look: CreatureLook, x = 0, y = 0): Container {
  const front = fitted(sprites.get(sprites.creature(look, 'front').name), 96);
  front.position.set(x, y);
  return front;
}
