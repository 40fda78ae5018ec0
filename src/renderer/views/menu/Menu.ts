import { Container } from 'pixi.js';
import type { MenuNews, PageOf, PageScene, PageSubject } from '../../../model/menu/pages';
import type { Observer } from '../../../model/Observable';
import type { Scene } from '../../../model/scenes';
import { Hotspot, type Click } from '../../widgets';
import type { DrawnPage, PageContext, PageDrawers, ViewContext } from '../View';
import { scrolledTo, withoutSort } from './scrolling';

type Drawers = Partial<PageDrawers<PageSubject['kind']>>;

function drawPage<K extends PageSubject['kind']>(
  drawers: Drawers,
  kind: K,
  page: PageScene,
  context: PageContext,
): DrawnPage | undefined {
  return drawers[kind]?.(page as PageOf<K>, context);
}

/** Draws the open pages, one over another. */
export class Menu implements Observer<MenuNews> {
  /** As a render group, it changes without the scene under it being batched again. */
  readonly root = new Container({ isRenderGroup: true });
  private pages: readonly PageScene[] = [];
  /** The focused page comes first. */
  private drawn: DrawnPage[] = [];
  private scene: Scene | undefined;
  private clock = 0;
  private isStale = false;
  private readonly firstRows = new Map<PageSubject['kind'], number>();

  /** A page with no drawer is left out: only the title's have come while the game is opening. */
  constructor(
    private readonly context: ViewContext,
    private readonly drawers: Drawers,
  ) {}

  get fillsScreen(): boolean {
    return this.upToDate().some((page) => page.fillsScreen);
  }

  update({ pages }: MenuNews): void {
    this.pages = pages;
    this.redraw();
  }

  setScene(scene: Scene | undefined): void {
    if (scene === this.scene) return;
    this.scene = scene;
    this.redraw();
  }

  tick(milliseconds: number): void {
    if (!this.context.settings.reducedMotion) this.clock += milliseconds;
    for (const page of this.upToDate()) page.tick?.(this.clock);
  }

  /** The rank of the focused page's entry under a point of the screen. */
  entryAt(x: number, y: number): number | undefined {
    return [...(this.upToDate()[0]?.areas ?? [])].find(([, area]) => area.contains(x, y))?.[0];
  }

  /** What a click does at a point of the screen, other than choosing an entry. */
  clickAt(x: number, y: number): Click | undefined {
    const [page] = this.upToDate();
    const arrow = (['left', 'right'] as const).find((side) => page?.arrows?.[side].contains(x, y));
    if (arrow || !page || this.entryAt(x, y) !== undefined) return arrow;
    return Hotspot.clickAt(page.root, x, y);
  }

  /** The first entry out of sight on one side of the cursor, and the height of the cursor's own. */
  rowBeyond(side: 'up' | 'down'): { readonly entry: number; readonly height: number } | undefined {
    const [drawn, page] = [this.upToDate()[0], this.pages.at(-1)];
    const area = page && drawn?.areas.get(page.cursor);
    if (!drawn || !page || !area) return undefined;
    let entry = page.cursor;
    while (drawn.areas.has(entry)) entry += side === 'up' ? -1 : 1;
    return page.entries[entry] && { entry, height: area.height };
  }

  destroy(): void {
    this.root.destroy({ children: true });
  }

  /** One key can change the pages several times, so they are drawn only when next needed. */
  redraw(): void {
    this.isStale = true;
  }

  private upToDate(): readonly DrawnPage[] {
    if (!this.isStale) return this.drawn;
    this.isStale = false;
    for (const { root } of this.drawn) root.destroy({ children: true });
    this.drawn = [];
    for (const page of this.pages.toReversed()) {
      const drawing = drawPage(this.drawers, page.subject.kind, page, {
        ...this.context,
        keyFor: (command) => this.context.keyFor(command),
        cue: (moment) => this.context.cue(moment),
        scene: this.scene,
        focused: this.drawn.length === 0,
        firstRow: (visibleRows) => this.scroll(page, visibleRows),
      });
      if (!drawing) continue;
      this.drawn.push(drawing);
      this.root.addChildAt(drawing.root, 0);
      if (drawing.hidesBelow) break;
    }
    return this.drawn;
  }

  private scroll(page: PageScene, visibleRows: number): number {
    const first = scrolledTo(withoutSort(page), visibleRows, this.firstRows.get(page.subject.kind) ?? 0);
    this.firstRows.set(page.subject.kind, first);
    return first;
  }
}
