import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { Problem } from '../../model/pack/Problem';
import { backEntry, word, type Menus } from './Menus';

export function openPacks(menus: Menus): void {
  const { shelf, game } = menus;
  menus.whileWaiting(async () => {
    await shelf.refresh();
    const entries = shelf.packs.map((pack): MenuEntry => ({
      label: { kind: 'pack', pack },
      choose: () => menus.whileWaiting(() => menus.choosePack(pack.id)),
    }));
    menus.menu.open({
      cursor: shelf.packs.findIndex(({ id }) => id === game.pack.id),
      read: () => ({ subject: { kind: 'packs' }, entries: [...entries, backEntry(menus)] }),
    });
  });
}

/** In place of the page of its problems. */
export function retryPack(id: string, menus: Menus): void {
  menus.menu.close();
  menus.whileWaiting(() => menus.choosePack(id));
}

/** Why a pack cannot be played. */
export function problemsPage(id: string, problems: readonly Problem[], menus: Menus): Page {
  const retry = word('retry', () => retryPack(id, menus));
  return {
    read: () => ({
      subject: { kind: 'problems', pack: menus.shelf.summaryOf(id).name, stillRunning: false, refused: id },
      entries: [
        ...problems.map((problem): MenuEntry => ({ label: { kind: 'problem', problem } })),
        retry,
        backEntry(menus),
      ],
    }),
  };
}
