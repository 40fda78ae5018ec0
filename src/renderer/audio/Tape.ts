import type { Source } from './Stream';
import type { Stereo } from './synth/Mixer';

/** Recordings are usually made about twice as loud as the game's tunes. */
const GAIN = 0.5;

/** Plays a pack's recording in a loop. It plays `spare` if that cannot be decoded. */
export class Tape implements Source {
  private recording: Stereo | undefined;
  private hasFailed = false;
  private position = 0;

  constructor(
    decoding: Promise<Stereo>,
    private readonly spare: Source,
  ) {
    decoding.then(
      (recording) => {
        this.hasFailed = recording.left.length === 0;
        this.recording = recording;
      },
      () => (this.hasFailed = true),
    );
  }

  get isOver(): boolean {
    return this.hasFailed && this.spare.isOver;
  }

  get isLoading(): boolean {
    return !this.hasFailed && !this.recording;
  }

  render(count: number): Stereo {
    const { recording, position } = this;
    if (this.hasFailed || !recording) return this.spare.render(count);
    const cut = (side: Float32Array): Stereo['left'] =>
      new Float32Array(count).map((_, index) => GAIN * (side[(position + index) % side.length] ?? 0));
    this.position = (position + count) % recording.left.length;
    return { left: cut(recording.left), right: cut(recording.right) };
  }
}
