import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { ModelState } from '../../model/ModelState';
import { questLog } from '../../model/story/quests';
import type { Menus } from './Menus';

/** Only the view knows how many leaves a quest fills, so this counts the turns and the view goes round. */
export function questsPage({ content, progress }: ModelState, { menu }: Menus): Page {
  const { heroName } = progress;
  const quests = questLog(content, progress);
  const done = quests.filter(({ isDone }) => isDone).length;
  const turns = quests.map(() => 0);
  const entries = (): readonly MenuEntry[] =>
    quests.map((quest, rank) => {
      const turned = turns[rank] ?? 0;
      const adjust = (by: number): void => void (turns[rank] = turned + by);
      const choose = (): void => {
        adjust(1);
        menu.refresh();
      };
      return { label: { kind: 'quest', quest, heroName, turned }, adjust, choose };
    });
  return {
    read: () => ({ subject: { kind: 'quests', underWay: quests.length - done, done }, entries: entries() }),
  };
}
