import type { Entry, Page } from '../../model/menu/MenuModel';
import { openMods } from '../workshop/mods';
import { stay, word, type Menus } from './Menus';
import { namingPage } from './naming';
import { questionPage } from './notices';
import { optionsEntry } from './options';
import { openPacks } from './packs';
import { loadingPage, loadSlot } from './saves';
import { nimSetupPage } from './sideGames';

export function titlePage(menus: Menus): Page {
  return { back: stay, read: () => ({ topic: { kind: 'title' }, entries: titleEntries(menus) }) };
}

function titleEntries(menus: Menus): readonly Entry[] {
  const { game, menu, shelf } = menus;
  const { latest } = game.slots;
  return [
    ...(latest ? [word('continue', () => loadSlot(latest, menus))] : []),
    word('newGame', () => askToStartOver(menus)),
    ...(latest ? [word('load', () => menu.open(loadingPage(menus)))] : []),
    { label: { kind: 'pack', pack: shelf.summaryOf(game.pack.id) }, choose: () => openPacks(menus) },
    word('arena', () => menus.startNew({ type: 'arena' })),
    word('nim', () => menu.open(nimSetupPage(menus))),
    word('mods', () => openMods(menus)),
    optionsEntry(menus),
  ];
}

function askToStartOver(menus: Menus): void {
  const { start } = menus.game.pack.content;
  const begin = (): void => {
    if (start.askName)
      menus.menu.open(namingPage(start.name, menus, (name) => menus.startNew(undefined, name)));
    else menus.startNew();
  };
  if (menus.game.slots.saveIn('auto')) menus.menu.open(questionPage({ type: 'startOver' }, menus, begin));
  else begin();
}
