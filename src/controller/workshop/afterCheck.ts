import type { Page } from '../../model/menu/MenuModel';
import type { Problem } from '../../model/pack/Problem';
import { word, type AuthorMenus } from '../menus/Menus';

/** The most entries that the receipt has, side by side. */
const COLUMNS = 2;

export interface CheckedPack {
  readonly errors: readonly Problem[];
  readonly leaving: AbortSignal;
  /** As if the author had gone back. */
  leave(): void;
}

/** Checks a pack, then runs an errand whose receipt takes the waiting page's place. Leaving calls it all off. */
export function afterCheck(
  id: string,
  menus: AuthorMenus,
  errand: (pack: CheckedPack) => Promise<Page>,
): void {
  const { menu, shelf } = menus;
  const pack = shelf.summaryOf(id).name;
  const control = new AbortController();
  const leaving = control.signal;
  const leave = (): void => {
    control.abort();
    menu.close();
  };
  let read: Page['read'] = () => ({ subject: { kind: 'verdict', pack }, entries: [word('back', leave)] });
  menu.open({ back: leave, columns: COLUMNS, read: () => read() });
  const run = async (): Promise<void> => {
    const { problems } = await shelf.check(id, leaving);
    leaving.throwIfAborted();
    const errors = problems.filter(({ severity }) => severity === 'error');
    ({ read } = await errand({ errors, leaving, leave }));
    if (!leaving.aborted) menu.refresh();
  };
  run().catch(() => leaving.aborted || menus.tell({ type: 'hostLost' }));
}
