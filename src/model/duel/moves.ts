// Moves and traits both come down to a list of effects. This plays such a list, and lets traits answer what it does.
import type { Rules } from '../content/Content';
import { isBlow } from '../content/moveStrength';
import type { Blow, Move } from '../content/tables';
import { LONGEST_CHAIN, type Moment, type Reaction } from '../content/Trait';
import { giveHp, points } from '../creature/care';
import { isStanding } from '../creature/Creature';
import type { PlayContext } from '../GameState';
import { chance, roll } from '../Random';
import { holds } from './circumstances';
import { aimOf, traitAimOf } from './damage';
import { isAimedAtFoe, rulesOf } from './effects/all';
import type { Aim, EffectOutcome } from './effects/EffectRules';
import { ceilingOf, loseHp, type BorneRule, type Fighter } from './Fighter';
import { immunityTo } from './forecast';
import type { TraitMark } from './Hit';
import { spend, useGuard } from './losingTraits';
import { guardOf, shelterFrom, traitsOf } from './traits';

/** In per cent. A move that touches only its user never misses. */
export function hitChance({ effects, accuracy }: Move, rules: Rules): number {
  return rules.accuracy && accuracy !== 100 && effects.some(isAimedAtFoe) ? accuracy : 100;
}

export function performMove(move: Move, user: Fighter, target: Fighter, context: PlayContext): void {
  const { content, random } = context;
  const { side } = user;
  const { name } = user.creature;
  const aim = aimOf(move, user, target, content);
  const harms = move.effects.some(isBlow);
  if (!user.movesShown.includes(move)) user.movesShown.push(move);
  context.emit({ type: 'attacked', side, name, move: move.name, moveType: aim.type, harms });
  if (chance(random, hitChance(move, content.rules))) applyEffects(move, aim, context);
  else context.emit({ type: 'missed', side, name });
}

function applyEffects(
  { effects, statChance }: Move | Reaction,
  aim: Aim,
  context: PlayContext,
): EffectOutcome {
  const { user, target } = aim;
  const immunity = immunityTo(effects, aim);
  if (immunity) {
    useGuard(immunity, target, context);
    react('immunity', target, user, context, aim);
    return 'done';
  }
  let result: EffectOutcome = 'nothing';
  let changesStats: boolean | undefined;
  for (const effect of effects) {
    const whom = isAimedAtFoe(effect) ? target : user;
    // The weather is for nobody in particular, so a creature can call it as it faints.
    if (whom.creature.hp === 0 && effect.type !== 'weather') continue;
    if (effect.type === 'stat' && !(changesStats ??= chance(context.random, statChance ?? 100))) continue;
    const outcome = isBlow(effect)
      ? strike(effect, aim, context)
      : rulesOf(effect).apply(effect, aim, context);
    if (outcome === 'stop') return outcome;
    if (outcome === 'statusGiven') react('status', whom, whom === user ? target : user, context, aim);
    if (outcome !== 'nothing') result = 'done';
  }
  return result;
}

/** Each hit is a blow of its own, which traits answer. Drain and recoil come once, from all the HP taken. */
function strike(blow: Blow, aim: Aim, context: PlayContext): EffectOutcome {
  const { user, target, trait } = aim;
  const wanted = blow.hits ? roll(context.random, blow.hits.min, blow.hits.max) : 1;
  let hits = 0;
  let taken = 0;
  do {
    const before = target.creature.hp;
    if (rulesOf(blow).apply(blow, aim, context) === 'stop') return 'stop';
    const lost = before - target.creature.hp;
    taken += lost;
    if (lost > 0) react('hit', target, user, context, aim);
    if (lost > 0 && aim.move) react('hitting', user, target, context, aim);
  } while (++hits < wanted && isStanding(user.creature) && isStanding(target.creature));
  if (blow.hits) context.emit({ type: 'hitsCounted', side: target.side, name: target.creature.name, hits });
  if (taken === 0 || !isStanding(user.creature)) return 'done';
  const { side, creature } = user;
  if (blow.drain) {
    const amount = giveHp(creature, points({ value: blow.drain, percent: true }, taken), ceilingOf(user));
    if (amount > 0)
      context.emit({ type: 'healed', side, name: creature.name, amount, cause: 'drain', trait });
  }
  if (blow.recoil) recoil(points({ value: blow.recoil, percent: true }, taken), aim, context);
  return 'done';
}

function recoil(amount: number, aim: Aim, context: PlayContext): void {
  const { user, target, trait } = aim;
  const guard = guardOf(user, target, 'recoil', undefined, aim);
  if (guard) return useGuard(guard, user, context);
  loseHp(user, amount);
  context.emit({
    type: 'damaged',
    side: user.side,
    name: user.creature.name,
    amount,
    cause: 'recoil',
    trait,
  });
}

/** Lets a creature's traits answer a moment, which `cause` brought. Says whether one blocked its attack. */
export function react(
  moment: Moment,
  bearer: Fighter,
  foe: Fighter,
  context: PlayContext,
  cause?: Aim,
): boolean {
  const rules = traitsOf(bearer);
  for (let rank = 0; rank < rules.reactions.length; rank++) {
    const reaction = rules.reactions[rank];
    if (reaction?.rule.on !== moment || (bearer.creature.hp === 0 && moment !== 'fainting')) continue;
    const { rule, mark } = reaction;
    // An earlier reaction may have taken this trait away.
    if (rules !== traitsOf(bearer) && !isStillBorne(reaction, bearer)) continue;
    if (!holds(rule.onlyIf, bearer, foe, cause) || isSheltered(mark, bearer, foe, context)) continue;
    if (!chance(context.random, rule.chance)) continue;
    if (answer(reaction, bearer, foe, context) === 'stop' && moment === 'attacking') return true;
  }
  return false;
}

function isStillBorne({ rule, mark }: BorneRule<Reaction>, bearer: Fighter): boolean {
  return traitsOf(bearer).reactions.some((now) => now.rule === rule && now.mark.kind === mark.kind);
}

function isSheltered(mark: TraitMark, bearer: Fighter, foe: Fighter, context: PlayContext): boolean {
  const shelter = shelterFrom(mark, bearer, foe);
  if (!shelter) return false;
  if (bearer.shelteredFrom !== mark.id) useGuard(shelter, bearer, context);
  bearer.shelteredFrom = mark.id;
  return true;
}

function answer(
  borne: BorneRule<Reaction>,
  bearer: Fighter,
  foe: Fighter,
  context: PlayContext,
): EffectOutcome {
  const { rule: reaction, mark } = borne;
  const { field } = bearer;
  const { chain } = field;
  // What is used up serves once, even if its own effect comes back to it.
  if (reaction.isUsedUp && chain.some((link) => link.bearer === bearer && link.reaction === reaction))
    return 'nothing';
  field.setOff = chain.length === 0 ? 0 : field.setOff + 1;
  if (field.setOff === LONGEST_CHAIN + 1)
    context.emit({ type: 'chainStopped', side: bearer.side, name: bearer.creature.name, trait: mark });
  if (field.setOff > LONGEST_CHAIN) return 'nothing';
  chain.push({ bearer, reaction });
  const outcome = applyEffects(reaction, traitAimOf(reaction, bearer, foe, mark), context);
  chain.pop();
  if (outcome !== 'nothing' || reaction.effects.length === 0) spend(borne, bearer, context);
  return outcome;
}
