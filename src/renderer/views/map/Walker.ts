import { Sprite, type Container, type Texture } from 'pixi.js';
import type { CreatureLook } from '../../../model/creature/Creature';
import { sameCell, type Cell, type Direction } from '../../../model/geometry';
import type { Sprites } from '../../Sprites';
import { GROUND_STYLES } from './land/grounds';
import type { PlotLookup } from './land/Plot';
import { CELL, FLAT } from './picture/Stamp';
import { framesOf, standAt } from './StampPool';

const ROWS: Readonly<Record<Direction, number>> = { down: 0, left: 1, right: 2, up: 3 };
const FOLLOWER_SIZE = 24;
/** The share of a step during which a foot is forward. */
const STRIDE = 0.55;

/** The picture for a way of facing and a frame: 0 stands, 1 and 2 step on either foot. */
export interface Outfit {
  readonly scale: number;
  texture(facing: Direction, frame: number): Texture;
}

export function personOutfit(sprites: Sprites, look: string): Outfit {
  const sheet = sprites.person(look, 'people');
  return { scale: 1, texture: (facing, frame) => sprites.frame(sheet, ROWS[facing] * 3 + frame, 16, 24) };
}

export function creatureOutfit(sprites: Sprites, look: CreatureLook): Outfit {
  const { name, exact } = sprites.creature(look, 'follower');
  if (exact)
    return {
      scale: 1,
      texture: (facing, frame) => sprites.frame(name, ROWS[facing] * 2 + Math.sign(frame), FOLLOWER_SIZE),
    };
  const front = sprites.get(name);
  return { scale: Math.min(1, FOLLOWER_SIZE / Math.max(front.width, front.height)), texture: () => front };
}

export function facingTowards(from: Cell, to: Cell): Direction {
  if (Math.abs(to.x - from.x) > Math.abs(to.y - from.y)) return to.x > from.x ? 'right' : 'left';
  return to.y < from.y ? 'up' : 'down';
}

/** The frame for someone who has walked that many cells: 1, 0, 2, 0 and so on. */
export function strideFrame(cellsWalked: number): number {
  return cellsWalked % 1 < STRIDE ? 1 + (Math.floor(cellsWalked) % 2) : 0;
}

export function between(from: Cell, to: Cell, progress: number): Cell {
  return { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress };
}

/** A person or creature on the map, with its shadow and the grass that closes over its feet. */
export class Walker {
  readonly body = new Sprite();
  /** In cells of the landscape, between two of them while it walks. */
  at: Cell = { x: 0, y: 0 };
  facing: Direction = 'down';
  private readonly shadow: Sprite;
  private readonly covers = [new Sprite(), new Sprite()] as const;

  constructor(
    private readonly sprites: Sprites,
    layer: Container,
    private readonly land: PlotLookup,
    private readonly outfit: Outfit,
  ) {
    this.shadow = new Sprite({ texture: sprites.get('tiles/shadow'), zIndex: FLAT + 2 });
    layer.addChild(this.shadow, this.body, ...this.covers);
  }

  /** The middle of its foot, in pixels. */
  get foot(): Cell {
    return { x: Math.round((this.at.x + 0.5) * CELL), y: Math.round((this.at.y + 1) * CELL) - 1 };
  }

  /** `lift` is its height off the ground and `aside` a shift along it, in pixels. */
  pose(at: Cell, facing: Direction, frame = 0, lift = 0, aside: Cell = { x: 0, y: 0 }): void {
    this.at = at;
    this.facing = facing;
    const { body, shadow, foot } = this;
    body.texture = this.outfit.texture(facing, frame);
    body.scale.set(this.outfit.scale);
    body.zIndex = foot.y - 0.5;
    body.visible = shadow.visible = true;
    standAt(body, foot.x + aside.x, foot.y + aside.y - lift);
    standAt(shadow, foot.x + aside.x + 1, foot.y + aside.y + 1);
    const behind = { x: Math.floor(at.x), y: Math.floor(at.y) };
    const before = { x: Math.ceil(at.x), y: Math.ceil(at.y) };
    this.cover(this.covers[0], lift > 0 ? undefined : behind);
    this.cover(this.covers[1], lift > 0 || sameCell(behind, before) ? undefined : before);
  }

  hide(): void {
    for (const sprite of [this.body, this.shadow, ...this.covers]) sprite.visible = false;
  }

  destroy(): void {
    for (const sprite of [this.body, this.shadow, ...this.covers]) sprite.destroy();
  }

  private cover(sprite: Sprite, cell: Cell | undefined): void {
    const growth = cell && GROUND_STYLES[this.land(cell.x, cell.y).ground].growth;
    sprite.visible = growth !== undefined;
    if (!cell || !growth) return;
    const frames = framesOf(this.sprites, growth.cover);
    const away = Math.abs(this.at.x - cell.x) + Math.abs(this.at.y - cell.y);
    sprite.texture = frames[Math.ceil(away * (frames.length - 1))] ?? sprite.texture;
    sprite.zIndex = (cell.y + 1) * CELL;
    standAt(sprite, (cell.x + 0.5) * CELL, (cell.y + 1) * CELL + 1);
  }
}
