import { autoplay } from '../../src/model/analysis/autoplay';
import type { Content } from '../../src/model/content/Content';
import { ModelState } from '../../src/model/ModelState';
import { newProgress, type Position } from '../../src/model/Progress';
import type { Save } from '../../src/model/save/schema';
import { takeSave } from '../../src/model/save/takeSave';

/** One game of the bot's, saved at its last step on each map. */
export class Journey {
  private readonly saves = new Map<string, Save>();

  constructor(content: Content, seed: number) {
    const model = new ModelState(content, newProgress(content, seed));
    model.start();
    for (const action of autoplay(content, seed).actions) {
      const { progress } = model;
      if (model.isAtRest)
        this.saves.set(progress.hero.map, takeSave(progress, content, { savedAt: 0, secondsPlayed: 0 }));
      model.nextState(action);
    }
  }

  /** The game as the bot had it on a map, with the hero put where the picture needs. */
  saveAt(hero: Position, asOn: string = hero.map): Save {
    const save = this.saves.get(asOn);
    if (!save) throw new Error(`The bot never went to the map “${asOn}”.`);
    return { ...save, hero, people: [] };
  }
}
