import { Rectangle } from 'pixi.js';
import { inLanguage } from '../../../model/content/Text';
import type { RegionMap } from '../../../model/content/RegionMap';
import type { PageOf } from '../../../model/menu/pages';
import { describeRegionSubject, hauntLines, nameHaunt, REGION_WORDS } from '../../text/region';
import { colours, cursor, textWidth, wrap } from '../../widgets';
import { fitLabel } from '../duel/lettering';
import { BODY, drawEmpty, fullScreen } from '../menu/fullScreen';
import { SCROLL_BAR_ROOM, type PageDrawing } from '../menu/PageDrawing';
import { drawGlade, drawTypes, GLADE } from '../menu/showcase';
import { WORD_LOOKS } from '../menu/wordButton';
import type { PageDrawers } from '../View';
import { RegionSheet, SHEET } from './RegionSheet';

/** Under the map: a name on the left, and what there is to say of it. */
const STRIP = { top: SHEET.bottom, height: 30, nameWidth: 150, arrowRoom: 18, lines: 3 } as const;
/** The strip of a haunt, which often has several lines. */
const AIRY = { lineHeight: 16, padding: 10, headroom: 28, nameWidth: 190 } as const;
const LIST = { x: 177, y: BODY.top, width: 295, rowHeight: 51, rows: 4, gap: 2 } as const;

interface Strip {
  readonly name: string;
  readonly lines: readonly string[];
  readonly margin: number;
  readonly nameWidth: number;
  /** How many pixels of the map it may cover, to give its lines more air. */
  readonly headroom: number;
}

/** Returns its area. */
function drawStrip(drawing: PageDrawing, { name, lines, margin, nameWidth, headroom }: Strip): Rectangle {
  const left = margin + nameWidth + 12;
  const maxWidth = SHEET.width - margin - left;
  const rows = wrap(lines.join('\n'), maxWidth);
  const rise = rows.length * AIRY.lineHeight + AIRY.padding - STRIP.height;
  const isAiry = rise > 0 && rise <= headroom;
  const [top, height] = isAiry ? [STRIP.top - rise, STRIP.height + rise] : [STRIP.top, STRIP.height];
  drawing
    .shapes()
    .box(0, top, SHEET.width, height, colours.paper)
    .box(0, top, SHEET.width, 1, colours.ink)
    .box(0, top + height - 2, SHEET.width, 2, colours.parchment)
    .box(margin + nameWidth + 4, top + 5, 1, height - 10, colours.tan);
  drawing.add(fitLabel(drawing.context.sprites, name, margin, top + height / 2 - 5, nameWidth));
  if (isAiry)
    drawing.text(rows.join('\n'), left, top + 8, { colour: colours.soft, lineHeight: AIRY.lineHeight });
  else drawLines(drawing, lines, left, top + height / 2, maxWidth);
  return new Rectangle(0, top, SHEET.width, height);
}

/** Centred on `middle`: two lines of large letters, or else three of small ones, in which many ways run on. */
function drawLines(
  drawing: PageDrawing,
  lines: readonly string[],
  x: number,
  middle: number,
  maxWidth: number,
): void {
  const large = wrap(lines.join('\n'), maxWidth);
  if (large.length <= 2)
    return void drawing.text(large.join('\n'), x, middle + 2 - 7 * large.length, {
      colour: colours.soft,
      lineHeight: 13,
    });
  const text = lines.join(lines.length > STRIP.lines ? '. ' : '\n');
  const rows = Math.min(STRIP.lines, wrap(text, maxWidth, 'small').length);
  drawing.text(text, x, middle - 4 * rows + 1, {
    font: 'small',
    maxWidth,
    lines: STRIP.lines,
    lineHeight: 8,
  });
}

