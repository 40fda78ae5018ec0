import type { Content } from '../content/Content';
import { isStanding } from '../creature/Creature';
import type { Beat } from '../events';
import type { Adjustment } from '../menu/notices';
import type { Mode } from '../Mode';
import { ModelState } from '../ModelState';
import { newProgress } from '../Progress';
import { seededRandom } from '../Random';
import type { Twists } from '../twists/Twists';
import { digestOf } from './digest';
import { restoreSave, type Restored } from './restoreSave';
import type { Save, SavedScene, Standing } from './schema';
import { standingOf } from './takeSave';

/** A new game, or a save. */
export type Origin =
  | { readonly save: Save }
  | { readonly seed: number; readonly heroName?: string; readonly mode?: Mode; readonly twists?: Twists };

export type Played = SavedScene['played'];

/** A game that has been started from a point of rest, and played up to the moment at which it opens. */
export interface Resumed extends Omit<Restored, 'progress'> {
  readonly model: ModelState;
  readonly rest: Standing;
  readonly played: Played;
  readonly beats: readonly Beat[];
  /** How many of those the player has seen. */
  readonly seen: number;
}

interface Run extends Resumed {
  /** When an action did not go as it had gone: how many of those before it are still good. */
  readonly good?: number;
}

export function resume(origin: Origin, content: Content): Resumed {
  if (!('save' in origin)) {
    const progress = newProgress(content, origin.seed, origin.heroName, origin.twists);
    return playAgain({ progress, adjustments: [] }, content, origin.mode);
  }
  const { save } = origin;
  const { scene } = save;
  if (!scene) return playAgain(restoreSave(save, content), content);
  const play = (played: Played): Run => playAgain(restAt(save, scene, content), content, scene.mode, played);
  const run = play(scene.played);
  if (scene.isOver) {
    // What the scene gave is the player's, however it would go now.
    const outcome = playAgain(restoreSave(save, content), content);
    const isSame = digestOf(standingOf(run.model.progress)) === digestOf(outcome.rest);
    if (run.good !== undefined || !isSame) return withAdjustment(outcome, { type: 'linesSkipped' });
  }
  if (run.good === undefined) return { ...run, seen: countSeen(run.beats.length, scene) };
  const earlier = play(scene.played.slice(0, run.good));
  return withAdjustment({ ...earlier, seen: earlier.beats.length }, { type: 'sceneChanged' });
}

/** The same game at its last point of rest. */
export function beforeScene(
  { format, version, savedAt, secondsPlayed, lineage, leftovers, outline }: Save,
  { from }: SavedScene,
): Save {
  const place = outline?.portraits.maps.find(({ id }) => id === from.hero.map)?.name;
  return { format, version, savedAt, secondsPlayed, place, ...from, lineage, leftovers, outline };
}

function restAt(save: Save, scene: SavedScene, content: Content): Restored {
  if (!scene.mode) return restoreSave(beforeScene(save, scene), content);
  // A side game takes nothing from the world.
  const { random, heroName, easy = false } = scene.from;
  return { progress: { ...newProgress(content, seededRandom(random), heroName), easy }, adjustments: [] };
}

function withAdjustment(resumed: Resumed, adjustment: Adjustment): Resumed {
  return { ...resumed, adjustments: [...resumed.adjustments, adjustment] };
}

function playAgain(
  { progress, ...restored }: Restored,
  content: Content,
  mode?: Mode,
  played: Played = [],
): Run {
  const rest = standingOf(progress);
  const model = new ModelState(content, progress, mode);
  const beats: Beat[] = [];
  const stopObserving = model.addObserver({ update: (beat) => beats.push(beat) });
  model.start();
  const wasMoved = restored.adjustments.some(({ type }) => type === 'movedToSafety');
  let good = 0;
  const isSame = played.every(({ action, course }, rank) => {
    const wasInDuel = model.prompt().kind === 'duel';
    if (wasMoved || model.refusal(action)) return false;
    model.nextState(action);
    if (courseOf(model) !== course) return false;
    // Moves that were chosen against another foe would leave a duel half lost, so it starts again.
    if (!wasInDuel || model.prompt().kind !== 'duel') good = rank + 1;
    return true;
  });
  stopObserving();
  return { ...restored, model, rest, played, beats, seen: 0, good: isSame ? undefined : good };
}

/** If the pack's lines have changed, a few may be seen twice, and none is missed. */
function countSeen(beats: number, { seen, unseen }: SavedScene): number {
  return unseen === 0 ? beats : Math.max(0, Math.min(seen, beats - unseen));
}

/**
 * The course that a scene has taken: what is asked, who stands, what has been gained. It leaves out names and hit
 * points, so a scene still resumes after an edit that only changes those.
 */
export function courseOf(model: ModelState): string {
  const { team, storage, bag, flags, counters, beaten, stage } = model.progress;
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
    ...counters.values(),
  ]);
}
