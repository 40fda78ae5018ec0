import { Container, Rectangle, Sprite } from 'pixi.js';
import type { EntryScene, PageOf } from '../../../../model/menu/pages';
import { explainBeat } from '../../../text/sums';
import { DUEL_PAGE_WORDS } from '../../../text/duelPageWords';
import { nameLabel } from '../../../text/menus';
import { MENU_WORDS } from '../../../text/menuWords';
import { hitIn } from '../../../text/traits';
import { colours, cursor, Label, panel, Shapes, textWidth, wrap, wrapWithin } from '../../../widgets';
import { SCREEN, type DrawnPage, type PageContext } from '../../View';
import { fitLabel } from '../lettering';
import { addEntries, sheet, type EntryGrid } from './parts';

const FRAME = new Rectangle(3, 3, SCREEN.width - 6, SCREEN.height - 6);
const GRID: EntryGrid = { first: new Rectangle(11, 27, 452, 16), step: { x: 0, y: 16 }, rows: 10 };
const SUMS = { x: 9, y: 192, width: 462, height: 70 } as const;
const TEXT_WIDTH = SUMS.width - 20;
const LEADING = { big: 15, small: 8 } as const;
const TEXT_HEIGHT = 61;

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
  const isSum = chosen?.kind === 'beat' && hitIn(chosen.beat.event) !== undefined;
  const help = DUEL_PAGE_WORDS[language].logHelp;
  sums.addChild(
    ...(lines.length > 0
      ? explanation(lines, isSum, context)
      : [fitLabel(sprites, help, 10, 28, TEXT_WIDTH, { colour: colours.soft })]),
  );
  const drawn = addEntries(root, page, context, GRID, (entry, area, selected) =>
    line(entry, area, selected, context),
  );
  return { ...drawn, hidesBelow: true };
}

interface Row {
  readonly text: string;
  readonly font: keyof typeof LEADING;
}

/** Letters shrink from the first line on, until all fit. The last line is never cut, as it holds a sum's result. */
function rowsOf(lines: readonly string[]): readonly Row[] {
  const small = (text: string): Row => ({ text, font: 'small' });
  for (let shrunk = 0; shrunk <= lines.length; shrunk++) {
    const rows = lines.flatMap((text, rank): readonly Row[] =>
      rank < shrunk || textWidth(text) > TEXT_WIDTH
        ? wrap(text, TEXT_WIDTH, 'small').map(small)
        : [{ text, font: 'big' }],
    );
    if (rows.reduce((height, { font }) => height + LEADING[font], 0) <= TEXT_HEIGHT) return rows;
  }
  const last = wrapWithin(lines.at(-1) ?? '', TEXT_WIDTH, 3, 'small');
  const room = Math.floor(TEXT_HEIGHT / LEADING.small) - last.length;
  return [...wrapWithin(lines.slice(0, -1).join('\n'), TEXT_WIDTH, room, 'small'), ...last].map(small);
}

function explanation(lines: readonly string[], isSum: boolean, { sprites }: PageContext): readonly Label[] {
  let y = 6;
  return rowsOf(lines).map(({ text, font }, rank, { length }) => {
    const colour = isSum && rank === length - 1 ? colours.red : colours.ink;
    const label = new Label(sprites, text, { font, colour }).at(10, y);
    y += LEADING[font];
    return label;
  });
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
  if (label.kind === 'beat' && explainBeat(label.beat, context).length > 0)
    row.addChild(new Sprite({ texture: sprites.get('ui/emblems/lens'), x: 11, y: 3, tint: colours.gold }));
  const left = isHeading ? 12 : 25;
  row.addChild(
    fitLabel(sprites, text, left, 3, width - left - 2, { colour: isHeading ? colours.gold : colours.paper }),
  );
  return row;
}
