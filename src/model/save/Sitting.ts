import type { IAction } from '../actions';
import type { Content } from '../content/Content';
import type { Beat } from '../events';
import type { Adjustment } from '../menu/notices';
import type { ModelState } from '../ModelState';
import { withSitting } from './lineage';
import { courseOf, resume, type Origin, type Played } from './resume';
import type { Leftovers, PackOutline, Save, Standing } from './schema';
import { saveOf, standingOf, type SaveTimes } from './takeSave';

/**
 * One game, from the moment that it is started or loaded. It can be saved after any action: the model is
 * deterministic, so the last point of rest and the actions since give that very moment again, dice included.
 */
export class Sitting {
  readonly model: ModelState;
  /** The beats that led to the moment at which it opens, and those of them that the player has yet to see. */
  readonly opening: { readonly seen: readonly Beat[]; readonly unseen: readonly Beat[] };
  /** What had to give way, for its save to open in this version of the pack. */
  readonly adjustments: readonly Adjustment[];
  readonly formerStart: PackOutline['start'] | undefined;
  /** All that it has played, for a replay. */
  readonly actions: IAction[] = [];
  private readonly leftovers: Leftovers | undefined;
  private rest: Standing;
  private played: Played;
  private beatsSinceRest: number;
  private actionsThatCount = 0;

  constructor(
    /** As it is written: the model's own may be shuffled. */
    private readonly content: Content,
    readonly origin: Origin,
    private readonly id: string,
  ) {
    const { model, rest, played, beats, seen, ...restored } = resume(origin, content);
    this.model = model;
    this.opening = { seen: beats.slice(0, seen), unseen: beats.slice(seen) };
    this.adjustments = restored.adjustments;
    this.formerStart = restored.formerStart;
    this.leftovers = restored.leftovers;
    this.rest = rest;
    this.played = played;
    this.beatsSinceRest = beats.length;
    this.model.addObserver({ update: () => this.beatsSinceRest++ });
  }

  /** `unseen` is how many of the model's beats the player has yet to see, steps aside. */
  act(action: IAction, unseen = 0): void {
    const { model } = this;
    const wasAtRest = model.isAtRest;
    if (wasAtRest && unseen === 0) {
      this.rest = standingOf(model.progress);
      this.played = [];
      // A game that opens on this point of rest starts with one beat: the map is entered.
      this.beatsSinceRest = 1;
    }
    const isRefused = model.refusal(action) !== undefined;
    const beats = this.beatsSinceRest;
    this.actions.push(action);
    model.nextState(action);
    if (isRefused) this.beatsSinceRest = beats;
    else this.played = [...this.played, { action, course: courseOf(model) }];
    const isIdle = action.type === 'setEasy' || (action.type === 'wait' && wasAtRest && model.isAtRest);
    if (!isRefused && !isIdle) this.actionsThatCount++;
  }

  save(times: SaveTimes, unseen = 0): Save {
    const { model, origin, leftovers, played } = this;
    if (model.mode.type === 'versus') throw new Error('A versus is never saved.');
    const lineage = withSitting('save' in origin ? origin.save.lineage : [], this.id, this.actionsThatCount);
    const seen = Math.max(0, this.beatsSinceRest - unseen);
    const mode = model.mode.type === 'adventure' ? undefined : model.mode;
    const isOver = model.isAtRest;
    const scene =
      isOver && unseen === 0
        ? undefined
        : { mode, from: this.rest, played, seen, unseen: this.beatsSinceRest - seen, isOver };
    return saveOf(standingOf(model.progress), this.content, times, { lineage, leftovers, scene });
  }
}
