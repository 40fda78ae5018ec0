import type { IAction } from '../actions';
import type { Content } from '../content/Content';
import { isStanding } from '../creature/Creature';
import type { Beat } from '../events';
import type { Adjustment } from '../menu/notices';
import { ModelState, type Mode } from '../ModelState';
import { newProgress, type Progress } from '../Progress';
import { seededRandom } from '../Random';
import { digestOf } from './digest';
import { withSitting } from './lineage';
import { restoreSave, type Restored } from './restoreSave';
import type { Leftovers, Save, SavedScene, Standing } from './schema';
import { saveOf, standingOf, type SaveTimes } from './takeSave';

/** A new game, or a save. */
export type Origin =
  { readonly save: Save } | { readonly seed: number; readonly heroName?: string; readonly mode?: Mode };

type Played = SavedScene['played'];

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
  /** All that it has played, for a replay. */
  readonly actions: IAction[] = [];
  private readonly leftovers: Leftovers | undefined;
  private rest: Standing;
  private played: Played;
  private beatsSinceRest: number;
  private actionsThatCount = 0;

  constructor(
    content: Content,
    readonly origin: Origin,
    private readonly id: string,
  ) {
    const scene = 'save' in origin ? origin.save.scene : undefined;
    const mode = 'save' in origin ? scene?.mode : origin.mode;
    const wanted = scene?.played ?? [];
    let restored = progressAt(origin, content);
    this.rest = standingOf(restored.progress);
    const wasMoved = restored.adjustments.some(({ type }) => type === 'movedToSafety');
    let run = playAgain(content, restored.progress, mode, wasMoved ? [] : wanted);
    if (run.hasStrayed) {
      restored = progressAt(origin, content);
      run = playAgain(content, restored.progress, mode, run.played);
    }
    const isCut = run.played.length < wanted.length;
    const seen = countSeen(run.beats.length, scene, isCut);
    this.model = run.model;
    this.opening = { seen: run.beats.slice(0, seen), unseen: run.beats.slice(seen) };
    this.adjustments = [...restored.adjustments, ...(isCut ? [{ type: 'sceneChanged' } as const] : [])];
    this.leftovers = restored.leftovers;
    this.played = run.played;
    this.beatsSinceRest = run.beats.length;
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
    const lineage = withSitting('save' in origin ? origin.save.lineage : [], this.id, this.actionsThatCount);
    if (model.isAtRest && unseen === 0)
      return saveOf(standingOf(model.progress), model.content, times, { lineage, leftovers });
    const seen = Math.max(0, this.beatsSinceRest - unseen);
    const mode = model.mode.type === 'adventure' ? undefined : model.mode;
    const scene = { mode, played, seen, unseen: this.beatsSinceRest - seen };
    return saveOf(this.rest, model.content, times, { lineage, leftovers, scene });
  }
}

function progressAt(origin: Origin, content: Content): Restored {
  if (!('save' in origin))
    return { progress: newProgress(content, origin.seed, origin.heroName), adjustments: [] };
  const { save } = origin;
  if (!save.scene?.mode) return restoreSave(save, content);
  // A side game takes nothing from the world.
  const progress = newProgress(content, seededRandom(save.random), save.heroName);
  return { progress: { ...progress, easy: save.easy ?? false }, adjustments: [] };
}

interface Run {
  readonly model: ModelState;
  readonly beats: readonly Beat[];
  /** Those that went as they had gone. */
  readonly played: Played;
  /** The model has played one more, which did not. */
  readonly hasStrayed: boolean;
}

function playAgain(content: Content, progress: Progress, mode: Mode | undefined, wanted: Played): Run {
  const model = new ModelState(content, progress, mode);
  const beats: Beat[] = [];
  const stopObserving = model.addObserver({ update: (beat) => beats.push(beat) });
  model.start();
  const strays = wanted.findIndex(({ action, course }) => {
    if (model.refusal(action)) return true;
    model.nextState(action);
    return courseOf(model) !== course;
  });
  stopObserving();
  return { model, beats, played: strays < 0 ? wanted : wanted.slice(0, strays), hasStrayed: strays >= 0 };
}

/** If the pack's lines have changed, a few may be seen twice, and none is missed. */
function countSeen(beats: number, scene: SavedScene | undefined, isCut: boolean): number {
  if (!scene) return 0;
  return isCut || scene.unseen === 0 ? beats : Math.max(0, Math.min(scene.seen, beats - scene.unseen));
}

/**
 * The course that a scene has taken: what is asked, who stands, what has been gained. It leaves out names and hit
 * points, so a scene still resumes after an edit that only changes those.
 */
function courseOf(model: ModelState): string {
  const { team, storage, bag, flags, beaten, stage } = model.progress;
  const prompt = model.prompt();
  const scene = prompt.kind === 'duel' ? model.scene() : undefined;
  return digestOf([
    prompt.kind,
    prompt.kind === 'question' && prompt.choices.length,
    prompt.kind === 'arena' && [prompt.wins, prompt.losses],
    scene?.kind === 'duel' && [scene.player.standing, scene.foe.standing],
    team.map(isStanding),
    bag.map(({ count }) => count),
    [storage.length, flags.size, beaten.size, stage],
  ]);
}
