import { autoplay } from '../../src/model/analysis/autoplay';
import type { Content } from '../../src/model/content/Content';
import { ModelState } from '../../src/model/ModelState';
import { newProgress } from '../../src/model/Progress';
import { takeSave } from '../../src/model/save/takeSave';

/**
 * Saves from the bot's own game, at each new map and each trainer beaten. Random keys alone would never
 * leave the first villages, so they set out from these.
 */
export function checkpointsOf(content: Content, seed: number) {
  const model = new ModelState(content, newProgress(content, seed));
  const saves = new Map<string, string>();
  model.start();
  for (const action of autoplay(content, seed).actions) {
    model.nextState(action);
    const { progress } = model;
    const stage = `${progress.hero.map} ${progress.beaten.size}`;
    if (model.isAtRest && !saves.has(stage))
      saves.set(stage, JSON.stringify(takeSave(progress, content, { savedAt: 0, secondsPlayed: 0 })));
  }
  return [...saves.values()];
}
