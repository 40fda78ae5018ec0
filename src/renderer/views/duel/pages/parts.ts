// What the duel's pages are built from.
import { Container, Rectangle } from 'pixi.js';
import type { EntryScene, PageScene } from '../../../../model/menu/pages';
import type { Command } from '../../../../model/settings/commands';
import { describeReason } from '../../../text/menus';
import { MENU_WORDS } from '../../../text/menuWords';
import { colours, Label, panel, Shapes } from '../../../widgets';
import { commandHint } from '../../menu/commandHint';
import { scrollSpots } from '../../menu/scrollSpots';
import { SCREEN, type DrawnPage, type PageContext } from '../../View';
import { STRIP } from '../layout';
import { fitLabel } from '../lettering';

/** Where the first entry lies, how far apart entries are, and how many rows show. */
export interface EntryGrid {
  readonly first: Rectangle;
  readonly step: { readonly x: number; readonly y: number };
  readonly rows: number;
}

/** A list's sheet stands on the strip, and leaves the foe's box and the player's creature in sight. */
const LIST = { x: 192, bottom: 210, width: 283, heading: 23, foot: 4, room: 180, least: 45 } as const;

/** Draws the entries that show, with a scroll bar to their right if some do not. */
export function addEntries(
  root: Container,
  { entries, columns, cursor }: PageScene,
  context: PageContext,
  { first, step, rows }: EntryGrid,
  draw: (entry: EntryScene, area: Rectangle, selected: boolean, rank: number) => Container,
): DrawnPage {
  const top = context.firstRow(rows);
  const areas = new Map<number, Rectangle>();
  entries.slice(top * columns, (top + rows) * columns).forEach((entry, shown) => {
    const rank = top * columns + shown;
    const [x, y] = [first.x + (shown % columns) * step.x, first.y + Math.floor(shown / columns) * step.y];
    const area = new Rectangle(x, y, first.width, first.height);
    areas.set(rank, area);
    // The ring round the chosen one must lie over its neighbours.
    root.addChild(draw(entry, area, rank === cursor, rank)).zIndex = Number(rank === cursor);
  });
  const total = Math.ceil(entries.length / columns);
  if (total > rows) {
    const [x, height] = [first.right + (columns - 1) * step.x + 3, first.height + (rows - 1) * step.y];
    const thumb = Math.max(8, Math.round((height * rows) / total));
    const offset = Math.round(((height - thumb) * top) / (total - rows));
    root.addChild(
      new Shapes()
        .box(x, first.y, 4, height, colours.midnight, 1)
        .box(x, first.y + offset, 4, thumb, colours.amber, 1),
      ...scrollSpots(new Rectangle(x - 2, first.y, 9, height), { first: top, rows, total }, columns),
    );
  }
  return { root, areas };
}

/** Covers the message box. */
export function bareStrip(): Shapes {
  return new Shapes().box(0, STRIP.top + 2, SCREEN.width, SCREEN.height - STRIP.top, colours.night);
}

/** A box as wide as the strip, in place of the messages. */
export function stripBox({ sprites }: PageContext): Container {
  return panel(sprites, STRIP.left, STRIP.boxTop, STRIP.right - STRIP.left, STRIP.boxHeight);
}

export function reasonLabel(
  { blocked }: EntryScene,
  context: PageContext,
  maxWidth: number,
): Label | undefined {
  if (!blocked) return undefined;
  return new Label(context.sprites, describeReason(blocked, context), {
    colour: colours.red,
    maxWidth,
    lines: 2,
  }).at(10, 9);
}

/** A dark sheet with a title and a way back. */
export function sheet(context: PageContext, title: string, canGoBack: boolean, frame: Rectangle): Container {
  const { sprites, language } = context;
  const root = panel(sprites, frame.x, frame.y, frame.width, frame.height, 'dark');
  const hint = commandHint(context, 'back', MENU_WORDS[language].hints.back);
  const hintWidth = canGoBack ? Math.ceil(hint.width) + 8 : 0;
  hint.position.set(frame.width - hintWidth, 6);
  hint.visible = canGoBack;
  root.addChild(hint, fitLabel(sprites, title, 9, 7, frame.width - hintWidth - 16, { colour: colours.gold }));
  return root;
}

/** A sheet just tall enough for the entries, of which at most `mostRows` show. */
export function listLayout(
  { entries }: PageScene,
  mostRows: number,
  gap = 2,
): { frame: Rectangle; grid: EntryGrid } {
  const step = Math.floor(LIST.room / mostRows);
  const rows = Math.min(mostRows, Math.max(entries.length, Math.ceil(LIST.least / step)));
  const height = LIST.heading + rows * step + LIST.foot;
  const frame = new Rectangle(LIST.x, LIST.bottom - height, LIST.width, height);
  const width = LIST.width - (entries.length > rows ? 18 : 14);
  const first = new Rectangle(frame.x + 7, frame.y + LIST.heading, width, step - gap);
  return { frame, grid: { first, step: { x: 0, y: step }, rows } };
}

/** A key hint on a tab that stands on the strip, between the player's creature and its box. */
export function hintTab(context: PageContext, command: Command, words: string): Container {
  const hint = commandHint(context, command, words);
  const width = Math.ceil(hint.width) + 9;
  hint.position.set(4, 3);
  const tab = new Shapes().box(0, 0, width, 19, colours.ink, 2).box(1, 1, width - 2, 18, colours.night, 1);
  return new Container({ x: 286 - width, y: STRIP.top - 15, children: [tab, hint] });
}
