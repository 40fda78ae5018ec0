import { inLanguage } from '../../../model/content/Text';
import { listed } from '../../text/counting';
import { WORKSHOP_WORDS } from '../../text/workshopWords';
import { colours } from '../../widgets';
import { BODY, drawEmpty, fullScreen } from '../menu/fullScreen';
import { PageDrawing, type EntryDrawer } from '../menu/PageDrawing';
import { drawReason } from '../menu/plates';
import { widthFor, WORD_LOOKS } from '../menu/wordButton';
import { SCREEN, type PageDrawers } from '../View';

const LIST = { x: 16, y: BODY.top + 2, width: 448, rowHeight: 21, rows: 9, gap: 2 } as const;
const LOOKS = { maps: 'teleport', marks: 'teleport', flags: 'flags', duels: 'startDuel' } as const;
const STEP = 25;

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
    return true;
  };
}

export const toolPages: PageDrawers<'tools' | 'toolList'> = {
  tools(page, context) {
    const drawing = new PageDrawing(page, context);
    const width = widthFor(page.entries, context);
    const rows = page.entries.length;
    const x = SCREEN.width - width - 14;
    drawing.veil();
    drawing.panel(x - 7, 8, width + 14, rows * STEP + 30, 'dark');
    const style = { align: 'centre', colour: colours.gold, shadow: colours.midnight } as const;
    drawing.text(WORKSHOP_WORDS[context.language].tools, x + width / 2, 17, style);
    drawing.list({ x, y: 34, width, rowHeight: 22, rows, gap: 3 });
    drawReason(drawing);
    return drawing;
  },

  toolList(page, context) {
    const words = WORKSHOP_WORDS[context.language];
    const { of } = page.subject;
    const drawing = fullScreen(page, context, { look: WORD_LOOKS[LOOKS[of]], title: words.lists[of] });
    if (page.entries.length === 0) drawEmpty(drawing, 'ui/acorn', words.emptyList);
    else drawing.list(LIST, row(drawing));
    return drawing;
  },
};
