import type { Container } from 'pixi.js';
import { colours, keyHint, TONES, type ToneName } from '../../widgets';
import { plated } from '../hud/plated';
import { SCREEN } from '../View';
import { commandHint } from './commandHint';
import type { PageDrawing } from './PageDrawing';

const HINT_COMMANDS = {
  choose: ['up', 'down'],
  change: ['left', 'right'],
  turnLeaf: ['left', 'right'],
  confirm: ['confirm'],
  travel: ['confirm'],
  locate: ['confirm'],
  back: ['back'],
} as const;

export type Hint = keyof typeof HINT_COMMANDS;

export function hintFor({ context, words }: PageDrawing, hint: Hint): Container {
  const [command, second] = HINT_COMMANDS[hint];
  if (!second) return commandHint(context, command, words.hints[hint]);
  return keyHint(context.sprites, [context.keyFor(command), context.keyFor(second)], words.hints[hint]);
}

/** A coloured band, 24 pixels high, across the top of a paper panel. */
export function drawBanner(drawing: PageDrawing, x: number, y: number, width: number, tone: ToneName): void {
  const { deep, face, light } = TONES[tone];
  drawing
    .shapes()
    .box(x + 1, y + 1, width - 2, 22, light, 3)
    .box(x + 1, y + 2, width - 2, 21, face, 3)
    .box(x + 1, y + 18, width - 2, 4, face)
    .box(x + 1, y + 22, width - 2, 2, deep);
}

/** The page's keys, in a bottom corner of the screen. */
export function drawKeys(drawing: PageDrawing, side: 'left' | 'right', hints: readonly Hint[]): void {
  if (!drawing.context.focused) return;
  const plate = plated(hints.map((hint) => hintFor(drawing, hint)));
  drawing.add(plate, side === 'left' ? 6 : SCREEN.width - 8 - plate.width, SCREEN.height - 22);
}

/** Why the entry under the cursor is blocked, on a band along the foot of the screen. */
export function drawReason(drawing: PageDrawing): void {
  const { reason, context } = drawing;
  if (!reason || !context.focused) return;
  drawing.shapes().box(0, 249, SCREEN.width, 1, colours.dusk).box(0, 250, SCREEN.width, 20, colours.night);
  drawing.picture('ui/emblems/lock', 8, 257).tint = colours.gold;
  drawing.text(reason, 20, 255, { colour: colours.gold });
  const back = hintFor(drawing, 'back');
  drawing.add(back, SCREEN.width - 8 - back.width, 254);
}
