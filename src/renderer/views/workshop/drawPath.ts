import type { Rectangle } from 'pixi.js';
import { colours } from '../../widgets';
import type { PageDrawing } from '../menu/PageDrawing';
import { pathLines } from './pathLines';

const MARGIN = 6;
const FONTS = { big: { line: 14, capitals: 10 }, small: { line: 9, capitals: 5 } } as const;

/** A path in a dark well, in the big font if it fits. */
export function drawPath(drawing: PageDrawing, path: string, { x, y, width, height }: Rectangle): void {
  const room = { width: width - 2 * MARGIN, height: height - 4 };
  const font =
    pathLines(path, room.width, Infinity, 'big').length * FONTS.big.line <= room.height ? 'big' : 'small';
  const { line, capitals } = FONTS[font];
  const lines = pathLines(path, room.width, Math.floor(room.height / line), font);
  const top = y + Math.floor((height - (lines.length - 1) * line - capitals) / 2);
  drawing.panel(x, y, width, height, 'well');
  drawing.text(lines.join('\n'), x + MARGIN, top, { font, colour: colours.paper, lineHeight: line });
}
