import { Container, Sprite, Texture } from 'pixi.js';
import type { Settings } from '../../model/settings/Settings';
import type { Timeline } from './Timeline';
import { SCREEN } from './View';

const NIGHT = 0x1b1226;
const FADE_MS = 160;
const FLASHES_MS = 320;
const WIPE_MS = 380;
const BLADES = 15;
/** How far the last blade of the wipe lags behind the first. */
const BLADE_LAG = 0.5;

function slab(tint: number, y: number, height: number): Sprite {
  return new Sprite({ texture: Texture.WHITE, tint, y, width: SCREEN.width, height });
}

/** Hides the screen while one scene gives way to another, then lifts by itself. */
export class Curtain {
  readonly root = new Container({ visible: false });
  private readonly flash = slab(0xffffff, 0, SCREEN.height);
  private readonly blades = Array.from({ length: BLADES }, (_, row) =>
    slab(NIGHT, (row * SCREEN.height) / BLADES, SCREEN.height / BLADES),
  );
  private isLifting = false;

  constructor(
    private readonly timeline: Timeline,
    private readonly settings: Settings,
  ) {
    this.root.addChild(this.flash, ...this.blades);
  }

  /** Falls at once. */
  drop(): void {
    this.draw(1, 1, 0);
  }

  fade(): void {
    this.timeline.tween(FADE_MS, (progress) => this.draw(progress, 1, 0));
  }

  /** The way into a duel. */
  wipe(): void {
    if (this.settings.reducedMotion || this.settings.quickDuels) return this.fade();
    if (this.settings.flashes) {
      this.timeline.tween(FLASHES_MS, (progress) =>
        this.draw(1, 0, Math.abs(Math.sin(progress * 2 * Math.PI)) * 0.6),
      );
    }
    this.timeline.tween(WIPE_MS, (progress) => this.draw(1, progress, 0));
  }

  lift(): void {
    this.isLifting = true;
  }

  tick(milliseconds: number): void {
    if (!this.isLifting) return;
    this.root.alpha = Math.max(0, this.root.alpha - milliseconds / FADE_MS);
    this.root.visible = this.isLifting = this.root.alpha > 0;
  }

  private draw(opacity: number, closed: number, flash: number): void {
    this.isLifting = false;
    this.root.visible = true;
    this.root.alpha = opacity;
    this.flash.alpha = flash;
    this.blades.forEach((blade, row) => {
      const own = Math.max(0, Math.min(1, closed * (1 + BLADE_LAG) - (row / BLADES) * BLADE_LAG));
      blade.x = Math.round((1 - own) * SCREEN.width) * (row % 2 === 0 ? -1 : 1);
    });
  }
}
