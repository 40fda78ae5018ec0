import type { Instrument } from '../../../model/content/Tune';
import { noteTones } from '../synth/perform';
import { hertzOf, type Tone, type Wave } from '../synth/Tone';

/** A channel plays one sound at a time, so skipping ahead never piles them up. The music dips under a jingle. */
export type Channel = 'step' | 'menu' | 'text' | 'action' | 'trait' | 'cry' | 'scene' | 'jingle';

export interface Sound {
  readonly channel: Channel;
  /** In order of time. */
  readonly tones: readonly Tone[];
}

export function sound(channel: Channel, ...tones: readonly (Tone | readonly Tone[])[]): Sound {
  return { channel, tones: tones.flat().sort((one, other) => one.at - other.at) };
}

export function delayed({ channel, tones }: Sound, seconds: number): Sound {
  return { channel, tones: tones.map((tone) => ({ ...tone, at: tone.at + seconds })) };
}

/** A tone that dies away. Its pitch is a MIDI number: 72 is the C above middle C. */
export function blip(wave: Wave, pitch: number, seconds: number, gain: number, more?: Partial<Tone>): Tone {
  return { at: 0, wave, hertz: hertzOf(pitch), seconds, gain, decay: seconds * 0.6, ...more };
}

/** A breath of noise that dies away. */
export function puff(hertz: number, seconds: number, gain: number, more?: Partial<Tone>): Tone {
  return { at: 0, wave: 'noise', hertz, seconds, gain, decay: seconds * 0.45, ...more };
}

/** Notes one after another, the last of them held. */
export function run(
  instrument: Instrument,
  pitches: readonly number[],
  { at = 0, every, last = every, gain = 0.12 }: { at?: number; every: number; last?: number; gain?: number },
): Tone[] {
  return pitches.flatMap((pitch, rank) => {
    const seconds = rank === pitches.length - 1 ? last : every * 0.8;
    return noteTones(instrument, pitch, { at: at + rank * every, seconds, gain });
  });
}
