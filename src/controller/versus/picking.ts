import type { Item } from '../../model/content/tables';
import { createCreature } from '../../model/creature/createCreature';
import type { Creature } from '../../model/creature/Creature';
import { TOP_LEVEL } from '../../model/creature/levels';
import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { Side } from '../../model/scenes';
import { candidatesOf, holdableItems, mostPicked, type PickedMember } from '../../model/versus/lineups';
import { backEntry, word, type Menus } from '../menus/Menus';

const LEVEL_STEP = 5;
const CREATURE_COLUMNS = 7;

/** A team made creature by creature. */
export function pickingPage(side: Side, menus: Menus): Page {
  const { lobby, menu } = menus;
  const read: Page['read'] = () => {
    const draft = lobby.draftOf(side);
    const { team } = lobby.picked(side);
    const most = mostPicked(lobby.content);
    const members = team.map((creature, rank): MenuEntry => ({
      label: { kind: 'versus', of: 'member', creature },
      choose: () => menu.open(memberPage(side, rank, creature, menus)),
    }));
    const level: MenuEntry = {
      label: { kind: 'versus', of: 'level', level: draft.level },
      adjust: (by) =>
        (draft.level = Math.max(LEVEL_STEP, Math.min(TOP_LEVEL, draft.level + by * LEVEL_STEP))),
    };
    return {
      subject: { kind: 'versusPicking', side, size: team.length, most },
      entries: [
        ...members,
        ...(team.length < most ? [word('addCreature', () => menu.open(creaturesPage(side, menus)))] : []),
        ...(lobby.content.species.size > 0 ? [level] : []),
        word('ok', () => menu.close()),
      ],
    };
  };
  return { read };
}

function creaturesPage(side: Side, { lobby, menu }: Menus): Page {
  const read: Page['read'] = () => {
    const draft = lobby.draftOf(side);
    const candidates = [...candidatesOf(lobby.content, draft.level)];
    const entries = candidates.map(([candidate, spec]): MenuEntry => ({
      label: { kind: 'creature', creature: createCreature(spec, lobby.content), moves: 'named' },
      choose() {
        draft.members = [...draft.members, { candidate }];
        menu.close();
        // The cursor goes on to the next free place, or to OK once the team is full.
        const isFull = draft.members.length >= mostPicked(lobby.content);
        menu.point(isFull ? (menu.pages.at(-1)?.entries.length ?? 0) - 1 : draft.members.length);
      },
    }));
    return { subject: { kind: 'versusCreatures' }, entries };
  };
  return { columns: CREATURE_COLUMNS, read };
}

function memberPage(side: Side, rank: number, creature: Readonly<Creature>, menus: Menus): Page {
  const { lobby, menu } = menus;
  const change = (changed: (members: readonly PickedMember[]) => readonly PickedMember[]): void => {
    const draft = lobby.draftOf(side);
    draft.members = changed(draft.members);
    menu.close();
  };
  const hold = (item?: Item): void =>
    change((members) => members.map((one, other) => (other === rank ? { ...one, held: item?.id } : one)));
  const chooseHeld = (): void => {
    menu.close();
    menu.open(heldPage(creature, hold, menus));
  };
  const lead = (): void =>
    change((members) => [...members.slice(rank, rank + 1), ...members.toSpliced(rank, 1)]);
  const entries = [
    ...(holdableItems(lobby.content).length > 0 ? [word('holdItem', chooseHeld)] : []),
    ...(rank > 0 ? [word('leadTeam', lead)] : []),
    word('dropCreature', () => change((members) => members.toSpliced(rank, 1))),
    backEntry(menus),
  ];
  return { read: () => ({ subject: { kind: 'actions' }, entries }) };
}

function heldPage(creature: Readonly<Creature>, hold: (item?: Item) => void, { lobby }: Menus): Page {
  const items = (): readonly (Item | undefined)[] => [undefined, ...holdableItems(lobby.content)];
  return {
    cursor: items().findIndex((item) => item?.id === creature.held?.id),
    read: () => ({
      subject: { kind: 'versusHeld', creature },
      entries: items().map((item) => ({
        label: { kind: 'versus', of: 'held', item },
        choose: () => hold(item),
      })),
    }),
  };
}
