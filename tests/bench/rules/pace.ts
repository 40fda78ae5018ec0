import { cpuSeconds } from '../figures';

export interface Pace {
  duels: number;
  turns: number;
  /** Of CPU time. */
  seconds: number;
}

/** `play` gives a duel's turns. Reading the clock is not free, so it is read once a batch. */
export function playFor(seconds: number, play: () => number, batch: number): Pace {
  const start = cpuSeconds();
  let [duels, turns] = [0, 0];
  for (; cpuSeconds() - start < seconds; duels += batch)
    for (let played = 0; played < batch; played++) turns += play();
  return { duels, turns, seconds: cpuSeconds() - start };
}

export function turnsPer(unit: 'seconds' | 'duels', ...paces: Pace[]) {
  const total = (figure: keyof Pace) => paces.reduce((sum, pace) => sum + pace[figure], 0);
  return total('turns') / total(unit);
}
