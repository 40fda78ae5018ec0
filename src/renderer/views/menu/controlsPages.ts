import { Rectangle } from 'pixi.js';
import type { BindingScene } from '../../../model/settings/bindings';
import { COMMANDS } from '../../../model/settings/commands';
import { ENTRY_WORDS } from '../../text/entryWords';
import { nameInput } from '../../text/keys';
import { askForInput, describeSwap } from '../../text/options';
import { OPTION_WORDS } from '../../text/optionWords';
import { colours, keyHint } from '../../widgets';
import type { PageDrawers } from '../View';
import { BODY, fullScreen } from './fullScreen';
import { drawTile } from './optionsPage';
import { PageDrawing } from './PageDrawing';
import { WORD_LOOKS, wordButton } from './wordButton';

const TABLE = { top: BODY.top + 17, rowHeight: 18, height: 184, nameX: 18, spareX: 352 } as const;
const CELL = { keyboard: 136, gamepad: 244, width: 100 } as const;
const BUTTON = { y: BODY.top + TABLE.height + 5, width: 150, gap: 8 } as const;
const CENTRE = 240;

function drawHeadings(drawing: PageDrawing): void {
  const words = OPTION_WORDS[drawing.context.language];
  const y = BODY.top + 8;
  for (const device of ['keyboard', 'gamepad'] as const) {
    const caption = drawing.caption(words.devices[device], CELL[device] + CELL.width / 2 + 7, y, {
      align: 'centre',
    });
    drawing.picture(`ui/emblems/${device}`, caption.x - Math.ceil(caption.width / 2) - 15, y - 2).tint =
      colours.soft;
  }
  drawing.caption(words.also, TABLE.spareX, y);
}

/** The command's name, and the usual keys that also give it. */
function drawCommand(drawing: PageDrawing, { command, spare }: BindingScene, y: number): void {
  const { sprites, language } = drawing.context;
  drawing.text(OPTION_WORDS[language].commands[command], TABLE.nameX, y + 3, {
    maxWidth: CELL.keyboard - TABLE.nameX - 4,
  });
  const names = spare.slice(0, 2).map((key) => nameInput(key, language));
  drawing.add(keyHint(sprites, names, ''), TABLE.spareX, y + 2);
}

export const controlsPages: PageDrawers<'controls' | 'listening'> = {
  controls(page, context) {
    const { language } = context;
    const { swapped } = page.subject;
    const drawing = fullScreen(page, context, {
      look: WORD_LOOKS.controls,
      title: ENTRY_WORDS[language].controls,
      help: swapped ? describeSwap(swapped, context) : OPTION_WORDS[language].chooseBinding,
    });
    drawing.panel(BODY.left, BODY.top, BODY.right - BODY.left, TABLE.height);
    drawHeadings(drawing);
    page.entries.forEach((entry, rank) => {
      const { label } = entry;
      if (label.kind !== 'binding') {
        const x = rank % 2 === 0 ? CENTRE - BUTTON.gap / 2 - BUTTON.width : CENTRE + BUTTON.gap / 2;
        return drawing.entry(entry, rank, new Rectangle(x, BUTTON.y, BUTTON.width, 22));
      }
      const y = TABLE.top + COMMANDS.indexOf(label.command) * TABLE.rowHeight;
      const area = new Rectangle(CELL[label.device], y, CELL.width, TABLE.rowHeight - 2);
      drawing.areas.set(rank, area);
      if (label.device === 'keyboard') drawCommand(drawing, label, y);
      if (rank === page.cursor) drawing.card(entry, area, true);
      else drawing.panel(area.x, y, area.width, area.height, 'inset');
      drawing.text(nameInput(label.input, language), area.x + CELL.width / 2, y + 3, {
        align: 'centre',
        maxWidth: CELL.width - 8,
      });
    });
    return drawing;
  },

  listening(page, context) {
    const drawing = new PageDrawing(page, context);
    const [request, note] = askForInput(page.subject, context);
    const style = { align: 'centre', maxWidth: 364 } as const;
    drawing.veil();
    drawing.panel(50, 88, 380, 100);
    drawTile(drawing, [WORD_LOOKS.controls[0], page.subject.binding.device], CENTRE - 15, 75, 2);
    drawing.text(request, CENTRE, 115, style);
    drawing.text(note, CENTRE, 134, {
      ...style,
      colour: page.subject.isRefused ? colours.red : colours.soft,
    });
    // The button is for the mouse alone, and has no cursor: a key that usually confirms may be the new one.
    page.entries.forEach((entry, rank) => {
      const area = new Rectangle(CENTRE - 50, 156, 100, 22);
      drawing.areas.set(rank, area);
      drawing.add(wordButton(entry, area, false, context));
    });
    return drawing;
  },
};
