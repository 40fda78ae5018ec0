import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { Receipt } from '../../model/menu/workshop';
import type { Delivery, ShownFolder } from '../Host';
import { word, type AuthorMenus } from '../menus/Menus';

export function tellOf(
  delivery: Delivery,
  type: 'made' | 'installed' | 'updated' | 'removed',
  menus: AuthorMenus,
  missingBases: readonly string[] = [],
): void {
  if ('setback' in delivery) return menus.menu.open(receiptPage({ type: 'refused', ...delivery }, menus));
  const { id, path, leftOut: names = [] } = delivery;
  const shown: ShownFolder = type === 'removed' ? { own: 'removed' } : { pack: id };
  const all = [
    { type: 'missingBases', names: missingBases },
    { type: 'leftOut', names },
  ] as const;
  const told = all.filter((caveat) => caveat.names.length > 0);
  const caveats = told.length > 0 ? told : undefined;
  menus.menu.open(receiptPage({ type, path, caveats }, menus, shown));
}

export function receiptPage(receipt: Receipt, menus: AuthorMenus, shown?: ShownFolder): Page {
  const open = (wanted: ShownFolder): MenuEntry =>
    word('openFolder', () => menus.whileWaiting(async () => void (await menus.authoring.openFolder(wanted))));
  const entries = [word('ok', () => menus.menu.close()), ...(shown ? [open(shown)] : [])];
  return { columns: entries.length, read: () => ({ subject: { kind: 'receipt', receipt }, entries }) };
}
