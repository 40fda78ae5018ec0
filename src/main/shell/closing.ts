import type { BrowserWindow } from 'electron';

const PATIENCE_MS = 3000;

type Step = () => Promise<unknown>;

/** Waits for a step of closing, but neither its failure nor its silence keeps the window open. */
function patiently(step: Step): Promise<unknown> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    Promise.resolve()
      .then(step)
      .then(resolve, resolve)
      .finally(() => clearTimeout(timer));
  });
}

/**
 * Holds back every way of closing until these steps are done. A step that gives `false` keeps the window open,
 * unless the whole program has been told to quit. Gives whether closing has begun.
 */
export function beforeClosing(
  window: BrowserWindow,
  steps: readonly Step[],
  isQuitting: () => boolean,
): () => boolean {
  let isClosing = false;
  let isSessionEnding = false;
  const close = async (event: { preventDefault(): void }): Promise<void> => {
    event.preventDefault();
    if (isClosing) return;
    isClosing = true;
    for (const step of steps) {
      isClosing = (await patiently(step)) !== false || isQuitting() || isSessionEnding;
      if (!isClosing) return;
    }
    window.destroy();
  };
  window.on('close', close);
  // When Windows shuts down no `close` comes, and it ends the process as soon as this has answered yes.
  window.on('query-session-end', (event) => {
    isSessionEnding = true;
    void close(event);
  });
  return () => isClosing;
}
