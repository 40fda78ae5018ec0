import { setWeather, type Fighter } from '../Fighter';
import { guardOf } from '../traits';
import type { RulesFor } from './EffectRules';
import { asBearer, turnWorth } from './turnWorth';

export const weather: RulesFor<'weather'> = {
  aim: () => 'self',
  apply({ weather: id, turns }, { user: { field }, content, trait }, context) {
    const called = content.traits.get(id);
    if (!called || (trait && called === field.weather)) return 'nothing';
    const isUsual = called === field.usualWeather;
    setWeather(field, called, isUsual ? Infinity : turns);
    context.emit({ type: 'weatherStarted', weather: id, turns: isUsual ? undefined : turns, trait });
    return 'done';
  },
  forecast: undefined,
  canHurt: () => false,
  // What it brings its caller, less what it brings the foe.
  worth({ weather: id, turns }, { user, target, content }, race, rulesOf) {
    const called = content.traits.get(id);
    if (!called || called === user.field.weather) return 0;
    const worthTo = (bearer: Fighter, foe: Fighter): number =>
      guardOf(bearer, foe, 'weather', id) ? 0 : turnWorth(called, asBearer(bearer, foe), race, rulesOf);
    return (worthTo(user, target) - worthTo(target, user)) * (Math.min(turns, race.turnsLeft) - 1);
  },
};
