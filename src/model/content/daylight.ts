/** The model has no clock, so time is counted in steps. A game begins at dawn, and a day ends with its night. */
export interface DayCycle {
  /** Of a day and its night together. */
  readonly length: number;
  readonly night: number;
}

export interface Hour {
  readonly isNight: boolean;
  /** From 0 to 1 over the last quarter of the day or of the night. */
  readonly twilight: number;
}

const TWILIGHT_SHARE = 1 / 4;

export function isNightAt({ length, night }: DayCycle, clock: number): boolean {
  return clock % length >= length - night;
}

/** The steps left before the day or the night gives way to the other. */
export function stepsToChange(cycle: DayCycle, clock: number): number {
  return cycle.length - (isNightAt(cycle, clock) ? 0 : cycle.night) - (clock % cycle.length);
}

export function hourAt(cycle: DayCycle, clock: number): Hour {
  const isNight = isNightAt(cycle, clock);
  const fading = (isNight ? cycle.night : cycle.length - cycle.night) * TWILIGHT_SHARE;
  return { isNight, twilight: Math.max(0, 1 - stepsToChange(cycle, clock) / fading) };
}
