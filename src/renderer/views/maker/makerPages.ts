// The creature maker's screen: the creature on its stage, how it fares beneath, and one tab of fields on the right.
import { Rectangle } from 'pixi.js';
import { inLanguage } from '../../../model/content/Text';
import { MAKER_TABS, type MakerSubject, type MakerTab } from '../../../model/menu/maker';
import type { PageOf } from '../../../model/menu/pages';
import { helpFor, noteOnTab } from '../../text/maker';
import { MAKER_WORDS } from '../../text/makerWords';
import { colours, keyHint, textWidth, TONES } from '../../widgets';
import { fitLabel } from '../duel/lettering';
import { commandHint } from '../menu/commandHint';
import { BODY, fullScreen } from '../menu/fullScreen';
import type { PageDrawing } from '../menu/PageDrawing';
import { hintFor } from '../menu/plates';
import type { DrawnPage, PageContext, PageDrawers } from '../View';
import { bestiaryPage, choicePage } from './lists';
import { drawHelp, drawRemark, MAKER_LOOK } from './parts';
import { drawSheet } from './sheets';
import { drawStage, STAGE } from './stage';
import { drawStanding } from './standing';

const TAB_EMBLEMS: Readonly<Record<MakerTab, string>> = {
  look: 'pencil',
  profile: 'scroll',
  numbers: 'bars',
  moves: 'attacks',
};
const HINTS_TOP = 254;

/** In the heading, from its right end. Gives where they start. */
function drawTabs(drawing: PageDrawing, open: MakerTab): number {
  const { face, light, deep } = TONES[MAKER_LOOK[0]];
  let right: number = BODY.right;
  for (const [rank, tab] of [...MAKER_TABS.entries()].reverse()) {
    const name = MAKER_WORDS[drawing.context.language].tabs[tab];
    const width = textWidth(name) + 26;
    const x = right - width;
    const [isOpen, isPointed] = [tab === open, rank === drawing.page.cursor];
    const colour = isPointed ? colours.gold : isOpen ? colours.white : colours.mist;
    const shapes = drawing
      .shapes()
      .box(x, 3, width, 20, isPointed ? colours.gold : isOpen ? light : colours.dusk, 3);
    shapes.box(x, 19, width, 4, isPointed ? colours.gold : isOpen ? light : colours.dusk);
    shapes
      .box(x + 1, 4, width - 2, 18, isOpen ? face : colours.ink, 2)
      .box(x + 1, 19, width - 2, isOpen ? 6 : 4, isOpen ? face : colours.ink);
    const emblem = drawing.picture(`ui/emblems/${TAB_EMBLEMS[tab]}`, x + 6, 0);
    [emblem.y, emblem.tint] = [13 - (emblem.height >> 1), colour];
    drawing.text(name, x + 20, 8, { colour, shadow: isOpen ? deep : undefined });
    drawing.areas.set(rank, new Rectangle(x, 2, width, 23));
    right = x - 2;
  }
  return right;
}

/** `undo` is the last entry, and looks like the hints beside it. */
function drawFoot(drawing: PageDrawing, help: string): void {
  const { context, page } = drawing;
  const words = MAKER_WORDS[context.language];
  const last = page.entries.length - 1;
  const colour = page.cursor === last ? colours.gold : undefined;
  const undo = keyHint(context.sprites, context.keyFor('undo'), words.words.undo, colour);
  let left: number = BODY.right + 8;
  for (const hint of [hintFor(drawing, 'back'), commandHint(context, 'log', words.nextTab), undo])
    left = drawing.add(hint, left - 8 - hint.width, HINTS_TOP).x;
  const area = new Rectangle(left, HINTS_TOP, undo.width, 12).pad(3, 2);
  drawing.areas.set(last, area);
  if (colour) drawing.shapes().rim(area.x, area.y, area.width, area.height, colour);
  drawHelp(drawing, help, left);
}

function makerPage(page: PageOf<'maker'>, context: PageContext): DrawnPage {
  const screen = page.subject;
  const drawing = fullScreen(page, context, { look: MAKER_LOOK, title: '', hints: [] });
  const room = drawTabs(drawing, screen.tab) - 36;
  const name = inLanguage(screen.species.name, context.language);
  drawing.add(
    fitLabel(context.sprites, name, 33, 7, room, { colour: colours.white, shadow: colours.midnight }),
  );
  drawStage(drawing, screen);
  drawStanding(drawing, screen);
  drawSheet(drawing, screen);
  if (screen.remark) drawRemark(drawing, screen.remark, STAGE);
  const label = drawing.current?.label;
  const help = label?.kind === 'maker' && label.of !== 'ability' ? helpFor(label, context) : '';
  if (!drawing.reason) drawFoot(drawing, noteOnTab(screen, context) || help);
  return drawing;
}

export const makerPages: PageDrawers<MakerSubject['kind']> = {
  bestiary: bestiaryPage,
  maker: makerPage,
  makerChoice: choicePage,
};
