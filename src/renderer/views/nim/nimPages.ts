import { Container, Rectangle } from 'pixi.js';
import type { PageOf } from '../../../model/menu/pages';
import { ENTRY_WORDS } from '../../text/entryWords';
import { MENU_WORDS } from '../../text/menuWords';
import { SIDE_GAME_WORDS } from '../../text/sideGameWords';
import { bob, cursor, keyHint } from '../../widgets';
import { commandHint } from '../menu/commandHint';
import type { DrawnPage, PageContext, PageDrawers } from '../View';
import { HELP, PLAY_BUTTON, STICK, stickColumn, stickLeft } from './layout';
import { nimSetupPage } from './nimSetupPage';
import { playButton } from './signs';

const CURSOR_ROOM = 10;

/** From the lifted head down to the cursor. */
function stickArea(rank: number, count: number): Rectangle {
  const { x, width } = stickColumn(rank, count);
  return new Rectangle(x, STICK.top - STICK.lift, width, STICK.lift + STICK.height + CURSOR_ROOM);
}

/** What each key does from where the cursor is. */
function keys({ entries, cursor: rank }: PageOf<'nim'>, context: PageContext): Container {
  const { sprites, language } = context;
  const { hints, pause } = MENU_WORDS[language];
  const words = SIDE_GAME_WORDS[language].nimKeys;
  const label = entries[rank]?.label;
  const own =
    label?.kind === 'stick'
      ? [
          keyHint(sprites, [context.keyFor('left'), context.keyFor('right')], hints.choose),
          commandHint(context, 'confirm', label.stick === 'selected' ? words.unselect : words.select),
          commandHint(context, 'down', words.toButton),
        ]
      : [
          commandHint(context, 'confirm', ENTRY_WORDS[language].play),
          commandHint(context, 'up', words.toSticks),
        ];
  const row = new Container({ x: HELP.x, y: HELP.keysY, visible: context.focused });
  let x = 0;
  for (const hint of [...own, commandHint(context, 'back', pause)]) {
    row.addChild(hint).x = x;
    x += Math.ceil(hint.width) + HELP.gap;
  }
  return row;
}

/** The view draws the sticks and the button, which must stay while beats play; this adds the cursor and the keys. */
function nimPage(page: PageOf<'nim'>, context: PageContext): DrawnPage {
  const count = page.entries.filter(({ label }) => label.kind === 'stick').length;
  const { x, y, width, height } = PLAY_BUTTON;
  const areas = new Map(
    page.entries.map((_, rank) => [
      rank,
      rank < count ? stickArea(rank, count) : new Rectangle(x, y, width, height),
    ]),
  );
  const root = new Container({ children: [keys(page, context)] });
  if (page.cursor >= count) {
    root.addChild(playButton(context, context.focused));
    return { root, areas };
  }
  const top = STICK.top + STICK.height + 1;
  const arrow = root.addChild(cursor(context.sprites, stickLeft(page.cursor, count), top, 'up'));
  return {
    root,
    areas,
    tick: (clock) => (arrow.y = top + (context.settings.reducedMotion ? 0 : bob(clock))),
  };
}

export const nimPages: PageDrawers<'nimSetup' | 'nim'> = { nimSetup: nimSetupPage, nim: nimPage };
