import { Rectangle } from 'pixi.js';
import { inLanguage } from '../../../../model/content/Text';
import type { PageOf } from '../../../../model/menu/pages';
import { DUEL_PAGE_WORDS } from '../../../text/duelPageWords';
import { MENU_WORDS } from '../../../text/menuWords';
import { describeMove } from '../../../text/uses';
import { colours, wrap } from '../../../widgets';
import { BODY, fullScreen } from '../../menu/fullScreen';
import { SCROLL_BAR_ROOM, type PageDrawing } from '../../menu/PageDrawing';
import { drawPortrait } from '../../menu/showcase';
import type { DrawnPage, PageContext } from '../../View';
import { moveButton } from './moveParts';

const COLUMN = { x: 177, width: 295, margin: 7 } as const;
const OFFER = { y: BODY.top, height: 56, keyWidth: 200 } as const;
const LIST = { x: COLUMN.x, y: BODY.top + 58, rowHeight: 22, rows: 5, gap: 2 } as const;
const NOTE = { y: BODY.top + 178, height: 32 } as const;

/** The new move above those that could make way for it, and under them what the one pointed at does. */
export function drawForget(page: PageOf<'forget'>, context: PageContext): DrawnPage {
  const { language } = context;
  const { creature, offered } = page.subject;
  const { move } = offered;
  const { wantsToLearn, forgetWhich } = MENU_WORDS[language];
  const words = DUEL_PAGE_WORDS[language];
  const moveName = inLanguage(move.name, language);
  const drawing = fullScreen(page, context, {
    look: ['amber', 'book'],
    title: wantsToLearn(inLanguage(creature.name, language), moveName),
    help: forgetWhich,
    hints: ['confirm', 'choose'],
  });
  drawPortrait(drawing, creature);

  const left = COLUMN.x + COLUMN.margin;
  const keyLeft = COLUMN.x + COLUMN.width - COLUMN.margin - OFFER.keyWidth;
  const key = new Rectangle(keyLeft, OFFER.y + 4, OFFER.keyWidth, 22);
  drawing.panel(COLUMN.x, OFFER.y, COLUMN.width, OFFER.height);
  drawing.caption(words.newMove, left + 2, OFFER.y + 12, {
    colour: colours.red,
    maxWidth: keyLeft - left - 4,
  });
  drawing.add(moveButton({ label: { kind: 'move', known: offered } }, key, false, context));
  drawMoveNote(drawing, describeMove(move, context), OFFER.y + 28, colours.ink);

  const width = COLUMN.width - (page.entries.length > LIST.rows ? SCROLL_BAR_ROOM : 0);
  drawing.list({ ...LIST, width }, (entry, area, selected) => {
    drawing.add(moveButton(entry, area, selected, context));
    return true;
  });

  const pointed = drawing.current?.label;
  const note =
    pointed?.kind === 'move' ? describeMove(pointed.known.move, context) : words.keepHelp(moveName);
  drawing.panel(COLUMN.x, NOTE.y, COLUMN.width, NOTE.height, 'dark');
  drawMoveNote(drawing, note, NOTE.y + 4, colours.paper);
  return drawing;
}

/** Two lines of large letters, or three of small ones in the same room. */
export function drawMoveNote(drawing: PageDrawing, text: string, y: number, colour: number): void {
  const maxWidth = COLUMN.width - 2 * COLUMN.margin - 4;
  const { length } = wrap(text, maxWidth);
  const style =
    length > 2 ? ({ font: 'small', lines: 3, lineHeight: 8 } as const) : { lines: 2, lineHeight: 13 };
  drawing.text(text, COLUMN.x + COLUMN.margin + 2, y + (length === 1 ? 6 : 0), {
    ...style,
    colour,
    maxWidth,
  });
}
