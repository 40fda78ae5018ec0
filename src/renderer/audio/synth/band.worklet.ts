import { Band } from './Band';
import { BAND, type AudioOrder } from './orders';

// TypeScript's own libraries leave out the audio thread's globals.
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

class BandProcessor extends AudioWorkletProcessor {
  private readonly band = new Band();

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<AudioOrder>) => this.band.obey(data);
  }

  process(_inputs: unknown, outputs: readonly (readonly Float32Array[])[]): boolean {
    const [left, right] = outputs[0] ?? [];
    const mix = this.band.render(left?.length ?? 0);
    left?.set(mix.left);
    right?.set(mix.right);
    return true;
  }
}

registerProcessor(BAND, BandProcessor);
