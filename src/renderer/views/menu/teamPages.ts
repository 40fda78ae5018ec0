import { inLanguage } from '../../../model/content/Text';
import type { PageOf } from '../../../model/menu/pages';
import { ENTRY_WORDS } from '../../text/entryWords';
import { describeSubject, nameLabel } from '../../text/menus';
import { MENU_WORDS } from '../../text/menuWords';
import { colours, creatureIcon, fitted, TONES } from '../../widgets';
import { fitLabel } from '../duel/lettering';
import type { PageContext, PageDrawers } from '../View';
import { BODY, drawEmpty, fullScreen } from './fullScreen';
import { SCROLL_BAR_ROOM, type EntryDrawer, type PageDrawing } from './PageDrawing';
import { drawCondition, drawHealth, drawLevel, drawPortrait } from './showcase';
import { WORD_LOOKS } from './wordButton';

const LIST = { x: 177, y: BODY.top, width: 295, rowHeight: 33, rows: 6, gap: 2 } as const;

function memberCard(drawing: PageDrawing, moving?: number): EntryDrawer {
  return (entry, area, selected, rank) => {
    if (entry.label.kind !== 'creature') return false;
    const { creature } = entry.label;
    const { sprites, language } = drawing.context;
    drawing.card(entry, area, selected);
    drawing
      .shapes()
      .box(area.x + 4, area.y + 3, 34, 26, rank === moving ? TONES.amber.light : colours.parchment, 4);
    const icon = drawing.add(creatureIcon(sprites, creature, area.x + 5, area.y - 2));
    if (creature.hp === 0) icon.alpha = 0.55;
    else if (selected) drawing.enliven(icon);
    if (creature.held) drawing.add(fitted(sprites.item(creature.held), 16), area.x + 25, area.y + 15);
    const levelLeft = drawLevel(drawing, creature.level, area.right - 7, area.y + 5);
    const nameRight = drawCondition(drawing, creature, levelLeft - 5, area.y + 3);
    const x = area.x + 43 + (rank === moving ? 13 : 0);
    if (rank === moving) drawing.picture('ui/emblems/swap', area.x + 43, area.y + 6).tint = colours.red;
    drawing.add(fitLabel(sprites, inLanguage(creature.name, language), x, area.y + 5, nameRight - x - 4));
    drawHealth(drawing, creature, area.x + 43, area.y + 18, area.width - 50);
    return true;
  };
}

function drawMembers(drawing: PageDrawing, whenEmpty: string, moving?: number): PageDrawing {
  const { entries } = drawing.page;
  if (entries.length === 0) {
    drawEmpty(drawing, 'items/ball', whenEmpty);
    return drawing;
  }
  const shown = (drawing.current ?? entries[0])?.label;
  if (shown?.kind === 'creature') drawPortrait(drawing, shown.creature);
  const width = LIST.width - (entries.length > LIST.rows ? SCROLL_BAR_ROOM : 0);
  drawing.list({ ...LIST, width }, memberCard(drawing, moving));
  return drawing;
}

function drawFreePlaces(drawing: PageDrawing): void {
  const places = Math.min(LIST.rows, drawing.context.content.rules.teamSize);
  for (let rank = drawing.page.entries.length; rank < places; rank++) {
    const y = LIST.y + rank * (LIST.rowHeight + LIST.gap);
    drawing.shapes().box(LIST.x, y, LIST.width, LIST.rowHeight, colours.ink, 4, 0.35);
    drawing.picture('ui/emblems/creatures', LIST.x + 17, y + 12).alpha = 0.25;
  }
}

function teamHelp({ subject, entries }: PageOf<'team'>, context: PageContext): string {
  const words = MENU_WORDS[context.language];
  const moved = subject.moving === undefined ? undefined : entries[subject.moving];
  if (subject.incoming) return words.swapHelp;
  if (moved) return words.moveWhere(nameLabel(moved.label, context));
  return entries.length > 0 ? words.chooseCreature : '';
}

export const teamPages: PageDrawers<'team' | 'storage'> = {
  team(page, context) {
    const title = describeSubject(page.subject, context);
    const drawing = fullScreen(page, context, {
      look: WORD_LOOKS.team,
      title,
      help: teamHelp(page, context),
      hints: page.subject.question ? ['confirm'] : undefined,
    });
    if (page.entries.length > 0) drawFreePlaces(drawing);
    return drawMembers(drawing, drawing.words.emptyTeam, page.subject.moving);
  },

  storage(page, context) {
    const title = ENTRY_WORDS[context.language].storage;
    const help = page.entries.length > 0 ? MENU_WORDS[context.language].withdrawHelp : '';
    const drawing = fullScreen(page, context, { look: WORD_LOOKS.storage, title, help });
    return drawMembers(drawing, drawing.words.emptyStorage);
  },
};
