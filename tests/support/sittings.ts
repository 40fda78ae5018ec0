import type { IAction } from '../../src/model/actions';
import type { Content } from '../../src/model/content/Content';
import type { Beat } from '../../src/model/events';
import type { ModelState } from '../../src/model/ModelState';
import { pick, type Random } from '../../src/model/Random';
import { readSave } from '../../src/model/save/readSave';
import type { Save } from '../../src/model/save/schema';
import { Sitting } from '../../src/model/save/Sitting';

export const TIMES = { savedAt: 0, secondsPlayed: 0 };

/** The save as it comes back from its file. */
export function throughFile(save: Save): Save {
  const reading = readSave(JSON.stringify(save));
  if (reading.state !== 'saved') throw new Error(`The save is ${reading.state}.`);
  return reading.save;
}

/** Closes the game, with so many beats still to show, and continues it, in another version of the pack if given. */
export function reopened(sitting: Sitting, content: Content = sitting.model.content, unseen = 0) {
  return new Sitting(content, { save: throughFile(sitting.save(TIMES, unseen)) }, 'reopened');
}

/** Plays an action, and gives its beats. */
export function beatsOf(sitting: Sitting, action: IAction, unseen = 0) {
  const beats: Beat[] = [];
  const stop = sitting.model.addObserver({ update: (beat) => beats.push(beat) });
  sitting.act(action, unseen);
  stop();
  return beats;
}

/** Anything that the game allows. */
export function anyAction(model: ModelState, random: Random): IAction {
  const allowed = model.offers().flatMap(({ action, blocked }) => (blocked ? [] : [action]));
  const usual = allowed.filter(({ type }) =>
    ['walk', 'interact', 'wait', 'attack', 'buy', 'pick'].includes(type),
  );
  return pick(random, usual.length > 0 && random.between(1, 4) > 1 ? usual : allowed);
}
