import type { Content } from '../../model/content/Content';
import { isInside } from '../../model/content/GameMap';
import { sameCell, type Cell, type Spot } from '../../model/geometry';
import type { StudioShortcut } from '../../model/menu/workshop';
import type { Problem } from '../../model/pack/Problem';
import { holderOf } from '../../model/settings/bindings';
import type { Edit, EditRefusal } from '../../model/studio/Edit';
import type { ReadPack } from '../../model/studio/OpenFiles';
import { Studio } from '../../model/studio/Studio';
import { TOOLS, type StudioAction } from '../../model/studio/StudioScene';
import { landingOn } from '../../model/studio/landingOn';
import type { AuthorMenus } from '../menus/Menus';
import { questionPage } from '../menus/notices';
import type { Pack } from '../Shelf';
import { PackWatcher } from '../workshop/PackWatcher';
import { problemListPage } from '../workshop/problemList';
import { answer, canvasPage, openStudioMenu, turnTool } from './canvas';
import { DiskKeeper } from './DiskKeeper';
import { chooseBrush } from './galleries';
import type { MakerDesk } from './maker/MakerDesk';
import { mapsPage } from './mapForms';
import { shortcutOf, type Chord } from './shortcuts';
import type { StudioMenus } from './StudioMenus';

/** Edits are written once the author has paused for so long, so that reading the pack again delays no stroke. */
const PAUSE_MS = 300;
const RETRY_MS = 3000;

/** Where to play once the studio has closed, if anywhere. */
export interface PlayTest {
  readonly at: Spot;
  readonly game: 'same' | 'new';
}

/** The studio while it is open: it plays the author's actions, has them written, and has the pack checked. */
export class StudioSession implements StudioMenus {
  readonly studio: Studio;
  readonly disk: DiskKeeper;
  readonly menu: AuthorMenus['menu'];
  readonly preferences: AuthorMenus['preferences'];
  /** The creature maker's, once it has been opened. */
  desk: MakerDesk | undefined;
  private readonly watcher: PackWatcher;
  private checking: { readonly content: Content; readonly leaving: AbortController } | undefined;
  /** The problems that their page last showed. */
  private listed: readonly Problem[] | undefined;
  private saveIn = Infinity;
  private checkIn = 0;

  constructor(
    pack: Pack & ReadPack,
    at: Spot,
    earlier: Studio | undefined,
    private readonly menus: AuthorMenus & { readonly isWaiting: boolean },
    private readonly close: (trial?: PlayTest) => Promise<void>,
  ) {
    ({ menu: this.menu, preferences: this.preferences } = menus);
    this.studio = earlier ?? new Studio(pack, at);
    earlier?.resume(pack, at);
    this.disk = new DiskKeeper(this.studio, menus, pack);
    const shelf = { read: () => this.disk.read() };
    this.watcher = new PackWatcher({ shelf, authoring: menus.authoring }, () => this.refreshPages());
    this.menu.replace(canvasPage(this));
  }

  get isOnMap(): boolean {
    return this.menu.subject?.kind === 'canvas' && !this.menus.isWaiting;
  }

  act(action: StudioAction): void {
    const prompt = this.studio.nextState(action);
    if (this.studio.disk !== 'saved' && (action.type !== 'point' || this.studio.isPainting))
      this.saveIn = PAUSE_MS;
    if (prompt) answer(prompt, this);
  }

  edit(edit: Edit): EditRefusal | undefined {
    this.act({ type: 'edit', edit });
    this.refreshPages();
    return this.studio.refusal;
  }

  /** The mouse is over a cell, or has just been pressed there. Off the map, only a drag follows it. */
  pointAt(at: Cell, isPress: boolean): void {
    const { sheet, here } = this.studio;
    const isOnMap = isInside(sheet.map, at);
    if (!sameCell(at, here) && (isOnMap || this.studio.scene().gesture)) this.act({ type: 'point', at });
    if (isPress && isOnMap) this.act({ type: 'press' });
  }

  /** Says whether the key is a shortcut here. One that the player has given to a command is that command's. */
  keyDown(press: Chord): boolean {
    const isCommand =
      !press.ctrlKey && !press.metaKey && holderOf(this.preferences.settings.keys, press.code);
    const shortcut = isCommand ? undefined : shortcutOf(press);
    if (shortcut && this.menu.takesText) return this.desk?.take(shortcut) ?? false;
    if (shortcut) this.take(shortcut);
    return shortcut !== undefined;
  }

