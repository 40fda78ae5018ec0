// The maker's searchable lists: the pack's species, and the choices of a type, an ability or a move.
import { Rectangle, Sprite } from 'pixi.js';
import type { Species } from '../../../model/content/tables';
import { inLanguage } from '../../../model/content/Text';
import { randomAnatomy } from '../../../model/creature/anatomyOf';
import type { CreatureLook } from '../../../model/creature/Creature';
import type { PageOf } from '../../../model/menu/pages';
import { BASE_STATS, statIn, totalOf } from '../../../model/studio/maker/Tweak';
import { helpFor, nameMakerList, nameStat } from '../../text/maker';
import { MAKER_WORDS } from '../../text/makerWords';
import { SHORT_STAT_NAMES } from '../../text/stats';
import { colours, creatureIcon, keyHint, TONES, typeBadge } from '../../widgets';
import { fitLabel } from '../duel/lettering';
import { BODY, drawEmpty, fullScreen } from '../menu/fullScreen';
import { SCROLL_BAR_ROOM, type EntryDrawer, type PageDrawing } from '../menu/PageDrawing';
import { drawGlade, GLADE } from '../menu/showcase';
import type { DrawnPage, PageContext } from '../View';
import { drawRemark, drawStatBar, FULL_BAR, MAKER_LOOK } from './parts';
import { makerRow } from './rows';

const DETAIL = new Rectangle(228, BODY.top, 244, BODY.height);
const GRID = { x: BODY.left, y: BODY.top + 1, width: 205, rowHeight: 40, rows: 5, gap: 2 } as const;
const CHOICES = { x: BODY.left + 2, y: BODY.top + 1, rowHeight: 21, rows: 7, gap: 3 } as const;
const ABOUT = new Rectangle(BODY.left, BODY.top + 170, BODY.right - BODY.left, 40);

function lookOf({ id, name, types }: Species): CreatureLook {
  return { species: id, name, types };
}

function searchScreen(page: PageOf<'bestiary' | 'makerChoice'>, context: PageContext): PageDrawing {
  const { sought } = page.subject;
  const words = MAKER_WORDS[context.language];
  const drawing = fullScreen(page, context, {
    look: MAKER_LOOK,
    title: nameMakerList(page.subject, context),
  });
  drawing.panel(312, 3, 160, 18, 'well');
  drawing.picture('ui/emblems/lens', 317, 7).tint = colours.mist;
  drawing.text(sought || words.seek, 331, 7, { colour: sought ? colours.gold : colours.mist, maxWidth: 136 });
  const keys = (['run', 'down'] as const).map((command) => context.keyFor(command));
  drawing.add(keyHint(context.sprites, keys, words.jump), BODY.left, 254);
  return drawing;
}

function speciesCell(drawing: PageDrawing): EntryDrawer {
  return ({ label }, { x, y, width, height }, selected) => {
    drawing.panel(x, y, width, height, selected ? 'selected' : 'paper');
    if (label.kind === 'maker' && label.of === 'species') {
      const icon = drawing.add(
        creatureIcon(drawing.context.sprites, lookOf(label.species)),
        x + ((width - 32) >> 1),
        y + 3,
      );
      if (selected) drawing.enliven(icon);
    } else drawPlus(drawing, x + (width >> 1), y + 19);
    return true;
  };
}

function drawPlus(drawing: PageDrawing, x: number, y: number): void {
  const { deep, face } = TONES.green;
  const [long, thick] = [20, 6];
  const cross = (grown: number, down: number, colour: number): void =>
    void drawing
      .shapes()
      .box(x - long / 2 - grown, y - thick / 2 - grown + down, long + 2 * grown, thick + 2 * grown, colour, 1)
      .box(
        x - thick / 2 - grown,
        y - long / 2 - grown + down,
        thick + 2 * grown,
        long + 2 * grown,
        colour,
        1,
      );
  cross(1, 1, deep);
  cross(1, 0, deep);
  cross(0, 0, face);
}

