import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { PackSummary } from '../../model/menu/notices';
import { openVersus } from '../versus/setup';
import { openMods } from '../workshop/mods';
import { canAuthor, stay, word, type Menus } from './Menus';
import { newGamePage } from './newGame';
import { optionsEntry } from './options';
import { openPacks } from './packs';
import { continueGame, loadingPage } from './saves';
import { nimSetupPage } from './sideGames';

export function titlePage(menus: Menus): Page {
  return {
    back: stay,
    read: () => ({ subject: { kind: 'title', game: sharedGameOf(menus) }, entries: titleEntries(menus) }),
  };
}

/** The game that a shared page holds, whose title this is. */
export function sharedGameOf({ isShared, shelf, game }: Menus): PackSummary | undefined {
  return isShared ? shelf.summaryOf(game.pack.id) : undefined;
}

function titleEntries(menus: Menus): readonly MenuEntry[] {
  const { game, menu, shelf, files, isShared } = menus;
  const hasSaves = game.slots.filled.length > 0;
  const pack: MenuEntry = {
    label: { kind: 'pack', pack: shelf.summaryOf(game.pack.id) },
    choose: () => openPacks(menus),
  };
  return [
    ...(hasSaves ? [word('continue', () => continueGame(menus))] : []),
    word('newGame', () => menu.open(newGamePage(menus))),
    ...(hasSaves || files ? [word('load', () => menu.open(loadingPage(menus)))] : []),
    ...(isShared ? [] : [pack]),
    word('versus', () => openVersus(menus)),
    word('arena', () => menus.startNew({ type: 'arena' })),
    ...(isShared ? [] : [word('nim', () => menu.open(nimSetupPage(menus)))]),
    ...(canAuthor(menus) ? [word('mods', () => openMods(menus))] : []),
    optionsEntry(menus),
  ];
}
