import { topOf, type PackFolder } from '../PackFolder';
import { pictureIn } from '../pictures/pictureIn';
import type { Problem } from '../Problem';
import { fileComplaints } from './fileComplaints';
import { roleOf } from './fileRoles';

const RECORDING = /^music\/[^/]+\.(ogg|mp3|wav)$/i;

/** Whether a file at this path inside a pack makes a difference to the game. */
export function isReadByGame(path: string): boolean {
  return (
    !['other', 'unknown'].includes(roleOf(path).kind) || pictureIn(path) !== undefined || RECORDING.test(path)
  );
}

/** An empty pack plays as the classic game. Whoever judges it must not give its author the credit for that. */
export function emptinessOf([own]: readonly PackFolder[]): Problem | undefined {
  if (!own || own.lone || [...own.files.keys(), ...own.media].some(isReadByGame)) return undefined;
  return { ...topOf({ pack: own.id, file: '.' }), ...fileComplaints.emptyPack() };
}
