import { Rectangle } from 'pixi.js';
import type { PageScene } from '../../../model/menu/pages';
import { blend, colours, TONES } from '../../widgets';
import { SCREEN, type PageContext } from '../View';
import { PageDrawing } from './PageDrawing';
import { drawReason, hintFor, type Hint } from './plates';
import { withoutSort } from './scrolling';
import { wordButton, type Look } from './wordButton';

/** The room between the heading and the foot. */
export const BODY = { top: 32, height: 210, left: 8, right: 472 } as const;

const HEAD_HEIGHT = 26;
const FOOT_TOP = 248;
const SORT_WIDTH = 76;

interface Heading {
  readonly look: Look;
  readonly title: string;
  /** Shown at the foot, unless the entry under the cursor is blocked. */
  readonly help?: string;
  /** From the right, where they are not the usual ones. */
  readonly hints?: readonly Hint[];
}

/** A page that fills the screen: wallpaper, a heading, and a foot with help and keys. */
export function fullScreen(
  page: PageScene,
  context: PageContext,
  { look, title, help, hints }: Heading,
): PageDrawing {
  const drawing = new PageDrawing(withoutSort(page), context);
  const [toneName, emblem] = look;
  const tone = TONES[toneName];
  drawing.hidesBelow = drawing.fillsScreen = true;
  drawing.shapes().box(0, 0, SCREEN.width, SCREEN.height, blend(tone.shadow, colours.night, 0.25));
  drawing.picture('ui/wallpaper', 0, 0);
  drawing
    .shapes()
    .box(0, 0, SCREEN.width, HEAD_HEIGHT + 2, colours.ink, 0, 0.3)
    .box(0, 0, SCREEN.width, HEAD_HEIGHT, colours.ink)
    .box(0, 0, SCREEN.width, HEAD_HEIGHT - 2, colours.night)
    .box(0, HEAD_HEIGHT - 3, SCREEN.width, 2, tone.light)
    .box(8, 3, 19, 18, tone.deep, 3)
    .box(8, 3, 19, 17, tone.face, 3)
    .box(0, FOOT_TOP, SCREEN.width, SCREEN.height - FOOT_TOP, colours.ink)
    .box(0, FOOT_TOP + 1, SCREEN.width, 1, colours.dusk)
    .box(0, FOOT_TOP + 2, SCREEN.width, SCREEN.height - FOOT_TOP, colours.night);
  const mark = drawing.picture(`ui/emblems/${emblem}`, 0, 0);
  mark.position.set(8 + Math.floor((19 - mark.width) / 2), 3 + Math.floor((17 - mark.height) / 2));
  drawing.text(title, 33, 7, { colour: colours.white, shadow: colours.midnight, maxWidth: 400 });
  drawSort(drawing, page);
  drawFoot(drawing, help ?? '', hints);
  return drawing;
}

/** It is the last entry, so going up from the first comes to it. */
function drawSort(drawing: PageDrawing, { entries, cursor }: PageScene): void {
  const rank = drawing.page.entries.length;
  const entry = entries[rank];
  if (!entry) return;
  const area = new Rectangle(BODY.right - SORT_WIDTH, 2, SORT_WIDTH, 20);
  drawing.areas.set(rank, area);
  drawing.add(wordButton(entry, area, rank === cursor, drawing.context));
}

function drawFoot(drawing: PageDrawing, help: string, hints?: readonly Hint[]): void {
  const { context, page } = drawing;
  if (!context.focused) return;
  if (drawing.reason) return drawReason(drawing);
  const isOnlyRead = page.entries.length === 0 || page.subject.kind === 'summary';
  let left: number = BODY.right;
  for (const name of hints ?? (isOnlyRead ? (['back'] as const) : (['back', 'confirm'] as const))) {
    const hint = hintFor(drawing, name);
    left = drawing.add(hint, left - hint.width, FOOT_TOP + 6).x - 8;
  }
  drawing.text(help, BODY.left, FOOT_TOP + 7, { colour: colours.paper, maxWidth: left - BODY.left });
}

/** What a list says when it holds nothing: a picture at twice its size, and a sentence. */
export function drawEmpty(drawing: PageDrawing, picture: string, text: string): void {
  drawing.panel(100, 86, 280, 104);
  drawing.picture('ui/halo', 208, 92);
  const sprite = drawing.picture(picture, 0, 0);
  sprite.scale.set(2);
  sprite.position.set(240 - sprite.width / 2, 124 - sprite.height / 2);
  drawing.text(text, 240, 166, { align: 'centre', maxWidth: 264 });
}

/** The player's coins, in a well whose right end is at `right`. */
export function drawPurse(drawing: PageDrawing, money: number, right: number, y: number): void {
  const width = 84;
  drawing.panel(right - width, y, width, 18, 'well');
  drawing.picture('ui/coin', right - width + 2, y + 1);
  drawing.text(String(money), right - 5, y + 4, {
    colour: colours.gold,
    align: 'right',
    maxWidth: width - 22,
  });
}
