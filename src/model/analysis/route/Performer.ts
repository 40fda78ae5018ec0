import type { IAction } from '../../actions';
import type { Place } from '../../content/Place';
import type { Step } from '../../content/Script';
import type { Item, Move } from '../../content/tables';
import type { Creature } from '../../creature/Creature';
import type { Beat } from '../../events';
import type { ModelState } from '../../ModelState';
import type { DuelPrompt } from '../../prompts';
import type { Random } from '../../Random';
import type { DuelScene } from '../../scenes';
import { captureAction, feeblestAction } from '../bot/duelAims';
import { arenaAnswer, lessonAnswer, nimTurn } from '../bot/habits';
import type { Plan } from '../bot/PromptAnswerer';
import { areNamesakes } from '../search/alikeDuels';
import type { Happening } from '../search/happenings';
import type { Relevance } from '../search/Relevance';

const LEAVE: IAction = { type: 'leave' };
/** A foe that cannot win in so many turns is fought in earnest. */
const MOST_TURNS_THROWN = 200;
/** So many turns are given to a foe to make a remedy useful. */
const MOST_TURNS_IDLED = 10;

/** The contest that is under way, and what the route wants of it. */
interface Bout {
  readonly opening: DuelScene | undefined;
  readonly happenings: Happening[];
  turns: number;
}

function isDuelOf(step: Step, { trainer }: DuelScene): boolean {
  if (step.type === 'duel') return !!trainer && areNamesakes(step.trainer, trainer);
  return !trainer && (step.type === 'wildDuel' || step.type === 'wildRoll');
}

/** The bot often has one creature for a whole team of foes, and cannot afford such a move. */
function hurtsItsUser({ effects }: Move): boolean {
  return effects.some((effect) => 'recoil' in effect && !!effect.recoil);
}

/** Answers whatever the game asks during one action, as the route has it. */
export class Performer {
  duels = 0;
  /** With those that the route asks for. */
  defeats = 0;
  /** Those that it does not, and the trainers who won them. */
  setbacks = 0;
  readonly winners = new Set<string>();
  /** It fights the wild creatures that the route has no use for, in place of fleeing. */
  isTraining = false;
  private isAtArena = false;
  private planned: Happening[] = [];
  private bout: Bout = { opening: undefined, happenings: [], turns: 0 };

  constructor(
    private readonly model: ModelState,
    private readonly relevance: Relevance,
    private readonly sellsAtOnce: boolean,
    private readonly random: Random,
  ) {
    model.addObserver({ update: (beat) => this.watch(beat) });
  }

  expect(happenings: readonly Happening[]): void {
    this.planned = [...happenings];
  }

  /** Plays an action, and whatever follows from it. */
  *play(action: IAction): Plan {
    yield action;
    yield* this.settle();
  }

  /** Ends back on the map, or on the victory screen. */
  *settle(): Plan {
    for (;;) {
      const prompt = this.model.prompt();
      switch (prompt.kind) {
        case 'map':
        case 'victory':
          return;
        case 'duel':
          yield this.duelAction(prompt);
          break;
        case 'question':
          yield { type: 'answer', choice: prompt.isAboutTeam ? this.pupil() : this.answerAt(prompt.place) };
          break;
        case 'forget':
          yield hurtsItsUser(prompt.move) ? LEAVE : lessonAnswer(prompt.creature, prompt.move);
          break;
        case 'shop':
          yield* this.trade(prompt.stock);
          break;
        case 'arena':
          yield this.isToBeLost && !this.model.refusal(LEAVE) ? LEAVE : arenaAnswer(prompt);
          break;
        case 'nim':
          yield* this.isToBeLost ? [LEAVE] : nimTurn(prompt, this.random);
      }
    }
  }

  private get isToBeLost(): boolean {
    const [contest] = this.bout.happenings;
    return contest?.type === 'contest' && contest.result === 'lost';
  }

  /** The next happening of a kind, with those after it that belong to it. */
  private takeNext(
    isIt: (happening: Happening) => boolean,
    belonging: readonly Happening['type'][] = [],
  ): Happening[] {
    const { planned } = this;
    const first = planned.findIndex(isIt);
    const end = planned.findIndex((happening, rank) => rank > first && !belonging.includes(happening.type));
    return first < 0 ? [] : planned.splice(first, end < 0 ? planned.length : end - first);
  }

  private answerAt(place: Place | undefined): number {
    const [happening] = this.takeNext((one) => one.type === 'answer' && one.step.place === place);
    return happening?.type === 'answer' ? happening.answer : 0;
  }

  private pupil(): number {
    const [happening] = this.takeNext(({ type }) => type === 'pupil');
    const isMeant = ({ species }: { readonly species: string }): boolean =>
      happening?.type === 'pupil' && happening.species === species;
    return Math.max(0, this.model.progress.team.findIndex(isMeant));
  }

