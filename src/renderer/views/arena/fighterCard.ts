import { Container, Sprite } from 'pixi.js';
import { inLanguage } from '../../../model/content/Text';
import { isStanding, type Creature } from '../../../model/creature/Creature';
import { MENU_WORDS } from '../../text/menuWords';
import { SIDE_GAME_WORDS } from '../../text/sideGameWords';
import { STAT_NAMES } from '../../text/stats';
import { describeMove } from '../../text/uses';
import { colours, creatureFront, Label, panel, Shapes, TONES, typeBadge } from '../../widgets';
import type { ViewContext } from '../View';
import { onPodium } from './podium';

type Fighter = Readonly<Creature>;

const FRONT_SIDE = 96;
const ALCOVE = { x: 232, y: 36 };
const STAND = { x: 286, y: 120 };
const CARD = { x: 342, y: 36, width: 132, height: 104, margin: 8 };
const GAUGES = { y: 41, pitch: 19, width: 84 };
const MOVES = { x: 232, y: 143, width: 242, pitch: 20, most: 4, margin: 8 };
const STATS = [
  { stat: 'maxHp', tone: TONES.green },
  { stat: 'attack', tone: TONES.red },
  { stat: 'defence', tone: TONES.blue },
] as const;

/** A creature on its podium, turned towards the other side. */
export function fighter(context: ViewContext, creature: Fighter, side: 'player' | 'foe'): Container {
  const front = creatureFront(context.sprites, creature);
  if (side === 'player') front.scale.x = -1;
  if (!isStanding(creature)) front.tint = colours.dusk;
  return onPodium(context.sprites, side, front, FRONT_SIDE, FRONT_SIDE);
}

/** Icons alone when the names would not fit. */
export function typeRow(context: ViewContext, { types }: Fighter, room: number): Container {
  const lay = (named: boolean): Container => {
    const row = new Container();
    for (const type of types) {
      const x = row.children.length > 0 ? Math.ceil(row.width) + 2 : 0;
      row.addChild(typeBadge(context, type, named)).x = x;
    }
    return row;
  };
  const named = lay(true);
  if (named.width <= room) return named;
  named.destroy({ children: true });
  return lay(false);
}

/** Gauges are measured against the roster's best. */
function statsCard(context: ViewContext, creature: Fighter, roster: readonly Fighter[]): Container {
  const { sprites, language } = context;
  const words = MENU_WORDS[language];
  const { x, y, width, height, margin } = CARD;
  const card = panel(sprites, x, y, width, height);
  card.addChild(
    new Label(sprites, inLanguage(creature.name, language), { maxWidth: width - 2 * margin }).at(margin, 8),
  );
  card.addChild(typeRow(context, creature, width - margin - 3)).position.set(margin - 2, 23);
  STATS.forEach(({ stat, tone }, rank) => {
    const top = GAUGES.y + rank * GAUGES.pitch;
    const best = roster.reduce((most, other) => Math.max(most, other[stat]), 1);
    const filled = Math.ceil(((GAUGES.width - 2) * creature[stat]) / best);
    const name = (stat === 'maxHp' ? words.hp : STAT_NAMES[language][stat]).toUpperCase();
    const figure = String(creature[stat]);
    const font = figure.length > 3 ? 'small' : 'big';
    card.addChild(
      new Label(sprites, name, { font: 'small', colour: colours.soft }).at(margin, top + 1),
      new Shapes()
        .box(margin, top + 8, GAUGES.width, 7, colours.ink, 1)
        .box(margin + 1, top + 9, GAUGES.width - 2, 5, colours.trough)
        .box(margin + 1, top + 9, filled, 5, tone.face)
        .box(margin + 1, top + 9, filled, 3, tone.light),
      new Label(sprites, figure, { font, align: 'right', maxWidth: 32 }).at(
        width - margin,
        top + (font === 'big' ? 5 : 9),
      ),
    );
  });
  return card;
}

function movesCard(context: ViewContext, { moves }: Fighter): Container {
  const { sprites, language } = context;
  const { x, y, width, pitch, most, margin } = MOVES;
  const shown = moves.length > most ? moves.slice(0, most - 1) : moves;
  const rows = Math.max(1, Math.min(most, moves.length));
  const card = panel(sprites, x, y, width, rows * pitch + 9);
  const topOf = (row: number): number => 5 + row * pitch;
  shown.forEach(({ move }, row) => {
    const left = move.type ? margin + 15 : margin;
    const maxWidth = width - margin - left;
    if (move.type) card.addChild(typeBadge(context, move.type)).position.set(margin - 2, topOf(row) + 2);
    const effects = new Label(sprites, describeMove(move, context), {
      font: 'small',
      colour: colours.soft,
      align: 'right',
      maxWidth: maxWidth / 2 - 2,
      lines: 2,
      lineHeight: 8,
    });
    const name = new Label(sprites, inLanguage(move.name, language), {
      maxWidth: maxWidth - effects.width - 4,
    });
    card.addChild(name.at(left, topOf(row) + 4));
    card.addChild(effects.at(width - margin, topOf(row) + (effects.height > pitch - 4 ? 3 : 7)));
    if (row > 0)
      card.addChild(new Shapes().box(margin, topOf(row) - 1, width - 2 * margin, 1, colours.parchment));
  });
  const note =
    moves.length === 0
      ? MENU_WORDS[language].noMoves
      : SIDE_GAME_WORDS[language].more(moves.length - shown.length);
  if (shown.length < rows)
    card.addChild(new Label(sprites, note, { colour: colours.soft }).at(margin, topOf(rows - 1) + 4));
  return card;
}

export function fighterCard(context: ViewContext, creature: Fighter, roster: readonly Fighter[]): Container {
  const stand = fighter(context, creature, 'foe');
  stand.position.set(STAND.x, STAND.y);
  const alcove = new Sprite({ texture: context.sprites.get('arena/alcove'), ...ALCOVE });
  return new Container({
    children: [alcove, stand, statsCard(context, creature, roster), movesCard(context, creature)],
  });
}
