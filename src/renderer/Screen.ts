import { Container } from 'pixi.js';
import type { Playback } from '../controller/Controller';
import type { GameNews } from '../controller/CurrentGame';
import type { Preferences } from '../controller/Preferences';
import type { MenuModel } from '../model/menu/MenuModel';
import type { Gallery } from './Gallery';
import type { HiddenCopy } from './page/HiddenCopy';
import type { Pointable } from './page/listen';
import { nameKey } from './text/keys';
import { GameView, type Shown } from './views/GameView';
import { Timeline } from './views/Timeline';
import type { ViewContext } from './views/View';

interface Outlets {
  readonly gallery: Gallery;
  readonly copy: HiddenCopy;
  readonly menu: MenuModel;
  readonly preferences: Preferences;
}

/** Holds the GameView of the moment: each game, and each return to the title, gets a new one. */
export class Screen implements Playback, Pointable {
  readonly root = new Container();
  view: GameView;
  private stopObserving: (() => void) | undefined;

  constructor(
    private readonly outlets: Outlets,
    private game: GameNews,
  ) {
    this.view = this.build();
    outlets.menu.addObserver({ update: (news) => this.view.updateMenus(news) });
  }

  get playing(): Playback['playing'] {
    return this.view.playing;
  }

  get isInMenu(): boolean {
    return this.view.isInMenu;
  }

  skip(): void {
    this.view.skip();
  }

  targetAt(x: number, y: number): ReturnType<Pointable['targetAt']> {
    return { entry: this.view.menu.entryAt(x, y), arrow: this.view.menu.arrowAt(x, y) };
  }

  update(game: GameNews): void {
    const { pack } = this.game;
    this.stopObserving?.();
    this.view.destroy();
    if (pack !== game.pack) this.outlets.gallery.release(pack);
    this.game = game;
    this.view = this.build();
  }

  private build(): GameView {
    const { gallery, copy, menu, preferences } = this.outlets;
    const { settings } = preferences;
    const { pack, model } = this.game;
    const { language } = settings;
    const context: ViewContext = {
      language,
      settings,
      content: pack.content,
      sprites: gallery.spritesOf(pack),
      timeline: new Timeline(),
      keyFor: (command) => nameKey(settings.keys[command].code, language),
      cue: () => undefined,
    };
    const view = new GameView(context);
    const echo = (shown: Shown): void => {
      if (shown.kind === 'beat') copy.tell(shown.beat, context);
      else copy.showMenus(shown.news.pages, context, model?.progress.heroName);
    };
    view.addObserver({ update: echo });
    view.updateMenus({ pages: menu.pages, cause: 'changed' });
    this.stopObserving = model?.addObserver(view);
    if (!model) view.showTitle();
    copy.showProblems(pack.problems, context);
    copy.showMenus([], context);
    document.documentElement.lang = language;
    this.root.addChild(view.root);
    return view;
  }
}
