import type { BlockedReason, Shortcut } from '../actions';
import type { Script } from '../content/Script';
import { at } from '../GameState';
import type { World } from '../map/World';
import { duelsOf, scriptAround } from './inventory';

export function shortcutRefusal(shortcut: Shortcut, world: World): BlockedReason | undefined {
  if (shortcut.type === 'teleport') {
    const { map } = shortcut.to;
    const isFree =
      world.content.maps.has(map) && !world.mapModel(map).obstacleAt(shortcut.to, world.presence(map));
    return isFree ? undefined : 'noRoom';
  }
  if (shortcut.type === 'setTime') return world.content.rules.day ? undefined : 'notNow';
  if (shortcut.type !== 'duel') return undefined;
  if (!duelsOf(world.content)[shortcut.duel]) return 'notNow';
  return world.canFight ? undefined : 'noFighter';
}

/** A shortcut is played as a line of script would be, so it can do nothing that a pack could not. */
export function scriptOf(shortcut: Shortcut, { content, here, progress }: World): Script {
  const { place } = here.map;
  switch (shortcut.type) {
    case 'teleport':
      return [{ type: 'warp', to: shortcut.to, place }];
    case 'heal':
      return [{ type: 'heal', place }];
    case 'setFlag':
      return [{ type: 'set', flag: shortcut.flag, value: shortcut.value, place }];
    case 'setCounter':
      return [{ type: 'count', counter: shortcut.counter, amount: shortcut.value, isRelative: false, place }];
    case 'setTime': {
      const cycle = content.rules.day;
      return cycle ? [{ type: 'time', isNight: shortcut.isNight, cycle, place }] : [];
    }
    case 'duel': {
      const step = at(duelsOf(content), shortcut.duel);
      // A trainer is beaten only once, so what their script gives must come with that win.
      const isFirstWin = step.type === 'duel' && !progress.beaten.has(step.trainer.id);
      return isFirstWin ? scriptAround(step.trainer.id, content) : [step];
    }
  }
}
