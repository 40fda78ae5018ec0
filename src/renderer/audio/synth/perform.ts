import type { Instrument, Onset, TunePart, Score, TuneVoice } from '../../../model/content/Tune';
import { LAYERS, STROKES } from './instruments';
import { hertzOf, type Tone } from './Tone';

const GAINS = { melody: 0.125, accompaniment: 0.062, bass: 0.115 } as const;
/** Notes off the beat are lighter, which is much of what makes a dance. */
const ACCENTS = { bar: 1, beat: 0.93, between: 0.84 } as const;
const SPREAD = 0.4;
/** A note lets go just before the next, so that two of the same pitch are heard as two. */
const BREATH_SECONDS = 0.035;

export function stepSeconds({ tempo, stepsPerBeat }: Score): number {
  return 60 / tempo / stepsPerBeat;
}

export function noteTones(
  instrument: Instrument,
  pitch: number,
  note: Pick<Tone, 'at' | 'seconds' | 'gain' | 'pan'>,
): Tone[] {
  return LAYERS[instrument].map(({ detune = 0, rings = 0, ...layer }) => ({
    ...layer,
    ...note,
    seconds: Math.max(rings, note.seconds),
    hertz: hertzOf(pitch + detune),
    gain: layer.gain * note.gain,
  }));
}

function accentOf(step: number, { stepsPerBar, stepsPerBeat }: Score): number {
  const inBar = step % stepsPerBar;
  if (inBar === 0) return ACCENTS.bar;
  return inBar % stepsPerBeat === 0 ? ACCENTS.beat : ACCENTS.between;
}

function voiceTones({ instrument, notes }: TuneVoice, rank: number, score: Score, start: number): Tone[] {
  const role = instrument === 'bass' ? 'bass' : rank === 0 ? 'melody' : 'accompaniment';
  const pan = role === 'accompaniment' ? SPREAD * (-1) ** rank : 0;
  return notes.flatMap(({ step, steps, sounds }) => {
    const at = start + step * stepSeconds(score);
    const written = steps * stepSeconds(score);
    const seconds = Math.max(written / 2, written - BREATH_SECONDS);
    const gain = (GAINS[role] * accentOf(step, score)) / Math.sqrt(sounds.length);
    return sounds.flatMap((pitch) => noteTones(instrument, pitch, { at, seconds, gain, pan }));
  });
}

function barTones({ voices, drums }: Omit<TunePart, 'bars'>, score: Score, start: number): Tone[] {
  const strokes = drums.flatMap(({ step, sounds }) =>
    sounds
      .flatMap((drum) => STROKES[drum])
      .map((tone) => ({
        ...tone,
        at: start + step * stepSeconds(score),
        gain: tone.gain * accentOf(step, score),
      })),
  );
  const notes = voices.flatMap((voice, rank) => voiceTones(voice, rank, score, start));
  return [...notes, ...strokes].sort((one, other) => one.at - other.at);
}

/** Tones are made a bar at a time, so that a long part costs no more at once than a short one. */
function barOf({ voices, drums }: TunePart, bar: number, { stepsPerBar }: Score): Omit<TunePart, 'bars'> {
  const isInBar = ({ step }: Onset<unknown>): boolean => Math.floor(step / stepsPerBar) === bar;
  return {
    voices: voices.map((voice) => ({ ...voice, notes: voice.notes.filter(isInBar) })),
    drums: drums.filter(isInBar),
  };
}

/** A tune's tones in order of time: without end, if it loops. */
export function* perform(score: Score): Generator<Tone> {
  let bars = 0;
  for (
    let parts = [...score.intro, ...score.body];
    parts.length > 0;
    parts = score.loops ? [...score.body] : []
  ) {
    for (const part of parts) {
      const start = bars * score.stepsPerBar * stepSeconds(score);
      for (let bar = 0; bar < part.bars; bar++) yield* barTones(barOf(part, bar, score), score, start);
      bars += part.bars;
    }
  }
}
