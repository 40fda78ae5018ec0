// The timing of walkers who set off together. The moments when none of them is in sight are cut out, so that
// nobody waits for a walk that they cannot see, and those who are seen together keep their pace and their order.
import type { Walked } from '../../../model/events';
import { distance, type Cell } from '../../../model/geometry';
import type { Timeline } from '../Timeline';

/** From one cell of a path to the next. Times are in milliseconds since they all set off. */
export interface Stretch {
  readonly from: Cell;
  readonly to: Cell;
  readonly start: number;
  readonly end: number;
  readonly isJump: boolean;
}

/** Shows a walker somewhere along one of their stretches. */
export type Poser = (rank: number, progress: number) => void;

interface Span {
  readonly start: number;
  end: number;
}

export function stretchesOf({ path, pace }: Pick<Walked, 'path' | 'pace'>): readonly Stretch[] {
  const stretches: Stretch[] = [];
  path.reduce((from, to) => {
    const start = stretches.at(-1)?.end ?? 0;
    const cells = distance(from, to);
    stretches.push({ from, to, start, end: start + (cells * 1000) / pace, isJump: cells > 1 });
    return to;
  });
  return stretches;
}

interface Marcher {
  readonly stretches: readonly Stretch[];
  readonly poser: Poser;
  /** The stretch under way, or their number once it is over. */
  rank: number;
}

export class March {
  private readonly marchers: Marcher[] = [];
  private readonly seen: Span[] = [];

  add(stretches: readonly Stretch[], poser: Poser, isInSight: (cell: Cell) => boolean): void {
    this.marchers.push({ stretches, poser, rank: 0 });
    for (const stretch of stretches)
      if (isInSight(stretch.from) || isInSight(stretch.to)) extend(this.seen, stretch);
  }

  playOn(timeline: Timeline): void {
    const spans = merged(this.seen);
    const milliseconds = spans.reduce((sum, { start, end }) => sum + end - start, 0);
    timeline.tween(milliseconds, (progress) => {
      const time = progress < 1 ? momentIn(spans, progress * milliseconds) : Infinity;
      for (const marcher of this.marchers) advance(marcher, time);
    });
  }
}

function advance(marcher: Marcher, time: number): void {
  const { stretches, poser } = marcher;
  if (marcher.rank === stretches.length) return;
  let stretch = stretches[marcher.rank];
  while (stretch && stretch.end <= time) stretch = stretches[++marcher.rank];
  if (stretch) poser(marcher.rank, (time - stretch.start) / (stretch.end - stretch.start));
  else poser(stretches.length - 1, 1);
}

/** Adds a span, as a part of the last one if it starts within that. */
function extend(spans: Span[], { start, end }: Span): void {
  const last = spans.at(-1);
  if (last && start >= last.start && start <= last.end) last.end = Math.max(last.end, end);
  else spans.push({ start, end });
}

function merged(spans: readonly Span[]): readonly Span[] {
  const whole: Span[] = [];
  for (const span of spans.toSorted((one, other) => one.start - other.start)) extend(whole, span);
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
