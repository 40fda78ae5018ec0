import { inLanguage } from '../../../model/content/Text';
import type { PageOf } from '../../../model/menu/pages';
import { ENTRY_WORDS } from '../../text/entryWords';
import { chargesOf } from '../../text/labels';
import { describeProgress } from '../../text/menus';
import { describeMove } from '../../text/uses';
import { Bar, colours, textWidth, typeBadge } from '../../widgets';
import type { DrawnPage, PageContext } from '../View';
import { BODY, fullScreen } from './fullScreen';
import { SCROLL_BAR_ROOM, type EntryDrawer, type PageDrawing } from './PageDrawing';
import { drawCondition, drawGlade, drawHealth, drawLevel, drawStats, drawTypes, GLADE } from './showcase';
import { WORD_LOOKS } from './wordButton';

const RIGHT_HALF = { x: 177, width: 295 } as const;

function moveCard(drawing: PageDrawing): EntryDrawer {
  return (entry, area, selected) => {
    if (entry.label.kind !== 'move') return false;
    const { known } = entry.label;
    const charges = chargesOf(known);
    drawing.card(entry, area, selected);
    if (known.move.type) drawing.add(typeBadge(drawing.context, known.move.type), area.x + 6, area.y + 4);
    else drawing.picture('ui/emblems/attacks', area.x + 8, area.y + 6).tint = colours.red;
    const chargesLeft = area.right - 8 - textWidth(charges);
    drawing.text(charges, chargesLeft, area.y + 6, {
      colour: known.chargesLeft === 0 ? colours.red : colours.ink,
    });
    const caption = drawing.caption(drawing.words.charges, chargesLeft - 5, area.y + 10, { align: 'right' });
    const maxWidth = caption.x - caption.width - area.x - 28;
    drawing.text(inLanguage(known.move.name, drawing.context.language), area.x + 24, area.y + 6, {
      maxWidth,
    });
    return true;
  };
}

function drawVitals(drawing: PageDrawing, { creature, progress }: PageOf<'summary'>['subject']): void {
  const { x, width } = RIGHT_HALF;
  drawing.panel(x, BODY.top, width, 52);
  const levelLeft = drawLevel(drawing, creature.level, x + width - 9, BODY.top + 8);
  const nameRight = drawCondition(drawing, creature, levelLeft - 5, BODY.top + 6);
  drawing.text(inLanguage(creature.name, drawing.context.language), x + 9, BODY.top + 8, {
    maxWidth: nameRight - x - 14,
  });
  drawHealth(drawing, creature, x + 9, BODY.top + 23, width - 18);
  if (!progress) return;
  drawing.caption(drawing.words.experienceShort, x + 9, BODY.top + 38, { colour: colours.blue });
  drawing.add(new Bar('experience', 130, progress.share), x + 25, BODY.top + 38);
  drawing.caption(describeProgress(progress, drawing.context), x + width - 9, BODY.top + 38, {
    align: 'right',
  });
}

export function summaryPage(page: PageOf<'summary'>, context: PageContext): DrawnPage {
  const { creature } = page.subject;
  const drawing = fullScreen(page, context, {
    look: WORD_LOOKS.summary,
    title: ENTRY_WORDS[context.language].summary,
  });
  drawing.panel(BODY.left, BODY.top, GLADE.width + 12, BODY.height);
  drawGlade(drawing, creature, BODY.left + 6, BODY.top + 6);
  drawTypes(drawing, creature.types, BODY.left + 6 + GLADE.width / 2, BODY.top + 125);
  drawStats(drawing, creature, BODY.left + 6, BODY.top + 149, GLADE.width);
  drawVitals(drawing, page.subject);
  const { x, width } = RIGHT_HALF;
  const listWidth = page.entries.length > 4 ? width - SCROLL_BAR_ROOM : width;
  drawing.list({ x, y: BODY.top + 57, width: listWidth, rowHeight: 23, rows: 4, gap: 2 }, moveCard(drawing));
  drawing.panel(x, BODY.top + 160, width, 50, 'dark');
  const label = drawing.current?.label;
  const text =
    label?.kind === 'move'
      ? describeMove(label.known.move, context)
      : page.entries.length > 0
        ? ''
        : drawing.words.noMoves;
  drawing.text(text, x + 9, BODY.top + 166, {
    colour: colours.paper,
    maxWidth: width - 18,
    lines: 3,
    lineHeight: 13,
  });
  return drawing;
}
