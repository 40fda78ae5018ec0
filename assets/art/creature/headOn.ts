import type { Canvas } from '../kit/Canvas';
import { stampFace } from './face';
import type { Pose } from './miniature';
import { Painting } from './Painting';
import type { Placement } from './shapes';
import type { Creature, HeadOn, PartOptions, Shape } from './source';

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
  letters: Creature['letters'],
  pose: Pose,
): Canvas {
  const placementOf = (role: PartOptions['role']): Placement => {
    const [left, top] = pose[role ?? 'body'];
    return { scale: 1, left, top };
  };
  const painting = new Painting(FOLLOWER_SIZE, 'small');
  const parts = direction === 'down' ? [...rear, ...body, ...fore] : [...fore, ...body, ...rear];
  for (const part of parts) painting.add(part, placementOf(part[2]?.role));
  if (direction === 'up') return painting.inked();
  return stampFace(painting.inked(), face, letters, placementOf('head'), 'full');
}
