import { Container } from 'pixi.js';

/** A part of a view that is drawn again only when something that it shows has changed. */
export class Redrawn {
  readonly root: Container;
  private shown: readonly unknown[] = [];

  /** A render group is not batched again when another part changes, but takes a draw call of its own. */
  constructor({ isRenderGroup = true } = {}) {
    this.root = new Container({ isRenderGroup });
  }

  show(inputs: readonly unknown[], draw: () => Container | undefined): void {
    if (inputs.length === this.shown.length && inputs.every((input, rank) => input === this.shown[rank]))
      return;
    this.shown = inputs;
    for (const child of this.root.removeChildren()) child.destroy({ children: true });
    const drawing = draw();
    if (drawing) this.root.addChild(drawing);
  }
}
