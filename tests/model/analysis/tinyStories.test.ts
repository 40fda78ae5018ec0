import { expect, it } from 'vitest';
import { autoplay } from '../../../src/model/analysis/autoplay';
import { Exploration } from '../../../src/model/analysis/reach/Exploration';
import { findingsOf } from '../../../src/model/analysis/reach/findings';
import { clausesIn } from '../../../src/model/content/Condition';
import { allConditions } from '../../../src/model/content/scripts';
import { sameSpot } from '../../../src/model/geometry';
import { loadContent } from '../../../src/model/pack/loadContent';
import { ModelState } from '../../../src/model/ModelState';
import { newProgress } from '../../../src/model/Progress';
import { pick, seededRandom } from '../../../src/model/Random';
import { holds } from '../../../src/model/story/facts';
import { BASE, folder } from '../pack/classic/mod';
import { tinyStory } from './support/tinyStories';

const GAMES = 16;
const RANDOM_ACTIONS = 250;

it('never rules out a cell, a fact or a victory that the bot or random play comes to', () => {
  const tally = { won: 0, impossible: 0 };
  for (let seed = 0; seed < GAMES; seed++) {
    const { content } = loadContent([folder('given/tiny', tinyStory(seed)), BASE]);
    if (!content) continue;
    const exploration = new Exploration(content, 100_000);
    const { possibilities, ways } = exploration;
    const isImpossible = findingsOf(content, exploration, 100_000).some(
      ({ severity }) => severity === 'error',
    );
    const reached = [...content.maps.keys()].flatMap((map) => ways.spotsOn(map));
    const facts = allConditions(content).flatMap((one) => clausesIn(one).map(({ fact }) => fact));
    const ruledOut = facts.filter((fact) => !possibilities.mayHold(fact) || !possibilities.mayFail(fact));
    const play = (next: (model: ModelState, rank: number) => unknown, length: number) => {
      const model = new ModelState(content, newProgress(content, seed));
      model.start();
      for (let rank = 0; rank < length; rank++) {
        model.nextState(next(model, rank));
        const { progress } = model;
        const isAstray = model.isAtRest && !reached.some((spot) => sameSpot(spot, progress.hero));
        const fact = ruledOut.find((one) => holds(one, progress) !== possibilities.mayHold(one));
        if (isAstray || fact || (isImpossible && progress.stage === 'won'))
          expect.fail(`Seed ${seed}, action ${rank}: ${JSON.stringify(fact ?? progress.hero)}`);
      }
    };
    const random = seededRandom(seed);
    play((model) => {
      const actions = model.offers().flatMap(({ action, blocked }) => (blocked ? [] : [action]));
      return pick(random, model.isAtRest ? actions.slice(0, 6) : actions);
    }, RANDOM_ACTIONS);
    const { actions, stuck } = autoplay(content, seed);
    play((_, rank) => actions[rank], actions.length);
    expect(stuck?.why, `seed ${seed}`).not.toBe('budget');
    tally.won += Number(!stuck);
    tally.impossible += Number(isImpossible);
  }
  expect(Math.min(tally.won, tally.impossible)).toBeGreaterThan(2);
}, 60_000);
