import { Container, Sprite } from 'pixi.js';
import type { Sprites } from '../../Sprites';
import { SCREEN } from '../View';

const TILE_WIDTH = 160;
/** The sheet holds two frames a row. */
const ROWS = 4;
export const SWAY_MILLISECONDS = 190;

/** A strip of tall grass across the screen, swaying in the wind. */
export class GrassBank extends Container<Sprite> {
  private readonly picture: string;

  constructor(
    private readonly sprites: Sprites,
    depth: 'far' | 'middle' | 'near',
    foot: number,
  ) {
    super();
    this.picture = `title/grass-${depth}`;
    for (let x = 0; x < SCREEN.width; x += TILE_WIDTH)
      this.addChild(new Sprite({ x, y: foot, anchor: { x: 0, y: 1 } }));
    this.sway(0);
  }

  sway(clock: number): void {
    const height = Math.ceil(this.sprites.get(this.picture).height / ROWS);
    const texture = this.sprites.frame(this.picture, clock / SWAY_MILLISECONDS, TILE_WIDTH, height);
    for (const tile of this.children) tile.texture = texture;
  }
}
