import { describe, expect, it } from 'vitest';
import { autoplay } from '../../../src/model/analysis/autoplay';
import { ModelState } from '../../../src/model/ModelState';
import { newProgress } from '../../../src/model/Progress';
import { pick, seededRandom } from '../../../src/model/Random';
import { readSave } from '../../../src/model/save/readSave';
import { restoreSave } from '../../../src/model/save/restoreSave';
import { takeSave } from '../../../src/model/save/takeSave';
import { SHIPPED, shippedPack } from '../../support/packs';
import { withQuickTrainers } from '../../support/quickTrainers';

describe.each(SHIPPED)('%s', async (id) => {
  const content = withQuickTrainers((await shippedPack(id)).content);

  it.each([1, 2, 3])('is won by the bot, which is never refused, on seed %i', (seed) => {
    const refused = [];
    const watch = (model) =>
      model.addObserver({ update: ({ event }) => event.type === 'refused' && refused.push(event) });
    expect(autoplay(content, seed, watch).stuck).toBeUndefined();
    expect(refused).toEqual([]);
  });

  it('always has an action to offer, and keeps HP and money in bounds, under random play', () => {
    const model = new ModelState(content, newProgress(content, 4));
    const random = seededRandom(5);
    model.start();
    for (let step = 0; step < 20_000; step++) {
      const allowed = model.offers().filter(({ blocked }) => !blocked);
      const walks = allowed.filter(({ action }) => action.type === 'walk');
      model.nextState(pick(random, walks.length > 0 && step % 10 ? walks : allowed).action);
      const { team, storage, money } = model.progress;
      const faults = [...team, ...storage].filter(
        ({ hp, maxHp }) => !Number.isInteger(hp) || hp < 0 || hp > maxHp,
      );
      if (faults.length > 0 || money < 0)
        expect.fail(`At step ${step}: ${JSON.stringify({ faults, money })}`);
    }
    expect(model.progress.steps).toBeGreaterThan(1000);
  });

  it('gives the same events when saved and reloaded at a thousand steps all over the map', () => {
    const recordInto = (events) => (model) =>
      model.addObserver({ update: ({ event }) => event.by !== 'start' && events.push(event) });
    // Moments are mixed in, so that wandering people are saved too.
    const actions = autoplay(content, 7).actions.flatMap((action, rank, all) =>
      rank > all.length - 40 && action.type === 'walk' ? [{ type: 'wait' }, action] : [action],
    );
    const run = (reloads: boolean) => {
      const events = [];
      let model = new ModelState(content, newProgress(content, 7));
      recordInto(events)(model);
      model.start();
      for (const [rank, action] of actions.entries()) {
        const isDue = rank % Math.ceil(actions.length / 1000) === 0 || rank > actions.length - 80;
        if (reloads && isDue && model.isAtRest) {
          const file = JSON.stringify(takeSave(model.progress, content, { savedAt: 0, secondsPlayed: 0 }));
          model = new ModelState(content, restoreSave(readSave(file).save, content).progress);
          recordInto(events)(model);
          model.start();
        }
        model.nextState(action);
      }
      return JSON.parse(JSON.stringify(events));
    };
    const straight = run(false);
    expect(straight.filter(({ type }) => type === 'duelEnded').length).toBeGreaterThan(2);
    expect(run(true)).toEqual(straight);
  });
});
