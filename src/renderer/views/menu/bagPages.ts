import { Rectangle, type Container } from 'pixi.js';
import type { Item } from '../../../model/content/tables';
import { inLanguage } from '../../../model/content/Text';
import type { EntryLabel } from '../../../model/menu/pages';
import { ENTRY_WORDS } from '../../text/entryWords';
import { whereIs } from '../../text/labels';
import { describeItem } from '../../text/uses';
import { colours, cursor, fitted, textWidth, wrapWithin } from '../../widgets';
import type { PageDrawers } from '../View';
import { BODY, drawEmpty, drawPurse, fullScreen } from './fullScreen';
import { PageDrawing, SCROLL_BAR_ROOM, type EntryDrawer } from './PageDrawing';
import { drawKeys, drawReason } from './plates';
import { WORD_LOOKS } from './wordButton';

const DETAIL_WIDTH = 184;
const HOLDER_WIDTH = 104;
const ROWS = 8;
const ARROW_REACH = 36;

function drawItem(drawing: PageDrawing, item: Item, x: number, y: number, scale = 1): Container {
  const picture = drawing.add(fitted(drawing.context.sprites.item(item), 16), x, y);
  picture.scale.set(scale);
  return picture;
}

function itemCard(drawing: PageDrawing): EntryDrawer {
  return (entry, area, selected) => {
    if (entry.label.kind !== 'item') return false;
    const { stack, holder } = entry.label;
    const price = entry.blocked === 'notForSale' ? undefined : entry.label.price;
    const figure = price === undefined ? `×${stack.count}` : String(price);
    const held =
      holder && wrapWithin(whereIs(entry.label, drawing.context).toUpperCase(), HOLDER_WIDTH, 2, 'small');
    const figureWidth = held ? Math.max(...held.map((line) => textWidth(line, 'small'))) : textWidth(figure);
    const figureLeft = area.right - (price === undefined ? 8 : 21) - figureWidth;
    drawing.card(entry, area, selected);
    drawItem(drawing, stack.item, area.x + 6, area.y + 3);
    const colour = entry.blocked === 'tooExpensive' ? colours.red : colours.ink;
    if (held) drawing.caption(held.join('\n'), figureLeft, area.y + 14 - 4 * held.length, { lineHeight: 8 });
    else drawing.text(figure, figureLeft, area.y + 6, { colour });
    if (price !== undefined) drawing.picture('ui/coin', area.right - 21, area.y + 3);
    const name = inLanguage(stack.item.name, drawing.context.language);
    drawing.text(name, area.x + 27, area.y + 6, { maxWidth: figureLeft - area.x - 32 });
    return true;
  };
}

function drawDetail(drawing: PageDrawing, label: Extract<EntryLabel, { kind: 'item' }>): void {
  const { stack } = label;
  const { context } = drawing;
  const centre = BODY.left + DETAIL_WIDTH / 2;
  const maxWidth = DETAIL_WIDTH - 16;
  drawing.picture('ui/halo', centre - 32, BODY.top + 6);
  drawing.enliven(drawItem(drawing, stack.item, centre - 24, BODY.top + 14, 3));
  drawing.text(inLanguage(stack.item.name, context.language), centre, BODY.top + 75, {
    align: 'centre',
    maxWidth,
  });
  drawing.caption(whereIs(label, context), centre, BODY.top + 91, { align: 'centre', maxWidth });
  drawing.panel(BODY.left + 6, BODY.top + 102, DETAIL_WIDTH - 12, 100, 'inset');
  const room = { maxWidth: maxWidth - 6, lines: 6, lineHeight: 15 };
  drawing.paragraph(describeItem(stack.item, context), BODY.left + 12, BODY.top + 109, room);
}

function drawStacks(drawing: PageDrawing, whenEmpty: string): PageDrawing {
  const { entries } = drawing.page;
  if (!entries.some(({ label }) => label.kind === 'item')) {
    drawEmpty(drawing, 'ui/satchel', whenEmpty);
    drawing.list({ x: 170, y: 198, width: 140, rowHeight: 22, rows: 1, gap: 0 });
    return drawing;
  }
  drawing.panel(BODY.left, BODY.top, DETAIL_WIDTH, BODY.height);
  const label = drawing.current?.label;
  if (label?.kind === 'item') drawDetail(drawing, label);
  else {
    drawing.picture('ui/halo', BODY.left + DETAIL_WIDTH / 2 - 32, BODY.top + 70);
    drawing.picture('ui/satchel', BODY.left + DETAIL_WIDTH / 2 - 22, BODY.top + 82).scale.set(2);
  }
  const width = 271 - (entries.length > ROWS ? SCROLL_BAR_ROOM : 0);
  drawing.list({ x: 201, y: BODY.top + 1, width, rowHeight: 24, rows: ROWS, gap: 2 }, itemCard(drawing));
  return drawing;
}

function dial(drawing: PageDrawing): EntryDrawer {
  return ({ label }, area, selected) => {
    if (label.kind !== 'number') return false;
    const { sprites } = drawing.context;
    drawing.panel(area.x, area.y, area.width, area.height, selected ? 'selected' : 'paper');
    drawing.arrows = {
      left: new Rectangle(area.x, area.y, ARROW_REACH, area.height),
      right: new Rectangle(area.right - ARROW_REACH, area.y, ARROW_REACH, area.height),
    };
    drawing.add(cursor(sprites, area.x + 6, area.y + 6, 'left'));
    drawing.add(cursor(sprites, area.right - 12, area.y + 6, 'right'));
    drawing.text(`×${label.value}`, area.x + area.width / 2, area.y + 6, { align: 'centre' });
    return true;
  };
}

export const bagPages: PageDrawers<'bag' | 'wares' | 'quantity'> = {
  bag(page, context) {
    const drawing = fullScreen(page, context, {
      look: WORD_LOOKS.bag,
      title: ENTRY_WORDS[context.language].bag,
    });
    return drawStacks(drawing, drawing.words.emptyBag);
  },

  wares(page, context) {
    const { trade, money } = page.subject;
    const drawing = fullScreen(page, context, {
      look: WORD_LOOKS[trade],
      title: ENTRY_WORDS[context.language][trade],
    });
    drawPurse(drawing, money, BODY.right, 3);
    return drawStacks(drawing, drawing.words.nothingToTrade[trade]);
  },

  quantity(page, context) {
    const drawing = new PageDrawing(page, context);
    const { item, trade, total } = page.subject;
    const [left, top, width] = [108, 72, 264];
    drawing.veil();
    drawing.panel(left, top, width, 82 + page.entries.length * 26);
    drawing.picture('ui/halo', left + 8, top + 8);
    drawItem(drawing, item, left + 16, top + 16, 3);
    drawing.text(inLanguage(item.name, context.language), left + 80, top + 13, { maxWidth: width - 90 });
    drawing.text(drawing.words.howMany[trade], left + 80, top + 30, { colour: colours.soft });
    drawing.panel(left + 80, top + 48, width - 90, 20, 'inset');
    drawing.text(drawing.words.total, left + 86, top + 53, { colour: colours.soft });
    drawing.text(String(total), left + width - 30, top + 53, { align: 'right', maxWidth: 100 });
    drawing.picture('ui/coin', left + width - 29, top + 50);
    page.entries.forEach((entry, rank) => {
      drawing.entry(
        entry,
        rank,
        new Rectangle(left + 80, top + 75 + rank * 26, width - 90, 23),
        dial(drawing),
      );
    });
    drawKeys(drawing, 'right', ['change', 'confirm', 'back']);
    drawReason(drawing);
    return drawing;
  },
};
