import type { TunePart, Score } from '../../../src/model/content/Tune';
import { Mixer, type Stereo } from '../../../src/renderer/audio/synth/Mixer';
import { stepSeconds } from '../../../src/renderer/audio/synth/perform';
import { SAMPLE_RATE, type Tone } from '../../../src/renderer/audio/synth/Tone';
import { Waves } from '../../../src/renderer/audio/synth/waves';

const waves = new Waves();

/** Renders as the game does, a tenth of a second at a time. */
export function render(tones: Iterable<Tone>, seconds: number, slice = SAMPLE_RATE / 10) {
  const mixer = new Mixer(tones, waves);
  const length = Math.ceil((seconds * SAMPLE_RATE) / slice) * slice;
  const [left, right] = [new Float32Array(length), new Float32Array(length)];
  let done = 0;
  for (; done < length && !mixer.isOver; done += slice) {
    const next = mixer.render(slice);
    left.set(next.left, done);
    right.set(next.right, done);
  }
  return { left: left.slice(0, done), right: right.slice(0, done), isOver: mixer.isOver };
}

export function secondsOf(parts: readonly TunePart[], score: Score) {
  return parts.reduce((bars, part) => bars + part.bars, 0) * score.stepsPerBar * stepSeconds(score);
}

export function between(samples: Float32Array, from: number, to: number) {
  return samples.subarray(Math.round(from * SAMPLE_RATE), Math.round(to * SAMPLE_RATE));
}

/** NaN if any sample is. */
export function peak({ left, right }: Stereo) {
  let most = 0;
  for (let at = 0; at < left.length; at++) most = Math.max(most, Math.abs(left[at]!), Math.abs(right[at]!));
  return most;
}

function loudness(samples: Float32Array) {
  let sum = 0;
  for (const sample of samples) sum += sample * sample;
  return Math.sqrt(sum / samples.length);
}

/** The loudness of the quietest half second. */
export function quietest(samples: Float32Array) {
  const halves = Math.floor((samples.length / SAMPLE_RATE) * 2);
  return Math.min(
    ...Array.from({ length: halves }, (_, half) => loudness(between(samples, half / 2, (half + 1) / 2))),
  );
}

/** The height of the tallest jump in the wave. An eighth difference leaves little of the notes, and 35 times a jump. */
export function sharpest(samples: Float32Array) {
  let rest = [...samples];
  for (let order = 0; order < 8; order++) rest = rest.slice(1).map((sample, at) => sample - rest[at]!);
  return Math.max(...rest.map(Math.abs)) / 35;
}

/** The amplitude at one frequency, under a Hann window. */
export function strengthAt(samples: Float32Array, hertz: number) {
  let [real, imaginary] = [0, 0];
  samples.forEach((sample, at) => {
    const windowed = sample * (1 - Math.cos((2 * Math.PI * at) / samples.length));
    real += windowed * Math.cos((2 * Math.PI * hertz * at) / SAMPLE_RATE);
    imaginary += windowed * Math.sin((2 * Math.PI * hertz * at) / SAMPLE_RATE);
  });
  return (2 * Math.hypot(real, imaginary)) / samples.length;
}

/** The bars, from 1, whose first beat has the melody a semitone, a tritone or a major seventh over the bass. */
export function harshBars({ voices, bars }: TunePart, stepsPerBar: number) {
  const bass = voices.find(({ instrument }) => instrument === 'bass');
  return Array.from({ length: bars }, (_, bar) => bar + 1).filter((bar) => {
    const at = (bar - 1) * stepsPerBar;
    const [high, low] = [voices[0], bass].map(
      (voice) => voice?.notes.find(({ step, steps }) => step <= at && at < step + steps)?.sounds[0],
    );
    return high !== undefined && low !== undefined && [1, 6, 11].includes((high - low) % 12);
  });
}
