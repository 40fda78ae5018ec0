import type { Page } from '../../model/menu/MenuModel';
import type { Notice } from '../../model/menu/notices';
import { word, type Menus } from './Menus';

export function noticePage(notice: Notice, { menu }: Menus): Page {
  return { read: () => ({ subject: { kind: 'notice', notice }, entries: [word('ok', () => menu.close())] }) };
}

/** The cursor starts on "no", since these questions guard against a loss. */
export function questionPage(notice: Notice, { menu }: Menus, agreed: () => void): Page {
  const yes = word('yes', () => {
    menu.close();
    agreed();
  });
  return {
    columns: 2,
    cursor: 1,
    read: () => ({ subject: { kind: 'notice', notice }, entries: [yes, word('no', () => menu.close())] }),
  };
}
