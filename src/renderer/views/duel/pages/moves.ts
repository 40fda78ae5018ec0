import { Container, Rectangle } from 'pixi.js';
import type { EntryScene, PageOf } from '../../../../model/menu/pages';
import { DUEL_PAGE_WORDS } from '../../../text/duelPageWords';
import { describeReason } from '../../../text/menus';
import { MENU_WORDS } from '../../../text/menuWords';
import { colours, Label, panel, wrapWithin } from '../../../widgets';
import type { DrawnPage, PageContext } from '../../View';
import { STRIP } from '../layout';
import { moveButton, moveCard } from './moveParts';
import { addEntries, bareStrip, hintTab, type EntryGrid } from './parts';

const CARD_WIDTH = 128;
const GRID: EntryGrid = {
  first: new Rectangle(138, STRIP.boxTop, 165, 22),
  step: { x: 168, y: 24 },
  rows: 2,
};

export function drawMoves(page: PageOf<'duelMoves'>, context: PageContext): DrawnPage {
  const root = new Container({
    children: [bareStrip(), hintTab(context, 'back', MENU_WORDS[context.language].hints.back)],
  });
  for (let slot = page.entries.length; slot < GRID.rows * page.columns; slot++) {
    const { first, step } = GRID;
    const [x, y] = [
      first.x + (slot % page.columns) * step.x,
      first.y + Math.floor(slot / page.columns) * step.y,
    ];
    root.addChild(panel(context.sprites, x, y, first.width, first.height, 'well'));
  }
  const chosen = page.entries[page.cursor];
  if (chosen) root.addChild(details(chosen, context));
  const drawn = addEntries(root, page, context, GRID, (entry, area, selected) =>
    moveButton(entry, area, selected, context),
  );
  return { ...drawn, hidesBelow: true };
}

/** It grows upwards out of the strip when there is much to say. */
function details({ label, blocked }: EntryScene, context: PageContext): Container {
  const { sprites, language } = context;
  const { card, height } =
    label.kind === 'move' && !blocked
      ? moveCard(label, CARD_WIDTH, context)
      : note(
          blocked ? describeReason(blocked, context) : DUEL_PAGE_WORDS[language].waitHelp,
          blocked ? colours.red : colours.ink,
          context,
        );
  const tall = Math.max(STRIP.boxHeight, height);
  const root = panel(sprites, STRIP.left, STRIP.boxTop + STRIP.boxHeight - tall, CARD_WIDTH, tall);
  root.addChild(card);
  return root;
}

function note(text: string, colour: number, { sprites }: PageContext): { card: Container; height: number } {
  const lines = wrapWithin(text, CARD_WIDTH - 14, 5);
  return {
    card: new Label(sprites, lines.join('\n'), { colour, lineHeight: 15 }).at(7, 9),
    height: lines.length * 15 + 14,
  };
}
