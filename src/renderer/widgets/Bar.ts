import { Container } from 'pixi.js';
import { colours } from './colours';
import { Shapes } from './Shapes';

/** Highlight, body, shadow. */
const FILLS = {
  healthy: [0xc0f8a0, 0x5cd068, 0x35a050],
  hurt: [0xfffbd6, 0xfcc452, 0xe88f3a],
  failing: [0xffb877, 0xe2503f, 0xb5303f],
  complete: [0xc0f8a0, 0x35a050, 0x35a050],
  experience: [0xe0faff, 0x48a4dc, 0x48a4dc],
} as const;

/** A gauge: 8 pixels high for HP, 5 for experience and for a count that is `complete`. */
export class Bar extends Container {
  private readonly shapes = this.addChild(new Shapes());
  private drawn = '';

  constructor(
    private readonly kind: 'hp' | 'experience' | 'complete',
    private readonly span: number,
    fraction = 1,
  ) {
    super();
    this.setValue(fraction);
  }

  at(x: number, y: number): this {
    this.position.set(x, y);
    return this;
  }

  /** From 0 to 1. Anything above 0 shows at least a pixel. */
  setValue(fraction: number): void {
    const room = this.span - 2;
    const filled = fraction > 0 ? Math.max(1, Math.floor(room * Math.min(1, fraction))) : 0;
    const health = fraction > 0.5 ? 'healthy' : fraction > 0.2 ? 'hurt' : 'failing';
    if (this.drawn === `${filled} ${health}`) return;
    this.drawn = `${filled} ${health}`;
    const [highlight, body, shadow] = FILLS[this.kind === 'hp' ? health : this.kind];
    const height = this.kind === 'hp' ? 6 : 3;
    this.shapes
      .clear()
      .box(0, 0, this.span, height + 2, colours.ink, 1)
      .box(1, 1, room, height, colours.trough)
      .box(1, 1, filled, height, body)
      .box(1, 1, filled, 1, highlight)
      .box(1, height - 1, filled, 2, shadow);
  }
}
