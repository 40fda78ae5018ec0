export const SAMPLE_RATE = 44_100;

/** `noise` is a hiss filtered round the tone's frequency. */
export type Wave = 'sine' | 'flute' | 'reed' | 'square' | 'horn' | 'string' | 'bell' | 'triangle' | 'noise';

/** The one thing that the synthesiser plays: notes, drums, sounds and cries are all made of it. Times are in seconds. */
export interface Tone {
  readonly at: number;
  /** How long it is held, before its release. */
  readonly seconds: number;
  readonly wave: Wave;
  readonly hertz: number;
  readonly gain: number;
  /** Semitones that it slides by while held. */
  readonly slide?: number;
  readonly attack?: number;
  readonly release?: number;
  /** The time that it takes to fall about two thirds of the way to `sustain`. It does not fall without one. */
  readonly decay?: number;
  readonly sustain?: number;
  /** The same for its overtones, which die before the note does on whatever is plucked or struck. */
  readonly mellowing?: number;
  readonly vibrato?: { readonly semitones: number; readonly hertz: number; readonly delay?: number };
  /** From -1, left, to 1. */
  readonly pan?: number;
  /** The share that goes to the echo. */
  readonly echo?: number;
}

const CONCERT_A = { pitch: 69, hertz: 440 } as const;

export function hertzOf(pitch: number): number {
  return CONCERT_A.hertz * 2 ** ((pitch - CONCERT_A.pitch) / 12);
}
