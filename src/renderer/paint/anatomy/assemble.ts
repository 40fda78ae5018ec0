// A body lists its own parts and, between them, the sockets of the others, so it alone decides what hides what.
// The whole is then sized by its build, and shrunk or shifted if a part would leave the picture.
import type { Anatomy, PartIn } from '../../../model/content/Anatomy';
import { boundsOf } from '../creature/shapes';
import type { BodyPart, PixelPatch, View } from '../creature/source';
import { clamp } from '../noise';
import { assembleHead, type Aspect, type Assembly } from './assembleHead';
import { BACKS } from './backs';
import { BODIES, kitFor } from './bodies';
import type { BodyKit, HeadSocket, Socket, TailSocket } from './BodyPlan';
import type { FacePatch } from './mouths';
import { moveMarkings, moveParts, movePoint, moveShape, type Mount } from './move';
import { TAILS } from './tails';

/** The size of the whole, and that of the head against it: the young have large heads. */
const BUILDS: Readonly<Record<PartIn<'build'>, { readonly size: number; readonly head: number }>> = {
  small: { size: 0.8, head: 1.2 },
  medium: { size: 0.97, head: 1.04 },
  large: { size: 1.14, head: 0.9 },
};
/** A creature that is all head would have no room for its face if it were as small as the others. */
const SMALLEST_MASS = 0.86;
/** The square of each view, where the feet stand, how much nearer it is, and how much it is then enlarged. */
const STAGES = {
  front: { side: 96, ground: 92, nearness: 1, zoom: 1 },
  back: { side: 112, ground: 106, nearness: 1.1, zoom: 1.2 },
} as const;
const GROUND = 92;
const MARGIN = 2;
const CHIN = 14;
/** In degrees. */
const DROOP = 32;
/** In a small picture, wings and tails leave their room to the face. */
const SMALL_LIMBS = 0.9;
/** The painter of small pictures makes heads grow, and these are large to begin with. */
const SMALL_HEAD = 0.86;

function isPart(entry: BodyPart | Socket): entry is BodyPart {
  return Array.isArray(entry);
}

function resized([x, y, scale = 1, degrees, flip]: Mount, factor: number): Mount {
  return [x, y, scale * factor, degrees, flip];
}

function moveFeatures(features: readonly FacePatch[], mount: Mount): FacePatch[] {
  const flipped = (rows: string): string =>
    mount[4] ? rows.replace(/\S+/g, (row) => [...row].reverse().join('')) : rows;
  return features.map(([x, y, rows, small]) => {
    const point = movePoint({ x, y }, mount);
    return [point.x, point.y, flipped(rows), small && flipped(small)];
  });
}

function mountHead(
  anatomy: Anatomy,
  kit: BodyKit,
  aspect: Aspect,
  { head, mass }: HeadSocket,
  size: number,
): Assembly {
  const [x, y, usual = 1] = head;
  const scale = mass ? usual : usual * size;
  // It grows from the chin, and so stays on its neck.
  const mount: Mount = [x, y + CHIN * (usual - scale), scale];
  const toHead: Mount = [-x / scale, -y / scale, 1 / scale];
  const { parts, features } = assembleHead(
    anatomy,
    kit,
    aspect,
    mass && {
      shape: mass.shape && moveShape(mass.shape, toHead),
      markings: moveMarkings(mass.markings ?? [], toHead),
    },
  );
  return { parts: moveParts(parts, mount, { role: 'head' }), features: moveFeatures(features, mount) };
}

function mountTail(
  anatomy: Anatomy,
  kit: BodyKit,
  { tail, droop = DROOP }: TailSocket,
  size: number,
): BodyPart[] {
  const [x, y, scale = 1, degrees = 0] = tail;
  const isLow = anatomy.back !== 'none' && droop > 0;
  const mount: Mount = isLow ? [x, y, scale * size * 0.88, degrees + droop] : resized(tail, size);
  const parts = moveParts(TAILS[anatomy.tail](kit), mount);
  const sunk = boundsOf(parts.map(([, shape]) => shape)).bottom - (GROUND + 1);
  return sunk > 0 ? moveParts(parts, [0, -sunk]) : parts;
}

function mountLimb(
  anatomy: Anatomy,
  kit: BodyKit,
  socket: Exclude<Socket, HeadSocket>,
  size: number,
): BodyPart[] {
  if ('tail' in socket) return mountTail(anatomy, kit, socket, size);
  const { wing = [], ridge = [], load = [] } = BACKS[anatomy.back](kit);
  if ('wing' in socket) return moveParts(wing, resized(socket.wing, size), { far: socket.far });
  const mount = resized(socket.ridge, size);
  const { x, y } = movePoint({ x: 0, y: -7 }, mount);
  return [...moveParts(ridge, mount), ...moveParts(load, [x, y, mount[2]])];
}

/** Where the creature stands in its picture: in the middle, at the size of its build if that fits. */
function staging(parts: readonly BodyPart[], wanted: number, aspect: Aspect): Mount {
  const { side, ground, nearness } = STAGES[aspect];
  const { left, right, top, bottom } = boundsOf(parts.map(([, shape]) => shape));
  const scale = Math.min(
    wanted * nearness,
    (side - 2 * MARGIN) / (right - left),
    (ground - MARGIN) / (GROUND - top),
    (side - 1 - MARGIN) / (bottom - top),
  );
  const x = clamp(side / 2 - 48 * scale, MARGIN - left * scale, side - MARGIN - right * scale);
  const y = Math.min(ground - GROUND * scale, side - 1 - bottom * scale);
  return aspect === 'front' ? [x, y, scale] : [side - x, y, scale, 0, 'flipped'];
}

function toPatch([x, y, rows, small]: FacePatch, zoom: number): PixelPatch {
  const lines = rows.split(' ');
  return [x - (lines[0]?.length ?? 0) / 2 / zoom, y - lines.length / 2 / zoom, rows, small];
}

export function assemble(anatomy: Anatomy, aspect: Aspect, isSmall: boolean): View {
  const kit = kitFor(anatomy);
  const entries = BODIES[anatomy.body][aspect](kit);
  const socket = entries.find((entry) => 'head' in entry);
  if (!socket) throw new Error(`The body ${anatomy.body} has no place for a head.`);
  const head = mountHead(anatomy, kit, aspect, socket, isSmall ? SMALL_HEAD : BUILDS[anatomy.build].head);
  const parts = entries.flatMap((entry) => {
    if (isPart(entry)) return [entry];
    return 'head' in entry ? head.parts : mountLimb(anatomy, kit, entry, isSmall ? SMALL_LIMBS : 1);
  });
  const { size } = BUILDS[anatomy.build];
  const wanted = socket.mass ? Math.max(size, SMALLEST_MASS) : size;
  // A small picture is fitted to its frame by its painter.
  const stage: Mount = isSmall ? [0, 0, wanted] : staging(parts, wanted, aspect);
  const neck = movePoint({ x: socket.head[0], y: socket.head[1] + CHIN }, stage);
  return {
    parts: moveParts(parts, stage, { quick: true }),
    face: moveFeatures(head.features, stage).map((feature) => toPatch(feature, STAGES[aspect].zoom)),
    neck: socket.mass ? undefined : [neck.x, neck.y],
  };
}
