import { Container, Rectangle } from 'pixi.js';
import { inLanguage } from '../../../model/content/Text';
import { isStanding, type Creature } from '../../../model/creature/Creature';
import type { PageOf } from '../../../model/menu/pages';
import { describeReason, describeSubject } from '../../text/menus';
import { MENU_WORDS } from '../../text/menuWords';
import { colours, creatureIcon, cursor, Label, panel, Shapes, textWidth, TONES } from '../../widgets';
import { FOOTER } from '../footer';
import { commandHint } from '../menu/commandHint';
import { scrollSpots } from '../menu/scrollSpots';
import { SCREEN, type DrawnPage, type PageContext, type PageDrawers } from '../View';
import { fighterCard } from './fighterCard';
import { resultPage } from './resultPage';

const ROSTER = { x: 6, y: 36, width: 222, rows: 4, padding: 5 };
const ICON_SIDE = 32;
const CELL = { width: 50, height: 44, pitchX: 53, pitchY: 47 };

function cell(
  creature: Readonly<Creature>,
  area: Rectangle,
  selected: boolean,
  context: PageContext,
): Container {
  const { sprites, language } = context;
  const isOut = !isStanding(creature);
  const root = panel(
    sprites,
    area.x,
    area.y,
    area.width,
    area.height,
    selected ? 'selected' : isOut ? 'dim' : 'paper',
  );
  const icon = root.addChild(creatureIcon(sprites, creature, (area.width - ICON_SIDE) / 2, 1));
  const style = { font: 'small', align: 'centre', maxWidth: area.width - 3 } as const;
  root.addChild(new Label(sprites, inLanguage(creature.name, language), style).at(area.width / 2, 35));
  if (isOut) {
    icon.tint = colours.dusk;
    const mark = MENU_WORDS[language].knockedOut;
    const width = textWidth(mark) + 7;
    root.addChild(
      new Shapes().box(Math.floor((area.width - width) / 2), 12, width, 14, TONES.red.shadow, 2),
      new Label(sprites, mark, { align: 'centre', colour: colours.white }).at(area.width / 2, 14),
    );
  }
  return root;
}

/** Arrows on the roster's edges tell that more lies above or below. */
function scrollMarks(
  firstRow: number,
  rows: number,
  columns: number,
  height: number,
  { sprites }: PageContext,
): Container {
  const x = ROSTER.x + ROSTER.width / 2 - 5;
  const marks = new Container();
  if (firstRow > 0) marks.addChild(cursor(sprites, x, ROSTER.y - 2, 'up'));
  if (firstRow + ROSTER.rows < rows) marks.addChild(cursor(sprites, x, ROSTER.y + height - 5, 'down'));
  const column = new Rectangle(x - 3, ROSTER.y - 4, 16, height + 8);
  if (rows > ROSTER.rows)
    marks.addChild(...scrollSpots(column, { first: firstRow, rows: ROSTER.rows, total: rows }, columns));
  return marks;
}

function prompt(page: PageOf<'arenaPick'>, context: PageContext): Container {
  const { sprites, language } = context;
  const blocked = page.entries[page.cursor]?.blocked;
  const text = blocked ? describeReason(blocked, context) : describeSubject(page.subject, context);
  const hint = commandHint(context, 'back', MENU_WORDS[language].pause);
  hint.position.set(SCREEN.width - 10 - Math.ceil(hint.width), FOOTER.textY - 1);
  const label = new Label(sprites, text, {
    colour: blocked ? colours.gold : colours.paper,
    maxWidth: hint.x - 20,
  });
  return new Container({ children: [label.at(10, FOOTER.textY), hint] });
}

function arenaPick(page: PageOf<'arenaPick'>, context: PageContext): DrawnPage {
  const roster = page.entries.flatMap(({ label }) => (label.kind === 'creature' ? [label.creature] : []));
  const rows = Math.ceil(roster.length / page.columns);
  const firstRow = context.firstRow(ROSTER.rows);
  const height = Math.min(rows, ROSTER.rows) * CELL.pitchY + 2 * ROSTER.padding - 1;
  const root: Container = new Container();
  root.addChild(panel(context.sprites, ROSTER.x, ROSTER.y, ROSTER.width, height, 'dark'));
  const areas = new Map<number, Rectangle>();
  roster.forEach((creature, rank) => {
    const row = Math.floor(rank / page.columns) - firstRow;
    if (row < 0 || row >= ROSTER.rows) return;
    const x = ROSTER.x + ROSTER.padding + 1 + (rank % page.columns) * CELL.pitchX;
    const area = new Rectangle(x, ROSTER.y + ROSTER.padding + row * CELL.pitchY, CELL.width, CELL.height);
    areas.set(rank, area);
    root.addChild(cell(creature, area, rank === page.cursor, context));
  });
  root.addChild(scrollMarks(firstRow, rows, page.columns, height, context), prompt(page, context));
  const chosen = roster[page.cursor];
  if (chosen) root.addChild(fighterCard(context, chosen, roster));
  return { root, areas };
}

export const arenaPages: PageDrawers<'arenaPick' | 'result'> = { arenaPick, result: resultPage };
