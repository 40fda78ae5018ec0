import { expect, it } from 'vitest';
import { autoplay } from '../../src/model/analysis/autoplay';
import { Bot } from '../../src/model/analysis/bot/Bot';
import { seededRandom } from '../../src/model/Random';
import { takeSave } from '../../src/model/save/takeSave';
import { Sitting } from '../../src/model/save/Sitting';
import { holds } from '../../src/model/story/facts';
import { shippedPack } from '../support/packs';
import { WHOLE_GAME_LIMIT, withQuickTrainers } from '../support/quickTrainers';
import { TIMES } from '../support/sittings';

const QUESTS = ['the last round', 'the club teapot', 'one of these days'];
const MOST_ACTIONS = 10_000;
const CELLS_SEARCHED = 1_000_000;

const content = withQuickTrainers((await shippedPack('aventure')).content);

it(
  'lets the team that won the finale do all that comes after, with no training',
  { timeout: WHOLE_GAME_LIMIT },
  () => {
    const finished = autoplay(content, 1).model;
    finished.nextState({ type: 'leave' });
    // The bot would not play a game that is won.
    const save = { ...takeSave(finished.progress, content, TIMES), stage: 'playing' } as const;
    const { model } = new Sitting(content, { save }, 'test');
    const left = () =>
      content.quests
        .filter(({ id, done }) => QUESTS.includes(id) && !holds(done, model.progress))
        .map(({ id }) => id);
    expect(left()).toEqual(QUESTS);

    const bot = new Bot(model, seededRandom(1), CELLS_SEARCHED);
    let actions = 0;
    for (const action of bot.play()) {
      model.nextState(action);
      if (left().length === 0 || ++actions > MOST_ACTIONS) break;
    }
    expect({ left: left(), trainingDuels: bot.trainingDuels }).toEqual({ left: [], trainingDuels: 0 });
  },
);
