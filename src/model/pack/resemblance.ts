// Tells two versions of one pack from two packs, by the lines that they share.
import { hashText } from '../Random';
import { decodeBytes } from './reading/decodeFile';

const LINES_SAMPLED = 64;
/** Shares of a pack's lines: with less it has been replaced by another, with more it has hardly changed. */
export const RESEMBLANCE = { faint: 0.25, close: 0.75 } as const;

export function linesOf(texts: Iterable<Uint8Array>): ReadonlySet<number> {
  const lines = [...texts].flatMap((bytes) => decodeBytes(bytes).split(/[\r\n]+/));
  return new Set(lines.flatMap((line) => (line.trim() ? [hashText(line.trim())] : [])));
}

/** Few enough to be stored. */
export function sampleOf(lines: ReadonlySet<number>): number[] {
  return [...lines].sort((one, other) => one - other).slice(0, LINES_SAMPLED);
}

/** The share of these lines that are still there. */
export function resemblance(lines: readonly number[], now: ReadonlySet<number>): number {
  return lines.length === 0 ? 1 : lines.filter((line) => now.has(line)).length / lines.length;
}
