import { Container, Sprite } from 'pixi.js';
import { inLanguage } from '../../../model/content/Text';
import type { PackSummary } from '../../../model/menu/notices';
import { describeAuthor } from '../../text/sharedTitle';
import { colours, Label, panel, textWidth, wrapWithin } from '../../widgets';
import type { ViewContext } from '../View';
import { NAME_ROOM, nameLogo } from './nameLogo';

const PLATE = { padding: 9, lineHeight: 14, mostLines: 2, gap: 2 } as const;

/** A game's name, lettered unless its pack has a `title/logo` of its own, and its author's on a plate beneath. */
export function gameSign(game: PackSummary, context: ViewContext): Container {
  const { sprites, language } = context;
  const drawn = sprites.isOwn('title/logo') ? sprites.get('title/logo') : undefined;
  const { texture, foot } = drawn
    ? { texture: drawn, foot: drawn.height }
    : nameLogo(inLanguage(game.name, language), sprites);
  const centre = NAME_ROOM.width / 2;
  const sign: Container = new Container({
    children: [new Sprite({ texture, x: Math.round(centre - texture.width / 2) })],
  });
  const author = describeAuthor(game, context);
  if (!author) return sign;
  const { padding, lineHeight, mostLines, gap } = PLATE;
  const lines = wrapWithin(author, NAME_ROOM.width - 4 * padding, mostLines);
  const width = Math.max(...lines.map((line) => textWidth(line))) + 2 * padding;
  const style = { colour: colours.paper, align: 'centre', lineHeight } as const;
  sign.addChild(
    panel(sprites, Math.round(centre - width / 2), foot + gap, width, lines.length * lineHeight + 10, 'dark'),
    new Label(sprites, lines.join('\n'), style).at(centre, foot + gap + 6),
  );
  return sign;
}