  private *trade(stock: readonly Item[]): Plan {
    const { model, relevance } = this;
    const isShop = (happening: Happening): boolean =>
      happening.type === 'change' && happening.change.type === 'shop' && happening.change.stock === stock;
    const sale = (isSold: (item: Item) => boolean): IAction => {
      return { type: 'sell', item: model.progress.bag.findIndex(({ item }) => isSold(item)), count: 1 };
    };
    const sellSpares = function* (): Plan {
      const spare = (): IAction => sale((item) => relevance.isSpare(item));
      while (!model.refusal(spare())) yield spare();
    };
    if (this.sellsAtOnce) yield* sellSpares();
    for (const happening of this.takeNext(isShop, ['buy', 'squander', 'spendAll', 'sell'])) {
      if (happening.type === 'sell' && happening.item) yield sale(({ id }) => id === happening.item?.id);
      if (happening.type === 'sell' && !happening.item) yield* sellSpares();
      if (happening.type !== 'buy' && happening.type !== 'squander' && happening.type !== 'spendAll')
        continue;
      const purchase = { type: 'buy', item: stock.indexOf(happening.item), count: 1 } as const;
      do {
        yield purchase;
        if (happening.type !== 'buy') yield sale(({ id }) => id === happening.item.id);
      } while (happening.type === 'spendAll' && !model.refusal(purchase));
    }
    yield LEAVE;
  }

  private duelAction(prompt: DuelPrompt): IAction {
    const { model, bout } = this;
    const [contest, aim] = bout.happenings;
    const foe = bout.opening?.against === 'wild' ? bout.opening.foe.creature : undefined;
    const turn = bout.turns++;
    if (this.isToBeLost && turn < MOST_TURNS_THROWN && aim?.type !== 'useUp')
      return feeblestAction(prompt, model) ?? this.earnestAction(prompt);
    if (prompt.mustReplace) return this.earnestAction(prompt);
    if (aim?.type === 'useUp') {
      const use = this.useOf(({ id }) => id === aim.item?.id);
      if (use || turn >= MOST_TURNS_IDLED) bout.happenings.pop();
      return use ?? feeblestAction(prompt, model) ?? this.earnestAction(prompt);
    }
    if (foe && aim?.type === 'catch') {
      const ball =
        foe.species === aim.creature.species
          ? (this.useOf(({ id }) => id === aim.ball.id) ?? this.useOf(({ use }) => use.type === 'ball'))
          : undefined;
      const blow = ball && captureAction(prompt, foe, model);
      return (blow?.type === 'attack' ? blow : ball) ?? { type: 'flee' };
    }
    const recruiting = foe && !contest && this.recruitingAction(prompt, foe);
    if (recruiting) return recruiting;
    const flees = contest?.type === 'contest' ? contest.result === 'fled' : true;
    return foe && flees && !this.isTraining ? { type: 'flee' } : this.earnestAction(prompt);
  }

  /** Once it has been beaten it fills its team, if the route counts on neither its creatures nor its balls. */
  private recruitingAction(prompt: DuelPrompt, foe: Readonly<Creature>): IAction | undefined {
    const { model, relevance } = this;
    const hasRoom = prompt.team.length < model.content.rules.teamSize;
    if (this.setbacks === 0 || !hasRoom || relevance.hasSpecies || model.progress.caught.has(foe.species))
      return undefined;
    const ball = this.useOf((item) => item.use.type === 'ball' && !this.isKept(item));
    const blow = ball && captureAction(prompt, foe, model);
    return blow?.type === 'attack' ? blow : ball;
  }

  private isKept(item: Item): boolean {
    return this.relevance.hasItem(item) || this.relevance.isSpare(item);
  }

  private useOf(isIt: (item: Item) => boolean): IAction | undefined {
    return this.model.offers().find(({ action, blocked }) => !blocked && this.spends(action, isIt))?.action;
  }

  private spends(action: IAction, isIt: (item: Item) => boolean): boolean {
    const stack =
      action.type === 'useItem' || action.type === 'throwBall'
        ? this.model.progress.bag[action.item]
        : undefined;
    return stack !== undefined && isIt(stack.item);
  }

  /** It spends nothing that the route may need. */
  private earnestAction(prompt: DuelPrompt): IAction {
    const { random } = this;
    const isKept = (item: Item): boolean => this.isKept(item);
    const action = prompt.suggest('clever', random);
    if (!this.spends(action, isKept)) return action;
    const plain = prompt.suggest('greedy', random);
    return this.spends(plain, isKept) ? (feeblestAction(prompt, this.model) ?? plain) : plain;
  }

  private watch({ event, scene }: Beat): void {
    const isInArena = scene.kind === 'duel' && scene.against === 'arena';
    if (event.type === 'nimOpened') this.begin(({ type }) => type === 'nim');
    // The arena opens again after each of its duels.
    if (event.type === 'arenaOpened' && !this.isAtArena) this.begin(({ type }) => type === 'arena');
    if (event.type === 'arenaOpened' || event.type === 'entered')
      this.isAtArena = event.type === 'arenaOpened';
    if (scene.kind !== 'duel') return;
    if (event.type === 'duelStarted') this.duels++;
    if (event.type === 'duelStarted' && !isInArena) this.begin((step) => isDuelOf(step, scene), scene);
    if (event.type !== 'duelEnded' || event.result !== 'lost' || isInArena) return;
    this.defeats++;
    if (this.isToBeLost) return;
    this.setbacks++;
    if (scene.trainer) this.winners.add(scene.trainer.id);
  }

  private begin(isIt: (step: Step) => boolean, opening?: DuelScene): void {
    const happenings = this.takeNext(
      (happening) => happening.type === 'contest' && isIt(happening.step),
      ['catch', 'train', 'useUp'],
    );
    this.bout = { opening, happenings, turns: 0 };
  }
}
