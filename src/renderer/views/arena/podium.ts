import { Container, Sprite } from 'pixi.js';
import type { Side } from '../../../model/scenes';
import type { Sprites } from '../../Sprites';

const PODIUM = { halfWidth: 52, standY: 11 };
/** Pictures leave this much under the feet. */
const SOLE = 4;

/** A picture of so many pixels standing on a podium, whose origin is under its feet. */
export function onPodium(
  sprites: Sprites,
  side: Side,
  figure: Container,
  width: number,
  height: number,
): Container {
  const base = new Sprite({
    texture: sprites.get(`arena/podium-${side}`),
    x: -PODIUM.halfWidth,
    y: -PODIUM.standY,
  });
  figure.position.set((-figure.scale.x * width) / 2, SOLE + 2 - height);
  return new Container({ children: [base, figure] });
}
