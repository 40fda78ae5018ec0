import { inLanguage } from '../../../model/content/Text';
import type { PageOf } from '../../../model/menu/pages';
import { nameHour } from '../../text/hours';
import { describeDuration } from '../../text/saves';
import { SAVE_WORDS } from '../../text/saveWords';
import { listTwists } from '../../text/twists';
import { addressed, describeRemaining } from '../../text/world';
import { WORLD_WORDS } from '../../text/worldWords';
import { colours, creatureIcon, fitted, TONES, wrap } from '../../widgets';
import { picturesOf } from '../region/regionPictures';
import type { DrawnPage, PageContext } from '../View';
import { PageDrawing } from './PageDrawing';
import { drawBanner, drawKeys, drawReason } from './plates';
import { rowCount } from './scrolling';

type Pause = PageOf<'pause'>['subject'];

interface Fact {
  readonly emblem: string;
  readonly name?: string;
  readonly value: string | number;
}

const CARD = { x: 8, y: 8, width: 304, height: 143 } as const;
const FACTS = { x: CARD.x + 112, y: CARD.y + 28, width: CARD.width - 119, height: 108, gap: 3 } as const;
const BADGES = { height: 29, mostSockets: 8 } as const;
const NOTE = { y: CARD.y + CARD.height + 6, width: CARD.width - 20, mostLines: 5 } as const;

function drawFacts(drawing: PageDrawing, facts: readonly Fact[], room: number): void {
  const step = Math.floor((room + FACTS.gap) / facts.length);
  facts.forEach(({ emblem, name, value }, rank) => {
    const top = FACTS.y + rank * step;
    const y = top + Math.floor((step - FACTS.gap - 9) / 2);
    drawing.panel(FACTS.x, top, FACTS.width, step - FACTS.gap, 'inset');
    drawing.picture(`ui/emblems/${emblem}`, FACTS.x + 6, y + 1).tint = colours.blue;
    const nameWidth = name ? drawing.text(name, FACTS.x + 20, y, { colour: colours.soft }).width : 0;
    const maxWidth = FACTS.width - 26 - nameWidth;
    if (name) drawing.text(String(value), FACTS.x + FACTS.width - 7, y, { align: 'right', maxWidth });
    else drawing.text(String(value), FACTS.x + 20, y, { maxWidth });
  });
}

function drawCard(drawing: PageDrawing, { heroName, isUnsaved, twists }: Pause): void {
  const { sprites, scene, language } = drawing.context;
  const { x, y, width, height } = CARD;
  const tone = isUnsaved ? 'red' : 'green';
  drawing.panel(x, y, width, height);
  drawBanner(drawing, x, y, width, tone);
  const style = { colour: colours.white, shadow: TONES[tone].deep };
  const aside = isUnsaved ? SAVE_WORDS[language].autosaveFails : listTwists(twists, drawing.context);
  const font = isUnsaved ? {} : ({ font: 'small' } as const);
  const taken = aside
    ? drawing.text(aside, x + width - 10, y + (isUnsaved ? 7 : 9), { ...style, ...font, align: 'right' })
        .width + 8
    : 0;
  drawing.text(heroName, x + 10, y + 7, { ...style, maxWidth: width - 20 - taken });
  drawing.picture('ui/glade-narrow', x + 6, y + 28);
  const follower = scene?.kind === 'map' ? scene.follower : undefined;
  drawing.add(fitted(sprites.get('portraits/hero'), 96), x + (follower ? -2 : 8), y + 33);
  if (follower) drawing.enliven(drawing.add(creatureIcon(sprites, follower, x + 70, y + 96)));
}

/** One for each badge held, and empty ones for the rest of a story's. */
function countSockets({ badges }: Pause, { content }: PageContext): number {
  const inPack = [...content.items.values()].filter(({ use }) => use.type === 'badge').length;
  return Math.max(badges.length, content.goal === 'ending' ? Math.min(BADGES.mostSockets, inPack) : 0);
}

