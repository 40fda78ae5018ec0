import { Rectangle } from 'pixi.js';
import { inLanguage } from '../../../model/content/Text';
import type { EntryLabel, PageOf } from '../../../model/menu/pages';
import type { VersusLabel } from '../../../model/menu/versus';
import { listed } from '../../text/counting';
import { nameInput } from '../../text/keys';
import { describeSubject, nameLabel } from '../../text/menus';
import { describeTally } from '../../text/versus';
import { TOUCH_SIGNS } from '../../text/touchWords';
import { levelsOf, nameDevice, nameMembers, nameOrigin } from '../../text/versusLabels';
import { VERSUS_WORDS } from '../../text/versusWords';
import { colours, creatureFront, creatureIcon, keyHint, textWidth } from '../../widgets';
import { BODY, fullScreen } from '../menu/fullScreen';
import { SCROLL_BAR_ROOM, type EntryDrawer, type PageDrawing } from '../menu/PageDrawing';
import type { DrawnPage, PageContext } from '../View';
import { VERSUS_LOOKS } from './looks';
import { drawBand, drawEmblem, drawFitted, drawTypeIcons, FRONT_SIDE } from './parts';

const COLUMN = { width: 229, step: 235 } as const;
const ROWS = [
  { y: BODY.top, height: 128 },
  { y: 165, height: 22 },
  { y: 192, height: 22 },
  { y: 219, height: 22 },
] as const;
const MEMBERS_SHOWN = 6;
const WASD = ['up', 'left', 'down', 'right'] as const;

function drawSide(
  drawing: PageDrawing,
  { side, origin, contender: { name, team, bag } }: Extract<VersusLabel, { of: 'side' }>,
  area: Rectangle,
): void {
  const { context } = drawing;
  const words = VERSUS_WORDS[context.language];
  const { x, y, right } = area;
  drawBand(drawing, side, name, { x: x + 5, y: y + 5, width: area.width - 10 });
  const items = bag.reduce((total, { count }) => total + count, 0);
  const summary = listed(nameOrigin(origin, context), items > 0 && words.items(items));
  drawing.caption(summary, x + 7, y + 24, { maxWidth: area.width - 14 });
  const [lead] = team;
  if (!lead) return;
  const front = drawing.add(creatureFront(context.sprites, lead), x + 4, y + 29);
  if (side === 'player') front.updateTransform({ x: front.x + FRONT_SIDE, scaleX: -1 });
  const shown = team.length > MEMBERS_SHOWN ? team.slice(0, MEMBERS_SHOWN - 1) : team;
  const topOf = (row: number): number => y + 34 + row * 15;
  shown.forEach((creature, row) => {
    const level = String(creature.level ?? '');
    const left = drawTypeIcons(drawing, creature.types.slice(0, 1), x + 102, topOf(row)) + 1;
    const room = right - left - textWidth(level, 'small') - 10;
    drawFitted(drawing, inLanguage(creature.name, context.language), left, topOf(row) + 2, room);
    drawing.caption(level, right - 7, topOf(row) + 7, { align: 'right' });
  });
  if (shown.length < team.length)
    drawing.text(words.more(team.length - shown.length), x + 102, topOf(shown.length) + 2, {
      colour: colours.soft,
    });
}

function setupCard(drawing: PageDrawing): EntryDrawer {
  return (entry, area, selected) => {
    const { label } = entry;
    const { context } = drawing;
    if (label.kind !== 'versus') return false;
    drawing.card(entry, area, selected);
    const [left, top, middle] = [area.x + 23, area.y + 6, area.y + 11];
    if (label.of === 'side') drawSide(drawing, label, area);
    if (label.of === 'device') {
      const { side, device } = label;
      const keys = device.isTouch
        ? [TOUCH_SIGNS.tap]
        : WASD.map((way) => nameInput(device.inputs[way], context.language));
      const caps = keyHint(context.sprites, keys, '');
      drawing.add(caps, area.right - 7 - caps.width, area.y + 5);
      drawEmblem(
        drawing,
        device.pad ? 'gamepad' : device.isTouch ? 'window' : 'keyboard',
        area.x + 7,
        middle,
        colours.blue,
      );
      drawFitted(drawing, nameDevice(side, device, context), left, top, caps.x - left - 3);
    }
    if (label.of === 'levels' || label.of === 'bags') {
      drawing.panel(area.x + 6, area.y + 4, 14, 14, 'inset');
      if (label.isOn) drawEmblem(drawing, 'tick', area.x + 8, middle, colours.green);
      drawing.text(nameLabel(label, context), left + 2, top);
    }
    return true;
  };
}

