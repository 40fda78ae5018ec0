export interface Frames {
  /** Says whether the game is at rest: nothing that moves needs every frame. */
  play(milliseconds: number): boolean;
  /** The page has just been hidden. */
  pause(): void;
}

/** After a stall, the game goes on from where it was. */
const LONGEST_FRAME_MS = 100;
/** Asking for 60 frames a second takes a tenth of a core, even if none is drawn. */
const NAP_MS = 80;
const ALERT_MS = 500;
const INPUTS = [
  'keydown',
  'keyup',
  'pointerdown',
  'pointermove',
  'pointerup',
  'wheel',
  'input',
  'resize',
] as const;

/**
 * Plays frames while the page shows. At rest they come less often, until the player does anything. Returns the
 * function that ends them for good.
 */
export function runFrames(frames: Frames): () => void {
  const running = new AbortController();
  let request: number | undefined;
  let nap: ReturnType<typeof setTimeout> | undefined;
  let last: number | undefined;
  let sinceInput = 0;

  const ask = (): void => {
    clearTimeout(nap);
    if (!document.hidden && !running.signal.aborted) request ??= requestAnimationFrame(play);
  };
  const play = (now: number): void => {
    const milliseconds = Math.max(0, Math.min(now - (last ?? now), LONGEST_FRAME_MS));
    request = undefined;
    last = now;
    sinceInput += milliseconds;
    if (frames.play(milliseconds) && sinceInput > ALERT_MS) nap = setTimeout(ask, NAP_MS);
    else ask();
  };
  const cancel = (): void => {
    if (request !== undefined) cancelAnimationFrame(request);
    // The time until the next frame is never played.
    request = last = undefined;
  };
  const wake = (): void => {
    sinceInput = 0;
    ask();
  };
  const followVisibility = (): void => {
    if (!document.hidden) return wake();
    cancel();
    frames.pause();
  };

  const { signal } = running;
  for (const input of INPUTS) addEventListener(input, wake, { capture: true, passive: true, signal });
  document.addEventListener('visibilitychange', followVisibility, { signal });
  followVisibility();
  return () => {
    running.abort();
    cancel();
  };
}
