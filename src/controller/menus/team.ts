import type { IAction } from '../../model/actions';
import type { Stack } from '../../model/content/tables';
import { isRemedy } from '../../model/creature/care';
import type { Creature } from '../../model/creature/Creature';
import { levelProgress } from '../../model/creature/levels';
import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { EntryLabel, PageSubject } from '../../model/menu/pages';
import type { ModelState } from '../../model/ModelState';
import { backEntry, offer, word, type Menus } from './Menus';

export function usesStorage({ content, progress }: ModelState): boolean {
  return content.rules.teamSize !== Infinity || progress.storage.length > 0;
}

/** Closes the page that asked, then plays the action under the pages that remain. */
function errand(label: EntryLabel, action: IAction, menus: Menus): MenuEntry {
  return offer(label, action, menus, () => {
    menus.menu.close();
    menus.actInPlace(action);
  });
}

function listPage(
  subject: PageSubject,
  creatures: readonly Creature[],
  entryOf: (label: EntryLabel, rank: number) => MenuEntry,
): Page {
  return {
    read: () => ({
      subject,
      entries: creatures.map((creature, rank) => entryOf({ kind: 'creature', creature }, rank)),
    }),
  };
}

function actionsPage(entries: readonly MenuEntry[], menus: Menus): Page {
  const cursor = entries.findIndex(({ blocked }) => !blocked);
  return { cursor, read: () => ({ subject: { kind: 'actions' }, entries: [...entries, backEntry(menus)] }) };
}

function summaryEntry(creature: Creature | undefined, { menu }: Menus): readonly MenuEntry[] {
  if (!creature) return [];
  const subject: PageSubject = { kind: 'summary', creature, progress: levelProgress(creature) };
  const entries = creature.moves.map((known): MenuEntry => ({ label: { kind: 'move', known } }));
  return [
    word('summary', () => {
      menu.close();
      menu.open({ read: () => ({ subject, entries }) });
    }),
  ];
}

export function teamPage(model: ModelState, menus: Menus): Page {
  const { menu } = menus;
  const { team } = model.progress;
  const moveEntry = (creature: number): MenuEntry =>
    word('move', () => {
      const place = (label: EntryLabel, to: number): MenuEntry =>
        errand(label, { type: 'reorder', creature, to }, menus);
      menu.close();
      menu.open({ ...listPage({ kind: 'team', moving: creature }, team, place), cursor: creature });
    });
  const choices = (creature: number): readonly MenuEntry[] => [
    ...summaryEntry(team[creature], menus),
    ...(team.length > 1 ? [moveEntry(creature)] : []),
    ...(usesStorage(model)
      ? [errand({ kind: 'word', word: 'store' }, { type: 'store', creature }, menus)]
      : []),
  ];
  return listPage({ kind: 'team' }, team, (label, rank) => ({
    label,
    choose: () => menu.open(actionsPage(choices(rank), menus)),
  }));
}

export function storagePage({ progress: { storage, team } }: ModelState, menus: Menus): Page {
  const { menu } = menus;
  const swapEntry = (stored: number): MenuEntry =>
    word('swap', () => {
      const leaver = (label: EntryLabel, creature: number): MenuEntry =>
        errand(label, { type: 'swap', stored, creature }, menus);
      menu.close();
      menu.open(listPage({ kind: 'team', incoming: storage[stored]?.name }, team, leaver));
    });
  const choices = (stored: number): readonly MenuEntry[] => [
    errand({ kind: 'word', word: 'withdraw' }, { type: 'withdraw', stored }, menus),
    ...(team.length > 0 ? [swapEntry(stored)] : []),
    ...summaryEntry(storage[stored], menus),
  ];
  return listPage({ kind: 'storage' }, storage, (label, rank) => ({
    label,
    choose: () => menu.open(actionsPage(choices(rank), menus)),
  }));
}

/** Each stack with its rank in the bag. What can be used here is not lost among badges and keys. */
function remediesFirst(bag: readonly Stack[]): readonly (readonly [number, Stack])[] {
  return [...bag.entries()].sort(
    ([, one], [, other]) => Number(isRemedy(other.item)) - Number(isRemedy(one.item)),
  );
}

export function bagPage({ progress: { bag, team } }: ModelState, menus: Menus): Page {
  return {
    read: () => ({
      subject: { kind: 'bag' },
      entries: remediesFirst(bag).map(([item, stack]): MenuEntry => {
        const patient = (label: EntryLabel, creature: number): MenuEntry =>
          errand(label, { type: 'useItem', item, creature }, menus);
        return {
          label: { kind: 'item', stack },
          blocked: isRemedy(stack.item) ? undefined : 'notUsable',
          choose: () => menus.menu.open(listPage({ kind: 'team', item: stack.item }, team, patient)),
        };
      }),
    }),
  };
}
