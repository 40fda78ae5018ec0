import type { PackFolder } from '../../model/pack/PackFolder';
import type { SaveFailure, Slot } from '../../model/storage/slots';
import type { Host, Launch, PackListing, StoredSlot, WriteResult } from '../Host';
import { whyNotStore, failureOf, type BrowserStorage } from './BrowserStorage';
import type { SharedGame } from './SharedGame';
import { StoredSaves } from './StoredSaves';

/** The games of one site share it, so that a player sets the keys and the language once. */
const SETTINGS = 'hautes-herbes/settings';

export interface BrowserSide {
  /** Absent where the browser refuses the page any. */
  readonly storage?: BrowserStorage;
  /** The page's own address. */
  readonly place: string;
  now(): number;
}

/** The host of a shared page: one game, which the page holds, and saves that the browser keeps. */
export class SharedHost implements Host {
  private readonly saves: StoredSaves | undefined;

  constructor(
    private readonly game: SharedGame,
    private readonly browser: BrowserSide,
  ) {
    const { storage, place, now } = browser;
    this.saves = storage && new StoredSaves(storage, game.folders[0], place, now);
  }

  async launch(): Promise<Launch> {
    return { pack: this.game.folders[0].id, shared: { failure: whyNotStore(this.browser.storage) } };
  }

  async listPacks(): Promise<readonly PackListing[]> {
    const [cover] = this.game.folders;
    return [{ id: cover.id, origin: 'given', cover }];
  }

  async readPack(id: string): Promise<PackFolder | undefined> {
    const { folders, bases } = this.game;
    const meant = id === folders[0].id ? id : (bases.get(id) ?? id);
    return folders.find((folder) => folder.id === meant);
  }

  async readSlots(): Promise<readonly StoredSlot[]> {
    return this.saves?.readAll() ?? [];
  }

  async writeSlot(_pack: string, slot: Slot, text: string, revision: string): Promise<WriteResult> {
    return this.saves?.change(slot, revision, text) ?? { outcome: 'failed', failure: 'browserRefuses' };
  }

  async eraseSlot(_pack: string, slot: Slot, revision: string): Promise<WriteResult> {
    return this.saves?.change(slot, revision) ?? { outcome: 'failed', failure: 'browserRefuses' };
  }

  async readSettings(): Promise<string | undefined> {
    return this.browser.storage?.getItem(SETTINGS) ?? undefined;
  }

  async writeSettings(text: string): Promise<SaveFailure | undefined> {
    const { storage } = this.browser;
    try {
      storage?.setItem(SETTINGS, text);
      return storage ? undefined : 'browserRefuses';
    } catch (failure) {
      return failureOf(failure);
    }
  }
}
