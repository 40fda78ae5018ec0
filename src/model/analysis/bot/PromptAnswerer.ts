import type { IAction } from '../../actions';
import type { Item } from '../../content/tables';
import type { Text } from '../../content/Text';
import type { Creature } from '../../creature/Creature';
import type { Beat } from '../../events';
import type { ModelState } from '../../ModelState';
import type { DuelPrompt } from '../../prompts';
import { roll, type Random } from '../../Random';
import type { Asked, Candidate } from './Asked';
import { captureAction, feeblestAction } from './duelAims';
import {
  arenaAnswer,
  ballsIn,
  ballToThrow,
  lessonAnswer,
  nimTurn,
  purchase,
  thriftyPurchase,
} from './habits';

/** Actions to play one by one; the game has moved on each time it resumes. */
export type Plan<Result = void> = Generator<IAction, Result, void>;

/** A foe that cannot win in so many turns is fought in earnest. */
const MOST_TURNS_THROWN = 200;
/** With so many for a hunt, the rest of the purse may go on remedies. */
const SPARE_BALLS = 8;

interface Mood {
  /** For the questions that it expects. Any other gets a drawn answer. */
  readonly answers: readonly number[];
  /** For the duels that it expects: whether each is to be lost. */
  readonly throws?: readonly boolean[];
  readonly flees: boolean;
  /** Buys and catches more than it needs, in case the story wants it. */
  readonly curious: boolean;
}

export const CALM: Mood = { answers: [], flees: false, curious: false };

/** How the bot answers whatever the game asks, and how that has gone. */
export class PromptAnswerer {
  duels = 0;
  /** With those that could be lost at no cost. */
  defeats = 0;
  contestsLost = 0;
  /** The trainer or creature of the last defeat. */
  lastWinner: Text | undefined;
  /** What it is out to catch, beyond the species that the story names. */
  hunted: ((wild: Candidate) => boolean) | undefined;
  /** The items that it means to use on a creature, and those that it must not use up in a duel. */
  shoppingList: readonly string[] = [];
  keepsakes: ReadonlySet<string> = new Set();

  constructor(
    private readonly model: ModelState,
    private readonly random: Random,
    private readonly asked: Asked,
  ) {
    model.addObserver({ update: (beat) => this.count(beat) });
  }

  /** Ends back on the map, or on the victory screen. */
  *settle(mood: Mood, duelsBefore = this.duels): Plan {
    const answers = [...mood.answers];
    for (let turnsThrown = 0; ;) {
      const prompt = this.model.prompt();
      switch (prompt.kind) {
        case 'map':
        case 'victory':
          return;
        case 'duel': {
          const throws = mood.throws?.[this.duels - duelsBefore - 1] && ++turnsThrown < MOST_TURNS_THROWN;
          yield (throws && feeblestAction(prompt, this.model)) || this.duelAction(prompt, mood);
          break;
        }
        case 'question': {
          const last = prompt.choices.length - 1;
          const planned = prompt.isAboutTeam ? this.asked.pupilIn(this.model.progress) : answers.shift();
          yield { type: 'answer', choice: Math.min(last, planned ?? roll(this.random, 0, last)) };
          break;
        }
        case 'forget':
          yield lessonAnswer(prompt.creature, prompt.move);
          break;
        case 'shop':
          yield this.purchaseIn(prompt.stock, mood.curious) ?? { type: 'leave' };
          break;
        case 'arena':
          yield arenaAnswer(prompt);
          break;
        case 'nim':
          yield* nimTurn(prompt, this.random);
      }
    }
  }

  purchaseIn(stock: readonly Item[], curious: boolean): IAction | undefined {
    const { asked, shoppingList } = this;
    const { progress } = this.model;
    const hunts = this.hunted !== undefined || asked.hasQuarry(progress);
    if (!hunts && shoppingList.length === 0) return purchase(stock, progress, curious);
    const isListed = ({ id, use }: Item): boolean =>
      use.type === 'key' || shoppingList.includes(id) || (curious && asked.items.has(id));
    const needed = thriftyPurchase(stock, progress, isListed, hunts);
    const hasEnough =
      ballsIn(progress.bag) >= SPARE_BALLS && !asked.facts.some(({ type }) => type === 'money');
    return needed ?? (this.defeats > 0 || hasEnough ? purchase(stock, progress, false) : undefined);
  }

  private duelAction(prompt: DuelPrompt, { flees, curious }: Mood): IAction {
    const { model, asked } = this;
    const scene = model.scene();
    const isFree = !prompt.mustReplace && scene.kind === 'duel' && scene.against === 'wild';
    const capture =
      isFree && this.isQuarry(scene.foe.creature) && captureAction(prompt, scene.foe.creature, model);
    if (capture) return capture;
    if (isFree && flees) return { type: 'flee' };
    // Until a defeat shows that it needs a larger team, its balls are for what the story asks.
    const collects = isFree && (this.defeats > 0 || !asked.hasQuarry(model.progress));
    const ball = collects ? ballToThrow(prompt, scene.foe.creature, model, curious) : undefined;
    // A player thinks hardest against those who do.
    const looksAhead =
      scene.kind === 'duel' && scene.trainer?.level === 'expert' && !model.content.hasQuickTrainers;
    const action = ball ?? prompt.suggest(looksAhead ? 'expert' : 'clever', this.random);
    return this.spendsKeepsake(action) ? this.withoutKeepsakes(prompt) : action;
  }

  private isQuarry(foe: Readonly<Creature>): boolean {
    return this.hunted?.(foe) === true || this.asked.isQuarry(foe, this.model.progress);
  }

  spendsKeepsake(action: IAction): boolean {
    const isSpending = action.type === 'useItem' || action.type === 'throwBall';
    return isSpending && this.keepsakes.has(this.model.progress.bag[action.item]?.item.id ?? '');
  }

  private withoutKeepsakes(prompt: DuelPrompt): IAction {
    const greedy = prompt.suggest('greedy', this.random);
    return this.spendsKeepsake(greedy) ? (feeblestAction(prompt, this.model) ?? greedy) : greedy;
  }

  private count({ event, scene }: Beat): void {
    if (event.type === 'duelStarted') this.duels++;
    const isDefeat =
      event.type === 'duelEnded' &&
      event.result === 'lost' &&
      scene.kind === 'duel' &&
      scene.against !== 'arena';
    if (isDefeat) {
      this.defeats++;
      this.lastWinner = scene.trainer?.name ?? scene.foe.creature.name;
    }
    const isLost =
      isDefeat ||
      (event.type === 'duelEnded' && event.result === 'fled') ||
      (event.type === 'nimEnded' && event.winner === 'foe') ||
      (event.type === 'arenaEnded' && event.ending !== 'wins');
    if (isLost) this.contestsLost++;
  }
}
