import { Rectangle } from 'pixi.js';
import type { Finishability } from '../../../model/analysis/finishability';
import { inLanguage } from '../../../model/content/Text';
import { describeReceipt, describeVerdict } from '../../text/workshop';
import { colours, wrapWithin } from '../../widgets';
import { PageDrawing } from '../menu/PageDrawing';
import { widthFor } from '../menu/wordButton';
import { SCREEN, type PageDrawers } from '../View';
import { drawPath } from './drawPath';
import { pathLines } from './pathLines';

const CENTRE = SCREEN.width / 2;
const BOX = { x: 40, width: 400, textWidth: 372, line: 16 } as const;
/** Shared between what is said and the path, which can take a smaller font. */
const RECEIPT_LINES = 11;
const PATH_LINES = { least: 2, most: 5 } as const;

/** A signed box with the entries in a row at its foot. Returns the y at which its contents start. */
function drawBox(drawing: PageDrawing, sign: string, contentHeight: number): number {
  const { page, context } = drawing;
  const height = contentHeight + 62;
  const top = Math.floor((SCREEN.height - height) / 2) + 6;
  drawing.veil();
  drawing.panel(BOX.x, top, BOX.width, height);
  drawing.picture(`ui/sign-${sign}`, CENTRE - 15, top - 13);
  const width = Math.max(96, widthFor(page.entries, context));
  const left = CENTRE - Math.floor((page.entries.length * (width + 6) - 6) / 2);
  page.entries.forEach((entry, rank) =>
    drawing.entry(entry, rank, new Rectangle(left + rank * (width + 6), top + height - 32, width, 22)),
  );
  return top + 25;
}

function signOf(verdict: Finishability | undefined): string {
  if (!verdict) return 'question';
  if (verdict.problems.some(({ severity }) => severity === 'error')) return 'error';
  return verdict.problems.length > 0 || verdict.finishable !== 'yes' ? 'warning' : 'done';
}

/** The last sentence says how it all ended, so those before it give way first. */
function receiptLines(text: string): readonly string[] {
  const remarks = text.split('\n');
  const ending = wrapWithin(remarks.pop() ?? '', BOX.textWidth, 4);
  const room = RECEIPT_LINES - PATH_LINES.least - ending.length;
  return [...(remarks.length > 0 ? wrapWithin(remarks.join('\n'), BOX.textWidth, room) : []), ...ending];
}

export const reportPages: PageDrawers<'receipt' | 'verdict'> = {
  receipt(page, context) {
    const drawing = new PageDrawing(page, context);
    const { receipt } = page.subject;
    const [sentence, subject] = describeReceipt(receipt, context.language);
    const lines = receiptLines(sentence);
    const pathRoom = Math.min(PATH_LINES.most, RECEIPT_LINES - lines.length);
    const wellHeight = subject ? pathLines(subject, BOX.textWidth - 12, pathRoom, 'big').length * 14 + 8 : 0;
    const top = drawBox(
      drawing,
      receipt.type === 'refused' ? 'error' : receipt.caveats?.length ? 'warning' : 'done',
      lines.length * BOX.line + wellHeight,
    );
    drawing.text(lines.join('\n'), CENTRE, top, { align: 'centre', lineHeight: BOX.line });
    const well = new Rectangle(
      CENTRE - BOX.textWidth / 2,
      top + lines.length * BOX.line,
      BOX.textWidth,
      wellHeight,
    );
    if (subject) drawPath(drawing, subject, well);
    return drawing;
  },

  verdict(page, context) {
    const drawing = new PageDrawing(page, context);
    const { pack, verdict } = page.subject;
    const lines = wrapWithin(describeVerdict(verdict, context.language).join('\n'), BOX.textWidth, 10);
    const top = drawBox(drawing, signOf(verdict), (lines.length + 1) * BOX.line + 4);
    const style = { align: 'centre', lineHeight: BOX.line } as const;
    drawing.text(inLanguage(pack, context.language), CENTRE, top, {
      ...style,
      colour: colours.blue,
      maxWidth: BOX.textWidth,
    });
    drawing.text(lines.join('\n'), CENTRE, top + BOX.line + 4, style);
    return drawing;
  },
};
