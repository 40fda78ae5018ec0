// What the maker's pages have in common.
import { Rectangle } from 'pixi.js';
import type { MakerRemark, MakerWord } from '../../../model/menu/maker';
import type { BaseStat } from '../../../model/studio/maker/Tweak';
import { describeMakerRemark } from '../../text/maker';
import { MAKER_WORDS } from '../../text/makerWords';
import { button, colours, cursor, TONES, wrapWithin, type ToneName } from '../../widgets';
import { BODY } from '../menu/fullScreen';
import type { PageDrawing } from '../menu/PageDrawing';
import type { Look } from '../menu/wordButton';

export const MAKER_LOOK: Look = ['teal', 'creatures'];

const WORD_LOOKS: Readonly<Record<MakerWord, Look>> = {
  newCreature: ['green', 'plus'],
  roll: ['pink', 'die'],
  dropLook: ['violet', 'cross'],
  remove: ['red', 'cross'],
  restore: ['red', 'again'],
  undo: ['violet', 'back'],
  addMove: ['green', 'plus'],
  suggestMoves: ['pink', 'die'],
  forget: ['red', 'cross'],
  noType: ['grey', 'cross'],
  noAbility: ['grey', 'cross'],
};

const STAT_TONES: Readonly<Record<BaseStat, ToneName>> = {
  maxHp: 'green',
  attack: 'red',
  defence: 'blue',
  specialAttack: 'pink',
  specialDefence: 'violet',
  speed: 'amber',
};
/** A bar is full from this figure on, unless the creature has a higher one. */
export const FULL_BAR = 150;
const GOOD_NEWS: readonly MakerRemark['type'][] = ['removed', 'restored', 'undone', 'redone'];
const ARROW_WIDTH = 16;

export function drawWord(
  drawing: PageDrawing,
  word: MakerWord,
  area: Rectangle,
  selected: boolean,
  blocked = false,
): void {
  const { sprites, language } = drawing.context;
  const [tone, emblem] = WORD_LOOKS[word];
  // A square button has its emblem alone.
  const text = area.width > 2 * area.height ? MAKER_WORDS[language].words[word] : '';
  const style = { tone, icon: `ui/emblems/${emblem}`, selected, blocked };
  drawing.add(button(sprites, area.x, area.y, area.width, area.height, text, style));
}

/** At both ends of an area, where a click turns the dial. */
export function drawArrows(drawing: PageDrawing, { x, y, right, height }: Rectangle): void {
  const at = (left: number): Rectangle => new Rectangle(left, y, ARROW_WIDTH, height);
  drawing.arrows = { left: at(x), right: at(right - ARROW_WIDTH) };
  const top = y + ((height - 9) >> 1);
  drawing.add(cursor(drawing.context.sprites, x + 3, top, 'left'));
  drawing.add(cursor(drawing.context.sprites, right - 9, top, 'right'));
}

export function drawGauge(
  drawing: PageDrawing,
  { x, y, width, height }: Rectangle,
  share: number,
  tone: ToneName,
): void {
  const { face, light } = TONES[tone];
  const filled = Math.min(width - 2, Math.ceil((width - 2) * share));
  drawing
    .shapes()
    .box(x, y, width, height, colours.ink, 1)
    .box(x + 1, y + 1, width - 2, height - 2, colours.trough)
    .box(x + 1, y + 1, filled, height - 2, face)
    .box(x + 1, y + 1, filled, (height - 2) >> 1, light);
}

export function drawStatBar(drawing: PageDrawing, area: Rectangle, stat: BaseStat, share: number): void {
  drawGauge(drawing, area, share, STAT_TONES[stat]);
}

/** Marks a move that the creature knows in the test duels. */
export function drawPip(drawing: PageDrawing, x: number, y: number): void {
  drawing
    .shapes()
    .box(x, y, 7, 7, colours.ink, 2)
    .box(x + 1, y + 1, 5, 5, TONES.green.light, 1)
    .box(x + 2, y + 2, 2, 1, colours.white);
}

/** Up to two small lines at the foot, left of `right`. */
export function drawHelp(drawing: PageDrawing, help: string, right: number): void {
  const lines = wrapWithin(help, right - BODY.left - 8, 2, 'small');
  drawing.text(lines.join('\n'), BODY.left, lines.length > 1 ? 253 : 257, {
    font: 'small',
    lineHeight: 8,
    colour: colours.paper,
  });
}

/** On a plate whose foot lies along that of `over`. */
export function drawRemark(drawing: PageDrawing, remark: MakerRemark, over: Rectangle): void {
  const lines = wrapWithin(describeMakerRemark(remark, drawing.context), over.width - 46, 5);
  const height = Math.max(34, 13 + lines.length * 13);
  const y = over.bottom - height;
  drawing.panel(over.x, y, over.width, height, 'dark');
  drawing.picture(
    `ui/sign-${GOOD_NEWS.includes(remark.type) ? 'done' : 'warning'}`,
    over.x + 4,
    y + (height - 30) / 2,
  );
  drawing.text(lines.join('\n'), over.x + 38, y + (height - lines.length * 13) / 2 + 1, {
    lineHeight: 13,
    colour: colours.gold,
  });
}
