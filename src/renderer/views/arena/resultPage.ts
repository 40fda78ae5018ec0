import { UNPOINTED, type PageOf } from '../../../model/menu/pages';
import { keyHint } from '../../widgets';
import { FOOTER } from '../footer';
import { commandHint } from '../menu/commandHint';
import { PageDrawing } from '../menu/PageDrawing';
import { widthFor } from '../menu/wordButton';
import { SCREEN, type DrawnPage, type PageContext } from '../View';

const BUTTON = { y: 242, least: 120, height: 22, gap: 4 } as const;
const MARGIN = 8;

/** The buttons in the footer of a last scene, and the keys that reach them. */
export function resultPage(page: PageOf<'result'>, context: PageContext): DrawnPage {
  const drawing = new PageDrawing(page, context);
  const { y, least, height, gap } = BUTTON;
  const width = (Math.max(least, widthFor(page.entries, context)) + gap) * page.columns - gap;
  drawing.list({ x: Math.floor((SCREEN.width - width) / 2), y, width, rowHeight: height, rows: 1, gap });
  if (!context.focused) return drawing;
  const { choose, confirm } = drawing.words.hints;
  const arrows = [context.keyFor('left'), context.keyFor('right')];
  drawing.add(keyHint(context.sprites, arrows, choose), MARGIN, FOOTER.textY - 1);
  if (page.cursor === UNPOINTED) return drawing;
  const hint = commandHint(context, 'confirm', confirm);
  drawing.add(hint, SCREEN.width - MARGIN - hint.width, FOOTER.textY - 1);
  return drawing;
}
