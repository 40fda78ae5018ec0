import type { Stereo } from './Mixer';
import { SAMPLE_RATE } from './Tone';

/** After four time constants, 2 % of the way is left. */
const TIME_CONSTANTS = 4;
const INAUDIBLE = 0.0005;

/** A volume that glides, since one that jumps would click. */
export class Fader {
  private target: number;
  private pull = 1;

  constructor(private level: number) {
    this.target = level;
  }

  get isShut(): boolean {
    return this.target === 0 && this.level < INAUDIBLE;
  }

  glide(target: number, seconds: number): void {
    this.target = target;
    this.pull = Math.min(1, TIME_CONSTANTS / (seconds * SAMPLE_RATE));
  }

  /** Adds the samples to a mix, at this volume. */
  pour({ left, right }: Stereo, mix: Stereo): void {
    const { target, pull } = this;
    let { level } = this;
    for (let index = 0; index < left.length; index++) {
      level += (target - level) * pull;
      mix.left[index] = (mix.left[index] ?? 0) + (left[index] ?? 0) * level;
      mix.right[index] = (mix.right[index] ?? 0) + (right[index] ?? 0) * level;
    }
    this.level = level;
  }
}
