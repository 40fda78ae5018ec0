import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { Receipt } from '../../model/menu/workshop';
import type { Delivery, ShownFolder } from '../Host';
import { word, type AuthorMenus } from '../menus/Menus';

export function tellOf(
  delivery: Delivery,
  type: 'made' | 'installed' | 'updated' | 'removed' | 'exported',
  menus: AuthorMenus,
): void {
  if ('setback' in delivery) return menus.menu.open(receiptPage({ type: 'refused', ...delivery }, menus));
  const shown: ShownFolder =
    type === 'exported'
      ? { own: 'exports' }
      : type === 'removed'
        ? { own: 'removed' }
        : { pack: delivery.id };
  menus.menu.open(receiptPage({ type, path: delivery.path }, menus, shown));
}

export function receiptPage(receipt: Receipt, menus: AuthorMenus, shown?: ShownFolder): Page {
  const open = (wanted: ShownFolder): MenuEntry =>
    word('openFolder', () => menus.whileWaiting(async () => void (await menus.authoring.openFolder(wanted))));
  const entries = [word('ok', () => menus.menu.close()), ...(shown ? [open(shown)] : [])];
  return { columns: entries.length, read: () => ({ subject: { kind: 'receipt', receipt }, entries }) };
}
