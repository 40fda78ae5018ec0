import { Sprite } from 'pixi.js';
import type { Direction } from '../../model/geometry';
import type { Sprites } from '../Sprites';

const BOB_MILLISECONDS = 380;

/** A gold arrowhead: 6×9, or 9×6 when it points up or down. */
export function cursor(sprites: Sprites, x: number, y: number, pointing: Direction = 'right'): Sprite {
  return new Sprite({ texture: sprites.get(`ui/arrow-${pointing}`), x, y });
}

/** 0 and 1 in turn: the pixel by which a waiting arrow or icon moves. */
export function bob(clock: number): number {
  return Math.floor(clock / BOB_MILLISECONDS) % 2;
}
