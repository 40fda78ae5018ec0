import { Rectangle } from 'pixi.js';
import { inLanguage } from '../../../model/content/Text';
import { listed } from '../../text/counting';
import { WORKSHOP_WORDS } from '../../text/workshopWords';
import { colours, cursor } from '../../widgets';
import { BODY, drawEmpty, fullScreen } from '../menu/fullScreen';
import { PageDrawing, type EntryDrawer } from '../menu/PageDrawing';
import { drawReason } from '../menu/plates';
import { widthFor, WORD_LOOKS } from '../menu/wordButton';
import { SCREEN, type PageDrawers } from '../View';

const LIST = { x: 16, y: BODY.top + 2, width: 448, rowHeight: 21, rows: 9, gap: 2 } as const;
const LOOKS = {
  maps: 'teleport',
  marks: 'teleport',
  flags: 'flags',
  counters: 'counters',
  duels: 'startDuel',
} as const;
const DIAL = { width: 104, arrow: 20 } as const;

function drawDial(
  drawing: PageDrawing,
  value: number,
  { right, y, height }: Rectangle,
  selected: boolean,
): void {
  const x = right - DIAL.width - 4;
  drawing.text(String(value), x + DIAL.width / 2, y + 5, { align: 'centre' });
  if (!selected) return;
  const sideAt = (left: number): Rectangle => new Rectangle(left, y, DIAL.arrow, height);
  drawing.arrows = { left: sideAt(x), right: sideAt(x + DIAL.width - DIAL.arrow) };
  for (const side of ['left', 'right'] as const)
    drawing.add(cursor(drawing.context.sprites, drawing.arrows[side].x + 7, y + 5, side));
}

function row(drawing: PageDrawing): EntryDrawer {
  return (entry, area, selected) => {
    const { label } = entry;
    const { language } = drawing.context;
    drawing.card(entry, area, selected);
    if (label.kind === 'listed') {
      const name = drawing.text(inLanguage(label.name, language), area.x + 10, area.y + 5, { maxWidth: 220 });
      const details = listed(...label.details.map((detail) => inLanguage(detail, language)));
      const style = { align: 'right', colour: colours.soft, maxWidth: area.width - name.width - 32 } as const;
      drawing.text(details, area.right - 9, area.y + 5, style);
    }
    if (label.kind === 'flag') {
      const state = WORKSHOP_WORDS[language].flagStates[label.isSet ? 'on' : 'off'];
      drawing.panel(area.x + 9, area.y + 3, 15, 14, 'inset');
      if (label.isSet) drawing.picture('ui/emblems/tick', area.x + 12, area.y + 6).tint = colours.green;
      drawing.text(label.flag, area.x + 30, area.y + 5, { maxWidth: area.width - 100 });
      drawing.caption(state, area.right - 9, area.y + 8, {
        align: 'right',
        colour: label.isSet ? colours.green : colours.soft,
      });
    }
    if (label.kind === 'counter') {
      drawing.text(label.counter, area.x + 10, area.y + 5, { maxWidth: area.width - DIAL.width - 20 });
      drawDial(drawing, label.value, area, selected);
    }
    return true;
  };
}

export const toolPages: PageDrawers<'tools' | 'toolList'> = {
  tools(page, context) {
    const drawing = new PageDrawing(page, context);
    const width = widthFor(page.entries, context);
    const rows = page.entries.length;
    // With every tool, the buttons close up to stay on the screen.
    const spacing = rows > 8 ? { rowHeight: rows > 10 ? 19 : 20, gap: 1 } : { rowHeight: 22, gap: 3 };
    const x = SCREEN.width - width - 14;
    drawing.veil();
    drawing.panel(x - 7, 8, width + 14, rows * (spacing.rowHeight + spacing.gap) + 33 - spacing.gap, 'dark');
    const style = { align: 'centre', colour: colours.gold, shadow: colours.midnight } as const;
    drawing.text(WORKSHOP_WORDS[context.language].tools, x + width / 2, 17, style);
    drawing.list({ x, y: 34, width, rows, ...spacing });
    drawReason(drawing);
    return drawing;
  },

  toolList(page, context) {
    const words = WORKSHOP_WORDS[context.language];
    const { of } = page.subject;
    const hints = of === 'counters' ? (['back', 'change'] as const) : undefined;
    const drawing = fullScreen(page, context, { look: WORD_LOOKS[LOOKS[of]], title: words.lists[of], hints });
    if (page.entries.length === 0) drawEmpty(drawing, 'ui/acorn', words.emptyList);
    else drawing.list(LIST, row(drawing));
    return drawing;
  },
};
