import { chanceOf, type Effect } from '../../content/Trait';
import { chance } from '../../Random';
import { alwaysBlocks } from '../traits';
import type { Aim, RulesFor } from './EffectRules';

/** The target will bear the status, and so be the user of its effects. */
function asBearer({ user, target, content }: Aim): Aim {
  return { user: target, target: user, content };
}

export const status: RulesFor<'status'> = {
  aim: () => 'foe',
  apply({ status: id, turns, chance: odds }, { target, content }, context) {
    const trait = content.statuses.get(id);
    if (!trait || !chance(context.random, odds)) return 'done';
    const whom = { side: target.side, name: target.creature.name, status: id };
    // Nobody is locked for ever.
    const fails = target.stunned && alwaysBlocks(trait);
    if (!fails) target.creature.status = { id, turns };
    context.emit(fails ? { type: 'statusFailed', ...whom } : { type: 'statusGiven', ...whom, turns });
    return 'done';
  },
  forecast: undefined,
  canHurt(effect, aim, rulesOf) {
    const hurtsBearer = (one: Effect): boolean =>
      rulesOf(one).aim(one) === 'self' && rulesOf(one).canHurt(one, asBearer(aim), rulesOf);
    const reactions = aim.content.statuses.get(effect.status)?.reactions ?? [];
    return effect.chance > 0 && reactions.some(({ effects }) => effects.some(hurtsBearer));
  },
  // What it costs its bearer each turn, for as long as it is likely to last.
  worth(effect, aim, race, rulesOf) {
    const trait = aim.content.statuses.get(effect.status);
    const { creature, stunned } = aim.target;
    if (!trait || creature.status || (stunned && alwaysBlocks(trait))) return 0;
    let eachTurn = 0;
    for (const { chance, effects } of trait.reactions)
      for (const one of effects)
        eachTurn -= (chance / 100) * rulesOf(one).worth(one, asBearer(aim), race, rulesOf);
    for (const { of, factor } of trait.modifiers)
      if (of !== 'speed') eachTurn += (of === 'taken' ? factor - 1 : 1 - factor) * race.dealt;
    const blocked = (chanceOf(trait, 'attacking', 'block') / 100) * race.turnsToWin;
    const isBrief = chanceOf(trait, 'hit', 'endStatus') > 0;
    const turns = isBrief ? 0.9 : Math.min(effect.turns, Math.max(race.turnsLeft, blocked));
    return (eachTurn * turns * effect.chance) / 100;
  },
};
