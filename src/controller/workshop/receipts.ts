import type { Text } from '../../model/content/Text';
import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { Receipt } from '../../model/menu/workshop';
import type { Problem } from '../../model/pack/Problem';
import type { Delivery, ShownFolder } from '../Host';
import { word, type AuthorMenus } from '../menus/Menus';
import { problemListPage } from './problemList';

const FATES = ['added', 'renamed', 'updated', 'reused'] as const;

export function tellOf(
  delivery: Delivery,
  type: 'made' | 'installed' | 'updated' | 'removed',
  menus: AuthorMenus,
  missingBases: readonly string[] = [],
): void {
  if ('setback' in delivery) return menus.menu.open(receiptPage({ type: 'refused', ...delivery }, menus));
  const { id, path, leftOut = [], builtOnIt = [], bases = [] } = delivery;
  const shown: ShownFolder = type === 'removed' ? { own: 'removed' } : { pack: id };
  const caveats = naming([
    { type: 'missingBases', names: missingBases },
    { type: 'builtOnIt', names: builtOnIt },
    { type: 'leftOut', names: leftOut },
  ] as const);
  const notes = naming(
    FATES.map((fate) => ({
      type: fate,
      names: bases.filter((base) => base.fate === fate).map(({ name }) => name),
    })),
  );
  menus.menu.open(receiptPage({ type, path, caveats, notes }, menus, shown));
}

/** Those that name something, if any does. */
export function naming<Line extends { readonly names: readonly string[] }>(
  lines: readonly Line[],
): readonly Line[] | undefined {
  const told = lines.filter(({ names }) => names.length > 0);
  return told.length > 0 ? told : undefined;
}

/** For a pack that has errors, which are one choice away. */
export function faultsPage(
  receipt: Receipt,
  pack: Text,
  errors: readonly Problem[],
  menus: AuthorMenus,
): Page {
  const entries = [
    word('ok', () => menus.menu.close()),
    word('seeProblems', () => menus.menu.open(problemListPage(pack, errors, menus, false))),
  ];
  return { columns: entries.length, read: () => ({ subject: { kind: 'receipt', receipt }, entries }) };
}

export function receiptPage(receipt: Receipt, menus: AuthorMenus, shown?: ShownFolder): Page {
  const open = (wanted: ShownFolder): MenuEntry =>
    word('openFolder', () => menus.whileWaiting(async () => void (await menus.authoring.openFolder(wanted))));
  const entries = [word('ok', () => menus.menu.close()), ...(shown ? [open(shown)] : [])];
  return { columns: entries.length, read: () => ({ subject: { kind: 'receipt', receipt }, entries }) };
}
