import { toHex } from '@exodus/bytes/hex.js';
import type { IAction } from '../model/actions';
import { movedTo, newGameAt, openedAt } from '../model/author/edits';
import { isStep, type Beat } from '../model/events';
import type { Spot } from '../model/geometry';
import type { Adjustment, SaveFault } from '../model/menu/notices';
import type { Mode } from '../model/Mode';
import type { ModelState } from '../model/ModelState';
import { Observable } from '../model/Observable';
import { hashText } from '../model/Random';
import { digestOf } from '../model/save/digest';
import { branchFrom } from '../model/save/lineage';
import { startOf } from '../model/save/outline/outlineFor';
import { record, type Replay } from '../model/save/replay';
import { beforeScene, type Origin } from '../model/save/resume';
import type { PackOutline, Save } from '../model/save/schema';
import { Sitting } from '../model/save/Sitting';
import type { Slot } from '../model/storage/slots';
import type { Twists } from '../model/twists/Twists';
import type { SaveStore } from './Host';
import { SaveSlots } from './SaveSlots';
import type { Pack } from './Shelf';

/** What the model cannot have: the time, and luck to start from. */
export interface Surroundings {
  now(): number;
  seed(): number;
}

/** The model runs ahead of the screen, and a save is of the moment that the player is at. */
export interface Audience {
  /** How many of the model's beats are still to be shown or being shown, unless they are mere steps. */
  readonly unseen: number;
}

/** No model means the title. A model has started: `seen` led to where it opens, and `unseen` is to be played. */
export interface GameNews extends Partial<Sitting['opening']> {
  readonly pack: Pack;
  readonly model?: ModelState;
  /** The same game goes on, in an edited pack. */
  readonly isReloaded?: boolean;
}

/** The chosen pack and the game being played in it: new, load, save. */
export class CurrentGame extends Observable<GameNews> {
  slots: SaveSlots;
  audience: Audience = { unseen: 0 };
  /** Oldest first; emptied as each duel starts. */
  duelBeats: Beat[] = [];
  private sitting: Sitting | undefined;
  private millisecondsPlayed = 0;
  private autosaveIsDue = false;
  /** The save that this game was opened from, then each of its autosaves. */
  private lastSave: Save | undefined;
  private isHalted = false;
  /** An author makes one edit after another, and only the game as it was before the first loss is kept. */
  private hasKeptOriginal = false;
  /** What a new game started with, when this one was last started or saved. */
  private startKnown: PackOutline['start'] | undefined;

  constructor(
    public pack: Pack,
    private readonly host: SaveStore,
    private readonly surroundings: Surroundings,
  ) {
    super();
    this.slots = new SaveSlots(host, pack.id);
  }

  get model(): ModelState | undefined {
    return this.sitting?.model;
  }

  get secondsPlayed(): number {
    return Math.floor(this.millisecondsPlayed / 1000);
  }

  /** Whether the pack has been edited in a way that only a new game would show. */
  get hasOtherStart(): boolean {
    const { model, startKnown, pack } = this;
    return (
      model?.mode.type === 'adventure' && digestOf(startKnown ?? null) !== digestOf(startOf(pack.content))
    );
  }

  async choosePack(pack: Pack): Promise<void> {
    const slots = new SaveSlots(this.host, pack.id);
    await slots.refresh();
    this.pack = pack;
    this.slots = slots;
    this.stop();
  }

  newSitting(mode?: Mode, heroName?: string, twists?: Twists): Sitting {
    return this.open({ seed: this.surroundings.seed(), heroName, mode, twists });
  }

  /** For a shuffle: four digits, which are easy to pass on. */
  suggestSeed(): string {
    return String(1000 + (hashText(String(this.surroundings.now())) % 9000));
  }

  /** Makes a game ready to play. The one under way goes on meanwhile. */
  open(origin: Origin): Sitting {
    this.lastSave = 'save' in origin ? origin.save : undefined;
    // `randomUUID` is missing from a page that is served over plain HTTP.
    return new Sitting(this.pack.content, origin, toHex(crypto.getRandomValues(new Uint8Array(6))));
  }

  play(sitting: Sitting): void {
    const { origin, opening, model } = sitting;
    this.millisecondsPlayed = 'save' in origin ? origin.save.secondsPlayed * 1000 : 0;
    this.hasKeptOriginal = false;
    this.adopt(sitting);
    this.notify({ pack: this.pack, model, ...opening });
  }

