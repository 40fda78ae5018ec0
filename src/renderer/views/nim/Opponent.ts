import { Container, Sprite } from 'pixi.js';
import type { Sprites } from '../../Sprites';

export type Mood = 'idle' | 'thinking' | 'pleased' | 'dismayed';

const FRAMES = { idle: 0, blinking: 1, thinking: 2, pleased: 3, dismayed: 4 } as const;
const FACE = { x: 40, y: 48, width: 56, height: 48 };
const BLINK = { every: 3200, lasts: 140 };
const MASTER = 'nim-master';

/** A bust of 144×136 with a changing face. The master sits in for a look that has none. */
export class Opponent extends Container {
  private readonly face = new Sprite({ x: FACE.x, y: FACE.y });
  private readonly look: string;

  constructor(
    private readonly sprites: Sprites,
    look = MASTER,
  ) {
    super();
    this.look = sprites.has(`nim/busts/${look}`) && sprites.has(`nim/faces/${look}`) ? look : MASTER;
    this.addChild(new Sprite(sprites.get(`nim/busts/${this.look}`)), this.face);
  }

  express(mood: Mood, clock: number): void {
    const blinks = mood === 'idle' && clock % BLINK.every > BLINK.every - BLINK.lasts;
    const frame = FRAMES[blinks ? 'blinking' : mood];
    this.face.texture = this.sprites.frame(`nim/faces/${this.look}`, frame, FACE.width, FACE.height);
  }
}
