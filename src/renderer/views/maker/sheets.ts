// The right side of the maker: where each tab lays its entries, and what it shows beside them.
import { Rectangle } from 'pixi.js';
import { MAKER_TABS, type MakerTab } from '../../../model/menu/maker';
import type { EntryScene } from '../../../model/menu/pages';
import { BASE_STATS, statIn, totalOf } from '../../../model/studio/maker/Tweak';
import { helpFor, matchUpsOf, type MakerScreen } from '../../text/maker';
import { MAKER_WORDS } from '../../text/makerWords';
import { blend, colours, textWidth, typeBadge } from '../../widgets';
import { BODY } from '../menu/fullScreen';
import { SCROLL_BAR_ROOM, type PageDrawing } from '../menu/PageDrawing';
import { scrollSpots } from '../menu/scrollSpots';
import { drawPip, FULL_BAR } from './parts';
import { makerRow, type RowStyle } from './rows';
import { isPainted, STAGE } from './stage';

const SHEET = new Rectangle(STAGE.right + 6, BODY.top, BODY.right - STAGE.right - 6, BODY.height);
const PART_HEIGHT = 14;
const MOVES = { top: SHEET.y + 36, rowHeight: 20, gap: 2, rows: 8 } as const;

/** Draws the tab's field of that rank. */
type Place = (field: number, area: Rectangle, style?: RowStyle) => void;
type SheetDrawer = (
  drawing: PageDrawing,
  screen: MakerScreen,
  fields: readonly EntryScene[],
  place: Place,
) => void;

function across(top: number, height: number): Rectangle {
  return new Rectangle(SHEET.x, SHEET.y + top, SHEET.width, height);
}

const look: SheetDrawer = (drawing, screen, fields, place) => {
  const words = MAKER_WORDS[drawing.context.language].words;
  const stripe = blend(colours.paper, colours.parchment, 0.55);
  const areaOf = (rank: number): Rectangle =>
    new Rectangle(SHEET.x + 4, SHEET.y + 6 + (rank - 1) * PART_HEIGHT, SHEET.width - 8, PART_HEIGHT);
  const dials = fields.flatMap(({ label }, rank) =>
    label.kind === 'maker' && label.of !== 'word' ? [rank] : [],
  );
  drawing.panel(SHEET.x, SHEET.y, SHEET.width, SHEET.height);
  for (const { x, y, width, height } of dials.filter((rank) => rank % 2 === 0).map(areaOf))
    drawing.shapes().box(x, y, width, height, stripe, 1);
  for (const rank of dials) place(rank, areaOf(rank), { isIdle: !isPainted(screen, drawing.context) });
  // The buttons stand on the stage, where their work shows.
  place(0, new Rectangle(STAGE.x + 6, STAGE.y + 6, textWidth(words.roll) + 33, 20));

  place(dials.length + 1, new Rectangle(STAGE.right - 69, STAGE.bottom - 24, 23, 20));
};

const profile: SheetDrawer = (drawing, { species }, fields, place) => {
  const { context } = drawing;
  const words = MAKER_WORDS[context.language];
  const matchUps = matchUpsOf(species.types, context.content);
  [0, 1, 2].forEach((rank) => place(rank, across(rank * 23, 21)));
  drawing.panel(SHEET.x, SHEET.y + 69, SHEET.width, 52, 'dark');
  (['strongOn', 'weakTo'] as const).forEach((side, row) => {
    const [types, y] = [matchUps[side], SHEET.y + 74 + row * 23];
    const step = Math.min(14, Math.floor((SHEET.width - 26) / types.length));
    drawing.caption(words[side], SHEET.x + 7, y, { colour: colours.mist });
    if (types.length === 0) drawing.text('–', SHEET.x + 7, y + 7, { colour: colours.mist });
    types.forEach((type, rank) => drawing.add(typeBadge(context, type), SHEET.x + 7 + rank * step, y + 7));
  });
  const ability = fields[3]?.label;
  const about = (ability?.kind === 'maker' && helpFor(ability, context)) || words.wordHelp.noAbility;
  drawing.panel(SHEET.x, SHEET.y + 140, SHEET.width, 46, 'dark');
  const style = { colour: colours.paper, maxWidth: SHEET.width - 14, lines: 2, lineHeight: 16 };
  drawing.paragraph(about, SHEET.x + 7, SHEET.y + 149, style);
  place(3, across(124, 21));
  place(4, across(189, 21));
};

const numbers: SheetDrawer = (drawing, { species: { base } }, _fields, place) => {
  const fullBar = Math.max(FULL_BAR, ...BASE_STATS.map((stat) => statIn(base, stat)));
  const style = { colour: colours.gold, shadow: colours.midnight };
  const total = across(156, 25);
  BASE_STATS.forEach((_, rank) => place(rank, across(rank * 26, 23), { fullBar }));
  drawing.panel(total.x, total.y, total.width, total.height, 'dark');
  drawing.text(MAKER_WORDS[drawing.context.language].total, total.x + 7, total.y + 7, style);
  drawing.text(String(totalOf(base)), total.right - 26, total.y + 7, { ...style, align: 'centre' });
  place(BASE_STATS.length, across(187, 23));
};

const moves: SheetDrawer = (drawing, screen, fields, place) => {
  const { context } = drawing;
  const words = MAKER_WORDS[context.language];
  const { top, rowHeight, gap, rows } = MOVES;
  const [half, total] = [(SHEET.width - 4) / 2, fields.length - 2];
  place(0, new Rectangle(SHEET.x, SHEET.y, half, 21));
  place(1, new Rectangle(SHEET.right - half, SHEET.y, half, 21));
  const width = SHEET.width - (total > rows ? SCROLL_BAR_ROOM : 0);
  drawPip(drawing, SHEET.x, top - 10);
  drawing.caption(words.knownAt(screen.duelLevel), SHEET.x + 10, top - 9, { colour: colours.gold });
  const heading = { colour: colours.paper, align: 'right' } as const;
  drawing.caption(words.power, SHEET.x + width - 49, top - 9, heading);
  drawing.caption(words.level, SHEET.x + width - 26, top - 9, { ...heading, align: 'centre' });
  // The page's own scrolling counts every entry, and `undo` after the last move.
  const before = MAKER_TABS.length + 2;
  const first = Math.max(0, Math.min(context.firstRow(rows) - before, total - rows));
  for (let row = 0; row < Math.min(rows, total); row++)
    place(2 + first + row, new Rectangle(SHEET.x, top + row * (rowHeight + gap), width, rowHeight));
  drawing.scrollBar({ x: SHEET.x, y: top, width, rowHeight, rows, gap }, first, total);
  // Laid over the bar's own, which would take a move's rank for its entry's.
  const bar = new Rectangle(SHEET.x + width + 1, top, 13, rows * (rowHeight + gap));
  if (total > rows)
    drawing.root.addChild(...scrollSpots(bar, { first: first + before, rows, total: total + before }, 1));
};

const SHEETS: Readonly<Record<MakerTab, SheetDrawer>> = { look, profile, numbers, moves };

export function drawSheet(drawing: PageDrawing, screen: MakerScreen): void {
  const fields = drawing.page.entries.slice(MAKER_TABS.length, -1);
  SHEETS[screen.tab](drawing, screen, fields, (field, area, style) => {
    const entry = fields[field];
    if (entry) drawing.entry(entry, MAKER_TABS.length + field, area, makerRow(drawing, style));
  });
}
