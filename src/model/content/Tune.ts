export const INSTRUMENTS = [
  'flute',
  'accordion',
  'square',
  'horn',
  'harp',
  'bell',
  'strings',
  'bass',
] as const;
export type Instrument = (typeof INSTRUMENTS)[number];

export const DRUMS = ['boom', 'tom', 'tak', 'tok', 'tss', 'ting'] as const;
export type Drum = (typeof DRUMS)[number];

export const TUNE_LIMITS = { parts: 64, bars: 64, together: 4, inBrackets: 4 } as const;

/** What starts at one moment of a line. Time is counted in steps, which are quavers, from the part's start. */
export interface Onset<Sound> {
  readonly step: number;
  readonly steps: number;
  readonly sounds: readonly Sound[];
}

export interface TuneVoice {
  readonly instrument: Instrument;
  /** MIDI numbers: 60 is middle C. */
  readonly notes: readonly Onset<number>[];
}

export interface TunePart {
  readonly bars: number;
  /** The first has the melody. */
  readonly voices: readonly TuneVoice[];
  readonly drums: readonly Onset<Drum>[];
}

export interface Metre {
  readonly stepsPerBar: number;
  readonly stepsPerBeat: number;
}

export interface Score extends Metre {
  /** Beats a minute. */
  readonly tempo: number;
  /** Played once, before the body. */
  readonly intro: readonly TunePart[];
  /** It holds at least one sound. */
  readonly body: readonly TunePart[];
  readonly loops: boolean;
}

export interface Recording {
  readonly pack: string;
  readonly file: string;
}

/** With both, the score is what a mod's recording replaced, and plays if that cannot be decoded. */
export interface Tune {
  readonly score?: Score;
  readonly recording?: Recording;
}
