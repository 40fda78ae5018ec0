import { Rectangle } from 'pixi.js';
import type { EntryScene } from '../../../model/menu/pages';
import { LONGEST_TEXT, type FieldLabel, type StudioSubject } from '../../../model/menu/studio';
import { nameLabel } from '../../text/menus';
import { inWords, nameField, valueOfField } from '../../text/studio';
import { STUDIO_WORDS } from '../../text/studioWords';
import { button, colours, cursor, textWidth, wrap } from '../../widgets';
import { BODY, drawEmpty, fullScreen } from '../menu/fullScreen';
import { PageDrawing, SCROLL_BAR_ROOM, type EntryDrawer } from '../menu/PageDrawing';
import { SCREEN, type PageDrawers } from '../View';
import { BARS } from './bars';
import { STUDIO_LOOKS } from './looks';
import { drawSwatch } from './swatches';

const FORM = { width: 226, rowHeight: 19, gap: 1, rows: 9, head: 24 } as const;
const DIAL = { width: 108, arrow: 16 } as const;
const TILES = { x: 12, y: BODY.top + 2, width: 448, rowHeight: 48, rows: 4, gap: 2 } as const;
const TEXT = { lines: 3, step: 15, height: 58 } as const;
const KEYS = { x: 11, y: 120, step: 23, height: 23 } as const;

function drawButton(drawing: PageDrawing, label: FieldLabel, area: Rectangle, selected: boolean): boolean {
  const { name, value } = label;
  const look =
    typeof name === 'object' &&
    'word' in name &&
    value === undefined &&
    !label.picture &&
    STUDIO_LOOKS[name.word];
  if (!look) return false;
  const { context } = drawing;
  const style = { tone: look[0], icon: `ui/emblems/${look[1]}`, selected };
  drawing.add(
    button(context.sprites, area.x, area.y, area.width, area.height, nameField(label, context), style),
  );
  return true;
}

function drawDial(
  drawing: PageDrawing,
  value: string,
  { right, y, height }: Rectangle,
  selected: boolean,
): void {
  const x = right - DIAL.width - 2;
  drawing.text(value, x + DIAL.width / 2, y + 4, {
    align: 'centre',
    colour: colours.blue,
    maxWidth: DIAL.width - 22,
  });
  if (!selected) return;
  const sideAt = (left: number): Rectangle => new Rectangle(left, y, DIAL.arrow, height);
  drawing.arrows = { left: sideAt(x - 2), right: sideAt(right - DIAL.arrow) };
  for (const side of ['left', 'right'] as const)
    drawing.add(cursor(drawing.context.sprites, drawing.arrows[side].x + 4, y + 4, side));
}

function fieldRow(drawing: PageDrawing): EntryDrawer {
  const { context } = drawing;
  return (entry, area, selected) => {
    const { label } = entry;
    if (label.kind !== 'field') return false;
    if (drawButton(drawing, label, area, selected)) return true;
    const [name, value] = [nameField(label, context), valueOfField(label, context)];
    drawing.card(entry, area, selected);
    const right = area.right - (label.picture ? 29 : 6);
    if (label.picture)
      drawing.add(
        drawSwatch(label.picture, new Rectangle(area.right - 25, area.y + 2, 22, area.height - 4), context),
      );
    const room = right - area.x - 7;
    const valueRoom = label.isDial ? DIAL.width - 4 : Math.min(textWidth(value), room / 3) + 6;
    // A line of a script is mostly its text, so its key is written small.
    const isKey = label.isLine === true;
    const maxWidth = room - (value ? valueRoom : 0);
    const title =
      isKey || textWidth(name) > maxWidth
        ? drawing.text(name, area.x + 7, area.y + 7, {
            font: 'small',
            colour: isKey ? colours.soft : colours.ink,
            maxWidth,
          })
        : drawing.text(name, area.x + 7, area.y + 4);
    if (label.isDial) drawDial(drawing, value, area, selected);
    else
      drawing.text(value, right, area.y + 4, {
        align: 'right',
        colour: colours.blue,
        maxWidth: room - title.width - 6,
      });
    return true;
  };
}

function tile(drawing: PageDrawing): EntryDrawer {
  return (entry, area, selected) => {
    const picture = entry.label.kind === 'field' ? entry.label.picture : undefined;
    drawing.panel(area.x, area.y, area.width, area.height, selected ? 'selected' : 'paper');
    if (picture)
      drawing.add(
        drawSwatch(
          picture,
          new Rectangle(area.x + 3, area.y + 3, area.width - 7, area.height - 8),
          drawing.context,
        ),
      );
    return true;
  };
}

