import { Observable } from '../../model/Observable';
import type { Studio } from '../../model/studio/Studio';
import type { StudioScene } from '../../model/studio/StudioScene';
import type { AuthorMenus } from '../menus/Menus';
import { noticePage, yesAndNo } from '../menus/notices';
import { problemsPage } from '../menus/packs';
import { titlePage } from '../menus/title';
import type { PackReading } from '../openPack';
import type { Session } from '../Session';
import type { Pack } from '../Shelf';
import { askPackName } from '../workshop/askPackName';
import { reopenMod } from '../workshop/mods';
import type { StudioSession, PlayTest } from './StudioSession';

/** `pictured` is the reading whose pictures the scene is drawn with. */
export interface StudioNews {
  readonly scene: StudioScene;
  readonly pictured: Pack;
}

/** The way into the studio and out of it. A game that is under way waits beneath, as it is. */
export class StudioLauncher extends Observable<StudioNews | undefined> {
  current: StudioSession | undefined;
  /** By pack, so that what was done before a try can still be undone after it. */
  private readonly studios = new Map<string, Studio>();
  private stopObserving: (() => void) | undefined;
  private hasRefusedToClose = false;

  /** `handBack` gives the game the pack as the studio has left it. */
  constructor(
    private readonly session: Session & AuthorMenus,
    private readonly handBack: (id: string, reading: PackReading) => void,
  ) {
    super();
  }

  /** The game's own packs are replaced by each update, so an author is offered a mod of theirs. */
  open(id: string): void {
    const { session } = this;
    const { origin, name } = session.shelf.summaryOf(id);
    const at = session.game.model?.progress.hero;
    const enter = (pack: string): Promise<void> => this.enter(pack, at);
    if (origin !== 'shipped') return session.whileWaiting(() => enter(id));
    const makeMod = (): void =>
      askPackName(
        { en: 'My mod', fr: 'Mon mod' },
        session,
        (typed) => session.authoring.makeMod(id, typed),
        (made) => session.afterSaving(() => enter(made.id)),
      );
    const entries = yesAndNo(session, makeMod);
    session.menu.open({
      columns: 2,
      read: () => ({
        subject: { kind: 'notice', notice: { type: 'makeMod', pack: name, isInGame: at !== undefined } },
        entries,
      }),
    });
  }

  /** Says whether the window may close. If the last edits could not be written, it says so, and only a second try closes. */
  async mayClose(): Promise<boolean> {
    if (!this.current || (await this.current.flush()) || this.hasRefusedToClose) return true;
    this.hasRefusedToClose = true;
    this.session.tell({ type: 'closeUnwritten' });
    return false;
  }

  private async enter(id: string, at: PlayTest['at'] | undefined): Promise<void> {
    const { session } = this;
    const { game, menu, shelf } = session;
    const isFromMods = menu.pages.some(({ subject }) => subject.kind === 'mods');
    // The title does without the studio's code.
    const [reading, { StudioSession }] = await Promise.all([shelf.read(id), import('./StudioSession')]);
    const { content, names, folders } = reading;
    if (!content || !names) return menu.open(problemsPage(id, reading.problems, session));
    if (folders[0]?.lone) return menu.open(noticePage({ type: 'loneFile' }, session));
    const pack = { ...reading, id, content, names };
    if (id !== game.pack.id) await game.choosePack(pack);
    const close = (trial?: PlayTest): Promise<void> => this.close(id, trial, isFromMods);
    const current = new StudioSession(pack, at ?? content.start.spot, this.studios.get(id), session, close);
    this.studios.set(id, current.studio);
    this.current = current;
    this.hasRefusedToClose = false;
    const update = (scene: StudioScene): void => this.notify({ scene, pictured: current.disk.pictured });
    this.stopObserving = current.studio.addObserver({ update });
    update(current.studio.scene());
  }

  private async close(id: string, trial: PlayTest | undefined, isFromMods: boolean): Promise<void> {
    const { session } = this;
    const { game, menu, shelf } = session;
    const reading = await shelf.read(id);
    // Edits that the author has given up must not be written later.
    if (this.studios.get(id)?.draft.unwritten.length) this.studios.delete(id);
    this.stopObserving?.();
    this.current = undefined;
    this.notify(undefined);
    menu.replace(game.model ? undefined : titlePage(session));
    this.handBack(id, reading);
    if (!trial && isFromMods) await reopenMod(id, session);
    if (!trial || !reading.content) return;
    const save = game.trialAt(trial.at, trial.game);
    await session.afterSaving(() => session.load(save));
  }
}
