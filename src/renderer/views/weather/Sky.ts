import { Container, Sprite } from 'pixi.js';
import type { WeatherLook } from '../../../model/content/Trait';
import type { Cell } from '../../../model/geometry';
import { hash } from '../../paint/noise';
import { Shapes } from '../../widgets';
import { SCREEN, type ViewContext } from '../View';
import { SKIES, type SkyLayer } from './skies';

const FADE_MILLISECONDS = 450;
const TURN = Math.PI * 2;

/** Places a layer's sprites. `scroll` is how far the land has moved on the screen. */
type Mover = (seconds: number, scroll: Cell) => void;

function wrapped(value: number, length: number): number {
  return ((value % length) + length) % length;
}

/**
 * The weather, over a map or a duel. Each sprite's place is worked out from the clock alone, so a frame costs a
 * few sums and makes nothing. With reduced motion the clock stands, and the weather is a still picture.
 */
export class Sky {
  readonly root = new Container({ visible: false, alpha: 0 });
  private wanted: WeatherLook | undefined;
  private shown: WeatherLook | undefined;
  private movers: readonly Mover[] = [];
  private seconds = 0;

  /** The ground starts at `horizon`. */
  constructor(
    private readonly context: Pick<ViewContext, 'sprites' | 'settings' | 'content'>,
    private readonly horizon = 0,
  ) {}

  /** `weather` is the id of a trait. When `gradually`, the old one fades out before the new one fades in. */
  set(weather: string | undefined, gradually: boolean): void {
    this.wanted = weather === undefined ? undefined : this.context.content.traits.get(weather)?.weatherLook;
    if (gradually) return;
    if (this.shown !== this.wanted) this.build();
    this.root.alpha = Number(this.wanted !== undefined);
  }

  tick(milliseconds: number, scroll: Cell = { x: 0, y: 0 }): void {
    const { root } = this;
    if (root.alpha === 0 && this.shown !== this.wanted) this.build();
    root.visible = this.shown !== undefined;
    if (!root.visible) return;
    const step = (this.shown === this.wanted ? 1 : -1) * (milliseconds / FADE_MILLISECONDS);
    root.alpha = Math.max(0, Math.min(1, root.alpha + step));
    if (!this.context.settings.reducedMotion) this.seconds += milliseconds / 1000;
    for (const move of this.movers) move(this.seconds, scroll);
  }

  private build(): void {
    for (const child of this.root.removeChildren()) child.destroy();
    this.shown = this.wanted;
    this.movers = [];
    if (!this.shown) return;
    const { wash, layers } = SKIES[this.shown];
    this.root.addChild(new Shapes().box(0, 0, SCREEN.width, SCREEN.height, wash[0], 0, wash[1]));
    this.movers = layers.map((layer, depth) => {
      if (layer.spread === 'corner') return this.corner(layer);
      return layer.spread === 'tiled' ? this.tiles(layer, depth) : this.motes(layer, layer.spread, depth);
    });
  }

  private spritesFor({ picture }: SkyLayer): {
    side: number;
    frames: number;
    add: (count: number) => Sprite[];
    show: (sprite: Sprite, frame: number) => void;
  } {
    const { sprites } = this.context;
    const name = `effects/${picture}`;
    const { width, height: side } = sprites.get(name);
    const frames = Math.max(1, Math.floor(width / side));
    const textures = Array.from({ length: frames }, (_, rank) => sprites.frame(name, rank, side));
    return {
      side,
      frames,
      add: (length) => Array.from({ length }, () => this.root.addChild(new Sprite(textures[0]))),
      show: (sprite, frame) => (sprite.texture = textures[Math.floor(frame) % frames] ?? sprite.texture),
    };
  }

  private corner(layer: SkyLayer): Mover {
    const { frames, add, show } = this.spritesFor(layer);
    const shafts = add(frames);
    shafts.forEach(show);
    return (seconds) =>
      shafts.forEach((shaft, rank) => {
        shaft.alpha = 0.55 + 0.45 * Math.cos((seconds / (layer.period ?? 1) + rank / frames) * TURN);
      });
  }

  private tiles(layer: SkyLayer, depth: number): Mover {
    const { side, add } = this.spritesFor(layer);
    const [across, down] = layer.speed ?? [0, 0];
    const columns = Math.ceil(SCREEN.width / side) + 1;
    const tiles = add(columns * (Math.ceil(SCREEN.height / side) + 1));
    return (seconds, scroll) => {
      // Two layers of one picture must not start on top of each other.
      const left = wrapped(Math.round(seconds * across + depth * side * 0.4) + scroll.x, side) - side;
      const top = wrapped(Math.round(seconds * down + depth * side * 0.3) + scroll.y, side) - side;
      tiles.forEach((tile, rank) =>
        tile.position.set(left + (rank % columns) * side, top + Math.floor(rank / columns) * side),
      );
    };
  }

  private motes(layer: SkyLayer, count: number, depth: number): Mover {
    const { speed: [across, down] = [0, 0], sway = 0, period = 1, reborn } = layer;
    const { side, frames, add, show } = this.spritesFor(layer);
    const top = reborn === 'ground' ? this.horizon : 0;
    const [width, height] = [SCREEN.width + side, SCREEN.height - top + side];
    const motes = add(count);
    return (seconds, scroll) =>
      motes.forEach((mote, rank) => {
        const luck = hash(rank, depth);
        const lives = seconds / period + rank / count;
        const life = reborn ? Math.floor(lives) : 0;
        const travel = seconds * (0.8 + luck * 0.4);
        const swing = Math.sin(travel * 1.7 + rank) * sway;
        const isFalling = Math.abs(down) > Math.abs(across);
        const x = hash(rank, life, depth + 10) * width + travel * across + (isFalling ? swing : 0);
        const y = hash(rank, life, depth + 20) * height + travel * down + (isFalling ? 0 : swing);
        mote.position.set(
          wrapped(Math.round(x) + scroll.x, width) - side,
          wrapped(Math.round(y) + scroll.y, height) - side + top,
        );
        show(mote, lives * frames);
      });
  }
}
