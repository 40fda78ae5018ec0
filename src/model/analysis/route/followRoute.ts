import type { IAction } from '../../actions';
import type { Content } from '../../content/Content';
import { ModelState } from '../../ModelState';
import { newProgress } from '../../Progress';
import { hashText, seededRandom } from '../../Random';
import type { Run } from '../autoplay';
import type { RouteGuide } from '../search/RouteGuide';
import type { Way } from '../search/ways';
import { Follower } from './Follower';
import { MOST_ACTIONS } from './limits';

/** A game that has only just begun counts for some, since it takes time to set up. */
const LEAST_ACTIONS_A_GAME = 20;
/** Bad luck may spoil any number of games, but so many lost to stronger creatures are enough. */
const MOST_GAMES_BEATEN = 3;

export interface Journey extends Run {
  readonly seed: number;
  /** The route as it was played, action by action. */
  readonly route: readonly (readonly Way[])[];
}

/** A game won by following the search's route. `seedOf` gives the luck of each game that is tried. */
export function followRoute(
  content: Content,
  guide: RouteGuide,
  seedOf: (game: number) => number,
): Journey | undefined {
  for (let [game, left, beaten] = [0, MOST_ACTIONS, 0]; left > 0 && beaten < MOST_GAMES_BEATEN; game++) {
    const seed = seedOf(game);
    const model = new ModelState(
      content,
      newProgress(content, seed),
      undefined,
      guide.graph.subject.mapModel,
    );
    const follower = new Follower(model, guide, seededRandom(hashText(`route ${seed} ${game}`)));
    const actions: IAction[] = [];
    model.start();
    for (const action of follower.play()) {
      if (actions.length >= left) break;
      model.nextState(action);
      actions.push(action);
    }
    const { performer, trainingDuels, played } = follower;
    const { duels, defeats } = performer;
    if (model.progress.stage === 'won')
      return { model, actions, duels, defeats, trainingDuels, seed, route: played };
    left -= Math.max(LEAST_ACTIONS_A_GAME, actions.length);
    beaten += Number(follower.isBeaten);
  }
  return undefined;
}
