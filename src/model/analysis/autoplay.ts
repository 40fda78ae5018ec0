import type { IAction } from '../actions';
import type { Content } from '../content/Content';
import type { Text } from '../content/Text';
import { ModelState } from '../ModelState';
import { newProgress, type Position } from '../Progress';
import { hashText, seededRandom } from '../Random';
import { withCounts } from '../story/blanks';
import type { Twists } from '../twists/Twists';
import { Bot } from './bot/Bot';
import { lacksOf, type Lack } from './lacks';

/** Past either, the bot gives up. */
interface Budget {
  readonly actions: number;
  readonly cellsSearched: number;
}

const BOT_BUDGET: Budget = { actions: 200_000, cellsSearched: 6_000_000 };

/** So many steps from one cell with no roll between them, and the bot is going round in circles. */
const MOST_RETURNS = 500;

export interface Stuck {
  readonly why: 'budget' | 'defeats' | 'nowhereToGo';
  readonly where: Position;
  readonly journal?: Text;
  /** The trainer or creature that kept beating it. */
  readonly beatenBy?: Text;
  readonly lacks: readonly Lack[];
}

export interface Run {
  readonly model: ModelState;
  readonly actions: readonly IAction[];
  readonly duels: number;
  readonly defeats: number;
  readonly trainingDuels: number;
  /** Absent when it won. */
  readonly stuck?: Stuck;
}

/** The bot plays a new game through IActions alone. `watch` gets the game before it starts. */
export function autoplay(
  content: Content,
  seed: number,
  watch?: (model: ModelState) => void,
  budget: Budget = BOT_BUDGET,
  twists?: Twists,
): Run {
  const model = new ModelState(content, newProgress(content, seed, undefined, twists));
  // Its luck is its own, so that its actions replay without it.
  const bot = new Bot(model, seededRandom(hashText(`bot ${seed}`)), budget.cellsSearched);
  watch?.(model);
  model.start();
  const actions: IAction[] = [];
  const returns = new Map<string, number>();
  const isCircling = (): boolean => {
    const { hero, random } = model.progress;
    const key = [hero.map, hero.x, hero.y, ...random.state()].join();
    const count = (returns.get(key) ?? 0) + 1;
    returns.set(key, count);
    return count > MOST_RETURNS;
  };
  for (const action of bot.play()) {
    if (actions.length >= budget.actions || (action.type === 'walk' && !bot.isRepeating && isCircling()))
      break;
    model.nextState(action);
    actions.push(action);
  }
  const { duels, defeats } = bot.mind.answerer;
  const run = { model, actions, duels, defeats, trainingDuels: bot.trainingDuels };
  const { stage, hero, journal } = model.progress;
  if (stage === 'won') return run;
  const isOutOfBudget = actions.length >= budget.actions || bot.hasSearchedEnough;
  const beatenBy = bot.nemesis;
  const cause = beatenBy === undefined ? 'nowhereToGo' : 'defeats';
  const stuck: Stuck = {
    why: isOutOfBudget ? 'budget' : cause,
    where: hero,
    journal: journal && withCounts(journal, content, model.progress),
    beatenBy,
    lacks: lacksOf(bot.gates, bot.mind),
  };
  return { ...run, stuck };
}
