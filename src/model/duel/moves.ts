// Moves and traits both come down to a list of effects. This plays such a list, and says what a move would do.
import type { Content, Rules } from '../content/Content';
import type { Move } from '../content/tables';
import type { Effect, Moment } from '../content/Trait';
import type { PlayContext } from '../GameState';
import { chance } from '../Random';
import type { Fighter } from './Camp';
import { aimOf, hasPower, typeFactor } from './damage';
import { rulesOf } from './effects/all';
import type { Aim } from './effects/EffectRules';
import { factorOf, type Forecast } from './Hit';
import { traitsOf } from './traits';

export function isBlow(effect: Effect): boolean {
  return rulesOf(effect).forecast !== undefined;
}

function isAimedAtFoe(effect: Effect): boolean {
  return rulesOf(effect).aim(effect) === 'foe';
}

/** In per cent. A move that touches only its user never misses. */
export function hitChance({ effects, accuracy }: Move, rules: Rules): number {
  return rules.accuracy && effects.some(isAimedAtFoe) ? accuracy : 100;
}

function applyEffects(effects: readonly Effect[], aim: Aim, context: PlayContext): 'done' | 'stop' {
  for (const effect of effects) {
    if (aim.target.creature.hp === 0 && isAimedAtFoe(effect)) continue;
    const outcome = rulesOf(effect).apply(effect, aim, context);
    if (outcome === 'stop') return outcome;
    if (outcome === 'hit') react('hit', aim.target, aim.user, context);
  }
  return 'done';
}

/** Lets a creature's traits answer a moment. One of them may `stop` what was about to happen. */
export function react(moment: Moment, user: Fighter, target: Fighter, context: PlayContext): 'done' | 'stop' {
  const { content, random } = context;
  for (const trait of traitsOf(user.creature, content)) {
    for (const reaction of trait.reactions) {
      if (reaction.on !== moment || !chance(random, reaction.chance)) continue;
      if (applyEffects(reaction.effects, { user, target, content, trait }, context) === 'stop') return 'stop';
    }
  }
  return 'done';
}

export function performMove(move: Move, user: Fighter, target: Fighter, context: PlayContext): void {
  const { content, random } = context;
  const { side } = user;
  const { name } = user.creature;
  const aim = aimOf(move, user, target, content);
  const harms = move.effects.some(isBlow);
  context.emit({ type: 'attacked', side, name, move: move.name, moveType: aim.type, harms });
  if (chance(random, hitChance(move, content.rules))) applyEffects(move.effects, aim, context);
  else context.emit({ type: 'missed', side, name });
}

export function forecast(move: Move, user: Fighter, target: Fighter, content: Content): Forecast {
  const aim = aimOf(move, user, target, content);
  const sum = { min: 0, max: 0, type: aim.type, typeFactor: 1 };
  for (const effect of move.effects) {
    const blows = rulesOf(effect).forecast?.(effect, aim);
    if (!blows) continue;
    sum.min += blows[0].total;
    sum.max += blows[1].total;
    sum.typeFactor *= factorOf(blows[0], 'type');
  }
  return sum;
}

/** Whether the move can lower the target's HP, directly or by a status. */
export function canHurt(move: Move, user: Fighter, target: Fighter, content: Content): boolean {
  if (content.rules.accuracy && move.accuracy <= 0) return false;
  const aim = aimOf(move, user, target, content);
  if (typeFactor(aim.type, target, content) === 0 && hasPower(move)) return false;
  return move.effects.some((effect) => {
    const rules = rulesOf(effect);
    return rules.canHurt(effect, aim, rulesOf) && rules.aim(effect) === 'foe';
  });
}
