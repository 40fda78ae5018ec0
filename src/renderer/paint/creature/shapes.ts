import { clamp } from '../noise';
import type { Shape } from './source';

export interface Vertex {
  readonly x: number;
  readonly y: number;
}

export type Polygon = readonly Vertex[];

/** Where source coordinates fall in a picture. */
export interface ShapePlacement {
  readonly scale: number;
  readonly left: number;
  readonly top: number;
}

interface Knot extends Vertex {
  readonly radius: number;
}

interface Control extends Knot {
  readonly radiusY: number;
  readonly degrees: number;
  readonly corner: boolean;
}

interface Figure {
  readonly kind: string;
  readonly controls: readonly Control[];
}

const SAMPLES_PER_SEGMENT = 12;
const ELLIPSE_SIDES = 32;
const CIRCLE: Polygon = Array.from({ length: ELLIPSE_SIDES }, (_, side) => {
  const angle = (side * 2 * Math.PI) / ELLIPSE_SIDES;
  return { x: Math.cos(angle), y: Math.sin(angle) };
});
/** Round enough for a disc of up to so many pixels of radius. */
const ROUGH_CIRCLE = CIRCLE.filter((_, side) => side % 2 === 0);
const SMALL_DISC = 5;
/** In pixels. A thinner tube would break into dots. */
const THINNEST_TUBE = 0.55;

export function place({ x, y }: Vertex, { scale, left, top }: ShapePlacement): Vertex {
  return { x: x * scale + left, y: y * scale + top };
}

export function isLine(shape: Shape): boolean {
  return shape.startsWith('L');
}

/** The polygons, in pixels, whose union is the shape. When quick, a tube is made of far fewer discs. */
export function polygons(shape: Shape, placement: ShapePlacement, isQuick = false): Polygon[] {
  return figures(shape, placement).flatMap(({ kind, controls }) => {
    if (kind === 'B') return [spline(controls, true, isQuick ? SAMPLES_PER_SEGMENT / 2 : undefined)];
    if (kind === 'E') return controls.map((at) => ellipse(at, at.radius, at.radiusY, at.degrees));
    if (kind !== 'T') throw new Error(`A filled shape is made of B, E and T figures: "${shape}"`);
    const path = subdivide(spline(controls, false), 3);
    return (isQuick ? spacedOut(path) : path).map((at) => {
      const radius = Math.max(at.radius, THINNEST_TUBE);
      return ellipse(at, radius, radius, 0, isQuick && radius < SMALL_DISC ? ROUGH_CIRCLE : CIRCLE);
    });
  });
}

export type ShapeBounds = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

export function boxRound(polygons: readonly Polygon[]): ShapeBounds {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const polygon of polygons) {
    for (const { x, y } of polygon) {
      box.left = Math.min(box.left, x);
      box.right = Math.max(box.right, x);
      box.top = Math.min(box.top, y);
      box.bottom = Math.max(box.bottom, y);
    }
  }
  return box;
}

/** The box round some filled shapes, in their own coordinates. */
export function boundsOf(shapes: readonly Shape[]): ShapeBounds {
  return boxRound(shapes.flatMap((shape) => polygons(shape, { scale: 1, left: 0, top: 0 }, true)));
}

/** The pixels of a line, without the corner of each L-shaped step. */
export function linePixels(shape: Shape, placement: ShapePlacement): Vertex[] {
  const toCentre = placement.scale / 2;
  return figures(shape, placement).flatMap(({ controls }) => {
    const pixels: Vertex[] = [];
    for (const knot of subdivide(spline(controls, false), 5)) {
      const x = Math.floor(knot.x + toCentre);
      const y = Math.floor(knot.y + toCentre);
      const [last, beforeLast] = [pixels.at(-1), pixels.at(-2)];
      if (last?.x === x && last.y === y) continue;
      if (beforeLast && Math.abs(beforeLast.x - x) === 1 && Math.abs(beforeLast.y - y) === 1) pixels.pop();
      pixels.push({ x, y });
    }
    return pixels;
  });
}

