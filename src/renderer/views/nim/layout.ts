import { Rectangle } from 'pixi.js';
import { SCREEN } from '../View';

export const STICK = { width: 9, height: 48, top: 173, lift: 10 } as const;
export const PLAY_BUTTON = { x: 378, y: 243, width: 94, height: 22 } as const;
export const STICK_FRAMES = { on: 0, player: 1, foe: 2, off: 3 } as const;

const ROW_WIDTH = 440;
const WIDEST_PITCH = 23;
const CURSOR_ROOM = 10;

/** The column of a stick in a row of `count`, from its lifted head down to the cursor. */
export function stickArea(rank: number, count: number): Rectangle {
  const pitch = Math.min(WIDEST_PITCH, Math.floor(ROW_WIDTH / count));
  const left = Math.floor((SCREEN.width - pitch * count) / 2);
  return new Rectangle(
    left + rank * pitch,
    STICK.top - STICK.lift,
    pitch,
    STICK.lift + STICK.height + CURSOR_ROOM,
  );
}

export function stickLeft(rank: number, count: number): number {
  const { x, width } = stickArea(rank, count);
  return x + Math.floor((width - STICK.width) / 2);
}
