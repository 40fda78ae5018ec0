import { lookOf } from '../model/creature/Creature';
import type { SaveSummary, SlotSummary } from '../model/menu/saves';
import { readSave } from '../model/save/readSave';
import type { Save } from '../model/save/schema';
import type { StoredSlot } from './Host';

export interface KnownSlot extends Pick<StoredSlot, 'revision' | 'modifiedAt'> {
  readonly summary: SlotSummary;
  /** The slot's save or, when that is damaged or missing, its backup. */
  readonly save?: Save;
  /** The file that `save` was read from. */
  readonly text?: string;
}

export function summarise({ heroName, place, team, secondsPlayed, savedAt, scene }: Save): SaveSummary {
  const mode = scene?.mode?.type;
  if (mode === 'arena' || mode === 'nim')
    return { heroName, team: [], secondsPlayed, savedAt, sideGame: mode };
  return { heroName, place, team: team.map(lookOf), secondsPlayed, savedAt };
}

export function knownSlot({ slot, text, backup, ...file }: StoredSlot): KnownSlot {
  const reading = text === undefined ? undefined : readSave(text);
  if (reading?.state === 'saved') {
    const { save } = reading;
    return { ...file, summary: { slot, state: 'saved', save: summarise(save) }, save, text };
  }
  if (reading?.state === 'newer') return { ...file, summary: { slot, state: 'newer' } };
  const spare = readSave(backup ?? '');
  if (spare.state === 'saved') {
    const summary = { slot, state: reading ? 'damaged' : 'missing', backup: summarise(spare.save) } as const;
    return { ...file, summary, save: spare.save, text: backup };
  }
  // Writing there would in time replace a backup that a later version can read.
  if (!reading && spare.state === 'newer') return { ...file, summary: { slot, state: 'newer' } };
  return { ...file, summary: { slot, state: reading ? 'damaged' : 'empty' } };
}
