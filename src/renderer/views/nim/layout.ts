import { SCREEN } from '../View';

export const STICK = { width: 9, height: 48, top: 173, lift: 10 } as const;
export const PLAY_BUTTON = { x: 378, y: 243, width: 94, height: 22 } as const;
/** The footer's two lines: the rule, then the keys. */
export const HELP = { x: 10, ruleY: 241, keysY: 256, gap: 10 } as const;
export const STICK_FRAMES = { on: 0, player: 1, foe: 2, off: 3 } as const;

const ROW_WIDTH = 440;
const WIDEST_PITCH = 23;

/** The part of the row that belongs to one of `count` sticks. */
export function stickColumn(rank: number, count: number): { readonly x: number; readonly width: number } {
  const width = Math.min(WIDEST_PITCH, Math.floor(ROW_WIDTH / count));
  return { x: Math.floor((SCREEN.width - width * count) / 2) + rank * width, width };
}

export function stickLeft(rank: number, count: number): number {
  const { x, width } = stickColumn(rank, count);
  return x + Math.floor((width - STICK.width) / 2);
}
