import type { Page } from '../../model/menu/MenuModel';
import type { Slot, SlotSummary } from '../../model/menu/saves';
import type { SaveFault } from '../SaveSlots';
import { backEntry, type Menus } from './Menus';
import { noticePage, questionPage } from './notices';

const MANUAL_SLOTS: readonly Slot[] = ['1', '2', '3'];

function slotsPage(purpose: 'save' | 'load', menus: Menus, choose: (slot: SlotSummary) => void): Page {
  const isListed = ({ slot, state }: SlotSummary): boolean =>
    purpose === 'save' ? slot !== 'auto' : state !== 'empty';
  return {
    read: () => ({
      topic: { kind: 'slots', purpose },
      entries: [
        ...menus.game.slots.summaries
          .filter(isListed)
          .map((slot) => ({ label: { kind: 'slot', slot } as const, choose: () => choose(slot) })),
        backEntry(menus),
      ],
    }),
  };
}

export function openSaving(menus: Menus): void {
  const saved = (): void => {
    menus.menu.refresh();
    menus.tell({ type: 'saved' });
  };
  menus.whileWaiting(async () => {
    await menus.game.slots.refresh(MANUAL_SLOTS);
    menus.menu.open(
      slotsPage('save', menus, ({ slot, state }) => {
        const write = (): void => menus.whileWaiting(() => saveInto(slot, menus, saved));
        if (state === 'empty' || state === 'newer') write();
        else menus.menu.open(questionPage({ type: 'overwrite' }, menus, write));
      }),
    );
  });
}

export function loadingPage(menus: Menus): Page {
  return slotsPage('load', menus, (slot) => loadSlot(slot, menus));
}

export function loadSlot({ slot, state }: SlotSummary, menus: Menus): void {
  const save = menus.game.slots.saveIn(slot);
  if (!save) menus.tell({ type: state === 'newer' ? 'saveNewer' : 'saveDamaged' });
  else if (state === 'damaged')
    menus.menu.open(questionPage({ type: 'useBackup' }, menus, () => menus.load(save)));
  else menus.load(save);
}

type Afterwards = () => void | Promise<void>;

async function saveInto(slot: Slot, menus: Menus, saved?: Afterwards): Promise<void> {
  const fault = await menus.game.save(slot);
  if (fault) menus.menu.open(faultPage(fault, slot, menus, saved));
  else await saved?.();
}

/** Says why a save failed. When another copy of the game wrote there, the player may write over it. */
export function faultPage(fault: SaveFault, slot: Slot, menus: Menus, saved?: Afterwards): Page {
  if (fault.type !== 'saveConflict') return noticePage(fault, menus);
  return questionPage(fault, menus, () =>
    menus.whileWaiting(async () => {
      await menus.game.slots.refresh([slot]);
      await saveInto(slot, menus, saved);
    }),
  );
}
