import type { IAction } from '../model/actions';
import type { Notice } from '../model/menu/notices';
import { MenuModel } from '../model/menu/MenuModel';
import type { Mode } from '../model/ModelState';
import type { Save } from '../model/save/schema';
import type { CurrentGame } from './CurrentGame';
import { Devices } from './input/Devices';
import type { Menus } from './menus/Menus';
import { noticePage, questionPage } from './menus/notices';
import { problemsPage } from './menus/packs';
import { promptPage } from './menus/prompts';
import { faultPage } from './menus/saves';
import { titlePage } from './menus/title';
import type { Preferences } from './Preferences';
import type { Shelf } from './Shelf';

/** Keeps the open menus in step with the game, and runs the errands that need the host. */
export class Desk implements Menus {
  readonly menu = new MenuModel();
  readonly devices = new Devices();
  readonly lastMoves = new WeakMap<object, number>();
  private errand: Promise<void> | undefined;
  private autosaving: Promise<void> = Promise.resolve();
  /** The player has been told that the autosave fails, and is not told again until it has worked. */
  private autosaveFailed = false;

  constructor(
    readonly game: CurrentGame,
    readonly shelf: Shelf,
    readonly preferences: Preferences,
  ) {
    preferences.addObserver({ update: () => this.followSettings() });
  }

  /** Keys are dropped meanwhile, so that a choice is never made twice. */
  get isWaiting(): boolean {
    return this.errand !== undefined;
  }

  async settled(): Promise<void> {
    await this.errand;
    await this.autosaving;
    await this.preferences.settled();
  }

  /** The window is closing. */
  async flush(): Promise<void> {
    await Promise.all([this.game.save('auto'), this.preferences.settled()]);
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
    this.menu.open(noticePage(notice, this));
  }

  act(action: IAction): void {
    this.game.act(action);
    this.follow();
  }

  actInPlace(action: IAction): void {
    this.game.act(action);
    this.menu.refresh();
  }

  startNew(mode?: Mode, heroName?: string): void {
    this.autosaveFailed = false;
    this.game.startNew(mode, heroName);
    this.begin();
  }

  load(save: Save): void {
    this.autosaveFailed = false;
    const adjustments = this.game.load(save);
    this.begin();
    if (adjustments.length > 0) this.tell({ type: 'adjusted', adjustments });
  }

  showTitle(): void {
    this.game.stop();
    this.menu.replace(titlePage(this));
  }

  saveAndQuit(): void {
    const quit = (): Promise<void> => this.game.slots.refresh().finally(() => this.showTitle());
    this.whileWaiting(async () => {
      const fault = await this.game.save('auto');
      if (!fault) return quit();
      // Leaving would lose what was played, so the player is first told why, then asked.
      this.menu.open(questionPage({ type: 'quitUnsaved' }, this, () => this.whileWaiting(quit)));
      this.menu.open(faultPage(fault, 'auto', this, quit));
    });
  }

  async choosePack(id: string): Promise<void> {
    const { content, ...reading } = await this.shelf.read(id);
    if (!content) return this.menu.open(problemsPage(id, reading.problems, this));
    await this.game.choosePack({ ...reading, id, content });
    this.menu.replace(titlePage(this));
  }

  private begin(): void {
    const { pack, model } = this.game;
    // A folder named on the command line is not there on the next run.
    const isKept = model?.mode.type === 'adventure' && this.shelf.summaryOf(pack.id).origin !== 'given';
    if (isKept && pack.id !== this.preferences.settings.lastPack)
      this.preferences.change({ lastPack: pack.id });
    this.applyDifficulty();
    this.follow();
  }

  /** F11, the system or a failed write may change what the Options screen shows. */
  private followSettings(): void {
    this.applyDifficulty();
    if (this.menu.topic?.kind === 'options') this.menu.refresh();
  }

  /** Easy mode is a rule, so it reaches the model as an action, which a replay then holds. */
  private applyDifficulty(): void {
    const easy = this.preferences.settings.easyMode;
    if (this.game.model && this.game.model.progress.easy !== easy) this.game.act({ type: 'setEasy', easy });
  }

  private follow(): void {
    const { model } = this.game;
    if (!model || model.isOver) return this.showTitle();
    this.menu.replace(promptPage(model, this));
    if (this.game.claimAutosave()) this.autosaving = this.autosave();
  }

  private async autosave(): Promise<void> {
    const fault = await this.game.save('auto');
    if (fault && !this.autosaveFailed) this.menu.open(faultPage(fault, 'auto', this));
    this.autosaveFailed = fault !== undefined;
  }
}
