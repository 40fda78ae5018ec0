import type { IAction } from '../model/actions';
import { MenuModel } from '../model/menu/MenuModel';
import type { Notice, SaveFault } from '../model/menu/notices';
import type { Mode } from '../model/Mode';
import type { ModelState } from '../model/ModelState';
import type { Save } from '../model/save/schema';
import type { Sitting } from '../model/save/Sitting';
import type { BrowserFailure } from '../model/storage/slots';
import type { Twists } from '../model/twists/Twists';
import type { CurrentGame } from './CurrentGame';
import type { FileExchange } from './FileExchange';
import type { Authoring } from './Host';
import { Devices } from './input/Devices';
import { Seats } from './input/Seats';
import type { AuthorControls, Menus } from './menus/Menus';
import { noticePage, questionPage } from './menus/notices';
import { problemsPage } from './menus/packs';
import { promptPage } from './menus/prompts';
import { fromFileEntries, rescueEntries } from './menus/saveFiles';
import { titlePage } from './menus/title';
import type { Preferences } from './Preferences';
import type { Shelf } from './Shelf';
import { Lobby } from './versus/Lobby';

/** Keeps the open menus in step with the game, and runs the errands that need the host. */
export class Session implements Menus {
  readonly menu = new MenuModel();
  readonly devices = new Devices();
  readonly seats = new Seats();
  readonly lobby: Lobby;
  readonly lastMoves = new WeakMap<object, number>();
  author: AuthorControls | undefined;
  /** The title shows, and its pack is still being read. */
  isOpening = false;
  isShared = false;
  private errand: Promise<void> | undefined;
  private autosaving: Promise<void> = Promise.resolve();
  /** Why the last autosave failed. The player is told again only when the cause changes. */
  private autosaveFault: SaveFault | undefined;
  private hasRefusedToClose = false;
  /** Pages that have made way for a question. They show one game, and are of no use to another. */
  private setAside: { readonly model: ModelState | undefined; reopen(): void } | undefined;

  constructor(
    readonly game: CurrentGame,
    readonly shelf: Shelf,
    readonly preferences: Preferences,
    readonly authoring?: Authoring,
    readonly files?: FileExchange,
  ) {
    this.lobby = new Lobby(game);
    preferences.addObserver({ update: () => this.followSettings() });
  }

  /** Keys are dropped meanwhile, so that a choice is never made twice. */
  get isWaiting(): boolean {
    return this.errand !== undefined;
  }

  get isUnsaved(): boolean {
    return this.autosaveFault !== undefined;
  }

  async settled(): Promise<void> {
    await this.errand;
    await this.autosaving;
    await this.preferences.settled();
  }

  /** The page is being hidden, or the window closed. */
  async flush(): Promise<void> {
    await Promise.all([this.autosave(), this.preferences.settled()]);
  }

  /** Says whether the window may close. If the game could not be saved, it says so, and only a second try closes. */
  async close(): Promise<boolean> {
    const [fault] = await Promise.all([this.game.autosave(), this.preferences.settled()]);
    if (!fault || this.hasRefusedToClose) return true;
    this.hasRefusedToClose = true;
    this.autosaveFault = fault;
    this.tell({ type: 'closeUnsaved', fault });
    return false;
  }

  whileWaiting(errand: () => Promise<void>): void {
    this.errand = errand()
      .catch((failure: unknown) => {
        console.warn(failure);
        this.tell({ type: 'hostLost' });
      })
      .finally(() => (this.errand = undefined));
  }

  tell(notice: Notice): void {
    const isFault = notice.type === 'saveFailed' || notice.type === 'closeUnsaved';
    this.menu.open(noticePage(notice, this, isFault ? rescueEntries(this) : []));
  }

  /** Said on the title, so the first autosave that fails need not interrupt the game. */
  warnUnkept(failure: BrowserFailure): void {
    this.autosaveFault = { type: 'saveFailed', failure };
    this.menu.open(noticePage({ type: 'savesUnkept', failure }, this, fromFileEntries(this)));
  }

