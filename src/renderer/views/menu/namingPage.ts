import type { PageOf } from '../../../model/menu/pages';
import { askName, nameLabel } from '../../text/menus';
import { MENU_WORDS } from '../../text/menuWords';
import { TWIST_WORDS } from '../../text/twists';
import { WORKSHOP_WORDS } from '../../text/workshopWords';
import { button, colours, fitted } from '../../widgets';
import { lettersOf } from '../../widgets/fonts';
import type { DrawnPage, PageContext } from '../View';
import { BODY, fullScreen } from './fullScreen';
import type { EntryDrawer, PageDrawing } from './PageDrawing';
import { rowCount } from './scrolling';
import { GLADE } from './showcase';
import { WORD_LOOKS } from './wordButton';

const KEYBOARD = { x: 174, width: 298, top: BODY.top + 42, height: 168 } as const;

function key(drawing: PageDrawing): EntryDrawer {
  return ({ label, blocked }, { x, y, width, height }, selected) => {
    const { sprites } = drawing.context;
    if (label.kind === 'word') {
      const [tone, emblem] = WORD_LOOKS[label.word];
      drawing.add(
        button(sprites, x, y, width, height, '', { tone, selected, blocked: blocked !== undefined }),
      );
      const mark = drawing.picture(`ui/emblems/${emblem}`, x, y);
      mark.position.set(
        x + Math.floor((width - mark.width) / 2),
        y + Math.floor((height - mark.height - 1) / 2),
      );
      return true;
    }
    const letter = label.kind === 'text' && label.text === ' ' ? '_' : nameLabel(label, drawing.context);
    drawing.panel(x, y, width, height, selected ? 'selected' : 'paper');
    drawing.text(letter, x + Math.floor(width / 2), y + Math.floor((height - 10) / 2), {
      align: 'centre',
      colour: selected ? colours.red : colours.ink,
    });
    return true;
  };
}

function drawName(drawing: PageDrawing, { name, longest }: PageOf<'naming'>['subject']): void {
  const letters = lettersOf(name);
  const step = Math.min(18, Math.floor((KEYBOARD.width - 16) / longest));
  const left = KEYBOARD.x + Math.floor((KEYBOARD.width - step * longest) / 2);
  drawing.panel(KEYBOARD.x, BODY.top, KEYBOARD.width, 37);
  const lines = drawing.shapes();
  for (let rank = 0; rank < longest; rank++) {
    const x = left + rank * step;
    lines.box(x + 1, BODY.top + 25, step - 3, 2, rank === letters.length ? colours.red : colours.tan);
    drawing.text(letters[rank] ?? '', x + Math.floor((step - 1) / 2), BODY.top + 11, { align: 'centre' });
  }
}

export function namingPage(page: PageOf<'naming'>, context: PageContext): DrawnPage {
  const words = MENU_WORDS[context.language];
  const label = page.entries[page.cursor]?.label;
  const help = label?.kind === 'word' ? nameLabel(label, context) : '';
  const drawing = fullScreen(page, context, {
    look: ['green', 'quill'],
    title: askName(page.subject, context),
    help,
  });
  drawing.panel(BODY.left, BODY.top, GLADE.width + 12, BODY.height);
  drawing.picture('ui/glade', BODY.left + 6, BODY.top + 6);
  if (page.subject.of !== 'hero') drawing.picture('ui/cover-red', BODY.left + 52, BODY.top + 34).scale.set(2);
  else drawing.add(fitted(context.sprites.get('portraits/hero'), 96), BODY.left + 32, BODY.top + 11);
  drawing.panel(BODY.left + 6, BODY.top + 119, GLADE.width, 83, 'inset');
  const advice = {
    hero: words.namingHelp,
    pack: words.namingHelp,
    author: WORKSHOP_WORDS[context.language].authorHelp,
    seed: TWIST_WORDS[context.language].seedHelp,
  }[page.subject.of];
  drawing.text(advice, BODY.left + 80, BODY.top + 146, {
    align: 'centre',
    maxWidth: GLADE.width - 12,
    lines: 3,
  });
  drawName(drawing, page.subject);
  const rows = Math.min(7, rowCount(page));
  const rowHeight = Math.min(26, Math.floor((KEYBOARD.height - 10) / rows) - 1);
  const width = Math.floor((KEYBOARD.width - 10) / page.columns) * page.columns - 1;
  const y = KEYBOARD.top + Math.floor((KEYBOARD.height - rows * (rowHeight + 1)) / 2);
  drawing.panel(KEYBOARD.x, KEYBOARD.top, KEYBOARD.width, KEYBOARD.height, 'dark');
  drawing.list(
    { x: KEYBOARD.x + Math.floor((KEYBOARD.width - width) / 2), y, width, rowHeight, rows, gap: 1 },
    key(drawing),
  );
  return drawing;
}
