import type { Content } from '../content/Content';
import type { Move, TypeId } from '../content/tables';
import type { PlayContext } from '../GameState';
import { loseHp, type Fighter } from './Camp';
import type { Aim } from './effects/EffectRules';
import { factorOf, type BlowSource, type Factor, type Hit } from './Hit';
import { addFactors } from './traits';

/** Whatever a pack's formula gives, a blow stays a whole number that the screen can show. */
export const HEAVIEST_BLOW = 999_999_999;
const EASY_MODE: Factor = { cause: 'easy', factor: 0.5 };

export function typeFactor(type: TypeId | undefined, target: Fighter, content: Content): number {
  const against = type === undefined ? undefined : content.types.get(type)?.against;
  let factor = 1;
  if (against) for (const defending of target.creature.types) factor *= against.get(defending) ?? 1;
  return factor;
}

/** Only a move with a power minds its target's types. */
export function hasPower({ effects }: Move): boolean {
  return effects.some(({ type }) => type === 'powerDamage');
}

/** An untyped power move strikes with whichever of its user's types is best. */
export function aimOf(move: Move, user: Fighter, target: Fighter, content: Content): Aim {
  let { type } = move;
  if (type === undefined && hasPower(move)) {
    for (const own of user.creature.types)
      if (type === undefined || typeFactor(own, target, content) > typeFactor(type, target, content))
        type = own;
  }
  return { user, target, content, type };
}

/** The one product behind every blow: its own factors, then both creatures' traits, then easy mode. */
export function hitOf(source: BlowSource, base: number, factors: Factor[], aim: Aim, isEasy = false): Hit {
  const { user, target, content } = aim;
  addFactors(factors, user.creature, 'dealt', content);
  addFactors(factors, target.creature, 'taken', content);
  if (isEasy && target.side === 'player') factors.push(EASY_MODE);
  let exact = base;
  for (const { factor } of factors) exact *= factor;
  // However weakened, a blow takes 1 HP, unless it rolled 0 or its target is immune.
  const least = (source.kind === 'range' ? base : factorOf({ factors }, 'type')) > 0 ? 1 : 0;
  const total = Math.min(HEAVIEST_BLOW, Math.max(least, Math.round(exact) || 0));
  return { source, base, factors, exact, total };
}

/** A blow that its target is immune to stops the whole move. */
export function land(hit: Hit, target: Fighter, context: PlayContext): 'done' | 'hit' | 'stop' {
  const { side, creature } = target;
  loseHp(target, hit.total);
  context.emit({ type: 'damaged', side, name: creature.name, amount: hit.total, cause: 'move', hit });
  if (factorOf(hit, 'type') === 0) return 'stop';
  return hit.total > 0 && creature.hp > 0 ? 'hit' : 'done';
}