function drawHauntsOnMap(
  drawing: PageDrawing,
  { subject, entries }: PageOf<'haunts'>,
  region: RegionMap,
): void {
  const { context, page } = drawing;
  const sheet = new RegionSheet(drawing, region, subject);
  const places = entries.map(({ label }) => (label.kind === 'haunt' ? label.place : undefined));
  const pointed = places[page.cursor];
  places.forEach((place, rank) => {
    // Of two haunts in one place, the mouse stays on the one that has the cursor.
    if (!place || rank !== (place === pointed ? page.cursor : places.indexOf(place))) return;
    drawing.areas.set(rank, sheet.areaOf(place));
    sheet.outline(place);
  });
  if (pointed) sheet.pinCreature(pointed, subject.look);
  const label = drawing.current?.label;
  if (label?.kind !== 'haunt') return;
  const { arrowRoom } = STRIP;
  const name = nameHaunt(label, context);
  const { top, height } = drawStrip(drawing, {
    name,
    lines: hauntLines(label, context),
    margin: arrowRoom,
    nameWidth: Math.min(AIRY.nameWidth, textWidth(name) + 3),
    headroom: Math.min(AIRY.headroom, STRIP.top - (pointed ? sheet.areaOf(pointed).bottom : 0)),
  });
  if (entries.length < 2) return;
  drawing.text(`${page.cursor + 1}/${entries.length}`, BODY.right, 7, {
    colour: colours.gold,
    align: 'right',
  });
  drawing.add(cursor(context.sprites, 6, top + height / 2 - 5, 'left'));
  drawing.add(cursor(context.sprites, SHEET.width - 12, top + height / 2 - 5, 'right'));
  drawing.arrows = {
    left: new Rectangle(0, top, 3 * arrowRoom, height),
    right: new Rectangle(SHEET.width - 3 * arrowRoom, top, 3 * arrowRoom, height),
  };
}

function drawHauntsInList(drawing: PageDrawing, { subject: { look }, entries }: PageOf<'haunts'>): void {
  const { context } = drawing;
  drawing.panel(BODY.left, BODY.top, GLADE.width + 12, GLADE.height + 32);
  drawGlade(drawing, look, BODY.left + 6, BODY.top + 6);
  drawTypes(drawing, look.types, BODY.left + 6 + GLADE.width / 2, BODY.top + GLADE.height + 11);
  const width = LIST.width - (entries.length > LIST.rows ? SCROLL_BAR_ROOM : 0);
  drawing.list({ ...LIST, width }, (entry, area, selected) => {
    if (entry.label.kind !== 'haunt') return false;
    drawing.card(entry, area, selected);
    drawing.picture(
      `ui/emblems/${entry.label.where === 'map' ? 'pin' : 'sprout'}`,
      area.x + 8,
      area.y + 7,
    ).tint = colours.red;
    drawing.add(
      fitLabel(context.sprites, nameHaunt(entry.label, context), area.x + 22, area.y + 6, area.width - 30),
    );
    drawLines(drawing, hauntLines(entry.label, context), area.x + 22, area.y + 34, area.width - 30);
    return true;
  });
}

export const regionPages: PageDrawers<'region' | 'haunts'> = {
  region(page, context) {
    const { subject, entries } = page;
    const { language, content } = context;
    const pointed = subject.shown[page.cursor];
    const drawing = fullScreen(page, context, {
      look: WORD_LOOKS.region,
      title: describeRegionSubject(subject, context),
      help: pointed && pointed === subject.here ? REGION_WORDS[language].here : undefined,
      hints: pointed?.landing ? ['back', 'travel'] : ['back'],
    });
    if (!content.region) return drawing;
    const sheet = new RegionSheet(drawing, content.region, subject);
    subject.shown.forEach((place, rank) => drawing.areas.set(rank, sheet.areaOf(place)));
    sheet.tagTowns((place) => entries[subject.shown.indexOf(place)]?.blocked !== 'wayUnknown');
    if (pointed) sheet.select(pointed);
    if (subject.here) sheet.pinHero(subject.here);
    const [name, about] = [pointed?.name, pointed?.about].map((text) => inLanguage(text ?? '', language));
    drawStrip(drawing, {
      name: name ?? '',
      lines: [about ?? ''],
      margin: BODY.left,
      nameWidth: STRIP.nameWidth,
      headroom: 0,
    });
    return drawing;
  },

  haunts(page, context) {
    const { region } = context.content;
    const drawing = fullScreen(page, context, {
      look: WORD_LOOKS.catalogue,
      title: describeRegionSubject(page.subject, context),
      hints: page.entries.length > 1 ? ['back', region ? 'change' : 'choose'] : ['back'],
    });
    if (page.entries.length === 0)
      drawEmpty(drawing, 'ui/sign-question', REGION_WORDS[context.language].notFound);
    else if (region) drawHauntsOnMap(drawing, page, region);
    else drawHauntsInList(drawing, page);
    return drawing;
  },
};
