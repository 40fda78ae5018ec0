import type { Text } from '../../model/content/Text';
import type { Page } from '../../model/menu/MenuModel';
import type { Caveat } from '../../model/menu/workshop';
import type { Problem } from '../../model/pack/Problem';
import { word, type AuthorMenus } from '../menus/Menus';
import { problemListPage } from './problemList';
import { naming, receiptPage } from './receipts';

/** The most entries that the receipt has, side by side. */
const COLUMNS = 2;

/** The pack is checked first, so that the receipt can say whether a friend can play it. Leaving calls it all off. */
export function exportZip(id: string, menus: AuthorMenus): void {
  const { menu, shelf } = menus;
  const pack = shelf.summaryOf(id).name;
  const leaving = new AbortController();
  const back = (): void => {
    leaving.abort();
    menu.close();
  };
  let read: Page['read'] = () => ({ subject: { kind: 'verdict', pack }, entries: [word('back', back)] });
  menu.open({ back, columns: COLUMNS, read: () => read() });
  checkAndExport(id, pack, menus, leaving.signal).then(
    (receipt) => {
      read = receipt;
      if (!leaving.signal.aborted) menu.refresh();
    },
    () => leaving.signal.aborted || menus.tell({ type: 'hostLost' }),
  );
}

async function checkAndExport(
  id: string,
  pack: Text,
  menus: AuthorMenus,
  leaving: AbortSignal,
): Promise<Page['read']> {
  const { problems } = await menus.shelf.check(id, leaving);
  const errors = problems.filter(({ severity }) => severity === 'error');
  const caveats = await caveatsOf(id, errors, menus);
  leaving.throwIfAborted();
  const delivery = await menus.authoring.exportPack(id);
  if ('setback' in delivery) return receiptPage({ type: 'refused', ...delivery }, menus).read;
  const notes = naming([{ type: 'carried', names: delivery.carried ?? [] }] as const);
  const receipt = { type: 'exported', path: delivery.path, caveats, notes } as const;
  if (errors.length === 0) return receiptPage(receipt, menus, { own: 'exports' }).read;
  const entries = [
    word('ok', () => menus.menu.close()),
    word('seeProblems', () => menus.menu.open(problemListPage(pack, errors, menus, false))),
  ];
  return () => ({ subject: { kind: 'receipt', receipt }, entries });
}

async function caveatsOf(id: string, errors: readonly Problem[], menus: AuthorMenus): Promise<Caveat[]> {
  const names = await menus.shelf.missingBasesOf(id);
  return [
    ...(errors.length > 0 ? [{ type: 'errors', count: errors.length } as const] : []),
    ...(names.length > 0 ? [{ type: 'bases', names } as const] : []),
  ];
}