  act(action: IAction): void {
    if (action.type !== 'wait') this.hasRefusedToClose = false;
    this.game.act(action);
    this.follow();
  }

  actInPlace(action: IAction): void {
    this.game.act(action);
    this.menu.refresh();
    this.autosaveIfDue();
  }

  actAndReturn(action: IAction): void {
    this.setAside = { model: this.game.model, reopen: this.menu.bookmark() };
    this.act(action);
  }

  startNew(mode?: Mode, heroName?: string, twists?: Twists): void {
    this.play(this.game.newSitting(mode, heroName, twists));
  }

  /** For a save that the pack has not changed since. */
  load(save: Save): void {
    this.play(this.game.open({ save }));
  }

  play(sitting: Sitting): void {
    this.leaveSideGame();
    this.game.play(sitting);
    const { pack } = this.game;
    // A folder named on the command line is not there on the next run.
    const isKept = this.shelf.summaryOf(pack.id).origin !== 'given';
    if (isKept && pack.id !== this.preferences.settings.lastPack)
      this.preferences.change({ lastPack: pack.id });
    this.applyDifficulty();
    this.follow();
  }

  showTitle(): void {
    this.leaveSideGame();
    this.game.stop();
    this.menu.replace(titlePage(this));
  }

  saveAndQuit(): void {
    const { model } = this.game;
    if (model?.mode.type !== 'adventure')
      return this.menu.open(questionPage({ type: 'dropRun' }, this, () => this.showTitle()));
    this.saveThen(() => this.game.slots.refresh().finally(() => this.showTitle()));
  }

  saveThen(leave: () => void | Promise<void>): void {
    this.whileWaiting(() => this.afterSaving(leave));
  }

  /** For an errand that is already under way. */
  async afterSaving(leave: () => void | Promise<void>): Promise<void> {
    const go = async (): Promise<void> => leave();
    const fault = await this.game.autosave();
    if (this.game.model) this.autosaveFault = fault;
    if (!fault) return go();
    const notice = { type: 'quitUnsaved', fault } as const;
    this.menu.open(questionPage(notice, this, () => this.whileWaiting(go), rescueEntries(this)));
  }

  async choosePack(id: string): Promise<void> {
    const { content, ...reading } = await this.shelf.read(id);
    if (!content) return this.menu.open(problemsPage(id, reading.problems, this));
    await this.game.choosePack({ ...reading, id, content });
    this.menu.replace(titlePage(this));
  }

  /** A side game is kept only while it is under way. */
  private leaveSideGame(): void {
    const { game } = this;
    const save = game.model?.mode.type === 'adventure' ? undefined : game.snapshot();
    if (!save) return;
    // The title may be offering to continue it.
    this.autosaving = game.slots.forget(save).then(() => {
      if (this.menu.subject?.kind === 'title') this.menu.refresh();
    });
  }

  /** F11, the system or a failed write may change what the Options screen shows. */
  private followSettings(): void {
    this.applyDifficulty();
    if (this.menu.subject?.kind === 'options') this.menu.refresh();
  }

  /** Easy mode is a rule, so it reaches the model as an action, which a replay then holds. */
  private applyDifficulty(): void {
    const easy = this.preferences.settings.easyMode;
    if (this.game.model && this.game.model.progress.easy !== easy) this.game.act({ type: 'setEasy', easy });
  }

  private follow(): void {
    const { model } = this.game;
    if (!model || model.isOver) return this.showTitle();
    const page = promptPage(model, this);
    if (!page && this.setAside?.model === model) this.setAside.reopen();
    else this.menu.replace(page);
    if (!page) this.setAside = undefined;
    this.autosaveIfDue();
  }

  private autosaveIfDue(): void {
    if (this.game.claimAutosave()) this.autosaving = this.autosave();
  }

  private async autosave(): Promise<void> {
    const fault = await this.game.autosave();
    if (fault && JSON.stringify(fault) !== JSON.stringify(this.autosaveFault)) this.tell(fault);
    // On the title nothing was tried.
    if (this.game.model) this.autosaveFault = fault;
  }
}
