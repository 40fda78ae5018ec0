import type { MenuEntry, Page } from '../../model/menu/MenuModel';
import type { SaveSubject, SlotSummary } from '../../model/menu/saves';
import type { Save } from '../../model/save/schema';
import type { Slot } from '../../model/storage/slots';
import { backEntry, word, type Menus } from './Menus';
import { adjustmentsPage, questionPage } from './notices';
import { fromFileEntries, giveSave, toFileEntries } from './saveFiles';

/** What can be done beside choosing a slot. */
function errandsOf(purpose: SaveSubject['purpose'], menus: Menus): readonly MenuEntry[] {
  const { menu, game, files } = menus;
  if (purpose === 'save') return toFileEntries(menus);
  if (purpose !== 'load') return [];
  const copyOut = (summary: SlotSummary): void => {
    const save = saveOrTell(summary, menus);
    if (save) giveSave(save, menus);
  };
  const onSaves = [
    ...(files ? [word('copySaveOut', () => menu.open(slotsPage('copyOut', menus, copyOut)))] : []),
    word('eraseSave', () => menu.open(slotsPage('erase', menus, (slot) => askToErase(slot, menus)))),
  ];
  return [...fromFileEntries(menus), ...(game.slots.filled.length > 0 ? onSaves : [])];
}

function slotsPage(purpose: SaveSubject['purpose'], menus: Menus, choose: (slot: SlotSummary) => void): Page {
  const { game } = menus;
  return {
    read: () => ({
      subject: { kind: 'slots', purpose },
      entries: [
        ...(purpose === 'save' ? game.slots.manual : game.slots.filled).map((slot): MenuEntry => ({
          label: { kind: 'slot', slot },
          choose: () => choose(slot),
        })),
        ...errandsOf(purpose, menus),
        backEntry(menus),
      ],
    }),
  };
}

export function openSaving(menus: Menus): void {
  menus.whileWaiting(async () => {
    await menus.game.slots.refresh();
    menus.menu.open(
      slotsPage('save', menus, ({ slot, state }) => {
        const write = (): void => menus.whileWaiting(() => saveInto(slot, menus));
        const type = state === 'damaged' ? 'overwriteDamaged' : 'overwrite';
        if (state === 'empty' || state === 'newer') write();
        else menus.menu.open(questionPage({ type }, menus, write));
      }),
    );
  });
}

/** When another copy of the game wrote there, the player may write over it. */
async function saveInto(slot: Slot, menus: Menus): Promise<void> {
  const { menu, game } = menus;
  const fault = await game.save(slot);
  const insist = (): void => menus.whileWaiting(() => game.slots.refresh().then(() => saveInto(slot, menus)));
  menu.refresh();
  if (fault?.type === 'saveConflict') menu.open(questionPage(fault, menus, insist));
  else menus.tell(fault ?? { type: 'saved' });
}

function askToErase(summary: SlotSummary, menus: Menus): void {
  const { menu, game } = menus;
  const erase = async (): Promise<void> => {
    const fault = await game.slots.erase(summary.slot);
    await game.slots.refresh();
    menu.close();
    if (fault) menus.tell({ type: 'notErased' });
  };
  if (summary.state === 'newer') menus.tell({ type: 'saveNewer' });
  else menu.open(questionPage({ type: 'erase', slot: summary }, menus, () => menus.whileWaiting(erase)));
}

export function loadingPage(menus: Menus): Page {
  return slotsPage('load', menus, (slot) => loadSlot(slot, menus));
}

/** A later save that cannot be opened is never passed over in silence. */
export function continueGame(menus: Menus): void {
  const { latest, unreadable } = menus.game.slots;
  const wanted = unreadable ?? latest;
  if (!wanted) menus.menu.open(loadingPage(menus));
  else if (!unreadable || !latest || menus.game.slots.saveIn(wanted.slot)) loadSlot(wanted, menus);
  else {
    const notice = { type: 'useOlder', unreadable, older: latest } as const;
    menus.menu.open(questionPage(notice, menus, () => loadSlot(latest, menus)));
  }
}

/** If the slot has none that can be opened, the player is told why. */
function saveOrTell({ slot, state }: SlotSummary, menus: Menus): Save | undefined {
  const save = menus.game.slots.saveIn(slot);
  if (!save) menus.tell({ type: state === 'newer' ? 'saveNewer' : 'saveDamaged' });
  return save;
}

function loadSlot(summary: SlotSummary, menus: Menus): void {
  const { menu, game } = menus;
  const { slot, state } = summary;
  const save = saveOrTell(summary, menus);
  if (!save) return;
  const open = (): void => {
    const sitting = game.open({ save });
    const keepAndPlay = async (): Promise<void> => {
      const fault = await game.slots.keep(save, game.slots.textIn(slot));
      if (fault) menus.tell(fault);
      else menus.play(sitting);
    };
    if (sitting.adjustments.length === 0) menus.play(sitting);
    else menu.open(adjustmentsPage(sitting.adjustments, menus, () => menus.whileWaiting(keepAndPlay)));
  };
  if (state === 'saved') open();
  else menu.open(questionPage({ type: 'useBackup', isMissing: state === 'missing' }, menus, open));
}
