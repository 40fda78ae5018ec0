import { Rectangle } from 'pixi.js';
import type { PageOf } from '../../../model/menu/pages';
import { ENTRY_WORDS } from '../../text/entryWords';
import { nameLabel } from '../../text/menus';
import { countQuests, QUEST_WORDS } from '../../text/quests';
import { colours, TONES } from '../../widgets';
import { fitLabel } from '../duel/lettering';
import type { DrawnPage, PageContext } from '../View';
import { BODY, drawEmpty, fullScreen } from './fullScreen';
import type { EntryDrawer, PageDrawing } from './PageDrawing';
import { drawQuest, drawTally, layOutQuest } from './questDetail';
import { WORD_LOOKS } from './wordButton';

const LIST = { x: BODY.left, y: BODY.top, width: 194, rowHeight: 31, rows: 6, gap: 2 } as const;
const DIVIDER_HEIGHT = 14;
const SCROLL_ROOM = 9;

function questCard(drawing: PageDrawing): EntryDrawer {
  return (entry, area, selected) => {
    if (entry.label.kind !== 'quest') return false;
    const { isDone, tally } = entry.label.quest;
    const { deep, face } = TONES[isDone ? 'green' : 'amber'];
    const x = area.x + 27;
    const width = area.right - 6 - x;
    drawing.card(entry, area, selected);
    drawing
      .shapes()
      .box(area.x + 6, area.y + 6, 17, 18, deep, 3)
      .box(area.x + 6, area.y + 6, 17, 17, face, 3);
    drawing.picture(`ui/emblems/${isDone ? 'tick' : 'scroll'}`, area.x + 10, area.y + (isDone ? 11 : 10));
    const hasBar = tally && !isDone;
    const name = nameLabel(entry.label, drawing.context);
    const colour = isDone ? colours.soft : colours.ink;
    drawing.add(fitLabel(drawing.context.sprites, name, x, area.y + (hasBar ? 5 : 10), width, { colour }));
    if (hasBar) drawTally(drawing, tally, x, area.y + 21, width);
    return true;
  };
}

function drawDivider(drawing: PageDrawing, y: number, width: number): void {
  const title = QUEST_WORDS[drawing.context.language].allDone;
  drawing.shapes().box(LIST.x, y + 1, width, 11, colours.night, 2);
  drawing.caption(title, LIST.x + width / 2, y + 4, { colour: colours.gold, align: 'centre' });
}

/** Those that are done come last, under a heading of their own. */
function drawList(drawing: PageDrawing, underWay: number): void {
  const { entries } = drawing.page;
  const width = LIST.width - (entries.length > LIST.rows ? SCROLL_ROOM : 0);
  const first = drawing.context.firstRow(LIST.rows);
  let y: number = LIST.y;
  entries.slice(first, first + LIST.rows).forEach((entry, row) => {
    if (first + row === Math.max(first, underWay)) {
      drawDivider(drawing, y, width);
      y += DIVIDER_HEIGHT;
    }
    drawing.entry(entry, first + row, new Rectangle(LIST.x, y, width, LIST.rowHeight), questCard(drawing));
    y += LIST.rowHeight + LIST.gap;
  });
  drawing.scrollBar({ ...LIST, width, rowHeight: BODY.height / LIST.rows, gap: 0 }, first, entries.length);
}

export function questsPage(page: PageOf<'quests'>, context: PageContext): DrawnPage {
  const label = page.entries[page.cursor]?.label;
  const layout = label?.kind === 'quest' ? layOutQuest(label, context) : undefined;
  const drawing = fullScreen(page, context, {
    look: WORD_LOOKS.quests,
    title: ENTRY_WORDS[context.language].quests,
    hints: layout && layout.leaves.length > 1 ? ['back', 'turnLeaf'] : ['back'],
  });
  if (!layout) {
    drawEmpty(drawing, 'items/scroll', QUEST_WORDS[context.language].none);
    return drawing;
  }
  const counts = countQuests(page.subject, context).join('    ');
  drawing.text(counts, BODY.right, 7, { colour: colours.gold, align: 'right' });
  drawList(drawing, page.subject.underWay);
  drawQuest(drawing, layout);
  return drawing;
}
