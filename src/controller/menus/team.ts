import type { IAction } from '../../model/actions';
import type { Stack } from '../../model/content/tables';
import { isRemedy } from '../../model/creature/care';
import type { Creature } from '../../model/creature/Creature';
import { levelProgress } from '../../model/creature/levels';
import type { Entry, Page } from '../../model/menu/MenuModel';
import type { Label, Topic } from '../../model/menu/pages';
import type { ModelState } from '../../model/ModelState';
import { backEntry, offer, word, type Menus } from './Menus';

export function usesStorage({ content, progress }: ModelState): boolean {
  return content.rules.teamSize !== Infinity || progress.storage.length > 0;
}

/** Closes the page that asked, then plays the action under the pages that remain. */
function errand(label: Label, action: IAction, menus: Menus): Entry {
  return offer(label, action, menus, () => {
    menus.menu.close();
    menus.actInPlace(action);
  });
}

function listPage(
  topic: Topic,
  creatures: readonly Creature[],
  entryOf: (label: Label, rank: number) => Entry,
): Page {
  return {
    read: () => ({
      topic,
      entries: creatures.map((creature, rank) => entryOf({ kind: 'creature', creature }, rank)),
    }),
  };
}

function actionsPage(entries: readonly Entry[], menus: Menus): Page {
  const cursor = entries.findIndex(({ blocked }) => !blocked);
  return { cursor, read: () => ({ topic: { kind: 'actions' }, entries: [...entries, backEntry(menus)] }) };
}

function summaryEntry(creature: Creature | undefined, { menu }: Menus): readonly Entry[] {
  if (!creature) return [];
  const topic: Topic = { kind: 'summary', creature, progress: levelProgress(creature) };
  const entries = creature.moves.map((known): Entry => ({ label: { kind: 'move', known } }));
  return [
    word('summary', () => {
      menu.close();
      menu.open({ read: () => ({ topic, entries }) });
    }),
  ];
}

export function teamPage(model: ModelState, menus: Menus): Page {
  const { menu } = menus;
  const { team } = model.progress;
  const moveEntry = (creature: number): Entry =>
    word('move', () => {
      const place = (label: Label, to: number): Entry =>
        errand(label, { type: 'reorder', creature, to }, menus);
      menu.close();
      menu.open({ ...listPage({ kind: 'team', moving: creature }, team, place), cursor: creature });
    });
  const choices = (creature: number): readonly Entry[] => [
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
  const swapEntry = (stored: number): Entry =>
    word('swap', () => {
      const leaver = (label: Label, creature: number): Entry =>
        errand(label, { type: 'swap', stored, creature }, menus);
      menu.close();
      menu.open(listPage({ kind: 'team', incoming: storage[stored]?.name }, team, leaver));
    });
  const choices = (stored: number): readonly Entry[] => [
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
      topic: { kind: 'bag' },
      entries: remediesFirst(bag).map(([item, stack]): Entry => {
        const patient = (label: Label, creature: number): Entry =>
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
