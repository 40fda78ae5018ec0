import { Container } from 'pixi.js';
import { inputFor, type Playback } from '../controller/Controller';
import type { GameNews } from '../controller/CurrentGame';
import { sharedGameOf } from '../controller/menus/title';
import type { Session } from '../controller/Session';
import type { StudioNews } from '../controller/studio/StudioLauncher';
import type { Cell } from '../model/geometry';
import type { MapPoint } from '../model/map/aim';
import type { WorkshopNews } from '../model/menu/workshop';
import type { Settings } from '../model/settings/Settings';
import type { Soundtrack } from './audio/Soundtrack';
import type { HiddenCopy } from './page/HiddenCopy';
import type { Touched, Pointable } from './page/Pointable';
import type { PictureStore } from './PictureStore';
import type { Sprites } from './Sprites';
import { nameInput } from './text/keys';
import { describeCell, describeStudioNews } from './text/studio';
import { describeWorkshopNews } from './text/workshop';
import { GameView } from './views/GameView';
import type { Pointing } from './views/map/MapPointing';
import type { PlayViews } from './views/playViews';
import { Timeline } from './views/Timeline';
import type { ViewContext } from './views/View';

interface Outlets {
  readonly pictures: Pick<PictureStore, 'spritesOf' | 'release'>;
  readonly copy: Pick<HiddenCopy, 'show' | 'begin' | 'say' | 'point'>;
  readonly session: Session;
  readonly soundtrack?: Soundtrack;
}

/** The views are made with these, and so made anew when one changes. */
const BUILT_IN = [
  'language',
  'textSpeed',
  'animationSpeed',
  'quickDuels',
  'reducedMotion',
  'flashes',
] as const;

/** Holds the GameView of the moment: each game, and each return to the title, gets a new one. */
export class Screen implements Playback, Pointable {
  readonly root = new Container();
  view: GameView;
  private builtWith: Settings | undefined;
  private workshopNews: WorkshopNews = {};
  private studio: (StudioNews & { readonly sprites: Sprites }) | undefined;
  private stopObserving: (() => void) | undefined;

  constructor(
    private readonly outlets: Outlets,
    private game: GameNews,
    /** They may come after the title has shown, and serve from the next game or pack on. */
    public playViews?: PlayViews,
  ) {
    this.view = this.build();
    const { menu, devices } = outlets.session;
    menu.addObserver({ update: (news) => this.view.updateMenus(news) });
    devices.addObserver({ update: () => this.view.menu.redraw() });
  }

  get playing(): Playback['playing'] {
    return this.view.playing;
  }

  get unseen(): number {
    return this.view.unseen;
  }

  get skippedBy(): Playback['skippedBy'] {
    return this.view.skippedBy;
  }

  get isStaging(): boolean {
    return this.view.isStaging;
  }

  get isInMenu(): boolean {
    return this.view.isInMenu;
  }

  skip(): void {
    this.view.skip();
  }

  targetAt(x: number, y: number): Touched {
    const { menu, mouseButtons } = this.view;
    return { entry: menu.entryAt(x, y), click: menu.clickAt(x, y) ?? mouseButtons.clickAt(x, y) };
  }

  aimAt(point: Cell, slack?: number): MapPoint | undefined {
    return this.view.pointableMap?.aimAt(point, slack);
  }

  rowBeyond(side: 'up' | 'down'): ReturnType<Pointable['rowBeyond']> {
    return this.view.menu.rowBeyond(side);
  }

  showPointing(pointing: Pointing): void {
    this.view.showPointing(pointing);
  }

  update(game: GameNews): void {
    const { pack } = this.game;
    this.stopObserving?.();
    this.view.destroy();
    if (pack.folders !== game.pack.folders) this.outlets.pictures.release(pack);
    this.game = game;
    this.view = this.build();
  }

  showWorkshop(news: WorkshopNews): void {
    this.outlets.copy.say(describeWorkshopNews(news, this.workshopNews, this.view.context));
    this.workshopNews = news;
    this.view.workshop.update(news);
  }

  /** While the studio is open, every view draws with its pack, which may be ahead of the game's. */
  showStudio(news: StudioNews | undefined): void {
    const { pictures, copy } = this.outlets;
    const { studio: before, view } = this;
    const isRepictured = news?.pictured !== before?.pictured;
    const isSame = before && !isRepictured && news?.scene.content === before.scene.content;
    this.studio = news && {
      ...news,
      sprites: isSame
        ? before.sprites
        : pictures.spritesOf({ ...news.pictured, content: news.scene.content }),
    };
    if (isRepictured) view.showStudio(undefined);
    view.showStudio(news?.scene);
    if (!isSame) view.menu.redraw();
    if (before && isRepictured && before.pictured.folders !== this.game.pack.folders)
      pictures.release(before.pictured);
    if (!news) return;
    copy.say(describeStudioNews(news.scene, before?.scene, view.context));
    const cell = describeCell(news.scene, view.context);
    if (cell !== (before && describeCell(before.scene, view.context))) copy.point(cell);
  }

  /** Call it each frame. It waits for the playback to catch up, so that no beat is lost. */
  followSettings(): void {
    const { settings } = this.outlets.session.preferences;
    if (BUILT_IN.every((name) => settings[name] === this.builtWith?.[name]) || this.playing !== 'nothing')
      return;
    const { pack, model } = this.game;
    this.update({ pack, model, seen: this.outlets.session.game.duelBeats });
  }

  private build(): GameView {
    const { pictures, copy, session, soundtrack } = this.outlets;
    const { settings } = session.preferences;
    const { pack, model, seen = [], unseen = [] } = this.game;
    // A game that has only just been opened has nothing to show yet, and fades in.
    const scene = unseen.length > 0 ? seen.at(-1)?.scene : model?.scene();
    const { language } = settings;
    const sprites = pictures.spritesOf(pack);
    const studio = (): Screen['studio'] => this.studio;
    const context: ViewContext = {
      language,
      settings,
      get content() {
        return studio()?.scene.content ?? pack.content;
      },
      get sprites() {
        return studio()?.sprites ?? sprites;
      },
      terrainPicture: (sign) => view.studio?.terrainPicture(sign),
      sharedGame: sharedGameOf(session),
      timeline: new Timeline(),
      keyFor: (command) => nameInput(inputFor(command, session), language),
      cue: (moment) => soundtrack?.cue(moment),
    };
    const view: GameView = new GameView(context, this.playViews);
    this.builtWith = settings;
    view.addObserver({ update: (shown) => copy.show(shown, context) });
    if (soundtrack) view.addObserver(soundtrack);
    soundtrack?.open(pack.content, scene ?? unseen[0]?.scene);
    view.updateMenus({ pages: session.menu.pages, cause: 'changed' });
    view.workshop.update(this.workshopNews);
    view.showStudio(this.studio?.scene);
    this.stopObserving = model?.addObserver(view);
    if (!model) view.showTitle();
    if (scene) view.showScene(scene, seen);
    for (const beat of unseen) view.update(beat);
    copy.begin(pack.problems, context);
    this.root.addChild(view.root);
    return view;
  }
}
