import { Container, Sprite } from 'pixi.js';
import type { ViewContext } from '../../View';
import { arch, type Point } from '../layout';
import type { Path } from './paths';

/** So many copies of one picture that follow one path. Times are shares of the whole animation. */
export interface Swarm {
  /** `effects/NAME`: a row of square frames. */
  readonly picture: string;
  readonly path: Path;
  /** When the first is born and the last dies. */
  readonly span: readonly [from: number, to: number];
  readonly count?: number;
  /** Of each one; the whole span when absent. */
  readonly life?: number;
  /** How many times each plays its frames. */
  readonly loops?: number;
  readonly mirrored?: boolean;
}

// Multiples of these fall evenly between two whole numbers, so a swarm never clumps.
const SCATTER = { x: 0.618_034, y: 0.754_878 } as const;

/** Draws swarms as they stand at a moment. Nothing is remembered, so any moment can follow any other. */
export class Swarms {
  readonly root = new Container();
  private readonly pool: Sprite[] = [];

  constructor(private readonly context: Pick<ViewContext, 'sprites' | 'settings'>) {}

  /** When `endless`, progress may pass 1 and each is born again as it dies. */
  draw(swarms: readonly Swarm[], progress: number, source: Point, target: Point, endless = false): void {
    const { sprites, settings } = this.context;
    // With reduced motion, one still picture of the swarms fades in and out.
    const isStill = settings.reducedMotion && !endless;
    this.root.alpha = isStill ? Math.min(1, arch(progress) * 2) : 1;
    let used = 0;
    for (const {
      picture,
      path,
      span: [from, to],
      count = 1,
      life = to - from,
      loops = 1,
      mirrored,
    } of swarms) {
      const moment = isStill ? (from + to) / 2 : progress;
      const name = `effects/${picture}`;
      const { width, height } = sprites.get(name);
      for (let rank = 0; rank < count; rank++) {
        const share = rank / count;
        const born =
          from + (endless ? (to - from) * share : ((to - from - life) * rank) / Math.max(1, count - 1));
        const age = (endless ? (moment - born + 1) % 1 : moment - born) / life;
        if (age < 0 || age >= 1 || (!endless && progress >= 1)) continue;
        const luck = { x: spread(rank, SCATTER.x), y: spread(rank, SCATTER.y) };
        const { x, y } = path({ age, share, luck, source, target });
        const frame = age * loops * Math.floor(width / height) + (loops > 1 ? rank : 0);
        const sprite = this.sprite(used++);
        sprite.texture = sprites.frame(name, frame, height);
        sprite.scale.x = mirrored ? -1 : 1;
        sprite.position.set(Math.round(x - (height / 2) * sprite.scale.x), Math.round(y - height / 2));
      }
    }
    this.pool.forEach((sprite, rank) => (sprite.visible = rank < used));
  }

  private sprite(rank: number): Sprite {
    return (this.pool[rank] ??= this.root.addChild(new Sprite()));
  }
}

function spread(rank: number, step: number): number {
  return ((0.5 + rank * step) % 1) * 2 - 1;
}
