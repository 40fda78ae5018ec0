import { Rectangle } from 'pixi.js';
import type { PageOf } from '../../../model/menu/pages';
import type { TwistLabel } from '../../../model/menu/twists';
import type { Twist } from '../../../model/twists/Twists';
import { ENTRY_WORDS } from '../../text/entryWords';
import { explainTwist, nameTwist, TWIST_WORDS, valueOfTwist } from '../../text/twists';
import { colours, fitted, TONES } from '../../widgets';
import type { DrawnPage, PageContext } from '../View';
import { BODY, fullScreen } from './fullScreen';
import { drawTile } from './optionsPage';
import type { PageDrawing } from './PageDrawing';
import { GLADE } from './showcase';
import { WORD_LOOKS, type Look } from './wordButton';

const LIST = { x: 174, width: 298, top: BODY.top + 30, card: 48, seed: 24, gap: 4 } as const;
const SWITCH = { width: 26, height: 13 } as const;

const TWIST_LOOKS: Readonly<Record<Twist, Look>> = {
  hard: ['red', 'attacks'],
  farewell: ['violet', 'moon'],
  shuffle: ['amber', 'die'],
};

function drawSwitch(drawing: PageDrawing, isOn: boolean, x: number, y: number): void {
  const { width, height } = SWITCH;
  drawing
    .shapes()
    .box(x, y, width, height, colours.ink, 3)
    .box(x + 1, y + 1, width - 2, height - 2, isOn ? TONES.green.face : colours.tan, 2)
    .box(x + (isOn ? width - height + 2 : 2), y + 2, height - 4, height - 4, colours.white, 2);
}

function drawRow(drawing: PageDrawing, label: TwistLabel, { x, y, right }: Rectangle): void {
  const { context } = drawing;
  const [name, value] = [nameTwist(label, context), valueOfTwist(label, context)];
  if (label.kind === 'seed') {
    drawing.text(name, x + 46, y + 7);
    return void drawing.text(value, right - 10, y + 7, {
      align: 'right',
      colour: colours.red,
      maxWidth: 170,
    });
  }
  drawTile(drawing, TWIST_LOOKS[label.twist], x + 9, y + 9, 2);
  drawing.text(name, x + 46, y + 7);
  drawing.text(value, right - SWITCH.width - 14, y + 7, { align: 'right', colour: colours.soft });
  drawSwitch(drawing, label.isOn, right - SWITCH.width - 9, y + 5);
  const style = { colour: colours.soft, maxWidth: LIST.width - 54, lines: 2, lineHeight: 11 };
  drawing.paragraph(explainTwist(label, context), x + 46, y + 20, style);
}

export function newGamePage(page: PageOf<'newGame'>, context: PageContext): DrawnPage {
  const drawing = fullScreen(page, context, {
    look: WORD_LOOKS.newGame,
    title: ENTRY_WORDS[context.language].newGame,
  });
  drawing.panel(BODY.left, BODY.top, GLADE.width + 12, BODY.height);
  drawing.picture('ui/glade', BODY.left + 6, BODY.top + 6);
  drawing.add(fitted(context.sprites.get('portraits/hero'), 96), BODY.left + 32, BODY.top + 11);
  drawing.panel(BODY.left + 6, BODY.top + 119, GLADE.width, 83, 'inset');
  drawing.text(TWIST_WORDS[context.language].invitation, BODY.left + 80, BODY.top + 138, {
    align: 'centre',
    maxWidth: GLADE.width - 12,
    lines: 4,
  });
  page.entries.forEach((entry, rank) => {
    const { label } = entry;
    if (label.kind !== 'twist' && label.kind !== 'seed')
      return drawing.entry(entry, rank, new Rectangle(LIST.x, BODY.top, LIST.width, 26));
    const y = LIST.top + (rank - 1) * (LIST.card + LIST.gap);
    const area = new Rectangle(LIST.x, y, LIST.width, label.kind === 'seed' ? LIST.seed : LIST.card);
    drawing.areas.set(rank, area);
    drawing.card(entry, area, rank === page.cursor);
    drawRow(drawing, label, area);
  });
  return drawing;
}
