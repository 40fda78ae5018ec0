import type { Side } from '../../../model/scenes';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const SIDES: readonly Side[] = ['foe', 'player'];

/** Where each side stands on its platform, and the middle of a creature's body above it. */
export const FEET: Readonly<Record<Side, Point>> = { foe: { x: 360, y: 124 }, player: { x: 120, y: 205 } };
export const BODY: Readonly<Record<Side, Point>> = { foe: { x: 358, y: 88 }, player: { x: 124, y: 154 } };

/** Along x, from each side towards the other. */
export const FORWARD: Readonly<Record<Side, number>> = { foe: -1, player: 1 };

/** The dark band along the bottom, and the row of boxes in it. */
export const STRIP = { top: 213, left: 5, right: 475, boxTop: 219, boxHeight: 47, narrowBox: 259 } as const;

export function opposite(side: Side): Side {
  return side === 'player' ? 'foe' : 'player';
}

export function between(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

/** From 0 up to 1 and back. */
export function arch(progress: number): number {
  return 4 * progress * (1 - progress);
}

/** The progress through one part of an animation, held at 0 before it and at 1 after. */
export function during(progress: number, from: number, to: number): number {
  return Math.max(0, Math.min(1, (progress - from) / (to - from)));
}
