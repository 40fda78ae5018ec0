// What a press, a move and a release do with each tool. The mouse drags from one corner to the other; a key is
// pressed on each, or held between them. So a release ends a gesture only if the cursor has moved since the press.
import { sameCell, type Cell, type Spot } from '../geometry';
import { cellsIn } from '../pack/maps/blocks';
import { isMark, PLAIN_SIGN } from '../pack/maps/legend';
import { blockBetween, floodFrom, lineBetween, signIn } from './brushes';
import type { Dab, Edit, EditRefusal } from './Edit';
import type { MapSheet } from './MapSheet';
import { buildingAround, pieceAt } from './marks';
import type { Gesture, StudioPrompt, StudioRemark, Tool } from './StudioScene';

/** What the tools work on. */
export interface Easel {
  readonly sheet: MapSheet;
  readonly here: Spot;
  edit(edit: Edit): EditRefusal | undefined;
  tell(remark: StudioRemark): void;
}

const PAINTING: readonly Tool[] = ['pencil', 'rectangle', 'fill'];

export class Toolbox {
  tool: Tool = 'pencil';
  brush = ':';
  gesture: Gesture | undefined;
  /** Terrain alone, as rows of signs. It outlasts a change of map. */
  copied: readonly string[] | undefined;
  private lastPainting: Tool = 'pencil';
  private stroke: Dab[] = [];
  private isDown = false;

  constructor(private readonly easel: Easel) {}

  choose(tool: Tool): void {
    this.cancel();
    this.tool = tool;
    if (PAINTING.includes(tool)) this.lastPainting = tool;
  }

  dip(sign: string): void {
    this.choose(this.lastPainting);
    this.brush = sign;
  }

  /** A stroke is kept, since it has been seen. */
  cancel(): void {
    const { stroke } = this;
    [this.gesture, this.stroke, this.isDown] = [undefined, [], false];
    if (stroke.length > 0) this.easel.edit({ type: 'paint', map: this.easel.here.map, dabs: stroke });
  }

  press(): StudioPrompt | undefined {
    const { sheet, here } = this.easel;
    if (this.gesture) return void this.finish(this.gesture);
    this.isDown = true;
    switch (this.tool) {
      case 'pencil':
        this.gesture = { type: 'stroke' };
        return void this.dab([here]);
      case 'rectangle':
      case 'copy':
        return void (this.gesture = { type: 'frame', from: here });
      case 'fill':
        this.dab(floodFrom(here, sheet.rows, sheet.signsLike(signIn(sheet.rows, here))));
        return void this.cancel();
      case 'pick':
        return void this.dip(sheet.terrainOn(here));
      case 'paste':
        return void this.paste();
      case 'things':
        return this.grasp(true);
      case 'door':
        return this.beginDoor();
    }
  }

  moveFrom(before: Cell): void {
    const { gesture, easel } = this;
    if (gesture?.type === 'stroke') this.dab(lineBetween(before, easel.here));
  }

  release(): StudioPrompt | undefined {
    const { gesture, isDown, easel } = this;
    this.isDown = false;
    if (!gesture || !isDown || gesture.type === 'door') return undefined;
    if (gesture.type === 'stroke' || !sameCell(gesture.from, easel.here)) return void this.finish(gesture);
    if (gesture.type === 'frame') return undefined;
    this.cancel();
    return 'thing';
  }

  grasp(isHeld: boolean): StudioPrompt | undefined {
    const { sheet, here } = this.easel;
    if (!sheet.draft) return this.refuse('classicMap');
    const piece = pieceAt(sheet.draft, here);
    if (!piece) return 'newThing';
    this.gesture = { type: 'carry', from: here, block: piece.block, isHeld };
    return undefined;
  }

  /** The pack has been read again under a stroke, which must show on the new sheet too. */
  repaint(): void {
    this.easel.sheet.paint(this.stroke);
  }

  private beginDoor(): StudioPrompt | undefined {
    const { sheet, here } = this.easel;
    const sign = signIn(sheet.rows, here);
    if (!sheet.draft) return this.refuse('classicMap');
    if (isMark(sign) && !sheet.draft.doors.has(sign) && !buildingAround(sheet.draft, here))
      return this.refuse('taken');
    this.gesture = { type: 'door', from: here };
    return 'otherEnd';
  }

  private finish(gesture: Gesture): void {
    const { easel } = this;
    const { here } = easel;
    if (gesture.type === 'frame' && this.tool === 'copy') return this.copy(gesture.from);
    if (gesture.type === 'frame') this.dab([...cellsIn(blockBetween(gesture.from, here))]);
    if (gesture.type === 'carry') {
      const refusal = easel.edit({ type: 'move', at: { ...gesture.from, map: here.map }, to: here });
      if (refusal && !gesture.isHeld) return;
    }
    if (gesture.type === 'door') {
      // A wrong second end leaves the first one waiting.
      if (easel.edit({ type: 'link', from: gesture.from, to: here })) return;
      easel.tell({ type: 'linked' });
    }
    this.cancel();
  }

  private copy(from: Cell): void {
    const { sheet, here } = this.easel;
    const { x, y, width, height } = blockBetween(from, here);
    this.copied = Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => sheet.terrainOn({ x: x + column, y: y + row })).join(''),
    );
    this.choose('paste');
    this.easel.tell({ type: 'copied' });
  }

  private paste(): void {
    const { sheet, here } = this.easel;
    if (!this.copied) return this.refuse('nothingCopied');
    const plain = sheet.palette[0] ?? PLAIN_SIGN;
    const dabs = this.copied.flatMap((row, y) =>
      row
        .split('')
        .map((sign, x) => ({ x: here.x + x, y: here.y + y, sign: sign === PLAIN_SIGN ? plain : sign })),
    );
    this.stroke = [...sheet.paint(dabs)];
    this.cancel();
  }

  private dab(cells: readonly Cell[]): void {
    const made = this.easel.sheet.paint(cells.map(({ x, y }) => ({ x, y, sign: this.brush })));
    this.stroke = this.stroke.concat(made);
  }

  private refuse(cause: 'classicMap' | 'taken' | 'nothingCopied'): undefined {
    this.easel.tell({ type: 'refused', refusal: { cause } });
    return undefined;
  }
}
