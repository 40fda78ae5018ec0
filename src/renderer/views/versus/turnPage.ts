// Both players' choices, side by side. It draws only a `SeatScene`, which holds nothing of what was pressed.
import { Rectangle, type Container } from 'pixi.js';
import type { PageOf } from '../../../model/menu/pages';
import type { SeatScene } from '../../../model/menu/versus';
import type { Side } from '../../../model/scenes';
import type { Input } from '../../../model/settings/bindings';
import type { SeatCommand } from '../../../model/settings/seatKeys';
import { SEATS } from '../../../model/versus/Match';
import { DUEL_PAGE_WORDS } from '../../text/duelPageWords';
import { nameInput } from '../../text/keys';
import { VERSUS_WORDS } from '../../text/versusWords';
import { colours, Hotspot, keyHint } from '../../widgets';
import { STRIP } from '../duel/layout';
import { bareStrip } from '../duel/pages/parts';
import { PageDrawing } from '../menu/PageDrawing';
import { SCREEN, type DrawnPage, type PageContext } from '../View';
import { drawCell, drawLine, heightOf } from './choiceRows';
import { BAND_HEIGHT, drawBand, drawEmblem } from './parts';

const WIDTH = 234;
const LEFTS: Readonly<Record<Side, number>> = { player: 3, foe: SCREEN.width - 3 - WIDTH };
const BAND_TOP = STRIP.top + 2;
const CELLS = { top: BAND_TOP + BAND_HEIGHT + 1, height: 39, columns: 2, most: 6 } as const;
/** Between the player's creature and its box. */
const TAB_RIGHT = 288;

function hintOf(drawing: PageDrawing, inputs: readonly Input[], words: string): Container {
  const { sprites, language } = drawing.context;
  return keyHint(
    sprites,
    inputs.map((input) => nameInput(input, language)),
    words,
  );
}

/** The hint of one player's key, which a click or a tap presses. */
function seatHint(
  drawing: PageDrawing,
  side: Side,
  { device }: SeatScene,
  key: SeatCommand,
  words: string,
): Container {
  const hint = hintOf(drawing, [device.inputs[key]], words);
  hint.addChild(new Hotspot(new Rectangle(0, 0, hint.width, hint.height).pad(2, 1), { side, code: [key] }));
  return hint;
}

/** The band, with one hint at its right end. */
function drawHeading(
  drawing: PageDrawing,
  side: Side,
  { name }: SeatScene,
  y: number,
  hint?: Container,
): void {
  const x = LEFTS[side];
  drawBand(drawing, side, name, { x, y, width: WIDTH }, hint ? Math.ceil(hint.width) + 3 : 0);
  if (hint) drawing.add(hint, x + WIDTH - 3 - hint.width, y + 1);
}

function drawCells(drawing: PageDrawing, side: Side, { choices, device }: SeatScene): void {
  const { top, height, columns, most } = CELLS;
  const shown = choices.length > most ? choices.slice(0, most - 1) : choices;
  const rows = choices.length > 2 * columns ? 3 : 2;
  const [across, down] = [WIDTH / columns + 1, Math.floor(height / rows)];
  for (let rank = 0; rank < rows * columns; rank++) {
    const [x, y] = [LEFTS[side] + (rank % columns) * across, top + Math.floor(rank / columns) * down];
    const area = new Rectangle(x, y, across - 2, down - 1);
    const choice = shown[rank];
    if (choice) {
      drawCell(drawing, choice, device, area);
      drawing.add(new Hotspot(area, { side, code: choice.code }));
    } else drawing.shapes().box(x, y, area.width, area.height, colours.ink, 2);
  }
  if (shown.length === choices.length) return;
  const more = VERSUS_WORDS[drawing.context.language].more(choices.length - shown.length);
  drawing.text(more, LEFTS[side] + across + 5, top + 2 * down + 4, { font: 'small', colour: colours.paper });
}

function drawStanding(drawing: PageDrawing, side: Side, isReady: boolean): void {
  const words = VERSUS_WORDS[drawing.context.language];
  const colour = isReady ? colours.gold : colours.mist;
  drawing.shapes().box(LEFTS[side], CELLS.top, WIDTH, CELLS.height - 2, colours.ink, 2);
  const text = drawing.text(isReady ? words.ready : words.idle, 0, CELLS.top + 13, { colour });
  text.x = LEFTS[side] + Math.floor((WIDTH - text.width) / 2) + 8;
  drawEmblem(drawing, isReady ? 'tick' : 'hourglass', text.x - 16, CELLS.top + 19, colour);
}

