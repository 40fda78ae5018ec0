import { Sprite, type Container, type TextureSource } from 'pixi.js';
import { QuadBatch } from '../widgets/QuadBatch';

/**
 * Tells whether a scene would be drawn differently from the last time. It lists all that decides the look of
 * each thing that shows, and compares the list with the last one. So no view has to say that it has changed,
 * and none can forget to.
 */
export class ChangeWatch {
  private readonly facts: unknown[] = [];
  private readonly sources = new WeakSet<TextureSource>();
  private count = 0;
  private isDifferent = true;

  /** The next answer is yes. */
  forget(): void {
    this.isDifferent = true;
  }

  hasChanged(root: Container): boolean {
    this.count = 0;
    this.visit(root);
    const hasChanged = this.isDifferent || this.count !== this.facts.length;
    this.facts.length = this.count;
    this.isDifferent = false;
    return hasChanged;
  }

  private visit(part: Container): void {
    if (!part.visible || !part.renderable || part.alpha === 0) return;
    part.updateLocalTransform();
    const { a, b, c, d, tx, ty } = part.localTransform;
    this.note(part.parent, part, a, b, c, d, tx, ty, part.alpha, part.tint, part.blendMode, part.zIndex);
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
