import type { WriteFailure } from './failures';

/** Why a shared page cannot keep a save. */
export type BrowserFailure = 'browserRefuses' | 'browserFull';
export type SaveFailure = WriteFailure | BrowserFailure;

export const MANUAL_SLOTS = ['1', '2', '3'] as const;

/**
 * Each game that holds progress of its own has an autosave: `auto`, `auto-2`… A save that an edit of its pack has
 * taken something from is kept as it was: `before`, `before-2`…
 */
export type SlotFamily = 'auto' | 'before';
export type Slot = (typeof MANUAL_SLOTS)[number] | SlotFamily | `${SlotFamily}-${number}`;

export function isSlot(name: string): name is Slot {
  return /^([123]|(auto|before)(-[1-9]\d{0,5})?)$/.test(name);
}

export function familyOf(slot: Slot): SlotFamily | 'manual' {
  return (['auto', 'before'] as const).find((family) => slot.startsWith(family)) ?? 'manual';
}

export function freeSlot(family: SlotFamily, isTaken: (slot: Slot) => boolean): Slot {
  for (let rank = 1; ; rank++) {
    const slot: Slot = rank === 1 ? family : `${family}-${rank}`;
    if (!isTaken(slot)) return slot;
  }
}
