import type { Place } from '../../content/Place';
import { situationAfter } from '../route/routes';
import type { Situation } from '../search/RouteGuide';
import type { Happening } from '../search/happenings';
import { withValues } from '../search/sets/Rewrite';
import type { StateSpace } from '../search/StateSpace';
import type { Way } from '../search/ways';
import { leapOf } from './leaps';
import { isStep } from './stories';

/** What cannot be undone on a fatal way. A chore of the pause menu is written nowhere. */
interface Blame {
  readonly cause: Happening | 'leap' | undefined;
  readonly place: Place | undefined;
}

export function placeOf(
  happening: Happening | undefined,
  happenings: readonly Happening[],
): Place | undefined {
  if (!happening) return undefined;
  if ('place' in happening) return happening.place;
  if ('step' in happening) return happening.step.place;
  if (happening.type === 'pickup') return happening.item.place;
  if (happening.type === 'script' && typeof happening.cause === 'object') return happening.cause.place;
  return placeOf(
    happenings.slice(0, happenings.indexOf(happening)).findLast(({ type }) => type === 'contest'),
    [],
  );
}

function isLoss(happening: Happening): boolean {
  if (happening.type === 'change')
    return happening.change.type === 'take' || happening.change.type === 'takeCreature';
  return happening.type === 'contest'
    ? happening.result === 'lost'
    : ['buy', 'squander', 'spendAll', 'sell', 'useUp', 'evolve', 'train'].includes(happening.type);
}

function isMove(happening: Happening): boolean {
  if (happening.type === 'travel') return true;
  return happening.type === 'change' && ['warp', 'walk', 'face'].includes(happening.change.type);
}

/** The change that alone makes the difference; else the move, if it would be fatal with nothing changed; else a loss. */
export function blameFor(way: Way, before: Situation, space: StateSpace): Blame {
  const { happenings } = way;
  const after = situationAfter([way], before) ?? before;
  const hasHopeWithout = (ranks: readonly number[]): boolean => {
    const undone = ranks.map((rank) => [rank, before.state.get(rank) ?? 0] as const);
    return space.hasHope({ stop: after.stop, state: withValues(after.state, undone) });
  };
  const written = [...way.written].flatMap(([{ rank }, happening]) =>
    happening ? [{ rank, happening }] : [],
  );
  const alone = written.filter(({ rank }) => hasHopeWithout([rank])).map(({ happening }) => happening);
  const isByFacts = way.from === way.to || hasHopeWithout([...way.written.keys()].map(({ rank }) => rank));
  const defeat = happenings.findLast(
    (happening) => happening.type === 'contest' && happening.result === 'lost',
  );
  const leap = leapOf(way);
  const move = isByFacts
    ? undefined
    : (happenings.findLast(isMove) ??
      defeat ??
      (leap && !isStep(way) && (!leap.isPlain || written.length === 0) ? 'leap' : undefined));
  const cause =
    alone.find(isLoss) ??
    (alone[0]?.type === 'contest' ? defeat : undefined) ??
    alone[0] ??
    move ??
    happenings.find(isLoss) ??
    written[0]?.happening ??
    happenings.findLast((happening) => placeOf(happening, happenings));
  if (cause === 'leap' || (!cause && leap)) return { cause: 'leap', place: leap?.place };
  return { cause, place: placeOf(cause, happenings) };
}
