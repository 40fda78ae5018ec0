import { Container } from 'pixi.js';
import type { Cell } from '../../../model/geometry';
import type { PageSubject } from '../../../model/menu/pages';
import type { Bulletin, WorkshopNews } from '../../../model/menu/workshop';
import type { Observer } from '../../../model/Observable';
import type { MapScene } from '../../../model/scenes';
import type { ViewContext } from '../View';
import { drawBulletin, drawRestartHint } from './bulletin';
import { cellUnder, Overlay } from './Overlay';

/** The map on screen, and the cell or the point between two that the camera is on. */
export interface Camera {
  readonly scene: MapScene;
  readonly centre: Cell;
}

/** The pages that leave room for a bulletin. On the others it would hide what the player is choosing. */
const ROOMY_PAGES: readonly (PageSubject['kind'] | undefined)[] = [undefined, 'title', 'pause', 'duelTabs'];

/** What only an author sees: the overlay, under the dialogue, and the bulletin, over everything. */
export class WorkshopView implements Observer<WorkshopNews> {
  readonly below: Container = new Container();
  readonly above: Container = new Container();
  private overlay: Overlay | undefined;
  private news: WorkshopNews = {};
  private posted: { readonly bulletin?: Bulletin | 'hint'; readonly isBesideMenu: boolean } | undefined;
  private camera: Camera | undefined;
  private mouse: Cell | undefined;

  constructor(private readonly context: ViewContext) {}

  update(news: WorkshopNews): void {
    this.news = news;
  }

  /** The cell under the mouse, while the overlay shows. */
  point(mouse: Cell): Cell | undefined {
    this.mouse = mouse;
    return this.camera && cellUnder(mouse, this.camera.centre);
  }

  /** Each frame. There is no camera away from the map. */
  follow(camera: Camera | undefined, page: PageSubject['kind'] | undefined): void {
    const flags = this.news.overlay?.flags;
    const hint = this.news.offersRestart && camera && page === undefined && !flags ? 'hint' : undefined;
    this.post(
      ROOMY_PAGES.includes(page) ? (this.news.bulletin ?? hint) : undefined,
      page === 'title' || page === 'pause',
    );
    this.camera = flags && page === undefined ? camera : undefined;
    this.below.visible = this.camera !== undefined;
    if (!this.camera || !flags) return;
    if (!this.overlay) {
      this.overlay = new Overlay(this.context);
      this.below.addChild(this.overlay.root);
    }
    this.overlay.show(this.camera.scene, flags, this.camera.centre, this.mouse);
  }

  private post(bulletin: Bulletin | 'hint' | undefined, isBesideMenu: boolean): void {
    if (bulletin === this.posted?.bulletin && isBesideMenu === this.posted?.isBesideMenu) return;
    this.posted = { bulletin, isBesideMenu };
    for (const child of this.above.removeChildren()) child.destroy({ children: true });
    if (bulletin === 'hint') this.above.addChild(drawRestartHint(this.context));
    else if (bulletin) this.above.addChild(drawBulletin(bulletin, this.context, isBesideMenu));
  }
}
