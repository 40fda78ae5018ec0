import type { Caveat } from '../../model/menu/workshop';
import type { AuthorMenus } from '../menus/Menus';
import { afterCheck } from './afterCheck';
import { faultsPage, naming, receiptPage } from './receipts';

/** A pack with errors is exported too, since a pupil may hand one in for help. The receipt says so. */
export function exportZip(id: string, menus: AuthorMenus): void {
  afterCheck(id, menus, async ({ errors, leaving }) => {
    const missing = await menus.shelf.missingBasesOf(id);
    leaving.throwIfAborted();
    const delivery = await menus.authoring.exportPack(id);
    if ('setback' in delivery) return receiptPage({ type: 'refused', ...delivery }, menus);
    const caveats: readonly Caveat[] = [
      ...(errors.length > 0 ? [{ type: 'errors', count: errors.length } as const] : []),
      ...(missing.length > 0 ? [{ type: 'bases', names: missing } as const] : []),
    ];
    const notes = naming([{ type: 'carried', names: delivery.carried ?? [] }] as const);
    const receipt = { type: 'exported', path: delivery.path, caveats, notes } as const;
    return errors.length > 0
      ? faultsPage(receipt, menus.shelf.summaryOf(id).name, errors, menus)
      : receiptPage(receipt, menus, { own: 'exports' });
  });
}
