import { silence, type Source, type Stereo } from './Mixer';

/** Recordings are usually made about twice as loud as the game's tunes. */
const GAIN = 0.5;

/** Plays a pack's recording once it has come. It plays `spare` if that could not be decoded. */
export class Tape implements Source {
  private recording: Stereo | undefined;
  private position = 0;

  constructor(
    private readonly spare: Source,
    private readonly loops = true,
  ) {}

  get isOver(): boolean {
    const length = this.recording?.left.length ?? Infinity;
    return length === 0 ? this.spare.isOver : this.position >= length;
  }

  /** An empty recording is one that could not be decoded. */
  load(recording: Stereo): void {
    this.recording = recording;
  }

  render(count: number): Stereo {
    const { recording, position } = this;
    if (!recording) return silence(count);
    if (recording.left.length === 0) return this.spare.render(count);
    const { length } = recording.left;
    const wrapped = (at: number): number => (this.loops ? at % length : at);
    const cut = (side: Float32Array): Stereo['left'] =>
      new Float32Array(count).map((_, index) => GAIN * (side[wrapped(position + index)] ?? 0));
    this.position = wrapped(position + count);
    return { left: cut(recording.left), right: cut(recording.right) };
  }
}