  /** Takes an edited version of the pack, by a save and a load in memory. For the title or a game at rest. */
  reload(pack: Pack): readonly Adjustment[] {
    const save = this.snapshot();
    this.pack = pack;
    if (!save) {
      this.notify({ pack, isReloaded: true });
      return [];
    }
    const outline = save.outline && this.startKnown && { ...save.outline, start: this.startKnown };
    const sitting = this.open({ save: { ...save, outline } });
    const { model, opening, adjustments } = sitting;
    if (adjustments.length > 0 && !this.hasKeptOriginal) void this.slots.keep(save);
    this.hasKeptOriginal ||= adjustments.length > 0;
    this.adopt(sitting);
    this.notify({ pack, model, seen: [...opening.seen, ...opening.unseen], isReloaded: true });
    return adjustments;
  }

  /** What a new game on this spot would be saved as. */
  newGameHere(): Save | undefined {
    const { model, surroundings } = this;
    return model && newGameAt(model.progress, this.pack.content, surroundings.seed());
  }

  /** What a game that goes on from this spot would be saved as: the one under way, or else a new one. */
  trialAt(spot: Spot, game: 'same' | 'new'): Save {
    const { model, surroundings } = this;
    const save = game === 'same' ? this.snapshot() : undefined;
    return model && save
      ? movedTo(spot, model, save)
      : openedAt(spot, this.pack.content, surroundings.seed());
  }

  stop(): void {
    this.sitting = undefined;
    this.lastSave = undefined;
    this.notify({ pack: this.pack });
  }

  act(action: IAction): void {
    this.sitting?.act(action, this.audience.unseen);
  }

  passTime(milliseconds: number): void {
    this.millisecondsPlayed += milliseconds;
  }

  /** The game at the moment that the player is at. Every write starts here, so a versus, which has none, makes none. */
  snapshot(): Save | undefined {
    if (this.model?.mode.type === 'versus') return undefined;
    const times = { savedAt: this.surroundings.now(), secondsPlayed: this.secondsPlayed };
    return this.sitting?.save(times, this.audience.unseen);
  }

  /** All that has been played since the game was started or loaded. */
  replay(): Replay | undefined {
    return this.sitting && record(this.pack.folders, this.sitting);
  }

  /**
   * After an unexpected error the game may be in any state, so it is never saved again. Its last save may resume the
   * very scene that failed, each time, so Continue is given the moment after that scene, or else the one before.
   */
  halt(): void {
    const { lastSave: save, slots } = this;
    this.isHalted = true;
    if (!save?.scene || save.scene.mode) return;
    if (save.scene.isOver) return void slots.autosave({ ...save, scene: undefined });
    const earlier = beforeScene(save, save.scene);
    void slots.autosave({ ...earlier, savedAt: save.savedAt + 1, lineage: branchFrom(save.lineage) });
  }

  async save(slot: Slot): Promise<SaveFault | undefined> {
    const save = this.isHalted ? undefined : this.snapshot();
    return save && this.slots.write(slot, save);
  }

  async autosave(): Promise<SaveFault | undefined> {
    const save = this.isHalted ? undefined : this.snapshot();
    this.lastSave = save;
    return save && this.slots.autosave(save);
  }

  /** True once after each action of an adventure that did more than walk. */
  claimAutosave(): boolean {
    const isDue = this.autosaveIsDue && this.model?.mode.type === 'adventure';
    this.autosaveIsDue = false;
    return isDue;
  }

  private adopt(sitting: Sitting): void {
    this.sitting = sitting;
    this.startKnown = sitting.formerStart ?? startOf(this.pack.content);
    this.duelBeats = [];
    for (const beat of [...sitting.opening.seen, ...sitting.opening.unseen]) this.note(beat);
    this.autosaveIsDue = false;
    sitting.model.addObserver({ update: (beat) => this.note(beat) });
  }

  private note(beat: Beat): void {
    if (beat.event.type === 'duelStarted') this.duelBeats = [];
    if (beat.scene.kind === 'duel') this.duelBeats.push(beat);
    if (!isStep(beat.event) && beat.event.type !== 'refused') this.autosaveIsDue = true;
  }
}
