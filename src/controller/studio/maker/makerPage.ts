import type { Species } from '../../../model/content/tables';
import type { Direction } from '../../../model/geometry';
import { MAKER_TABS, type MakerTab } from '../../../model/menu/maker';
import type { Page } from '../../../model/menu/MenuModel';
import type { Command } from '../../../model/settings/commands';
import { wholeAnatomy } from '../../../model/studio/maker/Tweak';
import type { MakerDesk } from './MakerDesk';
import { MakerFields } from './MakerFields';
import { entry, obey } from './searchPage';

const FIRST_FIELD = MAKER_TABS.length;

/** The tabs are one row above the fields. Left and right turn them there, and the log's key does from anywhere. */
export function openMaker(species: Species, desk: MakerDesk): void {
  const { menu } = desk.menus;
  const maker = desk.open(species);
  const fields = new MakerFields(maker, desk);
  let tab: MakerTab = 'look';
  let count = 0;
  const turnTo = (rank: number, isOnTabs: boolean): void => {
    tab = MAKER_TABS.at(rank % MAKER_TABS.length) ?? tab;

    menu.refresh();
    menu.point(isOnTabs ? MAKER_TABS.indexOf(tab) : FIRST_FIELD);
  };
  const steer = (command: Command, isRunning: boolean): void => {
    const isOnTabs = (menu.pages.at(-1)?.cursor ?? 0) < FIRST_FIELD;
    const rank = MAKER_TABS.indexOf(tab);
    fields.isRunning = isRunning;
    if (command !== 'look') desk.hush();
    if (command === 'log') turnTo(rank + (isRunning ? -1 : 1), isOnTabs);
    else if (isOnTabs && (command === 'left' || command === 'right'))
      turnTo(rank + (command === 'left' ? -1 : 1), true);
    else obey(command, menu);
  };
  const neighbour = (cursor: number, direction: Direction): number => {
    if (direction === 'left' || direction === 'right') return cursor;
    if (cursor < FIRST_FIELD) return direction === 'down' ? FIRST_FIELD : count - 1;
    const next = cursor + (direction === 'down' ? 1 : -1);
    return next < FIRST_FIELD || next >= count ? MAKER_TABS.indexOf(tab) : next;
  };
  // It may bring a move back, and so change its own rank.
  const undo = (): void => (desk.travel('undo'), menu.point(count - 1));
  const read: Page['read'] = () => {
    const entries = [
      ...MAKER_TABS.map((one, rank) =>
        entry({ of: 'tab', tab: one, isOpen: one === tab }, { choose: () => turnTo(rank, false) }),
      ),
      ...fields.of(tab),
      entry({ of: 'word', word: 'undo' }, { choose: undo }),
    ];
    count = entries.length;
    const { standing, isSparring, duelLevel, lookSource: source } = maker;
    const anatomy = wholeAnatomy(maker.species, maker.content);
    return {
      subject: {
        kind: 'maker',
        tab,
        species: maker.species,
        anatomy,
        source,
        duelLevel,
        standing,
        isSparring,
        remark: desk.remark,
      },
      entries,
    };
  };
  menu.open({ cursor: FIRST_FIELD, steer, neighbour, read, back: () => desk.close() });
}
