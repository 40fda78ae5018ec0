import type { Notice } from '../../../model/menu/notices';
import { describeSubject } from '../../text/menus';
import { addressed, heroNameIn } from '../../text/world';
import { colours, wrapWithin } from '../../widgets';
import { SPEECH, splitQuestion } from '../hud/speech';
import { speechBox } from '../hud/speechBox';
import { SCREEN, type PageDrawers } from '../View';
import { drawPurse } from './fullScreen';
import { PageDrawing } from './PageDrawing';
import { drawReason } from './plates';
import { rowCount } from './scrolling';
import { widthFor } from './wordButton';

const STEP = 25;
const CENTRE = SCREEN.width / 2;

const NOTICE = { usual: { width: 348, lines: 8, step: 17 }, list: { width: 448, lines: 11, step: 15 } };

const NOTICE_SIGNS: Readonly<Record<Notice['type'], string>> = {
  saved: 'done',
  overwrite: 'question',
  overwriteDamaged: 'question',
  erase: 'warning',
  notErased: 'error',
  dropRun: 'question',
  closeUnsaved: 'warning',
  useOlder: 'warning',
  updatePack: 'question',
  removePack: 'question',
  makeMod: 'question',
  loneFile: 'error',
  leaveUnwritten: 'warning',
  closeUnwritten: 'warning',
  saveConflict: 'question',
  quitUnsaved: 'warning',
  useBackup: 'question',
  adjusted: 'warning',
  saveNewer: 'warning',
  resetControls: 'question',
  settingsDamaged: 'warning',
  settingsNewer: 'warning',
  saveFailed: 'error',
  saveDamaged: 'error',
  hostLost: 'error',
  saveGiven: 'done',
  notASave: 'error',
  saveOfOther: 'question',
  savesUnkept: 'warning',
};

/** The entries as buttons in a dark box, whose bottom right corner is given. */
function drawChoices(drawing: PageDrawing, right: number, bottom: number): void {
  const { page, context } = drawing;
  const rows = Math.min(rowCount(page), Math.floor((bottom - 16) / STEP));
  const scrollRoom = rows < rowCount(page) ? 9 : 0;
  const width = Math.min(440, Math.max(84, widthFor(page.entries, context)) * page.columns);
  const x = right - width - 6 - scrollRoom;
  const y = bottom - rows * STEP - 5;
  drawing.panel(x - 6, y - 6, width + 12 + scrollRoom, rows * STEP + 11, 'dark');
  drawing.list({ x, y, width, rowHeight: 22, rows, gap: 3 });
}

function drawCentredButtons(drawing: PageDrawing, y: number, least: number): void {
  const { page, context } = drawing;
  const width = Math.min(464, (Math.max(least, widthFor(page.entries, context)) + 4) * page.columns - 4);
  drawing.list({ x: CENTRE - Math.floor(width / 2), y, width, rowHeight: 22, rows: rowCount(page), gap: 4 });
}

function drawAsking(drawing: PageDrawing, text: string, speaker?: string): void {
  const lines = splitQuestion(text).kept;
  const box = drawing.add(speechBox(drawing.context.sprites, Math.max(SPEECH.lines, lines.length), speaker));
  drawing.text(lines.join('\n'), box.x + SPEECH.textLeft, box.y + SPEECH.textTop);
  drawChoices(drawing, 472, box.y - 4);
}

export const choicePages: PageDrawers<'notice' | 'break' | 'actions' | 'question' | 'shop'> = {
  notice(page, context) {
    const drawing = new PageDrawing(page, context);
    const { width, lines: most, step } = page.subject.notice.type === 'adjusted' ? NOTICE.list : NOTICE.usual;
    const lines = wrapWithin(describeSubject(page.subject, context), width - 28, most);
    const height = 44 + lines.length * step + rowCount(page) * 26;
    const top = Math.floor((SCREEN.height - height) / 2) + 6;
    drawing.veil();
    drawing.panel(CENTRE - width / 2, top, width, height);
    drawing.picture(`ui/sign-${NOTICE_SIGNS[page.subject.notice.type]}`, CENTRE - 15, top - 13);
    drawing.text(lines.join('\n'), CENTRE, top + 26, { align: 'centre', lineHeight: step });
    drawCentredButtons(drawing, top + 34 + lines.length * step, 96);
    return drawing;
  },

  break(page, context) {
    const drawing = new PageDrawing(page, context);
    const height = 42 + rowCount(page) * 26;
    const width = Math.min(472, (Math.max(140, widthFor(page.entries, context)) + 4) * page.columns + 16);
    const top = Math.floor((SCREEN.height - height) / 2);
    drawing.veil();
    drawing.panel(CENTRE - Math.floor(width / 2), top, width, height, 'dark');
    const style = { align: 'centre', colour: colours.gold, shadow: colours.midnight } as const;
    drawing.text(drawing.words.pause, CENTRE, top + 8, style).scale.set(2);
    drawCentredButtons(drawing, top + 36, 140);
    drawReason(drawing);
    return drawing;
  },

  actions(page, context) {
    const drawing = new PageDrawing(page, context);
    drawChoices(drawing, 474, 243);
    drawReason(drawing);
    return drawing;
  },

  question(page, context) {
    const drawing = new PageDrawing(page, context);
    const { text, speaker } = page.subject;
    const heroName = heroNameIn(context.scene, context);
    drawAsking(drawing, addressed(text, heroName, context), speaker && addressed(speaker, heroName, context));
    return drawing;
  },

  shop(page, context) {
    const drawing = new PageDrawing(page, context);
    drawing.panel(380, 6, 94, 29, 'dark');
    drawPurse(drawing, page.subject.money, 469, 11);
    drawAsking(drawing, drawing.reason ?? drawing.words.welcome, drawing.words.shop);
    return drawing;
  },
};
