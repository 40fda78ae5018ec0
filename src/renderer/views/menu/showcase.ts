import type { Container } from 'pixi.js';
import type { TypeId } from '../../../model/content/tables';
import { inLanguage } from '../../../model/content/Text';
import type { Creature, CreatureLook } from '../../../model/creature/Creature';
import { SPECIAL_SHORT, STAT_NAMES } from '../../text/stats';
import { Bar, colours, creatureFront, hpTag, statusBadge, textWidth, typeBadge } from '../../widgets';
import { fitLabel } from '../duel/lettering';
import { BODY } from './fullScreen';
import type { PageDrawing } from './PageDrawing';

/** The size of the picture `ui/glade`. */
export const GLADE = { width: 148, height: 108 } as const;

/** A creature standing in a framed glade. */
export function drawGlade(drawing: PageDrawing, look: CreatureLook, x: number, y: number): Container {
  drawing.picture('ui/glade', x, y);
  const front = drawing.add(creatureFront(drawing.context.sprites, look), x + (GLADE.width - 96) / 2, y + 5);
  drawing.enliven(front);
  return front;
}

/** Named badges side by side, centred on `centre`. */
export function drawTypes(drawing: PageDrawing, types: readonly TypeId[], centre: number, y: number): void {
  const badges = types.map((type) => typeBadge(drawing.context, type, true));
  let x = centre - badges.reduce((width, badge) => width + badge.width + 3, -3) / 2;
  for (const badge of badges) x += drawing.add(badge, x, y).width + 3;
}

/** Returns the x at which it starts. */
export function drawLevel(drawing: PageDrawing, level: number | undefined, right: number, y: number): number {
  if (level === undefined) return right;
  const { levelShort } = drawing.words;
  const figureLeft = right - textWidth(String(level));
  const left = figureLeft - textWidth(levelShort, 'small') - 2;
  drawing.text(String(level), figureLeft, y);
  drawing.text(levelShort, left, y + 5, { font: 'small', colour: colours.soft });
  return left;
}

/** The HP bar and its figures, on a line 10 pixels high. */
export function drawHealth(
  drawing: PageDrawing,
  { hp, maxHp }: Readonly<Creature>,
  x: number,
  y: number,
  width: number,
): void {
  const figures = `${hp}/${maxHp}`;
  const room = Math.min(width - 60, Math.max(56, textWidth(figures)));
  drawing.add(hpTag(drawing.context, x, y + 1));
  drawing.add(new Bar('hp', width - 16 - room - 4, hp / maxHp), x + 16, y + 1);
  drawing.text(figures, x + width, y, {
    align: 'right',
    maxWidth: room,
    colour: hp > 0 ? colours.ink : colours.red,
  });
}

/** A status, or that it has fainted. Returns the x at which it starts. */
export function drawCondition(
  drawing: PageDrawing,
  { hp, status }: Readonly<Creature>,
  right: number,
  y: number,
): number {
  if (hp === 0) {
    const width = textWidth(drawing.words.knockedOut, 'small') + 7;
    drawing.shapes().box(right - width, y + 1, width, 11, colours.red, 2);
    drawing.caption(drawing.words.knockedOut, right - width + 4, y + 4, { colour: colours.white });
    return right - width;
  }
  if (!status) return right;
  const badge = statusBadge(drawing.context, status, true);
  return drawing.add(badge, right - badge.width, y).x;
}

const STAT_LINES = [
  { stat: 'attack', special: 'specialAttack', emblem: 'attacks', colour: colours.red },
  { stat: 'defence', special: 'specialDefence', emblem: 'shield', colour: colours.blue },
  { stat: 'speed', special: undefined, emblem: 'flee', colour: colours.green },
] as const;
const SPECIAL_WIDTH = 50;

/** One sunken line for each stat, 19 pixels apart. A special stat stands at the end of its twin's. */
export function drawStats(
  drawing: PageDrawing,
  creature: Readonly<Creature>,
  x: number,
  top: number,
  fullWidth: number,
): void {
  const { language } = drawing.context;
  // Beside a special stat, a third figure takes the emblems' room.
  const isTight = STAT_LINES.some(({ stat, special }) => special && creature[special] && creature[stat] > 99);
  STAT_LINES.forEach(({ stat, special, emblem, colour }, rank) => {
    const y = top + rank * 19;
    const twin = special && creature[special];
    const width = twin === undefined ? fullWidth : fullWidth - SPECIAL_WIDTH - 2;
    drawing.panel(x, y, width, 17, 'inset');
    const mark = drawing.picture(`ui/emblems/${emblem}`, x + 5, y);
    mark.y += Math.ceil((17 - mark.height) / 2);
    mark.tint = colour;
    mark.visible = !isTight;
    drawing.text(STAT_NAMES[language][stat], x + (isTight ? 6 : 19), y + 4, { colour: colours.soft });
    drawing.text(String(creature[stat]), x + width - 6, y + 4, { align: 'right', maxWidth: fullWidth - 84 });
    if (twin === undefined) return;
    drawing.panel(x + width + 2, y, SPECIAL_WIDTH, 17, 'inset');
    drawing.caption(SPECIAL_SHORT[language], x + width + 6, y + 8);
    drawing.text(String(twin), x + fullWidth - 6, y + 4, { align: 'right' });
  });
}

/** The left third of a full page: a creature in its glade, over its name, types and stats. */
export function drawPortrait(drawing: PageDrawing, creature: Readonly<Creature>): void {
  const left = BODY.left + 6;
  const centre = left + GLADE.width / 2;
  const name = inLanguage(creature.name, drawing.context.language);
  drawing.panel(BODY.left, BODY.top, GLADE.width + 12, BODY.height);
  drawGlade(drawing, creature, left, BODY.top + 6);
  drawing.add(
    fitLabel(drawing.context.sprites, name, centre, BODY.top + 119, GLADE.width, { align: 'centre' }),
  );
  drawTypes(drawing, creature.types, centre, BODY.top + 133);
  drawStats(drawing, creature, left, BODY.top + 149, GLADE.width);
}
