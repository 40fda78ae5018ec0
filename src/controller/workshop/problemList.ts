import type { Text } from '../../model/content/Text';
import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { Problem } from '../../model/pack/Problem';
import { backEntry, type AuthorMenus } from '../menus/Menus';

export function problemListPage(
  pack: Text,
  problems: readonly Problem[],
  menus: AuthorMenus,
  stillRunning = true,
  show?: (problem: Problem) => void,
): Page {
  const entries = [
    ...problems.map((problem): MenuEntry => ({
      label: { kind: 'problem', problem },
      choose: show && (() => show(problem)),
    })),
    backEntry(menus),
  ];
  return { read: () => ({ subject: { kind: 'problems', pack, stillRunning }, entries }) };
}
