import { inLanguage, type Text } from '../../model/content/Text';
import type { Delivery } from '../Host';
import type { AuthorMenus } from '../menus/Menus';
import { namingPage } from '../menus/naming';
import { tellOf } from './receipts';

/** Makes a pack under a name that the author gives. One that will not do leaves its page open, to be mended. */
export function askPackName(
  suggested: Text,
  menus: AuthorMenus,
  make: (name: string) => Promise<Delivery>,
  made: (delivery: Extract<Delivery, { id: string }>) => Promise<void>,
): void {
  const named = async (name: string): Promise<void> => {
    const delivery = await make(name);
    if ('setback' in delivery) return tellOf(delivery, 'made', menus);
    await menus.shelf.refresh();
    await made(delivery);
  };
  const name = inLanguage(suggested, menus.preferences.settings.language);
  menus.menu.open(namingPage(name, menus, (typed) => menus.whileWaiting(() => named(typed)), 'pack'));
}
