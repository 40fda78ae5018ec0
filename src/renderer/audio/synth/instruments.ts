import type { Drum, Instrument } from '../../../model/content/Tune';
import type { Tone } from './Tone';

/** One of the tones of a note. `detune` is in semitones, and `rings` is the least time that it is held. */
export type Layer = Omit<Tone, 'at' | 'seconds' | 'hertz'> & {
  readonly detune?: number;
  readonly rings?: number;
};

const SINGING = { semitones: 0.14, hertz: 5.3, delay: 0.18 } as const;
const REED: Layer = {
  wave: 'reed',
  gain: 0.8,
  attack: 0.022,
  decay: 0.3,
  sustain: 0.75,
  release: 0.07,
  echo: 0.16,
};
const BOWED: Layer = { wave: 'string', gain: 0.55, attack: 0.2, release: 0.4, echo: 0.3 };

export const LAYERS: Readonly<Record<Instrument, readonly Layer[]>> = {
  flute: [
    {
      wave: 'flute',
      gain: 1,
      attack: 0.03,
      decay: 0.5,
      sustain: 0.72,
      release: 0.11,
      vibrato: SINGING,
      echo: 0.28,
    },
  ],
  // Two reeds a little apart, as on a musette accordion.
  accordion: [REED, { ...REED, gain: 0.36, detune: 0.11 }],
  square: [
    {
      wave: 'square',
      gain: 1,
      attack: 0.006,
      decay: 0.2,
      sustain: 0.6,
      release: 0.06,
      vibrato: SINGING,
      echo: 0.22,
    },
  ],
  horn: [
    {
      wave: 'horn',
      gain: 1,
      attack: 0.035,
      decay: 0.4,
      sustain: 0.72,
      release: 0.1,
      vibrato: SINGING,
      echo: 0.22,
    },
  ],
  harp: [{ wave: 'string', gain: 1.35, decay: 0.3, mellowing: 0.2, rings: 0.2, release: 0.25, echo: 0.22 }],
  bell: [{ wave: 'bell', gain: 1.35, decay: 0.6, mellowing: 0.25, rings: 0.35, release: 0.5, echo: 0.36 }],
  strings: [
    { ...BOWED, vibrato: { semitones: 0.06, hertz: 4.4 } },
    { ...BOWED, gain: 0.3, detune: -0.08 },
  ],
  bass: [{ wave: 'triangle', gain: 1, attack: 0.007, decay: 0.28, sustain: 0.55, release: 0.06 }],
};

export const STROKES: Readonly<Record<Drum, readonly Omit<Tone, 'at'>[]>> = {
  boom: [{ wave: 'sine', hertz: 150, slide: -19, seconds: 0.09, decay: 0.07, release: 0.06, gain: 0.15 }],
  tom: [
    {
      wave: 'flute',
      hertz: 170,
      slide: -8,
      seconds: 0.16,
      decay: 0.08,
      release: 0.06,
      gain: 0.11,
      echo: 0.25,
    },
  ],
  tak: [
    { wave: 'noise', hertz: 2300, seconds: 0.1, decay: 0.04, gain: 0.07, attack: 0.002, echo: 0.1 },
    { wave: 'sine', hertz: 230, slide: -6, seconds: 0.06, decay: 0.03, gain: 0.06 },
  ],
  tok: [
    { wave: 'flute', hertz: 820, slide: -2, seconds: 0.04, decay: 0.016, gain: 0.07, pan: -0.3, echo: 0.25 },
  ],
  tss: [{ wave: 'noise', hertz: 6500, seconds: 0.05, decay: 0.022, gain: 0.028, pan: 0.3 }],
  ting: [
    { wave: 'sine', hertz: 4180, seconds: 0.7, decay: 0.25, gain: 0.014, pan: 0.4, echo: 0.3 },
    { wave: 'sine', hertz: 6130, seconds: 0.5, decay: 0.15, gain: 0.008, pan: 0.4, echo: 0.3 },
  ],
};
