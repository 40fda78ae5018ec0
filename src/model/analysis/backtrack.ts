import type { IAction } from '../actions';
import type { Content } from '../content/Content';
import type { Change } from '../content/meaning';
import { allScripts, changesIn, stepsOf } from '../content/scripts';
import { DIRECTIONS, type Direction } from '../geometry';
import { ModelState } from '../ModelState';
import { newProgress, type Progress } from '../Progress';
import { hashText, seededRandom } from '../Random';
import { progressFrom } from '../save/restoreSave';
import { standingOf } from '../save/takeSave';
import { clockOf, holds } from '../story/facts';
import { autoplay, type Run } from './autoplay';
import { Asked } from './bot/Asked';
import { isMovement } from './bot/imagine';
import { PromptAnswerer } from './bot/PromptAnswerer';
import { countsWithin } from './bot/reckon';

/** A try costs one, and more in a game whose maps take long to set up. */
const EFFORT = 100_000;
const THINGS_PER_EFFORT = 10;
const CELLS_PER_EFFORT = 5000;
/** A step there and back must count as a new time of day, or no search could wait for the night. */
const STEPS_PER_MOMENT = 2;

/** A moment of rest on the map, and how the game came to it. */
interface Moment {
  readonly progress: Progress;
  readonly actions: readonly IAction[];
  readonly before?: Moment;
}

interface Try {
  readonly from: Moment | undefined;
  /** None opens the game. */
  readonly direction?: Direction;
  readonly answers: readonly number[];
  /** Its first duel is lost on purpose. */
  readonly throws?: boolean;
}

/** The bot's game or, if it walked into a dead end, one found by going back on its choices. */
export function playToWin(content: Content, seed: number): Run {
  const run = autoplay(content, seed);
  const actions = run.stuck?.why === 'nowhereToGo' ? backtrack(content, seed) : undefined;
  if (!actions) return run;
  const model = new ModelState(content, newProgress(content, seed));
  const tally = new PromptAnswerer(model, seededRandom(seed), new Asked(content));
  model.start();
  for (const action of actions) model.nextState(action);
  if (model.progress.stage !== 'won') return run;
  return { model, actions, duels: tally.duels, defeats: tally.defeats, trainingDuels: 0 };
}

/** Tries every step and answer in the real game, going on first from where most has been achieved. */
function backtrack(content: Content, seed: number): readonly IAction[] | undefined {
  const luck = seededRandom(hashText(`backtrack ${seed}`));
  const seen = new Set<string>();
  const byAchievements: (Try[] | undefined)[] = [[{ from: undefined, answers: [] }]];
  const cost = costOfTry(content);
  const asked = new Asked(content);
  const steps = allScripts(content).flatMap(stepsOf);
  const mayLose = steps.some((step) => 'mayLose' in step && step.mayLose);
  const storyKeyOf = storyKeyMaker(asked, changesIn(steps));
  for (let effort = 0; effort < EFFORT; effort += cost) {
    const queue = byAchievements.findLast((tries) => tries?.length);
    const next = queue?.shift();
    if (!queue || !next) return undefined;
    const progress = next.from ? copyOfProgress(next.from.progress) : newProgress(content, seed);
    const model = new ModelState(content, progress);
    const answerer = new PromptAnswerer(model, luck, asked);
    const actions: IAction[] = [];
    const answers: number[] = [];
    const act = (action: IAction): void => {
      model.nextState(action);
      actions.push(action);
    };
    model.start();
    if (next.direction) {
      const { steps } = progress;
      act({ type: 'walk', direction: next.direction });
      if (model.isAtRest && progress.steps === steps) act({ type: 'interact' });
    }
    for (const action of answerer.settle(
      { answers: [], throws: [next.throws ?? false], flees: false, curious: true },
      0,
    )) {
      const prompt = model.prompt();
      if (prompt.kind !== 'question') {
        act(action);
        continue;
      }
      const planned = next.answers[answers.length];
      for (let other = 1; planned === undefined && other < prompt.choices.length; other++)
        queue.push({ ...next, answers: [...answers, other] });
      answers.push(planned ?? 0);
      act({ type: 'answer', choice: planned ?? 0 });
    }
    effort += actions.length - 1;
    if (mayLose && answerer.duels > 0 && !next.throws) queue.push({ ...next, answers, throws: true });
    const moment = { progress, actions, before: next.from };
    if (progress.stage === 'won') return actionsUpTo(moment);
    const key = keyOf(progress) + storyKeyOf(progress);
    if (seen.has(key)) continue;
    seen.add(key);
    const tries = (byAchievements[achievementsOf(progress)] ??= []);
    for (const direction of DIRECTIONS) tries.push({ from: moment, direction, answers: [] });
  }
  return undefined;
}

function costOfTry({ maps }: Content): number {
  return [...maps.values()].reduce(
    (cost, { things, grounds }) =>
      cost + things.length / THINGS_PER_EFFORT / maps.size + grounds.length / CELLS_PER_EFFORT,
    1,
  );
}

function achievementsOf({ flags, beaten, wildGone, itemsTaken }: Progress): number {
  return flags.size + beaten.size + wildGone.size + itemsTaken.size;
}

/** Counts and coins go by their order of size, or a gift that never runs out would make endless moments. */
function keyOf({ hero, flags, beaten, wildGone, itemsTaken, bag, money, caught }: Progress): string {
  const facts = [flags, beaten, wildGone, itemsTaken].map((set) => [...set].sort());
  const goods = bag.map(({ item, count }) => `${item.id} ${Math.clz32(count)}`).sort();
  return JSON.stringify([hero.map, hero.x, hero.y, facts, goods, Math.clz32(money), caught.size]);
}

/** As much of the counters, the team and the time as a condition can tell apart, and whom scenes have moved. */
function storyKeyMaker(asked: Asked, changes: readonly Change[]): (progress: Progress) => string {
  const countsOf = countsWithin(asked.facts, changes);
  const facts = asked.facts.filter(({ type }) => type === 'inTeam' || type === 'hasCaught');
  const night = asked.facts.find((fact) => fact.type === 'night');
  const hasScenes = changes.some(isMovement);
  return (progress) =>
    JSON.stringify([
      countsOf(progress),
      facts.map((fact) => holds(fact, progress)),
      night && Math.floor((clockOf(progress) % night.cycle.length) / STEPS_PER_MOMENT),
      [...progress.lostTo].sort(),
      hasScenes && [...progress.people].map(([id, { x, y }]) => `${id} ${x} ${y}`).sort(),
    ]);
}

function actionsUpTo(last: Moment): readonly IAction[] {
  const moments: Moment[] = [];
  for (let moment: Moment | undefined = last; moment; moment = moment.before) moments.push(moment);
  return moments.reverse().flatMap(({ actions }) => actions);
}

export function copyOfProgress(progress: Progress): Progress {
  return { ...progressFrom(standingOf(progress)), people: progress.people };
}
