import type { IAction } from '../../model/actions';
import type { MenuEntry, MenuModel } from '../../model/menu/MenuModel';
import type { Notice } from '../../model/menu/notices';
import type { EntryLabel, Word } from '../../model/menu/pages';
import type { Mode } from '../../model/Mode';
import type { Sitting } from '../../model/save/Sitting';
import type { Twists } from '../../model/twists/Twists';
import type { CurrentGame } from '../CurrentGame';
import type { FileExchange } from '../FileExchange';
import type { Authoring } from '../Host';
import type { Devices } from '../input/Devices';
import type { Seats } from '../input/Seats';
import type { Preferences } from '../Preferences';
import type { Shelf } from '../Shelf';
import type { Lobby } from '../versus/Lobby';

/** What the workshop does for the pages and the pad, once it runs. */
export interface AuthorControls {
  openStudio(pack: string): void;
  /** A button that no command of the player's has. */
  padDown(button: number): void;
}

/** What a page may ask for. */
export interface Menus {
  readonly menu: MenuModel;
  readonly game: CurrentGame;
  readonly shelf: Shelf;
  readonly preferences: Preferences;
  readonly authoring?: Authoring;
  readonly author?: AuthorControls;
  readonly files?: FileExchange;
  readonly devices: Devices;
  readonly seats: Seats;
  readonly lobby: Lobby;
  /** The move that each creature last chose, where its list of moves opens. */
  readonly lastMoves: WeakMap<object, number>;
  /** The game is the only one there is, in a page of its own. */
  readonly isShared: boolean;
  /** The last autosave failed. */
  readonly isUnsaved: boolean;
  /** Plays an action, then opens whatever the game asks next. */
  act(action: IAction): void;
  /** Plays an action that leaves the open pages open. */
  actInPlace(action: IAction): void;
  /** Plays an action that may ask something, and comes back to the open pages once it has been answered. */
  actAndReturn(action: IAction): void;
  whileWaiting(errand: () => Promise<void>): void;
  tell(notice: Notice): void;
  startNew(mode?: Mode, heroName?: string, twists?: Twists): void;
  play(sitting: Sitting): void;
  choosePack(id: string): Promise<void>;
  saveAndQuit(): void;
  /** Autosaves the game under way, if any, then leaves it. The player is asked if it could not be saved. */
  afterSaving(leave: () => void | Promise<void>): Promise<void>;
  flush(): Promise<void>;
}

export type AuthorMenus = Menus & { readonly authoring: Authoring };

export function canAuthor<M extends Menus>(menus: M): menus is M & AuthorMenus {
  return menus.authoring !== undefined;
}

export function word(text: Word, choose: () => void): MenuEntry {
  return { label: { kind: 'word', word: text }, choose };
}

export function backEntry({ menu }: Menus): MenuEntry {
  return word('back', () => menu.close());
}

/** An entry that plays an action, and is blocked whenever the game would refuse it. */
export function offer(
  label: EntryLabel,
  action: IAction,
  menus: Menus,
  choose = (): void => menus.act(action),
): MenuEntry {
  return { label, blocked: menus.game.model?.refusal(action), choose };
}

/** For a page that going back must not close. */
export function stay(): void {}
