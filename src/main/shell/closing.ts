import type { BrowserWindow } from 'electron';

const PATIENCE_MS = 3000;

type Step = () => Promise<unknown>;

/** Waits for a step of closing, but neither its failure nor its silence keeps the window open. */
function patiently(step: Step): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    const done = (): void => {
      clearTimeout(timer);
      resolve();
    };
    Promise.resolve().then(step).then(done, done);
  });
}

/** Holds back every way of closing until these steps are done. Gives whether closing has begun. */
export function beforeClosing(window: BrowserWindow, steps: readonly Step[]): () => boolean {
  let isClosing = false;
  const close = async (event: { preventDefault(): void }): Promise<void> => {
    event.preventDefault();
    if (isClosing) return;
    isClosing = true;
    for (const step of steps) await patiently(step);
    window.destroy();
  };
  window.on('close', close);
  // When Windows shuts down no `close` comes, and it ends the process as soon as this has answered yes.
  window.on('query-session-end', close);
  return () => isClosing;
}
