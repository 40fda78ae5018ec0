import './blankBrowser';
import { Sprite, Texture } from 'pixi.js';
import type { Settings } from '../../src/model/settings/Settings';
import { onScreen, partsOf } from './onScreen';
import { packOf } from './packs';
import { throughFile } from './sittings';
import { storyFiles, type StorySetup } from './story';

/** Camille is the only one with the look `rival`. The hero starts on X, with the trigger to the right. */
export const YARD = `
A.......
........
..XT...Y
........`;
const CAST = '[person A]\nname = Camille\nlook = rival\nsay = Hi.\n[spot Y]';

interface SceneSetup extends StorySetup {
  readonly grid?: string;
  readonly settings?: Partial<Settings>;
}

function watching(game: ReturnType<typeof onScreen>) {
  const sprites = (picture: string) =>
    partsOf(game.screen.root).filter(
      (part): part is Sprite => part instanceof Sprite && !!part.texture.source.label?.startsWith(picture),
    );
  const watch = {
    sprites,
    /** Plays so long. `watch` sees each frame. */
    pass(milliseconds: number, watch = () => {}, frame = 20) {
      for (let left = milliseconds; left > 0; left -= frame) {
        game.frame(frame);
        watch();
      }
    },
    /** The cell of whoever has that look, which is not whole while they walk. */
    cellOf(look: string) {
      const [body] = sprites(`people/${look}`);
      return body && [body.x / 16, (body.y + 9) / 16];
    },
    /** The strength of what covers the whole map, from 0 to 1. */
    cover: () =>
      Math.max(
        0,
        ...partsOf(game.screen.root)
          .filter((part) => part instanceof Sprite && part.texture === Texture.WHITE && part.height === 270)
          .map(({ alpha }) => alpha),
      ),
    /** The window is closed, and the game continued in another. */
    reopened() {
      const later = onScreen(game.session.game.pack, { textSpeed: 'instant' });
      later.session.load(throughFile(game.session.game.snapshot()!));
      later.frame(0);
      return watching(later);
    },
  };
  return Object.assign(game, watch);
}

/** The hero has just stepped onto a trigger with this script. */
export function sceneOnScreen(script: string, { grid = YARD, settings, ...setup }: SceneSetup = {}) {
  const files = storyFiles(`${grid}\n${CAST}\n[trigger T]\n${script}`, setup);
  const pack = packOf({ ...files, 'pack.txt': files['pack.txt'].replace('[pack]\nbase = base\n', '') });
  const game = watching(onScreen(pack, { textSpeed: 'instant', ...settings }));
  game.press('Enter', 'Enter');
  game.frame(3200);
  game.heard.length = 0;
  game.controller.press('right');
  game.frame(180);
  return game;
}
