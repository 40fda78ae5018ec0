import type { BlockedReason, IAction } from '../actions';
import type { Text } from '../content/Text';
import { copyOf } from '../creature/Creature';
import { pop, STAY, type GameState, type Transition } from '../GameState';
import type { World } from '../map/World';
import type { Prompt } from '../prompts';
import type { VictoryScene } from '../scenes';
import { speciesGained } from './speciesGained';

/** The last screen. Leaving it goes back to the map, to play on. */
export class Victory implements GameState {
  constructor(
    private readonly world: World,
    private readonly credits: readonly Text[],
  ) {}

  enter(): Transition {
    this.world.progress.stage = 'won';
    this.world.emit({ type: 'gameWon' });
    return STAY;
  }

  actions(): readonly IAction[] {
    return [{ type: 'leave' }];
  }

  refusal(action: IAction): BlockedReason | undefined {
    return action.type === 'leave' ? undefined : 'notNow';
  }

  nextState(): Transition {
    return pop('done');
  }

  prompt(): Prompt {
    return { kind: 'victory' };
  }

  scene(): VictoryScene {
    const { heroName, team, beaten, steps } = this.world.progress;
    return {
      kind: 'victory',
      heroName,
      team: team.map(copyOf),
      credits: this.credits,
      trainersBeaten: beaten.size,
      speciesCaught: speciesGained(this.world.progress, this.world.content),
      steps,
    };
  }
}