function drawSpecies(drawing: PageDrawing, species: Species): void {
  const { context } = drawing;
  const { sprites, language, content } = context;
  const words = MAKER_WORDS[language];
  const { x, y, width } = DETAIL;
  const aside = x + GLADE.width + 12;
  const room = DETAIL.right - 6 - aside;
  drawing.text(inLanguage(species.name, language), x + 9, y + 8, { maxWidth: width - 18 });
  drawGlade(drawing, lookOf(species), x + 6, y + 23);
  species.types.forEach((type, rank) =>
    drawing.add(typeBadge(context, type, true), aside, y + 26 + rank * 16),
  );
  const ability = inLanguage(
    content.traits.get(species.ability ?? '')?.name ?? words.words.noAbility,
    language,
  );
  drawing.caption(words.ability, aside, y + 68);
  drawing.add(fitLabel(sprites, ability, aside, y + 77, room));
  drawing.caption(words.total, aside, y + 106);
  drawing.text(String(totalOf(species.base)), aside, y + 115);
  drawing.panel(x + 6, y + 134, width - 12, 71, 'inset');
  const full = Math.max(FULL_BAR, ...BASE_STATS.map((stat) => statIn(species.base, stat)));
  BASE_STATS.forEach((stat, rank) => {
    const [value, top] = [statIn(species.base, stat), y + 141 + rank * 10];
    drawing.caption(nameStat(stat, context, SHORT_STAT_NAMES), x + 13, top + 1);
    drawing.caption(String(value), x + 74, top + 1, { align: 'right', colour: colours.ink });
    drawStatBar(drawing, new Rectangle(x + 79, top, width - 92, 7), stat, value / full);
  });
}

function drawInvitation(drawing: PageDrawing, count: number): void {
  const words = MAKER_WORDS[drawing.context.language];
  const { x, y, width } = DETAIL;
  const centre = x + width / 2;
  drawing.text(words.words.newCreature, centre, y + 8, { align: 'centre' });
  drawing.picture('ui/glade', centre - GLADE.width / 2, y + 23);
  const shadow = drawing.add(
    new Sprite(drawing.context.sprites.anatomy(randomAnatomy(count), 'front')),
    centre - 48,
    y + 28,
  );
  Object.assign(shadow, { tint: 0x000000, alpha: 0.7 });
  drawing.enliven(shadow);
  drawing.text('?', centre, y + 86, { align: 'centre', colour: colours.gold }).scale.set(2);
  drawing.panel(x + 6, y + 134, width - 12, 71, 'inset');
  drawing.text(words.wordHelp.newCreature, centre, y + 147, {
    align: 'centre',
    maxWidth: width - 36,
    lines: 3,
    lineHeight: 15,
  });
}

export function bestiaryPage(page: PageOf<'bestiary'>, context: PageContext): DrawnPage {
  const drawing = searchScreen(page, context);
  const { count, remark } = page.subject;
  const label = drawing.current?.label;
  drawing.text(MAKER_WORDS[context.language].count(count), 304, 7, { colour: colours.gold, align: 'right' });
  drawing.add(
    keyHint(context.sprites, context.keyFor('undo'), MAKER_WORDS[context.language].words.undo),
    DETAIL.x,
    254,
  );
  drawing.list(GRID, speciesCell(drawing));
  drawing.panel(DETAIL.x, DETAIL.y, DETAIL.width, DETAIL.height);
  if (label?.kind === 'maker' && label.of === 'species') drawSpecies(drawing, label.species);
  else drawInvitation(drawing, count);
  if (remark) drawRemark(drawing, remark, DETAIL);
  return drawing;
}

export function choicePage(page: PageOf<'makerChoice'>, context: PageContext): DrawnPage {
  const drawing = searchScreen(page, context);
  const label = drawing.current?.label;
  if (label?.kind !== 'maker')
    return (drawEmpty(drawing, 'ui/acorn', MAKER_WORDS[context.language].noMatch), drawing);
  const isLong = page.entries.length > CHOICES.rows * page.columns;
  drawing.list({ ...CHOICES, width: ABOUT.width - 2 - (isLong ? SCROLL_BAR_ROOM : 0) }, makerRow(drawing));
  drawing.panel(ABOUT.x, ABOUT.y, ABOUT.width, ABOUT.height, 'dark');
  const style = { colour: colours.paper, maxWidth: ABOUT.width - 18, lines: 2, lineHeight: 14 };
  drawing.paragraph(helpFor(label, context), ABOUT.x + 9, ABOUT.y + 7, style);
  return drawing;
}
