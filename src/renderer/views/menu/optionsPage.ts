import { Rectangle } from 'pixi.js';
import { OPTION_VALUES, OPTIONS, type Option, type OptionScene } from '../../../model/menu/options';
import type { PageOf } from '../../../model/menu/pages';
import { LOUDEST } from '../../../model/settings/Settings';
import { ENTRY_WORDS } from '../../text/entryWords';
import { isVolume, nameValue } from '../../text/options';
import { OPTION_WORDS } from '../../text/optionWords';
import { colours, cursor, TONES } from '../../widgets';
import type { DrawnPage, PageContext } from '../View';
import { BODY, fullScreen } from './fullScreen';
import type { PageDrawing } from './PageDrawing';
import { WORD_LOOKS, type Look } from './wordButton';

const LIST = { x: BODY.left, width: 304, rowHeight: 17 } as const;
const VALUE = { x: 180, width: 124, arrowRoom: 16 } as const;
const HELP = { x: 320, width: 152, height: 154 } as const;
const BUTTON_STEP = 27;

/** Options that go together share a colour. */
const LOOKS: Readonly<Record<Option, Look>> = {
  language: ['green', 'globe'],
  textSpeed: ['green', 'quill'],
  animationSpeed: ['green', 'hourglass'],
  quickDuels: ['green', 'attacks'],
  easyMode: ['green', 'shield'],
  musicVolume: ['pink', 'note'],
  effectsVolume: ['pink', 'speaker'],
  windowScale: ['blue', 'window'],
  fullScreen: ['blue', 'corners'],
  wholePixels: ['blue', 'lens'],
  reducedMotion: ['amber', 'flee'],
  flashes: ['amber', 'bolt'],
};

/** An emblem on a coloured tile of 15 pixels, enlarged `scale` times. */
export function drawTile(drawing: PageDrawing, [tone, emblem]: Look, x: number, y: number, scale = 1): void {
  const { deep, face } = TONES[tone];
  const tile = drawing.shapes().box(0, 0, 15, 15, deep, 2).box(0, 0, 15, 14, face, 2);
  const mark = drawing.picture(`ui/emblems/${emblem}`, x, y);
  tile.position.set(x, y);
  mark.x += Math.floor((15 - mark.width) / 2) * scale;
  mark.y += Math.floor((15 - mark.height) / 2) * scale;
  for (const part of [tile, mark]) part.scale.set(scale);
}

/** A lit bar is also taller, and the number stands beside them. */
function drawVolume(drawing: PageDrawing, volume: number, y: number): void {
  const bars = drawing.shapes();
  for (let rank = 0; rank < LOUDEST; rank++) {
    const height = rank < volume ? 3 + rank : 2;
    const colour = rank < volume ? TONES.pink.shadow : colours.tan;
    bars.box(VALUE.x + VALUE.arrowRoom + 3 + rank * 7, y + 15 - height, 5, height, colour);
  }
  drawing.text(String(volume), VALUE.x + VALUE.width - VALUE.arrowRoom - 1, y + 4, { align: 'right' });
}

function drawArrows(drawing: PageDrawing, { option, rank }: OptionScene, { y, height }: Rectangle): void {
  const { sprites } = drawing.context;
  const right = VALUE.x + VALUE.width - VALUE.arrowRoom;
  if (rank > 0) drawing.add(cursor(sprites, VALUE.x + 5, y + 4, 'left'));
  if (rank < OPTION_VALUES[option].length - 1) drawing.add(cursor(sprites, right + 5, y + 4, 'right'));
  drawing.arrows = {
    left: new Rectangle(VALUE.x, y, VALUE.arrowRoom, height),
    right: new Rectangle(right, y, VALUE.arrowRoom, height),
  };
}

function drawRow(drawing: PageDrawing, row: OptionScene, area: Rectangle, selected: boolean): void {
  const { context } = drawing;
  const { name } = OPTION_WORDS[context.language].options[row.option];
  if (selected)
    drawing.card(
      { label: { kind: 'option', ...row } },
      new Rectangle(area.x, area.y, area.width, area.height + 1),
      true,
    );
  else drawing.panel(VALUE.x, area.y, VALUE.width, area.height - 1, 'inset');
  drawTile(drawing, LOOKS[row.option], area.x + 5, area.y + 1);
  drawing.text(name, area.x + 26, area.y + 4, { maxWidth: VALUE.x - area.x - 28 });
  const style = { align: 'centre', maxWidth: VALUE.width - 2 * VALUE.arrowRoom } as const;
  if (isVolume(row.option)) drawVolume(drawing, row.rank, area.y);
  else drawing.text(nameValue(row, context), VALUE.x + VALUE.width / 2, area.y + 4, style);
  if (selected) drawArrows(drawing, row, area);
}

function drawHelp(drawing: PageDrawing): void {
  const words = OPTION_WORDS[drawing.context.language];
  const label = drawing.current?.label;
  const isControls = label?.kind === 'word' && label.word === 'controls';
  const aboutWord = isControls
    ? ([WORD_LOOKS.controls, words.controlsHelp] as const)
    : ([WORD_LOOKS.options, words.kept] as const);
  const [look, help] =
    label?.kind === 'option' ? [LOOKS[label.option], words.options[label.option].help] : aboutWord;
  const centre = HELP.x + HELP.width / 2;
  drawing.panel(HELP.x, BODY.top, HELP.width, HELP.height);
  drawing.picture('ui/halo', centre - 32, BODY.top + 4);
  drawTile(drawing, look, centre - 15, BODY.top + 21, 2);
  drawing.text(help, centre, BODY.top + 74, {
    align: 'centre',
    maxWidth: HELP.width - 14,
    lines: 5,
    lineHeight: 15,
  });
}

export function optionsPage(page: PageOf<'options'>, context: PageContext): DrawnPage {
  const drawing = fullScreen(page, context, {
    look: WORD_LOOKS.options,
    title: ENTRY_WORDS[context.language].options,
    help: page.subject.isUnsaved ? OPTION_WORDS[context.language].unsaved : undefined,
    hints: page.cursor < OPTIONS.length && !page.subject.isUnsaved ? ['back', 'change', 'choose'] : undefined,
  });
  drawing.panel(LIST.x, BODY.top, LIST.width, BODY.height);
  drawHelp(drawing);
  page.entries.forEach((entry, rank) => {
    const { label } = entry;
    if (label.kind !== 'option') {
      const y = BODY.top + HELP.height + 6 + (rank - OPTIONS.length) * BUTTON_STEP;
      return drawing.entry(entry, rank, new Rectangle(HELP.x, y, HELP.width, 22));
    }
    const area = new Rectangle(
      LIST.x + 5,
      BODY.top + 3 + rank * LIST.rowHeight,
      LIST.width - 10,
      LIST.rowHeight,
    );
    drawing.areas.set(rank, area);
    if (rank !== page.cursor) drawRow(drawing, label, area, false);
  });
  // Last, since its frame reaches over its neighbours.
  const label = drawing.current?.label;
  const area = drawing.areas.get(page.cursor);
  if (label?.kind === 'option' && area) drawRow(drawing, label, area, true);
  return drawing;
}
