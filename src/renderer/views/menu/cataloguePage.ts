import type { Container } from 'pixi.js';
import type { EntryLabel, PageOf } from '../../../model/menu/pages';
import { describeCatch, speciesNotes } from '../../text/catalogue';
import { ENTRY_WORDS } from '../../text/entryWords';
import { nameLabel } from '../../text/menus';
import type { TraitNote } from '../../text/traits';
import { TRAIT_WORDS } from '../../text/traitWords';
import { colours, creatureIcon, textWidth, typeBadge, wrap, wrapWithin } from '../../widgets';
import type { DrawnPage, PageContext } from '../View';
import { BODY, drawEmpty, fullScreen } from './fullScreen';
import type { EntryDrawer, PageDrawing } from './PageDrawing';
import type { Hint } from './plates';
import { drawGlade, GLADE } from './showcase';
import { WORD_LOOKS } from './wordButton';

const DETAIL = { x: 228, width: 244 } as const;

function darken(picture: Container, alpha: number): void {
  picture.tint = 0x000000;
  picture.alpha = alpha;
}

function numbered(number: number): string {
  return String(number).padStart(3, '0');
}

function speciesCell(drawing: PageDrawing): EntryDrawer {
  return ({ label }, area, selected) => {
    if (label.kind !== 'species') return false;
    drawing.panel(
      area.x,
      area.y,
      area.width,
      area.height,
      selected ? 'selected' : label.known === 'no' ? 'dim' : 'paper',
    );
    const icon = drawing.add(
      creatureIcon(drawing.context.sprites, label.look),
      area.x + (area.width - 32) / 2,
      area.y + 3,
    );
    if (label.known === 'no') darken(icon, 0.3);
    if (selected) drawing.enliven(icon);
    drawing.caption(numbered(label.number), area.x + 5, area.bottom - 11);
    if (label.known === 'caught') drawing.picture('ui/acorn', area.right - 13, area.bottom - 14);
    return true;
  };
}

function drawDetail(drawing: PageDrawing, label: Extract<EntryLabel, { kind: 'species' }>): void {
  const { context, words } = drawing;
  const { x, width } = DETAIL;
  const aside = x + GLADE.width + 12;
  const front = drawGlade(drawing, label.look, x + 6, BODY.top + 23);
  const name = `${numbered(label.number)}  ${nameLabel(label, context)}`;
  drawing.text(name, x + 9, BODY.top + 8, { maxWidth: width - 18, accents: [numbered(label.number)] });
  if (label.known === 'no') darken(front, 0.7);
  else
    label.look.types.forEach((type, rank) =>
      drawing.add(typeBadge(context, type, true), aside, BODY.top + 26 + rank * 16),
    );
  const [ability] = speciesNotes(label, context);
  if (ability) drawAbility(drawing, ability, aside);
  if (label.known === 'caught') drawing.picture('items/ball', aside - 1, BODY.top + 102);
  drawing.caption(words.known[label.known], aside, BODY.top + 122);
  const text = { no: words.notMet, seen: words.catchToLearn, caught: describeCatch(label, context) }[
    label.known
  ];
  const maxWidth = width - 24;
  const most = ability ? { big: 3, small: 4 } : { big: 5, small: 7 };
  const style =
    wrap(text, maxWidth).length > most.big
      ? ({ font: 'small', lines: most.small } as const)
      : { lines: most.big, lineHeight: 13 };
  drawing.panel(x + 6, BODY.top + 134, width - 12, 71, 'inset');
  drawing.text(text, x + 12, BODY.top + 139, { maxWidth, ...style });
  if (!ability) return;
  const effect = wrapWithin(words.pair(ability.name, ability.about), maxWidth, 3, 'small');
  const small = { font: 'small', lineHeight: 8, colour: colours.blue } as const;
  drawing.text(effect.join('\n'), x + 12, BODY.top + 203 - effect.length * 8, small);
}

function drawAbility(drawing: PageDrawing, { kind, name }: TraitNote, x: number): void {
  const maxWidth = DETAIL.x + DETAIL.width - 6 - x;
  const isLarge =
    name.split(' ').every((word) => textWidth(word) <= maxWidth) && wrap(name, maxWidth).length <= 2;
  const style = isLarge ? { lines: 2, lineHeight: 13 } : ({ font: 'small', lines: 3 } as const);
  drawing.caption(TRAIT_WORDS[drawing.context.language].kinds[kind], x, BODY.top + 63);
  drawing.text(name, x, BODY.top + 72, { maxWidth, ...style });
}

export function cataloguePage(page: PageOf<'catalogue'>, context: PageContext): DrawnPage {
  const title = ENTRY_WORDS[context.language].catalogue;
  const pointed = page.entries[page.cursor]?.label;
  const isMet = pointed?.kind === 'species' && pointed.known !== 'no';
  const hints: readonly Hint[] = isMet ? ['back', 'locate'] : ['back'];
  const drawing = fullScreen(page, context, { look: WORD_LOOKS.catalogue, title, hints });
  const { words } = drawing;
  const counts = `${words.pair(words.seen, page.subject.seen)}    ${words.pair(words.caught, page.subject.caught)}`;
  drawing.text(counts, BODY.right, 7, { colour: colours.gold, align: 'right' });
  if (page.entries.length === 0) {
    drawEmpty(drawing, 'ui/cover-red', words.emptyCatalogue);
    return drawing;
  }
  drawing.list(
    { x: BODY.left, y: BODY.top + 1, width: 205, rowHeight: 50, rows: 4, gap: 3 },
    speciesCell(drawing),
  );
  drawing.panel(DETAIL.x, BODY.top, DETAIL.width, BODY.height);
  if (drawing.current?.label.kind === 'species') drawDetail(drawing, drawing.current.label);
  return drawing;
}
