import { BAG_ORDERS, STORAGE_ORDERS, type IAction } from '../../model/actions';
import type { Stack } from '../../model/content/tables';
import type { Creature } from '../../model/creature/Creature';
import { abilityOf, levelProgress, speciesOf } from '../../model/creature/levels';
import { movesToRelearn } from '../../model/creature/relearning';
import { actionFor } from '../../model/map/bagUses';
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

function summaryEntry(creature: Creature | undefined, { menu, game }: Menus): readonly MenuEntry[] {
  if (!creature) return [];
  const subject: PageSubject = { kind: 'summary', creature, progress: levelProgress(creature) };
  const labels: EntryLabel[] = creature.moves.map((known) => ({ kind: 'move', known }));
  if (abilityOf(creature, game.pack.content)) labels.push({ kind: 'trait', creature, of: 'ability' });
  if (creature.held) labels.push({ kind: 'trait', creature, of: 'item' });
  const entries = labels.map((label): MenuEntry => ({ label }));
  return [
    word('summary', () => {
      menu.close();
      menu.open({ read: () => ({ subject, entries }) });
    }),
  ];
}

function takeEntry(creature: number, menus: Menus): MenuEntry {
  return errand({ kind: 'word', word: 'takeItem' }, { type: 'takeItem', creature }, menus);
}

/** A creature with no species has no such entry. */
function relearnEntry(rank: number, { content, progress }: ModelState, menus: Menus): readonly MenuEntry[] {
  const creature = progress.team[rank];
  if (!creature || !speciesOf(creature, content)) return [];
  const lesson = (move: number): IAction => ({ type: 'relearn', creature: rank, move });
  const open = (): void => {
    const entries = movesToRelearn(creature, content).map((known, move) =>
      offer({ kind: 'move', known }, lesson(move), menus, () => {
        menus.menu.close();
        menus.actAndReturn(lesson(move));
      }),
    );
    menus.menu.close();
    menus.menu.open({ read: () => ({ subject: { kind: 'relearn', creature }, entries }) });
  };
  return [offer({ kind: 'word', word: 'relearn' }, lesson(0), menus, open)];
}

function sortEntry(list: 'bag' | 'storage', length: number, menus: Menus): readonly MenuEntry[] {
  const { language } = menus.preferences.settings;
  const actions =
    list === 'bag'
      ? BAG_ORDERS.map((order) => ({ type: 'sortBag', order, language }) as const)
      : STORAGE_ORDERS.map((order) => ({ type: 'sortStorage', order, language }) as const);
  const open = (): void => {
    const orders = actions.map((action) => errand({ kind: 'word', word: action.order }, action, menus));
    menus.menu.open(actionsPage(orders, menus));
  };
  return length > 1 ? [word('sort', open)] : [];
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
    ...(team[creature]?.held ? [takeEntry(creature, menus)] : []),
    ...(team.length > 1 ? [moveEntry(creature)] : []),
    ...(usesStorage(model)
      ? [errand({ kind: 'word', word: 'store' }, { type: 'store', creature }, menus)]
      : []),
    ...relearnEntry(creature, model, menus),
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
  const entryOf = (creature: Creature, rank: number): MenuEntry => ({
    label: { kind: 'creature', creature },
    choose: () => menu.open(actionsPage(choices(rank), menus)),
  });
  return {
    read: () => ({
      subject: { kind: 'storage' },
      entries: [...storage.map(entryOf), ...sortEntry('storage', storage.length, menus)],
    }),
  };
}

/** Each stack with its rank in the bag. What can be used here is not lost among badges and keys. */
function usableFirst(bag: readonly Stack[]): readonly (readonly [number, Stack])[] {
  const isUsable = ({ item }: Stack): number => Number(actionFor(item) !== undefined);
  return [...bag.entries()].sort(([, one], [, other]) => isUsable(other) - isUsable(one));
}

function stackEntry(item: number, stack: Stack, team: readonly Creature[], menus: Menus): MenuEntry {
  const label: EntryLabel = { kind: 'item', stack };
  const type = actionFor(stack.item);
  if (!type) return { label, blocked: 'notUsable' };
  if (type === 'repel') return offer(label, { type, item }, menus);
  // Growing may ask which move to forget, so the bag makes way.
  const grows = stack.item.use.type === 'evolve' || stack.item.use.type === 'teach';
  const target = (member: EntryLabel, creature: number): MenuEntry =>
    (grows ? offer : errand)(member, { type, item, creature }, menus);
  return { label, choose: () => menus.menu.open(listPage({ kind: 'team', item: stack.item }, team, target)) };
}

function heldEntries(team: readonly Creature[], menus: Menus): readonly MenuEntry[] {
  return team.flatMap((holder, creature): MenuEntry[] => {
    if (!holder.held) return [];
    const label: EntryLabel = { kind: 'item', stack: { item: holder.held, count: 1 }, holder };
    return [{ label, choose: () => menus.menu.open(actionsPage([takeEntry(creature, menus)], menus)) }];
  });
}

/** What the team holds is listed after what can be used. */
export function bagPage({ progress: { bag, team } }: ModelState, menus: Menus): Page {
  return {
    read: () => {
      const stacks = usableFirst(bag).map(([item, stack]) => stackEntry(item, stack, team, menus));
      const usable = bag.filter(({ item }) => actionFor(item)).length;
      const items = stacks.toSpliced(usable, 0, ...heldEntries(team, menus));
      return { subject: { kind: 'bag' }, entries: [...items, ...sortEntry('bag', bag.length, menus)] };
    },
  };
}
