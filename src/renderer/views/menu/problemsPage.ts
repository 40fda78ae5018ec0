import { Rectangle } from 'pixi.js';
import { inLanguage } from '../../../model/content/Text';
import type { PageOf } from '../../../model/menu/pages';
import type { Problem } from '../../../model/pack/Problem';
import { pathOf } from '../../text/labels';
import { MENU_WORDS } from '../../text/menuWords';
import { caretOf, describePosition } from '../../text/problemPlace';
import { colours, cursor, textWidth, wrap } from '../../widgets';
import type { DrawnPage, PageContext } from '../View';
import { excerpt } from './excerpt';
import { BODY, drawEmpty, fullScreen } from './fullScreen';
import type { EntryDrawer, PageDrawing } from './PageDrawing';

const LIST = { x: BODY.left + 2, y: BODY.top, width: 314, rowHeight: 21, rows: 3, gap: 2 } as const;
const DETAIL = { top: BODY.top + 73, height: 138, left: BODY.left + 10, width: 444 } as const;

function problemRow(drawing: PageDrawing): EntryDrawer {
  return (entry, area, selected) => {
    if (entry.label.kind !== 'problem') return false;
    const { file, line, severity } = entry.label.problem;
    drawing.card(entry, area, selected);
    const colour = severity === 'error' ? colours.red : colours.soft;
    const kind = drawing.caption(drawing.words.severities[severity], area.right - 7, area.y + 8, {
      align: 'right',
      colour,
    });
    const ending = `:${line}`;
    const name = drawing.text(file, area.x + 8, area.y + 5, {
      maxWidth: area.width - 22 - kind.width - textWidth(ending),
    });
    drawing.text(ending, name.x + name.width, area.y + 5, { colour: colours.blue });
    return true;
  };
}

/** In the big font when it fits the height, else in the small one. Returns the y below it. */
function drawFitting(
  drawing: PageDrawing,
  text: string,
  y: number,
  height: number,
  x: number,
  colour: number,
): number {
  const maxWidth = DETAIL.left + DETAIL.width - x;
  const bigLines = wrap(text, maxWidth).length;
  if (bigLines * 14 <= height) {
    drawing.text(text, x, y, { colour, maxWidth, lines: bigLines, lineHeight: 14 });
    return y + bigLines * 14;
  }
  const lines = Math.min(Math.floor(height / 9), wrap(text, maxWidth, 'small').length);
  drawing.text(text, x, y, { colour, maxWidth, lines, font: 'small' });
  return y + lines * 9;
}

function drawProblem(drawing: PageDrawing, problem: Problem): void {
  const { source, message, severity } = problem;
  const { context } = drawing;
  const { left, top, width, height } = DETAIL;
  drawing.panel(BODY.left, top, BODY.right - BODY.left, height);
  const place = `${pathOf(problem)}, ${describePosition(problem, context.language)}`;
  let y = drawFitting(drawing, place, top + 9, 28, left, colours.blue) + 2;
  if (source?.trim()) {
    const { text, caret } = excerpt(source, caretOf(problem), width - 16);
    drawing.panel(left - 2, y, width + 4, 28, 'well');
    drawing.text(text, left + 6, y + 6, { colour: colours.paper });
    drawing.add(cursor(context.sprites, left + 6 + caret - 5, y + 19, 'up'));
    y += 30;
  }
  drawing.picture(`ui/sign-${severity}`, left - 2, y + 3);
  drawFitting(drawing, message[context.language], y + 6, top + height - y - 8, left + 34, colours.ink);
}

export function problemsPage(page: PageOf<'problems'>, context: PageContext): DrawnPage {
  const words = MENU_WORDS[context.language];
  const title = words.problemsIn(inLanguage(page.subject.pack, context.language));
  const help = page.subject.stillRunning ? words.stillRunning : words.mendFiles;
  const problems = page.entries.flatMap(({ label }) => (label.kind === 'problem' ? [label.problem] : []));
  const drawing = fullScreen(page, context, {
    look: ['red', 'lens'],
    title,
    help: problems.length > 0 ? help : undefined,
  });
  if (problems.length === 0) drawEmpty(drawing, 'ui/sign-done', words.noProblems);
  const shown = Math.min(page.cursor, problems.length - 1);
  const first = Math.max(0, Math.min(context.firstRow(LIST.rows), problems.length - LIST.rows));
  page.entries.slice(first, Math.min(first + LIST.rows, problems.length)).forEach((entry, row) => {
    const area = new Rectangle(
      LIST.x,
      LIST.y + row * (LIST.rowHeight + LIST.gap),
      LIST.width,
      LIST.rowHeight,
    );
    drawing.entry(entry, first + row, area, problemRow(drawing));
  });
  drawing.scrollBar(LIST, first, problems.length);
  page.entries.slice(problems.length).forEach((entry, row) => {
    drawing.entry(entry, problems.length + row, new Rectangle(342, LIST.y + row * 23, 130, 22));
  });
  const problem = problems[shown];
  if (!problem) return drawing;
  drawing.text(`${shown + 1}/${problems.length}`, BODY.right, 7, { colour: colours.gold, align: 'right' });
  drawProblem(drawing, problem);
  return drawing;
}
