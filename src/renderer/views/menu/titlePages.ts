import { Rectangle } from 'pixi.js';
import { inLanguage } from '../../../model/content/Text';
import { MENU_WORDS } from '../../text/menuWords';
import { SHARED_TITLE_WORDS } from '../../text/sharedTitle';
import { colours } from '../../widgets';
import { SCREEN, type PageDrawers } from '../View';
import { BODY, fullScreen } from './fullScreen';
import { PageDrawing, type EntryDrawer } from './PageDrawing';
import { drawKeys, drawReason } from './plates';

const MENU = { x: 315, width: 150, gap: 3 } as const;
export const COVERS = { shipped: 'ui/cover-green', user: 'ui/cover-red', given: 'ui/cover-blue' } as const;

/** The chosen pack is a setting among actions, so it looks like a label and says that it can be changed. */
function packLabel(drawing: PageDrawing): EntryDrawer {
  return (entry, area, selected) => {
    if (entry.label.kind !== 'pack') return false;
    const { words, context } = drawing;
    drawing.card(entry, area, selected);
    drawing.caption(words.pack, area.x + 7, area.y + 5, { colour: colours.red });
    drawing.caption(`${words.hints.change} →`, area.right - 7, area.y + 5, { align: 'right' });
    const name = inLanguage(entry.label.pack.name, context.language);
    drawing.text(name, area.x + 7, area.y + 14, { maxWidth: area.width - 12 });
    return true;
  };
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
    drawing.text(inLanguage(about ?? drawing.words.noAbout, language), area.x + 44, area.y + 28, style);
    return true;
  };
}

export const titlePages: PageDrawers<'title' | 'packs'> = {
  title(page, context) {
    const drawing = new PageDrawing(page, context);
    const heights = page.entries.map(({ label }) => (label.kind === 'pack' ? 31 : 22));
    const height = heights.reduce((sum, each) => sum + each + MENU.gap, 13);
    let y = Math.floor((SCREEN.height - height) / 2);
    drawing.panel(MENU.x - 7, y, MENU.width + 14, height, 'dark');
    page.entries.forEach((entry, rank) => {
      const area = new Rectangle(MENU.x, y + 7, MENU.width, heights[rank]);
      drawing.entry(entry, rank, area, packLabel(drawing));
      y += area.height + MENU.gap;
    });
    drawKeys(drawing, 'left', ['choose', 'confirm']);
    if (page.subject.game) {
      const style = { colour: colours.paper, outline: colours.ink, align: 'right' } as const;
      drawing.caption(
        SHARED_TITLE_WORDS[context.language].madeWith,
        SCREEN.width - 8,
        SCREEN.height - 12,
        style,
      );
    }
    drawReason(drawing);
    return drawing;
  },

  packs(page, context) {
    const { choosePack, packsHelp } = MENU_WORDS[context.language];
    const drawing = fullScreen(page, context, { look: ['teal', 'book'], title: choosePack, help: packsHelp });
    drawing.list({ x: 16, y: BODY.top + 3, width: 448, rowHeight: 64, rows: 3, gap: 6 }, packCard(drawing));
    return drawing;
  },
};
