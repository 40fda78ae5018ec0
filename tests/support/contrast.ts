import { readFileSync } from 'node:fs';
import { Sprite, Texture, type Container, type Point } from 'pixi.js';
import { PNG } from 'pngjs';
import { blend } from '../../src/renderer/widgets/colours';
import { QuadBatch } from '../../src/renderer/widgets/QuadBatch';
import { SPRITES } from './onScreen';

const pictures = new Map<string, PNG>();

interface Paint {
  colour: number;
  alpha: number;
}

/** `x` and `y` go from 0 to 1 across the picture. */
function paintOf(texture: Texture, tint: number, x: number, y: number): Paint[] {
  const { frame, source } = texture;
  const [across, down] = [x * frame.width, y * frame.height].map(Math.floor);
  if (!source.label || across < 0 || down < 0 || across >= frame.width || down >= frame.height) return [];
  if (texture === Texture.WHITE) return [{ colour: tint, alpha: 1 }];
  if (!pictures.has(source.label))
    pictures.set(source.label, PNG.sync.read(readFileSync(new URL(source.label, SPRITES))));
  const { data, width } = pictures.get(source.label)!;
  const at = ((frame.y + down) * width + frame.x + across) * 4;
  const channels = [16, 8, 0].map(
    (shift, rank) => Math.round((data[at + rank] * ((tint >> shift) & 255)) / 255) << shift,
  );
  return [{ colour: channels[0] | channels[1] | channels[2], alpha: data[at + 3] / 255 }];
}

function paintOfSprite({ texture, tint, anchor }: Sprite, { x, y }: Point): Paint[] {
  return paintOf(texture, tint, x / texture.width + anchor.x, y / texture.height + anchor.y);
}

function paintOfBatch({ pieces }: QuadBatch, { x, y }: Point): Paint[] {
  return pieces.flatMap(({ texture, tint, alpha, bounds: { minX, minY, maxX, maxY } }) =>
    paintOf(texture, tint, (x - minX) / (maxX - minX), (y - minY) / (maxY - minY)).map((paint) => ({
      ...paint,
      alpha: paint.alpha * alpha,
    })),
  );
}

/** The colour that these parts paint at a point of the screen. Nothing where the map's own ground shows through. */
export function colourAt(parts: Container[], point: { x: number; y: number }): number | undefined {
  const layers: Paint[] = [];
  for (const part of parts.toReversed()) {
    if (!(part instanceof Sprite || part instanceof QuadBatch)) continue;
    const local = part.toLocal(point);
    for (const { colour, alpha } of (part instanceof Sprite
      ? paintOfSprite(part, local)
      : paintOfBatch(part, local)
    ).toReversed()) {
      layers.unshift({ colour, alpha: alpha * part.getGlobalAlpha(false) });
      if (layers[0].alpha === 1)
        return layers.reduce((under, over) => blend(under, over.colour, over.alpha), 0);
    }
  }
  return undefined;
}
