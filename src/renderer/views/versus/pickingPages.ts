import { Rectangle } from 'pixi.js';
import type { Item } from '../../../model/content/tables';
import { inLanguage } from '../../../model/content/Text';
import type { Creature } from '../../../model/creature/Creature';
import type { PageOf } from '../../../model/menu/pages';
import { listed } from '../../text/counting';
import { describeSubject, nameLabel } from '../../text/menus';
import { describeNotes, notesOn } from '../../text/traits';
import { describeItem } from '../../text/uses';
import { nameSeat } from '../../text/versusLabels';
import { VERSUS_WORDS } from '../../text/versusWords';
import { colours, creatureIcon, cursor, fitted, wrap, type LabelStyle } from '../../widgets';
import { BODY, fullScreen } from '../menu/fullScreen';
import { SCROLL_BAR_ROOM, type EntryDrawer, type PageDrawing } from '../menu/PageDrawing';
import { drawPortrait, GLADE } from '../menu/showcase';
import type { DrawnPage, PageContext } from '../View';
import { VERSUS_LOOKS } from './looks';
import { drawFitted, drawTypeIcons } from './parts';

/** To the right of a portrait. */
const LIST = { x: 177, y: BODY.top + 1, width: 295, rowHeight: 24, rows: 8, gap: 2 } as const;
const NOTE = { y: 188, height: 54, margin: 7 } as const;
const ARROW_REACH = 36;

function drawItemIcon(drawing: PageDrawing, item: Item, x: number, y: number): void {
  drawing.add(fitted(drawing.context.sprites.item(item), 16), x, y);
}

function nameMoves({ moves }: Readonly<Creature>, { context, words }: PageDrawing): string {
  return listed(...moves.map(({ move }) => inLanguage(move.name, context.language))) || words.noMoves;
}

function pickingCard(drawing: PageDrawing): EntryDrawer {
  return (entry, area, selected) => {
    const { label } = entry;
    const { context } = drawing;
    const { x, y, right, width, height } = area;
    if (label.kind !== 'versus') return false;
    const name = nameLabel(label, context);
    if (label.of === 'level') {
      drawing.panel(x, y, width, height, selected ? 'selected' : 'paper');
      drawing.add(cursor(context.sprites, x + 8, y + 7, 'left'));
      drawing.add(cursor(context.sprites, right - 14, y + 7, 'right'));
      drawing.text(name, x + width / 2, y + 7, { align: 'centre' });
      if (selected)
        drawing.arrows = {
          left: new Rectangle(x, y, ARROW_REACH, height),
          right: new Rectangle(right - ARROW_REACH, y, ARROW_REACH, height),
        };
      return true;
    }
    drawing.card(entry, area, selected);
    if (label.of === 'held') {
      if (label.item) drawItemIcon(drawing, label.item, x + 6, y + 3);
      drawFitted(drawing, name, x + 27, y + 7, width - 34);
    }
    if (label.of === 'member') {
      const { types, held } = label.creature;
      const left = drawTypeIcons(drawing, types, x + 7, y + 5);
      drawFitted(drawing, name, left + 1, y + 7, x + 160 - left);
      if (!held) return true;
      drawItemIcon(drawing, held, x + 164, y + 3);
      drawFitted(drawing, inLanguage(held.name, context.language), x + 183, y + 7, width - 189, {
        colour: colours.soft,
      });
    }
    return true;
  };
}

export function pickingPage(page: PageOf<'versusPicking'>, context: PageContext): DrawnPage {
  const words = VERSUS_WORDS[context.language];
  const { side, size, most } = page.subject;
  const current = page.entries[page.cursor]?.label;
  const isOnLevel = current?.kind === 'versus' && current.of === 'level';
  const drawing = fullScreen(page, context, {
    look: VERSUS_LOOKS.pickTeam,
    title: words.teamOf(nameSeat(side, context)),
    help: isOnLevel ? words.help.level : undefined,
    hints: isOnLevel ? ['back', 'change'] : undefined,
  });
  drawing.text(words.size(size, most), BODY.right, 7, { colour: colours.gold, align: 'right' });
  const shown = page.entries[Math.min(page.cursor, size - 1)]?.label;
  if (shown?.kind === 'versus' && shown.of === 'member') {
    drawPortrait(drawing, shown.creature);
    if (shown === current && context.focused)
      drawFitted(drawing, nameMoves(shown.creature, drawing), BODY.left, 255, 320, { colour: colours.paper });
  } else {
    drawing.panel(BODY.left, BODY.top, GLADE.width + 12, BODY.height);
    drawing.picture('ui/glade', BODY.left + 6, BODY.top + 6);
    const style = { align: 'centre', colour: colours.soft, maxWidth: GLADE.width - 8, lines: 3 } as const;
    drawing.text(drawing.words.emptyTeam, BODY.left + 6 + GLADE.width / 2, BODY.top + 140, style);
  }
  drawing.list(LIST, pickingCard(drawing));
  return drawing;
}

export function creaturesPage(page: PageOf<'versusCreatures'>, context: PageContext): DrawnPage {
  const title = describeSubject(page.subject, context);
  const drawing = fullScreen(page, context, { look: VERSUS_LOOKS.pickTeam, title });
  const grid = { ...LIST, width: LIST.width - SCROLL_BAR_ROOM - 1, rowHeight: 36, rows: 4 };
  drawing.list(grid, ({ label }, area, selected) => {
    if (label.kind !== 'creature') return false;
    drawing.panel(area.x, area.y, area.width, area.height, selected ? 'selected' : 'paper');
    const icon = drawing.add(creatureIcon(context.sprites, label.creature, area.x + 3, area.y + 1));
    if (selected) drawing.enliven(icon);
    return true;
  });
  const label = drawing.current?.label;
  if (label?.kind !== 'creature') return drawing;
  const { creature } = label;
  const [x, maxWidth] = [LIST.x + NOTE.margin, LIST.width - 2 * NOTE.margin];
  drawPortrait(drawing, creature);
  drawing.panel(LIST.x, NOTE.y, LIST.width, NOTE.height);
  drawFitted(drawing, nameMoves(creature, drawing), x, NOTE.y + 7, maxWidth);
  const notes = describeNotes(notesOn(creature, context), context);
  drawing.text(notes, x, NOTE.y + 24, { font: 'small', colour: colours.soft, maxWidth, lines: 3 });
  return drawing;
}

export function heldPage(page: PageOf<'versusHeld'>, context: PageContext): DrawnPage {
  const title = describeSubject(page.subject, context);
  const drawing = fullScreen(page, context, { look: VERSUS_LOOKS.holdItem, title });
  const rows = 6;
  const width = LIST.width - (page.entries.length > rows ? SCROLL_BAR_ROOM : 0);
  drawPortrait(drawing, page.subject.creature);
  drawing.list({ ...LIST, width, rowHeight: 23, rows }, pickingCard(drawing));
  drawing.panel(LIST.x, NOTE.y, LIST.width, NOTE.height);
  const label = drawing.current?.label;
  const item = label?.kind === 'versus' && label.of === 'held' ? label.item : undefined;
  const [text, maxWidth] = [item ? describeItem(item, context) : '', LIST.width - 2 * NOTE.margin];
  const style: LabelStyle =
    wrap(text, maxWidth).length <= 3 ? { lines: 3, lineHeight: 15 } : { lines: 5, font: 'small' };
  drawing.text(text, LIST.x + NOTE.margin, NOTE.y + 7, { ...style, maxWidth });
  return drawing;
}
