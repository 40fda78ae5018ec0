import { Container, Sprite, type Texture } from 'pixi.js';
import type { NimScene, Side } from '../../../model/scenes';
import type { Sprites } from '../../Sprites';
import { colours } from '../../widgets';
import { STICK, STICK_FRAMES, stickLeft } from './layout';

const SHADOW = { x: 2, y: 2, alpha: 0.35 };
const CARRIED_PIXELS = 26;

interface DrawnStick {
  readonly shadow: Sprite;
  readonly body: Sprite;
}

/** The sticks on the cloth. A selected one is lifted, in the colours of whoever's turn it is. */
export class StickRow extends Container {
  private readonly sticks: readonly DrawnStick[];

  constructor(
    private readonly sprites: Sprites,
    count: number,
  ) {
    super();
    this.sticks = Array.from({ length: count }, (_, rank) => {
      const x = stickLeft(rank, count);
      const shadow = new Sprite({
        texture: this.picture('on'),
        x: x + SHADOW.x,
        y: STICK.top + SHADOW.y,
        tint: colours.midnight,
        alpha: SHADOW.alpha,
      });
      const body = new Sprite({ x });
      this.addChild(new Sprite({ texture: this.picture('off'), x, y: STICK.top }), shadow, body);
      return { shadow, body };
    });
  }

  show({ sticks, turn }: NimScene): void {
    this.sticks.forEach(({ shadow, body }, rank) => {
      const isSelected = sticks[rank] === 'selected';
      body.texture = this.picture(isSelected ? turn : 'on');
      body.y = STICK.top - (isSelected ? STICK.lift : 0);
      body.alpha = 1;
      body.visible = shadow.visible = sticks[rank] !== 'off';
    });
  }

  /** Fades sticks out, sliding them towards a side if one is given. */
  carryOff(ranks: readonly number[], progress: number, towards?: Side): void {
    const way = towards ? { player: 1, foe: -1 }[towards] : 0;
    for (const { shadow, body } of ranks.flatMap((rank) => this.sticks[rank] ?? [])) {
      shadow.visible = false;
      body.y = STICK.top - STICK.lift + Math.round(way * CARRIED_PIXELS * progress ** 2);
      body.alpha = 1 - progress ** 2;
    }
  }

  private picture(frame: keyof typeof STICK_FRAMES): Texture {
    return this.sprites.frame('nim/sticks', STICK_FRAMES[frame], STICK.width, STICK.height);
  }
}
