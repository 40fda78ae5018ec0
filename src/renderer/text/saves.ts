import { inLanguage } from '../../model/content/Text';
import type { SaveSummary, SaveSubject, SlotSummary } from '../../model/menu/saves';
import { familyOf } from '../../model/storage/slots';
import { listed } from './counting';
import { ENTRY_WORDS } from './entryWords';
import { MENU_WORDS } from './menuWords';
import { SAVE_WORDS } from './saveWords';
import type { Voice } from './Voice';

export function describeSaveSubject({ purpose }: SaveSubject, { language }: Voice): string {
  return SAVE_WORDS[language].slots[purpose];
}

export function nameSlot({ slot }: SlotSummary, { language }: Voice): string {
  const words = SAVE_WORDS[language];
  const family = familyOf(slot);
  return family === 'manual' ? words.slot(slot) : words.families[family];
}

export function describeDuration(seconds: number, { language }: Voice): string {
  const minutes = Math.floor(seconds / 60);
  return MENU_WORDS[language].duration(Math.floor(minutes / 60), String(minutes % 60).padStart(2, '0'));
}

export function describeDate(milliseconds: number, { language }: Voice): string {
  return new Date(milliseconds).toLocaleString(MENU_WORDS[language].locale, {
    dateStyle: 'short',
    timeStyle: 'short',
  });
}

/** The save that choosing the slot would open. */
export function saveOfSlot(slot: SlotSummary): SaveSummary | undefined {
  if (slot.state === 'saved') return slot.save;
  return 'backup' in slot ? slot.backup : undefined;
}

export function placeOfSave({ place, sideGame }: SaveSummary, { language }: Voice): string | undefined {
  return sideGame ? ENTRY_WORDS[language][sideGame] : place && inLanguage(place, language);
}

/** What is wrong with a slot, or that it is empty. */
export function stateOfSlot(slot: SlotSummary, { language }: Voice): string | undefined {
  const words = SAVE_WORDS[language];
  if (slot.state === 'saved') return undefined;
  return slot.state === 'damaged' && slot.backup ? words.backup : words.slotStates[slot.state];
}

export function slotDetails(slot: SlotSummary, voice: Voice): string {
  const save = saveOfSlot(slot);
  return listed(
    stateOfSlot(slot, voice),
    save?.heroName,
    save && placeOfSave(save, voice),
    ...(save?.team ?? []).map(({ name }) => inLanguage(name, voice.language)),
    save && describeDuration(save.secondsPlayed, voice),
    save && describeDate(save.savedAt, voice),
  );
}

/** On two lines, for a question about it. */
export function describeSlotBriefly(slot: SlotSummary, voice: Voice): string {
  const save = saveOfSlot(slot);
  const name = listed(nameSlot(slot, voice), save ? save.heroName : stateOfSlot(slot, voice));
  if (!save) return name;
  const { pair, timePlayed } = MENU_WORDS[voice.language];
  const played = pair(timePlayed, describeDuration(save.secondsPlayed, voice));
  return `${name}\n${listed(played, describeDate(save.savedAt, voice))}`;
}
