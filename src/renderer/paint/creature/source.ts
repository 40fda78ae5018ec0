import type { Colour, Ramp } from '../palette';

/**
 * Figures joined with `+`:
 * - `B x,y x,y! …` a closed curve, where `!` is a sharp corner;
 * - `T x,y,radius …` a tapered tube;
 * - `E x,y,rx,ry[,degrees] …` one or more ellipses;
 * - `L x,y …` a line of one pixel, for markings only and not mixed with the others.
 */
export type Shape = string;

/** Paint clipped to its part. With no tone it keeps the part's shading, and so wraps round the form. */
export type Marking =
  readonly [ramp: Ramp, shape: Shape, tone?: number] | readonly [toneShift: number, shape: Shape];

export interface PartOptions {
  readonly markings?: readonly Marking[];
  /** One tone and no shading, for flames and membranes. */
  readonly flatTone?: number;
  /** One tone darker, for limbs on the far side. */
  readonly far?: boolean;
  /** May reach the highlight tone. */
  readonly glossy?: boolean;
  /** Length in pixels of the shadow cast on the parts behind; 2 unless given. */
  readonly shadow?: number;
  /** Draws no line on the parts behind. */
  readonly seamless?: boolean;
  /** Keeps markings light: a pale muzzle goes grey otherwise. */
  readonly paleMarkings?: boolean;
  /** A shoulder, hip or neck: no line and no shadow inside this circle. */
  readonly joint?: readonly [x: number, y: number, radius: number];
  /** Inside the joint, keeps the shading of the part behind. */
  readonly blend?: boolean;
  /** In the icon and the follower, the head grows and the feet step in turn. */
  readonly role?: 'head' | 'nearFoot' | 'farFoot';
  /** Left out of the icon and the follower. */
  readonly fine?: boolean;
  /** Lit with a fraction of the work and nearly as well, for what is painted while the game runs. */
  readonly quick?: boolean;
}

export type BodyPart = readonly [ramp: Ramp, shape: Shape, options?: PartOptions];

/** Typed pixels, which move with the scale but never stretch. `smallRows` replaces them in small pictures. */
export type PixelPatch = readonly [left: number, top: number, rows: string, smallRows?: string];

export interface View {
  /** Listed back to front. */
  readonly parts: readonly BodyPart[];
  readonly face: readonly PixelPatch[];
  /** In small pictures the head and the face grow from this point. Without it nothing grows. */
  readonly neck?: readonly [x: number, y: number];
}

/** The follower walking down or up the map, on a square of 24 with its feet at y = 23. */
export interface HeadOn {
  /** Behind the body when it walks down, over it when it walks up. */
  readonly rear: readonly BodyPart[];
  readonly body: readonly BodyPart[];
  /** Over the body when it walks down, behind it when it walks up. */
  readonly fore: readonly BodyPart[];
  readonly face: readonly PixelPatch[];
}

export interface CreatureDrawing {
  /** On a square of 96, feet at y = 92, facing left. */
  readonly front: View;
  /** On a square of 112, feet at y = 106, facing up and right. */
  readonly back: View;
  /** Without it, the follower walks down and up in its two duel views. */
  readonly headOn?: HeadOn;
  /** The same walking up, when more than the order of its parts differs. */
  readonly tailOn?: HeadOn;
  /** The follower walking left, on a square of 24, when the front view is too busy to be shrunk. */
  readonly sideOn?: View;
  /** Letters for its stamps, on top of `FACE_LETTERS`. */
  readonly letters?: Readonly<Record<string, Colour>>;
}
