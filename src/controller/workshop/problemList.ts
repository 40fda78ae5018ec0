import type { Text } from '../../model/content/Text';
import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { Problem } from '../../model/pack/Problem';
import { backEntry, type AuthorMenus } from '../menus/Menus';

/** `problems` is a function where they may change while the page is open. */
export function problemListPage(
  pack: Text,
  problems: readonly Problem[] | (() => readonly Problem[]),
  menus: AuthorMenus,
  stillRunning = true,
  show?: (problem: Problem) => void,
): Page {
  const entryOf = (problem: Problem): MenuEntry => ({
    label: { kind: 'problem', problem },
    choose: show && (() => show(problem)),
  });
  return {
    read() {
      const listed = typeof problems === 'function' ? problems() : problems;
      const subject = { kind: 'problems', pack, stillRunning, isMended: listed.length === 0 } as const;
      return { subject, entries: [...listed.map(entryOf), backEntry(menus)] };
    },
  };
}
