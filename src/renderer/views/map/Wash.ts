import { Sprite, Texture } from 'pixi.js';
import type { Tint } from '../../../model/content/staging';
import { blend } from '../../widgets';
import { SCREEN } from '../View';

const DRIFT_MILLISECONDS = 900;

/** A script's tint, over the whole map. */
export class Wash {
  readonly root = new Sprite({ texture: Texture.WHITE, ...SCREEN, alpha: 0, visible: false });
  private goal: Tint | undefined;
  private drift: { readonly draw: (progress: number) => void; progress: number } | undefined;

  /** Per cent, once any fade is over. */
  get strength(): number {
    return this.goal?.strength ?? 0;
  }

  holds(tint: Tint | undefined): boolean {
    return tint?.colour === this.goal?.colour && tint?.strength === this.goal?.strength;
  }

  set(tint: Tint | undefined): void {
    if (!this.holds(tint)) this.fadeTo(tint)(1);
  }

  /** Fades by itself, while the game goes on. */
  driftTo(tint: Tint | undefined): void {
    if (!this.holds(tint)) this.drift = { draw: this.fadeTo(tint), progress: 0 };
  }

  /** Returns how to draw the fade at each progress from 0 to 1. */
  fadeTo(tint: Tint | undefined): (progress: number) => void {
    const { root } = this;
    this.goal = tint;
    this.drift = undefined;
    const to = { colour: tint ? parseInt(tint.colour.slice(1), 16) : root.tint, alpha: this.strength / 100 };
    const from = { colour: root.alpha > 0 ? root.tint : to.colour, alpha: root.alpha };
    return (progress) => {
      const eased = progress * progress * (3 - 2 * progress);
      root.tint = blend(from.colour, to.colour, eased);
      root.alpha = from.alpha * (1 - eased) + to.alpha * eased;
      root.visible = root.alpha > 0;
    };
  }

  tick(milliseconds: number): void {
    const { drift } = this;
    if (!drift) return;
    drift.progress = Math.min(1, drift.progress + milliseconds / DRIFT_MILLISECONDS);
    drift.draw(drift.progress);
    if (drift.progress === 1) this.drift = undefined;
  }
}
