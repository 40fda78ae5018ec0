import { Container, Rectangle } from 'pixi.js';
import type { PageOf, Word } from '../../../../model/menu/pages';
import { DUEL_PAGE_WORDS } from '../../../text/duelPageWords';
import { nameLabel } from '../../../text/menus';
import { button, panel, type ToneName } from '../../../widgets';
import type { DrawnPage, PageContext } from '../../View';
import { STRIP } from '../layout';
import { addEntries, hintTab, reasonLabel, type EntryGrid } from './parts';

const GRID: EntryGrid = {
  first: new Rectangle(270, STRIP.boxTop, 101, 22),
  step: { x: 104, y: 24 },
  rows: 2,
};
const TONES: ReadonlyMap<Word, ToneName> = new Map([
  ['attacks', 'red'],
  ['creatures', 'green'],
  ['items', 'amber'],
  ['flee', 'blue'],
] as const);

export function drawTabs(page: PageOf<'duelTabs'>, context: PageContext): DrawnPage {
  const { sprites, language, focused } = context;
  const root = new Container();
  const chosen = page.entries[page.cursor];
  const reason = focused && chosen && reasonLabel(chosen, context, STRIP.narrowBox - 18);
  if (reason)
    root
      .addChild(panel(sprites, STRIP.left, STRIP.boxTop, STRIP.narrowBox, STRIP.boxHeight))
      .addChild(reason);
  if (focused) root.addChild(hintTab(context, 'log', DUEL_PAGE_WORDS[language].log));
  return addEntries(root, page, context, GRID, ({ label, blocked }, { x, y, width, height }, selected) => {
    const word = label.kind === 'word' ? label.word : 'attacks';
    return button(sprites, x, y, width, height, nameLabel(label, context), {
      tone: TONES.get(word),
      icon: `ui/emblems/${word}`,
      selected: selected && focused,
      blocked: blocked !== undefined,
    });
  });
}
