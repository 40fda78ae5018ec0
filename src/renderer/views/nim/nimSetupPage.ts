import { Container, Rectangle, Sprite } from 'pixi.js';
import type { NimLevel } from '../../../model/content/tables';
import type { PageOf } from '../../../model/menu/pages';
import { describeSubject, nameLabel } from '../../text/menus';
import { MENU_WORDS } from '../../text/menuWords';
import { SIDE_GAME_WORDS } from '../../text/sideGameWords';
import { button, colours, cursor, keyHint, Label, panel, Shapes, type ToneName } from '../../widgets';
import { commandHint } from '../menu/commandHint';
import { SCREEN, type DrawnPage, type PageContext } from '../View';
import { STICK, STICK_FRAMES } from './layout';
import { Opponent, type Mood } from './Opponent';

const BOX = { x: 40, y: 20, width: 400, height: 230 };
const PORTRAIT = { x: 52, y: 50, width: 148, height: 138 };
const ROWS = { x: 210, y: 51, width: 218, height: 22, pitch: 27 };
const COUNTER = { y: 164, arrowWidth: 28 };
const PREVIEW = { x: 52, y: 194, width: 376, height: 28, pitch: 9 };
const LEVELS: Readonly<
  Record<NimLevel, { readonly tone: ToneName; readonly mood: Mood; readonly icon: string }>
> = {
  random: { tone: 'green', mood: 'pleased', icon: 'ui/emblems/sprout' },
  sometimes: { tone: 'amber', mood: 'idle', icon: 'ui/emblems/lens' },
  perfect: { tone: 'red', mood: 'thinking', icon: 'ui/emblems/cup' },
};

function counter(
  area: Rectangle,
  value: number,
  selected: boolean,
  { sprites, language }: PageContext,
): Container {
  const { x, y, width, height } = area;
  const text = SIDE_GAME_WORDS[language].sticks(value);
  const root = panel(sprites, x, y, width, height + 2, selected ? 'selected' : 'inset');
  root.addChild(
    cursor(sprites, 11, 7, 'left'),
    cursor(sprites, width - 17, 7, 'right'),
    new Label(sprites, text, { align: 'centre' }).at(width / 2, 6),
  );
  return root;
}

/** The sticks at half height, standing in a tray. */
function preview(count: number, { sprites }: PageContext): Container {
  const { x, y, width, height, pitch } = PREVIEW;
  const tray = panel(sprites, x, y, width, height, 'well');
  const texture = sprites.frame('nim/sticks', STICK_FRAMES.on, STICK.width, STICK.height / 2);
  const left = Math.floor((width - count * pitch) / 2);
  for (let rank = 0; rank < count; rank++) {
    tray.addChild(new Sprite({ texture, x: left + rank * pitch, y: height - texture.height }));
  }
  return tray;
}

function hints(context: PageContext): Container {
  const { sprites, language, keyFor } = context;
  const { change, back } = MENU_WORDS[language].hints;
  const row = new Container({ x: PREVIEW.x, y: PREVIEW.y + PREVIEW.height + 6 });
  for (const hint of [
    keyHint(sprites, [keyFor('left'), keyFor('right')], change, colours.ink),
    commandHint(context, 'confirm', nameLabel({ kind: 'word', word: 'play' }, context), colours.ink),
    commandHint(context, 'back', back, colours.ink),
  ]) {
    hint.x = row.children.length > 0 ? Math.ceil(row.width) + 14 : 0;
    row.addChild(hint);
  }
  return row;
}

export function nimSetupPage(page: PageOf<'nimSetup'>, context: PageContext): DrawnPage {
  const { sprites, language } = context;
  const master = new Opponent(sprites);
  master.position.set(PORTRAIT.x + 2, PORTRAIT.y + 2);
  const root: Container = new Container();
  root.addChild(
    new Shapes().box(0, 0, SCREEN.width, SCREEN.height, colours.midnight, 0, 0.55),
    panel(sprites, BOX.x, BOX.y, BOX.width, BOX.height),
    new Label(sprites, describeSubject(page.subject, context), { align: 'centre' }).at(
      SCREEN.width / 2,
      BOX.y + 11,
    ),
    panel(sprites, PORTRAIT.x, PORTRAIT.y, PORTRAIT.width, PORTRAIT.height, 'well'),
    master,
    hints(context),
  );
  const counterArea = new Rectangle(ROWS.x, COUNTER.y, ROWS.width, ROWS.height);
  const areas = new Map<number, Rectangle>();
  page.entries.forEach(({ label }, rank) => {
    const selected = rank === page.cursor;
    if (label.kind === 'number') {
      areas.set(rank, counterArea);
      root.addChild(counter(counterArea, label.value, selected, context), preview(label.value, context));
    } else if (label.kind === 'nimLevel') {
      const area = new Rectangle(ROWS.x, ROWS.y + rank * ROWS.pitch, ROWS.width, ROWS.height);
      const { tone, icon } = LEVELS[label.level];
      const style = { tone, icon, selected };
      areas.set(rank, area);
      root.addChild(
        button(sprites, area.x, area.y, area.width, area.height, nameLabel(label, context), style),
      );
    }
  });
  const pointed = page.entries[page.cursor]?.label;
  const level = pointed?.kind === 'nimLevel' ? pointed.level : page.subject.level;
  const name = nameLabel({ kind: 'nimLevel', level }, context);
  const about = MENU_WORDS[language].pair(name, SIDE_GAME_WORDS[language].nimLevels[level]);
  const aboutStyle = { colour: colours.soft, maxWidth: ROWS.width - 4, lines: 2, lineHeight: 14 };
  root.addChild(new Label(sprites, about, aboutStyle).at(ROWS.x + 2, ROWS.y + 3 * ROWS.pitch + 1));
  const express = (clock: number): void => master.express(LEVELS[level].mood, clock);
  express(0);
  const arrowAt = (x: number): Rectangle => new Rectangle(x, COUNTER.y, COUNTER.arrowWidth, ROWS.height);
  const arrows = { left: arrowAt(ROWS.x), right: arrowAt(counterArea.right - COUNTER.arrowWidth) };
  return { root, areas, arrows, hidesBelow: true, tick: express };
}
