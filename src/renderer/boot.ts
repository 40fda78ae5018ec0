// The Content Security Policy forbids eval, which Pixi otherwise uses for its shaders.
import 'pixi.js/unsafe-eval';
import { Application, TextureStyle } from 'pixi.js';
import { Controller } from '../controller/Controller';
import { openDesk } from '../controller/openDesk';
import { openPack } from '../controller/openPack';
import { Preferences } from '../controller/Preferences';
import { Shelf, type PackReading } from '../controller/Shelf';
import { Workshop } from '../controller/workshop/Workshop';
import { openSpeaker } from './audio/openSpeaker';
import { checkRecordings } from './audio/recordings';
import { Soundtrack } from './audio/Soundtrack';
import { Gallery } from './Gallery';
import { HttpHost } from './HttpHost';
import { watchForCrash } from './page/crashPage';
import { Display } from './page/Display';
import { HiddenCopy } from './page/HiddenCopy';
import { listenToGamepads, listenToKeyboard, listenToMouse } from './page/listen';
import { runFrames } from './page/runFrames';
import { followLayout, followSystem, systemWishes } from './page/system';
import { playFrame } from './playFrame';
import { Screen } from './Screen';
import { SCREEN } from './views/View';
import { judgeApart } from './workshop/judgeApart';
import { listenToAuthor } from './workshop/listenToAuthor';

declare global {
  interface Window {
    /** The shell awaits it before it closes the window. */
    flushBeforeClose?: () => Promise<void>;
  }
}

async function openCanvas(): Promise<Application> {
  TextureStyle.defaultOptions.scaleMode = 'nearest';
  const app = new Application();
  await app.init({
    ...SCREEN,
    preference: ['webgl', 'canvas'],
    background: '#1b1226',
    roundPixels: true,
    autoStart: false,
    // Pixi's own pointer events and accessibility layer are not used.
    skipExtensionImports: true,
  });
  return app;
}

async function boot(main: HTMLElement, status: HTMLElement): Promise<void> {
  const host = new HttpHost();
  const pictures = Gallery.open();
  const canvas = openCanvas();
  const launch = await host.launch();
  const preferences = new Preferences(host, systemWishes(), launch.language);
  await preferences.load();
  followSystem(preferences);
  const read = async (id: string): Promise<PackReading> => {
    const reading = await checkRecordings(await openPack(host, id));
    return (await pictures).furnish(reading);
  };
  const shelf = new Shelf(host, read, judgeApart);
  const seed = (): number => launch.seed ?? Math.floor(Math.random() * 2 ** 32);
  const opening = await openDesk(host, shelf, { now: Date.now, seed }, preferences, launch.pack);
  if ('problems' in opening) {
    const told = opening.problems.map(
      ({ file, line, column, message }) =>
        `${file}:${line}:${column} ${message[preferences.settings.language]}`,
    );
    throw new Error(told.join('\n'));
  }
  const { desk } = opening;
  const app = await canvas;
  const speaker = openSpeaker();
  const soundtrack = new Soundtrack(speaker);
  const outlets = { gallery: await pictures, copy: new HiddenCopy(main), desk, soundtrack };
  const screen = new Screen(outlets, { pack: desk.game.pack });
  const controller = new Controller(desk, screen);
  desk.game.addObserver(screen);
  const workshop = new Workshop(desk, screen);
  workshop.addObserver({ update: (news) => screen.showWorkshop(news) });
  screen.showWorkshop(workshop.news);

  app.stage.addChild(screen.root);
  app.canvas.setAttribute('aria-hidden', 'true');
  status.replaceWith(app.canvas);
  const display = new Display(app.canvas, preferences);
  const readGamepads = listenToGamepads(controller);
  followLayout(desk.devices);
  listenToKeyboard(controller);
  listenToMouse(app.canvas, controller, screen);
  listenToAuthor(app.canvas, workshop, (point) => screen.view.workshop.point(point));
  window.flushBeforeClose = () => desk.flush();
  const stopFrames = runFrames(app.ticker, {
    play(milliseconds) {
      readGamepads();
      display.follow();
      screen.followSettings();
      workshop.tick(milliseconds);
      playFrame(milliseconds, controller, screen);
      speaker.tick(preferences.settings);
    },
    pause() {
      controller.releaseAll();
      // A browser tab gives no later warning that it is closing.
      void desk.flush();
    },
  });
  watchForCrash(main, () => {
    stopFrames();
    workshop.stop();
    speaker.tick({ musicVolume: 0, effectsVolume: 0 });
    desk.game.halt();
    const { language } = preferences.settings;
    return { language, replay: () => desk.game.replay(), writeReplay: (text) => host.writeReplay(text) };
  });
}

const main = document.getElementById('game') ?? document.body;
const status = document.getElementById('status') ?? main;
boot(main, status).catch((failure: unknown) => {
  const cause = failure instanceof Error ? failure.message : String(failure);
  status.textContent = `The game could not start. · Le jeu n’a pas pu démarrer.\n\n${cause}`;
  main.append(status);
});
