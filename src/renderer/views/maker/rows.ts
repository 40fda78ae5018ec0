// One entry of the maker in its area, on a tab or in a list of choices.
import { Rectangle } from 'pixi.js';
import { swatchOf } from '../../../model/content/Anatomy';
import type { MakerField } from '../../../model/menu/maker';
import { nameMakerField, nameStat, powerOf, valueOfMakerField } from '../../text/maker';
import { SHORT_STAT_NAMES } from '../../text/stats';
import { blend, colours, textWidth, typeBadge } from '../../widgets';
import { fitLabel } from '../duel/lettering';
import type { EntryDrawer, PageDrawing } from '../menu/PageDrawing';
import { drawArrows, drawPip, drawStatBar, drawWord, FULL_BAR } from './parts';

type FieldOf<K extends MakerField['of']> = Extract<MakerField, { of: K }>;

const IDLE_INK = blend(colours.soft, colours.tan, 0.45);
const NUMBER_WIDTH = 48;
const CAPTION_WIDTH = 56;

export interface RowStyle {
  /** The figure at which a bar is full. */
  readonly fullBar?: number;
  /** The parts are not those that the game shows. */
  readonly isIdle?: boolean;
}

class Row {
  constructor(
    private readonly drawing: PageDrawing,
    private readonly area: Rectangle,
    private readonly isTurned: boolean,
    private readonly ink: number,
  ) {}

  /** A line of the list of parts, which has no card of its own. */
  part(field: FieldOf<'part' | 'colour'>): void {
    const { drawing, area } = this;
    this.caption(field);
    this.dial(field, area.width - 46);
    if (field.of !== 'colour') return;
    const colour = parseInt(swatchOf(field.anatomy.colours[field.rank]).slice(1), 16);
    drawing
      .shapes()
      .box(area.x + 57, area.y + 2, 15, 10, colours.ink, 2)
      .box(area.x + 58, area.y + 3, 13, 8, colour, 1);
  }

  text(field: FieldOf<'name' | 'ability'>): void {
    const { drawing, area } = this;
    const left = field.of === 'ability' && field.isChoice ? 22 : 42;
    if (left === 22) drawing.picture('ui/ability', area.x + 5, this.top(14));
    else this.caption(field);
    this.label(valueOfMakerField(field, drawing.context), area.x + left, area.right - 5);
  }

  type(field: FieldOf<'type'>): void {
    const { drawing, area } = this;
    const name = valueOfMakerField(field, drawing.context);
    const room = area.width - CAPTION_WIDTH - 2;
    const width = Math.min(room - 24, textWidth(name) + (field.type ? 17 : 0));
    const x = field.rank === undefined ? area.x + 6 : area.right - 2 - ((room + width) >> 1);
    if (field.rank !== undefined) this.caption(field);
    if (field.type) drawing.add(typeBadge(drawing.context, field.type), x, this.top(14));
    this.label(name, x + (field.type ? 17 : 0), field.rank === undefined ? area.right - 5 : x + width);
    if (this.isTurned && field.rank !== undefined) drawArrows(drawing, this.end(room));
  }

  stat(field: FieldOf<'stat'>, fullBar: number): void {
    const { drawing, area } = this;
    const name = nameStat(field.stat, drawing.context, SHORT_STAT_NAMES);
    drawing.text(name, area.x + 7, this.top(11), { colour: field.follows ? colours.soft : colours.ink });
    const bar = new Rectangle(area.x + 64, this.top(9), area.width - 66 - NUMBER_WIDTH, 8);
    drawStatBar(drawing, bar, field.stat, field.value / fullBar);
    this.dial(field, NUMBER_WIDTH);
  }

  duelLevel(field: FieldOf<'duelLevel'>): void {
    this.label(
      nameMakerField(field, this.drawing.context),
      this.area.x + 7,
      this.area.right - NUMBER_WIDTH,
      colours.ink,
    );
    this.dial(field, NUMBER_WIDTH);
  }

  move(field: FieldOf<'move'>): void {
    const { drawing, area } = this;
    const { move, level } = field;
    const right = area.right - (level === undefined ? 6 : NUMBER_WIDTH + 1);
    const power = powerOf(move);
    if (move.type) drawing.add(typeBadge(drawing.context, move.type), area.x + 4, this.top(14));
    const figure = drawing.text(power, right, this.top(level === undefined ? 11 : 6), {
      font: level === undefined ? 'big' : 'small',
      colour: colours.red,
      align: 'right',
    });
    this.label(
      nameMakerField(field, drawing.context),
      area.x + 20,
      right - figure.width - 3,
      field.isKnown === false ? colours.soft : colours.ink,
    );
    if (field.isKnown) drawPip(drawing, area.x - 1, area.y - 1);
    if (level !== undefined) this.dial(field, NUMBER_WIDTH);
  }

  private caption(field: MakerField): void {
    this.drawing.caption(nameMakerField(field, this.drawing.context), this.area.x + 6, this.top(5));
  }

  private label(text: string, x: number, right: number, colour = this.ink): void {
    this.drawing.add(fitLabel(this.drawing.context.sprites, text, x, this.top(11), right - x, { colour }));
  }

  private dial(field: MakerField, width: number): void {
    const { drawing } = this;
    const end = this.end(width);
    const style = { align: 'centre', colour: this.ink } as const;
    drawing.text(valueOfMakerField(field, drawing.context), end.x + (width >> 1), this.top(11), style);
    if (this.isTurned) drawArrows(drawing, end);
  }

  private end(width: number): Rectangle {
    const { right, y, height } = this.area;
    return new Rectangle(right - 2 - width, y, width, height);
  }

  private top(height: number): number {
    return this.area.y + ((this.area.height - height) >> 1);
  }
}

export function makerRow(drawing: PageDrawing, { fullBar = FULL_BAR, isIdle }: RowStyle = {}): EntryDrawer {
  return (entry, area, selected) => {
    const { label: field, blocked } = entry;
    if (field.kind !== 'maker' || field.of === 'tab' || field.of === 'species') return false;
    if (field.of === 'word')
      return (drawWord(drawing, field.word, area, selected, blocked !== undefined), true);
    const isPart = field.of === 'part' || field.of === 'colour';
    const row = new Row(
      drawing,
      area,
      selected && !blocked,
      isPart && isIdle ? IDLE_INK : blocked ? colours.soft : colours.blue,
    );
    if (!isPart) drawing.card(entry, area, selected);
    else if (selected)
      drawing
        .shapes()
        .box(area.x, area.y - 1, area.width, area.height + 2, colours.amber, 2)
        .box(area.x + 1, area.y, area.width - 2, area.height, colours.gold, 1);
    if (field.of === 'part' || field.of === 'colour') row.part(field);
    else if (field.of === 'type') row.type(field);
    else if (field.of === 'stat') row.stat(field, fullBar);
    else if (field.of === 'duelLevel') row.duelLevel(field);
    else if (field.of === 'move') row.move(field);
    else row.text(field);
    return true;
  };
}