function figures(shape: Shape, placement: ShapePlacement): Figure[] {
  return shape.split('+').map((figure) => {
    const [kind = '', ...words] = figure.trim().split(/\s+/);
    const controls = words.map((word): Control => {
      const numbers = word.replace('!', '').split(',').map(Number);
      const [x, y, radius = 0, radiusY = radius, degrees = 0] = numbers;
      if (x === undefined || y === undefined || numbers.some(Number.isNaN)) {
        throw new Error(`"${word}" is not a point, in "${shape}"`);
      }
      return {
        ...place({ x, y }, placement),
        radius: radius * placement.scale,
        radiusY: radiusY * placement.scale,
        degrees,
        corner: word.endsWith('!'),
      };
    });
    return { kind, controls };
  });
}

/** One coordinate of a Catmull-Rom curve, given how it leaves `from` and arrives at `to`. */
function curve(
  from: Control,
  to: Control,
  before: Knot,
  after: Knot,
  axis: keyof Knot,
): (along: number) => number {
  const start = from[axis];
  const chord = to[axis] - start;
  const leaving = from.corner ? chord : (to[axis] - before[axis]) / 2;
  const arriving = to.corner ? chord : (after[axis] - start) / 2;
  return (along) => {
    const bend = (1 - along) * (leaving - chord) - along * (arriving - chord);
    return start + along * chord + along * (1 - along) * bend;
  };
}

/** A Catmull-Rom curve through the controls. */
function spline(controls: readonly Control[], closed: boolean, samples = SAMPLES_PER_SEGMENT): Knot[] {
  const count = controls.length;
  const knots: Knot[] = [];
  for (const [index, from] of controls.entries()) {
    if (!closed && index === count - 1) {
      knots.push({ x: from.x, y: from.y, radius: from.radius });
      break;
    }
    const neighbour = (offset: number): Control =>
      controls[closed ? (index + offset + count) % count : clamp(index + offset, 0, count - 1)] ?? from;
    const on = (axis: keyof Knot): ReturnType<typeof curve> =>
      curve(from, neighbour(1), neighbour(-1), neighbour(2), axis);
    const [x, y, radius] = [on('x'), on('y'), on('radius')];
    for (let sample = 0; sample < samples; sample++) {
      const along = sample / samples;
      knots.push({ x: x(along), y: y(along), radius: radius(along) });
    }
  }
  return knots;
}

function subdivide(knots: readonly Knot[], pieces: number): Knot[] {
  const finer: Knot[] = [];
  for (const [index, from] of knots.entries()) {
    const to = knots[index + 1] ?? from;
    for (let piece = 0; piece < pieces; piece++) {
      finer.push({
        x: from.x + ((to.x - from.x) * piece) / pieces,
        y: from.y + ((to.y - from.y) * piece) / pieces,
        radius: from.radius + ((to.radius - from.radius) * piece) / pieces,
      });
    }
  }
  return finer;
}

/** Keeps the discs that are far enough apart to matter: the dip between two is a tenth of a pixel at most. */
function spacedOut(knots: readonly Knot[]): Knot[] {
  const kept: Knot[] = [];
  for (const [index, knot] of knots.entries()) {
    const last = kept.at(-1);
    const gap = last ? (knot.x - last.x) ** 2 + (knot.y - last.y) ** 2 : Infinity;
    if (gap > 0.6 * knot.radius || index === knots.length - 1) kept.push(knot);
  }
  return kept;
}

function ellipse(
  centre: Vertex,
  radiusX: number,
  radiusY: number,
  degrees: number,
  circle = CIRCLE,
): Polygon {
  const tilt = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(tilt), Math.sin(tilt)];
  return circle.map(({ x, y }) => {
    const across = radiusX * x;
    const down = radiusY * y;
    return { x: centre.x + across * cos - down * sin, y: centre.y + across * sin + down * cos };
  });
}
