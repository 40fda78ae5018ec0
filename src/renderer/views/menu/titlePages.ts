import { inLanguage } from '../../../model/content/Text';
import { MENU_WORDS } from '../../text/menuWords';
import { colours, keyHint, Shapes } from '../../widgets';
import { SCREEN, type PageDrawers } from '../View';
import { BODY, fullScreen } from './fullScreen';
import { PageDrawing, type EntryDrawer } from './PageDrawing';
import { rowCount } from './scrolling';

const MOST_ROWS = 9;
const COVERS = { shipped: 'ui/cover-green', user: 'ui/cover-red', given: 'ui/cover-blue' } as const;

function drawTitleKeys(drawing: PageDrawing): void {
  const { context, words, reason } = drawing;
  const plate = drawing.add(new Shapes());
  const choose = drawing.add(keyHint(context.sprites, ['↑', '↓'], words.hints.choose), 9, 252);
  const confirm = keyHint(context.sprites, context.keyFor('confirm'), words.hints.confirm);
  drawing.add(confirm, choose.x + choose.width + 8, 252);
  plate.box(5, 249, confirm.x + confirm.width, 18, colours.midnight, 3, 0.8);
  if (reason) drawing.text(reason, 470, 253, { colour: colours.gold, outline: colours.ink, align: 'right' });
}

function packCard(drawing: PageDrawing): EntryDrawer {
  return (entry, area, selected) => {
    if (entry.label.kind !== 'pack') return false;
    const { id, name, about, origin } = entry.label.pack;
    const { language, content } = drawing.context;
    drawing.card(entry, area, selected);
    const cover = drawing.picture(COVERS[origin], area.x + 9, area.y + 8);
    if (selected) drawing.enliven(cover);
    const title = drawing.text(inLanguage(name, language), area.x + 44, area.y + 9, { maxWidth: 260 });
    if (id === content.id)
      drawing.picture('ui/emblems/tick', title.x + title.width + 5, area.y + 11).tint = colours.green;
    drawing.caption(drawing.words.origins[origin], area.right - 9, area.y + 11, { align: 'right' });
    const style = { colour: colours.soft, maxWidth: area.width - 54, lines: 2, lineHeight: 14 };
    drawing.text(inLanguage(about ?? id, language), area.x + 44, area.y + 28, style);
    return true;
  };
}

export const titlePages: PageDrawers<'title' | 'packs'> = {
  title(page, context) {
    const drawing = new PageDrawing(page, context);
    const rows = Math.min(MOST_ROWS, rowCount(page));
    const y = Math.floor((SCREEN.height - rows * 25) / 2);
    drawing.panel(306, y - 7, 166, rows * 25 + 13, 'dark');
    drawing.list({ x: 313, y, width: 152, rowHeight: 22, rows, gap: 3 });
    if (context.focused) drawTitleKeys(drawing);
    return drawing;
  },

  packs(page, context) {
    const { choosePack, packsHelp } = MENU_WORDS[context.language];
    const drawing = fullScreen(page, context, { look: ['teal', 'book'], title: choosePack, help: packsHelp });
    drawing.list({ x: 16, y: BODY.top + 3, width: 448, rowHeight: 64, rows: 3, gap: 6 }, packCard(drawing));
    return drawing;
  },
};
