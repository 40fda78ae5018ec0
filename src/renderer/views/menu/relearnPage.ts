import { inLanguage } from '../../../model/content/Text';
import type { PageOf } from '../../../model/menu/pages';
import { MENU_WORDS } from '../../text/menuWords';
import { describeMove } from '../../text/uses';
import { colours } from '../../widgets';
import { drawMoveNote } from '../duel/pages/forget';
import { moveButton } from '../duel/pages/moveParts';
import type { DrawnPage, PageContext } from '../View';
import { BODY, fullScreen } from './fullScreen';
import { SCROLL_BAR_ROOM } from './PageDrawing';
import { drawPortrait } from './showcase';
import { WORD_LOOKS } from './wordButton';

const LIST = { x: 177, y: BODY.top + 2, width: 295, rowHeight: 22, rows: 7, gap: 3 } as const;
const NOTE = { y: BODY.top + 178, height: 32 } as const;

/** The moves that a creature can learn again, and under them what the one pointed at does. */
export function relearnPage(page: PageOf<'relearn'>, context: PageContext): DrawnPage {
  const { creature } = page.subject;
  const { relearnWhich, restRefills } = MENU_WORDS[context.language];
  const title = relearnWhich(inLanguage(creature.name, context.language));
  const label = page.entries[page.cursor]?.label;
  const pointed = label?.kind === 'move' ? label.known : undefined;
  const help = pointed?.chargesLeft === pointed?.move.charges ? undefined : restRefills;
  const drawing = fullScreen(page, context, { look: WORD_LOOKS.relearn, title, help });
  drawPortrait(drawing, creature);
  const width = LIST.width - (page.entries.length > LIST.rows ? SCROLL_BAR_ROOM : 0);
  drawing.list({ ...LIST, width }, (entry, area, selected) => {
    drawing.add(moveButton(entry, area, selected, context));
    return true;
  });
  drawing.panel(LIST.x, NOTE.y, LIST.width, NOTE.height, 'dark');
  if (pointed) drawMoveNote(drawing, describeMove(pointed.move, context), NOTE.y + 4, colours.paper);
  return drawing;
}
