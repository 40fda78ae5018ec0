import { Container, Sprite } from 'pixi.js';
import { finish } from '../../paint/stages';
import type { Sprites } from '../../Sprites';
import type { PlotLookup } from './land/Plot';
import type { Area } from './land/Region';
import { LIGHT_REACH } from './picture/lamps';
import { CHUNK, paintInStages, SPILL, stampsOn, type Cast, type ChunkPainting } from './picture/paintChunk';
import { Pixels, wrap } from './picture/Pixels';
import { CELL, type Stamp } from './picture/Stamp';
import { blankCanvas, pixelsIn, textureOver } from './textures';

const SIZE = CHUNK * CELL;
/** Enough for the screen, what overhangs it and what is painted ahead. */
const SLOTS = { columns: 7, rows: 5 };
/** Cells round the needed area whose chunks are painted early. A running hero leaves just the time for a row. */
const AHEAD = 4;
/** A frame that took longer paints more stages, since the hero has gone further. */
const STAGE_MILLISECONDS = 1000 / 60;
/** A cell changes how its neighbours look, and their shadows spill further. */
const RETOUCHED = SPILL + 1;

export interface ChunkSource {
  readonly land: PlotLookup;
  castOver(area: Area): Cast;
}

/** A `dated` chunk may show until its turn comes to be painted again; a `wrong` one may not. */
type Staleness = 'dated' | 'wrong';

interface Slot {
  readonly sprite: Sprite;
  readonly context: CanvasRenderingContext2D;
  state: 'fresh' | Staleness;
  stamps: readonly Stamp[];
}

function holds({ sprite }: Slot, left: number, top: number): boolean {
  return sprite.x === left * CELL && sprite.y === top * CELL;
}

/** The ground round the hero, as a fixed ring of textures that are painted again as the hero moves on. */
export class Chunks {
  readonly root = new Container();
  private readonly slots = new Map<number, Slot>();
  private readonly scratch = new Pixels(SIZE, SIZE);
  /** The chunk that lies half painted on the scratch, until that or the land is changed. */
  private unfinished:
    { readonly left: number; readonly top: number; readonly painting: ChunkPainting } | undefined;

  constructor(
    private readonly sprites: Sprites,
    private readonly terrain: ChunkSource,
  ) {}

  outdate(staleness: Staleness): void {
    this.unfinished = undefined;
    for (const slot of this.slots.values()) if (slot.state !== 'wrong') slot.state = staleness;
  }

  /** What lies in that area has changed, and its shadows and borders may fall on the cells around. */
  outdateAround({ left, top, right, bottom }: Area): void {
    this.unfinished = undefined;
    for (const slot of this.slots.values()) {
      const [x, y] = [slot.sprite.x / CELL, slot.sprite.y / CELL];
      if (x <= right + SPILL && x + CHUNK > left - SPILL && y <= bottom + SPILL && y + CHUNK > top - SPILL)
        slot.state = 'wrong';
    }
  }

  /**
   * Takes in a few cells that have been painted over. One chunk's worth of ground around them is painted, and laid on
   * each of the up to four that it lies across.
   */
  retouch(area: Area): void {
    const [left, top] = [area.left - RETOUCHED, area.top - RETOUCHED];
    if (Math.max(area.right - left, area.bottom - top) + RETOUCHED >= CHUNK) return this.outdateAround(area);
    finish(this.startPainting(left, top));
    const patch = new ImageData(this.scratch.bytes, SIZE, SIZE);
    const touched = { left, top, right: area.right + RETOUCHED, bottom: area.bottom + RETOUCHED };
    this.eachChunk(touched, 0, (slot, chunkLeft, chunkTop) => {
      if (slot.state === 'wrong' || !holds(slot, chunkLeft, chunkTop)) return;
      slot.context.putImageData(patch, (left - chunkLeft) * CELL, (top - chunkTop) * CELL);
      slot.sprite.texture.source.update();
      slot.stamps = stampsOn({ left: chunkLeft, top: chunkTop }, this.terrain.land);
    });
  }

  /** Makes sure that the area is painted, and returns what stands on its chunks. */
  cover(area: Area): readonly Stamp[] {
    const needed = new Set<Slot>();
    this.eachChunk(area, 0, (slot, left, top) => {
      if (slot.state === 'wrong' || !holds(slot, left, top)) this.paint(slot, left, top);
      needed.add(slot);
    });
    for (const slot of this.slots.values()) slot.sprite.visible = needed.has(slot);
    return [...needed].flatMap((slot) => slot.stamps);
  }

  /** Works on one chunk that will soon be needed, so that no frame has a whole one to do, let alone a row. */
  paintAhead(area: Area, milliseconds: number): void {
    let painted = false;
    this.eachChunk(area, AHEAD, (slot, left, top) => {
      if (painted || (slot.state === 'fresh' && holds(slot, left, top))) return;
      // One that is out of date may be in sight.
      if (holds(slot, left, top)) this.paint(slot, left, top);
      else this.paintFurther(slot, left, top, Math.max(1, Math.round(milliseconds / STAGE_MILLISECONDS)));
      painted = true;
    });
  }

  destroy(): void {
    this.root.destroy({ children: true, texture: true, textureSource: true });
  }

  private eachChunk(
    area: Area,
    margin: number,
    visit: (slot: Slot, left: number, top: number) => void,
  ): void {
    for (let row = Math.floor((area.top - margin) / CHUNK); row * CHUNK <= area.bottom + margin; row++) {
      for (
        let column = Math.floor((area.left - margin) / CHUNK);
        column * CHUNK <= area.right + margin;
        column++
      ) {
        visit(
          this.slot(wrap(row, SLOTS.rows) * SLOTS.columns + wrap(column, SLOTS.columns)),
          column * CHUNK,
          row * CHUNK,
        );
      }
    }
  }

  private slot(rank: number): Slot {
    const known = this.slots.get(rank);
    if (known) return known;
    const context = blankCanvas(SIZE, SIZE);
    const slot: Slot = {
      context,
      state: 'wrong',
      stamps: [],
      sprite: this.root.addChild(new Sprite({ texture: textureOver(context), visible: false })),
    };
    this.slots.set(rank, slot);
    return slot;
  }

  private startPainting(left: number, top: number): ChunkPainting {
    this.unfinished = undefined;
    const { land, castOver } = this.terrain;
    const far = CHUNK - 1 + LIGHT_REACH;
    const cast = castOver({
      left: left - LIGHT_REACH,
      top: top - LIGHT_REACH,
      right: left + far,
      bottom: top + far,
    });
    return paintInStages(this.scratch, { left, top }, land, cast, (name) => pixelsIn(this.sprites.get(name)));
  }

  private paint(slot: Slot, left: number, top: number): void {
    this.paintFurther(slot, left, top, Infinity);
  }

  private paintFurther(slot: Slot, left: number, top: number, stages: number): void {
    const { unfinished } = this;
    const painting =
      unfinished?.left === left && unfinished.top === top
        ? unfinished.painting
        : this.startPainting(left, top);
    let stage = painting.next();
    for (let count = 1; count < stages && !stage.done; count++) stage = painting.next();
    this.unfinished = stage.done ? undefined : { left, top, painting };
    if (!stage.done) return;
    const { sprite, context } = slot;
    slot.stamps = stage.value;
    slot.state = 'fresh';
    context.putImageData(new ImageData(this.scratch.bytes, SIZE, SIZE), 0, 0);
    sprite.texture.source.update();
    sprite.position.set(left * CELL, top * CELL);
  }
}
