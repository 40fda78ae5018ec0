import type { Direction } from '../geometry';
import { Observable } from '../Observable';
import type { Side } from '../scenes';
import type { Key } from '../settings/bindings';
import type { Command } from '../settings/commands';
import type { SeatCommand } from '../settings/seatKeys';
import { UNPOINTED, type EntryScene, type MenuNews, type PageScene, type PageSubject } from './pages';

export interface MenuEntry extends EntryScene {
  choose?(): void;
  /** Left and right change its value, and do not move the cursor. */
  adjust?(by: 1 | -1): void;
}

/** A `draft` is text still being composed, such as an accent before its letter. What comes next replaces it. */
export type Typing =
  { readonly kind: 'text' | 'draft'; readonly text: string } | { readonly kind: 'erasure' };

export interface Page {
  /** Called again whenever what it shows may have changed. */
  read(): { readonly subject: PageSubject; readonly entries: readonly MenuEntry[] };
  readonly columns?: number;
  readonly cursor?: number;
  /** It opens with the cursor on no entry, so that a key still being tapped chooses nothing. */
  readonly opensUnpointed?: boolean;
  /** What going back does, when it is not closing the page. */
  back?(): void;
  /** Where a direction leads, on a page that is not a plain grid. */
  neighbour?(cursor: number, direction: Direction): number;
  type?(typing: Typing): void;
  /** A page that listens gets the next key or button, whatever it usually means. */
  listen?(input: Key | number): void;
  /** A page with no entries may take every command for itself, and hear when its key is let go. */
  steer?(command: Command, isRunning: boolean): void;
  letGo?(command: Command): void;
  /** A page for two players gets each one's own keys. */
  pressFor?(side: Side, command: SeatCommand): void;
}

interface OpenPage extends PageScene {
  readonly page: Page;
  readonly entries: readonly MenuEntry[];
}

/** The open pages and their cursors. It lies outside saves and replays. */
export class MenuModel extends Observable<MenuNews> {
  private stack: readonly OpenPage[] = [];

  get pages(): readonly PageScene[] {
    return this.stack.map(({ subject, entries, columns, cursor }) => ({
      subject,
      entries: entries.map(({ label, blocked }) => ({ label, blocked })),
      columns,
      cursor,
    }));
  }

  get subject(): PageSubject | undefined {
    return this.top?.subject;
  }

  get takesText(): boolean {
    return this.top?.page.type !== undefined;
  }

  get isListening(): boolean {
    return this.top?.page.listen !== undefined;
  }

  get isForTwo(): boolean {
    return this.top?.page.pressFor !== undefined;
  }

  open(page: Page): void {
    this.show([...this.stack, opened(page)], 'opened');
  }

  /** Closes everything, and opens this page if there is one. */
  replace(page?: Page): void {
    if (page || this.top) this.show(page ? [opened(page)] : [], 'changed');
  }

  /** Gives the function that opens these same pages again, each with its cursor where it now is. */
  bookmark(): () => void {
    const { stack } = this;
    return () => this.show(reread(stack), 'changed');
  }

  close(): void {
    this.show(reread(this.stack.slice(0, -1)), 'closed');
  }

  refresh(cause: MenuNews['cause'] = 'changed'): void {
    this.show(reread(this.stack), cause);
  }

  back(): void {
    if (this.top?.page.back) this.top.page.back();
    else this.close();
  }

  move(direction: Direction): void {
    const { top } = this;
    if (!top) return;
    if (top.cursor === UNPOINTED) return this.point(0);
    const adjust = top.entries[top.cursor]?.adjust;
    if (adjust && (direction === 'left' || direction === 'right')) {
      adjust(direction === 'left' ? -1 : 1);
      return this.show(reread(this.stack), 'moved');
    }
    this.point(top.page.neighbour?.(top.cursor, direction) ?? gridNeighbour(top, direction));
  }

  point(cursor: number): void {
    const { top } = this;
    if (!top?.entries[cursor] || cursor === top.cursor) return;
    this.show(this.stack.with(-1, { ...top, cursor }), 'moved');
  }

  choose(): void {
    const entry = this.top?.entries[this.top.cursor];
    if (entry?.blocked || this.top?.cursor === UNPOINTED) return this.show(this.stack, 'refused');
    if (!entry?.choose) return;
    this.show(this.stack, 'choosing');
    entry.choose();
  }

  type(typing: Typing): void {
    if (!this.top?.page.type) return;
    this.top.page.type(typing);
    this.refresh();
  }

  /** Says whether the open page has taken the command. */
  steer(command: Command, isRunning: boolean): boolean {
    const page = this.top?.page;
    page?.steer?.(command, isRunning);
    return page?.steer !== undefined;
  }

  letGo(command: Command): void {
    this.top?.page.letGo?.(command);
  }

  hear(input: Key | number): void {
    this.top?.page.listen?.(input);
  }

  pressFor(side: Side, command: SeatCommand): void {
    this.top?.page.pressFor?.(side, command);
  }

  repeat(): void {
    this.show(this.stack, 'asked');
  }

  private get top(): OpenPage | undefined {
    return this.stack.at(-1);
  }

  private show(stack: readonly OpenPage[], cause: MenuNews['cause']): void {
    this.stack = stack;
    if (this.isObserved) this.notify({ pages: this.pages, cause });
  }
}

function opened(page: Page): OpenPage {
  return laidOut(page, page.opensUnpointed ? UNPOINTED : (page.cursor ?? 0));
}

function laidOut(page: Page, cursor: number): OpenPage {
  const { subject, entries } = page.read();
  return {
    page,
    subject,
    entries,
    columns: page.columns ?? 1,
    cursor: Math.max(page.opensUnpointed ? UNPOINTED : 0, Math.min(cursor, entries.length - 1)),
  };
}

function reread(stack: readonly OpenPage[]): readonly OpenPage[] {
  return stack.map(({ page, cursor }) => laidOut(page, cursor));
}

/** The cursor wraps round. In a single row or column, all four directions work. */
function gridNeighbour({ entries: { length }, columns, cursor }: PageScene, direction: Direction): number {
  const by = direction === 'up' || direction === 'left' ? -1 : 1;
  if (direction === 'left' || direction === 'right') {
    const rowStart = columns === 1 ? 0 : cursor - (cursor % columns);
    const rowLength = columns === 1 ? length : Math.min(columns, length - rowStart);
    return rowStart + ((cursor - rowStart + by + rowLength) % rowLength);
  }
  if (length <= columns) return (cursor + by + length) % length;
  const cells = Math.ceil(length / columns) * columns;
  return Math.min(length - 1, (cursor + by * columns + cells) % cells);
}
