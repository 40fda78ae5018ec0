// The world is multiplied by a map of its light: the hour's colour, with a pool round each lamp and window. That map
// lies on the land and is larger than the screen, so it is painted only when the light or the middle cell changes.
import { Container, Sprite } from 'pixi.js';
import type { Sprites } from '../../../Sprites';
import { BLUSH, colourOf, lightBetween, NOON, type Daylight } from '../../weather/daylight';
import { setWash, wash } from '../../weather/wash';
import type { PlotLookup } from '../land/Plot';
import type { Area } from '../land/Region';
import { CELL, type Stamp } from '../picture/Stamp';
import { StampPool } from '../StampPool';
import { blankCanvas, textureOver } from '../textures';
import { Fireflies } from './Fireflies';
import { litFrames, panesOf, poolsOf, poolsOver, type Pool } from './lights';

/** From noon to midnight, when a script moves the time on. */
const FULL_CHANGE_MILLISECONDS = 1400;
/** So that each step's share of a twilight runs into the next. */
const LEAST_MILLISECONDS = 260;
const FIREFLIES_FROM = 0.6;

export interface InSight {
  readonly area: Area;
  readonly stamps: readonly Stamp[];
}

interface Change {
  readonly from: Daylight;
  readonly milliseconds: number;
  elapsed: number;
}

export class Nightfall {
  /** Lies over the whole screen. */
  readonly root = new Container({ visible: false });
  private readonly onLand = new Container();
  private readonly shade = new Sprite({ blendMode: 'multiply' });
  private readonly blush = wash('add', BLUSH.colour);
  private readonly panes: StampPool;
  private readonly fireflies: Fireflies;
  private canvas?: CanvasRenderingContext2D;
  private light = NOON;
  private wanted = NOON;
  private change?: Change;
  private sight?: InSight;
  /** What shines in `sight`. It is looked for only once the lamps are lit. */
  private pools?: readonly Pool[];
  private isPainted = false;

  constructor(
    private readonly sprites: Sprites,
    layer: Container,
    private readonly land: PlotLookup,
  ) {
    this.panes = new StampPool(sprites, layer, litFrames);
    this.fireflies = new Fireflies(sprites);
    this.onLand.addChild(this.shade, this.fireflies.root);
    this.root.addChild(this.onLand, this.blush);
  }

  set(wanted: Daylight, gradually: boolean): void {
    if (gradually && colourOf(wanted) === colourOf(this.wanted)) return;
    const gap = Math.abs(wanted.green - this.light.green) / NOON.green;
    const milliseconds = Math.max(LEAST_MILLISECONDS, Math.min(1, gap * 2) * FULL_CHANGE_MILLISECONDS);
    this.wanted = wanted;
    this.change = gradually ? { from: this.light, milliseconds, elapsed: 0 } : undefined;
    if (gradually) return;
    this.shine(wanted);
    this.paint();
  }

  /** The pools of light scroll with the land, and shake with it. */
  follow({ position, pivot }: Container): void {
    this.onLand.position.set(position.x - pivot.x, position.y - pivot.y);
  }

  see(sight: InSight): void {
    this.sight = sight;
    this.pools = undefined;
    this.isPainted = false;
    this.paint();
  }

  tick(milliseconds: number, clock: number): void {
    const { change } = this;
    if (change) {
      const share = (change.elapsed += milliseconds) / change.milliseconds;
      this.shine(share < 1 ? lightBetween(change.from, this.wanted, share) : this.wanted);
      if (share >= 1) this.change = undefined;
    }
    this.paint();
    const { root } = this.fireflies;
    root.alpha = Math.max(0, (this.light.lamps - FIREFLIES_FROM) / (1 - FIREFLIES_FROM));
    root.visible = root.alpha > 0 && clock > 0;
    if (root.visible) this.fireflies.animate(clock);
    this.panes.animate(clock);
  }

  destroy(): void {
    if (this.canvas) this.shade.texture.destroy(true);
  }

  private shine(light: Daylight): void {
    this.light = light;
    this.isPainted = false;
    this.root.visible = light !== NOON;
    setWash(this.blush, light.blush * BLUSH.alpha);
  }

  private paint(): void {
    const { sight, light } = this;
    if (this.isPainted || !sight) return;
    this.isPainted = true;
    if (light.lamps === 0) {
      this.pools = undefined;
      this.panes.show([]);
    } else if (!this.pools) {
      this.pools = [...sight.stamps.flatMap(poolsOf), ...poolsOver(this.land, sight.area)];
      this.panes.show(sight.stamps.flatMap(panesOf));
      this.fireflies.visit(this.land, sight.area);
    }
    this.panes.fade(light.lamps);
    if (light !== NOON) this.paintShade(sight.area);
  }

  private paintShade({ left, top, right, bottom }: Area): void {
    const [width, height] = [(right - left + 1) * CELL, (bottom - top + 1) * CELL];
    if (!this.canvas) this.shade.texture = textureOver((this.canvas = blankCanvas(width, height)));
    const { canvas, shade, light } = this;
    shade.position.set(left * CELL, top * CELL);
    canvas.globalAlpha = 1;
    canvas.fillStyle = `#${colourOf(light).toString(16).padStart(6, '0')}`;
    canvas.fillRect(0, 0, width, height);
    canvas.globalAlpha = light.lamps;
    for (const { picture, x, y } of this.pools ?? []) {
      const { source, frame } = this.sprites.get(picture);
      const size = [frame.width, frame.height] as const;
      const corner = [x - (frame.width >> 1) - shade.x, y - (frame.height >> 1) - shade.y] as const;
      canvas.drawImage(source.resource as CanvasImageSource, frame.x, frame.y, ...size, ...corner, ...size);
    }
    shade.texture.source.update();
  }
}
