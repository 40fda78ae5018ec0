import { Container, Rectangle } from 'pixi.js';
import { inLanguage } from '../../../../model/content/Text';
import type { PageOf } from '../../../../model/menu/pages';
import { DUEL_PAGE_WORDS } from '../../../text/duelPageWords';
import { describeTopic, nameLabel } from '../../../text/menus';
import { colours, creatureFront, Label, panel, Shapes } from '../../../widgets';
import { SCREEN, type DrawnPage, type PageContext } from '../../View';
import { STRIP } from '../layout';
import { fitLabel } from '../lettering';
import { moveButton, moveCard, type MoveLabel } from './moveParts';
import { addEntries, caption, stripBox, type Grid } from './parts';

const GRID: Grid = { first: new Rectangle(284, 14, 178, 22), step: { x: 0, y: 27 }, rows: 7 };
const CARD = { x: 114, width: 160, height: 86 } as const;

export function drawForget(page: PageOf<'forget'>, context: PageContext): DrawnPage {
  const { sprites, language } = context;
  const words = DUEL_PAGE_WORDS[language];
  const { creature, move } = page.topic;
  const box = stripBox(context);
  const question = describeTopic(page.topic, context);
  box.addChild(new Label(sprites, question, { maxWidth: STRIP.right - STRIP.left - 20, lines: 2 }).at(10, 9));
  const root = new Container({
    children: [
      new Shapes().box(0, 0, SCREEN.width, SCREEN.height, colours.ink),
      box,
      panel(sprites, STRIP.left, 4, STRIP.right - STRIP.left, 206, 'dark'),
    ],
  });
  root.addChild(
    panel(sprites, 11, 52, 98, 104, 'inset'),
    creatureFront(sprites, creature, 12, 56),
    caption(context, words.newMove, CARD.x + 2, 11),
    card({ kind: 'move', known: { move, chargesLeft: move.charges } }, 19, context),
  );
  const chosen = page.entries[page.cursor]?.label;
  if (chosen?.kind === 'move')
    root.addChild(caption(context, words.oldMove, CARD.x + 2, 110), card(chosen, 118, context));
  else {
    const help = new Label(sprites, words.keepHelp(inLanguage(move.name, language)), {
      maxWidth: CARD.width - 16,
      lines: 4,
    });
    root.addChild(panel(sprites, CARD.x, 118, CARD.width, CARD.height, 'dim')).addChild(help.at(8, 9));
  }
  const drawn = addEntries(root, page, context, GRID, (entry, area, selected) =>
    moveButton(entry, area, selected, context),
  );
  return { ...drawn, hidesBelow: true };
}

function card(label: MoveLabel, y: number, context: PageContext): Container {
  const root = panel(context.sprites, CARD.x, y, CARD.width, CARD.height);
  root.addChild(fitLabel(context.sprites, nameLabel(label, context), 7, 6, CARD.width - 14));
  root.addChild(moveCard(label, CARD.width, context).card).y = 15;
  return root;
}
