import { Container, type Sprite } from 'pixi.js';
import type { Tint } from '../../../../model/content/staging';
import { setWash, wash } from '../../weather/wash';

const FADE_MILLISECONDS = 900;

interface Veil {
  readonly sprite: Sprite;
  /** From 0 to 1. */
  share: number;
}

/** The `light` of a pack's own setting. Over a map's edge, one fades out as the next fades in. */
export class SettingLight {
  readonly root = new Container();
  private readonly veils = new Map<Tint, Veil>();
  private wanted: Tint | undefined;

  set(tint: Tint | undefined, gradually: boolean): void {
    this.wanted = tint;
    if (tint && !this.veils.has(tint))
      this.veils.set(tint, { sprite: this.root.addChild(wash('normal', tint.colour)), share: 0 });
    if (!gradually) this.tick(FADE_MILLISECONDS);
  }

  tick(milliseconds: number): void {
    for (const [tint, veil] of this.veils) {
      const step = (tint === this.wanted ? 1 : -1) * (milliseconds / FADE_MILLISECONDS);
      veil.share = Math.max(0, Math.min(1, veil.share + step));
      setWash(veil.sprite, (veil.share * tint.strength) / 100);
    }
  }
}
