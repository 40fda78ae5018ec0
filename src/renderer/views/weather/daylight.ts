// The light of each hour, as the colour that the world is multiplied by.
import type { Hour } from '../../../model/content/daylight';

export interface Daylight {
  readonly red: number;
  readonly green: number;
  readonly blue: number;
  /** From 0 to 1: how much of a low sun's glow is added, which multiplying cannot give. */
  readonly blush: number;
  /** From 0 to 1: how far the lamps are lit. */
  readonly lamps: number;
}

export const NOON: Daylight = { red: 255, green: 255, blue: 255, blush: 0, lamps: 0 };
export const BLUSH = { colour: 0xff5a28, alpha: 0.17 };

const NIGHT: Daylight = { red: 116, green: 130, blue: 204, blush: 0, lamps: 1 };
/** Evenly spaced over a twilight. Each ends near the light that follows, so that the last step is no larger. */
const DUSK: readonly Daylight[] = [
  NOON,
  { red: 255, green: 236, blue: 206, blush: 0.4, lamps: 0 },
  { red: 252, green: 200, blue: 180, blush: 1, lamps: 0.1 },
  { red: 196, green: 158, blue: 190, blush: 0.7, lamps: 0.7 },
  NIGHT,
];
const DAWN: readonly Daylight[] = [
  NIGHT,
  { red: 156, green: 152, blue: 212, blush: 0.2, lamps: 0.9 },
  { red: 218, green: 184, blue: 216, blush: 0.7, lamps: 0.3 },
  { red: 252, green: 228, blue: 220, blush: 0.5, lamps: 0 },
  NOON,
];

export function lightBetween(from: Daylight, to: Daylight, share: number): Daylight {
  const part = (name: keyof Daylight): number => from[name] + (to[name] - from[name]) * share;
  return {
    red: part('red'),
    green: part('green'),
    blue: part('blue'),
    blush: part('blush'),
    lamps: part('lamps'),
  };
}

export function daylightAt(hour: Hour | undefined): Daylight {
  if (!hour) return NOON;
  const course = hour.isNight ? DAWN : DUSK;
  const along = hour.twilight * (course.length - 1);
  const [from = NOON, to = from] = course.slice(Math.floor(along));
  return along % 1 === 0 ? from : lightBetween(from, to, along % 1);
}

export function colourOf({ red, green, blue }: Daylight): number {
  return (Math.round(red) << 16) | (Math.round(green) << 8) | Math.round(blue);
}
