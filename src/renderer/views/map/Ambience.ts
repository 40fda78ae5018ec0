import { Container, Sprite, type Texture } from 'pixi.js';
import type { Hour } from '../../../model/content/daylight';
import type { GameMap } from '../../../model/content/GameMap';
import type { Setting } from '../../../model/content/terrain';
import type { Cell } from '../../../model/geometry';
import { hash } from '../../paint/noise';
import type { Sprites } from '../../Sprites';
import { SCREEN } from '../View';
import { daylightAt } from '../weather/daylight';
import { GROUND_STYLES } from './land/grounds';
import { isOutdoors, type PlotLookup } from './land/Plot';
import { Nightfall, type InSight } from './light/Nightfall';
import { SettingLight } from './light/SettingLight';
import { CELL, type Stamp } from './picture/Stamp';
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

/** What is only there for the mood: the light of the place and the hour, butterflies, and what a step throws up. */
export class Ambience {
  /** All the light and shade, which lies over the whole screen. */
  readonly gloom = new Container();
  private readonly edges: Sprite;
  private readonly light = new SettingLight();
  /** Made only for a pack that has nights. */
  private night?: Nightfall;
  private isDark = false;
  private wantedGloom = 0;
  private bursts: Burst[] = [];
  private readonly wings: readonly Texture[];
  private readonly butterflies: readonly Sprite[];
  private haunts: readonly Stamp[] = [];

  constructor(
    private readonly sprites: Sprites,
    private readonly layer: Container,
    private readonly land: PlotLookup,
  ) {
    this.edges = new Sprite({ texture: sprites.get('tiles/gloom'), ...SCREEN, alpha: 0 });
    this.gloom.addChild(this.light.root, this.edges);
    this.wings = framesOf(sprites, 'tiles/butterfly');
    this.butterflies = Array.from({ length: BUTTERFLY.most }, () =>
      layer.addChild(new Sprite({ visible: false, zIndex: BUTTERFLY.depth })),
    );
  }

  setSetting({ setting, ownSetting }: GameMap, gradually: boolean): void {
    this.wantedGloom = GLOOM[setting] ?? 0;
    if (!gradually) this.edges.alpha = this.wantedGloom;
    this.edges.visible = this.edges.alpha > 0;
    this.light.set(ownSetting?.light, gradually);
  }

  setHour(hour: Hour, setting: Setting, gradually: boolean): void {
    const daylight = daylightAt(isOutdoors(setting) ? hour : undefined);
    this.isDark = daylight.lamps > 0.5;
    if (!this.night)
      this.gloom.addChild((this.night = new Nightfall(this.sprites, this.layer, this.land)).root);
    this.night.set(daylight, gradually);
  }

  follow(world: Container): void {
    this.night?.follow(world);
  }

  /** A few of the flowers in sight have a butterfly. */
  visit(sight: InSight): void {
    this.night?.see(sight);
    this.haunts = sight.stamps.filter(
      ({ picture, x, y }) => picture.startsWith('tiles/flower') && hash(x, y, 31) < BUTTERFLY.shareOfFlowers,
    );
  }

  burst(picture: 'tiles/blades' | 'tiles/dust', foot: Cell): void {
    const { ground, groundDye } = this.land(Math.floor(foot.x / CELL), Math.floor(foot.y / CELL));
    const isGrowth = GROUND_STYLES[ground].growth?.thrown === picture;
    const frames = framesOf(this.sprites, picture, isGrowth ? groundDye : undefined);
    const sprite = this.layer.addChild(new Sprite({ texture: frames[0], zIndex: foot.y - 1 }));
    standAt(sprite, foot.x, foot.y + 1);
    this.bursts.push({ sprite, frames, age: 0 });
  }

  tick(milliseconds: number, clock: number): void {
    const gap = this.wantedGloom - this.edges.alpha;
    this.edges.alpha += Math.sign(gap) * Math.min(Math.abs(gap), milliseconds / GLOOM_MILLISECONDS);
    this.edges.visible = this.edges.alpha > 0;
    this.light.tick(milliseconds);
    this.night?.tick(milliseconds, clock);

    this.bursts = this.bursts.filter((burst) => {
      burst.age += milliseconds;
      const texture = burst.frames[Math.floor(burst.age / BURST_FRAME_MILLISECONDS)];
      if (texture) burst.sprite.texture = texture;
      else burst.sprite.destroy();
      return texture !== undefined;
    });

    this.butterflies.forEach((butterfly, rank) => {
      const flower = this.haunts[rank];
      butterfly.visible = flower !== undefined && clock > 0 && !this.isDark;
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

  destroy(): void {
    this.night?.destroy();
  }
}
