import type { ProbedGame } from './probedGame';

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** In microseconds: its start, its length, and the CPU time of its thread within it. */
  ts: number;
  dur?: number;
  tdur?: number;
}

const FRAME = 'FireAnimationFrame';
const SCRIPT = new Set([FRAME, 'TimerFire', 'EventDispatch', 'FunctionCall', 'RunMicrotasks']);

/**
 * Milliseconds of script in each frame while `play` runs, with the timers and replies that follow the frame.
 * They are CPU time from Chromium's trace, so a software renderer that takes the core away does not count.
 */
export async function scriptTimes({ browser, page }: ProbedGame, play: () => Promise<unknown>) {
  await browser.startTracing(page, { categories: ['-*', 'devtools.timeline', 'v8.execute'] });
  await play();
  const events: TraceEvent[] = JSON.parse((await browser.stopTracing()).toString()).traceEvents;
  const main = events.find(({ name }) => name === FRAME);
  const scripts = events
    .filter(({ name, pid, tid }) => SCRIPT.has(name) && pid === main?.pid && tid === main.tid)
    .sort((one, other) => one.ts - other.ts || (other.dur ?? 0) - (one.dur ?? 0));
  const frames: number[] = [];
  let countedUntil = 0;
  for (const { name, ts, dur = 0, tdur = dur } of scripts) {
    if (ts < countedUntil) continue;
    countedUntil = ts + dur;
    if (name === FRAME) frames.push(0);
    if (frames.length > 0) frames[frames.length - 1] += tdur / 1000;
  }
  return frames;
}
