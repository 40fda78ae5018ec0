import { Container, Sprite } from 'pixi.js';
import type { Sprites } from '../Sprites';
import { colours, TONES, type ToneName } from './colours';
import { cursor } from './cursor';
import { Label } from './Label';
import { textWidth } from './measure';
import { Shapes } from './Shapes';

interface ButtonStyle {
  readonly tone?: ToneName;
  /** The name of a picture for the left end. Those of `ui/emblems/` get a shadow. */
  readonly icon?: string;
  readonly selected?: boolean;
  readonly blocked?: boolean;
}

const ICON_ROOM = 21;
const CURSOR_ROOM = 10;

/** A raised, coloured key, usually 22 pixels high. Children added to it are placed from its top left. */
export function button(
  sprites: Sprites,
  x: number,
  y: number,
  width: number,
  height: number,
  text: string,
  { tone = 'blue', icon, selected = false, blocked = false }: ButtonStyle = {},
): Container {
  const { deep, shadow, face, light } = TONES[blocked ? 'grey' : tone];
  const shapes = new Shapes();
  const root: Container = new Container({ x, y, children: [shapes] });
  if (selected)
    shapes
      .box(-2, -2, width + 4, height + 4, colours.ink, 4)
      .box(-1, -1, width + 2, height + 2, colours.gold, 3);
  shapes
    .box(0, 0, width, height, colours.midnight, 3)
    .box(1, 1, width - 2, height - 2, deep, 2)
    .box(1, 1, width - 2, height - 4, light, 2)
    .box(1, 2, width - 2, height - 5, face, 2);
  if (icon) {
    shapes.box(2, 2, ICON_ROOM - 2, height - 6, shadow).box(1, 4, 1, height - 9, shadow);
    const texture = sprites.get(blocked && icon.startsWith('ui/emblems/') ? 'ui/emblems/lock' : icon);
    const left = 1 + Math.ceil((ICON_ROOM - 1 - texture.width) / 2);
    const top = Math.floor((height - 1 - texture.height) / 2);
    if (icon.startsWith('ui/emblems/'))
      root.addChild(new Sprite({ texture, x: left, y: top + 1, tint: deep }));
    root.addChild(new Sprite({ texture, x: left, y: top }));
  }
  const start = icon ? ICON_ROOM + 5 : 4;
  const maxWidth = width - start - 3;
  const align = icon ? 'left' : 'centre';
  const label = new Label(sprites, text, { colour: colours.white, shadow: deep, maxWidth, align });
  root.addChild(label.at(icon ? start : Math.floor(width / 2), Math.floor((height - 12) / 2)));
  const spare = (maxWidth - textWidth(text)) / (icon ? 1 : 2);
  if (selected && spare >= CURSOR_ROOM - 2) {
    root.addChild(cursor(sprites, width - CURSOR_ROOM, Math.floor((height - 10) / 2), 'left'));
  }
  return root;
}
