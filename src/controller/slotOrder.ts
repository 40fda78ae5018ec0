import type { SlotSummary } from '../model/menu/saves';
import { familyOf } from '../model/storage/slots';
import type { KnownSlot } from './KnownSlot';

function latestFirst(slots: readonly KnownSlot[]): readonly SlotSummary[] {
  const timeOf = ({ save, modifiedAt }: KnownSlot): number => save?.savedAt ?? modifiedAt;
  return slots
    .filter(({ summary }) => summary.state !== 'empty')
    .sort((one, other) => timeOf(other) - timeOf(one))
    .map(({ summary }) => summary);
}

/** Those that are not empty: the latest autosave, the player's own slots, then the rest from the latest. */
export function inListOrder(slots: readonly KnownSlot[]): readonly SlotSummary[] {
  const of = (family: string): SlotSummary[] =>
    latestFirst(slots).filter(({ slot }) => familyOf(slot) === family);
  const manual = of('manual').sort((one, other) => one.slot.localeCompare(other.slot));
  return [...of('auto').slice(0, 1), ...manual, ...of('auto').slice(1), ...of('before')];
}

/** The last game saved that can be opened. */
export function latestOf(slots: readonly KnownSlot[]): SlotSummary | undefined {
  return latestFirst(slots).find(({ slot, state }) => state === 'saved' && familyOf(slot) !== 'before');
}

/** A slot that cannot be opened, and may hold a later game than those that can. */
export function laterUnreadable(all: readonly KnownSlot[]): SlotSummary | undefined {
  const slots = all.filter(({ summary }) => summary.state !== 'empty' && familyOf(summary.slot) !== 'before');
  const isLater = ({ summary, modifiedAt }: KnownSlot): boolean =>
    slots
      .filter((other) => other.summary.state === 'saved')
      // An autosave is the last thing written as the game closes, whatever the files' dates have become.
      .filter((other) => familyOf(summary.slot) !== 'auto' || familyOf(other.summary.slot) === 'auto')
      .every((other) => other.modifiedAt <= modifiedAt);
  return slots
    .filter((slot) => slot.summary.state !== 'saved' && isLater(slot))
    .sort((one, other) => other.modifiedAt - one.modifiedAt)[0]?.summary;
}
