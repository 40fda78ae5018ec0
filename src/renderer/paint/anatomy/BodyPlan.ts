import type { BodyPart, Marking, Shape } from '../creature/source';
import type { Coat } from './coats';
import type { Mount } from './move';

/** The place of a part that is chosen apart from the body. */
export type Socket =
  TailSocket | { readonly wing: Mount; readonly far?: boolean } | { readonly ridge: Mount } | HeadSocket;

export interface TailSocket {
  readonly tail: Mount;
  /** By how many degrees it is lowered to leave room for what the back carries. */
  readonly droop?: number;
}

export interface HeadSocket {
  /** The middle of the head. */
  readonly head: Mount;
  /** For a creature that is all head: what is of one piece with it, in the body's coordinates. */
  readonly mass?: { readonly shape?: Shape; readonly markings?: readonly Marking[] };
}

/** What a body asks of the rest of its creature. */
export interface BodyKit extends Coat {
  /** The belly, then the pattern on each stretch of flank. */
  skin(belly: Shape | undefined, ...flanks: readonly Mount[]): Marking[];
  /** Colours a foot, if the pattern does. */
  sock(shape: Shape): Marking[];
  readonly hasWings: boolean;
}

/**
 * Both views are on a square of 96 with the feet at y = 92, are listed back to front, and look to the left:
 * the one from behind is flipped afterwards.
 */
export interface BodyPlan {
  front(kit: BodyKit): readonly (BodyPart | Socket)[];
  back(kit: BodyKit): readonly (BodyPart | Socket)[];
  /** All but the head of the follower that walks down the map, on a square of 24. */
  headOn(kit: BodyKit): readonly BodyPart[];
  /** The middle of that follower's head, and its size against the usual one. */
  readonly headOnHead?: readonly [y: number, scale: number];
}

export const NEAR = { role: 'nearFoot' } as const;
export const FAR = { role: 'farFoot', far: true } as const;

/** The lines between the toes of a foot whose tip is at x. */
export function toes(x: number, y: number): Marking {
  return [-2, `L ${x + 2},${y} ${x + 2},${y + 2} + L ${x + 5},${y} ${x + 5},${y + 2}`];
}
