import { pageUrl } from '../pageUrl';
import { decodeRecording } from './recordings';
import { Speaker, type AudioOutput } from './Speaker';
import bandUrl from './synth/band.worklet?worker&url';
import { BAND } from './synth/orders';
import { SAMPLE_RATE } from './synth/Tone';

/** A finger allows sound only as it lifts. A gamepad tells that it is connected at its first press. */
const INPUTS = ['keydown', 'mousedown', 'pointerup', 'touchend', 'gamepadconnected'] as const;
/** Under two frames. The shortest that a device allows wakes three threads a hundred times a second. */
const LATENCY_SECONDS = 0.03;

async function bandApart(context: AudioContext): Promise<AudioOutput['port']> {
  await context.audioWorklet.addModule(pageUrl(bandUrl));
  const band = new AudioWorkletNode(context, BAND, { numberOfInputs: 0, outputChannelCount: [2] });
  band.onprocessorerror = console.warn;
  band.connect(context.destination);
  return band.port;
}

async function openDevice(): Promise<AudioOutput> {
  const context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: LATENCY_SECONDS });
  const port = context.audioWorklet
    ? await bandApart(context)
    : (await import('./bandOnPage')).bandOnPage(context);
  return { context, port, decode: (recording) => decodeRecording(context, recording) };
}

/** A speaker that wakes at the first input, and sleeps while the page is hidden. */
export function openSpeaker(): Speaker {
  const speaker = new Speaker(openDevice);
  for (const input of INPUTS)
    addEventListener(input, () => document.hidden || speaker.wake(), { capture: true });
  document.addEventListener('visibilitychange', () => speaker.setHidden(document.hidden));
  return speaker;
}
