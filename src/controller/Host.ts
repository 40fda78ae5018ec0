import type { Language } from '../model/content/Text';
import type { BaseFate } from '../model/menu/workshop';
import type { PackFolder } from '../model/pack/PackFolder';
import type { Setback, WriteFailure } from '../model/storage/failures';
import type { BrowserFailure, SaveFailure, Slot } from '../model/storage/slots';
import type { FileChange } from '../model/studio/FileChange';

/** What the command line asked for, or what a shared page holds. */
export interface Launch {
  readonly pack?: string;
  readonly seed?: number;
  readonly language?: Language;
  /** The pack is the only one there is. `failure` says why no save of it will be kept. */
  readonly shared?: { readonly failure?: BrowserFailure };
}

export interface PackListing {
  readonly id: string;
  readonly origin: 'shipped' | 'user' | 'given';
  /** Its `pack.txt` alone, which is enough to name it. */
  readonly cover: PackFolder;
}

/** The revision of a slot that has no file. */
export const NO_FILE = 'none';

export interface StoredSlot {
  readonly slot: Slot;
  /** Absent when there is no file. An unreadable file gives an empty text. */
  readonly text?: string;
  readonly backup?: string;
  /** Changes whenever the file does. */
  readonly revision: string;
  /** When the file, or else its backup, was written. A damaged one cannot say so itself. */
  readonly modifiedAt: number;
}

export type WriteResult =
  | { readonly outcome: 'written'; readonly revision: string }
  /** The file is no longer at the revision given, and was left alone. */
  | { readonly outcome: 'conflict'; readonly revision: string }
  | { readonly outcome: 'failed'; readonly failure: SaveFailure };

/** A pack's id, and where its new folder or its export lies. */
export interface Delivered {
  readonly id: string;
  readonly path: string;
  /** Of an export, in bytes. */
  readonly size?: number;
  /** The bases that an exported zip holds. */
  readonly carried?: readonly string[];
  /** The files of an installed zip that were no part of any pack. */
  readonly leftOut?: readonly string[];
  /** What became of the bases in an installed zip. */
  readonly bases?: readonly BaseFate[];
  /** The other packs that an update changes, since they are built on this one. */
  readonly builtOnIt?: readonly string[];
}

export type Delivery = Delivered | { readonly setback: Setback };

/** A zip holds a version of a pack that is installed, or may well. Nothing was written. */
export interface Twin {
  readonly twin: string;
  readonly isCertain: boolean;
}

/** What to do with a zip that has a twin. */
export type Placing = { readonly replace: string } | 'beside';

/** A folder that can be shown to the player: a pack's, or one in the per-user folder. */
export type ShownFolder =
  { readonly pack: string } | { readonly own: 'packs' | 'exports' | 'replays' | 'removed' };

/** A pack's id is its folder's name for a shipped pack, `user/NAME` or `given/NAME` otherwise. */
export interface PackSource {
  listPacks(): Promise<readonly PackListing[]>;
  /** Also takes a bare name, as `base =` gives it: a shipped pack, else a neighbour or a user's. */
  readPack(id: string): Promise<PackFolder | undefined>;
}

export interface SaveStore {
  /** Those that have a file. Saves follow their pack when it is renamed or moved. */
  readSlots(pack: string): Promise<readonly StoredSlot[]>;
  writeSlot(pack: string, slot: Slot, text: string, revision: string): Promise<WriteResult>;
  /** With its backup. A damaged file is kept aside. */
  eraseSlot(pack: string, slot: Slot, revision: string): Promise<WriteResult>;
  readSettings(): Promise<string | undefined>;
  writeSettings(text: string): Promise<SaveFailure | undefined>;
}

export interface Authoring {
  /** Waits, for a few seconds at most, until these packs are no longer at `revision`; gives the current one. */
  awaitChange(ids: readonly string[], revision?: string): Promise<string>;
  /** Gives the path of the new file in `replays/`. Rejects if it cannot be written. */
  writeReplay(text: string): Promise<string>;
  /** Copies a pack into the per-user folder, never over another. */
  copyPack(id: string, name: string): Promise<Delivery>;
  /** Makes a pack that holds nothing yet, and is built on `base`. */
  makeMod(base: string, name: string): Promise<Delivery>;
  /** Makes all the changes or none, and none in a shipped pack. It is a conflict if a file is no longer as `before`. */
  changePack(id: string, changes: readonly FileChange[]): Promise<'written' | 'conflict' | WriteFailure>;
  /** Writes a zip of the pack and of the bases that do not come with the game, errors or not. */
  exportPack(id: string): Promise<Delivery>;
  /** Writes one web page that plays the pack, unless its text has an error. */
  sharePack(id: string): Promise<Delivery>;
  /** Installs all of a zip's pack and its bases, or none of it. */
  installPack(fileName: string, zip: Uint8Array, placing?: Placing): Promise<Delivery | Twin>;
  /** Moves one of the user's packs to `removed/`. Its saves stay. */
  removePack(id: string): Promise<Delivery>;
  pathOf(drawer: ShownFolder): Promise<string | undefined>;
  /** Asks the system to show the folder. Nobody can tell whether it did, so the player is given its path too. */
  openFolder(drawer: ShownFolder): Promise<string | undefined>;
}

/** The game's only way to files. Main implements it on disk; the page reaches that one through fetch, unless it is a shared one. */
export interface Host extends PackSource, SaveStore {
  launch(): Promise<Launch>;
  /** Without it, the game has no Mods page, no live reload and no author's keys. */
  readonly authoring?: Authoring;
}
