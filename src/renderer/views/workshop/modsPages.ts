import { Rectangle } from 'pixi.js';
import { inLanguage } from '../../../model/content/Text';
import type { PackSummary } from '../../../model/menu/notices';
import type { EntryLabel } from '../../../model/menu/pages';
import { folderOf } from '../../../model/pack/PackFolder';
import { ENTRY_WORDS } from '../../text/entryWords';
import { KEYS_TOLD } from '../../text/workshop';
import { WORKSHOP_WORDS } from '../../text/workshopWords';
import { colours, keyHint } from '../../widgets';
import { BODY, fullScreen } from '../menu/fullScreen';
import type { EntryDrawer, PageDrawing } from '../menu/PageDrawing';
import { COVERS } from '../menu/titlePages';
import { WORD_LOOKS } from '../menu/wordButton';
import type { PageDrawers } from '../View';
import { drawPath } from './drawPath';

const LIST = { x: BODY.left + 2, y: BODY.top + 2, width: 188, rowHeight: 23, rows: 8, gap: 3 } as const;
/** A pack of one's own has nine entries, and none should need scrolling to. */
const ACTIONS = { ...LIST, rowHeight: 21, rows: 9, gap: 2 } as const;
const CARD = { x: 212, y: BODY.top, width: 260, height: 149 } as const;
const KEYS = { y: CARD.y + CARD.height + 4, height: BODY.height - CARD.height - 4 } as const;
const ORIGIN_EMBLEMS = { shipped: 'lock', user: 'quill', given: 'pin' } as const;

function packRow(drawing: PageDrawing): EntryDrawer {
  return (entry, area, selected) => {
    if (entry.label.kind !== 'pack') return false;
    const { id, name, origin } = entry.label.pack;
    const { language, content } = drawing.context;
    drawing.card(entry, area, selected);
    const emblem = drawing.picture(`ui/emblems/${ORIGIN_EMBLEMS[origin]}`, 0, 0);
    emblem.position.set(
      area.x + 13 - Math.floor(emblem.width / 2),
      area.y + Math.floor((area.height - emblem.height) / 2),
    );
    emblem.tint = origin === 'shipped' ? colours.soft : colours.red;
    drawing.text(inLanguage(name, language), area.x + 26, area.y + 6, { maxWidth: area.width - 44 });
    if (id === content.id)
      drawing.picture('ui/emblems/tick', area.right - 17, area.y + 8).tint = colours.green;
    return true;
  };
}

function drawCard(drawing: PageDrawing, cover: string, title: string, caption: string): void {
  drawing.panel(CARD.x, CARD.y, CARD.width, CARD.height);
  drawing.panel(CARD.x + 6, CARD.y + 6, CARD.width - 12, 54, 'inset');
  drawing.enliven(drawing.picture(cover, CARD.x + 14, CARD.y + 15));
  drawing.text(title, CARD.x + 52, CARD.y + 19, { maxWidth: CARD.width - 64 });
  drawing.caption(caption, CARD.x + 52, CARD.y + 39, { maxWidth: CARD.width - 64 });
}

function drawAbout(drawing: PageDrawing, about: string, lines: number): void {
  drawing.text(about, CARD.x + 10, CARD.y + 66, { maxWidth: CARD.width - 20, lines, lineHeight: 14 });
}

function drawPack(drawing: PageDrawing, { id, name, about, origin }: PackSummary, folder?: string): void {
  const { words, context } = drawing;
  drawCard(drawing, COVERS[origin], inLanguage(name, context.language), words.origins[origin]);
  drawAbout(drawing, inLanguage(about ?? '', context.language), folder === undefined ? 4 : 3);
  const where = folder ?? words.pair(words.folder, folderOf(id));
  const height = folder === undefined ? 19 : 37;
  drawPath(
    drawing,
    where,
    new Rectangle(CARD.x + 6, CARD.y + CARD.height - height - 7, CARD.width - 12, height),
  );
}

function drawAuthorKeys(drawing: PageDrawing): void {
  const { sprites, language } = drawing.context;
  const words = WORKSHOP_WORDS[language];
  drawing.panel(CARD.x, KEYS.y, CARD.width, KEYS.height, 'dark');
  drawing.caption(words.whilePlaying, CARD.x + 9, KEYS.y + 6, { colour: colours.gold });
  KEYS_TOLD.forEach((command, rank) =>
    drawing.add(
      keyHint(sprites, drawing.context.keyFor(command), words.keys[command]),
      CARD.x + 9,
      KEYS.y + 14 + rank * 13,
    ),
  );
}

function aboutEntry(label: EntryLabel | undefined, language: 'en' | 'fr'): string | undefined {
  return label?.kind === 'word'
    ? new Map(Object.entries(WORKSHOP_WORDS[language].about)).get(label.word)
    : undefined;
}

export const modsPages: PageDrawers<'mods' | 'mod'> = {
  mods(page, context) {
    const { language } = context;
    const names = ENTRY_WORDS[language];
    const drawing = fullScreen(page, context, {
      look: WORD_LOOKS.mods,
      title: names.mods,
      help: WORKSHOP_WORDS[language].modsHelp,
    });
    drawing.list(LIST, packRow(drawing));
    const label = drawing.current?.label;
    if (label?.kind === 'pack') drawPack(drawing, label.pack);
    if (label?.kind === 'word') {
      drawCard(drawing, COVERS.user, names[label.word], drawing.words.packsHelp);
      drawAbout(drawing, aboutEntry(label, language) ?? '', 5);
    }
    drawAuthorKeys(drawing);
    return drawing;
  },

  mod(page, context) {
    const { language } = context;
    const { pack, folder } = page.subject;
    const help = aboutEntry(page.entries[page.cursor]?.label, language);
    const drawing = fullScreen(page, context, {
      look: WORD_LOOKS.mods,
      title: inLanguage(pack.name, language),
      help,
    });
    drawing.list(ACTIONS);
    drawPack(drawing, pack, folder);
    drawAuthorKeys(drawing);
    return drawing;
  },
};
