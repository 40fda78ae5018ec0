import { Container } from 'pixi.js';
import type { NimScene } from '../../../model/scenes';
import { nameLabel } from '../../text/menus';
import { countSticks, nameWinner, opponentName } from '../../text/sideGames';
import { SIDE_GAME_WORDS } from '../../text/sideGameWords';
import { button, colours, Label, panel, Shapes, textWidth } from '../../widgets';
import { SCREEN, type ViewContext } from '../View';
import { PLAY_BUTTON } from './layout';

const BUBBLE = { x: 310, y: 86, width: 164, height: 49, tail: 7 };
const ALERT = { y: 138, height: 24 };
const WINNER = { y: 176, height: 42 };

export function playButton(context: ViewContext, selected: boolean): Container {
  const { x, y, width, height } = PLAY_BUTTON;
  const text = nameLabel({ kind: 'word', word: 'play' }, context);
  return button(context.sprites, x, y, width, height, text, {
    tone: 'green',
    icon: 'ui/emblems/play',
    selected,
  });
}

export function tally(scene: NimScene, context: ViewContext): Container {
  const { sprites, language } = context;
  const count = SIDE_GAME_WORDS[language].sticks(countSticks(scene));
  const level = nameLabel({ kind: 'nimLevel', level: scene.level }, context).toUpperCase();
  const sign = panel(sprites, 6, 6, 112, 34);
  sign.addChild(
    new Label(sprites, count, { align: 'centre' }).at(56, 7),
    new Label(sprites, level, { font: 'small', align: 'centre', colour: colours.soft }).at(56, 22),
  );
  return sign;
}

/** What the opponent says, under their name. */
export function bubble(remark: string, scene: NimScene, context: ViewContext): Container {
  const { sprites } = context;
  const { x, y, width, height, tail } = BUBBLE;
  const maxWidth = width - 16;
  const pointer = new Shapes();
  for (let step = 0; step <= tail; step++) {
    pointer.box(step - tail, 11, 1, step + 2, colours.ink).box(step - tail, 12, 1, step, colours.paper);
  }
  const name = opponentName(scene, context).toUpperCase();
  const sign = panel(sprites, x, y, width, height);
  sign.addChild(
    pointer,
    new Label(sprites, name, { font: 'small', colour: colours.red, maxWidth }).at(8, 6),
    new Label(sprites, remark, { maxWidth, lines: 2, lineHeight: 14 }).at(8, 16),
  );
  return sign;
}

export function alertSign(text: string, { sprites }: ViewContext): Container {
  const width = textWidth(text) + 36;
  const left = Math.floor((SCREEN.width - width) / 2);
  return button(sprites, left, ALERT.y, width, ALERT.height, text, { tone: 'red', icon: 'ui/emblems/cross' });
}

export function winnerSign(scene: NimScene, context: ViewContext): Container {
  const text = nameWinner(scene, context);
  const maxWidth = SCREEN.width / 2 - 30;
  const half = Math.min(maxWidth, textWidth(text)) + 18;
  const isOwn = scene.winner === 'player';
  const label = new Label(context.sprites, text, {
    align: 'centre',
    maxWidth,
    colour: isOwn ? colours.green : colours.red,
  });
  label.scale.set(2);
  const sign = panel(
    context.sprites,
    SCREEN.width / 2 - half,
    WINNER.y,
    half * 2,
    WINNER.height,
    isOwn ? 'selected' : 'paper',
  );
  sign.addChild(label.at(half, 9));
  return sign;
}
