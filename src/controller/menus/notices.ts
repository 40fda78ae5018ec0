import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { Notice } from '../../model/menu/notices';
import { word, type Menus } from './Menus';

export function noticePage(notice: Notice, { menu }: Menus): Page {
  return { read: () => ({ subject: { kind: 'notice', notice }, entries: [word('ok', () => menu.close())] }) };
}

export function yesAndNo({ menu }: Menus, agreed: () => void): readonly MenuEntry[] {
  const agree = (): void => {
    menu.close();
    agreed();
  };
  return [word('yes', agree), word('no', () => menu.close())];
}

/** The cursor starts on "no", since these questions guard against a loss. */
export function questionPage(notice: Notice, menus: Menus, agreed: () => void): Page {
  const entries = yesAndNo(menus, agreed);
  return { columns: 2, cursor: 1, read: () => ({ subject: { kind: 'notice', notice }, entries }) };
}
