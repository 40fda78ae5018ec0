import { Sprite, type Container, type TextureSource } from 'pixi.js';
import { QuadBatch } from '../widgets/QuadBatch';

/** After so many changed frames in a row, the next is likely to have changed too. */
const STREAK = 8;

/**
 * Tells whether a scene would be drawn differently from the last time. It lists all that decides the look of
 * each thing that shows, and compares the list with the last one. So no view has to say that it has changed,
 * and none can forget to.
 *
 * In a long motion, it first looks at one thing that was moving. While that moves on, the list is not made, at the
 * price of one picture too many when it stops.
 */
export class ChangeWatch {
  private readonly facts: unknown[] = [];
  private readonly sources = new WeakSet<TextureSource>();
  private count = 0;
  private isDifferent = true;
  private streak = 0;
  private mover: { readonly part: Container; x: number; y: number } | undefined;

  /** The next answer is yes. */
  forget(): void {
    this.isDifferent = true;
  }

  hasChanged(root: Container): boolean {
    if (this.streak >= STREAK && this.hasMovedOn()) return (this.isDifferent = true);
    this.count = 0;
    this.mover = undefined;
    this.visit(root);
    const hasChanged = this.isDifferent || this.count !== this.facts.length;
    this.facts.length = this.count;
    this.isDifferent = false;
    this.streak = hasChanged ? this.streak + 1 : 0;
    return hasChanged;
  }

  private hasMovedOn(): boolean {
    const { mover } = this;
    if (!mover || mover.part.destroyed) return false;
    const { x, y } = mover.part;
    if (x === mover.x && y === mover.y) return false;
    Object.assign(mover, { x, y });
    return true;
  }

  private visit(part: Container): void {
    if (!part.visible || !part.renderable || part.alpha === 0) return;
    part.updateLocalTransform();
    const { a, b, c, d, tx, ty } = part.localTransform;
    const { facts, count } = this;
    if (facts[count] === part && (facts[count + 1] !== tx || facts[count + 2] !== ty))
      this.mover ??= { part, x: part.x, y: part.y };
    this.note(part, tx, ty, part.parent, a, b, c, d, part.alpha, part.tint, part.blendMode, part.zIndex);
    if (part instanceof QuadBatch) this.note(part.pieces, part.pieces.length);
    if (part instanceof Sprite) {
      this.note(part.texture, part.anchor.x, part.anchor.y);
      this.follow(part.texture.source);
    }
    for (const child of part.children) this.visit(child);
  }

  private note(...facts: readonly unknown[]): void {
    for (const fact of facts) {
      if (this.facts[this.count] !== fact) this.isDifferent = true;
      this.facts[this.count++] = fact;
    }
  }

  /** The ground is painted anew inside the textures that already show it. */
  private follow(source: TextureSource): void {
    if (this.sources.has(source)) return;
    this.sources.add(source);
    source.on('update', () => this.forget());
  }
}
