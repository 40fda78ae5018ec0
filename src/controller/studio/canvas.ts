// The map is the studio's first page. All that a key or the mouse does there is in its menu too, for a gamepad.
import { DIRECTIONS } from '../../model/geometry';
import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { Command } from '../../model/settings/commands';
import { TOOLS, type StudioAction, type StudioPrompt } from '../../model/studio/StudioScene';
import { field, formatWord, formPage, turned } from './forms';
import { chooseBrush } from './galleries';
import { openCreatures } from './maker/creatures';
import { gamePage, mapPage, mapsPage } from './mapForms';
import type { StudioMenus } from './StudioMenus';
import { openNewThing, openThing } from './thingForms';

const CELLS_WHEN_RUNNING = 4;

export function answer(prompt: StudioPrompt, menus: StudioMenus): void {
  if (prompt === 'newThing') openNewThing(menus);
  else if (prompt === 'thing') openThing(menus);
  else menus.menu.open(mapsPage('otherEnd', menus));
}

export function turnTool(by: 1 | -1, menus: StudioMenus): void {
  const { tool } = menus.studio.scene();
  menus.act({ type: 'chooseTool', tool: turned(tool, TOOLS, by) });
}

export function openStudioMenu(menus: StudioMenus): void {
  const { menu, studio } = menus;
  const onMap = (action: StudioAction) => () => (menus.backToMap(), menus.act(action));
  const tools = TOOLS.map((tool) => field(tool, onMap({ type: 'chooseTool', tool })));
  const fields = (): readonly MenuEntry[] => {
    const { tool, brush, problems, showsAids } = studio.scene();
    return [
      field(
        'tools',
        () => menu.open(formPage({ word: 'tools' }, () => tools, menus, { cursor: TOOLS.indexOf(tool) })),
        { value: { word: tool } },
      ),
      field('palette', () => (menus.backToMap(), chooseBrush(menus)), {
        picture: { of: 'terrain', sign: brush },
      }),
      ...(studio.sheet.draft ? [field('thisMap', () => menu.open(mapPage(menus)))] : []),
      field('maps', () => menu.open(mapsPage('maps', menus))),
      field('creatures', () => openCreatures(menus)),
      field('game', () => menu.open(gamePage(menus))),
      field('playHere', () => menus.play('same')),
      field('leave', () => menus.leave()),
      field('newGameHere', () => menus.play('new')),
      field('undo', onMap({ type: 'undo' })),
      field('redo', onMap({ type: 'redo' })),
      field('aids', onMap({ type: 'toggleAids' }), { value: formatWord(showsAids ? 'yes' : 'no') }),
      ...(problems.length > 0
        ? [field('problems', () => menus.seeProblems(), { value: String(problems.length) })]
        : []),
    ];
  };
  menus.act({ type: 'cancel' });
  menu.open(formPage({ word: 'studio' }, fields, menus));
}

export function canvasPage(menus: StudioMenus): Page {
  const steer = (command: Command, isRunning: boolean): void => {
    const direction = DIRECTIONS.find((one) => one === command);
    if (direction) menus.act({ type: 'step', direction, cells: isRunning ? CELLS_WHEN_RUNNING : 1 });
    else if (command === 'confirm') menus.act({ type: 'press' });
    else if (command === 'log') turnTool(-1, menus);
    else if (command === 'look') chooseBrush(menus);
    else if (menus.studio.scene().gesture) menus.act({ type: 'cancel' });
    else openStudioMenu(menus);
  };
  return {
    steer,
    letGo: (command) => command === 'confirm' && menus.act({ type: 'release' }),
    read: () => ({ subject: { kind: 'canvas' }, entries: [] }),
  };
}
