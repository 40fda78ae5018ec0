import { Container, type Rectangle } from 'pixi.js';
import type { Stack } from '../../../../model/content/tables';
import { inLanguage } from '../../../../model/content/Text';
import type { PageOf } from '../../../../model/menu/pages';
import { DUEL_PAGE_WORDS } from '../../../text/duelPageWords';
import { describeSubject } from '../../../text/menus';
import { describeUse } from '../../../text/uses';
import { cursor, fitted, Label, panel, textWidth } from '../../../widgets';
import type { DrawnPage, PageContext } from '../../View';
import { STRIP } from '../layout';
import { fitLabel } from '../lettering';
import { addEntries, bareStrip, listLayout, reasonLabel, sheet, stripBox } from './parts';

const ROWS = 7;
const TEXT_WIDTH = STRIP.right - STRIP.left - 20;

export function drawBag(page: PageOf<'duelBag'>, context: PageContext): DrawnPage {
  const box = stripBox(context);
  const { frame, grid } = listLayout(page, ROWS);
  const root = new Container({
    children: [bareStrip(), box, sheet(context, describeSubject(page.subject, context), true, frame)],
  });
  const chosen = page.entries[page.cursor];
  const about =
    chosen?.label.kind === 'item'
      ? describeUse(chosen.label.stack.item, context)
      : DUEL_PAGE_WORDS[context.language].emptyBag;
  const reason = chosen && reasonLabel(chosen, context, TEXT_WIDTH);
  box.addChild(reason ?? new Label(context.sprites, about, { maxWidth: TEXT_WIDTH, lines: 2 }).at(10, 9));
  const drawn = addEntries(root, page, context, grid, ({ label, blocked }, area, selected) =>
    label.kind === 'item'
      ? line(label.stack, area, selected ? 'selected' : blocked ? 'dim' : 'paper', context)
      : new Container(),
  );
  return { ...drawn, hidesBelow: true };
}

function line(
  { item, count }: Stack,
  { x, y, width, height }: Rectangle,
  style: 'selected' | 'dim' | 'paper',
  { sprites, language }: PageContext,
): Container {
  const row = panel(sprites, x, y, width, height, style);
  const times = `×${count}`;
  row.addChild(fitted(sprites.item(item), 16)).position.set(13, 3);
  row.addChild(
    fitLabel(sprites, inLanguage(item.name, language), 33, 6, width - 46 - textWidth(times)),
    new Label(sprites, times, { align: 'right' }).at(width - 8, 6),
  );
  if (style === 'selected') row.addChild(cursor(sprites, 5, 6));
  return row;
}
