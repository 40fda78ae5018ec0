import { Container, Rectangle } from 'pixi.js';
import type { PageOf } from '../../../model/menu/pages';
import { bob, cursor } from '../../widgets';
import type { DrawnPage, PageContext, PageDrawers } from '../View';
import { PLAY_BUTTON, STICK, stickColumn, stickLeft } from './layout';
import { nimSetupPage } from './nimSetupPage';
import { playButton } from './signs';

const CURSOR_ROOM = 10;

/** From the lifted head down to the cursor. */
function stickArea(rank: number, count: number): Rectangle {
  const { x, width } = stickColumn(rank, count);
  return new Rectangle(x, STICK.top - STICK.lift, width, STICK.lift + STICK.height + CURSOR_ROOM);
}

/** The view draws the sticks and the button, which must stay while beats play; this adds the cursor. */
function nimPage(page: PageOf<'nim'>, context: PageContext): DrawnPage {
  const count = page.entries.filter(({ label }) => label.kind === 'stick').length;
  const { x, y, width, height } = PLAY_BUTTON;
  const areas = new Map(
    page.entries.map((_, rank) => [
      rank,
      rank < count ? stickArea(rank, count) : new Rectangle(x, y, width, height),
    ]),
  );
  if (page.cursor >= count) return { root: playButton(context, context.focused), areas };
  const top = STICK.top + STICK.height + 1;
  const arrow = cursor(context.sprites, stickLeft(page.cursor, count), top, 'up');
  return {
    root: new Container({ children: [arrow] }),
    areas,
    tick: (clock) => (arrow.y = top + (context.settings.reducedMotion ? 0 : bob(clock))),
  };
}

export const nimPages: PageDrawers<'nimSetup' | 'nim'> = { nimSetup: nimSetupPage, nim: nimPage };
