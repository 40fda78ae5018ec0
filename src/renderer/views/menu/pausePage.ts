import { inLanguage } from '../../../model/content/Text';
import type { PageOf } from '../../../model/menu/pages';
import { describeDuration } from '../../text/labels';
import { addressed } from '../../text/world';
import { WORLD_WORDS } from '../../text/worldWords';
import { colours, creatureIcon, fitted, TONES, wrap } from '../../widgets';
import type { DrawnPage, PageContext } from '../View';
import { drawReason } from './choicePages';
import { PageDrawing } from './PageDrawing';
import { rowCount } from './scrolling';

type Pause = PageOf<'pause'>['topic'];

const CARD = { x: 8, y: 8, width: 304, height: 143 } as const;
const FACTS = { x: CARD.x + 112, width: CARD.width - 120 } as const;
const NOTE_TOP = CARD.y + CARD.height + 6;
const MOST_BADGES = 8;

function drawFact(drawing: PageDrawing, y: number, emblem: string, name: string, value: string): void {
  drawing.panel(FACTS.x, y, FACTS.width, 23, 'inset');
  drawing.picture(`ui/emblems/${emblem}`, FACTS.x + 6, y + 7).tint = colours.blue;
  const left = FACTS.x + 20;
  const nameWidth = name ? drawing.text(name, left, y + 7, { colour: colours.soft }).width : 0;
  const maxWidth = FACTS.width - 26 - nameWidth;
  if (name) drawing.text(value, FACTS.x + FACTS.width - 7, y + 7, { align: 'right', maxWidth });
  else drawing.text(value, left, y + 7, { maxWidth });
}

function drawCard(drawing: PageDrawing, { heroName, place, money, badges, secondsPlayed }: Pause): void {
  const { context, words } = drawing;
  const { x, y, width, height } = CARD;
  const { deep, face, light } = TONES.green;
  drawing.panel(x, y, width, height);
  drawing
    .shapes()
    .box(x + 1, y + 1, width - 2, 22, light, 3)
    .box(x + 1, y + 2, width - 2, 21, face, 3)
    .box(x + 1, y + 18, width - 2, 4, face)
    .box(x + 1, y + 22, width - 2, 2, deep);
  drawing.text(heroName, x + 10, y + 7, { colour: colours.white, shadow: deep, maxWidth: width - 20 });
  drawing.picture('ui/glade-narrow', x + 6, y + 28);
  const follower = context.scene?.kind === 'map' ? context.scene.follower : undefined;
  drawing.add(fitted(context.sprites.get('portraits/hero'), 96), x + (follower ? -2 : 8), y + 33);
  if (follower) drawing.enliven(drawing.add(creatureIcon(context.sprites, follower, x + 70, y + 96)));
  const facts: (readonly [string, string, string])[] = [];
  facts.push(['pin', '', inLanguage(place ?? context.content.name, context.language)]);
  facts.push(['hourglass', words.timePlayed, describeDuration(secondsPlayed, context)]);
  if (money !== undefined) facts.push(['coins', words.money, String(money)]);
  facts.forEach((fact, rank) => drawFact(drawing, y + 28 + rank * 26, ...fact));
  const badgesToWin = [...context.content.items.values()].filter(({ use }) => use.type === 'badge').length;
  if (badges.length > 0 || (badgesToWin > 0 && context.content.goal === 'ending'))
    drawBadges(drawing, badges, badgesToWin);
}

function drawBadges(drawing: PageDrawing, badges: Pause['badges'], toWin: number): void {
  const y = CARD.y + 107;
  const sockets = Math.max(badges.length, Math.min(MOST_BADGES, toWin));
  const step = Math.min(22, Math.floor((FACTS.width - 66) / Math.max(1, sockets - 1)));
  drawing.panel(FACTS.x, y, FACTS.width, 29, 'well');
  drawing.caption(drawing.words.badges, FACTS.x + 6, y + 12, { colour: colours.gold });
  for (let rank = 0; rank < sockets; rank++) {
    const badge = badges[rank];
    const x = FACTS.x + 42 + rank * step;
    drawing
      .shapes()
      .box(x, y + 5, 20, 20, colours.dusk, 4)
      .box(x + 1, y + 5, 18, 19, colours.night, 4);
    if (badge) drawing.add(fitted(drawing.context.sprites.item(badge), 16), x + 2, y + 7);
  }
}

function drawNote(drawing: PageDrawing, { journal, remaining, heroName }: Pause): void {
  const words = WORLD_WORDS[drawing.context.language];
  const parts = [
    journal && addressed(journal, heroName, drawing.context),
    remaining &&
      `${journal ? `${words.speaks(words.left, '')}` : ''}${words.trainers(remaining.trainers)}, ${words.wild(remaining.wild)}`,
  ];
  const text = parts.filter(Boolean).join('\n');
  if (!text) return;
  const maxWidth = CARD.width - 20;
  const lines = Math.min(5, wrap(text, maxWidth).length);
  drawing.panel(CARD.x, NOTE_TOP, CARD.width, 32 + lines * 15);
  drawing.picture(`ui/emblems/${journal ? 'book' : 'cup'}`, CARD.x + 10, NOTE_TOP + 8).tint = colours.red;
  drawing.text(journal ? words.journal : words.left, CARD.x + 24, NOTE_TOP + 8, { colour: colours.red });
  drawing.shapes().box(CARD.x + 8, NOTE_TOP + 22, CARD.width - 16, 1, colours.tan);
  drawing.text(text, CARD.x + 10, NOTE_TOP + 28, { maxWidth, lines, lineHeight: 15 });
}

export function pausePage(page: PageOf<'pause'>, context: PageContext): DrawnPage {
  const drawing = new PageDrawing(page, context);
  const rows = Math.min(9, rowCount(page));
  drawing.veil();
  drawCard(drawing, page.topic);
  drawNote(drawing, page.topic);
  drawing.panel(320, CARD.y, 152, rows * 26 + 12, 'dark');
  drawing.list({ x: 327, y: CARD.y + 7, width: 138, rowHeight: 22, rows, gap: 4 });
  drawReason(drawing);
  return drawing;
}
