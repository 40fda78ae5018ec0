import { Container, Rectangle, Sprite } from 'pixi.js';
import type { EntryScene, PageOf } from '../../../../model/menu/pages';
import { explainBeat } from '../../../text/sums';
import { DUEL_PAGE_WORDS } from '../../../text/duelPageWords';
import { nameLabel } from '../../../text/menus';
import { MENU_WORDS } from '../../../text/menuWords';
import { colours, cursor, panel, Shapes, textWidth } from '../../../widgets';
import { SCREEN, type DrawnPage, type PageContext } from '../../View';
import { fitLabel } from '../lettering';
import { addEntries, sheet, type EntryGrid } from './parts';

const FRAME = new Rectangle(3, 3, SCREEN.width - 6, SCREEN.height - 6);
const GRID: EntryGrid = { first: new Rectangle(11, 27, 452, 16), step: { x: 0, y: 16 }, rows: 10 };
const SUMS = { x: 9, y: 192, width: 462, height: 70, leading: 15 } as const;

export function drawLog(page: PageOf<'duelLog'>, context: PageContext): DrawnPage {
  const { sprites, language } = context;
  const sums = panel(sprites, SUMS.x, SUMS.y, SUMS.width, SUMS.height);
  const root = new Container({
    children: [
      new Shapes().box(0, 0, SCREEN.width, SCREEN.height, colours.ink),
      sheet(context, MENU_WORDS[language].duelLog, true, FRAME),
      panel(sprites, 9, 25, 462, 164, 'well'),
      sums,
    ],
  });
  const chosen = page.entries[page.cursor]?.label;
  const lines = chosen?.kind === 'beat' ? explainBeat(chosen.beat, context) : [];
  lines.forEach((line, rank) => {
    const colour = rank === lines.length - 1 ? colours.red : colours.ink;
    sums.addChild(fitLabel(sprites, line, 10, 6 + rank * SUMS.leading, SUMS.width - 20, { colour }));
  });
  if (lines.length === 0) {
    sums.addChild(
      fitLabel(sprites, DUEL_PAGE_WORDS[language].logHelp, 10, 28, SUMS.width - 20, { colour: colours.soft }),
    );
  }
  const drawn = addEntries(root, page, context, GRID, (entry, area, selected) =>
    line(entry, area, selected, context),
  );
  return { ...drawn, hidesBelow: true };
}

function line(
  { label }: EntryScene,
  { x, y, width, height }: Rectangle,
  selected: boolean,
  context: PageContext,
): Container {
  const { sprites } = context;
  const shapes = new Shapes();
  const row: Container = new Container({ x, y, children: [shapes] });
  const event = label.kind === 'beat' ? label.beat.event : undefined;
  const text = nameLabel(label, context);
  const isHeading = event?.type === 'turnStarted';
  if (selected) {
    shapes.box(0, 0, width, height, colours.dusk, 1);
    row.addChild(cursor(sprites, 2, 3));
  }
  if (isHeading)
    shapes.box(
      textWidth(text) + 18,
      8,
      width - textWidth(text) - 24,
      1,
      selected ? colours.mist : colours.dusk,
    );
  if (event && 'hit' in event)
    row.addChild(new Sprite({ texture: sprites.get('ui/emblems/lens'), x: 11, y: 3, tint: colours.gold }));
  const left = isHeading ? 12 : 25;
  row.addChild(
    fitLabel(sprites, text, left, 3, width - left - 2, { colour: isHeading ? colours.gold : colours.paper }),
  );
  return row;
}
