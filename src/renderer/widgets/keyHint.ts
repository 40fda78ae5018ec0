import { Container } from 'pixi.js';
import { DIRECTIONS } from '../../model/geometry';
import type { Sprites } from '../Sprites';
import { TOUCH_SIGNS } from '../text/touchWords';
import { colours, TONES, type ToneName } from './colours';
import { Label } from './Label';
import { textWidth } from './measure';
import { Shapes } from './Shapes';
import { drawIcon, type TouchIcon } from './touchIcons';

/** A touch control's cap has its picture and its colour. */
const TOUCH_CAPS = new Map<string, readonly [TouchIcon, ToneName]>([
  [TOUCH_SIGNS.confirm, ['confirm', 'green']],
  [TOUCH_SIGNS.back, ['back', 'amber']],
  [TOUCH_SIGNS.menu, ['menu', 'violet']],
  [TOUCH_SIGNS.look, ['look', 'violet']],
  [TOUCH_SIGNS.log, ['log', 'violet']],
  [TOUCH_SIGNS.tap, ['tap', 'blue']],
  ...DIRECTIONS.map((way) => [TOUCH_SIGNS[way], [way, 'grey']] as const),
]);
const TOUCH_CAP_WIDTH = 13;

function drawTouchCap(caps: Shapes, x: number, [icon, tone]: readonly [TouchIcon, ToneName]): void {
  caps
    .box(x, 0, TOUCH_CAP_WIDTH, 12, colours.midnight, 2)
    .box(x + 1, 1, TOUCH_CAP_WIDTH - 2, 10, TONES[tone].deep, 1)
    .box(x + 1, 1, TOUCH_CAP_WIDTH - 2, 9, TONES[tone].face, 1);
  drawIcon(caps, icon, x + 3, 2, colours.white);
}

/** What a pair of arrows does, a finger does by tapping the entry or its arrow, and the pad may be hidden. */
function capsFor(keys: readonly string[]): readonly string[] {
  const isTouchArrow = (key: string): boolean => DIRECTIONS.some((way) => TOUCH_SIGNS[way] === key);
  return keys.length > 1 && keys.every(isTouchArrow) ? [TOUCH_SIGNS.tap] : keys;
}

/** Key caps, then what they do, 12 pixels high. The words are pale unless a colour is given. */
export function keyHint(
  sprites: Sprites,
  keys: string | readonly string[],
  words: string,
  colour: number = colours.paper,
): Container {
  const caps = new Shapes();
  const root: Container = new Container({ children: [caps] });
  let x = 0;
  for (const key of capsFor([keys].flat())) {
    const touch = TOUCH_CAPS.get(key);
    if (touch) {
      drawTouchCap(caps, x, touch);
      x += TOUCH_CAP_WIDTH + 1;
      continue;
    }
    const name = key.toUpperCase();
    const width = Math.max(11, textWidth(name, 'small') + 7);
    caps
      .box(x, 0, width, 12, colours.midnight, 2)
      .box(x + 1, 1, width - 2, 10, 0x9b9eae, 1)
      .box(x + 1, 1, width - 2, 9, colours.white, 1);
    root.addChild(
      new Label(sprites, name, { font: 'small', align: 'centre' }).at(x + Math.floor(width / 2), 3),
    );
    x += width + 1;
  }
  if (words) root.addChild(new Label(sprites, words, { font: 'small', colour }).at(x + 3, 3));
  return root;
}
