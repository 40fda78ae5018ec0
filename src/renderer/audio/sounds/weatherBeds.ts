import type { WeatherLook } from '../../../model/content/Trait';
import { hash } from '../../paint/noise';
import type { Tone } from '../synth/Tone';
import { blip, puff } from './Sound';

/** Tones in order of time, which start again every so many seconds. The last ring on over the first. */
export interface Bed {
  readonly seconds: number;
  readonly tones: readonly Tone[];
}

const SECONDS = 12;

function bed(volume: number, ...tones: readonly (readonly Tone[])[]): Bed {
  return {
    seconds: SECONDS,
    tones: tones
      .flat()
      .map((tone) => ({ ...tone, gain: tone.gain * volume }))
      .sort((one, other) => one.at - other.at),
  };
}

/** So many tones, unevenly spread in time and from left to right. `luck` goes from 0 to 1. */
function strewn(count: number, make: (luck: number) => Tone | readonly Tone[]): Tone[] {
  return Array.from({ length: count }, (_, rank) => {
    const at = ((rank + hash(rank, count, 1) * 0.6) * SECONDS) / count;
    const pan = hash(rank, count, 2) * 1.4 - 0.7;
    return [make(hash(rank, count))].flat().map((tone) => ({ ...tone, at: at + tone.at, pan }));
  }).flat();
}

/** Breaths of noise that swell into one another: many make a steady hiss, and few make gusts. */
function breaths(count: number, hertz: number, gain: number, slide = 0): Tone[] {
  return strewn(count, (luck) => ({
    at: 0,
    wave: 'noise',
    hertz: hertz * (0.85 + luck * 0.3),
    gain,
    slide: luck > 0.5 ? slide : -slide,
    seconds: 2,
    attack: 1.6,
    release: 3,
  }));
}

/** They stay well under the music, as they may go on for an hour. */
export const WEATHER_BEDS: Readonly<Record<WeatherLook, Bed>> = {
  rain: bed(
    2.2,
    breaths(12, 4200, 0.014),
    breaths(6, 700, 0.008),
    strewn(70, (luck) => puff(1800 + luck * 4000, 0.012, 0.035)),
    strewn(9, (luck) => blip('sine', 84 + luck * 9, 0.04, 0.012, { slide: 6 })),
  ),
  sun: bed(
    3,
    breaths(6, 900, 0.005),
    // Crickets, and a bird far off.
    strewn(14, (luck) =>
      [0, 0.06, 0.12, 0.18].map((at) => blip('sine', 106 + Math.round(luck), 0.03, 0.008, { at })),
    ),
    strewn(3, (luck) =>
      [0, 0.14, 0.24].map((at) => blip('sine', 95 + luck * 5, 0.08, 0.014, { at, slide: 4, echo: 0.3 })),
    ),
  ),
  sand: bed(
    2,
    breaths(7, 2300, 0.016, 5),
    breaths(6, 220, 0.02, 3),
    strewn(110, (luck) => puff(6000 + luck * 1500, 0.006, 0.02)),
  ),
  snow: bed(
    3,
    breaths(6, 1100, 0.007, 2),
    strewn(8, (luck) => blip('bell', 93 + 2 * Math.floor(luck * 4), 0.5, 0.009, { echo: 0.5 })),
  ),
  fog: bed(
    2.2,
    breaths(8, 170, 0.016),
    strewn(2, () => blip('flute', 45, 1.8, 0.012, { attack: 0.9, decay: 4, release: 1.6, echo: 0.5 })),
    strewn(4, (luck) => blip('sine', 79 + luck * 7, 0.05, 0.014, { slide: 7, echo: 0.6 })),
  ),
  wind: bed(
    2.2,
    breaths(5, 480, 0.028, 9),
    breaths(7, 1500, 0.006, 4),
    strewn(3, (luck) =>
      blip('sine', 74 + luck * 6, 1.6, 0.005, { attack: 1.2, decay: 5, release: 1.2, slide: 4 }),
    ),
  ),
};
