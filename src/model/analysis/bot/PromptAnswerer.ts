import type { IAction } from '../../actions';
import type { Beat } from '../../events';
import type { ModelState } from '../../ModelState';
import type { DuelPrompt } from '../../prompts';
import { roll, type Random } from '../../Random';
import { arenaAnswer, ballToThrow, lessonAnswer, nimTurn, purchase } from './habits';

/** Actions to play one by one; the game has moved on each time it resumes. */
export type Plan = Generator<IAction, void, void>;

interface Mood {
  /** For the questions that it expects. Any other gets a drawn answer. */
  readonly answers: readonly number[];
  readonly flees: boolean;
  /** Buys and catches more than it needs, in case the story wants it. */
  readonly curious: boolean;
}

/** How the bot answers whatever the game asks, and how that has gone. */
export class PromptAnswerer {
  duels = 0;
  defeats = 0;
  contestsLost = 0;

  constructor(
    private readonly model: ModelState,
    private readonly random: Random,
  ) {
    model.addObserver({ update: (beat) => this.count(beat) });
  }

  /** Ends back on the map, or on the victory screen. */
  *settle(mood: Mood): Plan {
    const answers = [...mood.answers];
    for (;;) {
      const prompt = this.model.prompt();
      switch (prompt.kind) {
        case 'map':
        case 'victory':
          return;
        case 'duel':
          yield this.duelAction(prompt, mood);
          break;
        case 'question': {
          const last = prompt.choices.length - 1;
          const planned = prompt.isAboutTeam ? 0 : answers.shift();
          yield { type: 'answer', choice: Math.min(last, planned ?? roll(this.random, 0, last)) };
          break;
        }
        case 'forget':
          yield lessonAnswer(prompt.creature, prompt.move);
          break;
        case 'shop':
          yield purchase(prompt.stock, this.model.progress, mood.curious) ?? { type: 'leave' };
          break;
        case 'arena':
          yield arenaAnswer(prompt);
          break;
        case 'nim':
          yield* nimTurn(prompt, this.random);
      }
    }
  }

  private duelAction(prompt: DuelPrompt, { flees, curious }: Mood): IAction {
    const scene = this.model.scene();
    const isFree = !prompt.mustReplace && scene.kind === 'duel' && scene.against === 'wild';
    if (isFree && flees) return { type: 'flee' };
    const ball = isFree ? ballToThrow(prompt, scene.foe.creature, this.model, curious) : undefined;
    return ball ?? prompt.suggest('clever', this.random);
  }

  private count({ event }: Beat): void {
    if (event.type === 'duelStarted') this.duels++;
    if (event.type === 'defeated') this.defeats++;
    const isLost =
      event.type === 'defeated' ||
      (event.type === 'duelEnded' && event.result === 'fled') ||
      (event.type === 'nimEnded' && event.winner === 'foe') ||
      (event.type === 'arenaEnded' && event.ending !== 'wins');
    if (isLost) this.contestsLost++;
  }
}
