import { SAMPLE_RATE, type Tone } from './Tone';
import { CYCLE, type Waves } from './waves';

/** Pitch and loudness are worked out once in so many samples, and the loudness glides in between. */
const STRIDE = 32;
const USUAL = { attack: 0.004, release: 0.03 } as const;
const VIBRATO_SWELL_SECONDS = 0.25;
const NOISE = { damping: 0.9, highestHertz: 7500, gain: 0.3 } as const;

/** A tone as it sounds: it gives its samples a few at a time. */
export class Ringing {
  readonly length: number;
  private readonly cycle: Float32Array | undefined;
  private readonly sine: Float32Array;
  private age = 0;
  private phase = 0;
  private level = 0;
  private slope = 0;
  /** Points of the cycle per sample, or for noise the filter's tuning. */
  private pace = 0;
  private brightness = 1;
  private hiss: number;
  private low = 0;
  private band = 0;

  constructor(
    readonly tone: Tone,
    waves: Waves,
  ) {
    const { wave, hertz, seconds, slide = 0, release = USUAL.release, vibrato } = tone;
    const topHertz = hertz * 2 ** ((Math.max(0, slide) + (vibrato?.semitones ?? 0)) / 12);
    this.length = Math.ceil(((seconds + release) * SAMPLE_RATE) / STRIDE) * STRIDE;
    this.cycle = wave === 'noise' ? undefined : waves.cycleOf(wave, topHertz);
    this.sine = waves.cycleOf('sine', Infinity);
    this.hiss = Math.round(hertz);
  }

  get isOver(): boolean {
    return this.age >= this.length;
  }

  /** Writes its next samples from the start of `out`, and tells how many. */
  fill(out: Float32Array, wanted: number): number {
    const count = Math.min(wanted, this.length - this.age);
    for (let done = 0; done < count;) {
      if (this.age % STRIDE === 0) this.steer();
      const end = Math.min(count, done + STRIDE - (this.age % STRIDE));
      if (this.cycle) this.sing(this.cycle, out, done, end);
      else this.breathe(out, done, end);
      this.age += end - done;
      done = end;
    }
    return count;
  }

  private steer(): void {
    const { seconds, hertz, gain, slide = 0, decay, sustain = 0, mellowing, vibrato } = this.tone;
    const { attack = USUAL.attack, release = USUAL.release } = this.tone;
    const time = (this.age + STRIDE) / SAMPLE_RATE;
    const held = decay ? sustain + (1 - sustain) * Math.exp(-time / decay) : 1;
    const released = clamp(1 - (time - seconds) / release) ** 2;
    this.slope = (gain * clamp(time / attack) * held * released - this.level) / STRIDE;
    this.brightness = mellowing ? Math.exp(-time / mellowing) : 1;
    const swell = vibrato?.delay ? clamp((time - vibrato.delay) / VIBRATO_SWELL_SECONDS) : 1;
    const waver = vibrato ? swell * vibrato.semitones * Math.sin(2 * Math.PI * vibrato.hertz * time) : 0;
    const now = hertz * 2 ** ((slide * clamp(time / seconds) + waver) / 12);
    this.pace = this.cycle
      ? (now * CYCLE) / SAMPLE_RATE
      : 2 * Math.sin((Math.PI * Math.min(now, NOISE.highestHertz)) / SAMPLE_RATE);
  }

  private sing(cycle: Float32Array, out: Float32Array, from: number, to: number): void {
    const { sine, pace, slope, brightness } = this;
    let { phase, level } = this;
    for (let index = from; index < to; index++) {
      const point = phase | 0;
      const before = (cycle[point] ?? 0) * brightness + (sine[point] ?? 0) * (1 - brightness);
      const after = (cycle[point + 1] ?? 0) * brightness + (sine[point + 1] ?? 0) * (1 - brightness);
      level += slope;
      out[index] = (before + (after - before) * (phase - point)) * level;
      phase += pace;
      while (phase >= CYCLE) phase -= CYCLE;
    }
    this.phase = phase;
    this.level = level;
  }

  /** A congruential generator, through a state-variable band-pass filter. */
  private breathe(out: Float32Array, from: number, to: number): void {
    const { pace, slope } = this;
    // A narrower band lets less through.
    const scale = (NOISE.gain * Math.PI) / Math.sqrt(pace);
    for (let index = from; index < to; index++) {
      this.hiss = (Math.imul(this.hiss, 1_664_525) + 1_013_904_223) | 0;
      this.low += pace * this.band;
      this.band += pace * (this.hiss / 2 ** 31 - this.low - NOISE.damping * this.band);
      this.level += slope;
      out[index] = this.band * scale * this.level;
    }
  }
}

function clamp(share: number): number {
  return Math.max(0, Math.min(1, share));
}
