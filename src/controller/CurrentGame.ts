import type { IAction } from '../model/actions';
import { newGameAt, withEditedItems } from '../model/author/edits';
import type { Beat, GameEvent } from '../model/events';
import type { Adjustment } from '../model/menu/notices';
import type { Slot } from '../model/menu/saves';
import { ModelState, type Mode } from '../model/ModelState';
import { Observable } from '../model/Observable';
import { newProgress } from '../model/Progress';
import { record, type Origin, type Replay } from '../model/save/replay';
import { restoreSave } from '../model/save/restoreSave';
import type { Save } from '../model/save/schema';
import { takeSave } from '../model/save/takeSave';
import type { Host } from './Host';
import { SaveSlots, type SaveFault } from './SaveSlots';
import type { Pack } from './Shelf';

/** What the model cannot have: the time, and luck to start from. */
export interface Surroundings {
  now(): number;
  seed(): number;
}

/** No model means the title. Observers hear of a model before it starts. */
export interface GameNews {
  readonly pack: Pack;
  readonly model?: ModelState;
  /** The same game goes on in an edited pack: its model has started, and nothing is to be announced. */
  readonly isResumed?: boolean;
}

/** The chosen pack and the game being played in it: new, load, save. */
export class CurrentGame extends Observable<GameNews> {
  model: ModelState | undefined;
  slots: SaveSlots;
  /** Oldest first; emptied as each duel starts. */
  duelBeats: Beat[] = [];
  private millisecondsPlayed = 0;
  /** Where a game closed in the middle of a scene or a duel reopens. */
  private safePoint: Save | undefined;
  private autosaveIsDue = false;
  private isHalted = false;
  private origin: Origin = { seed: 0 };
  private actions: IAction[] = [];

  constructor(
    public pack: Pack,
    private readonly host: Host,
    private readonly surroundings: Surroundings,
  ) {
    super();
    this.slots = new SaveSlots(host, pack.id);
  }

  get secondsPlayed(): number {
    return Math.floor(this.millisecondsPlayed / 1000);
  }

  async choosePack(pack: Pack): Promise<void> {
    const slots = new SaveSlots(this.host, pack.id);
    await slots.refresh();
    this.pack = pack;
    this.slots = slots;
    this.stop();
  }

  startNew(mode?: Mode, heroName?: string): void {
    const { content } = this.pack;
    const origin = { seed: this.surroundings.seed(), heroName, mode };
    this.play(new ModelState(content, newProgress(content, origin.seed, heroName), mode), origin);
  }

  load(save: Save): readonly Adjustment[] {
    const { progress, adjustments } = restoreSave(save, this.pack.content);
    this.play(new ModelState(this.pack.content, progress), { save });
    return adjustments;
  }

  /** Takes an edited version of the pack, by a save and a load in memory. For the title or a game at rest. */
  reload(pack: Pack): readonly Adjustment[] {
    const [before, snapshot] = [this.pack.content, this.snapshot()];
    this.pack = pack;
    if (!snapshot) {
      this.notify({ pack, isResumed: true });
      return [];
    }
    const save = withEditedItems(snapshot, before, pack.content);
    const { progress, adjustments } = restoreSave(save, pack.content);
    const model = new ModelState(pack.content, progress);
    model.start();
    this.adopt(model, { save });
    this.notify({ pack, model, isResumed: true });
    return adjustments;
  }

  /** What a new game on this spot would be saved as. */
  newGameHere(): Save | undefined {
    const save = this.snapshot();
    return save && newGameAt(save, this.pack.content, this.surroundings.seed());
  }

  stop(): void {
    this.model = undefined;
    this.notify({ pack: this.pack });
  }

  act(action: IAction): void {
    if (this.model?.isAtRest) this.safePoint = this.snapshot();
    this.actions.push(action);
    this.model?.nextState(action);
  }

  passTime(milliseconds: number): void {
    this.millisecondsPlayed += milliseconds;
  }

  /** The game as it stands, or at its last safe point. A side game has none. */
  snapshot(): Save | undefined {
    const { model } = this;
    if (model?.mode.type !== 'adventure') return undefined;
    const times = { savedAt: this.surroundings.now(), secondsPlayed: this.secondsPlayed };
    // A victory is never to be won again.
    if (model.isAtRest || model.prompt().kind === 'victory')
      return takeSave(model.progress, model.content, times);
    return this.safePoint && { ...this.safePoint, ...times };
  }

  /** All that has been played since the game was started or loaded. */
  replay(): Replay | undefined {
    return this.model && record(this.pack.folders, this.origin, this.actions, this.model);
  }

  /** After an unexpected error the game may be in any state, so it is never saved again. */
  halt(): void {
    this.isHalted = true;
  }

  async save(slot: Slot): Promise<SaveFault | undefined> {
    const save = this.isHalted ? undefined : this.snapshot();
    return save && this.slots.write(slot, save);
  }

  /** True once after each duel or change of map, as soon as the game is at rest. */
  claimAutosave(): boolean {
    const { model } = this;
    const isDue = this.autosaveIsDue && (model?.isAtRest === true || model?.prompt().kind === 'victory');
    if (isDue) this.autosaveIsDue = false;
    return isDue;
  }

  private play(model: ModelState, origin: Origin): void {
    this.millisecondsPlayed = 'save' in origin ? origin.save.secondsPlayed * 1000 : 0;
    this.autosaveIsDue = false;
    this.adopt(model, origin);
    this.notify({ pack: this.pack, model });
    model.start();
  }

  private adopt(model: ModelState, origin: Origin): void {
    this.origin = origin;
    this.actions = [];
    this.model = model;
    this.safePoint = this.snapshot();
    model.addObserver({ update: (beat) => this.note(beat) });
  }

  private note(beat: Beat): void {
    if (beat.event.type === 'duelStarted') this.duelBeats = [];
    if (beat.scene.kind === 'duel') this.duelBeats.push(beat);
    if (callsForAutosave(beat.event)) this.autosaveIsDue = true;
  }
}

function callsForAutosave(event: GameEvent): boolean {
  return event.type === 'gameWon' || (event.type === 'entered' && event.by !== 'start');
}
