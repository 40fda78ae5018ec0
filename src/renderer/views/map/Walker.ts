import { Sprite, type Container, type Texture } from 'pixi.js';
import type { CreatureLook } from '../../../model/creature/Creature';
import { sameCell, type Cell, type Direction } from '../../../model/geometry';
import type { Sprites } from '../../Sprites';
import { coverOf } from './covers';
import type { Plot, PlotLookup } from './land/Plot';
import { CELL, FLAT } from './picture/Stamp';
import { standAt } from './StampPool';
import { sunk, Wake } from './Wake';

const ROWS: Readonly<Record<Direction, number>> = { down: 0, left: 1, right: 2, up: 3 };
const FOLLOWER_SIZE = 24;
/** The share of a step during which a foot is forward. */
const STRIDE = 0.55;
const GHOST = { alpha: 0.62, zIndex: 1e6 };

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

/** A person or creature on the map, with its shadow, the grass that closes over its feet, and its raft. */
export class Walker {
  readonly body = new Sprite();
  /** In cells of the landscape, between two of them while it walks. */
  at: Cell = { x: 0, y: 0 };
  facing: Direction = 'down';
  private readonly shadow: Sprite;
  private readonly covers = [new Sprite(), new Sprite()] as const;
  /** Made when it first reaches water. */
  private wake?: Wake;
  /** A faint copy, seen through trees and roofs. Made when it is first needed. */
  private ghost?: Sprite;

  constructor(
    private readonly sprites: Sprites,
    private readonly layer: Container,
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
    const behind = { x: Math.floor(at.x), y: Math.floor(at.y) };
    const before = { x: Math.ceil(at.x), y: Math.ceil(at.y) };
    const left = lift > 0 ? undefined : this.land(behind.x, behind.y);
    const reached = lift > 0 || sameCell(behind, before) ? undefined : this.land(before.x, before.y);
    let depth = 0;
    if (left?.crossing ?? reached?.crossing ?? this.wake) {
      const share = Math.max(at.x - behind.x, at.y - behind.y);
      const footings = [
        { cell: behind, crossing: left?.crossing, share: 1 - share },
        { cell: before, crossing: reached?.crossing, share },
      ];
      this.wake ??= new Wake(this.sprites, this.layer);
      depth = this.wake.show(footings, { x: foot.x + aside.x, y: foot.y + aside.y });
    }
    const { scale } = this.outfit;
    body.texture = sunk(this.outfit.texture(facing, frame), Math.round(depth / scale));
    body.scale.set(scale);
    body.zIndex = foot.y - 0.5;
    body.visible = true;
    shadow.visible = depth === 0;
    // A wader's head goes down by half of what is hidden of their legs.
    standAt(body, foot.x + aside.x, foot.y + aside.y - lift - (depth > 0 ? depth >> 1 : -depth));
    standAt(shadow, foot.x + aside.x + 1, foot.y + aside.y + 1);
    this.cover(this.covers[0], behind, left);
    this.cover(this.covers[1], before, reached);
    if (this.ghost?.visible) this.showThrough(true);
  }

  showThrough(isHidden: boolean): void {
    if (isHidden) this.ghost ??= this.layer.addChild(new Sprite(GHOST));
    const { ghost, body } = this;
    if (!ghost) return;
    ghost.visible = isHidden;
    ghost.texture = body.texture;
    ghost.position.copyFrom(body.position);
  }

  hide(): void {
    for (const sprite of this.parts) sprite.visible = false;
  }

  destroy(): void {
    for (const sprite of this.parts) sprite.destroy();
  }

  private get parts(): readonly Sprite[] {
    const { wake, ghost } = this;
    return [this.body, this.shadow, ...this.covers, wake?.raft, wake?.rings, ghost].filter(
      (part) => part !== undefined,
    );
  }

  private cover(sprite: Sprite, cell: Cell, plot: Plot | undefined): void {
    const frames = plot && coverOf(this.sprites, plot);
    sprite.visible = frames !== undefined;
    if (!frames) return;
    const away = Math.abs(this.at.x - cell.x) + Math.abs(this.at.y - cell.y);
    sprite.texture = frames[Math.ceil(away * (frames.length - 1))] ?? sprite.texture;
    sprite.zIndex = (cell.y + 1) * CELL;
    standAt(sprite, (cell.x + 0.5) * CELL, (cell.y + 1) * CELL + 1);
  }
}
