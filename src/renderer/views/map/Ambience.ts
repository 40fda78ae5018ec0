import { Sprite, type Container, type Texture } from 'pixi.js';
import type { Setting } from '../../../model/content/terrain';
import type { Cell } from '../../../model/geometry';
import { hash } from '../../paint/noise';
import type { Sprites } from '../../Sprites';
import { SCREEN } from '../View';
import type { Stamp } from './picture/Stamp';
import { framesOf, standAt } from './StampPool';

/** Lighter in a cave, where the hero walks right up to the edge of the screen. */
const GLOOM: Readonly<Partial<Record<Setting, number>>> = { forest: 0.85, cave: 0.5 };
const GLOOM_MILLISECONDS = 900;
const BURST_FRAME_MILLISECONDS = 55;
const BUTTERFLY = { most: 4, shareOfFlowers: 0.05, depth: 1e7 };

interface Burst {
  readonly sprite: Sprite;
  readonly frames: readonly Texture[];
  age: number;
}

/** What is only there for the mood: the gloom of woods and caves, butterflies, and what a step throws up. */
export class Ambience {
  /** Lies over the whole screen. */
  readonly gloom: Sprite;
  private wantedGloom = 0;
  private bursts: Burst[] = [];
  private readonly wings: readonly Texture[];
  private readonly butterflies: readonly Sprite[];
  private haunts: readonly Stamp[] = [];

  constructor(
    private readonly sprites: Sprites,
    private readonly layer: Container,
  ) {
    this.gloom = new Sprite({ texture: sprites.get('tiles/gloom'), ...SCREEN, alpha: 0 });
    this.wings = framesOf(sprites, 'tiles/butterfly');
    this.butterflies = Array.from({ length: BUTTERFLY.most }, () =>
      layer.addChild(new Sprite({ visible: false, zIndex: BUTTERFLY.depth })),
    );
  }

  setSetting(setting: Setting, gradually: boolean): void {
    this.wantedGloom = GLOOM[setting] ?? 0;
    if (!gradually) this.gloom.alpha = this.wantedGloom;
    this.gloom.visible = this.gloom.alpha > 0;
  }

  /** A few of the flowers in sight have a butterfly. */
  visit(stamps: readonly Stamp[]): void {
    this.haunts = stamps.filter(
      ({ picture, x, y }) => picture.startsWith('tiles/flower') && hash(x, y, 31) < BUTTERFLY.shareOfFlowers,
    );
  }

  burst(picture: 'tiles/blades' | 'tiles/dust', foot: Cell): void {
    const frames = framesOf(this.sprites, picture);
    const sprite = this.layer.addChild(new Sprite({ texture: frames[0], zIndex: foot.y - 1 }));
    standAt(sprite, foot.x, foot.y + 1);
    this.bursts.push({ sprite, frames, age: 0 });
  }

  tick(milliseconds: number, clock: number): void {
    const gap = this.wantedGloom - this.gloom.alpha;
    this.gloom.alpha += Math.sign(gap) * Math.min(Math.abs(gap), milliseconds / GLOOM_MILLISECONDS);
    this.gloom.visible = this.gloom.alpha > 0;

    this.bursts = this.bursts.filter((burst) => {
      burst.age += milliseconds;
      const texture = burst.frames[Math.floor(burst.age / BURST_FRAME_MILLISECONDS)];
      if (texture) burst.sprite.texture = texture;
      else burst.sprite.destroy();
      return texture !== undefined;
    });

    this.butterflies.forEach((butterfly, rank) => {
      const flower = this.haunts[rank];
      butterfly.visible = flower !== undefined && clock > 0;
      if (!flower) return;
      const time = clock / 1000 + flower.x + flower.y;
      butterfly.texture = this.wings.at(Math.floor(time * 7) % this.wings.length) ?? butterfly.texture;
      standAt(
        butterfly,
        flower.x + Math.sin(time * 0.7) * 20,
        flower.y - 10 + Math.sin(time * 1.1) * 9 + Math.sin(time * 5) * 2,
      );
    });
  }
}
