import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import { ADJUSTMENTS_A_PAGE, type Adjustment, type Notice } from '../../model/menu/notices';
import { word, type Menus } from './Menus';

/** Two answers a row: three would not fit the panel. */
function answeredPage(notice: Notice, entries: readonly MenuEntry[], cursor = 0): Page {
  const columns = Math.min(entries.length, 2);
  return { columns, cursor, read: () => ({ subject: { kind: 'notice', notice }, entries }) };
}

export function noticePage(notice: Notice, { menu }: Menus, others: readonly MenuEntry[] = []): Page {
  return answeredPage(notice, [word('ok', () => menu.close()), ...others]);
}

export function yesAndNo({ menu }: Menus, agreed: () => void): readonly MenuEntry[] {
  const agree = (): void => {
    menu.close();
    agreed();
  };
  return [word('yes', agree), word('no', () => menu.close())];
}

/** The cursor starts on "no", since these questions guard against a loss. */
export function questionPage(
  notice: Notice,
  menus: Menus,
  agreed: () => void,
  others: readonly MenuEntry[] = [],
): Page {
  return answeredPage(notice, [...yesAndNo(menus, agreed), ...others], 1);
}

export function adjustmentsPage(adjustments: readonly Adjustment[], menus: Menus, agreed: () => void): Page {
  const pages = Math.ceil(adjustments.length / ADJUSTMENTS_A_PAGE);
  let page = 0;
  const more = word('more', () => {
    page = (page + 1) % pages;
    menus.menu.refresh();
  });
  const entries = [...(pages > 1 ? [more] : []), ...yesAndNo(menus, agreed)];
  return {
    columns: entries.length,
    read: () => ({ subject: { kind: 'notice', notice: { type: 'adjusted', adjustments, page } }, entries }),
  };
}
