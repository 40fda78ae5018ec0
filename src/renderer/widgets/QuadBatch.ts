import {
  BatchableSprite,
  bgr2rgb,
  extensions,
  ExtensionType,
  multiplyHexColors,
  ViewContainer,
  type InstructionSet,
  type Renderer,
  type RenderPipe,
  type Texture,
} from 'pixi.js';

interface Paint {
  readonly tint?: number;
  readonly alpha?: number;
}

/**
 * A stretched and tinted picture, as Pixi's batcher takes it. `BatchableSprite` is internal to Pixi and may change
 * in any release, which is why package.json pins an exact one.
 */
export class Piece extends BatchableSprite {
  readonly tint: number;
  readonly alpha: number;

  constructor(
    texture: Texture,
    x: number,
    y: number,
    width: number,
    height: number,
    { tint = 0xffffff, alpha = 1 }: Paint = {},
  ) {
    super();
    this.texture = texture;
    this.bounds = { minX: x, minY: y, maxX: x + width, maxY: y + height };
    this.roundPixels = 1;
    this.tint = tint;
    this.alpha = alpha;
  }

  /** The batcher wants alpha, blue, green, red. */
  override get color(): number {
    const { groupColor, groupAlpha } = this.renderable;
    return multiplyHexColors(bgr2rgb(this.tint), groupColor) + ((this.alpha * groupAlpha * 255) << 24);
  }
}

/**
 * Many pieces that move as one. A menu has hundreds of letters and strips, and a `Sprite` for each, or a
 * `Graphics`, takes most of a frame to make and to throw away.
 */
export class QuadBatch extends ViewContainer {
  override readonly renderPipeId = 'quadBatch';
  override allowChildren = true;
  readonly batched = true;
  private laid: Piece[] = [];

  constructor() {
    super({});
  }

  /** From the lowest to the highest. */
  get pieces(): readonly Piece[] {
    return this.laid;
  }

  lay(piece: Piece): this {
    piece.renderable = this;
    piece.transform = this.groupTransform;
    this.laid.push(piece);
    this.onViewUpdate();
    return this;
  }

  /** Takes the place of all that was laid. */
  layAnew(pieces: Piece[]): this {
    for (const piece of pieces) {
      piece.renderable = this;
      piece.transform = this.groupTransform;
    }
    this.laid = pieces;
    this.onViewUpdate();
    return this;
  }

  clear(): this {
    return this.layAnew([]);
  }

  protected override updateBounds(): void {
    this._bounds.clear();
    for (const { bounds } of this.laid) this._bounds.addBounds(bounds);
    if (this.laid.length === 0) this._bounds.set(0, 0, 0, 0);
  }
}

/** Hands the pieces to the batcher that draws sprites, with WebGL or without. */
class QuadBatchPipe implements RenderPipe<QuadBatch> {
  static readonly extension = {
    type: [ExtensionType.WebGLPipes, ExtensionType.CanvasPipes],
    name: 'quadBatch',
  };

  constructor(private readonly renderer: Renderer) {}

  addRenderable({ pieces }: QuadBatch, instructions: InstructionSet): void {
    for (const piece of pieces) this.renderer.renderPipes.batch.addToBatch(piece, instructions);
  }

  /** It has moved or faded. */
  updateRenderable({ pieces }: QuadBatch): void {
    for (const piece of pieces) piece._batcher.updateElement(piece);
  }

  /** Its pieces have changed, so the batches must be made again. */
  validateRenderable(): boolean {
    return true;
  }
}

extensions.add(QuadBatchPipe);
