import { Container, Rectangle, Sprite, Texture } from 'pixi.js';
import type { Swatch } from '../../../model/menu/studio';
import { framesOf } from '../map/StampPool';
import type { ViewContext } from '../View';

const crops = new WeakMap<Texture, Map<string, Texture>>();

function middleOf(texture: Texture, width: number, height: number, isFromTop: boolean): Texture {
  const [across, down] = [Math.min(width, texture.width), Math.min(height, texture.height)];
  const known = crops.get(texture) ?? new Map<string, Texture>();
  const { x, y } = texture.frame;
  const frame = new Rectangle(
    x + ((texture.width - across) >> 1),
    y + (isFromTop ? 0 : (texture.height - down) >> 1),
    across,
    down,
  );
  const crop = known.get(`${across} ${down}`) ?? new Texture({ source: texture.source, frame });
  crops.set(texture, known.set(`${across} ${down}`, crop));
  return crop;
}

function textureOf(swatch: Swatch, { sprites, terrainPicture }: ViewContext): Texture | undefined {
  switch (swatch.of) {
    case 'terrain':
      return terrainPicture?.(swatch.sign);
    case 'person':
      return sprites.frame(sprites.person(swatch.look, 'people'), 0, 16, 24);
    case 'object':
      return sprites.has(`objects/${swatch.look}`)
        ? framesOf(sprites, `objects/${swatch.look}`)[0]
        : undefined;
    case 'creature':
      return sprites.get(sprites.creature(swatch.look, 'icon').name);
    case 'item':
      return sprites.item(swatch.item);
  }
}

/** A picture in the middle of an area. One that is a little too large is cropped, and a building is shrunk. */
export function drawSwatch(swatch: Swatch, area: Rectangle, context: ViewContext): Container {
  const whole = textureOf(swatch, context);
  if (!whole) return new Container();
  const excess = Math.max(whole.width / area.width, whole.height / area.height);
  const divisor =
    swatch.of === 'terrain' ? 1 : Math.max(1, Math.ceil(excess - (swatch.of === 'creature' ? 0.8 : 0.35)));
  const texture = middleOf(whole, area.width * divisor, area.height * divisor, swatch.of === 'person');
  const sprite = new Sprite({ texture, scale: 1 / divisor });
  sprite.position.set(
    area.x + ((area.width - sprite.width) >> 1),
    area.y + ((area.height - sprite.height) >> 1),
  );
  return sprite;
}
