import { Rectangle } from 'pixi.js';
import type { PageOf, Word } from '../../../model/menu/pages';
import type { SaveSummary } from '../../../model/menu/saves';
import { familyOf } from '../../../model/storage/slots';
import { describeSubject } from '../../text/menus';
import { describeDate, describeDuration, placeOfSave, saveOfSlot, stateOfSlot } from '../../text/saves';
import { SAVE_WORDS } from '../../text/saveWords';
import { colours, creatureIcon, TONES } from '../../widgets';
import type { DrawnPage, PageContext } from '../View';
import { BODY, drawEmpty, fullScreen } from './fullScreen';
import type { EntryDrawer, PageDrawing } from './PageDrawing';
import { widthFor, WORD_LOOKS } from './wordButton';

const LIST = { x: 16, y: BODY.top + 7, width: 448, rowHeight: 50, rows: 3, gap: 6 } as const;
const ERRANDS = { y: 214, height: 22, gap: 4, mostPadding: 40 } as const;
const PURPOSE_WORDS = { save: 'save', load: 'load', erase: 'eraseSave', copyOut: 'copySaveOut' } as const;
const FILE_WORDS: readonly Word[] = ['saveToFile', 'openSaveFile', 'copySaveOut'];
const ICONS_SHOWN = 6;
const FAMILY_TONES = { auto: 'teal', manual: 'blue', before: 'amber' } as const;

function drawSave(drawing: PageDrawing, save: SaveSummary, area: Rectangle, trouble?: string): void {
  const { context, words } = drawing;
  const x = area.x + 48;
  const teamLeft = area.right - 8 - ICONS_SHOWN * 31;
  const maxWidth = teamLeft - x - 8;
  drawing.text(save.heroName, x, area.y + 7, { maxWidth });
  drawing.text(trouble ?? placeOfSave(save, context) ?? '', x, area.y + 22, {
    maxWidth,
    colour: trouble ? colours.red : colours.blue,
  });
  const played = words.pair(words.timePlayed, describeDuration(save.secondsPlayed, context));
  drawing.caption(`${played}  ·  ${describeDate(save.savedAt, context)}`, x, area.y + 38, { maxWidth });
  if (save.sideGame) return;
  drawing.panel(teamLeft - 2, area.y + 6, ICONS_SHOWN * 31 + 4, 36, 'inset');
  save.team.slice(0, ICONS_SHOWN).forEach((look, rank) => {
    drawing.add(creatureIcon(context.sprites, look, teamLeft + rank * 31, area.y + 8));
  });
}

function slotCard(drawing: PageDrawing): EntryDrawer {
  return (entry, area, selected) => {
    if (entry.label.kind !== 'slot') return false;
    const { slot } = entry.label;
    const words = SAVE_WORDS[drawing.context.language];
    const family = familyOf(slot.slot);
    const tone = TONES[slot.state === 'empty' ? 'grey' : FAMILY_TONES[family]];
    drawing.card(entry, area, selected);
    drawing
      .shapes()
      .box(area.x + 6, area.y + 6, 36, 36, tone.deep, 4)
      .box(area.x + 6, area.y + 6, 36, 34, tone.face, 4);
    const style = { align: 'centre', colour: colours.white, shadow: tone.deep } as const;
    if (family === 'auto') drawing.text(words.tags.auto, area.x + 24, area.y + 18, style);
    else if (family === 'before') drawing.caption(words.tags.before, area.x + 24, area.y + 21, style);
    else drawing.text(slot.slot, area.x + 23, area.y + 12, style).scale.set(2);
    const save = saveOfSlot(slot);
    if (save) drawSave(drawing, save, area, stateOfSlot(slot, drawing.context));
    else if (slot.state === 'empty')
      drawing.text(words.slotStates.empty, area.x + 48, area.y + 19, { colour: colours.soft });
    else if (slot.state !== 'saved') {
      drawing.text(words.slotStates[slot.state], area.x + 48, area.y + 19, { colour: colours.red });
      drawing.picture(
        slot.state === 'newer' ? 'ui/sign-warning' : 'ui/sign-error',
        area.right - 40,
        area.y + 9,
      );
    }
    return true;
  };
}

/** Side by side under the slots, so that they stay in sight however many those are. */
function drawErrands(drawing: PageDrawing, first: number): void {
  const errands = drawing.page.entries.slice(first);
  const least = errands.map((entry) => widthFor([entry], drawing.context));
  const spare = LIST.width - least.reduce((sum, width) => sum + width + ERRANDS.gap, -ERRANDS.gap);
  const more = Math.min(ERRANDS.mostPadding, Math.floor(spare / errands.length));
  let x = LIST.x + Math.floor((spare - more * errands.length) / 2);
  errands.forEach((entry, rank) => {
    const width = (least[rank] ?? 0) + more;
    drawing.entry(entry, first + rank, new Rectangle(x, ERRANDS.y, width, ERRANDS.height));
    x += width + ERRANDS.gap;
  });
}

export function slotsPage(page: PageOf<'slots'>, context: PageContext): DrawnPage {
  const words = SAVE_WORDS[context.language];
  const label = page.entries[page.cursor]?.label;
  const drawing = fullScreen(page, context, {
    look: WORD_LOOKS[PURPOSE_WORDS[page.subject.purpose]],
    title: describeSubject(page.subject, context),
    help: label?.kind === 'word' && FILE_WORDS.includes(label.word) ? words.fileHelp : undefined,
  });
  const slots = page.entries.filter((entry) => entry.label.kind === 'slot');
  const first = Math.max(0, Math.min(context.firstRow(LIST.rows), slots.length - LIST.rows));
  slots.slice(first, first + LIST.rows).forEach((entry, shown) => {
    const y = LIST.y + shown * (LIST.rowHeight + LIST.gap);
    drawing.entry(
      entry,
      first + shown,
      new Rectangle(LIST.x, y, LIST.width, LIST.rowHeight),
      slotCard(drawing),
    );
  });
  drawing.scrollBar(LIST, first, slots.length);
  if (slots.length === 0) drawEmpty(drawing, 'items/scroll', words.noSave);
  drawErrands(drawing, slots.length);
  return drawing;
}
