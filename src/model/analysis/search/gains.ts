import { terrainAt } from '../../content/GameMap';
import { distance } from '../../geometry';
import type { Position } from '../../Progress';
import type { Happening } from './happenings';
import { subjectWritten, type Relevance } from './Relevance';
import type { ActionSite } from './sites';

/** Whether the hero can step straight back. */
export function canComeBack({ from, layout }: ActionSite, end: Position): boolean {
  if (!from || !layout || from.map !== end.map || distance(from, end) > 1) return false;
  const { map, model } = layout.plan;
  return [from, end].every((cell) => {
    const { slides, needs } = terrainAt(map, cell);
    return !slides && !needs && model.thingsOn(cell).every(({ kind }) => kind === 'item');
  });
}

/** Whether all that happens is that the player gets coins, balls or things to sell, or a species for the count. */
export function isPureGain(happenings: readonly Happening[], relevance: Relevance): boolean {
  const isHarmless = (happening: Happening): boolean => {
    switch (happening.type) {
      case 'script':
      case 'answer':
        return true;
      case 'pickup':
        return !relevance.opensWay(`item ${happening.item.stack.item.id}`);
      case 'contest': {
        const { step, result } = happening;
        return (
          result === 'won' && (step.type !== 'duel' || !relevance.opensWay(`trainer ${step.trainer.id}`))
        );
      }
      case 'catch':
        return [...relevance.facts].every((fact) => fact.type !== 'hasCaught' && !('kin' in fact));
      case 'change': {
        const { change } = happening;
        const adds = change.type === 'give' || (change.type === 'set' && change.value);
        return adds && !relevance.opensWay(subjectWritten(change) ?? '');
      }
      default:
        return false;
    }
  };
  return happenings.length > 0 && happenings.every(isHarmless);
}
