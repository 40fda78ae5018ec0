import { Rectangle, type Container } from 'pixi.js';
import type { Command } from '../../../model/settings/commands';
import { Hotspot, keyHint } from '../../widgets';
import type { ViewContext } from '../View';

const MARGIN = 3;

/** The hint of one key. Clicking it presses that key, so that the mouse alone is enough. */
export function commandHint(
  context: ViewContext,
  command: Command,
  words: string,
  colour?: number,
): Container {
  const hint = keyHint(context.sprites, context.keyFor(command), words, colour);
  const { width, height } = hint.getSize();
  hint.addChild(new Hotspot(new Rectangle(0, 0, width, height).pad(MARGIN), command));
  return hint;
}
