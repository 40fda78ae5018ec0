import { Canvas } from '../../../src/renderer/paint/Canvas';
import { Painting } from '../../../src/renderer/paint/creature/Painting';
import type { BodyPart } from '../../../src/renderer/paint/creature/source';

/** Shapes shaded and outlined as the creatures are. */
export function modelled(width: number, height: number, parts: readonly BodyPart[], scale = 1): Canvas {
  const painting = new Painting(Math.max(width, height), 'full');
  for (const part of parts) painting.add(part, { scale, left: 0, top: 0 });
  return new Canvas(width, height).stamp(painting.inked(), 0, 0);
}
