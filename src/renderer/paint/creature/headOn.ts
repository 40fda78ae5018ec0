import type { Canvas } from '../Canvas';
import { stampFace } from './face';
import type { PartOffsets } from './miniature';
import { Painting } from './Painting';
import type { ShapePlacement } from './shapes';
import type { CreatureDrawing, HeadOn, PartOptions, Shape, View } from './source';

export const FOLLOWER_SIZE = 24;

/** A shape and its reflection across the middle of a follower's frame. */
export function pair(shape: Shape): Shape {
  const reflection = shape.replace(/(?<= )([\d.]+)(,[^\s!]+)/g, (_, x: string, rest: string) => {
    const [y, radiusX, radiusY, degrees] = rest.slice(1).split(',');
    const numbers = [FOLLOWER_SIZE - Number(x), y, radiusX, radiusY, degrees && -Number(degrees)];
    return numbers.filter((number) => number !== undefined).join(',');
  });
  return `${shape} + ${reflection}`;
}

export function headOnFrame(
  { rear, body, fore, face }: HeadOn,
  direction: 'down' | 'up',
  letters: CreatureDrawing['letters'],
  pose: PartOffsets,
): Canvas {
  const view =
    direction === 'down'
      ? { parts: [...rear, ...body, ...fore], face }
      : { parts: [...fore, ...body, ...rear], face: [] };
  return followerFrame(view, letters, pose);
}

/** One step of a view that was drawn at the follower's own size. */
export function followerFrame(
  { parts, face }: View,
  letters: CreatureDrawing['letters'],
  pose: PartOffsets,
): Canvas {
  const placementOf = (role: PartOptions['role']): ShapePlacement => {
    const [left, top] = pose[role ?? 'body'];
    return { scale: 1, left, top };
  };
  const painting = new Painting(FOLLOWER_SIZE, 'small');
  for (const part of parts) painting.add(part, placementOf(part[2]?.role));
  return stampFace(painting.inked(), face, letters, placementOf('head'), 'full');
}
