import { Container, Sprite } from 'pixi.js';
import type { ArenaScene } from '../../../model/scenes';
import { nameLabel } from '../../text/menus';
import { SIDE_GAME_WORDS } from '../../text/sideGameWords';
import { colours, Label, panel } from '../../widgets';
import { SCREEN, type ViewContext } from '../View';

const PLAQUE = { y: 5, width: 150, height: 25, margin: 6 };
const TITLE_WIDTH = 84;

/** Wins on the left and losses on the right, each against the number that ends the game. */
export function scoreboard(scene: ArenaScene, context: ViewContext): Container {
  const { sprites, language } = context;
  const words = SIDE_GAME_WORDS[language];
  const plaque = (x: number, emblem: string, name: string, figures: string, colour: number): Container => {
    const root = panel(sprites, x, PLAQUE.y, PLAQUE.width, PLAQUE.height);
    const texture = sprites.get(`ui/emblems/${emblem}`);
    root.addChild(
      new Sprite({ texture, x: 8, y: Math.floor((PLAQUE.height - 1 - texture.height) / 2), tint: colour }),
      new Label(sprites, name).at(25, 7),
      new Label(sprites, figures, { align: 'right', colour, maxWidth: 56 }).at(PLAQUE.width - 9, 7),
    );
    return root;
  };
  const title = panel(
    sprites,
    (SCREEN.width - TITLE_WIDTH) / 2,
    PLAQUE.y,
    TITLE_WIDTH,
    PLAQUE.height,
    'dark',
  );
  const name = nameLabel({ kind: 'word', word: 'arena' }, context);
  title.addChild(new Label(sprites, name, { align: 'centre', colour: colours.gold }).at(TITLE_WIDTH / 2, 7));
  const right = SCREEN.width - PLAQUE.margin - PLAQUE.width;
  return new Container({
    children: [
      plaque(PLAQUE.margin, 'cup', words.wins, `${scene.wins}/${scene.winsNeeded}`, colours.green),
      title,
      plaque(right, 'cross', words.losses, `${scene.losses}/${scene.lossesAllowed}`, colours.red),
    ],
  });
}