  take(shortcut: StudioShortcut): void {
    const { subject } = this.menu;
    if (this.desk?.take(shortcut)) return;
    // A letter that is being typed is no shortcut, and a text must not be lost to one.
    if (this.menus.isWaiting || (subject?.kind !== 'canvas' && subject?.kind !== 'form')) return;
    if (subject.kind === 'form' && !['undo', 'redo', 'studio'].includes(shortcut)) return;
    this.backToMap();
    const tool = TOOLS.find((one) => one === shortcut);
    if (tool) this.act({ type: 'chooseTool', tool });
    else if (shortcut === 'undo' || shortcut === 'redo') this.act({ type: shortcut });
    else if (shortcut === 'nextTool') turnTool(1, this);
    else if (shortcut === 'palette') chooseBrush(this);
    else if (shortcut === 'maps') this.menu.open(mapsPage('maps', this));
    else if (shortcut === 'remove') this.edit({ type: 'remove', at: this.studio.here });
    else if (shortcut === 'overlay') this.act({ type: 'toggleAids' });
    else if (shortcut === 'tools') openStudioMenu(this);
    else if (shortcut === 'offer') this.seeProblems();
    else this.play('same');
  }

  backToMap(): void {
    while (this.menu.pages.length > 1) this.menu.close();
  }

  seeProblems(): void {
    const { problems, draft } = this.studio;
    const show = (problem: Problem): void => {
      const place = this.studio.placeOf(problem);
      if (!place) return;
      this.backToMap();
      this.act({ type: 'goTo', ...place });
    };
    const latest = (): readonly Problem[] => (this.listed = this.studio.problems);
    if (problems.length > 0)
      this.menu.open(problemListPage(draft.pack.content.name, latest, this.menus, false, show));
  }

  play(game: PlayTest['game']): void {
    this.backToMap();
    this.act({ type: 'cancel' });
    this.act({ type: 'settle' });
    const at = landingOn(this.studio.sheet.map, this.studio.here);
    if (at && !this.studio.draft.broken) this.leave({ at, game });
    else this.act({ type: 'refuse', cause: at ? 'broken' : 'noRoom' });
  }

  leave(trial?: PlayTest): void {
    const { menus } = this;
    const go = (): Promise<void> => (this.stop(), this.close(trial));
    menus.whileWaiting(async () => {
      if (await this.flush()) return go();
      this.menu.open(questionPage({ type: 'leaveUnwritten' }, menus, () => menus.whileWaiting(go)));
    });
  }

  /** Says whether the disk has every edit. */
  async flush(): Promise<boolean> {
    const isSettled = this.desk?.settle() ?? true;
    return (await this.save()) && isSettled;
  }

  private save(): Promise<boolean> {
    if (this.studio.isPainting) this.act({ type: 'cancel' });
    this.saveIn = Infinity;
    return this.disk.save();
  }

  tick(milliseconds: number): void {
    const { studio } = this;
    // No revision is empty, so a file saved just as the studio opened is not missed.
    this.watcher.follow({ id: this.disk.pictured.id, folders: studio.draft.pack.folders }, milliseconds, '');
    this.desk?.tick(milliseconds);
    if (this.menu.subject?.kind === 'problems' && this.listed !== studio.problems) this.menu.refresh();
    if (studio.isPainting) return;
    // Edits may also have waited for a text editor's error to be mended.
    if (this.saveIn === Infinity && !studio.draft.broken && studio.draft.unwritten.length > 0)
      this.saveIn = RETRY_MS;
    this.saveIn -= milliseconds;
    if (this.saveIn <= 0) void this.save();
    const isStale = studio.draft.isSettled && studio.draft.pack.content !== this.checking?.content;
    this.checkIn = isStale ? this.checkIn - milliseconds : PAUSE_MS;
    if (this.checkIn <= 0) this.check().catch(() => undefined);
  }

  stop(): void {
    this.watcher.stop();
    this.checking?.leaving.abort();
  }

  /** The quick answer first. A check that is overtaken by an edit is called off. */
  private async check(): Promise<void> {
    const { studio, menus } = this;
    const { content, folders } = studio.draft.pack;
    const leaving = new AbortController();
    this.checking?.leaving.abort();
    this.checking = { content, leaving };
    const isOvertaken = (): boolean => leaving.signal.aborted || content !== studio.draft.pack.content;
    const outOfReach = await menus.shelf.judge('outOfReach', folders, leaving.signal);
    if (isOvertaken()) return;
    studio.learn({ outOfReach });
    const problems = await menus.shelf.findings(content, folders, leaving.signal);
    if (!isOvertaken()) studio.learn({ check: { problems, folders } });
  }

  private refreshPages(): void {
    if (this.menu.pages.length > 1) this.menu.refresh();
  }
}
