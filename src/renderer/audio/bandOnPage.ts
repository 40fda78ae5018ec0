import type { AudioOutput } from './Speaker';
import { Band } from './synth/Band';

/** A tenth of a second, which outlasts most slow frames. */
const BLOCK_SAMPLES = 4096;

/** Browsers give no audio thread to a page served over plain HTTP, as on a school's own network. */
export function bandOnPage(context: AudioContext): AudioOutput['port'] {
  const band = new Band();
  const node = context.createScriptProcessor(BLOCK_SAMPLES, 0, 2);
  node.onaudioprocess = ({ outputBuffer }) => {
    const { left, right } = band.render(outputBuffer.length);
    outputBuffer.getChannelData(0).set(left);
    outputBuffer.getChannelData(1).set(right);
  };
  node.connect(context.destination);
  return { postMessage: (order) => band.obey(order) };
}
