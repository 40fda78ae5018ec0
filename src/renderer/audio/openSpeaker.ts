import { Speaker } from './Speaker';

/** A gamepad tells that it is connected at its first press. */
const INPUTS = ['keydown', 'pointerdown', 'gamepadconnected'] as const;

/** A speaker that wakes at the first input, and sleeps while the page is hidden. */
export function openSpeaker(): Speaker {
  const speaker = new Speaker();
  for (const input of INPUTS)
    addEventListener(input, () => document.hidden || speaker.wake(), { capture: true });
  document.addEventListener('visibilitychange', () => speaker.setHidden(document.hidden));
  return speaker;
}
