import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { Receipt } from '../../model/menu/workshop';
import type { Delivery, ShownFolder } from '../Host';
import { word, type Menus } from '../menus/Menus';

export function tellOf(
  delivery: Delivery,
  type: 'made' | 'installed' | 'updated' | 'removed' | 'exported',
  menus: Menus,
): void {
  if ('setback' in delivery) return menus.menu.open(receiptPage({ type: 'refused', ...delivery }, menus));
  const drawer: ShownFolder =
    type === 'exported'
      ? { own: 'exports' }
      : type === 'removed'
        ? { own: 'removed' }
        : { pack: delivery.id };
  menus.menu.open(receiptPage({ type, path: delivery.path }, menus, drawer));
}

export function receiptPage(receipt: Receipt, menus: Menus, drawer?: ShownFolder): Page {
  const open = (wanted: ShownFolder): MenuEntry =>
    word('openFolder', () =>
      menus.whileWaiting(async () => void (await menus.shelf.host.openFolder(wanted))),
    );
  const entries = [word('ok', () => menus.menu.close()), ...(drawer ? [open(drawer)] : [])];
  return { columns: entries.length, read: () => ({ subject: { kind: 'receipt', receipt }, entries }) };
}
