import './blankBrowser';
import { readdirSync, readFileSync } from 'node:fs';
import { Texture, TextureSource, type Container } from 'pixi.js';
import { Controller } from '../../src/controller/Controller';
import { CurrentGame } from '../../src/controller/CurrentGame';
import { Session } from '../../src/controller/Session';
import { Preferences } from '../../src/controller/Preferences';
import { Shelf, type Pack } from '../../src/controller/Shelf';
import type { Settings } from '../../src/model/settings/Settings';
import { Announcer } from '../../src/renderer/page/Announcer';
import { playFrame } from '../../src/renderer/playFrame';
import { Screen } from '../../src/renderer/Screen';
import { Sprites } from '../../src/renderer/Sprites';
import { PLAY_VIEWS } from '../../src/renderer/views/playViews';
import { Label } from '../../src/renderer/widgets';
import { FORGETFUL_HOST, SYSTEM } from './scenario';

export const SPRITES = new URL('../../assets/sprites/', import.meta.url);

/** Each of the right size, with its file's name as its source's label. */
const textures = new Map(
  readdirSync(SPRITES, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.png'))
    .map((file) => {
      const label = file.replaceAll('\\', '/');
      const png = readFileSync(new URL(label, SPRITES));
      const source = new TextureSource({ label, width: png.readUInt32BE(16), height: png.readUInt32BE(20) });
      return [label.replace(/\.png$/, ''), new Texture({ source })];
    }),
);

export function shippedSprites(content: Pack['content']) {
  return new Sprites(textures, content);
}

/** All that shows, in the order in which it is painted. */
export function partsOf(root: Container): Container[] {
  if (!root.visible || !root.renderable || root.alpha === 0) return [];
  root.sortChildren();
  return [root, ...root.children.flatMap(partsOf)];
}

export function textOf(label: Label): string {
  return label['shown'] ?? '';
}

/** The title of a pack, with the real views and the real announcer. Time passes only when the test says so. */
export function onScreen(pack: Pack, choices: Partial<Settings> = {}, host = FORGETFUL_HOST) {
  const preferences = new Preferences(FORGETFUL_HOST, SYSTEM);
  preferences.change(choices);
  const current = new CurrentGame(pack, FORGETFUL_HOST, { now: () => 0, seed: () => 1 });
  const session = new Session(current, new Shelf(host), preferences, host.authoring);
  session.showTitle();
  const heard: string[] = [];
  const hear = (words: string) => void heard.push(words);
  const announcer = new Announcer({ say: hear, point: hear });
  const pictures = { spritesOf: () => shippedSprites(pack.content), release() {} };
  const copy = { show: (shown, voice) => announcer.hear(shown, voice), begin() {} };
  const screen = new Screen({ pictures, copy, session }, { pack }, PLAY_VIEWS);
  const controller = new Controller(session, screen);
  current.addObserver(screen);
  const game = {
    session,
    screen,
    controller,
    heard,
    get progress() {
      return current.model!.progress;
    },
    frame(milliseconds = 16) {
      screen.followSettings();
      playFrame(milliseconds, controller, screen);
    },
    /** Confirms until the screen has caught up. `watch` sees it before each press. */
    catchUp(watch = () => {}) {
      for (game.frame(0); screen.playing !== 'nothing'; game.frame(0)) {
        watch();
        screen.skip();
      }
    },
    /** Gives what was announced meanwhile. */
    press(...codes: string[]) {
      heard.length = 0;
      for (const code of codes) {
        controller.keyDown({ code, key: code });
        controller.release(code);
        game.catchUp();
      }
      return [...heard];
    },
    labels: (root = screen.root) => partsOf(root).filter((part) => part instanceof Label),
    texts: () => game.labels().map(textOf),
  };
  game.frame(0);
  return game;
}
