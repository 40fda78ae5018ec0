import type { Cell } from '../../model/geometry';
import {
  AUTHOR_BUTTONS,
  AUTHOR_KEYS,
  isRestartOffered,
  STUDIO_BUTTONS,
  type AuthorCommand,
  type Bulletin,
  type StudioShortcut,
  type WorkshopNews,
} from '../../model/menu/workshop';
import { Observable } from '../../model/Observable';
import { digestOf } from '../../model/save/digest';
import { startOf } from '../../model/save/outline/outlineFor';
import { samePictures, sameText } from '../../model/studio/FileChange';
import type { Playback } from '../Controller';
import type { GameNews } from '../CurrentGame';
import type { AuthorControls, AuthorMenus } from '../menus/Menus';
import { retryPack } from '../menus/packs';
import { pausePage } from '../menus/pause';
import type { PackReading } from '../openPack';
import type { Session } from '../Session';
import type { Pack } from '../Shelf';
import { StudioLauncher } from '../studio/StudioLauncher';
import { installZip, type Zip } from './installZip';
import { PackWatcher } from './PackWatcher';
import { problemListPage } from './problemList';
import { toolsPage, type Author } from './tools';

/** How long a bulletin stays when nothing is broken: a word, or something to read. */
const SHOWN_MS = { brief: 2500, long: 15_000 };
const QUIET = { problems: [], adjustments: [], offersRestart: false } as const;

/** All that an author does while the game runs: edits, the overlay, the tools and dropped zips. */
export class Workshop extends Observable<WorkshopNews> implements Author, AuthorControls {
  readonly studio: StudioLauncher;
  private readonly watcher: PackWatcher;
  /** Follows a pack that would not open, so that mending it is enough. */
  private readonly refusedWatcher: PackWatcher;
  private packId: string | undefined;
  /** A sound edit that waits for the game to come to rest. */
  private pending: Pack | undefined;
  private bulletin: Bulletin | undefined;
  private shownFor = 0;
  private hasOverlay = false;
  private flagsShown = '';
  /** It outlasts the bulletin that tells of it. */
  private offersRestart = false;

  constructor(
    private readonly session: Session & AuthorMenus,
    private readonly playback: Pick<Playback, 'playing'>,
  ) {
    super();
    session.author = this;
    this.studio = new StudioLauncher(session, (id, reading) => this.takeBack(id, reading));
    this.watcher = new PackWatcher(session, (id, reading) => this.receive(id, reading));
    this.refusedWatcher = new PackWatcher(session, (id) => this.tryAgain(id));
    // The studio follows the files itself, and hands the pack back as it closes.
    this.studio.addObserver({ update: () => this.watcher.stop() });
    session.game.addObserver({ update: (news) => this.followGame(news) });
    this.followGame({ pack: session.game.pack, model: session.game.model });
  }

  get news(): WorkshopNews {
    const progress = this.session.game.model?.progress;
    const counts = [...(progress?.counters ?? [])].map(([counter, value]) => `${counter} = ${value}`);
    const flags = [...counts.sort(), ...[...(progress?.flags ?? [])].sort()];
    return {
      bulletin: this.shownFor > 0 ? this.bulletin : undefined,
      overlay: this.hasOverlay ? { flags } : undefined,
      offersRestart: this.offersRestart,
    };
  }

  get problems(): Author['problems'] {
    return this.bulletin?.problems ?? [];
  }

  tick(milliseconds: number): void {
    if (this.studio.current) return this.studio.current.tick(milliseconds);
    this.watcher.follow(this.session.game.pack, milliseconds);
    if (this.refused === undefined) this.refusedWatcher.stop();
    else this.refusedWatcher.follow({ id: this.refused, folders: [] }, milliseconds);
    if (this.pending && this.canReload) this.reload(this.pending);
    const wasShown = this.shownFor > 0;
    this.shownFor -= milliseconds;
    const flags = this.hasOverlay ? JSON.stringify(this.news.overlay) : '';
    if (wasShown !== this.shownFor > 0 || flags !== this.flagsShown) this.notify(this.news);
    this.flagsShown = flags;
  }

