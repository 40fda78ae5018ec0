import type { PackFolder } from '../model/content/PackFolder';
import type { Language } from '../model/content/Text';
import type { Slot, WriteFailure } from '../model/menu/notices';

/** What the command line asked for. */
export interface Launch {
  readonly pack?: string;
  readonly seed?: number;
  readonly language?: Language;
}

export interface PackListing {
  readonly id: string;
  readonly origin: 'shipped' | 'user' | 'given';
  /** Its `pack.txt` alone, which is enough to name it. */
  readonly cover: PackFolder;
}

export interface StoredSlot {
  readonly slot: Slot;
  /** Absent when there is no file. An unreadable file gives an empty text. */
  readonly text?: string;
  readonly backup?: string;
  /** Changes whenever the file does. */
  readonly revision: string;
}

export type WriteResult =
  | { readonly outcome: 'written'; readonly revision: string }
  /** The file is no longer at the revision given, and was left alone. */
  | { readonly outcome: 'conflict'; readonly revision: string }
  | { readonly outcome: 'failed'; readonly failure: WriteFailure };

/**
 * The game's only way to files. Main implements it on disk; the page reaches that one through fetch.
 * A pack's id is its folder's name for a shipped pack, `user/NAME` or `given/NAME` otherwise.
 */
export interface Host {
  launch(): Promise<Launch>;
  listPacks(): Promise<readonly PackListing[]>;
  /** Also takes a bare name, as `base =` gives it: a shipped pack, else a neighbour or a user's. */
  readPack(id: string): Promise<PackFolder | undefined>;
  /** Waits, for a few seconds at most, until these packs are no longer at `revision`; gives the current one. */
  awaitChange(ids: readonly string[], revision?: string): Promise<string>;
  readSlots(pack: string): Promise<readonly StoredSlot[]>;
  writeSlot(pack: string, slot: Slot, text: string, revision: string): Promise<WriteResult>;
  readSettings(): Promise<string | undefined>;
  writeSettings(text: string): Promise<WriteFailure | undefined>;
}
