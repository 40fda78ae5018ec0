import { Container, Rectangle, Sprite } from 'pixi.js';
import type { EntryScene, PageScene } from '../../../model/menu/pages';
import { describeReason } from '../../text/menus';
import { MENU_WORDS } from '../../text/menuWords';
import { bob, colours, cursor, Label, panel, Shapes, wrap, type LabelStyle } from '../../widgets';
import type { PanelStyle } from '../../widgets/panel';
import { SCREEN, type DrawnPage, type PageContext } from '../View';
import { rowCount } from './scrolling';
import { scrollSpots } from './scrollSpots';
import { wordButton } from './wordButton';

/** Where a list lies. Its columns share the width. */
interface ListPlace {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly rowHeight: number;
  readonly rows: number;
  readonly gap: number;
}

/** Draws an entry in its area. It returns false to leave it to a plain button. */
export type EntryDrawer = (entry: EntryScene, area: Rectangle, selected: boolean, rank: number) => boolean;

/** What a list against the screen's margin gives up to its scroll bar. */
export const SCROLL_BAR_ROOM = 7;

const SMALL_LEADING = 9;
const BUTTON = { width: 140, height: 22, tallest: 26 } as const;

/** A page being drawn, in the screen's own coordinates. */
export class PageDrawing implements DrawnPage {
  readonly root: Container = new Container();
  readonly areas = new Map<number, Rectangle>();
  readonly words: (typeof MENU_WORDS)['en'];
  hidesBelow = false;
  fillsScreen = false;
  arrows?: DrawnPage['arrows'];
  everyFrame?: () => void;
  private readonly bobbing: { readonly thing: Container; readonly y: number }[] = [];

  constructor(
    readonly page: PageScene,
    readonly context: PageContext,
  ) {
    this.words = MENU_WORDS[context.language];
  }

  get current(): EntryScene | undefined {
    return this.page.entries[this.page.cursor];
  }

  /** Why the entry under the cursor cannot be chosen. */
  get reason(): string | undefined {
    return this.current?.blocked && describeReason(this.current.blocked, this.context);
  }

  tick(clock: number): void {
    for (const { thing, y } of this.bobbing) thing.y = y - bob(clock);
    this.everyFrame?.();
  }

  add<T extends Container>(thing: T, x = thing.x, y = thing.y): T {
    thing.position.set(Math.round(x), Math.round(y));
    return this.root.addChild(thing);
  }

  /** Makes something already placed hop while the page has the cursor. */
  enliven(thing: Container): void {
    if (this.context.focused) this.bobbing.push({ thing, y: thing.y });
  }

  text(text: string, x: number, y: number, style?: LabelStyle): Label {
    return this.add(new Label(this.context.sprites, text, style), x, y);
  }

  /** In large letters if they fit in so many lines. Otherwise in small ones, in the same room. */
  paragraph(
    text: string,
    x: number,
    y: number,
    style: LabelStyle & Required<Pick<LabelStyle, 'maxWidth' | 'lines' | 'lineHeight'>>,
  ): Label {
    if (wrap(text, style.maxWidth).length <= style.lines) return this.text(text, x, y, style);
    const lines = Math.round((style.lines * style.lineHeight) / SMALL_LEADING);
    return this.text(text, x, y, { ...style, font: 'small', lines, lineHeight: SMALL_LEADING });
  }

  /** Small, soft capitals. */
  caption(text: string, x: number, y: number, style?: LabelStyle): Label {
    return this.text(text.toUpperCase(), x, y, { font: 'small', colour: colours.soft, ...style });
  }

  picture(name: string, x: number, y: number): Sprite {
    return this.add(new Sprite(this.context.sprites.get(name)), x, y);
  }

  shapes(): Shapes {
    return this.add(new Shapes());
  }

  panel(x: number, y: number, width: number, height: number, style?: PanelStyle): void {
    this.add(panel(this.context.sprites, x, y, width, height, style));
  }

  /** An entry's own panel. */
  card({ blocked }: EntryScene, { x, y, width, height }: Rectangle, selected: boolean): void {
    this.panel(x, y, width, height, selected ? 'selected' : blocked ? 'dim' : 'paper');
    if (selected) this.add(cursor(this.context.sprites, x - 4, y + Math.floor((height - 10) / 2)));
  }

  /** Darkens all that lies under the page. */
  veil(): void {
    this.shapes().box(0, 0, SCREEN.width, SCREEN.height, colours.midnight, 0, 0.55);
  }

  /** Draws the entries in view, with arrows when there are more. */
  list(place: ListPlace, draw?: EntryDrawer): void {
    const { entries, columns } = this.page;
    const first = this.context.firstRow(place.rows);
    const step = Math.floor((place.width + place.gap) / columns);
    entries.slice(first * columns, (first + place.rows) * columns).forEach((entry, shown) => {
      const x = place.x + (shown % columns) * step;
      const y = place.y + Math.floor(shown / columns) * (place.rowHeight + place.gap);
      this.entry(
        entry,
        first * columns + shown,
        new Rectangle(x, y, step - place.gap, place.rowHeight),
        draw,
      );
    });
    this.scrollBar(place, first, rowCount(this.page));
  }

  entry(entry: EntryScene, rank: number, area: Rectangle, draw?: EntryDrawer): void {
    const selected = rank === this.page.cursor;
    this.areas.set(rank, area);
    if (draw?.(entry, area, selected, rank)) return;
    // Among tall cards, a word keeps the size of a button.
    if (area.height > BUTTON.tallest) {
      area.x += Math.floor((area.width - BUTTON.width) / 2);
      Object.assign(area, { width: BUTTON.width, height: BUTTON.height });
    }
    this.add(wordButton(entry, area, selected, this.context));
  }

  /** Takes 11 pixels to the right of the list. */
  scrollBar({ x, y, width, rowHeight, rows, gap }: ListPlace, first: number, total: number): void {
    if (total <= rows) return;
    const left = x + width + 3;
    const track = rows * (rowHeight + gap) - gap - 16;
    const thumb = Math.max(6, Math.round((track * rows) / total));
    const top = y + 8 + Math.round(((track - thumb) * first) / (total - rows));
    this.shapes()
      .box(left + 2, y + 8, 5, track, colours.ink, 1)
      .box(left + 3, top + 1, 3, thumb - 2, colours.gold);
    const bar = new Rectangle(left - 2, y, 13, track + 16);
    this.root.addChild(...scrollSpots(bar, { first, rows, total }, this.page.columns));
    if (first > 0) this.add(cursor(this.context.sprites, left, y, 'up'));
    if (first + rows < total) this.add(cursor(this.context.sprites, left, y + track + 10, 'down'));
  }
}
