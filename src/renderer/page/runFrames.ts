import type { Ticker } from 'pixi.js';

export interface Frames {
  play(milliseconds: number): void;
  /** The page has just been hidden. */
  pause(): void;
}

/** Plays frames while the page shows. Returns the function that ends them for good. */
export function runFrames(ticker: Ticker, frames: Frames): () => void {
  // A ticker that starts again counts from then, so the time spent hidden is never played.
  const follow = (): void => {
    if (!document.hidden) return ticker.start();
    ticker.stop();
    frames.pause();
  };
  ticker.add(({ deltaMS }) => frames.play(deltaMS));
  document.addEventListener('visibilitychange', follow);
  follow();
  // Pixi skips a frame that was due before it started, and the page would open on an empty canvas.
  ticker.lastTime = 0;
  return () => {
    document.removeEventListener('visibilitychange', follow);
    ticker.stop();
  };
}
