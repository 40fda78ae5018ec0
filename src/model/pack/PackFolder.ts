import type { Place } from '../content/Place';
import type { Complaint } from './Problem';

/** One folder as it lies on disk. Paths are relative to it and use `/`. */
export interface PackFolder {
  readonly id: string;
  /** Text files, undecoded. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** Pictures and sounds, which the page fetches by itself. */
  readonly media: readonly string[];
  /** In the order of `media`. Each changes whenever its file does. */
  readonly mediaStamps?: readonly string[];
  /** Files that could not be read, or are too large to try. */
  readonly unread: ReadonlyMap<string, Complaint>;
  /** One file was given in place of a folder, so it must have a role, whatever its name. */
  readonly lone?: boolean;
}

/** A text file once decoded: NFC, split into lines, with odd spaces made plain. */
export interface SourceFile {
  readonly pack: string;
  readonly file: string;
  readonly lines: readonly string[];
}

export function topOf({ pack, file }: Pick<Place, 'pack' | 'file'>): Place {
  return { pack, file, line: 1, column: 1 };
}

/** A pack's id may start with where it was found, which is no part of its folder's name. */
export function folderOf(packId: string): string {
  return packId.slice(packId.lastIndexOf('/') + 1);
}