  stop(): void {
    this.watcher.stop();
    this.refusedWatcher.stop();
    this.studio.current?.stop();
  }

  openStudio(pack: string): void {
    this.studio.open(pack);
  }

  /** A stick is easily clicked in play, so in a shipped pack only the tools' button answers. */
  padDown(button: number): void {
    const { current } = this.studio;
    const [name] =
      Object.entries(current ? STUDIO_BUTTONS : AUTHOR_BUTTONS).find(([, rank]) => rank === button) ?? [];
    if (name && current) current.take(name as StudioShortcut);
    else if (name === 'tools' || (name && this.isAuthored)) this.press(name as AuthorCommand);
  }

  keyDown(code: string): void {
    const [name] = Object.entries(AUTHOR_KEYS).find(([, key]) => key === code) ?? [];
    if (name) this.press(name as AuthorCommand);
  }

  private press(command: AuthorCommand): void {
    if (this.studio.current) return this.studio.current.take(command);
    if (command === 'tools') this.toggleTools();
    if (command === 'offer') this.takeOffer();
    if (command === 'studio' && this.canOpenStudio) this.openStudio(this.session.game.pack.id);
    if (command !== 'overlay') return;
    this.hasOverlay = !this.hasOverlay;
    this.notify(this.news);
  }

  /** Says whether the overlay takes the click. */
  click({ x, y }: Cell): boolean {
    const { model } = this.session.game;
    if (!this.hasOverlay || !model?.isAtRest || !this.isListening || this.session.menu.subject) return false;
    const action = {
      type: 'shortcut',
      shortcut: { type: 'teleport', to: { map: model.progress.hero.map, x, y } },
    } as const;
    if (!model.refusal(action)) this.session.act(action);
    return true;
  }

  async drop(zips: readonly Zip[]): Promise<void> {
    // An update would replace the very files that are being edited.
    for (const zip of this.studio.current ? [] : zips) {
      await this.session.settled();
      this.session.whileWaiting(() => installZip(zip, this.session));
    }
  }

  restartHere(): void {
    const save = this.session.game.newGameHere();
    if (save) this.session.saveThen(() => this.session.load(save));
  }

  private get refused(): string | undefined {
    const { subject } = this.session.menu;
    return subject?.kind === 'problems' ? subject.refused : undefined;
  }

  private tryAgain(id: string): void {
    if (id === this.refused && !this.session.isWaiting) retryPack(id, this.session);
  }

  private get isListening(): boolean {
    return !this.session.isWaiting && this.playback.playing !== 'scene';
  }

  /** A message is never closed for the player, and a page that holds the old game cannot outlive it. */
  private get canReload(): boolean {
    const { game, menu, isWaiting } = this.session;
    if (isWaiting || this.playback.playing !== 'nothing') return false;
    return (
      !game.model ||
      (game.model.isAtRest && menu.subject?.kind !== 'notice' && menu.subject?.kind !== 'receipt')
    );
  }

  private get canOpenStudio(): boolean {
    const { game, menu } = this.session;
    const isClear = [undefined, 'title', 'pause', 'tools'].includes(menu.subject?.kind);
    return this.isListening && isClear && (!game.model || game.model.isAtRest);
  }

  /** A player who merely starts the game is no author. */
  private get isAuthored(): boolean {
    return this.session.shelf.summaryOf(this.session.game.pack.id).origin !== 'shipped';
  }