/** The lines around the caret, which is found by laying out the text with a mark in its place. */
function drawText(
  drawing: PageDrawing,
  { text, caret, isSelected }: Extract<StudioSubject, { kind: 'writing' }>,
  area: Rectangle,
): void {
  const lines = wrap(text, area.width - 20);
  const before = text.slice(0, caret);
  let left = before.replace(/\s/g, '').length;
  const row = Math.max(
    0,
    lines.findIndex((line) => (left -= line.replace(/\s/g, '').length) <= 0),
  );
  const line = lines[row] ?? '';
  let end = line.length;
  for (let after = -left; after > 0; after--) end = line.slice(0, end - 1).trimEnd().length;
  const gap = /\S\s+$/.test(before) ? textWidth('i i') - textWidth('ii') : 0;
  const first = Math.max(0, Math.min(row - 1, lines.length - TEXT.lines));
  if (isSelected)
    drawing.shapes().box(area.x + 7, area.y + 6, textWidth(lines[first] ?? '') + 3, 15, colours.mist);
  drawing.text(lines.slice(first, first + TEXT.lines).join('\n'), area.x + 9, area.y + 9, {
    lineHeight: TEXT.step,
  });
  const x = area.x + 8 + textWidth(line.slice(0, end)) + gap;
  drawing.shapes().box(x, area.y + 6 + (row - first) * TEXT.step, 1, 15, colours.red);
}

function key(drawing: PageDrawing, { label }: EntryScene, area: Rectangle, selected: boolean): boolean {
  if (label.kind === 'field') return drawButton(drawing, label, area, selected);
  const letter = label.kind === 'text' && label.text === ' ' ? '_' : nameLabel(label, drawing.context);
  drawing.panel(area.x, area.y, area.width, area.height, selected ? 'selected' : 'paper');
  drawing.text(letter, area.x + (area.width >> 1), area.y + 6, {
    align: 'centre',
    colour: selected ? colours.red : colours.ink,
  });
  return true;
}

export const studioPages: PageDrawers<StudioSubject['kind']> = {
  /** `StudioView` draws the map, under every page. */
  canvas(page, context) {
    return Object.assign(new PageDrawing(page, context), { hidesBelow: true, fillsScreen: true });
  },

  form(page, context) {
    const drawing = Object.assign(new PageDrawing(page, context), { hidesBelow: true, fillsScreen: true });
    const { title, detail = '', side } = page.subject;
    const rows = Math.min(FORM.rows, page.entries.length);
    const scrollRoom = rows < page.entries.length ? SCROLL_BAR_ROOM + 2 : 0;
    const [x, y] = [side === 'left' ? 4 : SCREEN.width - FORM.width - 4, BARS.top + 4];
    drawing.panel(x, y, FORM.width, FORM.head + rows * (FORM.rowHeight + FORM.gap) + 6, 'dark');
    const heading = drawing.text(inWords(title, context), x + 9, y + 7, {
      colour: colours.gold,
      shadow: colours.midnight,
    });
    drawing.text(detail, x + FORM.width - 9, y + 7, {
      colour: colours.mist,
      align: 'right',
      maxWidth: FORM.width - heading.width - 26,
    });
    drawing.list(
      { ...FORM, x: x + 7, y: y + FORM.head, width: FORM.width - 14 - scrollRoom, rows },
      fieldRow(drawing),
    );
    return drawing;
  },

  gallery(page, context) {
    const words = STUDIO_WORDS[context.language];
    const { title, sought } = page.subject;
    const label = page.entries[page.cursor]?.label;
    const help = label && nameLabel(label, context);
    const drawing = fullScreen(page, context, {
      look: ['teal', 'pencil'],
      title: inWords(title, context),
      help,
    });
    if (sought !== undefined) {
      drawing.panel(312, 3, 160, 18, 'well');
      drawing.text(sought || words.seek, 318, 7, {
        colour: sought ? colours.gold : colours.mist,
        maxWidth: 148,
      });
    }
    if (page.entries.length === 0) drawEmpty(drawing, 'ui/acorn', words.noMatch);
    else drawing.list(TILES, tile(drawing));
    return drawing;
  },

  writing(page, context) {
    const { form, length } = page.subject;
    const words = STUDIO_WORDS[context.language];
    const title = inWords(page.subject.title, context).replace(/^./u, (first) => first.toUpperCase());
    const help = length >= LONGEST_TEXT ? words.textIsFull : words.writingHelp[form];
    const drawing = fullScreen(page, context, { look: ['green', 'quill'], title, help });
    if (length > LONGEST_TEXT / 2)
      drawing.text(`${length}/${LONGEST_TEXT}`, BODY.right, 7, { colour: colours.gold, align: 'right' });
    page.entries.forEach((entry, rank) => {
      const [column, row] = [(rank - 3) % page.columns, Math.floor((rank - 3) / page.columns)];
      if (rank === 0) {
        const area = new Rectangle(BODY.left + 2, BODY.top, BODY.right - BODY.left - 4, TEXT.height);
        drawing.panel(area.x, area.y, area.width, area.height, page.cursor === 0 ? 'selected' : 'paper');
        return drawText(drawing, page.subject, area);
      }
      const area =
        rank < 3
          ? new Rectangle(KEYS.x + (rank - 1) * 116, KEYS.y - 25, 112, 21)
          : new Rectangle(
              KEYS.x + column * KEYS.step,
              KEYS.y + row * (KEYS.height + 1),
              KEYS.step - 1,
              KEYS.height,
            );
      drawing.entry(entry, rank, area, (_, where, selected) => key(drawing, entry, where, selected));
    });
    return drawing;
  },
};
