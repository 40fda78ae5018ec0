import { Ringing } from './Ringing';
import { SAMPLE_RATE, type Tone } from './Tone';
import type { Waves } from './waves';

export interface Stereo {
  readonly left: Float32Array<ArrayBuffer>;
  readonly right: Float32Array<ArrayBuffer>;
}

/** Whatever gives samples, slice after slice. */
export interface Source {
  readonly isOver: boolean;
  render(count: number): Stereo;
}

export function silence(count: number): Stereo {
  return { left: new Float32Array(count), right: new Float32Array(count) };
}

/** Past this, a new tone is left out, so that no tune can outrun the audio thread. */
const MOST_TONES = 48;
/** Louder samples are bent so as never to reach 1. The game's own music stays below it. */
export const KNEE = 0.7;
const ECHO = { samples: Math.round(0.19 * SAMPLE_RATE), feedback: 0.36, dulling: 0.35, repeats: 7 } as const;

function soften(sample: number): number {
  const excess = Math.abs(sample) - KNEE;
  return excess <= 0 ? sample : Math.sign(sample) * (KNEE + ((1 - KNEE) * excess) / (1 - KNEE + excess));
}

/**
 * Turns tones, in order of time, into samples, slice after slice. A looping tune is an endless run of tones,
 * so the last notes ring on over the first and there is no seam.
 */
export class Mixer implements Source {
  private readonly tones: Iterator<Tone, unknown>;
  private coming: Tone | undefined;
  private ringing: Ringing[] = [];
  private position = 0;
  private silentFrom = 0;
  /** The echo comes from the left, then from the right. */
  private readonly leftEcho = new Float32Array(ECHO.samples);
  private readonly rightEcho = new Float32Array(ECHO.samples);
  private dulled = 0;

  constructor(
    tones: Iterable<Tone>,
    private readonly waves: Waves,
  ) {
    this.tones = tones[Symbol.iterator]();
    this.takeNext();
  }

  get isOver(): boolean {
    return !this.coming && this.position >= this.silentFrom;
  }

  /** The next `count` samples. */
  render(count: number): Stereo {
    const { left, right } = silence(count);
    const [sent, own] = [new Float32Array(count), new Float32Array(count)];
    const add = (ringing: Ringing, offset: number): void => {
      const { pan = 0, echo = 0 } = ringing.tone;
      const [toLeft, toRight] = [Math.sqrt(1 - pan), Math.sqrt(1 + pan)];
      const filled = ringing.fill(own, count - offset);
      for (let index = 0; index < filled; index++) {
        const sample = own[index] ?? 0;
        const at = offset + index;
        left[at] = (left[at] ?? 0) + sample * toLeft;
        right[at] = (right[at] ?? 0) + sample * toRight;
        sent[at] = (sent[at] ?? 0) + sample * echo;
      }
    };
    for (const ringing of this.ringing) add(ringing, 0);
    this.ringing = this.ringing.filter(({ isOver }) => !isOver);
    for (let tone = this.coming; tone; tone = this.takeNext()) {
      const start = Math.max(this.position, Math.round(tone.at * SAMPLE_RATE));
      if (start >= this.position + count) break;
      if (this.ringing.length >= MOST_TONES) continue;
      const ringing = new Ringing(tone, this.waves);
      add(ringing, start - this.position);
      if (!ringing.isOver) this.ringing.push(ringing);
      const tail = tone.echo ? ECHO.samples * ECHO.repeats : 0;
      this.silentFrom = Math.max(this.silentFrom, start + ringing.length + tail);
    }
    this.finish({ left, right }, sent);
    this.position += count;
    return { left, right };
  }

  private takeNext(): Tone | undefined {
    const next = this.tones.next();
    this.coming = next.done ? undefined : next.value;
    return this.coming;
  }

  private finish({ left, right }: Stereo, sent: Float32Array): void {
    const { leftEcho, rightEcho } = this;
    for (let index = 0; index < sent.length; index++) {
      const tap = (this.position + index) % ECHO.samples;
      const fromLeft = leftEcho[tap] ?? 0;
      const fromRight = rightEcho[tap] ?? 0;
      this.dulled += ECHO.dulling * ((sent[index] ?? 0) + fromRight * ECHO.feedback - this.dulled);
      leftEcho[tap] = this.dulled;
      rightEcho[tap] = fromLeft * Math.sqrt(ECHO.feedback);
      left[index] = soften((left[index] ?? 0) + fromLeft);
      right[index] = soften((right[index] ?? 0) + fromRight);
    }
  }
}
