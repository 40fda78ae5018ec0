import { Container, Sprite, type Texture } from 'pixi.js';
import type { Cell } from '../../../../model/geometry';
import { hash } from '../../../paint/noise';
import { framesIn, type Sprites } from '../../../Sprites';
import { isOutdoors, type PlotLookup } from '../land/Plot';
import type { Area } from '../land/Region';
import { CELL } from '../picture/Stamp';

const SHARE_OF_CELLS = { tallGrass: 0.14, flowers: 0.14, grass: 0.012 };
const MOST = 24;
const BLINK_SECONDS = 3.4;

/** Each keeps to a cell of its own, so that they stay where they are as the hero walks. */
export class Fireflies {
  readonly root = new Container();
  private readonly frames: readonly Texture[];
  private readonly flies: readonly Sprite[];
  private haunts: Cell[] = [];

  constructor(sprites: Sprites) {
    const whole = sprites.get('effects/firefly');
    this.frames = framesIn(whole, whole.height, whole.height);
    this.flies = Array.from({ length: MOST }, () => this.root.addChild(new Sprite({ visible: false })));
  }

  visit(land: PlotLookup, { left, top, right, bottom }: Area): void {
    this.haunts = [];
    for (let y = top; y <= bottom; y++) {
      for (let x = left; x <= right; x++) {
        const luck = hash(x, y, 33);
        if (luck > SHARE_OF_CELLS.tallGrass) continue;
        const { ground, setting, tile, base, turfDye } = land(x, y);
        const isLush = ground === 'tallGrass' || ground === 'flowers' || ground === 'grass';
        if (isLush && luck < SHARE_OF_CELLS[ground] && isOutdoors(setting) && !(tile ?? base ?? turfDye))
          this.haunts.push({ x, y });
      }
    }
  }

  animate(clock: number): void {
    this.flies.forEach((fly, rank) => {
      const haunt = this.haunts[rank];
      const time = clock / 1000 + (haunt ? hash(haunt.x, haunt.y, 34) * 60 : 0);
      // It is dark for the last third of each blink.
      const texture =
        haunt && this.frames[Math.floor(((time / BLINK_SECONDS) % 1) * 1.5 * this.frames.length)];
      fly.visible = texture !== undefined;
      if (!haunt || !texture) return;
      fly.texture = texture;
      fly.position.set(
        Math.round(haunt.x * CELL + Math.sin(time * 0.6) * 12),
        Math.round(haunt.y * CELL - 6 + Math.sin(time * 0.9) * 7),
      );
    });
  }
}
