import type { Guard, TraitRule } from '../content/Trait';
import type { PlayContext } from '../GameState';
import { setStatus, setWeather, type BorneRule, type Field, type Fighter } from './Fighter';
import type { TraitMark } from './Hit';

/** `trait` is the one that cured it. */
export function loseStatus(bearer: Fighter, context: PlayContext, trait?: TraitMark): void {
  const { side, creature } = bearer;
  const status = creature.status?.id;
  setStatus(bearer, undefined);
  if (status !== undefined) context.emit({ type: 'statusEnded', side, name: creature.name, status, trait });
}

export function endWeather(field: Field, context: PlayContext): void {
  const { weather, usualWeather } = field;
  setWeather(field, weather === usualWeather ? undefined : usualWeather, Infinity);
  if (weather) context.emit({ type: 'weatherEnded', weather: weather.id });
  if (field.weather) context.emit({ type: 'weatherStarted', weather: field.weather.id });
}

/** A rule has served. If that uses its trait up, an item is gone for good, and any other trait for this duel. */
export function spend({ rule, mark }: BorneRule<TraitRule>, bearer: Fighter, context: PlayContext): void {
  if (!rule.isUsedUp) return;
  const { side, creature, field } = bearer;
  // Another of its rules may have used it up, or something replaced it.
  if (mark.kind === 'status')
    return creature.status?.id === mark.id ? loseStatus(bearer, context) : undefined;
  if (mark.kind === 'weather') return field.weather?.id === mark.id ? endWeather(field, context) : undefined;
  if (!(mark.kind === 'item' ? creature.held : bearer.ability)) return;
  if (mark.kind === 'item') creature.held = undefined;
  else bearer.ability = undefined;
  bearer.rules = undefined;
  context.emit({ type: 'usedUp', side, name: creature.name, trait: mark });
}

/** Tells that a guard has kept something off its bearer. */
export function useGuard(guard: BorneRule<Guard>, bearer: Fighter, context: PlayContext): void {
  const { against, id } = guard.rule;
  context.emit({
    type: 'guarded',
    side: bearer.side,
    name: bearer.creature.name,
    trait: guard.mark,
    against,
    id,
  });
  spend(guard, bearer, context);
}
