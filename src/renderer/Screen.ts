import { Container } from 'pixi.js';
import { inputFor, type Playback } from '../controller/Controller';
import type { GameNews } from '../controller/CurrentGame';
import type { Session } from '../controller/Session';
import type { WorkshopNews } from '../model/menu/workshop';
import type { Settings } from '../model/settings/Settings';
import type { Soundtrack } from './audio/Soundtrack';
import type { HiddenCopy } from './page/HiddenCopy';
import type { Pointable } from './page/listen';
import type { PictureStore } from './PictureStore';
import { nameInput } from './text/keys';
import { describeWorkshopNews } from './text/workshop';
import { GameView } from './views/GameView';
import { Timeline } from './views/Timeline';
import type { ViewContext } from './views/View';

interface Outlets {
  readonly pictures: Pick<PictureStore, 'spritesOf' | 'release'>;
  readonly copy: Pick<HiddenCopy, 'show' | 'begin' | 'say'>;
  readonly session: Session;
  readonly soundtrack?: Soundtrack;
}

/** The views are made with these, and so made anew when one changes. */
const BUILT_IN = ['language', 'textSpeed', 'animationSpeed', 'reducedMotion', 'flashes'] as const;

/** Holds the GameView of the moment: each game, and each return to the title, gets a new one. */
export class Screen implements Playback, Pointable {
  readonly root = new Container();
  view: GameView;
  private builtWith: Settings | undefined;
  private workshopNews: WorkshopNews = {};
  private stopObserving: (() => void) | undefined;

  constructor(
    private readonly outlets: Outlets,
    private game: GameNews,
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

  targetAt(x: number, y: number): ReturnType<Pointable['targetAt']> {
    return { entry: this.view.menu.entryAt(x, y), click: this.view.menu.clickAt(x, y) };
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
    const context: ViewContext = {
      language,
      settings,
      content: pack.content,
      sprites: pictures.spritesOf(pack),
      timeline: new Timeline(),
      keyFor: (command) => nameInput(inputFor(command, session), language),
      cue: (moment) => soundtrack?.cue(moment),
    };
    const view = new GameView(context);
    this.builtWith = settings;
    view.addObserver({ update: (shown) => copy.show(shown, context) });
    if (soundtrack) view.addObserver(soundtrack);
    soundtrack?.open(pack.content, scene ?? unseen[0]?.scene);
    view.updateMenus({ pages: session.menu.pages, cause: 'changed' });
    view.workshop.update(this.workshopNews);
    this.stopObserving = model?.addObserver(view);
    if (!model) view.showTitle();
    if (scene) view.showScene(scene, seen);
    for (const beat of unseen) view.update(beat);
    copy.begin(pack.problems, context);
    this.root.addChild(view.root);
    return view;
  }
}
