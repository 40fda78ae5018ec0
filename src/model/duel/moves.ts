import type { Rules } from '../content/Content';
import type { Effect, Move, Stat } from '../content/tables';
import { giveHp, points } from '../creature/care';
import type { PlayContext } from '../GameState';
import { chance } from '../Random';
import { ceilingOf, statOf, type Fighter } from './Camp';
import { isBlow, softened, statusOf, strike, strikingType } from './damage';
import { endStatus, inflict, loseHp } from './statuses';

const STAT_RANGE = 4;

/** How far a stat would really move: it stays between a quarter of its base and four times it. */
export function boundedShift(fighter: Fighter, stat: Stat, by: number): number {
  const base = fighter.creature[stat];
  const least = Math.min(base, Math.max(1, Math.ceil(base / STAT_RANGE)));
  const now = statOf(fighter, stat);
  return Math.max(least, Math.min(base * STAT_RANGE, now + by)) - now;
}

function isAimedAtFoe(effect: Effect): boolean {
  return effect.type !== 'heal' && !(effect.type === 'stat' && effect.target === 'self');
}

/** In per cent. A move that touches only its user never misses. */
export function hitChance({ effects, accuracy }: Move, rules: Rules): number {
  return rules.accuracy && effects.some(isAimedAtFoe) ? accuracy : 100;
}

export function performMove(move: Move, user: Fighter, target: Fighter, context: PlayContext): void {
  const { content, random } = context;
  const { side, creature } = user;
  const moveType = strikingType(move, user, target, content);
  context.emit({
    type: 'attacked',
    side,
    name: creature.name,
    move: move.name,
    moveType,
    harms: move.effects.some(isBlow),
  });
  if (!chance(random, hitChance(move, content.rules))) {
    return context.emit({ type: 'missed', side, name: creature.name });
  }
  for (const effect of move.effects) {
    if (target.creature.hp === 0 && isAimedAtFoe(effect)) continue;
    if (!isBlow(effect)) {
      applyEffect(effect, user, target, context);
      continue;
    }
    const full = strike(effect, { move, user, target }, content, random);
    const hit = context.isEasy && target.side === 'player' ? softened(full) : full;
    loseHp(target, hit.total);
    context.emit({
      type: 'damaged',
      side: target.side,
      name: target.creature.name,
      amount: hit.total,
      cause: 'move',
      hit,
    });
    if (hit.kind === 'power' && hit.typeFactor === 0) return;
    if (hit.total > 0 && target.creature.hp > 0 && statusOf(target, content)?.endsWhenHit)
      endStatus(target, context);
  }
}

function applyEffect(effect: Effect, user: Fighter, target: Fighter, context: PlayContext): void {
  if (effect.type === 'status') {
    inflict(effect, target, context);
  } else if (effect.type === 'heal') {
    const amount = giveHp(user.creature, points(effect.amount, user.creature.maxHp), ceilingOf(user));
    context.emit({ type: 'healed', side: user.side, name: user.creature.name, amount, cause: 'move' });
  } else if (effect.type === 'stat') {
    const { stat } = effect;
    const changed = effect.target === 'self' ? user : target;
    const by = boundedShift(changed, stat, points(effect.by, changed.creature[stat]));
    changed.shifts[stat] += by;
    context.emit({
      type: 'statChanged',
      side: changed.side,
      name: changed.creature.name,
      stat,
      by,
      raising: effect.by.value > 0,
    });
  }
}
