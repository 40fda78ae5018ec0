// Parts are drawn round their own origin, and carried to their place by rewriting their shapes.
// They are lit only afterwards, so the light stays in the top left whichever way they are turned.
import type { Vertex } from '../creature/shapes';
import type { BodyPart, Marking, PartOptions, Shape } from '../creature/source';

/** Where an origin lands. The drawing is turned clockwise, then flipped from left to right. */
export type Mount = readonly [x: number, y: number, scale?: number, degrees?: number, flip?: 'flipped'];

export function movePoint({ x, y }: Vertex, [left, top, scale = 1, degrees = 0, flip]: Mount): Vertex {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: left + (x * cos - y * sin) * scale * (flip ? -1 : 1), y: top + (x * sin + y * cos) * scale };
}

export function moveShape(shape: Shape, mount: Mount): Shape {
  const [, , scale = 1, degrees = 0, flip] = mount;
  return shape.replace(/[-.\d]+,[-.,\d]+/g, (control) => {
    const [x = 0, y = 0, radius, radiusY, tilt = 0] = control.split(',').map(Number);
    const point = movePoint({ x, y }, mount);
    const numbers = [point.x, point.y];
    if (radius !== undefined) numbers.push(radius * scale);
    if (radiusY !== undefined) numbers.push(radiusY * scale, (tilt + degrees) * (flip ? -1 : 1));
    return numbers.map((number) => Math.round(number * 100) / 100).join(',');
  });
}

export function moveMarkings(markings: readonly Marking[], mount: Mount): Marking[] {
  return markings.map(([paint, shape, tone]) =>
    typeof paint === 'number' ? [paint, moveShape(shape, mount)] : [paint, moveShape(shape, mount), tone],
  );
}

/** `added` are options that the parts take unless they have their own. */
export function moveParts(parts: readonly BodyPart[], mount: Mount, added: PartOptions = {}): BodyPart[] {
  return parts.map(([ramp, shape, own]) => {
    const options = { ...added, ...own };
    const [x = 0, y = 0, radius = 0] = options.joint ?? [];
    const centre = movePoint({ x, y }, mount);
    return [
      ramp,
      moveShape(shape, mount),
      {
        ...options,
        markings: moveMarkings(options.markings ?? [], mount),
        joint: options.joint && [centre.x, centre.y, radius * (mount[2] ?? 1)],
      },
    ];
  });
}
