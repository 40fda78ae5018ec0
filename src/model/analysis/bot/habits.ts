import type { IAction } from '../../actions';
import { isBlow, meanHits, strengthOf } from '../../content/moveStrength';
import type { Item, Move, Stack } from '../../content/tables';
import { isRemedy } from '../../creature/care';
import { isStanding, type Creature } from '../../creature/Creature';
import { levelOf } from '../../creature/levels';
import { hasCharges } from '../../duel/choices';
import type { ModelState } from '../../ModelState';
import { sticksToTake } from '../../nim/Nim';
import type { Progress } from '../../Progress';
import type { DuelPrompt } from '../../prompts';
import type { Random } from '../../Random';
import type { ArenaScene, NimScene } from '../../scenes';
import { countInBag } from '../../shop/bag';

const USUAL_TEAM = 6;
const MOST_LEVELS_BEHIND = 2;
const BALLS_FOR_A_HUNT = 10;
const SUPPLIES: Readonly<Partial<Record<Item['use']['type'], number>>> = { ball: 4, heal: 5, revive: 1 };
/** What costs so many times less than the ware on sale no longer counts as a supply of it. */
const OUTGROWN = 2;

/** From 0 to 1. A creature that is down, or has no blow left, counts for nothing. */
export function fitness(team: readonly Readonly<Creature>[]): number {
  const isSpent = ({ moves }: Readonly<Creature>): boolean => {
    const blows = moves.filter(({ move }) => move.effects.some(isBlow));
    return blows.length > 0 && !blows.some(hasCharges);
  };
  const whole = team.reduce((total, { maxHp }) => total + maxHp, 0);
  return whole === 0
    ? 1
    : team.reduce((total, creature) => total + (isSpent(creature) ? 0 : creature.hp), 0) / whole;
}

/** A remedy worth using on the map, if there is one. */
export function firstAid(model: ModelState, isKept: (action: IAction) => boolean): IAction | undefined {
  const { team, bag } = model.progress;
  return model.offers().find(({ action, blocked }) => {
    if (blocked || action.type !== 'useItem' || isKept(action)) return false;
    const creature = team[action.creature];
    const item = bag[action.item]?.item;
    return (
      creature && item && creature.hp * 2 < creature.maxHp && isRemedy(item) && item.use.type !== 'refill'
    );
  })?.action;
}

/** A lead that has fallen behind faints first, earns nothing and falls further: it gives way to the best. */
export function changeOfLead(team: readonly Readonly<Creature>[], hasLost = false): IAction | undefined {
  // The same order would bring much the same duel.
  if (hasLost && team.length > 1) return { type: 'reorder', creature: 0, to: team.length - 1 };
  const levels = team.map(levelOf);
  const best = Math.max(...levels);
  const isBehind = best - (levels[0] ?? best) > MOST_LEVELS_BEHIND;
  return isBehind ? { type: 'reorder', creature: levels.indexOf(best), to: 0 } : undefined;
}

/** The dearest of what is running low; when `curious`, twice the remedies, and anything never owned for the story's sake. */
export function purchase(
  stock: readonly Item[],
  { bag, money }: Readonly<Progress>,
  curious: boolean,
): IAction | undefined {
  const held = (matches: (item: Item) => boolean): number =>
    bag.reduce((total, { item, count }) => total + (matches(item) ? count : 0), 0);
  const wanted = (use: Item['use']['type']): number =>
    (SUPPLIES[use] ?? 0) * (curious && use !== 'ball' ? 2 : 1);
  const isWanted = ({ id, use, price }: Item): boolean =>
    price <= money &&
    (held((item) => item.use.type === use.type && item.price * OUTGROWN >= price) < wanted(use.type) ||
      ((curious || use.type === 'key') && held((item) => item.id === id) === 0));
  const inMeans = stock.filter(isWanted).sort((one, other) => one.price - other.price);
  const choice = inMeans.findLast(({ price }) => price * 3 <= money) ?? inMeans[0];
  return choice && { type: 'buy', item: stock.indexOf(choice), count: 1 };
}

export function ballsIn(bag: readonly Stack[]): number {
  return bag.reduce((total, { item, count }) => total + (item.use.type === 'ball' ? count : 0), 0);
}

/** One of each item that is listed, and then for a hunt the balls that catch most for their price. */
export function thriftyPurchase(
  stock: readonly Item[],
  { bag, money }: Readonly<Progress>,
  isListed: (item: Item) => boolean,
  hunts: boolean,
): IAction | undefined {
  const inMeans = stock.filter(({ price }) => price <= money);
  const worth = ({ use, price }: Item): number => (use.type === 'ball' ? use.chance / (price + 1) : 0);
  const balls = hunts && ballsIn(bag) < BALLS_FOR_A_HUNT ? inMeans.filter((item) => worth(item) > 0) : [];
  const choice =
    inMeans.find((item) => isListed(item) && countInBag(bag, item.id) === 0) ??
    balls.sort((one, other) => worth(other) - worth(one))[0];
  return choice && { type: 'buy', item: stock.indexOf(choice), count: 1 };
}

/** Throws a ball at a new species once it is weak, or when the next blow would knock it out. */
export function ballToThrow(
  duel: DuelPrompt,
  foe: Readonly<Creature>,
  model: ModelState,
  collecting: boolean,
): IAction | undefined {
  const own = duel.team[duel.active];
  const hasRoom = duel.team.length < Math.min(USUAL_TEAM, model.content.rules.teamSize);
  if (!own || !(hasRoom || collecting) || model.progress.caught.has(foe.species)) return undefined;
  const isRipe = foe.hp * 2 <= foe.maxHp || own.moves.some(({ move }) => duel.forecast(move).max >= foe.hp);
  if (!isRipe) return undefined;
  return model.offers().find(({ action, blocked }) => action.type === 'throwBall' && !blocked)?.action;
}

function strength({ effects, accuracy }: Move): number {
  return (
    effects.reduce((total, effect) => total + (strengthOf(effect)?.max ?? 20) * meanHits(effect), 0) *
    accuracy
  );
}

/** Forgets the weakest move; one that is the only blow of its type counts double. */
export function lessonAnswer({ moves }: Readonly<Creature>, offered: Move): IAction {
  const all = [...moves.map(({ move }) => move), offered];
  const outdone = (move: Move): boolean =>
    all.some((other) => other.type === move.type && strength(other) > strength(move));
  const worths = all.map((move) => strength(move) * (outdone(move) ? 1 : 2));
  const weakest = worths.lastIndexOf(Math.min(...worths));
  return weakest === moves.length ? { type: 'leave' } : { type: 'forget', move: weakest };
}

export function arenaAnswer({ roster, ending }: ArenaScene): IAction {
  if (ending) return { type: 'leave' };
  const worths = roster.map((creature) =>
    isStanding(creature) ? creature.maxHp * (creature.attack + 1) * (creature.defence + 1) : 0,
  );
  return { type: 'pick', creature: worths.indexOf(Math.max(...worths)) };
}

export function nimTurn({ sticks, winner }: NimScene, random: Random): readonly IAction[] {
  if (winner) return [{ type: 'leave' }];
  const left = sticks.flatMap((stick, rank) => (stick === 'off' ? [] : [rank]));
  const taken = left.slice(0, sticksToTake('perfect', left.length, random));
  return [...taken.map((stick): IAction => ({ type: 'toggleStick', stick })), { type: 'takeSticks' }];
}
