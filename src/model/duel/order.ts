// Who goes first. A switch or an item comes before any attack; then priority counts, then speed if the pack says so.
import type { IAction } from '../actions';
import { asksOfMove } from '../content/Circumstance';
import type { Move, OpponentLevel } from '../content/tables';
import type { Modifier, TraitRule } from '../content/Trait';
import { at, type PlayContext } from '../GameState';
import { chance } from '../Random';
import type { Standpoint } from './choices';
import { aimOf } from './damage';
import type { BorneRule, Fighter } from './Fighter';
import { hasteOf, shiftedStat, statOf, traitsOf } from './traits';

export type QuickLevel = Exclude<OpponentLevel, 'expert'>;

/**
 * A side commits to an action before the turn. A quick opponent whose choice cannot change the order chooses only
 * when its half comes, as it did in 0.1.0: choosing earlier would change what it sees and the order of the rolls,
 * and so every seeded duel.
 */
export type Choice = { readonly by: Standpoint } & (
  { readonly action: IAction } | { readonly level: QuickLevel }
);

/** Whether its place in the turn depends on which move it picks. */
export function hasPriorities(fighter: Fighter): boolean {
  const { hastes, modifiers } = traitsOf(fighter);
  return (
    fighter.creature.moves.some(({ move }) => move.priority) ||
    Boolean(fighter.field.content.rules.lastResort.priority) ||
    hastes.length > 0 ||
    modifiers.some(({ rule }) => rule.of === 'speed' && asksOfMove(rule.onlyIf))
  );
}

/** What counts for one side's place, with its traits and without. */
interface Pace {
  readonly priority: number;
  readonly speed: number;
  readonly ownPriority: number;
  readonly ownSpeed: number;
}

const AT_ONCE: Pace = { priority: Infinity, speed: 0, ownPriority: Infinity, ownSpeed: 0 };

/** An opponent that has yet to choose counts as attacking. */
function paceOf(choice: Choice, hastes?: BorneRule<TraitRule>[], speeds?: BorneRule<Modifier>[]): Pace {
  const { own, other, content } = choice.by;
  const { active } = own;
  let move: Move | undefined;
  if ('action' in choice) {
    const { action } = choice;
    if (action.type === 'attack') move = at(active.creature.moves, action.move).move;
    else if (action.type === 'lastResort') move = content.rules.lastResort;
    else return AT_ONCE;
  }
  const ownPriority = move?.priority ?? 0;
  const { speedOrder } = content.rules;
  const ownSpeed = speedOrder ? shiftedStat(active, 'speed') : 0;
  const rules = traitsOf(active);
  if (rules.hastes.length + rules.modifiers.length === 0)
    return { priority: ownPriority, speed: ownSpeed, ownPriority, ownSpeed };
  const aim = move && aimOf(move, active, other.active, content);
  return {
    priority: ownPriority + hasteOf(active, other.active, aim, hastes),
    speed: speedOrder ? statOf(active, 'speed', other.active, aim, speeds) : 0,
    ownPriority,
    ownSpeed,
  };
}

/** 1 if the first leads, -1 if the second does, and 0 for a tie. */
function compare(priority: number, speed: number, otherPriority: number, otherSpeed: number): number {
  if (priority !== otherPriority) return priority > otherPriority ? 1 : -1;
  return Math.sign(speed - otherSpeed);
}

/** Whether `one` goes before `other`. A tie is its own, or is drawn by lot on even terms. */
export function goesFirst(one: Choice, other: Choice, context: PlayContext): boolean {
  const own = paceOf(one);
  const rival = paceOf(other);
  const lead = compare(own.priority, own.speed, rival.priority, rival.speed);
  const plainLead = compare(own.ownPriority, own.ownSpeed, rival.ownPriority, rival.ownSpeed);
  const isEven = one.by.against === 'versus';
  const isFirst = lead === 0 && isEven ? chance(context.random, 50) : lead >= 0;
  const isChanged = isEven ? lead !== 0 && lead !== plainLead : isFirst !== plainLead >= 0;
  if (isChanged) tellWhy(isFirst ? one : other, isFirst ? other : one, context);
  return isFirst;
}

/** A trait of this side that pushed it to where it is: one of priority if there is one, as priority counts first. */
function pushOn(choice: Choice, isFirst: boolean): BorneRule<TraitRule> | undefined {
  const hastes: BorneRule<TraitRule>[] = [];
  const speeds: BorneRule<Modifier>[] = [];
  const { priority, ownPriority } = paceOf(choice, hastes, speeds);
  if (priority !== ownPriority && priority > ownPriority === isFirst) return hastes[0];
  return speeds.find(({ rule }) => rule.factor > 1 === isFirst);
}

function tellWhy(first: Choice, last: Choice, context: PlayContext): void {
  const ahead = pushOn(first, true);
  const behind = ahead && 'priority' in ahead.rule ? undefined : pushOn(last, false);
  const cause = behind && 'priority' in behind.rule ? behind : (ahead ?? behind);
  if (!cause) return;
  const isFirst = cause === ahead;
  const { side, creature } = (isFirst ? first : last).by.own.active;
  context.emit({ type: 'reordered', side, name: creature.name, trait: cause.mark, isFirst });
}
