import { statusIn } from '../../content/Content';
import { chanceOf, type Effect, type Reaction } from '../../content/Trait';
import { chance } from '../../Random';
import { setStatus } from '../Fighter';
import { useGuard } from '../losingTraits';
import { alwaysBlocks, guardOf } from '../traits';
import type { RulesFor } from './EffectRules';
import { asBearer, turnWorth } from './turnWorth';

function endsWhenHit({ on, isUsedUp }: Reaction): boolean {
  return on === 'hit' && isUsedUp === true;
}

export const status: RulesFor<'status'> = {
  aim: ({ target }) => target ?? 'foe',
  apply(effect, aim, context) {
    const { status: id, turns } = effect;
    const { user, target, content, trait } = aim;
    const [bearer, other] = effect.target === 'self' ? [user, target] : [target, user];
    const { side, creature } = bearer;
    const given = statusIn(content, id);
    if (!given || (trait && creature.status?.id === id) || !chance(context.random, effect.chance))
      return 'nothing';
    const guard = guardOf(bearer, other, 'status', id, aim);
    // Nobody is locked for ever.
    const fails = bearer.stunned && alwaysBlocks(given);
    if (guard) useGuard(guard, bearer, context);
    else if (fails) context.emit({ type: 'statusFailed', side, name: creature.name, status: id, trait });
    if (guard || fails) return 'done';
    setStatus(bearer, { id, turns });
    context.emit({ type: 'statusGiven', side, name: creature.name, status: id, turns, trait });
    return 'statusGiven';
  },
  forecast: undefined,
  canHurt({ status: id, chance: odds }, { user, target, content }, rulesOf) {
    const hurtsBearer = (one: Effect): boolean =>
      one.type !== 'status' &&
      rulesOf(one).aim(one) === 'self' &&
      rulesOf(one).canHurt(one, asBearer(target, user), rulesOf);
    if (odds <= 0 || guardOf(target, user, 'status', id)) return false;
    return statusIn(content, id)?.reactions.some(({ effects }) => effects.some(hurtsBearer)) ?? false;
  },
  // What it brings or costs its bearer each turn, for as long as it is likely to last.
  worth(effect, { user, target, content }, race, rulesOf) {
    const trait = statusIn(content, effect.status);
    const [bearer, other] = effect.target === 'self' ? [user, target] : [target, user];
    if (!trait || bearer.creature.status || (bearer.stunned && alwaysBlocks(trait))) return 0;
    if (guardOf(bearer, other, 'status', trait.id)) return 0;
    const eachTurn = turnWorth(trait, asBearer(bearer, other), race, rulesOf);
    const blocked = (chanceOf(trait, 'attacking', 'block') / 100) * race.turnsToWin;
    const isBrief = trait.reactions.some(endsWhenHit);
    const turns = isBrief ? 0.9 : Math.min(effect.turns, Math.max(race.turnsLeft, blocked));
    return ((bearer === user ? eachTurn : -eachTurn) * turns * effect.chance) / 100;
  },
};
