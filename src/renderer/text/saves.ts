import { inLanguage } from '../../model/content/Text';
import type { SaveSummary, SaveTopic, SlotSummary } from '../../model/menu/saves';
import { listed } from './counting';
import { MENU_WORDS } from './menuWords';
import { SAVE_WORDS } from './saveWords';
import type { Voice } from './Voice';

export function describeSaveTopic({ purpose }: SaveTopic, { language }: Voice): string {
  return SAVE_WORDS[language].slots[purpose];
}

export function nameSlot({ slot }: SlotSummary, { language }: Voice): string {
  const words = SAVE_WORDS[language];
  return slot === 'auto' ? words.autosave : words.slot(slot);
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

export function slotDetails(slot: SlotSummary, voice: Voice): string {
  const words = SAVE_WORDS[voice.language];
  if (slot.state === 'saved') return saveDetails(slot.save, voice);
  if (slot.state === 'damaged' && slot.backup) return listed(words.backup, saveDetails(slot.backup, voice));
  return words.slotStates[slot.state];
}

function saveDetails({ heroName, place, team, secondsPlayed, savedAt }: SaveSummary, voice: Voice): string {
  return listed(
    heroName,
    place && inLanguage(place, voice.language),
    ...team.map(({ name }) => inLanguage(name, voice.language)),
    describeDuration(secondsPlayed, voice),
    describeDate(savedAt, voice),
  );
}
