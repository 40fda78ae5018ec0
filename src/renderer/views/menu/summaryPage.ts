import { Rectangle } from 'pixi.js';
import { inLanguage } from '../../../model/content/Text';
import type { PageOf } from '../../../model/menu/pages';
import { ENTRY_WORDS } from '../../text/entryWords';
import { chargesOf, notesIn } from '../../text/labels';
import { describeProgress } from '../../text/menus';
import { describeNotes } from '../../text/traits';
import { describeMove } from '../../text/uses';
import { Bar, colours, textWidth, traitIcon, typeBadge } from '../../widgets';
import { fitLabel } from '../duel/lettering';
import type { DrawnPage, PageContext } from '../View';
import { BODY, fullScreen } from './fullScreen';
import { SCROLL_BAR_ROOM, type EntryDrawer, type PageDrawing } from './PageDrawing';
import { drawCondition, drawGlade, drawHealth, drawLevel, drawStats, drawTypes, GLADE } from './showcase';
import { WORD_LOOKS } from './wordButton';

const RIGHT_HALF = { x: 177, width: 295 } as const;
const MOVE_ROWS = 4;

function moveCard(drawing: PageDrawing): EntryDrawer {
  return (entry, area, selected) => {
    if (entry.label.kind !== 'move') return false;
    const { known } = entry.label;
    const charges = chargesOf(known);
    const top = area.y + Math.floor((area.height - 11) / 2);
    drawing.card(entry, area, selected);
    if (known.move.type) drawing.add(typeBadge(drawing.context, known.move.type), area.x + 6, top - 2);
    else drawing.picture('ui/emblems/attacks', area.x + 8, top).tint = colours.red;
    const chargesLeft = area.right - 8 - textWidth(charges);
    drawing.text(charges, chargesLeft, top, {
      colour: known.chargesLeft === 0 ? colours.red : colours.ink,
    });
    const caption = drawing.caption(drawing.words.charges, chargesLeft - 5, top + 4, { align: 'right' });
    const maxWidth = caption.x - caption.width - area.x - 28;
    drawing.text(inLanguage(known.move.name, drawing.context.language), area.x + 24, top, {
      maxWidth,
    });
    return true;
  };
}

function traitCard(drawing: PageDrawing): EntryDrawer {
  return (entry, area, selected) => {
    if (entry.label.kind !== 'trait') return false;
    const { sprites, content } = drawing.context;
    drawing.card(entry, area, selected);
    for (const note of notesIn(entry.label, drawing.context)) {
      drawing.add(traitIcon(sprites, content, note), area.x + 5, area.y + 1);
      drawing.add(fitLabel(sprites, note.name, area.x + 24, area.y + 4, area.width - 28));
    }
    return true;
  };
}

function drawVitals(drawing: PageDrawing, { creature, progress }: PageOf<'summary'>['subject']): void {
  const { x, width } = RIGHT_HALF;
  drawing.panel(x, BODY.top, width, 52);
  const levelLeft = drawLevel(drawing, creature.level, x + width - 9, BODY.top + 8);
  const nameRight = drawCondition(drawing, creature, levelLeft - 5, BODY.top + 6);
  const { sprites, language } = drawing.context;
  drawing.add(
    fitLabel(sprites, inLanguage(creature.name, language), x + 9, BODY.top + 8, nameRight - x - 14),
  );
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
  if (creature.speciesName) {
    const species = drawing.words.pair(
      drawing.words.species,
      inLanguage(creature.speciesName, context.language),
    );
    drawing.text(species, BODY.right, 7, { colour: colours.gold, align: 'right', maxWidth: 360 });
  }
  drawing.panel(BODY.left, BODY.top, GLADE.width + 12, BODY.height);
  drawGlade(drawing, creature, BODY.left + 6, BODY.top + 6);
  drawTypes(drawing, creature.types, BODY.left + 6 + GLADE.width / 2, BODY.top + 125);
  drawStats(drawing, creature, BODY.left + 6, BODY.top + 149, GLADE.width);
  drawVitals(drawing, page.subject);
  const { x, width } = RIGHT_HALF;
  drawEntries(drawing);
  drawing.panel(x, BODY.top + 160, width, 50, 'dark');
  const style = { colour: colours.paper, maxWidth: width - 18, lines: 3, lineHeight: 13 };
  drawing.paragraph(noteOn(drawing), x + 9, BODY.top + 166, style);
  return drawing;
}

/** The moves, which scroll. They close up to leave a row for the ability and the held item. */
function drawEntries(drawing: PageDrawing): void {
  const { entries } = drawing.page;
  const moves = entries.filter(({ label }) => label.kind === 'move').length;
  const traits = entries.length - moves;
  const { x, width } = RIGHT_HALF;
  const spacing =
    traits > 0 ? { y: BODY.top + 54, rowHeight: 20, gap: 1 } : { y: BODY.top + 57, rowHeight: 23, gap: 2 };
  const place = {
    ...spacing,
    x,
    width: moves > MOVE_ROWS ? width - SCROLL_BAR_ROOM : width,
    rows: MOVE_ROWS,
  };
  const first = Math.min(drawing.context.firstRow(MOVE_ROWS), Math.max(0, moves - MOVE_ROWS));
  const rowAt = (row: number): number => place.y + row * (place.rowHeight + place.gap);
  entries.forEach((entry, rank) => {
    if (rank >= moves) {
      const step = (width + 1) / traits;
      const area = new Rectangle(x + (rank - moves) * step, rowAt(MOVE_ROWS), step - 1, place.rowHeight);
      drawing.entry(entry, rank, area, traitCard(drawing));
    } else if (rank >= first && rank < first + MOVE_ROWS)
      drawing.entry(
        entry,
        rank,
        new Rectangle(x, rowAt(rank - first), place.width, place.rowHeight),
        moveCard(drawing),
      );
  });
  drawing.scrollBar(place, first, moves);
}

function noteOn({ current, context, words }: PageDrawing): string {
  const label = current?.label;
  if (label?.kind === 'trait') return describeNotes(notesIn(label, context), context);
  return label?.kind === 'move' ? describeMove(label.known.move, context) : words.noMoves;
}
