import type { Page } from '../../model/menu/MenuModel';
import { PARCEL_LIMITS } from '../../model/storage/limits';
import type { FileExchange } from '../FileExchange';
import type { Placing, Twin } from '../Host';
import { word, type AuthorMenus } from '../menus/Menus';
import { tellOf } from './receipts';

/** A file that was chosen or dropped on the window, which is only read if it is small enough. */
export interface Zip {
  readonly name: string;
  readonly size: number;
  arrayBuffer(): Promise<ArrayBuffer>;
}

/** The chooser may never answer, so the game goes on meanwhile, and a file counts only if Mods is still open. */
export async function chooseZip(files: FileExchange, menus: AuthorMenus): Promise<void> {
  const zip = await files.take('.zip');
  if (zip && menus.menu.subject?.kind === 'mods') menus.whileWaiting(() => installZip(zip, menus));
}

export async function installZip(zip: Zip, menus: AuthorMenus): Promise<void> {
  const { menu, shelf } = menus;
  const isTooLarge = zip.size > PARCEL_LIMITS.zipBytes;
  // A dropped folder cannot be read.
  const bytes = isTooLarge ? undefined : await zip.arrayBuffer().catch(() => undefined);
  if (!bytes)
    return tellOf({ setback: { cause: isTooLarge ? 'zipTooLarge' : 'notAZip' } }, 'installed', menus);
  const install = async (placing?: Placing): Promise<void> => {
    const delivery = await menus.authoring.installPack(zip.name, new Uint8Array(bytes), placing);
    await shelf.refresh();
    menu.refresh();
    if ('twin' in delivery) return menu.open(twinPage(delivery, menus, install));
    const missing = 'id' in delivery ? await shelf.missingBasesOf(delivery.id) : [];
    tellOf(delivery, typeof placing === 'object' ? 'updated' : 'installed', menus, missing);
  };
  await install();
}

/** Pupils' packs often start from one same folder, so even the same id is not proof enough to replace one unasked. */
function twinPage(
  { twin, isCertain }: Twin,
  menus: AuthorMenus,
  install: (placing: Placing) => Promise<void>,
): Page {
  const place = (placing: Placing) => (): void => {
    menus.menu.close();
    menus.whileWaiting(() => install(placing));
  };
  const entries = [word('updatePack', place({ replace: twin })), word('keepBoth', place('beside'))];
  const notice = { type: 'updatePack', pack: menus.shelf.summaryOf(twin).name } as const;
  return {
    columns: 2,
    cursor: isCertain ? 0 : 1,
    read: () => ({ subject: { kind: 'notice', notice }, entries }),
  };
}
