import { isPackFile } from '../../model/pack/reading/fileRoles';
import { declaredId, packCover } from '../../model/pack/settings/packCover';
import { isShipped } from '../../model/pack/shippedPacks';
import type { WriteFailure } from '../../model/storage/failures';
import type { AuthorMenus } from '../menus/Menus';
import { namingPage } from '../menus/naming';
import { afterCheck, type CheckedPack } from './afterCheck';
import { faultsPage, receiptPage } from './receipts';

/** Writes a pack that has no error as one web page. A pack of the user's is signed first. */
export function sharePage(id: string, menus: AuthorMenus): void {
  const { shelf, authoring } = menus;
  afterCheck(id, menus, async (checked) => {
    const { errors, leaving } = checked;
    if (errors.length > 0) {
      const receipt = { type: 'refused', setback: { cause: 'faultyPack' } } as const;
      return faultsPage(receipt, shelf.summaryOf(id).name, errors, menus);
    }
    const [own] = await shelf.fetch(id);
    leaving.throwIfAborted();
    const isOwn = own !== undefined && !isShipped(id) && !own.lone;
    const author = isOwn && !packCover(own).author ? await askAuthor(checked, menus) : '';
    const failure = isOwn ? await sign(id, author, menus) : undefined;
    // A pack that may only be read is shared as it is.
    if (failure && failure !== 'readOnly')
      return receiptPage({ type: 'refused', setback: { cause: failure } }, menus);
    leaving.throwIfAborted();
    const delivery = await authoring.sharePack(id);
    if ('setback' in delivery) return receiptPage({ type: 'refused', ...delivery }, menus);
    const caveats = failure && author ? ([{ type: 'unsigned' }] as const) : undefined;
    const { path, size = 0 } = delivery;
    return receiptPage({ type: 'shared', path, size, caveats }, menus, { own: 'exports' });
  });
}

/** The name may be empty. Going back calls the sharing off. */
function askAuthor({ leave, leaving }: CheckedPack, menus: AuthorMenus): Promise<string> {
  const { menu } = menus;
  return new Promise((resolve, reject) => {
    const named = (name: string): void => {
      menu.close();
      resolve(name);
    };
    const back = (): void => {
      menu.close();
      leave();
      reject(leaving.reason);
    };
    menu.open({ ...namingPage('', menus, named, 'author'), back });
  });
}

/** Writes the author's name, and an `id` if there is none: by it, a page finds its saves even once the pack is renamed. */
async function sign(id: string, author: string, menus: AuthorMenus): Promise<WriteFailure | undefined> {
  const { PackDocument } = await import('../../model/pack/PackDocument');
  // The file may have been edited while the name was typed.
  const [own] = await menus.shelf.fetch(id);
  if (!own || (!author && declaredId(own))) return undefined;
  const [path = 'pack.txt', before] = [...own.files].find(([file]) => isPackFile(file)) ?? [];
  const document = new PackDocument(before, menus.preferences.settings.language);
  if (author) document.setValue('pack', 'author', author);
  if (!declaredId(own)) document.setValue('pack', 'id', crypto.randomUUID().slice(-12));
  const outcome = await menus.authoring.changePack(id, [{ path, before, after: document.toBytes() }]);
  if (outcome === 'written') return undefined;
  return outcome === 'conflict' ? 'other' : outcome;
}