function helpFor(label: EntryLabel | undefined, { language }: PageContext): string {
  const { help } = VERSUS_WORDS[language];
  const of = label?.kind === 'versus' ? label.of : undefined;
  return of === 'side' || of === 'device' || of === 'levels' || of === 'bags' ? help[of] : help.start;
}

export function setupPage(page: PageOf<'versusSetup'>, context: PageContext): DrawnPage {
  const drawing = fullScreen(page, context, {
    look: VERSUS_LOOKS.versus,
    title: VERSUS_WORDS[context.language].entries.versus,
    help: helpFor(page.entries[page.cursor]?.label, context),
  });
  const tally = describeTally(page.subject.score, context);
  if (tally) drawing.text(tally, BODY.right, 7, { colour: colours.gold, align: 'right' });
  page.entries.forEach((entry, rank) => {
    const row = ROWS[Math.floor(rank / page.columns)];
    const x = BODY.left + (rank % page.columns) * COLUMN.step;
    if (row)
      drawing.entry(entry, rank, new Rectangle(x, row.y, COLUMN.width, row.height), setupCard(drawing));
  });
  return drawing;
}

const LIST = { x: BODY.left, y: BODY.top + 1, width: 464, rowHeight: 39, rows: 5, gap: 3 } as const;
const ICONS = { x: 234, step: 33 } as const;

function lineupCard(drawing: PageDrawing): EntryDrawer {
  return (entry, area, selected) => {
    const { label } = entry;
    const { context } = drawing;
    const words = VERSUS_WORDS[context.language];
    const room = ICONS.x - 14;
    drawing.card(entry, area, selected);
    drawFitted(drawing, nameLabel(label, context), area.x + 9, area.y + 8, room);
    if (label.kind !== 'versus' || label.of !== 'lineup') {
      drawing.caption(words.origins.picked, area.x + 9, area.y + 25);
      for (let place = 0; place < MEMBERS_SHOWN; place++) {
        const x = area.x + ICONS.x + place * ICONS.step;
        drawing.panel(x + 2, area.y + 6, 28, 27, 'inset');
        drawing.text('?', x + 16, area.y + 14, { align: 'centre', colour: colours.soft });
      }
      return true;
    }
    const { origin, team } = label;
    const details = listed(nameOrigin(origin, context), levelsOf(team, context));
    drawing.caption(details, area.x + 9, area.y + 25, { maxWidth: room });
    team.slice(0, MEMBERS_SHOWN).forEach((creature, place) => {
      const x = area.x + ICONS.x + place * ICONS.step;
      const icon = drawing.add(creatureIcon(context.sprites, creature, x, area.y + 3));
      if (selected) drawing.enliven(icon);
    });
    if (team.length > MEMBERS_SHOWN)
      drawing.caption(`+${team.length - MEMBERS_SHOWN}`, area.right - 6, area.y + 25, { align: 'right' });
    return true;
  };
}

export function teamsPage(page: PageOf<'versusTeams'>, context: PageContext): DrawnPage {
  const label = page.entries[page.cursor]?.label;
  const isLineup = label?.kind === 'versus' && label.of === 'lineup';
  const title = describeSubject(page.subject, context);
  const drawing = fullScreen(page, context, { look: VERSUS_LOOKS.pickTeam, title });
  drawing.text(`${page.cursor + 1}/${page.entries.length}`, BODY.right, 7, {
    colour: colours.gold,
    align: 'right',
  });
  if (isLineup && context.focused)
    drawFitted(drawing, nameMembers(label.team, context), BODY.left, 255, 320, { colour: colours.paper });
  const width = LIST.width - (page.entries.length > LIST.rows ? SCROLL_BAR_ROOM : 0);
  drawing.list({ ...LIST, width }, lineupCard(drawing));
  return drawing;
}
