import { Container } from 'pixi.js';
import type { Sprites } from '../Sprites';
import { colours } from './colours';
import { Label } from './Label';
import { textWidth } from './measure';
import { Shapes } from './Shapes';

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
  for (const key of [keys].flat()) {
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
