import { Controller } from '../controller/Controller';
import type { Host } from '../controller/Host';
import { openSession } from '../controller/openSession';
import { Preferences } from '../controller/Preferences';
import type { Session } from '../controller/Session';
import type { Shelf } from '../controller/Shelf';
import type { Workshop } from '../controller/workshop/Workshop';
import { openSpeaker } from './audio/openSpeaker';
import { Soundtrack } from './audio/Soundtrack';
import { browserFiles } from './page/browserFiles';
import { watchForCrash } from './page/crashPage';
import { HiddenCopy } from './page/HiddenCopy';
import { listenToDroppedSaves } from './page/listenToDroppedSaves';
import { recoverLostGraphics } from './page/lostGraphics';
import { meetPlayer } from './page/meetPlayer';
import type { GameCanvas } from './page/openCanvas';
import { Painter } from './page/Painter';
import { runFrames } from './page/runFrames';
import { followSystem, systemWishes } from './page/system';
import { PictureStore } from './PictureStore';
import { playFrame } from './playFrame';
import { Screen } from './Screen';

declare global {
  interface Window {
    /** The shell awaits it before it closes the window. False asks it to stay open: the game is unsaved. */
    flushBeforeClose?: () => Promise<boolean>;
  }
}

/** All that differs between the installed game and a shared page. */
export interface Edition {
  readonly host: Host;
  shelfWith(pictures: PictureStore): Shelf;
  /** The title is open, and not yet drawn. */
  opened(session: Session): void;
  openWorkshop?(session: Session, screen: Screen): Workshop | undefined;
}

export interface PageParts {
  readonly canvas: GameCanvas;
  readonly main: HTMLElement;
  /** It says that the game is loading, and gives way to the canvas. */
  readonly status: HTMLElement;
}

export async function boot(edition: Edition, { canvas, main, status }: PageParts): Promise<void> {
  const { host } = edition;
  const { renderer, sheets } = canvas;
  const pictures = new PictureStore(sheets.textures);
  const launch = await host.launch();
  const preferences = new Preferences(host, systemWishes(), launch.language);
  await preferences.load();
  followSystem(preferences);
  const shelf = edition.shelfWith(pictures);
  const seed = (): number => launch.seed ?? Math.floor(Math.random() * 2 ** 32);
  const { session, finish } = await openSession(
    host,
    shelf,
    { now: Date.now, seed },
    preferences,
    launch,
    browserFiles,
  );
  edition.opened(session);
  const speaker = openSpeaker();
  const soundtrack = new Soundtrack(speaker);
  const copy = new HiddenCopy(main, (typing) => controller.type(typing));
  const screen = new Screen({ pictures, copy, session, soundtrack }, { pack: session.game.pack });
  const controller: Controller = new Controller(session, screen);
  session.game.addObserver(screen);
  let workshop: Workshop | undefined = undefined;

  const painter = new Painter(renderer);
  status.replaceWith(...painter.canvases);
  recoverLostGraphics(renderer.canvas, () => session.flush());
  const followPlayer = meetPlayer({ canvas: renderer.canvas, painter, screen, controller, session });
  window.flushBeforeClose = async () => {
    const mayClose = (await Promise.all([session.close(), workshop?.studio.mayClose() ?? true])).every(
      Boolean,
    );
    // The reason is a page, and pages wait for the scene that is playing.
    while (!mayClose && screen.playing !== 'nothing') screen.skip();
    return mayClose;
  };
  const stopFrames = runFrames({
    play(milliseconds) {
      const hasPad = followPlayer();
      screen.followSettings();
      workshop?.tick(milliseconds);
      playFrame(milliseconds, controller, screen);
      copy.markBusy(session.isWaiting);
      speaker.tick(preferences.settings);
      painter.paint(screen.root);
      // A pad sends no event that could end a rest.
      return screen.view.isStill && !hasPad;
    },
    pause() {
      controller.releaseAll();
      // A browser tab gives no later warning that it is closing.
      void session.flush();
      void workshop?.studio.current?.flush();
    },
  });
  // All the rest waits until the title's first frame has been drawn.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  await Promise.all([import('./views/playViews'), sheets.fetchRest()])
    .then(([{ PLAY_VIEWS }]) => {
      screen.playViews = PLAY_VIEWS;
      return finish();
    })
    .catch((failure: unknown) => (stopFrames(), Promise.reject(failure)));
  main.classList.remove('opening');
  sheets.decodeRest();
  workshop = edition.openWorkshop?.(session, screen);
  listenToDroppedSaves(session, () => !workshop?.studio.current);
  watchForCrash(main, () => {
    stopFrames();
    workshop?.stop();
    speaker.tick({ musicVolume: 0, effectsVolume: 0 });
    session.game.halt();
    const { language } = preferences.settings;
    return { language, replay: () => session.game.replay(), writeReplay: host.authoring?.writeReplay };
  });
}