  private followGame({ pack, isReloaded }: GameNews): void {
    if (isReloaded) return;
    const wasOffered = this.offersRestart;
    this.offersRestart = this.isAuthored && this.session.game.hasOtherStart;
    if (pack.id !== this.packId) {
      this.packId = pack.id;
      this.pending = undefined;
      const isTold = pack.problems.length > 0 && this.isAuthored;
      this.post(isTold ? { ...QUIET, state: 'opened', problems: pack.problems } : undefined);
    } else if (this.bulletin?.state === 'broken') this.notify(this.news);
    else if (this.offersRestart)
      this.post({ ...QUIET, state: 'applied', problems: pack.problems, offersRestart: true });
    else if (wasOffered) this.withdrawOffer();
  }

  private withdrawOffer(): void {
    this.bulletin &&= { ...this.bulletin, offersRestart: false };
    this.shownFor = 0;
    this.notify(this.news);
  }

  private receive(id: string, { content, ...reading }: PackReading): void {
    if (id !== this.session.game.pack.id) return;
    const errorsFirst = reading.problems.toSorted((one, other) => one.severity.localeCompare(other.severity));
    if (this.session.menu.subject?.kind === 'problems' && this.session.menu.subject.stillRunning)
      this.session.menu.close();
    if (!content) return this.post({ ...QUIET, state: 'broken', problems: errorsFirst });
    this.pending = { ...reading, id, content };
    // Known at once, but only shown if the edit does have to wait.
    this.bulletin = { ...QUIET, state: 'waiting', problems: reading.problems };
    if (this.canReload) this.reload(this.pending);
    else this.post(this.bulletin);
  }

  /** The studio was opened on a game at rest, and what it does next must find the pack as it left it. */
  private takeBack(id: string, reading: PackReading): void {
    if (!reading.content) return this.receive(id, reading);
    const { folders } = this.session.game.pack;
    this.bulletin = { ...QUIET, state: 'applied', problems: reading.problems };
    this.shownFor = 0;
    if (sameText(reading.folders, folders) && samePictures(reading.folders, folders)) this.notify(this.news);
    else this.reload({ ...reading, id, content: reading.content }, true);
  }

  /** The studio has shown its warnings already, so after it only what concerns the game is posted. */
  private reload(pack: Pack, isFromStudio = false): void {
    const { game, menu, shelf } = this.session;
    const before = game.pack.content;
    const wasPaused = menu.pages[0]?.subject.kind === 'pause';
    this.pending = undefined;
    if (game.model) menu.replace();
    const adjustments = game.reload(pack);
    shelf.relabel(pack);
    if (game.model && wasPaused) menu.open(pausePage(game.model, this.session));
    else menu.refresh();
    this.offersRestart = game.hasOtherStart;
    // A later edit may have broken the pack while this one waited.
    if (this.bulletin?.state === 'broken') return;
    const offersRestart = this.offersRestart && digestOf(startOf(before)) !== digestOf(startOf(pack.content));
    if (isFromStudio && !offersRestart && adjustments.length === 0) this.notify(this.news);
    else this.post({ state: 'applied', problems: pack.problems, adjustments, offersRestart });
  }

  private post(bulletin: Bulletin | undefined): void {
    this.bulletin = bulletin;
    if (bulletin) {
      const { state, problems, adjustments, offersRestart } = bulletin;
      const hasDetails = offersRestart || problems.length + adjustments.length > 0;
      this.shownFor = state === 'broken' ? Infinity : SHOWN_MS[hasDetails ? 'long' : 'brief'];
    }
    this.notify(this.news);
  }

  private toggleTools(): void {
    const { game, menu } = this.session;
    if (!this.isListening || !game.model) return;
    if (menu.subject?.kind === 'tools') menu.close();
    else if (!menu.pages.some(({ subject }) => subject.kind === 'tools'))
      menu.open(toolsPage(game.model, this, this.session));
  }

  /** The key does what the screen says that it does. */
  private takeOffer(): void {
    const { game, menu } = this.session;
    if (!this.isListening || menu.subject?.kind === 'problems') return;
    if (isRestartOffered(this.news)) this.restartHere();
    else if (this.problems.length > 0)
      menu.open(problemListPage(game.pack.content.name, this.problems, this.session));
  }
}