function drawSheet(
  drawing: PageDrawing,
  side: Side,
  seat: SeatScene,
  sheet: NonNullable<SeatScene['sheet']>,
): void {
  const words = VERSUS_WORDS[drawing.context.language];
  const x = LEFTS[side];
  const height = sheet.choices.reduce((sum, choice) => sum + heightOf(choice), 0);
  const foot = SCREEN.height - 25;
  let y = foot - height;
  const top = y - BAND_HEIGHT - 1;
  drawing.shapes().box(x - 3, top - 3, WIDTH + 6, SCREEN.height, colours.midnight, 3);
  drawing.shapes().box(x - 2, top - 2, WIDTH + 4, SCREEN.height, colours.night, 2);
  const turning = sheet.pages > 1 ? words.nextPage(sheet.page + 1, sheet.pages) : words.close;
  drawHeading(drawing, side, seat, top, seatHint(drawing, side, seat, 'sheet', turning));
  for (const choice of sheet.choices) {
    const area = new Rectangle(x, y, WIDTH, heightOf(choice) - 1);
    drawLine(drawing, choice, seat.device, area);
    drawing.add(new Hotspot(area, { side, code: choice.code }));
    y += heightOf(choice);
  }
  if (!seat.device.isTouch)
    drawing.text(words.secret, x + 2, foot + 3, { font: 'small', colour: colours.mist, maxWidth: WIDTH - 4 });
  drawing.add(seatHint(drawing, side, seat, 'undo', words.clear), x + 1, foot + 12);
  if (seat.state === 'refused')
    drawing.caption(words.refused, x + WIDTH - 2, foot + 15, { colour: colours.gold, align: 'right' });
}

function drawSeat(drawing: PageDrawing, side: Side, seat: SeatScene): void {
  const words = VERSUS_WORDS[drawing.context.language];
  const { state, sheet } = seat;
  if (sheet) return drawSheet(drawing, side, seat, sheet);
  if (state === 'ready' || state === 'idle') {
    const undo = state === 'ready' ? seatHint(drawing, side, seat, 'undo', words.keys.undo) : undefined;
    drawHeading(drawing, side, seat, BAND_TOP, undo);
    return drawStanding(drawing, side, state === 'ready');
  }
  const prompt = state === 'refused' ? words.refusedSee : seat.mustReplace ? words.whoNext : words.keys.sheet;
  drawHeading(drawing, side, seat, BAND_TOP, seatHint(drawing, side, seat, 'sheet', prompt));
  drawCells(drawing, side, seat);
}

function drawSharedKeys(drawing: PageDrawing, { pause, log }: PageOf<'versusTurn'>['subject']): void {
  const hints = [
    ['back', hintOf(drawing, pause, drawing.words.pause)],
    ['log', hintOf(drawing, log, DUEL_PAGE_WORDS[drawing.context.language].log)],
  ] as const;
  const width = hints.reduce((sum, [, hint]) => sum + Math.ceil(hint.width) + 5, 4);
  const [left, top] = [TAB_RIGHT - width, STRIP.top - 15];
  drawing
    .shapes()
    .box(left, top, width, 17, colours.ink, 2)
    .box(left + 1, top + 1, width - 2, 17, colours.night, 1);
  let x = left + 4;
  for (const [command, hint] of hints) {
    x += Math.ceil(drawing.add(hint, x, top + 3).width) + 5;
    hint.addChild(new Hotspot(new Rectangle(0, 0, hint.width, hint.height), command));
  }
}

export function turnPage(page: PageOf<'versusTurn'>, context: PageContext): DrawnPage {
  const drawing = new PageDrawing(page, context);
  const { seats } = page.subject;
  drawing.add(bareStrip());
  if (context.focused && SEATS.every((side) => !seats[side].sheet)) drawSharedKeys(drawing, page.subject);
  for (const side of SEATS) drawSeat(drawing, side, seats[side]);
  return drawing;
}
