// One choice of a turn, after the keys of its code: in a cell of the strip, or on a line of the sheet.
import type { Container, Rectangle } from 'pixi.js';
import { isBlow } from '../../../model/content/moveStrength';
import type { TypeId } from '../../../model/content/tables';
import { inLanguage } from '../../../model/content/Text';
import type { CodedChoice, SeatDevice } from '../../../model/menu/versus';
import { figure, listed } from '../../text/counting';
import { DUEL_PAGE_WORDS } from '../../text/duelPageWords';
import { chargesOf } from '../../text/labels';
import { describeReason } from '../../text/menus';
import { describeMove } from '../../text/uses';
import { keysOfCode, nameChoice } from '../../text/versus';
import { Bar, blend, colours, keyHint, statusBadge, textWidth, wrap } from '../../widgets';
import type { PageDrawing } from '../menu/PageDrawing';
import { drawEmblem, drawFitted, drawTypeIcons } from './parts';

type MoveChoice = Extract<CodedChoice, { kind: 'move' }>;

const LINE_HEIGHT = 15;
const BAR_WIDTH = 30;
const DIMMED = blend(colours.paper, colours.soft, 0.14);

function typesOf(choice: CodedChoice): readonly TypeId[] {
  if (choice.kind !== 'move') return choice.kind === 'switch' ? choice.creature.types : [];
  const type = choice.forecast.type ?? choice.known.move.type;
  return type === undefined ? [] : [type];
}

function capsOf({ context }: PageDrawing, choice: CodedChoice, device: SeatDevice): Container {
  return keyHint(context.sprites, keysOfCode(choice, device, context), '');
}

/** Returns the x after them. */
function drawIcons(drawing: PageDrawing, choice: CodedChoice, x: number, y: number): number {
  if (choice.kind === 'move' || choice.kind === 'switch')
    return drawTypeIcons(drawing, typesOf(choice), x, y) + 1;
  drawEmblem(drawing, choice.kind === 'wait' ? 'hourglass' : 'items', x + 1, y + 7, colours.soft);
  return x + 15;
}

function briefName(choice: CodedChoice, { context }: PageDrawing): string {
  return choice.kind === 'switch'
    ? inLanguage(choice.creature.name, context.language)
    : nameChoice(choice, context);
}

function drawPlate(drawing: PageDrawing, { blocked }: CodedChoice, { x, y, width, height }: Rectangle): void {
  drawing.shapes().box(x, y, width, height, blocked ? DIMMED : colours.paper, 2);
}

export function drawCell(
  drawing: PageDrawing,
  choice: CodedChoice,
  device: SeatDevice,
  area: Rectangle,
): void {
  const y = area.y + Math.floor((area.height - 12) / 2);
  drawPlate(drawing, choice, area);
  // An icon would leave too little room for the name, so the keys lie on the colour of its type.
  const caps = capsOf(drawing, choice, device);
  const left = area.x + Math.ceil(caps.width) + 9;
  const type = choice.blocked ? undefined : drawing.context.content.types.get(typesOf(choice)[0] ?? '');
  const tint = type ? parseInt(type.colour.slice(1), 16) : colours.tan;
  drawing.shapes().box(area.x, area.y, left - area.x - 3, area.height, tint, 2);
  drawing.add(caps, area.x + 3, y);
  const [name, room] = [briefName(choice, drawing), area.right - left - 2];
  const colour = choice.blocked ? colours.soft : colours.ink;
  if (area.height >= LINE_HEIGHT) drawFitted(drawing, name, left, y + 1, room, { colour });
  else drawing.text(name, left, y + 4, { font: 'small', colour, maxWidth: room });
}

export function heightOf({ kind }: CodedChoice): number {
  return kind === 'move' ? 2 * LINE_HEIGHT + 2 : LINE_HEIGHT;
}

export function drawLine(
  drawing: PageDrawing,
  choice: CodedChoice,
  device: SeatDevice,
  area: Rectangle,
): void {
  const { x, y } = area;
  drawPlate(drawing, choice, area);
  const caps = drawing.add(capsOf(drawing, choice, device), x + 2, y + 1);
  const left = drawIcons(drawing, choice, x + Math.ceil(caps.width) + 4, y + 1);
  const name = briefName(choice, drawing);
  let right = area.right - 3;
  if (choice.kind === 'move') right = drawMoveDetails(drawing, choice, area);
  else if (choice.kind !== 'wait') {
    const { hp, maxHp, status } = choice.creature;
    const figures = `${hp}/${maxHp}`;
    drawing.caption(figures, right, y + 5, { align: 'right', colour: colours.ink });
    right -= Math.max(34, textWidth(figures, 'small') + 3);
    const badge = status && statusBadge(drawing.context, { ...status, turns: 0 });
    // The bar only repeats the figures, so it gives way to a long name.
    const needed = textWidth(name, 'small') + 2 + (badge ? badge.width + 1 : 0);
    if (right - left - BAR_WIDTH >= needed) {
      right -= BAR_WIDTH;
      drawing.add(new Bar('hp', BAR_WIDTH, hp / maxHp), right, y + 3);
    }
    if (badge) right = drawing.add(badge, right - badge.width - 1, y + 1).x;
  }
  const style = { colour: choice.blocked ? colours.soft : colours.ink, maxWidth: right - left - 2 };
  const isShort = textWidth(name) <= style.maxWidth;
  drawing.text(name, left, y + (isShort ? 2 : 5), { ...style, font: isShort ? 'big' : 'small' });
}

/** Returns the x at which its charges start. */
function drawMoveDetails(
  drawing: PageDrawing,
  { known, forecast, blocked }: MoveChoice,
  area: Rectangle,
): number {
  const { context } = drawing;
  const { min, max, typeFactor } = forecast;
  const damage =
    known.move.effects.some(isBlow) &&
    DUEL_PAGE_WORDS[context.language].range([...new Set([min, max])].join('-')) +
      (typeFactor === 1 ? '' : ` (×${figure(typeFactor, context)})`);
  const figures = listed(damage, known.chargesLeft !== undefined && chargesOf(known));
  const colour = typeFactor > 1 ? colours.green : typeFactor < 1 ? colours.red : colours.ink;
  const right = area.right - 3;
  drawing.text(figures, right, area.y + 6, {
    font: 'small',
    align: 'right',
    colour: damage ? colour : colours.ink,
  });
  const room = { font: 'small', maxWidth: area.width - 7, lines: 2, lineHeight: 8 } as const;
  const whole = describeMove(known.move, context);
  // The pack's own words give way to the figures.
  const fits = wrap(whole, room.maxWidth, room.font).length <= room.lines;
  const effects = fits ? whole : describeMove({ ...known.move, about: undefined }, context);
  const text = blocked ? describeReason(blocked, context) : effects;
  const top = area.y + (textWidth(text, room.font) > room.maxWidth ? 15 : 19);
  drawing.text(text, area.x + 4, top, { ...room, colour: blocked ? colours.red : colours.soft });
  return right - textWidth(figures, 'small');
}
