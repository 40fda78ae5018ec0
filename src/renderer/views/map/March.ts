// The timing of walkers who set off together. The moments when none of them is in sight are cut out, so that
// nobody waits for a walk that they cannot see, and those who are seen together keep their pace and their order.
import type { Walked } from '../../../model/events';
import { distance, type Cell } from '../../../model/geometry';

/** From one cell of a path to the next. Times are in milliseconds since they all set off. */
export interface Leg {
  readonly from: Cell;
  readonly to: Cell;
  readonly start: number;
  readonly end: number;
  readonly isJump: boolean;
}

/** Shows a walker somewhere along one of their legs. */
export type Stride = (rank: number, progress: number) => void;

type Span = Pick<Leg, 'start' | 'end'>;

export function legsOf({ path, pace }: Pick<Walked, 'path' | 'pace'>): readonly Leg[] {
  let end = 0;
  return path.flatMap((to, rank) => {
    const from = path[rank - 1];
    if (!from) return [];
    const [start, cells] = [end, distance(from, to)];
    end += (cells * 1000) / pace;
    return [{ from, to, start, end, isJump: cells > 1 }];
  });
}

interface Marcher {
  readonly legs: readonly Leg[];
  readonly stride: Stride;
  /** The leg under way, or their number once it is over. */
  rank: number;
}

export class March {
  private readonly marchers: Marcher[] = [];
  private readonly seen: Span[] = [];

  /** How long it takes to show. */
  get milliseconds(): number {
    return merged(this.seen).reduce((sum, { start, end }) => sum + end - start, 0);
  }

  add(legs: readonly Leg[], stride: Stride, isInSight: (cell: Cell) => boolean): void {
    this.marchers.push({ legs, stride, rank: 0 });
    for (const leg of legs) if (isInSight(leg.from) || isInSight(leg.to)) this.seen.push(leg);
  }

  /** Returns how to draw it at each progress from 0 to 1, which never goes back. */
  begin(): (progress: number) => void {
    const [spans, { milliseconds }] = [merged(this.seen), this];
    return (progress) => {
      const time = progress < 1 ? momentIn(spans, progress * milliseconds) : Infinity;
      for (const marcher of this.marchers) advance(marcher, time);
    };
  }
}

function advance(marcher: Marcher, time: number): void {
  const { legs, stride } = marcher;
  if (marcher.rank === legs.length) return;
  let leg = legs[marcher.rank];
  while (leg && leg.end <= time) leg = legs[++marcher.rank];
  if (leg) stride(marcher.rank, (time - leg.start) / (leg.end - leg.start));
  else stride(legs.length - 1, 1);
}

function merged(spans: readonly Span[]): readonly Span[] {
  const whole: { start: number; end: number }[] = [];
  for (const { start, end } of spans.toSorted((one, other) => one.start - other.start)) {
    const last = whole.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else whole.push({ start, end });
  }
  return whole;
}

/** The time of the march, once so much of it has been shown. */
function momentIn(spans: readonly Span[], shown: number): number {
  let left = shown;
  for (const { start, end } of spans) {
    if (left < end - start) return start + left;
    left -= end - start;
  }
  return Infinity;
}