function drawBadges(drawing: PageDrawing, { badges }: Pause, sockets: number): void {
  const y = FACTS.y + FACTS.height - BADGES.height;
  const step = Math.min(22, (FACTS.width - 66) / Math.max(1, sockets - 1));
  drawing.panel(FACTS.x, y, FACTS.width, BADGES.height, 'well');
  drawing.caption(drawing.words.badges, FACTS.x + 6, y + 12, { colour: colours.gold });
  const holes = drawing.shapes();
  for (let rank = 0; rank < sockets; rank++) {
    const badge = badges[rank];
    const x = FACTS.x + 42 + Math.floor(rank * step);
    holes.box(x, y + 5, 20, 20, colours.dusk, 4).box(x + 1, y + 5, 18, 19, colours.night, 4);
    if (badge) drawing.add(fitted(drawing.context.sprites.item(badge), 16), x + 2, y + 7);
  }
}

function drawNote(drawing: PageDrawing, emblem: string, title: string, text: string): void {
  const lines = Math.min(NOTE.mostLines, wrap(text, NOTE.width).length);
  drawing.panel(CARD.x, NOTE.y, CARD.width, 33 + lines * 15);
  drawing.picture(`ui/emblems/${emblem}`, CARD.x + 10, NOTE.y + 9).tint = colours.red;
  drawing.text(title, CARD.x + 24, NOTE.y + 8, { colour: colours.red });
  drawing.shapes().box(CARD.x + 8, NOTE.y + 22, CARD.width - 16, 1, colours.tan);
  drawing.text(text, CARD.x + 10, NOTE.y + 28, { maxWidth: NOTE.width, lines, lineHeight: 15 });
}

function drawProgress(drawing: PageDrawing, subject: Pause): void {
  const { context, words } = drawing;
  const { place, hour, money, journal, remaining } = subject;
  const sockets = countSockets(subject, context);
  const facts: Fact[] = [
    { emblem: 'pin', value: inLanguage(place ?? context.content.name, context.language) },
    ...(hour ? [{ emblem: hour.isNight ? 'moon' : 'sun', value: nameHour(hour, context) }] : []),
    { emblem: 'hourglass', name: words.timePlayed, value: describeDuration(subject.secondsPlayed, context) },
  ];
  if (money !== undefined) facts.push({ emblem: 'coins', name: words.money, value: money });
  const notes = [journal ? addressed(journal, subject.heroName, context) : remaining && words.beatThemAll];
  if (remaining && sockets > 0) notes.push(describeRemaining(remaining, context));
  else if (remaining) {
    facts.push(
      { emblem: 'person', name: words.trainersLeft, value: remaining.trainers },
      { emblem: 'creatures', name: words.wildLeft, value: remaining.wild },
    );
  }
  drawFacts(drawing, facts, FACTS.height - (sockets > 0 ? BADGES.height + FACTS.gap : 0));
  if (sockets > 0) drawBadges(drawing, subject, sockets);
  if (journal) drawNote(drawing, 'book', WORLD_WORDS[context.language].journal, notes.join('\n'));
  else if (remaining) drawNote(drawing, 'cup', words.goal, notes.join('\n'));
}

export function pausePage(page: PageOf<'pause'>, context: PageContext): DrawnPage {
  const drawing = new PageDrawing(page, context);
  const rows = rowCount(page);
  // With Storage, Map and Quests, the buttons close up to stay clear of the keys.
  const gap = Math.min(4, 12 - rows);
  const rowHeight = rows > 9 ? 20 : 22;
  drawing.veil();
  drawCard(drawing, page.subject);
  drawProgress(drawing, page.subject);
  drawing.panel(320, CARD.y, 152, rows * (rowHeight + gap) + 16 - gap, 'dark');
  drawing.list({ x: 327, y: CARD.y + 7, width: 138, rowHeight, rows, gap });
  drawKeys(drawing, 'right', ['confirm', 'back']);
  drawReason(drawing);
  // The map is then ready by the time that the cursor gets to it.
  const { region } = context.content;
  if (region && !region.picture) drawing.everyFrame = () => picturesOf(region).paintAhead();
  return drawing;
}
