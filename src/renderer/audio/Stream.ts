import type { Stereo } from './synth/Mixer';
import { SAMPLE_RATE } from './synth/Tone';

/** Whatever gives samples, slice after slice. */
export interface Source {
  readonly isOver: boolean;
  /** It has nothing to give just yet. */
  readonly isLoading?: boolean;
  render(count: number): Stereo;
}

const SLICE = SAMPLE_RATE / 10;
/** A frame renders no more than this, so sound keeps up down to four frames a second. */
const MOST_SLICES = 3;
/** The page can stall this long before the sound does. */
const AHEAD_SECONDS = 1.5;
const MARGIN_SECONDS = 0.015;

/** Renders a source a little ahead of the clock, and queues its slices end to end. */
export class Stream {
  private readonly volume: GainNode;
  private last: AudioBufferSourceNode | undefined;
  /** In samples, on the context's clock. */
  private queuedUntil = 0;
  private fedAt: number | undefined;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly source: Source,
    output: AudioNode,
    fadeSeconds = 0,
  ) {
    this.volume = context.createGain();
    this.volume.connect(output);
    if (fadeSeconds === 0) return;
    this.volume.gain.value = 0;
    glide(this.volume, 1, fadeSeconds);
  }

  feed(): void {
    const { context, source } = this;
    // One more than has played since the last frame, so that getting ahead is spread over many frames.
    const played = (context.currentTime - (this.fedAt ?? context.currentTime)) * SAMPLE_RATE;
    const due = Math.min(MOST_SLICES, 1 + Math.round(played / SLICE));
    this.fedAt = context.currentTime;
    for (let slices = 0; slices < due && !source.isOver && !source.isLoading; slices++) {
      if (this.queuedUntil / SAMPLE_RATE > context.currentTime + AHEAD_SECONDS) return;
      const { left, right } = source.render(SLICE);
      const buffer = context.createBuffer(2, SLICE, SAMPLE_RATE);
      buffer.copyToChannel(left, 0);
      buffer.copyToChannel(right, 1);
      if (this.queuedUntil / SAMPLE_RATE <= context.currentTime)
        this.queuedUntil = Math.ceil((context.currentTime + MARGIN_SECONDS) * SAMPLE_RATE);
      this.last = context.createBufferSource();
      this.last.buffer = buffer;
      this.last.connect(this.volume);
      this.last.start(this.queuedUntil / SAMPLE_RATE);
      this.queuedUntil += SLICE;
    }
  }

  /** What is already queued dies away. It is not fed afterwards. */
  stop(fadeSeconds: number): void {
    const left = this.queuedUntil / SAMPLE_RATE - this.context.currentTime;
    if (!this.last || left <= 0) return this.volume.disconnect();
    glide(this.volume, 0, Math.min(fadeSeconds, left));
    this.last.onended = () => this.volume.disconnect();
  }
}

/** After four time constants, 2 % of the way is left. */
const TIME_CONSTANTS = 4;

export function glide({ gain, context }: GainNode, to: number, seconds: number): void {
  gain.setTargetAtTime(to, context.currentTime, seconds / TIME_CONSTANTS);
}
